// The position at a ply of a game, as far as it is known without waiting.
import { opponentOf, requestFor } from '../state/game.js';
import { answerTo, knownAnswer } from './cache.js';

/** @import { Move, State } from './answers.js' */
/**
 * A provisional position has its pieces in place, but no status or legal moves until the engine answers.
 * @typedef {Pick<State, 'fen' | 'goats' | 'tigers' | 'turn' | 'hand' | 'captured' | 'status' | 'ended_by_ban' | 'legal' | 'threats' | 'ply'>
 *   & {last?: Move, isProvisional?: boolean}} Position
 */

/** @type {Position} The start position, which is shown while the engine loads. */
export const opening = {
  fen: '', goats: [], tigers: ['a5', 'e5', 'a1', 'e1'], turn: 'goats', hand: 20, captured: 0,
  legal: [], threats: [], ply: 0, status: 'ongoing', ended_by_ban: false, isProvisional: true,
};

/**
 * Moves the pieces as the engine has described the move, so that the board need not wait for the next answer.
 * @param {State} before
 * @param {Move} last
 * @returns {Position}
 */
function after(before, last) {
  const position = {
    ...opening, last, ply: before.ply + 1, tigers: before.tigers, goats: before.goats.filter((point) => point !== last.victim),
    hand: before.hand - (last.from ? 0 : 1), captured: before.captured + (last.victim ? 1 : 0),
  };
  position[before.turn] = [...position[before.turn].filter((point) => point !== last.from), last.to];
  position.turn = opponentOf(before.turn);
  return position;
}

/**
 * @param {import('../state/game.js').Game} game
 * @returns {Position | undefined}
 */
export function positionOf(game, ply = game.moves.length) {
  const state = answerTo('state', requestFor(game, ply));
  if (state) return { ...state, last: state.history.at(-1) };
  if (ply === 0) return game.start ? undefined : opening;
  const before = knownAnswer('state', requestFor(game, ply - 1));
  const last = before?.legal.find(({ move }) => move === game.moves[ply - 1]);
  return before && last && after(before, last);
}
