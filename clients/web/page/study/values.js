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
    <span>${words} ${value.replies?.losing ? say(value.replies_proven ? 'losing replies' : 'guessed losing replies', value.replies) : ''}</span>`;
}

/** @param {ValuedMove} value */
const inviteToTrap = ({ move, trap_proven }) => say(trap_proven ? 'show trap' : 'show guessed trap', { move });

/**
 * @param {ValuedMove[]} values
 * @param {(move: string) => void} onPick
 * @param {(value: ValuedMove) => void} openTrap
 */
export const valueList = (values, onPick, openTrap) => html`
  ${values.length > 0 ? html`<p class="key">${say('key')}</p>` : ''}
  <div id="values">${values.map((value) => html`
    <div class="valued">
      <button class=${classesOf(value)} data-move=${value.move} @click=${() => onPick(value.move)}>
        <b>${value.move}</b><span>${verdictOf(value)}</span>${difficultyOf(value)}
      </button>
      ${value.trap.length > 0 ? html`
        <button class="trap ${value.trap_proven ? '' : 'guess'}" aria-label=${inviteToTrap(value)} @click=${() => openTrap(value)}>
          ${say(value.trap_proven ? 'trap' : 'guessed trap')}
        </button>` : ''}
    </div>`)}
  </div>`;

/**
 * A button for the trap of the best move that has one. Where a move wins, a trap is beside the point.
 * @param {ValuedMove[]} values
 * @param {(value: ValuedMove) => void} openTrap
 */
export function bestTrapButton(values, openTrap) {
  const value = values[0]?.outcome === 'draw' && values.find(({ trap }) => trap.length > 0);
  return value ? html`<button id="show-trap" @click=${() => openTrap(value)}>${inviteToTrap(value)}</button>` : '';
}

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
