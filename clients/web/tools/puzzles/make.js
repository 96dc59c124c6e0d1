// Prints page/puzzles/collection.tsv, whose format is described in collection.js beside it.
// `baghchal puzzles` finds and grades the positions, and this picks and orders them.
// Every search has a limit of depth or nodes, so the same engine prints the same rows.
import { faults } from '../../page/puzzles/collection.js';
import { candidates, stopEngine } from './engine.js';
import { clearShare, holdingTurns, keyOf, refuteTurns, winningTurns } from './lines.js';

/** @import { Refutation } from '../../page/puzzles/collection.js' */
/** @import { RefutedTurn } from './lines.js' */
/** @typedef {{fen: string, kind: string, grade: string, depth: number, turns: RefutedTurn[]}} Puzzle */

const puzzlesForSide = 64;  // In each grade.
/**
 * `winIn` has the lengths of the wins. `minClear` is the share of wrong moves that must fail visibly at each turn of a hold.
 * Expert wins are rare, so there are more easy ones. Holds make up each side's number.
 */
const grades = [
  { grade: 'easy', seed: 1000, wins: { tigers: 48, goats: 48 }, winIn: [2, 3], minClear: 1 },
  { grade: 'medium', seed: 7000, wins: { tigers: 32, goats: 32 }, winIn: [4], minClear: 0.5 },
  { grade: 'hard', seed: 11000, wins: { tigers: 32, goats: 32 }, winIn: [5, 6], minClear: 0 },
  { grade: 'expert', seed: 17000, wins: { tigers: 14, goats: 18 }, winIn: [6], minClear: 0 },
];

/** The positions that are set in any puzzle so far. */
const used = new Set();
let firstSeed = 0;

/**
 * Returns the puzzle's turns, or nothing if it is unsuitable or shares a position with an earlier puzzle.
 * @param {{fen: string, moves: number | null}} candidate
 * @param {number} minClear
 */
async function workOut({ fen, moves }, minClear) {
  const needed = moves ?? 2;
  const turns = moves ? await winningTurns(fen, moves) : await holdingTurns(fen);
  if (turns.length < needed || turns.some((turn) => used.has(keyOf(turn.fen)))) return undefined;
  const refuted = await refuteTurns(turns, minClear);
  if (refuted.length < needed) return undefined;
  for (const turn of refuted) used.add(keyOf(turn.fen));
  return refuted;
}

/**
 * @param {number} count
 * @param {string} flags For `baghchal puzzles`.
 * @param {number} minClear
 */
async function findPuzzles(count, flags, minClear = 0) {
  /** @type {Puzzle[]} */
  const puzzles = [];
  for (let seed = firstSeed; puzzles.length < count; ++seed) {
    for (const candidate of candidates(`--count 5 --seed ${seed} ${flags}`)) {
      const turns = puzzles.length < count && await workOut(candidate, minClear);
      if (turns) puzzles.push({ ...candidate, turns });
    }
  }
  // Each search has seeds of its own, or the short wins would be the ends of the long ones.
  firstSeed += 1000;
  console.error(`${count} with ${flags}`);
  return puzzles;
}

/** @type {(a: Puzzle, b: Puzzle) => number} */
const simplerFirst = (a, b) => a.turns.length - b.turns.length || a.depth - b.depth ||
  clearShare(b.turns[0].refutations) - clearShare(a.turns[0].refutations) || a.turns[0].refutations.length - b.turns[0].refutations.length;

/** @param {typeof grades[number]} plan */
async function makeGrade({ grade, seed, wins, winIn, minClear }) {
  firstSeed = seed;
  const cells = [];
  for (const [side, count] of Object.entries(wins)) {
    const flags = `--grade ${grade} --side ${side}`;
    const won = [];
    for (const moves of winIn) won.push(...await findPuzzles(count / winIn.length, `${flags} --win-in ${moves}`));
    cells.push(won, await findPuzzles(puzzlesForSide - count, `${flags} --kind hold`, minClear));
  }
  // Each side and kind is spread evenly over the grade.
  const [tigerWins, tigerHolds, goatWins, goatHolds] = cells;
  return [tigerWins, goatWins, goatHolds, tigerHolds]
    .flatMap((cell) => cell.sort(simplerFirst).map((puzzle, index) => ({ puzzle, place: index / cell.length })))
    .sort((a, b) => a.place - b.place).map(({ puzzle }) => puzzle);
}

/** @param {Refutation} refutation */
function formatRefutation({ outcome, line, reason }) {
  const fault = Object.keys(faults).find((letter) => faults[letter] === reason?.kind);
  return [line.join(' '), ':', outcome[0], fault, reason?.point].join('');
}

/** @type {(puzzle: Puzzle, index: number) => string} */
function formatPuzzle({ fen, kind, grade, turns }, index) {
  const line = turns.flatMap(({ move, reply }) => (reply ? [reply, move] : [move]));
  const wrongMoves = turns.map(({ refutations }) => refutations.map(formatRefutation).sort().join(','));
  return [index + 1, fen, kind, grade, line.join(' '), ...wrongMoves].join('\t');
}

const collection = [];
// The rarest puzzles get the first pick of the positions.
for (const plan of [...grades].reverse()) collection.unshift(...await makeGrade(plan));
console.log('# Made by tools/puzzles/make.js. Links name a puzzle by its id for ever, so rows may only be added.');
console.log(collection.map(formatPuzzle).join('\n'));
stopEngine();
