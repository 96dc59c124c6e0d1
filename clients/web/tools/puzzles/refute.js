// Works out again why each wrong move in page/puzzles/collection.tsv fails, and rewrites those
// columns. Each puzzle keeps its number, position and solution, since links name it by number.
// Every search has a limit of depth or nodes, so the same engine writes the same rows.
import { readFileSync, writeFileSync } from 'node:fs';
import { faults } from '../../page/puzzles/collection.js';
import { inProject } from '../bundle.js';
import { after, explain, stopEngine, valuesOf } from './engine.js';

/** @import { Refutation } from '../../page/puzzles/collection.js' */
/** @import { Value } from './engine.js' */

const maxMovesOfQuickLoss = 3;

/**
 * Whether each of the opponent's moves is as good as any, by the tables.
 * @param {string} fen
 * @param {string[]} line
 */
async function isAnsweredRightly(fen, line) {
  for (let ply = 1; ply < line.length; ply += 2) {
    const values = await valuesOf(await after(fen, ...line.slice(0, ply)));
    if (values.find(({ move }) => move === line[ply])?.outcome !== values[0].outcome) return false;
  }
  return line.length > 1;
}

/**
 * The engine finds a reason's line without the tables, so the line is used only if the tables confirm it.
 * @param {string} fen
 * @param {Value} wrong
 * @returns {Promise<Refutation>}
 */
async function refute(fen, { move, outcome }) {
  const { value, line, reasons } = await explain(fen, move);
  const found = reasons.filter(({ kind }) => Object.values(faults).includes(kind)).sort((a, b) => a.line.length - b.line.length);
  for (const { kind, point, line } of found) {
    if (await isAnsweredRightly(fen, line)) return { outcome, line, reason: { kind, point: line.length <= 2 ? point : null } };
  }
  const isQuickLoss = outcome === 'loss' && value.moves !== null && value.moves <= maxMovesOfQuickLoss;
  const shown = line.slice(0, isQuickLoss ? 2 * maxMovesOfQuickLoss : 2);
  if (!(await isAnsweredRightly(fen, shown))) throw new Error(`The tables confirm no refutation of ${move} in ${fen}`);
  return { outcome, line: shown, reason: null };
}

/** @param {Refutation} refutation */
function formatRefutation({ outcome, line, reason }) {
  const fault = Object.keys(faults).find((letter) => faults[letter] === reason?.kind);
  return [line.join(' '), ':', outcome[0], fault, reason?.point].join('');
}

/** @param {string} row */
async function refuteRow(row) {
  const cells = row.split('\t').slice(0, 5);
  const solution = cells[4].split(' ');
  for (let ply = 0; ply < solution.length; ply += 2) {
    const fen = await after(cells[1], ...solution.slice(0, ply));
    const refutations = [];
    for (const value of await valuesOf(fen)) {
      if (value.move !== solution[ply] && value.mate !== 1) refutations.push(formatRefutation(await refute(fen, value)));
    }
    cells.push(refutations.sort().join(','));
  }
  return cells.join('\t');
}

const file = inProject('clients/web/page/puzzles/collection.tsv');
const rows = [];
for (const row of readFileSync(file, 'utf8').split('\n')) rows.push(/^\d/.test(row) ? await refuteRow(row) : row);
writeFileSync(file, rows.join('\n'));
stopEngine();
