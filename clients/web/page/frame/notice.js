// A bar for news that is not about the game. It stays until it is dismissed.
import { html } from 'lit-html';
import { say, describeError } from '../text/text.js';
import { button, iconButton } from './buttons.js';
import { redraw } from './drawing.js';

/** @import { Key } from '../text/text.js' */
/** @typedef {{cause?: import('../engine/answers.js').Failure, action?: {key: Key, act: () => void}}} Details */

/** @type {{key: Key} & Details | null} */
let notice = null;

/** @type {(key: Key, details?: Details) => void} */
export function showNotice(key, details) {
  notice = { key, ...details };
  redraw();
}

/** @param {Key} [key] If given, only the notice with this key is hidden. */
export function hideNotice(key) {
  if (!key || notice?.key === key) notice = null;
  redraw();
}

export const noticeBar = () => notice && html`
  <div id="notice" role="alert">
    <p>${say(notice.key)} ${notice.cause && `(${describeError(notice.cause)})`}</p>
    ${notice.action && button(notice.action.key, notice.action.act)}
    ${iconButton('close', () => hideNotice())}
  </div>`;
