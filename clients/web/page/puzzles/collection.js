// Reads the built-in puzzles, which `baghchal puzzles` found and tools/puzzles/refute.js has refuted with the tables.
//
// A row of collection.tsv has the id, FEN, kind, grade and line, and then a column for each of the solver's turns.
// That column lists the wrong moves, with commas between them. Each is a line, a colon, the outcome's letter and,
// if there are any, the reason's letter and its point: "c1 d5b5:dgc5" only draws, and loses the goat on c5.
//
// Links name a puzzle by its id, so rows may only be added. The rows of linked.tsv end with the line.

/** @import { Reason } from '../engine/answers.js' */
/**
 * @typedef {object} Refutation
 * @property {'win' | 'draw' | 'loss'} outcome For the solver. A win is a slower win than the solution.
 * @property {string[]} line The wrong move, the answer and, if there is a reason or a quick loss, the moves that show it.
 * @property {Pick<Reason, 'kind' | 'point'> | null} reason Its point is null unless the line has two plies.
 */
/**
 * @typedef {object} Puzzle
 * @property {number} id
 * @property {string} fen
 * @property {'win' | 'hold'} kind
 * @property {import('../engine/answers.js').Grade} grade
 * @property {string[]} line It starts and ends with a move of the solver's.
 * @property {(ply: number, move: string) => Refutation | undefined} refutationOf For a move played instead of
 *   `line[ply]`. A move that wins at once has none.
 */

/** @type {Record<string, Refutation['outcome']>} */
const outcomes = { w: 'win', d: 'draw', l: 'loss' };
/** @type {Record<string, Reason['kind']>} */
export const faults = { g: 'loses_goat', t: 'lets_tiger_be_shut_in', p: 'lets_point_be_walled_off' };

/**
 * @param {string} text
 * @returns {Refutation}
 */
function readRefutation(text) {
  const [line, code] = text.split(':');
  const reason = code[1] ? { kind: faults[code[1]], point: code.slice(2) || null } : null;
  return { outcome: outcomes[code[0]], line: line.split(' '), reason };
}

/**
 * @param {string} row
 * @returns {Puzzle}
 */
function readPuzzle(row) {
  const [id, fen, kind, grade, line, ...turns] = row.split('\t');
  return {
    id: Number(id),
    fen,
    kind: /** @type {Puzzle['kind']} */ (kind),
    grade: /** @type {Puzzle['grade']} */ (grade),
    line: line.split(' '),
    refutationOf(ply, move) {
      const text = turns[ply / 2]?.split(',').find((each) => each.startsWith(`${move} `));
      return text ? readRefutation(text) : undefined;
    },
  };
}

/** @param {string} text */
export const readCollection = (text) => text.split(/\r?\n/).filter((row) => row && !row.startsWith('#')).map(readPuzzle);
