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

/** @typedef {(game: import('../library/schema.js').PlayedGame, side: import('../engine/answers.js').Side) => string} Namer */

/** Empty for a person who has given no name. @type {Namer} */
export function nameOf(game, side) {
  if (game.side === 'both') return side === 'goats' ? game.name : game.friend;
  if (game.side === side) return game.name;
  return game.isDistant ? game.friend : describeLevel(game.level, game.isPerfect === true);
}

/** @type {Namer} */
export const playerOf = (game, side) => nameOf(game, side) || say(game.side === 'both' ? 'player' : game.side === side ? 'you' : 'your friend');

/** @param {import('../library/schema.js').PlayedGame} game */
export const describePlayers = (game) => say('players', { goats: playerOf(game, 'goats'), tigers: playerOf(game, 'tigers') });
