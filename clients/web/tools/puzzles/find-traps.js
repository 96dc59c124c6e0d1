// Finds the main opening traps for each side, and writes page/practice/traps.tsv.
//
// One side plays at full strength, which sets traps. The other plays as levels 1 to 8 do, for as long as it keeps the
// draw. The main traps are the positions in which most of those games are lost. The tables judge every move, and every
// search has a seed and a limit of nodes, so the same engine writes the same rows.
import { writeFileSync } from 'node:fs';
import { faultIn } from '../../page/engine/reasons.js';
import { keyOfPosition } from '../../page/practice/symmetry.js';
import { formatEntry } from '../../page/puzzles/collection.js';
import { sideAt, usualStart } from '../../page/state/game.js';
import { inProject } from '../bundle.js';
import { after, choicesOf, explain, stopEngine, valuesOf } from './engine.js';

/** @typedef {{fen: string, moves: string[], chance: number}} Opening `chance` is the share of games that reach it. */
/** @typedef {Opening & {bait: string}} Trap Here `chance` is the share of games in which the bait is played. */

const trapsPerSide = 6;
// The tigers hardly ever go wrong before their seventh move.
const maxPlies = { goats: 12, tigers: 20 };
const maxOpeningsPerPly = 300;
const victims = [...'12345678'.repeat(4)];

/** @type {(one: Opening, other: Opening) => number} */
const likeliestFirst = (one, other) => other.chance - one.chance;

/** @param {import('../../page/engine/answers.js').Side} side The side that falls into them. */
async function trapsFor(side) {
  /** @type {Trap[]} */
  const traps = [];
  /** @type {Opening[]} */
  let openings = [{ fen: usualStart, moves: [], chance: 1 }];
  for (let ply = 0; ply < maxPlies[side]; ply += 1) {
    /** @type {Map<string, Opening>} */
    const next = new Map();
    for (const { fen, moves, chance } of openings) {
      const choices = await choicesOf(fen, sideAt({ start: '' }, ply) === side ? victims : ['max']);
      for (const { move, outcome } of await valuesOf(fen)) {
        const share = (chance * choices.filter((choice) => choice === move).length) / choices.length;
        if (share > 0 && outcome === 'loss') traps.push({ fen, moves, chance: share, bait: move });
        if (share === 0 || outcome !== 'draw') continue;
        const reached = await after(fen, move);
        const opening = next.get(keyOfPosition(reached)) ?? { fen: reached, moves: [...moves, move], chance: 0 };
        next.set(keyOfPosition(reached), { ...opening, chance: opening.chance + share });
      }
    }
    openings = [...next.values()].sort(likeliestFirst).slice(0, maxOpeningsPerPly);
  }
  // The same bait in answer to the same move is the same trap, with other pieces standing about.
  /** @type {(one: Trap, other: Trap) => boolean} */
  const areAlike = (one, other) => one.fen === other.fen || (one.bait === other.bait && one.moves.at(-1) === other.moves.at(-1));
  return traps.sort(likeliestFirst).filter((trap, index) => traps.findIndex((other) => areAlike(trap, other)) === index).slice(0, trapsPerSide);
}

/** @param {Trap} trap */
async function formatTrap({ fen, moves, chance, bait }) {
  console.error(`${(100 * chance).toFixed(1)}% of games: ${moves.join(' ')} ${bait}?`);
  const [keeps, entries] = /** @type {string[][]} */ ([[], []]);
  for (const { move, outcome } of await valuesOf(fen)) {
    const answer = await explain(fen, move);
    if (answer.mistake) entries.push(formatEntry({ outcome, ...faultIn(answer, answer.mistake.best, answer.line) }));
    else keeps.push(move);
  }
  return [moves.join(' '), fen, bait, keeps.join(' '), entries.sort().join(',')].join('\t');
}

const rows = ['# tools/puzzles/find-traps.js writes this file, and traps.js describes it.'];
const [forGoats, forTigers] = [await trapsFor('goats'), await trapsFor('tigers')];
// Practice asks them in this order, in which the sides take turns.
for (const trap of forGoats.flatMap((each, rank) => [each, forTigers[rank]])) rows.push(await formatTrap(trap));
writeFileSync(inProject('clients/web/page/practice/traps.tsv'), `${rows.join('\n')}\n`);
stopEngine();
