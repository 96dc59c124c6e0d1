// The lists of games and studies: the latest few beside the board, and all of them, a page at a time, in a dialog.
import { html } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { button, icon } from '../frame/buttons.js';
import { redraw } from '../frame/drawing.js';
import { clearFeedback } from '../frame/feedback.js';
import { closeDialog, goTo } from '../state/navigation.js';
import { numeral, say } from '../text/text.js';
import { countOf, readLatest, removeDeleted } from './database.js';
import { absorb, kinds } from './kinds.js';
import { failure, fromLibrary, revise, unsavedOf, watch } from './library.js';
import { evictionNote, expiryNote } from './persistence.js';
import { exportLibrary, importLibrary } from './transfer.js';

/** @import { Records } from './kinds.js' */
/** @typedef {'games' | 'studies'} Listed */
/**
 * @template {Listed} Name
 * @typedef {object} Listing How the records of a kind are shown.
 * @property {Name} kind
 * @property {(record: Records[Name]) => {title: string, details: string[], action: import('../text/text.js').Key}} describe
 * @property {(record: Records[Name]) => void} open
 * @property {(record: Records[Name]) => boolean} isOpen Whether it is the one on the board.
 * @property {() => void} close Clears the board.
 */

const latestCount = 5;
const pageSize = 20;

const firstView = { index: /** @type {'listed' | 'deleted'} */ ('listed'), page: 0, isAsking: false, undos: /** @type {(() => void)[]} */ ([]) };
/** What the dialog shows. `undos` has a function for each deletion since it was opened. */
let view = firstView;

/** @param {Partial<typeof view>} fields */
function changeView(fields) {
  view = { ...view, ...fields };
  clearFeedback();
  redraw();
}

/** @param {Listed} kind */
function showLibrary(kind) {
  view = firstView;
  goTo(kind);
}

/** @type {(kind: Listed, index: typeof view.index) => number | undefined} */
export const countIn = (kind, index) => fromLibrary(kind, `count ${index}`, () => countOf(kind, index));

/**
 * One page of a list, with the records that could not be saved in front of the first.
 * @template {Listed} Name
 * @param {Name} kind
 * @param {typeof view.index} index
 * @param {{count: number, skip: number}} range
 */
function recordsIn(kind, index, range) {
  const { indexes } = kinds[kind];
  const stored = fromLibrary(kind, `${index} ${range.count} ${range.skip}`, () => readLatest(kind, index, range)) ?? [];
  const unsaved = failure && range.skip === 0 ? unsavedOf(kind).filter((record) => indexes[index](record) !== undefined).reverse() : [];
  return [...unsaved, ...stored.filter((record) => absorb(kind, unsaved, record).copies.length === 0)];
}

/**
 * @template {Listed} Name
 * @param {Listing<Name>} listing
 * @param {Records[Name]} record
 * @param {boolean} isDeleted
 */
function setDeleted(listing, record, isDeleted) {
  const { indexes: { identity }, merge } = kinds[listing.kind];
  if (isDeleted && listing.isOpen(record)) listing.close();
  revise(listing.kind, identity(record), (copy) => (merge(copy, record) ? { ...copy, isDeleted } : copy));
}

/**
 * @template {Listed} Name
 * @param {Listing<Name>} listing
 * @param {Records[Name]} record
 */
function entry(listing, record) {
  const { title, details, action } = listing.describe(record);
  const notSaved = failure && unsavedOf(listing.kind).includes(record) && html`<strong>${say('library.not saved')}</strong> · `;
  return html`
    <button type="button" class="entry" @click=${() => (record.isDeleted ? setDeleted(listing, record, false) : listing.open(record))}>
      <b>${title}</b>
      <span>${notSaved || ''}${details.filter(Boolean).join(' · ')} <u>${say(record.isDeleted ? 'restore' : action)}</u></span>
    </button>`;
}

/**
 * The latest records, and the way to all of them.
 * @template {Listed} Name
 * @param {Listing<Name>} listing
 * @param {(record: Records[Name]) => boolean} isWanted
 */
export function latest(listing, isWanted) {
  const records = recordsIn(listing.kind, 'listed', { count: latestCount + 1, skip: 0 }).filter(isWanted).slice(0, latestCount);
  return { list: records.map((record) => entry(listing, record)), more: button(`all ${listing.kind}`, () => showLibrary(listing.kind)) };
}

