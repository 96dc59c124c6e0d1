// The part of the page that offers the tables. Sizes are in bytes.
import { byId, html } from '../page/dom.js';
import { label } from '../page/text.js';

/**
 * @typedef {object} TablesState
 * @property {boolean} [isWhole]
 * @property {{size: number, isPerfect: boolean, isBegun: boolean, start: () => void}} [offer]
 * @property {{done: number, size: number, pause: () => void}} [progress]
 * @property {{size: number, remove: () => void}} [stored]
 */

const words = html('p');
const bar = html('progress', { 'aria-labelledby': (words.id = 'tables-words') });
// One button starts, pauses and resumes, so that it keeps the keyboard's focus.
const mainButton = html('button', { id: 'tables-download' });
const removeButton = html('button', { id: 'tables-remove' });
const panel = html('div', {}, words, bar, html('div', { class: 'row' }, mainButton, removeButton));

/** @param {number} bytes */
const megabytes = (bytes) => Math.ceil(bytes / 1e6);

/** @param {TablesState} state */
export function showTablesPanel({ isWhole, offer, progress, stored }) {
  if (!panel.isConnected) byId('tables').append(panel);
  words.hidden = !isWhole && !offer && !progress;
  bar.hidden = !progress;
  mainButton.hidden = !offer && !progress;
  removeButton.hidden = !stored;
  if (isWhole) label(words, 'tables.stored');
  if (offer) {
    label(words, offer.isPerfect ? 'tables.offer' : 'tables.offer some');
    label(mainButton, offer.isBegun ? 'tables.resume' : 'tables.download', { size: megabytes(offer.size) });
    mainButton.onclick = offer.start;
  }
  if (progress) {
    label(words, 'tables.progress', { done: megabytes(progress.done), size: megabytes(progress.size) });
    bar.setAttribute('value', String(progress.done / progress.size));
    label(mainButton, 'tables.pause');
    mainButton.onclick = progress.pause;
  }
  if (stored) {
    label(removeButton, 'tables.remove', { size: megabytes(stored.size) });
    removeButton.onclick = stored.remove;
  }
}
