// What the players are called: people by their names, and the engine by its level.
import { numeral, say } from '../text/text.js';
import { ratings } from './levels.js';

/**
 * Such as "Level 3, Casual (791)".
 * @param {string} level
 * @param {boolean} isPerfect Whether the tables make the strongest level exact, and so beyond rating.
 */
export function describeLevel(level, isPerfect = false) {
  if (level === 'max' && isPerfect) return say('perfect');
  const known = /** @type {keyof typeof ratings} */ (level);
  const words = `${say(`level.${known}`)} (${numeral(ratings[known])})`;
  return Number(level) ? say('numbered level', { number: Number(level), words }) : words;
}

/**
 * @param {import('../state/model.js').PlayedGame} game
 * @param {import('../engine/answers.js').Side} side
 */
export function playerOf(game, side, isPerfect = false) {
  if (game.side === 'both') return (side === 'goats' ? game.name : game.friend) || say('player');
  return game.side === side ? game.name || say('you') : describeLevel(game.level, isPerfect);
}
