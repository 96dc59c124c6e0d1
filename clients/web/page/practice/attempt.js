// One card, from its opening to the verdict on the user's move. Only the first try counts.
import { ask } from '../engine/api.js';
import { reach } from '../engine/reach.js';
import { faultIn } from '../engine/reasons.js';
import { redraw } from '../frame/drawing.js';
import { clearFeedback } from '../frame/feedback.js';
import { save } from '../library/library.js';
import { requestFor } from '../state/game.js';
import { builtInRefutation } from './built-in.js';
import { answered, gameOfCard, isDisproved } from './cards.js';
import { nextCard } from './queue.js';
import { solve } from './solution.js';

/** @import { Card } from '../library/schema.js' */
/** @typedef {import('../puzzles/collection.js').Refutation} Refutation */
/** @typedef {{refutation: Refutation | null, isProven: boolean}} Verdict A move with no refutation is right. */
/**
 * @typedef {object} Attempt
 * @property {Card} card As it is now scheduled.
 * @property {boolean} isCounted
 * @property {string} move The move tried or shown. Empty while the user is looking for one.
 * @property {boolean} isShown Whether the page has chosen that move.
 * @property {Verdict | null} verdict
 * @property {number} ply Counts from the start of the card's moves, and goes on into the move and its refutation.
 */

/** @type {Attempt | null} */
export let attempt = null;

/** @param {Partial<Attempt>} fields */
export function changeAttempt(fields) {
  attempt &&= { ...attempt, ...fields };
  clearFeedback();
  redraw();
}

export function closeAttempt() {
  attempt = null;
}

/**
 * If the card is an estimate from before the engine had its present tables, or if its proof can be fetched, it is
 * solved again first.
 * @param {number} tableCount
 * @param {AbortSignal} signal
 */
export async function openNextCard(tableCount, signal) {
  let card = await nextCard(attempt?.card.source);
  if (card && !card.isProven && (card.tableCount < tableCount || reach === 'online')) {
    // If the engine refuses an imported card, it is opened as it is, so that the user can get past it.
    const solution = await solve(card, tableCount, signal).catch(() => null);
    if (solution?.isProven || card.tableCount < tableCount) card = { ...card, ...solution };
    await save('cards', card);
  }
  signal.throwIfAborted();
  attempt = card && !isDisproved(card) ? { card, isCounted: false, move: '', isShown: false, verdict: null, ply: card.moves.length } : null;
  redraw();
}

/**
 * Where there is no proof, a move is wrong only if two searches say so.
 * @param {Card} card
 * @param {string} move
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict>}
 */
async function verdictOn(card, move, signal) {
  const stored = builtInRefutation(card, move);
  if (stored !== undefined) return { refutation: stored, isProven: true };
  if (card.keeps.includes(move)) return { refutation: null, isProven: card.isProven };
  const answer = await ask('explain', { ...requestFor(gameOfCard(card)), move }, signal);
  if (!card.isProven && !answer.mistake) return { refutation: null, isProven: false };
  const isLost = card.goal === 'draw' || (answer.value.proven && answer.value.result !== 'draw');
  const fault = faultIn(answer, answer.mistake?.best ?? '', answer.line);
  return { refutation: { outcome: isLost ? 'loss' : 'draw', ...fault }, isProven: card.isProven || answer.mistake?.proven === true };
}

/**
 * @param {Attempt} current
 * @param {boolean} isRight
 */
function counted({ card, isCounted }, isRight) {
  if (isCounted) return {};
  const scheduled = answered(card, isRight);
  save('cards', scheduled);
  return { card: scheduled, isCounted: true };
}

/**
 * @param {Attempt} current
 * @param {AbortSignal} signal
 */
export async function judge(current, signal) {
  const { card, move, isShown } = current;
  const verdict = await verdictOn(card, move, signal);
  const plies = Math.min(verdict.refutation?.line.length ?? 1, 2);
  changeAttempt({ ...counted(current, !isShown && !verdict.refutation), verdict, ply: card.moves.length + plies });
}

/**
 * @param {Attempt} current
 * @param {string} move Empty to go back to the card's position.
 * @param {boolean} [isShown]
 */
export const tryMove = ({ card }, move, isShown = false) => changeAttempt({ move, isShown, verdict: null, ply: card.moves.length + (move ? 1 : 0) });
