// Works out again why each move in page/puzzles/collection.tsv is right or wrong, and rewrites those
// columns. Each puzzle keeps its number, position and solution, since links name it by number.
// Every search has a limit of depth or nodes, so the same engine writes the same rows.
import { readFileSync, writeFileSync } from 'node:fs';
import { faultIn, meritIn } from '../../page/engine/reasons.js';
import { formatEntry } from '../../page/puzzles/collection.js';
import { inProject } from '../bundle.js';
import { after, explain, stopEngine, valuesOf } from './engine.js';

/** @import { Refutation } from '../../page/puzzles/collection.js' */
/** @import { Value } from './engine.js' */

const maxMovesOfQuickLoss = 3;

/**
 * @param {string} fen
 * @param {Value} wrong
 * @param {string} solution
 * @returns {Promise<Refutation>}
 */
async function refute(fen, { move, outcome }, solution) {
  const answer = await explain(fen, move);
  const isQuickLoss = outcome === 'loss' && (answer.value.moves ?? Infinity) <= maxMovesOfQuickLoss;
  return { outcome, ...faultIn(answer, solution, answer.line.slice(0, isQuickLoss ? 2 * maxMovesOfQuickLoss : 2)) };
}

/** @param {string} row */
async function refuteRow(row) {
  const cells = row.split('\t').slice(0, 5);
  const solution = cells[4].split(' ');
  for (let ply = 0; ply < solution.length; ply += 2) {
    const fen = await after(cells[1], ...solution.slice(0, ply));
    const entries = [];
    for (const value of await valuesOf(fen)) {
      if (value.move === solution[ply]) {
        const reason = meritIn((await explain(fen, value.move)).reasons);
        if (reason) entries.push({ outcome: value.outcome, line: [value.move], reason });
      } else if (value.mate !== 1) {
        entries.push(await refute(fen, value, solution[ply]));
      }
    }
    cells.push(entries.map(formatEntry).sort().join(','));
  }
  return cells.join('\t');
}

const file = inProject('clients/web/page/puzzles/collection.tsv');
const rows = [];
for (const row of readFileSync(file, 'utf8').split('\n')) rows.push(/^\d/.test(row) ? await refuteRow(row) : row);
writeFileSync(file, rows.join('\n'));
stopEngine();
