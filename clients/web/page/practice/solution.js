// Asks the engine which moves keep the result in a card's position.
import { ask } from '../engine/api.js';
import { answerTo } from '../engine/cache.js';
import { puzzles } from '../puzzles/choice.js';
import { requestFor } from '../state/game.js';
import { gameOfCard } from './cards.js';

/** @import { Card } from '../library/schema.js' */

/**
 * A number that grows as the engine gains tables: first those of the sliding phase, then all, for each rule on blocked
 * goats. An estimate is stored with it, and made again once it has grown. Undefined until the engine has answered.
 */
export function countTables() {
  const sliding = puzzles.find(({ fen }) => fen.includes(' g 0 ')) ?? puzzles[0];
  const answers = ['draw', 'loss'].map((blocked) => answerTo('info', { start: sliding.fen, moves: sliding.line[0], blocked }));
  return answers.every(Boolean) ? answers.flatMap((info) => [info?.covered, info?.tables]).filter(Boolean).length : undefined;
}

/**
 * @param {Pick<Card, 'start' | 'moves' | 'blocked'>} card
 * @param {number} tableCount
 * @param {AbortSignal} signal
 * @param {Parameters<typeof ask>[3]} [options]
 * @returns {Promise<Pick<Card, 'goal' | 'keeps' | 'isProven' | 'tableCount'>>}
 */
export async function solve(card, tableCount, signal, options) {
  const values = await ask('values', requestFor(gameOfCard(card)), signal, options);
  const goal = values[0]?.outcome ?? 'loss';
  const keeps = values.filter(({ outcome }) => outcome === goal).map(({ move }) => move);
  return { goal, keeps, isProven: values.every(({ proven }) => proven), tableCount };
}
