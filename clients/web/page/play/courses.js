// A game keeps every course that it has taken: the present one, and those that were taken back. So a game only ever
// grows, and one copy of it may replace another exactly when it includes it.
import { areSameRules, startsWith } from '../state/game.js';

/** @import { Course, PlayedGame } from '../library/schema.js' */

/** @type {(course: Course) => Course} */
export const courseOf = ({ moves, resigned }) => ({ moves, resigned });

/** The present course, and then those that were taken back. @type {(game: PlayedGame) => Course[]} */
export const coursesOf = (game) => [game, ...game.earlier];

/** Whether `part` is `whole`, or an earlier stage of it. @type {(whole: Course, part: Course) => boolean} */
export const covers = (whole, part) => startsWith(whole.moves, part.moves)
  && (!part.resigned || (part.resigned === whole.resigned && part.moves.length === whole.moves.length));

/** @type {(one: Course, other: Course) => boolean} */
export const isSameCourse = (one, other) => covers(one, other) && covers(other, one);

/**
 * The fields that give the game another course, and keep the present one.
 * @param {PlayedGame} game
 * @param {Course} next
 */
export function withCourse(game, next) {
  const kept = game.earlier.some((course) => covers(course, game)) ? game.earlier : [...game.earlier, courseOf(game)];
  return /** @type {const} */ ({ ...courseOf(next), earlier: kept.filter((course) => !covers(next, course)), winner: '' });
}

/** @param {PlayedGame} game */
const termsOf = ({ began, start, side, level, isDistant }) => String([began, start, side, level, isDistant]);

/** Whether they are the same game, and `whole` has all that `part` has. @type {(whole: PlayedGame, part: PlayedGame) => boolean} */
export const includes = (whole, part) => termsOf(whole) === termsOf(part) && areSameRules(whole.rules, part.rules)
  && coursesOf(part).every((course) => coursesOf(whole).some((other) => covers(other, course)));

/** Whether there is anything to keep. @param {PlayedGame} game */
export const hasBegun = ({ moves, earlier, isDistant }) => moves.length + earlier.length > 0 || isDistant;
