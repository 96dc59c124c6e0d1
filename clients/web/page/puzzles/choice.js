// Which puzzle comes next. Three solutions at the first try lead to the next grade, and a failure cancels one of them.
import { blank, change, state, store } from '../state/state.js';
import { readCollection } from './collection.js';
import collection from './collection.tsv';
import linked from './linked.tsv';

/** @import { Puzzle } from './collection.js' */

const grades = ['easy', 'medium', 'hard', 'expert'];
const stepsInGrade = 3;

export const puzzles = readCollection(collection);

/** @param {number} id */
export const puzzleNumbered = (id) => puzzles.find((puzzle) => puzzle.id === id);

/** @type {(puzzle: Puzzle & {seed?: number}, ply?: number) => void} */
export const openPuzzle = ({ id, seed = 0, fen, kind, grade, line }, ply = 0) =>
  change('puzzle', { ...blank().puzzle, id, seed, start: fen, kind, grade, solution: line, moves: line.slice(0, ply), ply });

/**
 * The puzzle that an old link of the form puzzle=N names. It is not in the collection, so its id is 0.
 * @param {number} number
 */
export function linkedPuzzle(number) {
  const puzzle = readCollection(linked).find(({ id }) => id === number);
  return puzzle && { ...puzzle, id: 0, seed: number };
}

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
