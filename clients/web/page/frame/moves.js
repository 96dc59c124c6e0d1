// Shared by the screens: taking a move from the board, and describing moves in words.
import { ask, outageKey } from '../engine/api.js';
import { positionOf } from '../engine/positions.js';
import { moveNumber, requestFor, sideAt } from '../state/game.js';
import { tabOf } from '../state/state.js';
import { numeral, say } from '../text/text.js';
import { respond, showFeedback } from './feedback.js';

/** @import { Position } from '../engine/positions.js' */

/**
 * The board at a ply of a game. An illegal move is explained, and a legal one goes to `onMove`.
 * @param {import('../state/game.js').Game} game
 * @param {number} ply
 * @param {((move: string) => void) | false} onMove
 * @returns {import('../board/board.js').Board}
 */
export function boardAt(game, ply, onMove) {
  const position = positionOf(game, ply);
  const locked = { game: `${tabOf()} ${game.start}`, position };
  // While the engine is down, taps are not queued: they would be played long after the user made them.
  if (!onMove || (outageKey() && !position?.fen)) return locked;
  /** @param {string} move */
  const onAttempt = (move) => {
    if (position?.legal.some((legal) => legal.move === move)) return onMove(move);
    respond(async (signal) => {
      const { rule } = await ask('why', { ...requestFor(game, ply), move }, signal);
      showFeedback(() => ({ text: say(`why.${rule}`), tone: 'bad' }));
    });
  };
  return { ...locked, onAttempt };
}

/**
 * How the game has ended, if it has. The result is also the key of the text that says so.
 * @param {Pick<Position, 'status' | 'ended_by_ban'>} [position]
 */
export function endingOf(position) {
  if (!position || position.status === 'ongoing') return null;
  return /** @type {import('../engine/answers.js').Ending} */ (position.ended_by_ban ? `${position.status} by ban` : position.status);
}

/** "3." before a move of the goats, and "3…" before one of the tigers. @type {(game: {start: string}, ply: number) => string} */
export const numberOfMove = (game, ply) => numeral(moveNumber(game, ply)) + (sideAt(game, ply) === 'goats' ? '.' : '…');

/** @param {Position} position */
export const howToMove = ({ turn, hand }) => say(`do.${turn === 'tigers' ? 'hunt' : hand > 0 ? 'place' : 'slide'}`);
