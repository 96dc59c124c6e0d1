// A card is a position to practise. It comes back at growing intervals, until it is known.
import { usualRules } from '../state/game.js';
import { keyOfPosition } from './symmetry.js';

/** @import { Card } from '../library/schema.js' */

const minutesAfterMiss = 10;
/** The days until a card comes back, after each right answer in a row. One more right answer makes it known. */
const daysAfterRight = [1, 3, 7, 21];

export const rightAnswersToKnow = daysAfterRight.length + 1;

/**
 * A card has no history, so of a game's rules only the one for blocked goats applies to it.
 * @param {Pick<Card, 'start' | 'moves' | 'blocked'>} card
 */
export const gameOfCard = ({ start, moves, blocked }) => ({ start, moves, rules: { ...usualRules, blocked } });

/** @param {Card} card */
export const isKnown = ({ streak }) => streak >= rightAnswersToKnow;

/** Whether a proof has shown that the user's move was no mistake after all. @param {Pick<Card, 'keeps' | 'wrong'>} card */
export const isDisproved = ({ keeps, wrong }) => keeps.includes(wrong);

/**
 * When a card that has been practised comes back. Days begin at midnight, so that practice at any hour finds the day's cards.
 * @param {Card} card
 */
export function dueTime({ tried, streak }) {
  if (streak === 0) return tried + minutesAfterMiss * 60000;
  const day = new Date(tried);
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + daysAfterRight[streak - 1]).getTime();
}

/** @type {(card: Card, isRight: boolean) => Card} */
export const answered = (card, isRight) =>
  // The clock may have been set back, and an answer must still be later than the one before.
  ({ ...card, isNew: false, streak: isRight ? card.streak + 1 : 0, tried: Math.max(Date.now(), card.tried + 1) });

/**
 * Which of two cards for one position is kept, the highest first: a built-in one, which has its refutations; a proven
 * mistake; a proof that some other move was no mistake; and an estimate.
 * @param {Card} card
 */
const rankOf = (card) => (!card.isProven ? 0 : card.source !== 'game' ? 3 : isDisproved(card) ? 1 : 2);

/**
 * Takes the surer solution, and the schedule of the last try. A mistake in a later game is such a try, so it starts the card again.
 * @type {(stored: Card, incoming: Card) => Card}
 */
export function mergeCards(stored, incoming) {
  const [later, earlier] = stored.tried > incoming.tried ? [stored, incoming] : [incoming, stored];
  const { isNew, streak, tried } = later;
  const surer = (rankOf(earlier) - rankOf(later) || earlier.tableCount - later.tableCount) > 0 ? earlier : later;
  return { ...surer, isNew, streak, tried };
}

/** @satisfies {Record<string, (card: Card) => unknown>} */
export const cardIndexes = {
  identity: ({ fen, blocked }) => `${keyOfPosition(fen)} ${blocked}`,
  new: (card) => (card.isNew && !isDisproved(card) ? [card.source, -card.tried] : undefined),
  due: (card) => (card.isNew || isDisproved(card) || isKnown(card) ? undefined : dueTime(card)),
  known: (card) => (isKnown(card) && !isDisproved(card) ? card.tried : undefined),
  puzzle: ({ source, start }) => (source === 'puzzle' ? start : undefined),
};
