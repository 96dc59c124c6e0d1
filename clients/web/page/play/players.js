// What the players are called: people by their names, and the engine by its level.
import levels from '../../../../share/levels.tsv';
import { numeral, say } from '../text/text.js';

/** @type {Record<string, string>} The table's first two columns are the level and its rating. */
const ratings = Object.fromEntries(levels.split('\n').map((row) => row.split('\t')));

/**
 * Such as "Level 3, Casual (791)".
 * @param {string} level
 * @param {boolean} isPerfect Whether the tables make the strongest level perfect. It then has no rating.
 */
export function describeLevel(level, isPerfect = false) {
  if (level === 'max' && isPerfect) return say('perfect');
  const words = `${say(/** @type {import('../text/text.js').Key} */ (`level.${level}`))} (${numeral(ratings[level])})`;
  return Number(level) ? say('numbered level', { number: Number(level), words }) : words;
}

/** @typedef {(game: import('../library/schema.js').PlayedGame, side: import('../engine/answers.js').Side, isPerfect?: boolean) => string} Namer */

/** Empty for a person who has given no name. @type {Namer} */
export function nameOf(game, side, isPerfect) {
  if (game.side === 'both') return side === 'goats' ? game.name : game.friend;
  if (game.side === side) return game.name;
  return game.isDistant ? game.friend : describeLevel(game.level, isPerfect);
}

/** @type {Namer} */
export const playerOf = (game, side, isPerfect) =>
  nameOf(game, side, isPerfect) || say(game.side === 'both' ? 'player' : game.side === side ? 'you' : 'your friend');

/** @type {(game: import('../library/schema.js').PlayedGame, isPerfect?: boolean) => string} */
export const describePlayers = (game, isPerfect) =>
  say('players', { goats: playerOf(game, 'goats', isPerfect), tigers: playerOf(game, 'tigers', isPerfect) });
