// An assessment counts the user's moves and mistakes in one game. It is stored with the game.
import { coursesOf } from '../play/courses.js';
import { sharedLength, sideAt } from '../state/game.js';

/** @import { Assessment, PlayedGame } from '../library/schema.js' */

/** Where two people share a board, New game gives the friend the tigers. @param {PlayedGame} game */
export const usersSide = ({ side }) => (side === 'both' ? 'goats' : side);

/**
 * Each move that the user has made, once, with those that they took back.
 * @param {PlayedGame} game
 * @returns {{moves: string[], ply: number}[]}
 */
export function usersTurns(game) {
  const courses = coursesOf(game).map(({ moves }) => moves);
  return courses.flatMap((moves, index) => {
    const first = Math.max(0, ...courses.slice(0, index).map((other) => sharedLength(moves, other)));
    return [...moves.keys()].filter((ply) => ply >= first && sideAt(game, ply) === usersSide(game)).map((ply) => ({ moves, ply }));
  });
}

/**
 * The surest of these assessments that is current. A game only grows, so one is current if it counts as many turns as the game has.
 * @param {PlayedGame} game
 * @param {(Assessment | null)[]} assessments
 */
export function currentAssessment(game, assessments = [game.assessment]) {
  const current = assessments.flatMap((each) => (each && each.turns === usersTurns(game).length ? each : []));
  return current.sort((one, other) => Number(other.isProven) - Number(one.isProven) || other.tableCount - one.tableCount)[0] ?? null;
}

/** Help is off until a game with a distant friend is over. @param {PlayedGame} game */
const counts = (game) => !game.isDeleted && (!game.isDistant || game.winner !== '') && usersTurns(game).length > 0;

export const assessmentIndexes = {
  /** @param {PlayedGame} game */
  assessed: (game) => (counts(game) && currentAssessment(game) ? game.began : undefined),
  /**
   * The games that more tables could tell more about. Those that were never assessed come first, the newest in front.
   * @param {PlayedGame} game
   */
  unproven(game) {
    const assessment = currentAssessment(game);
    // The tables know nothing of a ban on repeating.
    const isFinal = assessment && (assessment.isProven || game.rules.repetition !== 'draw');
    return counts(game) && !isFinal ? [assessment?.tableCount ?? -1, -(game.changed || game.began)] : undefined;
  },
};
