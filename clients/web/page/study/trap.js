// Plays a trap through: likely play up to a losing move, then its punishment and the move that holds.
// It has a screen of its own, so the study gains its moves only if the user asks to keep them.
import { html } from 'lit-html';
import { answerTo } from '../engine/cache.js';
import { positionOf } from '../engine/positions.js';
import { meritIn } from '../engine/reasons.js';
import { button, iconButton } from '../frame/buttons.js';
import { showFeedback } from '../frame/feedback.js';
import { moveList } from '../frame/move-list.js';
import { boardAt, endingOf } from '../frame/moves.js';
import { areSameRules, moveNumber, requestFor, sideAt, startsWith } from '../state/game.js';
import { goTo } from '../state/navigation.js';
import { change, state } from '../state/state.js';
import { describeReason } from '../text/reasons.js';
import { say } from '../text/text.js';
import { editStudy } from './edits.js';
import { lineOf, locate, withLine } from './record.js';
import { describeMistake, markOfMistake } from './review.js';
import { describeBest } from './values.js';

/** @import { ReviewedMove, ValuedMove } from '../engine/answers.js' */
/** @typedef {ReviewedMove & {mistake: {}}} Mistake */
/** @typedef {{next?: string, instruction: string, feedback: import('../frame/feedback.js').Feedback, action: unknown}} Stage */

/** Opens the trap that a move sets in the position that Study shows. @param {ValuedMove} value */
export function openTrap({ trap, trap_proven }) {
  const { record: { start, rules }, path } = state.study;
  goTo('trap', () => change('trap', { start, rules, before: path, approach: trap.slice(0, -1), losing: trap[trap.length - 1], isProven: trap_proven, path: [] }));
}

/** @param {string[]} path */
const goToPath = (path) => change('trap', { path });

/** @param {string[]} path */
const gameAt = (path) => ({ ...state.trap, moves: [...state.trap.before, ...path] });

/** The engine's verdict on a move where the trap springs. @param {string} move */
const judge = (move) => answerTo('explain', { ...requestFor(gameAt(state.trap.approach)), move });

/**
 * The trap with its punishment, and the move that holds as a variation. A user who steps past the punishment's end makes it longer.
 * @param {Mistake} [judged]
 */
function lineOfTrap(judged) {
  const { approach, losing, path } = state.trap;
  if (!judged) return lineOf([...approach, losing]);
  const { mistake, reasons: [reason] } = judged;
  // A reason's own line is the better punishment, since it goes on until the reason shows.
  const moves = [...approach, ...(reason?.line[0] === losing ? reason.line : [losing, ...mistake.punishment])];
  const line = lineOf(startsWith(path, moves) ? path : moves);
  Object.assign(line.moves[approach.length], { marks: [markOfMistake(judged)], variations: [lineOf(mistake.best_line)] });
  return line;
}

/** @param {import('../engine/answers.js').Line} line */
function keepInStudy(line) {
  const { before, approach } = state.trap;
  const record = withLine(state.study.record, line, before);
  goTo('study', () => editStudy({ record, path: [...before, ...approach] }));
}

/** @param {Mistake} judged */
const describeLoss = (judged) => describeMistake(judged, say('trap.no reason'));

/** @param {Mistake} judged */
const describeHold = ({ mistake: { threw, proven, best } }) =>
  say(threw === 'win' ? 'better was' : proven ? 'trap.holds' : 'trap.likely holds', { move: best });

/** @param {string[]} path @param {string} move */
const nextButton = (path, move) => button('next', () => goToPath([...path, move]), 'primary');

/** @type {(next: string) => Stage} */
function approaching(next) {
  const { before, approach, isProven } = state.trap;
  return {
    next,
    instruction: say(isProven ? 'trap.proven' : 'trap.guessed'),
    feedback: { text: say('trap.ahead', { move: next, number: moveNumber(state.trap, before.length + approach.length) }) },
    action: button('skip to mistake', () => goToPath(approach), 'primary'),
  };
}

/** @type {(judged: Mistake) => Stage} */
function springing(judged) {
  const { move, mistake: { best } } = judged;
  const marks = [{ move: best, kind: 'better' }, { move, kind: 'played' }];
  return {
    next: move,
    instruction: say('trap.springs', { move }),
    feedback: { text: `${describeLoss(judged)} ${describeHold(judged)}`, tone: 'bad', marks },
    action: button('show punishment', () => goToPath([...state.trap.approach, move]), 'primary'),
  };
}

