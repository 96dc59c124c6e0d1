// The engine's levels, and which of them suits the user.

/** @typedef {Pick<import('../state/model.js').PastGame, 'winner' | 'side' | 'start' | 'level'>} PastGame */

/** The levels that the page offers. Only links still name easy, medium and hard. */
export const ladder = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'max'];

/**
 * One level up after a win or two draws in a row, and one down after two losses in a row. Only
 * finished games against the engine, from the usual start, count.
 * @param {PastGame[]} games The latest first.
 */
export function suggestedLevel(games) {
  const [last, earlier] = games.filter(({ winner, side, start, level }) => winner && side !== 'both' && !start && ladder.includes(level));
  if (!last) return null;
  /** @param {PastGame} game */
  const scoreOf = ({ winner, side }) => (winner === 'draw' ? 0 : winner === side ? 1 : -1);
  const isRepeated = earlier?.level === last.level && scoreOf(earlier) === scoreOf(last);
  const step = scoreOf(last) === 1 ? 1 : isRepeated ? scoreOf(last) || 1 : 0;
  return ladder[ladder.indexOf(last.level) + step] ?? last.level;
}
