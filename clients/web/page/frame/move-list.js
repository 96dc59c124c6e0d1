// A game's moves as buttons, with their numbers, marks, comments and variations.
import { html } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { sideAt } from '../state/game.js';
import { movesOf } from '../study/record.js';
import { readComment } from '../text/comments.js';
import { describeGlyph, isSuffix, signOf } from '../text/glyphs.js';
import { say } from '../text/text.js';
import { numberOfMove } from './moves.js';

/** @import { Line } from '../engine/answers.js' */

/**
 * Scrolls only the list, since scrolling the page would take the board out of view.
 * @param {Element} [move]
 */
const reveal = (move) => requestAnimationFrame(() => {
  const list = move?.closest('#moves');
  if (list && move instanceof HTMLElement) list.scrollTop = move.offsetTop - (list.clientHeight - move.offsetHeight) / 2;
});

/** @param {string} text */
const note = (text) => html`<small>${text}</small>`;

/** @param {string[]} comments */
const remarks = (comments) => comments.map(readComment).map(({ words, notes }) => [words && html`<q>${words}</q>`, notes.map(note)]);

/**
 * The author's signs, and then the review's unless the author has given the same one.
 * @param {string[]} marks
 * @param {string} [verdict]
 */
function signsAfterMove(marks, verdict) {
  const signs = [marks.filter(isSuffix), marks.filter((mark) => !isSuffix(mark))].map((some) => some.map(signOf).join(' ').trim());
  return html`${signs.join(' ')} ${verdict && !marks.map(signOf).includes(verdict) ? html`<mark>${verdict}</mark>` : ''}`;
}

/**
 * All that is written after the moves played in a line, as one text.
 * @param {import('../study/record.js').Place} place
 */
export function annotationAt({ line, played }) {
  const { marks, comments } = line.moves[played - 1] ?? { marks: [], comments: line.comments };
  const read = comments.map(readComment);
  const glyphs = marks.filter((mark) => !isSuffix(mark)).map(describeGlyph);
  return [read.map(({ words }) => words).join(' ').trim(), ...glyphs, ...read.flatMap(({ notes }) => notes)].filter(Boolean).join(' · ');
}

/**
 * @param {{start: string, line: Line, firstPly?: number}} record The line starts `firstPly` plies after `start`.
 * @param {import('../study/record.js').Place} place
 * @param {(path: string[]) => void} onPick Gets the moves from the start to the one picked.
 * @param {string[]} verdicts A review's mark for each move of the main line.
 */
export function moveList(record, place, onPick, verdicts = []) {
  /** @type {(line: Line, before: string[]) => unknown} */
  const list = (line, before) => [remarks(line.comments), line.moves.map(({ move, marks, comments, variations }, index) => {
    const ply = (record.firstPly ?? 0) + before.length + index;
    const isGoats = sideAt(record, ply) === 'goats';
    const isCurrent = line === place.line && index + 1 === place.played;
    const verdict = line === record.line ? verdicts[index] : '';
    /** @param {number} count */
    const pathTo = (count) => [...before, ...movesOf(line).slice(0, count)];
    return html`
      <button class=${verdict ? 'mistake' : ''} aria-current=${isCurrent} ${ref(isCurrent ? reveal : undefined)} @click=${() => onPick(pathTo(index + 1))}>
        ${isGoats || index === 0 ? html`<span>${numberOfMove(record, ply)}</span>` : ''}
        ${move}${signsAfterMove(marks, verdict)}
      </button>
      ${marks.filter((mark) => !isSuffix(mark) && !signOf(mark)).map(describeGlyph).map(note)}
      ${remarks(comments)}
      ${variations.map((variation) => html`<div class="variation">${list(variation, pathTo(index))}</div>`)}`;
  })];
  const isEmpty = record.line.moves.length + record.line.comments.length === 0;
  return isEmpty ? '' : html`<div id="moves" role="group" aria-label=${say('moves')}>${list(record.line, [])}</div>`;
}
