// Fetches the review of Study's game, draws its graph and describes its mistakes.
import { html, svg } from 'lit-html';
import { ask } from '../engine/api.js';
import { forgetAnswers } from '../engine/cache.js';
import { losses, withReach } from '../engine/reach.js';
import { briefReason } from '../engine/reasons.js';
import { pause } from '../frame/drawing.js';
import { requestFor } from '../state/game.js';
import { state, store } from '../state/state.js';
import { describeFailure } from '../text/reasons.js';
import { say } from '../text/text.js';
import { editStudy } from './edits.js';
import { movesOf, pliesShared, requestForRecord } from './record.js';

/** @import { ReviewedMove } from '../engine/answers.js' */
/** @typedef {import('../state/model.js').Review} Review */

// More parts would show finer progress, but only the searches within one part share a hash table.
const partsPerReview = 8;
const minPliesPerPart = 6;
// A server that is restarted with tables cannot tell the page, so the page asks this often, in milliseconds.
const tablesCheckTime = 3000;

/** @type {number | null} The study whose review is being redone unasked, by the time at which it was first opened. */
let redoing = null;

/** @param {ReviewedMove[]} moves */
export const pliesOfMistakes = (moves) => [...moves.keys()].filter((ply) => moves[ply].mistake);

/**
 * The loser's last mistake or, if nobody lost, the first of the game.
 * @param {ReviewedMove[]} moves
 * @returns {number | undefined}
 */
function decisivePly(moves) {
  const winner = moves.at(-1)?.value.result;
  const mistakes = pliesOfMistakes(moves);
  return mistakes.filter((ply) => winner !== 'draw' && moves[ply].side !== winner && moves[ply].value.result === winner).pop() ?? mistakes[0];
}

/** @param {Review} review */
const hasEstimates = ({ start, moves }) =>
  [start, ...moves.flatMap(({ value, mistake, reasons }) => [value, mistake, ...reasons])].some((claim) => claim?.proven === false);

/** @param {AbortSignal} signal */
function askInfo(signal) {
  const { record } = state.study;
  return ask('info', requestFor({ ...record, moves: movesOf(record.line) }), signal);
}

/**
 * How many positions of the game the tables have now. A review is redone only if this has grown, since tables need not prove
 * everything: some may be missing, or the rules may be others.
 * @param {import('../engine/answers.js').Answers['info']} info
 */
const coverageOf = (info) => withReach(info).covered;

/** Whether more tables could prove more of it. @param {Review} review */
export const awaitsProofs = (review) => isOutdated(review, review.moves.length);

/** @type {(review: Review | null, covered: number) => boolean} */
const isOutdated = (review, covered) => review !== null && covered > (review.covered ?? 0) && hasEstimates(review);

/** @type {import('../frame/drawing.js').Task} */
export async function redoWhenTablesCome(signal) {
  while (document.hidden || !isOutdated(state.study.review, coverageOf(await askInfo(signal)))) await pause(tablesCheckTime, signal);
  redoing = state.study.opened;
  store('study', { isReviewing: true });
  forgetAnswers();
}

/** @type {import('../frame/drawing.js').Task} */
export async function reviewNextPart(signal) {
  const info = await askInfo(signal);
  const [coveredBefore, lossesBefore] = [coverageOf(info), losses];
  const { record } = state.study;
  const review = isOutdated(state.study.review, coveredBefore) ? null : state.study.review;
  const played = movesOf(record.line);
  const from = review?.moves.length ?? 0;
  const to = Math.min(from + Math.max(Math.ceil(played.length / partsPerReview), minPliesPerPart), played.length);
  // If the review is complete already, all that is left is to go to the decisive move.
  const part = review && from === to ? { value: review.start, moves: [] } : await ask('review', { ...requestForRecord(record), from, to }, signal);
  const covered = losses === lossesBefore ? Math.min(coveredBefore, coverageOf(info)) : info.covered;
  const judged = part.moves.map(({ side, move, value, mistake, reasons }) => ({ side, move, value, mistake, reasons }));
  const moves = [...(review?.moves ?? []), ...judged];
  const isDone = to === played.length;
  // A user who is trying moves meanwhile, or who has not asked for this review, is left where they are.
  const { opened, path } = state.study;
  const decisive = isDone && redoing !== opened && pliesShared(record.line, path) === path.length ? decisivePly(moves) : undefined;
  if (isDone) redoing = null;
  editStudy({ review: { start: review?.start ?? part.value, moves, covered }, isReviewing: !isDone, path: decisive === undefined ? path : played.slice(0, decisive) }, store);
}

/** @param {ReviewedMove} move */
export const markOfMistake = ({ mistake }) => (mistake ? (mistake.proven ? '?' : '?!') : '');

/**
 * What the move throws away, and why.
 * @param {ReviewedMove} judged
 * @param {string} [withoutReason] Is said in place of the reply, if the engine has no reason.
 */
export function describeMistake({ side, move, value, mistake, reasons: [reason] }, withoutReason) {
  if (!mistake) return '';
  const fault = value.result === 'draw' || value.result === side ? 'slips' : 'loses';
  const why = (!reason && withoutReason) || describeFailure(reason ? briefReason(reason) : null, mistake.punishment[0]);
  return `${say(mistake.proven ? `mistake.${fault}` : `mistake.likely ${fault}`, { move })} ${why}`;
}

/** @param {Review} review */
export function describeReview({ moves }) {
  const [goats, tigers] = ['goats', 'tigers'].map((own) => moves.filter(({ side, mistake }) => side === own && mistake).length);
  return goats + tigers === 0 ? say('no mistakes') : say('mistakes', { goats, tigers });
}

/**
 * @param {Review} review
 * @param {number} plies The length of the whole game.
 * @param {number} shown
 */
export function graph({ start, moves }, plies, shown) {
  /** @param {number} ply */
  const x = (ply) => 6 + (348 * ply) / plies;
  const heights = [start, ...moves.map(({ value }) => value)].map(({ lean }) => 32 - 26 * lean);
  return html`
    <svg id="graph" viewBox="0 0 360 64" role="img" aria-label=${say('graph')}>
      <text x="4" y="12">${say('result.goats')}</text><text x="4" y="60">${say('result.tigers')}</text>
      <line x1=${x(shown)} x2=${x(shown)} y2="64" />
      <polyline points=${heights.map((y, ply) => `${x(ply)},${y}`).join(' ')} />
      ${pliesOfMistakes(moves).map((ply) => svg`<circle cx=${x(ply + 1)} cy=${heights[ply + 1]} r="4" />`)}
    </svg>`;
}
