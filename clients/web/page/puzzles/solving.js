// A puzzle from the user's first move to the end of its line.
import { ask } from '../engine/api.js';
import { answerTo } from '../engine/cache.js';
import { faultIn, meritIn } from '../engine/reasons.js';
import { ensureRunning, pause } from '../frame/drawing.js';
import { addFailedPuzzle } from '../practice/built-in.js';
import { opponentOf, requestFor, usualRules } from '../state/game.js';
import { change, state, store } from '../state/state.js';
import { linkedPuzzle, nextPuzzle, openPuzzle, puzzleNumbered, recordResult } from './choice.js';

/** @import { Refutation } from './collection.js' */

const stepTime = 650;

/** @returns {import('../state/game.js').Game} */
export const puzzleGame = () => ({ start: state.puzzle.start, moves: state.puzzle.moves, rules: usualRules });

/**
 * How many moves the solver has left, from a ply at which it is their turn.
 * @param {number} ply
 */
export const movesLeft = (ply) => Math.ceil((state.puzzle.solution.length - ply) / 2);

/** @param {string[]} solution A solution that includes the move just tried. */
function accept(solution) {
  const { tried } = state.puzzle;
  const isSolved = solution.length <= tried + 2;
  if (isSolved) recordResult(true);
  store('puzzle', { solution, moves: solution.slice(0, tried + 2), stage: isSolved ? 'solved' : 'solving', isPlaying: true });
}

/**
 * The position at which the puzzle was failed goes into Practice.
 * @param {number} ply
 * @param {string} wrong Empty if the user has given up.
 */
async function fail(ply, wrong) {
  const { id, start, kind, solution } = state.puzzle;
  recordResult(false);
  const { fen } = await ask('state', requestFor(puzzleGame(), ply));
  addFailedPuzzle({ id, fen: start, kind, line: solution }, { ply, fen, wrong, tried: Date.now() });
}

/** @param {Refutation} refutation */
function refute(refutation) {
  const { moves, tried } = state.puzzle;
  const isSlowerWin = refutation.outcome === 'win'; // It does not count as a failure, and has no refutation.
  if (!isSlowerWin) fail(tried, moves[tried]);
  store('puzzle', { moves: isSlowerWin ? moves : [...moves.slice(0, tried), ...refutation.line], refutation, stage: 'refuted', isPlaying: true });
}

/** @type {import('../frame/drawing.js').Task} */
async function judge(signal) {
  const { id, kind, solution, moves, tried } = state.puzzle;
  const move = moves[tried];
  if (move === solution[tried]) return accept(solution);
  const known = puzzleNumbered(id)?.refutationOf(tried, move);
  if (known) return refute(known);

  // No refutation is stored for another move that ends the game, or for a puzzle from an old link.
  const answer = await ask('explain', { ...requestFor(puzzleGame(), tried), move }, signal);
  const { side, value, line } = answer;
  const outcome = value.result === side ? 'win' : value.result === opponentOf(side) || kind === 'hold' ? 'loss' : 'draw';
  if (outcome === 'win' && (value.moves ?? Infinity) < movesLeft(tried)) return accept([...moves.slice(0, tried), ...line]);
  refute({ outcome, ...faultIn(answer, solution[tried], line.slice(0, 4)) });
}

/**
 * What the solver's right move at this ply gains or prevents: null for nothing simple, and undefined until the engine
 * has said. Only the moves of a built-in solution have it stored.
 * @param {number} ply
 */
export function meritAt(ply) {
  const { id, moves } = state.puzzle;
  const puzzle = puzzleNumbered(id);
  if (puzzle?.line[ply] === moves[ply]) return puzzle.meritOf(ply);
  const answer = answerTo('explain', { ...requestFor(puzzleGame(), ply), move: moves[ply] });
  return answer && meritIn(answer.reasons);
}

/** Starts the tasks that the puzzle needs at its present stage. */
export function runPuzzleTasks() {
  const { id, seed, start, moves, ply, stage, isPlaying } = state.puzzle;
  const name = `${id} ${seed} ${moves} ${ply}`;
  // Release 2 could store an old link's number before it had that puzzle's position.
  if (!start) ensureRunning('first puzzle', async () => openPuzzle(linkedPuzzle(seed) ?? nextPuzzle()));
  if (stage === 'judging') ensureRunning(`judge ${name}`, judge);
  if (isPlaying && ply < moves.length) ensureRunning(`step ${name}`, (signal) => pause(stepTime, signal).then(() => store('puzzle', { ply: ply + 1 })));
}

/** @param {string} move */
export function tryMove(move) {
  const { moves, ply } = state.puzzle;
  change('puzzle', { moves: [...moves.slice(0, ply), move], ply: ply + 1, tried: ply, stage: 'judging', refutation: null });
}

export function tryAgain() {
  const { moves, tried } = state.puzzle;
  change('puzzle', { moves: moves.slice(0, tried), ply: tried, stage: 'solving', isPlaying: false });
}

/** The solution is shown from the first move that the user has not found. */
export function reveal() {
  const { solution, stage, moves, tried } = state.puzzle;
  const ply = stage === 'solving' ? moves.length : tried;
  fail(ply, stage === 'refuted' && state.puzzle.refutation?.outcome !== 'win' ? moves[tried] : '');
  change('puzzle', { moves: solution, ply, stage: 'revealed', isPlaying: false });
}
