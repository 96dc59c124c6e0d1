// The engine's levels, and which of them suits the user.

/** @import { PlayedGame } from '../library/schema.js' */

/** The levels that the page offers. Only links still name easy, medium and hard. */
export const ladder = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'max'];
export const levelPattern = /^(easy|medium|hard|max|[1-9]|10)$/;

const coachedLevels = ladder.slice(0, 3);

/**
 * Until the user chooses otherwise, the coach is on against the lowest levels.
 * @param {Pick<PlayedGame, 'side' | 'level' | 'isDistant'>} game
 * @param {import('../state/model.js').Choices['coach']} choice
 */
export const isCoachedAt = ({ side, level, isDistant }, choice) =>
  !isDistant && (choice ? choice === 'on' : side !== 'both' && coachedLevels.includes(level));

/** Whether it has an ending that moves the suggested level. @param {PlayedGame} game */
export const countsForLevel = ({ side, start, level, firstEnding, isDistant, isDeleted }) =>
  side !== 'both' && !start && ladder.includes(level) && firstEnding?.isHelped === false && !isDistant && !isDeleted;

/**
 * One level up after a win or two draws in a row, and one down after two losses in a row.
 * @param {Pick<PlayedGame, 'side' | 'level' | 'firstEnding'>[]} games Those that count, the latest first.
 */
export function levelAfter(games) {
  // A game that went on differently in two windows has two records, with one first ending.
  const [last, earlier] = new Map(games.map((game) => [game.firstEnding?.time, game])).values();
  if (!last) return null;
  /** @param {typeof last} game */
  const scoreOf = ({ firstEnding, side }) => (firstEnding?.winner === 'draw' ? 0 : firstEnding?.winner === side ? 1 : -1);
  const isRepeated = earlier?.level === last.level && scoreOf(earlier) === scoreOf(last);
  const step = scoreOf(last) === 1 ? 1 : isRepeated ? scoreOf(last) || 1 : 0;
  return ladder[ladder.indexOf(last.level) + step] ?? last.level;
}
