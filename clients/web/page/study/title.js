// A record's players and result, in words.
import { results } from '../state/game.js';
import { say } from '../text/text.js';

/**
 * Empty if the record has no names and no result.
 * @param {import('../state/model.js').GameRecord} record
 */
export function titleOf({ tags, result }) {
  const [goats, tigers] = [tags.White, tags.Black].map((name) => (name === '?' ? '' : name));
  const winner = /** @type {const} */ (['goats', 'tigers', 'draw']).find((side) => results[side] === result);
  const players = (goats || tigers) && say('players', { goats: goats || say('player'), tigers: tigers || say('player') });
  return [players, winner && say(`result.${winner}`)].filter(Boolean).join(' · ');
}
