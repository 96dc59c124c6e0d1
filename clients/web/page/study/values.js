// What each move of a position is worth: on the board, and as a list in words.
import { html } from 'lit-html';
import { opponentOf } from '../state/game.js';
import { numeral, say } from '../text/text.js';

/** @import { ValuedMove } from '../engine/answers.js' */

const signs = { win: '✓', draw: '=', loss: '✕' };

/** @param {ValuedMove} value */
const percentOf = ({ outcome, pressure }) => (outcome === 'draw' && pressure !== null ? Math.round(100 * pressure) : null);

/** @param {ValuedMove} value */
const classesOf = ({ outcome, proven }) => `${outcome} ${proven ? 'proven' : ''}`;

/** @param {ValuedMove} value @returns {import('../board/marks.js').Mark} */
export function markOf(value) {
  const percent = percentOf(value);
  const badge = percent === null ? signs[value.outcome] + numeral(value.moves ?? '') : `${numeral(percent)}%`;
  return { move: value.move, kind: classesOf(value), badge };
}

/** @param {ValuedMove} value */
function verdictOf({ outcome, proven, moves }) {
  if (!proven) return say(`likely.${outcome}`);
  return moves && outcome !== 'draw' ? say(`value.${outcome} in`, { moves }) : say(`value.${outcome}`);
}

/** @param {ValuedMove} value */
function difficultyOf(value) {
  const percent = percentOf(value);
  if (percent === null) return '';
  const words = say(`meet.${percent >= 90 ? 'very hard' : percent >= 60 ? 'hard' : percent >= 25 ? 'tricky' : 'easy'}`, { percent });
  return html`
    <meter value=${percent} max="100" aria-hidden="true"></meter>
    <span>${words} ${value.replies?.losing ? say('losing replies', value.replies) : ''}</span>`;
}

/**
 * @param {ValuedMove[]} values
 * @param {(move: string) => void} onPick
 */
export const valueList = (values, onPick) => html`
  ${values.length > 0 ? html`<p class="key">${say('key')}</p>` : ''}
  <div id="values">${values.map((value) => html`
    <button class=${classesOf(value)} data-move=${value.move} @click=${() => onPick(value.move)}>
      <b>${value.move}</b><span>${verdictOf(value)}</span>${difficultyOf(value)}
    </button>`)}
  </div>`;

/**
 * What the position is worth, in a sentence.
 * @param {ValuedMove} best
 * @param {import('../engine/answers.js').Side} mover
 */
export function describeBest({ move, outcome, proven, moves }, mover) {
  if (outcome === 'draw') return say(proven ? 'best.draw' : 'best.likely draw');
  const winner = outcome === 'win' ? mover : opponentOf(mover);
  if (!proven) return say(`best.likely ${winner}`, { move });
  return moves ? say(`best.${winner} in`, { move, moves }) : say(`best.${winner}`, { move });
}
