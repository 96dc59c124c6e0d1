// The cards that come with their proofs, and so need no tables: opening traps, and puzzles that the user has failed.
import { mergeAll, readAll } from '../library/database.js';
import { save, watch } from '../library/library.js';
import { puzzleNumbered, puzzles } from '../puzzles/choice.js';
import { usualRules } from '../state/game.js';
import { state } from '../state/state.js';
import { readTraps } from './traps.js';
import trapRows from './traps.tsv';

/** @import { Card } from '../library/schema.js' */

const traps = readTraps(trapRows);

const untried = { blocked: usualRules.blocked, isProven: true, tableCount: 0, isNew: true, streak: 0 };

/** @type {Card[]} New cards are asked latest first, so these times keep the file's order. */
const trapCards = traps.map(({ moves, fen, bait, keeps }, index) =>
  ({ ...untried, source: 'trap', start: '', moves, fen, goal: 'draw', keeps, wrong: bait, tried: traps.length - index }));

/**
 * @param {{id: number, fen: string, kind: 'win' | 'hold', line: string[]}} puzzle
 * @param {{ply: number, fen: string, wrong: string, tried: number}} failure
 * @returns {Card}
 */
const puzzleCard = ({ id, fen: start, kind, line }, { ply, ...failure }) => ({
  ...untried, ...failure, source: 'puzzle', start, moves: line.slice(0, ply), goal: kind === 'win' ? 'win' : 'draw', keeps: [line[ply]],
  // A puzzle from an old link has no stored refutations.
  isProven: id > 0,
});

/** @type {(...failure: Parameters<typeof puzzleCard>) => unknown} */
export const addFailedPuzzle = (puzzle, failure) => save('cards', puzzleCard(puzzle, failure));

export const failedPuzzles = () => Object.entries(state.progress.puzzles).flatMap(([id, isSolved]) => (!isSolved && puzzleNumbered(Number(id))) || []);

/** Adds the traps, and the failed puzzles that have no card. It is not known where those were failed, so they get their first move. */
export const addBuiltInCards = () => watch(readAll('cards', 'puzzle').then((stored) => {
  const starts = new Set(stored.map(({ start }) => start));
  const missing = failedPuzzles().filter(({ fen }) => !starts.has(fen)).map((puzzle) => puzzleCard(puzzle, { ply: 0, fen: puzzle.fen, wrong: '', tried: 0 }));
  return mergeAll([...trapCards, ...missing].map((record) => ({ kind: 'cards', record })));
}), ['cards']);

/**
 * The proof that a move fails. Null if the move keeps the result, however slowly, and undefined if the card is not built in.
 * @param {Card} card
 * @param {string} move
 */
export function builtInRefutation({ source, start, moves, fen, goal }, move) {
  const trap = source === 'trap' && traps.find((each) => each.fen === fen);
  if (trap) return trap.refutations.find(({ line }) => line[0] === move) ?? null;
  const puzzle = source === 'puzzle' && puzzles.find((each) => each.fen === start);
  if (!puzzle) return undefined;
  const refutation = puzzle.refutationOf(moves.length, move);
  return refutation && refutation.outcome !== goal ? refutation : null;
}
