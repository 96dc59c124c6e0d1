// The part of the page that offers the tables. Sizes are in bytes.
import { html } from 'lit-html';
import { answerTo } from '../page/engine/cache.js';
import { reach } from '../page/engine/reach.js';
import { button } from '../page/frame/buttons.js';
import { redraw } from '../page/frame/drawing.js';
import { describeRules } from '../page/frame/rules.js';
import { expiresInAWeek, mayBeEvicted } from '../page/library/persistence.js';
import { say } from '../page/text/text.js';

/** @import { Rules } from '../page/engine/answers.js' */
/**
 * @typedef {object} TablesState
 * @property {boolean} [isWhole]
 * @property {{size: number, isPerfect: boolean, isBegun: boolean, start: () => void}} [offer]
 * @property {{done: number, size: number, pause: () => void}} [progress]
 * @property {{size: number, remove: () => void}} [stored]
 */
/** @typedef {{words: string, yes: import('../page/text/text.js').Key, act: () => void}} Question */

/** @type {TablesState} */
let shown = {};
/** @type {(() => Question) | null} A function, so that its words follow a change of language. */
let question = null;

/** @param {number} bytes */
const megabytes = (bytes) => Math.ceil(bytes / 1e6);

/** @param {TablesState} state */
export function showTablesPanel(state) {
  // A download reports many times for each megabyte, and drawing the page that often would cost memory.
  const isSame = state.progress && shown.progress && megabytes(state.progress.done) === megabytes(shown.progress.done);
  shown = state;
  if (!isSame) redraw();
}

/** @param {(() => Question) | null} asked */
function ask(asked) {
  question = asked;
  redraw();
}

// A page has one question at a time, so a click on anything else takes this one back.
document.addEventListener('click', (click) => question && !click.composedPath().some((node) => node instanceof Element && node.id === 'tables') && ask(null));

/**
 * @param {Rules} rules
 * @returns {{words?: string, label?: string, act?: () => void}}
 */
function mainPart(rules) {
  const { isWhole, offer, progress } = shown;
  if (progress) {
    const words = say('tables.progress', { done: megabytes(progress.done), size: megabytes(progress.size) });
    return { words, label: say('tables.pause'), act: progress.pause };
  }
  if (!offer && !isWhole) return {};
  const areExact = answerTo('info', rules)?.exact_rules ?? !describeRules(rules);
  if (!areExact) return { words: say('tables.other rules') };
  if (!offer) return { words: `${say('tables.stored')} ${mayBeEvicted() ? say('tables.may be evicted') : ''}` };
  const size = megabytes(offer.size);
  if (offer.isBegun) return { words: say('tables.unfinished'), label: say('tables.resume', { size }), act: offer.start };
  const warn = () => ask(() => ({ words: say('tables.expire', { size }), yes: 'download anyway', act: offer.start }));
  const words = `${reach === 'no ranges' ? say('tables.no ranges') : ''} ${say(offer.isPerfect ? 'tables.offer' : 'tables.offer some')}`;
  return { words, label: say('tables.download', { size }), act: expiresInAWeek ? warn : offer.start };
}

/** @param {NonNullable<TablesState['stored']>} stored */
function removeButton({ size, remove }) {
  const confirm = () => ask(() => ({ words: say('tables.remove question', { size: megabytes(size) }), yes: 'remove tables', act: remove }));
  return html`<button id="tables-remove" @click=${confirm}>${say('tables.remove')}</button>`;
}

/** @param {Question} asked */
const questionPart = ({ words, yes, act }) => html`
  <p id="tables-words" role="alert">${words}</p>
  <div class="columns">${button(yes, () => (ask(null), act()), 'primary')}${button('cancel', () => ask(null))}</div>`;

/**
 * One button starts, pauses and resumes, so that it keeps the keyboard's focus. Remove has a column of its own, so that
 * it never comes under a finger that aims at Pause.
 * @param {Rules} rules
 */
function statePart(rules) {
  const { progress, stored } = shown;
  const { words, label, act } = mainPart(rules);
  return html`
    <p id="tables-words">${words}</p>
    ${progress && html`<progress aria-labelledby="tables-words" value=${progress.done / progress.size}></progress>`}
    <div class="columns">${act && html`<button id="tables-download" @click=${act}>${label}</button>`}${stored && removeButton(stored)}</div>`;
}

/** @param {Rules} rules Those of the game on the board. */
export const tablesPanel = (rules) => html`<div id="tables">${question ? questionPart(question()) : statePart(rules)}</div>`;
