// The engine's levels, and which of them suits the user.

/** @typedef {Pick<import('../state/model.js').PastGame, 'winner' | 'side' | 'start' | 'level'>} PastGame */

/** As measured in docs/performance.md. Only links still name easy, medium and hard. */
export const ratings = {
  1: 441, 2: 600, 3: 791, 4: 901, 5: 1048, 6: 1221, 7: 1335, 8: 1517, 9: 1639, 10: 1782,
  easy: 457, medium: 1000, hard: 1497, max: 1836,
};
export const ladder = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'max'];

/**
 * One up after a win or two draws in a row, and one down after two losses in a row. Only whole
 * games against the ladder count.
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
