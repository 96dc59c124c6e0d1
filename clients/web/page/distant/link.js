// The link that carries a game to a distant friend, and how a link that arrives compares with the stored game.
import { coursesOf, covers, isSameCourse } from '../play/courses.js';
import { areSameRules, sideAt, startsWith } from '../state/game.js';

/** @import { Rules, Side } from '../engine/answers.js' */
/** @import { Course, PlayedGame } from '../library/schema.js' */
/** @typedef {Course & {from: Side, rules: Rules}} LinkedGame What a link says. `from` is the sender's side. */

/**
 * The moves come last, after their number, so that a link that is cut short cannot pass for a shorter game.
 * @param {PlayedGame} game
 */
export const linkFields = ({ began, side, name, rules, resigned, moves }) =>
  ({ game: String(began), from: side, name, ...rules, resigned, ply: String(moves.length), moves: moves.join(' ') });

/**
 * A `reply` adds only what its sender may add: their next move, their resignation, or both. A link that is `seen` is
 * the game as it stands, and a `stale` one is an earlier stage of it. The user has sent an `own` link themselves. A
 * `late` one has the move that was on its way when the user resigned.
 * @param {PlayedGame} game
 * @param {LinkedGame} linked
 * @returns {'reply' | 'seen' | 'stale' | 'own' | 'late' | 'changed'}
 */
export function judgeLink(game, linked) {
  const { from, rules, moves, resigned } = linked;
  if (!areSameRules(rules, game.rules)) return 'changed';
  if (from === game.side) return coursesOf(game).some((course) => covers(course, linked)) ? 'own' : 'changed';
  if (isSameCourse(game, linked)) return 'seen';
  if (covers(game, linked)) return 'stale';
  // The friend may have resigned before the user's last move reached them.
  const isResignation = resigned === from && startsWith(game.moves, moves);
  if (isResignation && resigned === game.resigned) return 'seen';
  if (resigned && resigned !== from) return 'changed';
  const plies = game.moves.length;
  const isNextMove = moves.length === plies + 1 && startsWith(moves, game.moves) && sideAt(game, plies) === from;
  if (!isNextMove && !isResignation) return 'changed';
  return game.winner ? 'late' : 'reply';
}
