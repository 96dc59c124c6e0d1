// The part of the page that offers the tables. Sizes are in bytes.
import { html } from 'lit-html';
import { redraw } from '../page/frame/drawing.js';
import { say } from '../page/text/text.js';

/**
 * @typedef {object} TablesState
 * @property {boolean} [isWhole]
 * @property {{size: number, isPerfect: boolean, isBegun: boolean, start: () => void}} [offer]
 * @property {{done: number, size: number, pause: () => void}} [progress]
 * @property {{size: number, remove: () => void}} [stored]
 */

/** @type {TablesState} */
let shown = {};

/** @param {number} bytes */
const megabytes = (bytes) => Math.ceil(bytes / 1e6);

/** @param {TablesState} state */
export function showTablesPanel(state) {
  // A download reports many times for each megabyte, and drawing the page that often would cost memory.
  const isSame = state.progress && shown.progress && megabytes(state.progress.done) === megabytes(shown.progress.done);
  shown = state;
  if (!isSame) redraw();
}

/** @returns {{words?: string, label?: string, act?: () => void}} */
function mainPart() {
  const { isWhole, offer, progress } = shown;
  if (progress) {
    const words = say('tables.progress', { done: megabytes(progress.done), size: megabytes(progress.size) });
    return { words, label: say('tables.pause'), act: progress.pause };
  }
  if (!offer) return { words: isWhole ? say('tables.stored') : '' };
  const label = say(offer.isBegun ? 'tables.resume' : 'tables.download', { size: megabytes(offer.size) });
  return { words: say(offer.isPerfect ? 'tables.offer' : 'tables.offer some'), label, act: offer.start };
}

// One button starts, pauses and resumes, so that it keeps the keyboard's focus.
export function tablesPanel() {
  const { progress, stored } = shown;
  const { words, label, act } = mainPart();
  return html`
    <div id="tables">
      <p id="tables-words">${words}</p>
      ${progress && html`<progress aria-labelledby="tables-words" value=${progress.done / progress.size}></progress>`}
      <div class="row">
        ${act && html`<button id="tables-download" @click=${act}>${label}</button>`}
        ${stored && html`<button id="tables-remove" @click=${stored.remove}>${say('tables.remove', { size: megabytes(stored.size) })}</button>`}
      </div>
    </div>`;
}
