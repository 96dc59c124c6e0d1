// A bar for news that is not about the game. Each notice stays until it is dismissed. The latest hides the others
// meanwhile, unless they offer something to do.
import { html } from 'lit-html';
import { byId } from '../dom.js';
import { say, describeError } from '../text/text.js';
import { button, iconButton } from './buttons.js';
import { redraw } from './drawing.js';

/** @import { Key } from '../text/text.js' */
/** @typedef {{cause?: import('../engine/answers.js').Failure, action?: {key: Key, act: () => void}, onHide?: () => void}} Details */

/** @type {Map<Key, Details>} The latest is last. */
const notices = new Map();

// If the bar's place is scrolled out of view when a notice comes, the bar floats until the user has scrolled back.
const [header, place] = [byId('header'), byId('notices')];
new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting && place.classList.remove('floating'), { threshold: 0.5 }).observe(header);

/** @type {(key: Key, details?: Details) => void} */
export function showNotice(key, details = {}) {
  notices.delete(key);
  notices.set(key, details);
  place.classList.toggle('floating', header.getBoundingClientRect().bottom < 0);
  redraw();
}

/** @param {Key | `${string}.`} subject A notice's key, or the start of the keys of several. */
export function hideNotice(subject) {
  for (const [key, { onHide }] of notices) if (key.startsWith(subject) && notices.delete(key)) onHide?.();
  redraw();
}

export function noticeBar() {
  const latest = [...notices.keys()].at(-1);
  return latest && html`
    <div id="notice" role="alert">${[...notices].filter(([key, { action }]) => key === latest || action).map(([key, { cause, action }]) => html`
      <div>
        <p>${say(key)} ${cause && `(${describeError(cause)})`}</p>
        ${action && button(action.key, action.act)}
        ${key === latest ? iconButton('close', () => hideNotice(key)) : ''}
      </div>`)}
    </div>`;
}
