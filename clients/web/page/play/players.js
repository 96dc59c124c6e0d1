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

/** @typedef {(game: import('../state/model.js').PlayedGame, side: import('../engine/answers.js').Side, isPerfect?: boolean) => string} Namer */

/** Empty for a person who has given none. @type {Namer} */
export function nameOf(game, side, isPerfect) {
  if (game.side === 'both') return side === 'goats' ? game.name : game.friend;
  return game.side === side ? game.name : describeLevel(game.level, isPerfect);
}

/** @type {Namer} */
export const playerOf = (game, side, isPerfect) => nameOf(game, side, isPerfect) || say(game.side === 'both' ? 'player' : 'you');
