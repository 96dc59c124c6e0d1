// Questions to the built programs, with the tables that the command line names.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { inProject } from '../bundle.js';

/** @typedef {{move: string, outcome: import('../../page/engine/answers.js').Outcome, mate: number}} Value `mate` is NaN if none is known. */

const [tables, build = inProject('build')] = process.argv.slice(2);
if (!tables) {
  console.error(`Usage: node ${basename(process.argv[1])} TABLES [BUILD]`);
  process.exit(2);
}

const engine = spawn(join(build, 'baghchal'), { stdio: ['pipe', 'pipe', 'inherit'], env: { ...process.env, BAGHCHAL_TABLES: tables } });
const engineLines = on(createInterface(engine.stdout), 'line');
// The longest move time, so that the node limit of `explain` comes first.
const server = spawn(join(build, 'baghchal-web'), ['--port', '0', '--tables', tables, '--movetime', '10000', '--hash', '1'],
  { stdio: ['ignore', 'pipe', 'ignore'] });
process.on('exit', () => server.kill());
const [serverUrl] = await once(createInterface(server.stdout), 'line');

/**
 * Sends the commands, and returns the engine's lines, up to the first that starts with `last`.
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

/** @param {Record<string, string | number | boolean>} values */
const options = (values) => Object.entries(values).map(([name, value]) => `setoption name ${name} value ${value}`);

/** @type {(fen: string, ...moves: string[]) => Promise<string>} */
export const after = async (fen, ...moves) =>
  (await tell([`position fen ${fen} moves ${moves.join(' ')}`, 'query fen'], 'response'))[0].slice('response '.length);

/**
 * The moves of a position, best first.
 * @param {string} fen
 * @returns {Promise<Value[]>}
 */
export async function valuesOf(fen) {
  const heard = await tell([...options({ Level: 'max', Traps: false, MultiPV: 64, Seed: 0 }), 'bcinewgame', `position fen ${fen}`, 'go depth 1'], 'bestmove');
  /** @type {Value[]} */
  const values = [];
  for (const line of heard) {
    const [, rank, mate, outcome, move] = line.match(/ multipv (\d+) score (?:mate (\S+))?.*?proven (\w+) .* pv (\S+)/) ?? [];
    if (rank) values[Number(rank) - 1] = { move, outcome: /** @type {Value['outcome']} */ (outcome), mate: Number(mate) };
  }
  return values;
}

/**
 * The move that each level plays. A level that is named twice may choose differently each time.
 * @param {string} fen
 * @param {string[]} levels
 */
export async function choicesOf(fen, levels) {
  await tell([...options({ Traps: true, MultiPV: 1, Seed: 1 }), 'bcinewgame', `position fen ${fen}`, 'isready'], 'readyok');
  const moves = [];
  for (const level of levels) moves.push((await tell([...options({ Level: level }), 'go nodes 10000'], 'bestmove')).slice(-1)[0].split(' ')[1]);
  return moves;
}

/** @type {(start: string, move: string) => Promise<import('../../page/engine/answers.js').Answers['explain']>} */
export const explain = async (start, move) => (await fetch(`${serverUrl}api/explain`, { method: 'POST', body: JSON.stringify({ start, move }) })).json();

export function stopEngine() {
  engine.stdin.end();
  server.kill();
}

await tell([...options({ Hash: 1 }), 'isready'], 'readyok');
