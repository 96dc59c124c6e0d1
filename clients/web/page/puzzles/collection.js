// Reads the built-in puzzles, which `baghchal puzzles` found and tools/puzzles/refute.js has refuted with the tables.
//
// A row of collection.tsv has the id, FEN, kind, grade and line, and then a column for each of the solver's turns.
// That column lists the moves, with commas between them. Each is a line, a colon, the outcome's letter and, if there
// are any, the reason's letter and its points: "c1 d5b5:dgc5" only draws, and loses the goat on c5. The right move is
// listed alone, and only if it has a reason.
//
// Links name a puzzle by its id, so rows may only be added. The rows of linked.tsv end with the line.

/** @import { BriefReason } from '../engine/reasons.js' */
/**
 * @typedef {object} Refutation
 * @property {'win' | 'draw' | 'loss'} outcome For the solver. A win is a slower win than the solution.
 * @property {string[]} line The wrong move, the answer and, if there is a reason or a quick loss, the moves that show it.
 * @property {BriefReason | null} reason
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
 * @property {(ply: number) => BriefReason | null} meritOf For `line[ply]`.
 */

/** @type {Record<string, Refutation['outcome']>} */
const outcomes = { w: 'win', d: 'draw', l: 'loss' };
/** @type {Record<string, BriefReason['kind']>} */
const kinds = {
  g: 'loses_goat', t: 'lets_tiger_be_shut_in', p: 'lets_point_be_walled_off', e: 'cannot_spare_goat',
  h: 'loses_second_goat', u: 'lets_second_tiger_be_shut_in', q: 'lets_second_point_be_walled_off',
  i: 'misses_goat', v: 'misses_shut_in', r: 'misses_wall',
  j: 'misses_second_goat', w: 'misses_second_shut_in', s: 'misses_second_wall',
  G: 'wins_goat', T: 'shuts_in_tiger', P: 'walls_off_point',
  H: 'saves_goat', U: 'keeps_tiger_free', Q: 'prevents_wall',
};

/**
 * @param {string} text
 * @returns {Refutation}
 */
export function readEntry(text) {
  const [line, code] = text.split(':');
  const reason = code[1] ? { kind: kinds[code[1]], point: code.slice(2).match(/../g)?.join(', ') ?? null } : null;
  return { outcome: outcomes[code[0]], line: line.split(' '), reason };
}

/** @param {Refutation} entry */
export function formatEntry({ outcome, line, reason }) {
  if (reason?.isGuess) throw new Error(`The tables do not prove the reason for ${line.join(' ')}`);
  const letter = Object.keys(kinds).find((each) => kinds[each] === reason?.kind);
  return [line.join(' '), ':', outcome[0], letter, reason?.point?.replaceAll(', ', '')].join('');
}

/**
 * @param {string} row
 * @returns {Puzzle}
 */
function readPuzzle(row) {
  const [id, fen, kind, grade, line, ...turns] = row.split('\t');
  /** @type {(ply: number, start: string) => Refutation | undefined} */
  const entryAt = (ply, start) => {
    const text = turns[ply / 2]?.split(',').find((each) => each.startsWith(start));
    return text ? readEntry(text) : undefined;
  };
  return {
    id: Number(id),
    fen,
    kind: /** @type {Puzzle['kind']} */ (kind),
    grade: /** @type {Puzzle['grade']} */ (grade),
    line: line.split(' '),
    refutationOf: (ply, move) => entryAt(ply, `${move} `),
    meritOf: (ply) => entryAt(ply, `${line.split(' ')[ply]}:`)?.reason ?? null,
  };
}

/** The rows that are not comments. @param {string} text */
export const rowsIn = (text) => text.split(/\r?\n/).filter((row) => row && !row.startsWith('#'));

/** @param {string} text */
export const readCollection = (text) => rowsIn(text).map(readPuzzle);