/** @type {(judged: Mistake, path: string[], next?: string) => Stage} */
function punishing(judged, path, next) {
  /** @type {Stage['feedback']} */
  const feedback = { text: describeLoss(judged), tone: 'bad' };
  if (next) return { next, instruction: say('trap.punishment', { move: next }), feedback, action: nextButton(path, next) };
  // A slow win shows nothing within the punishment, so the engine plays both sides for as long as the user steps on.
  const game = gameAt(path);
  const position = positionOf(game);
  const best = position?.fen && !endingOf(position) ? answerTo('values', requestFor(game))?.[0] : undefined;
  return {
    next: best?.move,
    instruction: best && position ? say('trap.play out', { verdict: describeBest(best, position.turn) }) : say('thinking'),
    feedback,
    action: button('show hold', () => goToPath([...state.trap.approach, judged.mistake.best]), 'primary'),
  };
}

/** @type {(judged: Mistake, path: string[], next?: string) => Stage} */
function holding(judged, path, next) {
  const merit = meritIn(judge(judged.mistake.best)?.reasons ?? []);
  return {
    next,
    instruction: next ? say('trap.may follow', { move: next }) : say('trap.end'),
    feedback: { text: `${describeHold(judged)} ${merit ? describeReason(merit) : ''}`, tone: 'good' },
    action: next ? nextButton(path, next) : button('show again', () => goToPath([]), 'primary'),
  };
}

/**
 * @param {Mistake | undefined} judged
 * @param {string[]} path
 * @param {string} [next] The move that follows in the line.
 * @returns {Stage}
 */
function stageAt(judged, path, next) {
  const { approach, losing } = state.trap;
  if (path.length < approach.length) return approaching(approach[path.length]);
  if (!judged) {
    const text = judge(losing) ? say('trap.refuted', { move: losing }) : say('thinking');
    return { next, instruction: '', feedback: { text }, action: button('show punishment', null, 'primary') };
  }
  if (path.length === approach.length) return springing(judged);
  return (path[approach.length] === losing ? punishing : holding)(judged, path, next);
}

/** Whether the trap was set in the study that is open. The browser's Back may lead here from another. */
function belongsToStudy() {
  const { trap, study: { record } } = state;
  return record.start === trap.start && areSameRules(record.rules, trap.rules) && locate(record.line, trap.before);
}

/** @returns {import('../frame/frame.js').Screen} */
export function trapScreen() {
  const { start, rules, before, approach, losing, isProven } = state.trap;
  const verdict = judge(losing);
  const judged = verdict?.mistake ? { ...verdict, mistake: verdict.mistake } : undefined;
  const line = lineOfTrap(judged);
  // After a reload the engine may give other lines, or none yet.
  const path = locate(line, state.trap.path) ? state.trap.path : approach;
  const place = locate(line, path) ?? { line, played: 0 };
  const { next, instruction, feedback, action } = stageAt(judged, path, place.line.moves.at(place.played)?.move);
  const board = boardAt(gameAt(path), before.length + path.length, (move) =>
    (move === next || locate(line, [...path, move]) ? goToPath([...path, move]) : showFeedback(() => ({ text: say('trap.off', { move }) }))));
  const ending = endingOf(board.position);
  const victim = sideAt(state.trap, before.length + approach.length);
  return {
    board: { ...board, marks: next ? [{ move: next, kind: 'hint' }] : [] },
    rules,
    heading: say(isProven ? `trap.for ${victim}` : `trap.guess for ${victim}`),
    instruction: ending ? say(ending) : instruction,
    feedback,
    actions: [
      iconButton('back', path.length > 0 && (() => goToPath(path.slice(0, -1)))),
      iconButton('forward', next !== undefined && (() => goToPath([...path, next]))),
      action,
      button('leave trap', () => goTo('study')),
    ],
    panel: html`
      ${moveList({ start, line, firstPly: before.length }, place, goToPath, judged && [...approach.map(() => ''), markOfMistake(judged)])}
      <div class="row">${button('keep trap', judged && belongsToStudy() && (() => keepInStudy(line)))}</div>`,
  };
}
