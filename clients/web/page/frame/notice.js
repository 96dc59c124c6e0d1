// A bar for news that is not about the game. Each notice stays until it is dismissed, and the latest hides the others meanwhile.
import { html } from 'lit-html';
import { say, describeError } from '../text/text.js';
import { button, iconButton } from './buttons.js';
import { redraw } from './drawing.js';

/** @import { Key } from '../text/text.js' */
/** @typedef {{cause?: import('../engine/answers.js').Failure, action?: {key: Key, act: () => void}}} Details */

/** @type {Map<Key, Details>} The latest is last. */
const notices = new Map();

/** @type {(key: Key, details?: Details) => void} */
export function showNotice(key, details = {}) {
  notices.delete(key);
  notices.set(key, details);
  redraw();
}

/** @param {Key | `${string}.`} subject A notice's key, or the start of the keys of several. */
export function hideNotice(subject) {
  for (const key of notices.keys()) if (key.startsWith(subject)) notices.delete(key);
  redraw();
}

export function noticeBar() {
  const [key, { cause, action } = {}] = [...notices].at(-1) ?? [];
  return key && html`
    <div id="notice" role="alert">
      <p>${say(key)} ${cause && `(${describeError(cause)})`}</p>
      ${action && button(action.key, action.act)}
      ${iconButton('close', () => hideNotice(key))}
    </div>`;
}
