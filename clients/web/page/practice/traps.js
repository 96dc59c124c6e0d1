// Reads the opening traps, which tools/puzzles/find-traps.js has found and proven with the tables.
//
// A row of traps.tsv has the opening's moves, the FEN after them, the most tempting of the moves that lose, the moves
// that keep the draw, and the refutation of every other move, written as in puzzles/collection.tsv.
import { readEntry, rowsIn } from '../puzzles/collection.js';

/** @param {string} text */
export const readTraps = (text) => rowsIn(text).map((row) => {
  const [moves, fen, bait, keeps, entries] = row.split('\t');
  return { moves: moves.split(' '), fen, bait, keeps: keeps.split(' '), refutations: entries.split(',').map(readEntry) };
});
