// A game's review: the graph, and what went wrong at the move that is shown.
import { byId, html, svg } from './dom.js';
import { say } from './text.js';

/** @typedef {import('./api.js').Review} Review */

/** @param {Review} review */
export const marksOf = (review) => review.moves.map(({ mistake }) => (mistake ? (mistake.proven ? '?' : '?!') : ''));

/**
 * @param {Review} review
 * @param {number} ply
 */
function graph(review, ply) {
  const spots = [review, ...review.moves].map(({ value }, index) => (
    { x: 6 + (348 * index) / Math.max(review.moves.length, 1), y: 32 - 26 * value.lean }));
  return svg('svg', { viewBox: '0 0 360 64', role: 'img', 'aria-label': say('graph') },
    svg('line', { x1: spots[ply].x, x2: spots[ply].x, y2: 64 }),
    svg('polyline', { points: spots.map(({ x, y }) => `${x},${y}`).join(' ') }),
    ...spots.filter((_, index) => review.moves[index - 1]?.mistake).map(({ x, y }) => svg('circle', { cx: x, cy: y, r: 4 })));
}

/**
 * @param {Review} review
 * @param {number} ply
 */
function comment(review, ply) {
  const { move, mistake } = review.moves[ply - 1] ?? {};
  if (!mistake) return say('mistakes', { goats: review.summary.goats.mistakes, tigers: review.summary.tigers.mistakes });
  return [
    say(`threw.${mistake.threw}`, { move, best: mistake.best }),
    mistake.punishment.length > 0 ? say('punished', { line: mistake.punishment.slice(0, 5).join(' ') }) : '',
    mistake.proven ? '' : say('unproven'),
  ].join(' ');
}

/**
 * @param {Review | undefined} review
 * @param {number} ply
 */
export function showFindings(review, ply) {
  byId('findings').replaceChildren(...(review ? [graph(review, ply), html('p', {}, comment(review, ply))] : []));
}
