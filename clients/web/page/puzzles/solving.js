// A puzzle from the user's first move to the end of its line.
import { ask } from '../engine/api.js';
import { keepDoing, pause } from '../frame/drawing.js';
import { gistOf } from '../frame/moves.js';
import { opponentOf, requestFor, usualRules } from '../state/game.js';
import { change, state, store } from '../state/state.js';
import { nextPuzzle, openPuzzle, puzzleNumbered, recordResult } from './choice.js';

/** @typedef {import('./collection.js').Refutation} Refutation */

const stepTime = 650;

/** @returns {import('../state/game.js').Game} */
export const puzzleGame = () => ({ start: state.puzzle.start, moves: state.puzzle.moves, rules: usualRules });

/**
 * The winner's moves from a ply on which they are to move.
 * @param {number} ply
 */
export const movesLeft = (ply) => Math.ceil((state.puzzle.solution.length - ply) / 2);

/** @param {string[]} solution One that has the move tried. */
function accept(solution) {
  const { tried } = state.puzzle;
  const isSolved = solution.length <= tried + 2;
  if (isSolved) recordResult(true);
  store('puzzle', { solution, moves: solution.slice(0, tried + 2), stage: isSolved ? 'solved' : 'solving', isPlaying: true });
}

/** @param {Refutation} refutation */
function refute(refutation) {
  const { moves, tried } = state.puzzle;
  const isSlowerWin = refutation.outcome === 'win'; // That is no failure, and has nothing to refute.
  if (!isSlowerWin) recordResult(false);
  store('puzzle', { moves: isSlowerWin ? moves : [...moves.slice(0, tried), ...refutation.line], refutation, stage: 'refuted', isPlaying: true });
}

/** @type {import('../frame/drawing.js').Work} */
async function judge(signal) {
  const { id, kind, solution, moves, tried } = state.puzzle;
  const move = moves[tried];
  if (move === solution[tried]) return accept(solution);
  const known = puzzleNumbered(id)?.refutationOf(tried, move);
  if (known) return refute(known);

  // That leaves another way to end the game, and any move in a puzzle from an old link.
  const { side, value, line, reasons } = await ask('explain', { ...requestFor(puzzleGame(), tried), move }, signal);
  const outcome = value.result === side ? 'win' : value.result === opponentOf(side) || kind === 'hold' ? 'loss' : 'draw';
  if (outcome === 'win' && (value.moves ?? Infinity) < movesLeft(tried)) return accept([...moves.slice(0, tried), ...line]);
  const fault = reasons.find((reason) => /^(loses|lets)/.test(reason.kind));
  refute({ outcome, line: fault?.line ?? line.slice(0, 4), reason: fault ? gistOf(fault) : null });
}

/** Names the work that the puzzle needs just now. */
export function carryOn() {
  const { id, seed, start, moves, ply, stage, isPlaying } = state.puzzle;
  const name = `${id} ${seed} ${moves} ${ply}`;
  if (!id && !seed) keepDoing('first puzzle', async () => openPuzzle(nextPuzzle()));
  if (seed && !start) {
    keepDoing(`make ${seed}`, async (signal) => {
      const { fen, kind, grade, pv } = await ask('puzzle', { seed }, signal);
      store('puzzle', { start: fen, kind, grade, solution: pv });
    });
  }
  if (stage === 'judging') keepDoing(`judge ${name}`, judge);
  if (isPlaying && ply < moves.length) keepDoing(`step ${name}`, (signal) => pause(stepTime, signal).then(() => store('puzzle', { ply: ply + 1 })));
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
  recordResult(false);
  change('puzzle', { moves: solution, ply: stage === 'solving' ? moves.length : tried, stage: 'revealed', isPlaying: false });
}
