// A bar for news that is not about the game. It stays until it is dismissed.
import { html } from 'lit-html';
import { say, translateRefusal } from '../text/text.js';
import { button, iconButton } from './buttons.js';
import { redraw } from './drawing.js';

/** @typedef {import('../text/text.js').Key} Key */
/** @typedef {{cause?: string, action?: {key: Key, act: () => void}}} Details The cause is in the engine's words. */

/** @type {{key: Key} & Details | null} */
let notice = null;

/** @type {(key: Key, details?: Details) => void} */
export function showNotice(key, details) {
  notice = { key, ...details };
  redraw();
}

/** @param {Key} [key] With one, any other notice stays. */
export function hideNotice(key) {
  if (!key || notice?.key === key) notice = null;
  redraw();
}

export const noticeBar = () => notice && html`
  <div id="notice" role="alert">
    <p>${say(notice.key)} ${notice.cause && `(${translateRefusal(notice.cause)})`}</p>
    ${notice.action && button(notice.action.key, notice.action.act)}
    ${iconButton('close', () => hideNotice())}
  </div>`;
