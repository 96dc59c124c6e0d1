// Prints page/puzzles/collection.tsv, whose format is described in collection.js beside it.
// `baghchal puzzles` finds and grades the positions. This works out their lines, and refutes every wrong move.
// Every search has a limit of depth or nodes, so the same engine prints the same rows.
import { spawn, spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { faults } from '../page/puzzles/collection.js';

/** @typedef {import('../page/puzzles/collection.js').Refutation} Refutation */
/** @typedef {{move: string, outcome: Refutation['outcome'], mate: number}} Value `mate` is NaN if none is known. */
/** @typedef {{fen: string, move: string, reply?: string}} Turn One of the solver's. The opponent's `reply` led to it. */
/** @typedef {Turn & {refutations: Refutation[]}} RefutedTurn */
/** @typedef {{fen: string, kind: string, grade: string, depth: number, turns: RefutedTurn[]}} Puzzle */

const [tables, build = fileURLToPath(new URL('../../../build', import.meta.url))] = process.argv.slice(2);
if (!tables) {
  console.error('Usage: node make-puzzles.js TABLES [BUILD] > collection.tsv');
  process.exit(2);
}

const puzzlesForSide = 64;  // In each grade.
const holdTurns = 3;
const minChoices = 3;
const maxMovesOfQuickLoss = 3;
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

const engine = spawn(join(build, 'baghchal'), { stdio: ['pipe', 'pipe', 'inherit'], env: { ...process.env, BAGHCHAL_TABLES: tables } });
const engineLines = on(createInterface(engine.stdout), 'line');
// The longest move time, so that the node limit of `explain` comes first.
const server = spawn(join(build, 'baghchal-web'), ['--port', '0', '--tables', tables, '--movetime', '10000', '--hash', '1'],
  { stdio: ['ignore', 'pipe', 'ignore'] });
process.on('exit', () => server.kill());
const [serverUrl] = await once(createInterface(server.stdout), 'line');

/**
 * Returns the engine's lines, up to the first that starts with `last`.
 * @param {string[]} commands
 * @param {string} last
 */
async function tell(commands, last) {
  engine.stdin.write(`${commands.join('\n')}\n`);
  /** @type {string[]} */
  const heard = [];
  while (!heard.at(-1)?.startsWith(last)) heard.push((await engineLines.next()).value[0]);
  return heard;
}

/** @type {(what: string, fen: string, ...moves: string[]) => Promise<string>} */
const query = async (what, fen, ...moves) =>
  (await tell([`position fen ${fen} moves ${moves.join(' ')}`, `query ${what}`], 'response'))[0].slice('response '.length);
/** @type {(fen: string, ...moves: string[]) => Promise<string>} */
const after = (fen, ...moves) => query('fen', fen, ...moves);

/**
 * The best moves of a position, best first.
 * @param {string} fen
 * @returns {Promise<Value[]>}
 */
async function valuesOf(fen, limit = 'depth 1', count = 64) {
  const heard = await tell(['bcinewgame', `setoption name MultiPV value ${count}`, `position fen ${fen}`, `go ${limit}`], 'bestmove');
  /** @type {Value[]} */
  const values = [];
  for (const line of heard) {
    const [, rank, mate, outcome, move] = line.match(/ multipv (\d+) score (?:mate (\S+))?.*?proven (\w+) .* pv (\S+)/) ?? [];
    if (rank) values[Number(rank) - 1] = { move, outcome: /** @type {Value['outcome']} */ (outcome), mate: Number(mate) };
  }
  return values;
}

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
 * The line of a reason is found without the tables, so it is taken only if they agree with it.
 * @param {string} fen
 * @param {Value} wrong
 * @returns {Promise<Refutation | undefined>}
 */
async function refute(fen, { move, outcome }) {
  const response = await fetch(`${serverUrl}api/explain`, { method: 'POST', body: JSON.stringify({ start: fen, move }) });
  /** @type {{value: {moves: number | null}, line: string[], reasons: {kind: string, point: string, line: string[]}[]}} */
  const { value, line, reasons } = await response.json();
  const found = reasons.filter(({ kind }) => Object.values(faults).includes(kind)).sort((a, b) => a.line.length - b.line.length);
  for (const { kind, point, line } of found) {
    if (await isAnsweredRightly(fen, line)) return { outcome, line, reason: { kind, point: line.length <= 2 ? point : null } };
  }
  const isQuickLoss = outcome === 'loss' && value.moves !== null && value.moves <= maxMovesOfQuickLoss;
  const shown = line.slice(0, isQuickLoss ? 2 * maxMovesOfQuickLoss : 2);
  return (await isAnsweredRightly(fen, shown)) ? { outcome, line: shown, reason: null } : undefined;
}

/** @param {Refutation[]} refutations */
const clearShare = (refutations) => refutations.filter(({ reason, line }) => reason || line.length > 2).length / refutations.length;

/**
 * It stops before a turn with too few clear refutations, or with a wrong move that has none, as when it ends the game.
 * @param {Turn[]} turns
 * @param {number} minClear
 */
async function refuteTurns(turns, minClear) {
  /** @type {RefutedTurn[]} */
  const refuted = [];
  for (const turn of turns) {
    const refutations = [];
    for (const value of await valuesOf(turn.fen)) {
      if (value.move === turn.move || value.mate === 1) continue;
      const refutation = await refute(turn.fen, value);
      if (!refutation) return refuted;
      refutations.push(refutation);
    }
    if (clearShare(refutations) < minClear) return refuted;
    refuted.push({ ...turn, refutations });
  }
  return refuted;
}

/**
 * A win in exactly `moves`, along a longest defence that leaves only one quickest move at each turn but the last.
 * It is empty if there is none.
 * @param {string} fen
 * @param {number} moves
 * @returns {Promise<Turn[]>}
 */
async function winningTurns(fen, moves) {
  const [best, second] = await valuesOf(fen, `mate ${moves}`, 2);
  if (best?.mate !== moves) return [];
  if (moves === 1) return [{ fen, move: best.move }];
  if (second?.mate === moves) return [];
  for (const reply of (await query('moves', fen, best.move)).split(' ')) {
    const [next, ...rest] = await winningTurns(await after(fen, best.move, reply), moves - 1);
    if (next) return [{ fen, move: best.move }, { ...next, reply }, ...rest];
  }
  return [];
}

/**
 * The longest run of positions in which only one move holds, up to `holdTurns` with the `earlier` ones.
 * @param {string} fen
 * @param {string[]} earlier Their keys.
 * @returns {Promise<Turn[]>}
 */
async function holdingTurns(fen, earlier = []) {
  const values = await valuesOf(fen);
  if (earlier.includes(keyOf(fen)) || values.length < minChoices || values[0].outcome !== 'draw' || values[1].outcome !== 'loss') return [];
  const { move } = values[0];
  /** @type {Turn[]} */
  let longest = [];
  for (const { move: reply, outcome } of await valuesOf(await after(fen, move))) {
    if (earlier.length + 1 + longest.length === holdTurns || outcome !== 'draw') break;
    const [next, ...rest] = await holdingTurns(await after(fen, move, reply), [...earlier, keyOf(fen)]);
    if (next && rest.length >= longest.length) longest = [{ ...next, reply }, ...rest];
  }
  return [{ fen, move }, ...longest];
}

/**
 * The same for all eight images of a position.
 * @param {string} fen
 */
function keyOf(fen) {
  const [board, ...rest] = fen.split(' ');
  let rows = board.replace(/\d/g, (count) => '.'.repeat(Number(count))).split('/');
  const images = [];
  for (let step = 0; step < 8; ++step) {
    rows = step % 2 === 0 ? [...rows].reverse() : rows.map((_, file) => rows.map((row) => row[file]).join(''));
    images.push(rows.join(''));
  }
  return [images.sort()[0], ...rest].join(' ');
}

/** The positions that are set in any puzzle so far. */
const used = new Set();
let firstSeed = 0;

/**
 * The turns of a puzzle that is like none before it, or nothing.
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
    const { status, stdout, stderr } = spawnSync(join(build, 'baghchal'),
      ['puzzles', '--json', '--tables', tables, '--count', '5', '--seed', `${seed}`, ...flags.split(' ')], { encoding: 'utf8' });
    if (status !== 0 && !stderr.includes('no further puzzle')) throw new Error(stderr);
    for (const row of stdout.split('\n').filter(Boolean)) {
      const candidate = JSON.parse(row);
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

await tell(['setoption name Traps value false', 'setoption name Hash value 1', 'isready'], 'readyok');
const collection = [];
// The rarest puzzles get the first pick of the positions.
for (const plan of [...grades].reverse()) collection.unshift(...await makeGrade(plan));
console.log('# Made by tools/make-puzzles.js. Links name a puzzle by its id for ever, so rows may only be added.');
console.log(collection.map(formatPuzzle).join('\n'));
engine.stdin.end();
server.kill();
