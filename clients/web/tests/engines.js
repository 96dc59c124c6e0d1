// Speaks BCI to an engine, whether it is a program or a Web Worker.
import { spawn } from 'node:child_process';
import { EventEmitter, on, once } from 'node:events';
import { createInterface } from 'node:readline';
import { inProject } from '../tools/bundle.js';
import { rowsOf } from './support.js';

export const nativeEngine = inProject('build/baghchal');
export const wasmEngine = inProject('build/wasm/baghchal.js');

/** `ask` sends commands, and returns the lines up to the first that starts with `last`. */
function dialogue(lines, send, stop) {
  async function ask(commands, last) {
    for (const command of commands) await send(command);
    const heard = [];
    while (!heard.at(-1)?.startsWith(last)) heard.push((await lines.next()).value[0]);
    return heard;
  }
  return { ask, stop };
}

export function startProgram(program, environment = {}) {
  const child = spawn(program, { stdio: ['pipe', 'pipe', 'inherit'], env: { ...process.env, BAGHCHAL_TABLES: 'none', ...environment } });
  const exit = once(child, 'exit');
  return dialogue(on(createInterface(child.stdout), 'line'), (line) => child.stdin.write(`${line}\n`), () => (child.stdin.end('quit\n'), exit));
}

/** `url` is a folder that has the package's files. */
export async function startWorker(browser, url) {
  const page = await browser.newPage();
  const output = new EventEmitter();
  const lines = on(output, 'line');
  await page.exposeFunction('hear', (line) => void output.emit('line', line));
  await page.goto(`${url}package.json`);
  const worker = await page.evaluateHandle(() => Object.assign(new Worker('baghchal.js'), { onmessage: ({ data }) => globalThis.hear(data) }));
  return dialogue(lines, (line) => worker.evaluate((engine, command) => engine.postMessage(command), line), () => page.close());
}

/** Positions from all through the game. */
export function positions(count) {
  const fens = rowsOf('tests/data/critical.tsv').map(([fen]) => fen);
  return Array.from({ length: count }, (_, index) => fens[Math.floor((index * fens.length) / count)]);
}

export async function search(engine, fen, limits) {
  const lines = await engine.ask(['bcinewgame', `position fen ${fen}`, `go ${limits}`], 'bestmove');
  const [, nodes, time] = lines.at(-2).match(/ nodes (\d+) .* time (\d+)/).map(Number);
  return { nodes, time, lines: lines.map((line) => line.replace(/ (nps|time) \d+/g, '')) };
}
