// What Study says about the position shown, and the step that it offers next.
import { html } from 'lit-html';
import { answerTo } from '../engine/cache.js';
import { button } from '../frame/buttons.js';
import { numberOfMove } from '../frame/moves.js';
import { requestFor } from '../state/game.js';
import { change, state } from '../state/state.js';
import { say } from '../text/text.js';
import { movesOf, pliesShared } from './record.js';
import { describeMistake, describeReview, markOfMistake, pliesOfMistakes } from './review.js';

/** @typedef {{feedback?: import('../frame/feedback.js').Feedback, action: unknown}} Advice */
/** @import { Review } from './review.js' */

/** @param {number} ply */
const goToGamePly = (ply, isRetrying = false) => change('study', { path: movesOf(state.study.record.line).slice(0, ply), isRetrying });

/** @param {number} ply */
const retryButton = (ply) => button('try again', () => goToGamePly(ply, true), 'primary');

/**
 * After the last mistake it wraps round to the first.
 * @param {number} ply
 */
function nextMistakeButton(ply) {
  const mistakes = pliesOfMistakes(state.study.review?.moves ?? []).filter((other) => other !== ply);
  return button('next mistake', mistakes.length > 0 && (() => goToGamePly(mistakes.find((other) => other > ply) ?? mistakes[0])), 'primary');
}

/** @param {Review} review */
export const mistakeButtons = ({ moves }) => pliesOfMistakes(moves).map((ply) => html`
  <button class="mistake" @click=${() => goToGamePly(ply)}>
    ${numberOfMove(state.study.record, ply)} ${moves[ply].move}${markOfMistake(moves[ply])}
  </button>`);

/**
 * @param {number} branch The ply at which the path leaves the game.
 * @returns {Advice}
 */
function inVariation(branch) {
  const { record, path, review } = state.study;
  const back = button('back to game', () => goToGamePly(branch), 'primary');
  if (path.length !== branch + 1 || !review?.moves[branch]?.mistake) return { action: back };
  // The user has tried another move in place of a mistake.
  const judged = answerTo('explain', { ...requestFor({ ...record, moves: path }, branch), move: path[branch] });
  if (!judged) return { feedback: { text: say('thinking') }, action: back };
  if (!judged.mistake) return { feedback: { text: say('better', { move: judged.move }), tone: 'good' }, action: back };
  return { feedback: { text: describeMistake(judged), tone: 'bad' }, action: retryButton(branch) };
}

/**
 * @param {Review} review
 * @param {number} ply
 * @returns {Advice}
 */
function inReview(review, ply) {
  const [last, next] = [review.moves[ply - 1], review.moves[ply]];
  if (next?.mistake && state.study.isRetrying) {
    const feedback = { text: say('find better', { move: next.move }), marks: [{ move: next.move, kind: 'played' }] };
    return { feedback, action: button('show me', () => goToGamePly(ply)) };
  }
  if (next?.mistake) {
    const { best } = next.mistake;
    const marks = [{ move: best, kind: 'better' }, { move: next.move, kind: 'played' }];
    const text = `${describeMistake(next)} ${say('better was', { move: best })}`;
    return { feedback: { text, tone: 'bad', marks }, action: retryButton(ply) };
  }
  if (last?.mistake) return { feedback: { text: describeMistake(last), tone: 'bad' }, action: retryButton(ply - 1) };
  return { feedback: ply === review.moves.length ? { text: describeReview(review) } : undefined, action: nextMistakeButton(ply) };
}

/** @returns {Advice} */
export function advice() {
  const { record: { line }, path, review, isReviewing } = state.study;
  const shared = pliesShared(line, path);
  const done = review?.moves.length ?? 0;
  if (shared < path.length) return inVariation(shared);
  if (isReviewing) {
    const feedback = { text: say('reviewing', { done, all: line.moves.length }), progress: done / line.moves.length };
    return { feedback, action: button('review', null, 'primary') };
  }
  if (review && done === line.moves.length) return inReview(review, shared);
  return { action: button('review', line.moves.length > 0 && (() => change('study', { isReviewing: true })), 'primary') };
}
