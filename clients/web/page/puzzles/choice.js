// Which puzzle comes next. Three clean solutions lead to the next grade, and each failure takes one back.
import { blank, change, state, store } from '../state/state.js';
import { readCollection } from './collection.js';
import collection from './collection.tsv';

/** @typedef {import('./collection.js').Puzzle} Puzzle */

const grades = ['easy', 'medium', 'hard', 'expert'];
const stepsInGrade = 3;

export const puzzles = readCollection(collection);

/** @param {number} id */
export const puzzleNumbered = (id) => puzzles.find((puzzle) => puzzle.id === id);

/** @type {(puzzle: Puzzle, ply?: number) => void} */
export const openPuzzle = ({ id, fen, kind, grade, line }, ply = 0) =>
  change('puzzle', { ...blank().puzzle, id, start: fen, kind, grade, solution: line, moves: line.slice(0, ply), ply });

/** @param {number} seed */
export const openSeed = (seed) => change('puzzle', { ...blank().puzzle, seed });

/**
 * Only the first try counts.
 * @param {boolean} isSolved
 */
export function recordResult(isSolved) {
  const { puzzle: { id }, progress: { puzzles: results, skill } } = state;
  if (!id || id in results) return;
  const next = Math.min(Math.max(skill + (isSolved ? 1 : -1), 0), grades.length * stepsInGrade - 1);
  store('progress', { puzzles: { ...results, [id]: isSolved }, skill: next });
}

/** The first untried puzzle in the grade nearest the user's. Once all are tried, they come round again in order. */
export function nextPuzzle() {
  const { puzzles: results, skill } = state.progress;
  /** @param {Puzzle} puzzle */
  const gap = ({ grade }) => Math.abs(grades.indexOf(grade) - Math.floor(skill / stepsInGrade));
  const [nearest] = puzzles.filter(({ id }) => !(id in results)).sort((one, other) => gap(one) - gap(other));
  return nearest ?? puzzleNumbered(state.puzzle.id + 1) ?? puzzles[0];
}
