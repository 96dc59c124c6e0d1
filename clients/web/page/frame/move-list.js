// A game's moves as buttons, with their numbers, marks, comments and variations.
import { html } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { sideAt } from '../state/game.js';
import { movesOf } from '../study/record.js';
import { say } from '../text/text.js';
import { numberOfMove } from './moves.js';

/** @import { Line } from '../engine/answers.js' */

/** PGN's numbers for the marks that have a sign. @type {Record<string, string>} */
const signs = { $1: '!', $2: '?', $3: '!!', $4: '??', $5: '!?', $6: '?!' };

/**
 * Scrolls only the list, since scrolling the page would take the board out of view.
 * @param {Element} [move]
 */
const reveal = (move) => requestAnimationFrame(() => {
  const list = move?.closest('#moves');
  if (list && move instanceof HTMLElement) list.scrollTop = move.offsetTop - (list.clientHeight - move.offsetHeight) / 2;
});

/** @param {string[]} comments */
const remarks = (comments) => comments.map((comment) => html`<q>${comment}</q>`);

/**
 * @param {{start: string, line: Line}} record
 * @param {import('../study/record.js').Place} place
 * @param {(path: string[]) => void} onPick Gets the moves from the start to the one picked.
 * @param {string[]} verdicts A review's mark for each move of the main line.
 */
export function moveList(record, place, onPick, verdicts = []) {
  /** @type {(line: Line, before: string[]) => unknown} */
  const list = (line, before) => [remarks(line.comments), line.moves.map(({ move, marks, comments, variations }, index) => {
    const ply = before.length + index;
    const isGoats = sideAt(record, ply) === 'goats';
    const isCurrent = line === place.line && index + 1 === place.played;
    const verdict = line === record.line ? verdicts[index] : '';
    /** @param {number} count */
    const pathTo = (count) => [...before, ...movesOf(line).slice(0, count)];
    return html`
      <button class=${verdict ? 'mistake' : ''} aria-current=${isCurrent} ${ref(isCurrent ? reveal : undefined)} @click=${() => onPick(pathTo(index + 1))}>
        ${isGoats || index === 0 ? html`<span>${numberOfMove(record, ply)}</span>` : ''}
        ${move}${verdict || marks.map((mark) => signs[mark] ?? mark).join(' ')}
      </button>
      ${remarks(comments)}
      ${variations.map((variation) => html`<div class="variation">${list(variation, pathTo(index))}</div>`)}`;
  })];
  const isEmpty = record.line.moves.length + record.line.comments.length === 0;
  return isEmpty ? '' : html`<div id="moves" role="group" aria-label=${say('moves')}>${list(record.line, [])}</div>`;
}