/** @param {number} pages */
function pager(pages) {
  /** @param {number} page */
  const turnTo = (page) => {
    changeView({ page });
    document.querySelector('dialog .fields')?.scrollTo(0, 0);
  };
  /** @param {{target: HTMLInputElement}} change */
  const turnToTyped = ({ target }) => {
    target.value = String(Math.min(Math.max(Math.round(Number(target.value)), 1), pages));
    turnTo(Number(target.value) - 1);
  };
  return pages < 2 ? '' : html`
    <div class="row">
      ${button('newer', view.page > 0 && (() => turnTo(view.page - 1)))}
      <label class="page">
        <input id="page" aria-label=${say('page')} type="number" min="1" max=${pages} .value=${String(view.page + 1)} @change=${turnToTyped}>
        ${say('page of', { pages })}
      </label>
      ${button('older', view.page < pages - 1 && (() => turnTo(view.page + 1)))}
    </div>`;
}

/**
 * @template {Listed} Name
 * @param {Listing<Name>} listing
 * @param {Records[Name]} record
 */
function row(listing, record) {
  const remove = () => {
    setDeleted(listing, record, true);
    changeView({ undos: [...view.undos, () => setDeleted(listing, record, false)] });
  };
  return html`
    <div class="listed">
      ${entry(listing, record)}
      ${record.isDeleted ? '' : html`<button type="button" class="icon delete" aria-label=${say('delete')} @click=${remove}>${icon('delete')}</button>`}
    </div>`;
}

function undoDeletion() {
  view.undos.at(-1)?.();
  changeView({ undos: view.undos.slice(0, -1) });
}

/** @param {{target: HTMLInputElement}} change */
async function importChosen({ target }) {
  const [file] = target.files ?? [];
  if (file) await importLibrary(file);
  target.value = ''; // Or choosing the same file again would do nothing.
}

/** @param {Listed} kind */
function actions(kind) {
  const emptyBin = () => {
    watch(removeDeleted(kind), [kind]);
    changeView(firstView);
  };
  if (view.isAsking) return [button('cancel', () => changeView({ isAsking: false })), button('really remove', emptyBin, 'primary')];
  if (view.index === 'deleted') return [button('remove for good', () => changeView({ isAsking: true })), button('back to list', () => changeView(firstView), 'primary')];
  return html`
    <input id="library-file" type="file" accept=".json,application/json" hidden @change=${importChosen}>
    ${button('import', () => document.getElementById('library-file')?.click())}
    ${button('export all', exportLibrary)}
    ${button('done', closeDialog, 'primary')}`;
}

/**
 * @template {Listed} Name
 * @param {Listing<Name>} listing
 * @returns {import('../frame/frame.js').Screen['dialog']}
 */
export function libraryDialog(listing) {
  const { kind } = listing;
  const [listed, deleted] = [countIn(kind, 'listed'), countIn(kind, 'deleted')];
  const count = view.index === 'listed' ? listed : deleted;
  const pages = Math.ceil((count ?? 0) / pageSize);
  // A deletion may have emptied the last page.
  if (count !== undefined) view = { ...view, page: Math.max(Math.min(view.page, pages - 1), 0) };
  const records = recordsIn(kind, view.index, { count: pageSize, skip: view.page * pageSize });
  const problem = view.isAsking ? say('remove.question', { count: deleted ?? 0 }) : failure && say(failure);
  return {
    heading: `${say(`library.${view.index} ${kind}`)}${count ? ` (${numeral(count)})` : ''}`,
    fields: html`
      ${expiryNote()}
      <button type="button" id="deleted" ?hidden=${view.index === 'deleted'} ?disabled=${!deleted} @click=${() => changeView({ ...firstView, index: 'deleted' })}>
        ${say(`library.deleted ${kind}`)} (${numeral(deleted ?? 0)})
      </button>
      ${count === 0 && records.length === 0 ? html`<p>${say('library.empty')}</p>` : ''}
      <div id="library" class="list">${repeat(records, (record) => `${kinds[kind].indexes.identity(record)} ${record.changed}`, (record) => row(listing, record))}</div>
      ${pager(pages)}
      ${evictionNote()}`,
    footer: view.undos.length > 0 ? html`<div class="footer" role="status"><p>${say('deleted')}</p>${button('undo deletion', undoDeletion)}</div>` : '',
    feedback: problem ? { text: problem, tone: 'bad' } : undefined,
    actions: actions(kind),
  };
}
