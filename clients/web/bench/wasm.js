// The speed of the WebAssembly engine over that of the native one with AVX2. They take turns on each
// position, so that all meet the same noise.
import { dirname } from 'node:path';
import { nativeEngine, positions, search, startProgram, startWorker, wasmEngine } from '../tests/engines.js';
import { serveFiles } from '../tests/file-server.js';
import { startBrowser } from '../tests/support.js';
import { summary } from './summary.js';

const rounds = 7;
const [host, browser] = [await serveFiles(dirname(wasmEngine)), await startBrowser()];
const engines = new Map([
  ['native AVX2', startProgram(nativeEngine, { BAGHCHAL_CPU: 'avx2' })],
  [`Node.js ${process.versions.node}`, startProgram(wasmEngine)],
  [`Chromium ${browser.version()}`, await startWorker(browser, host.url)],
]);

/** Each engine's nodes a millisecond. */
async function playRound() {
  const totals = [...engines.values()].map((engine) => ({ engine, nodes: 0, time: 0 }));
  for (const fen of positions(12)) {
    for (const total of totals) {
      const { nodes, time } = await search(total.engine, fen, 'nodes 200000');
      total.nodes += nodes;
      total.time += time;
    }
  }
  return totals.map(({ nodes, time }) => nodes / time);
}

/** The milliseconds from `stop` to `bestmove`. */
async function stopTimes(engine) {
  const times = [];
  for (const fen of positions(51)) {
    await engine.ask([`position fen ${fen}`, 'go infinite'], 'info');
    await new Promise((resolve) => setTimeout(resolve, 50 + times.length));
    const start = performance.now();
    await engine.ask(['stop'], 'bestmove');
    times.push(performance.now() - start);
  }
  return times;
}

/** @type {number[][]} */
const speeds = [];
while (speeds.length < rounds) speeds.push(await playRound());
for (const [index, [name, engine]] of [...engines].entries()) {
  console.log(`${name}: ${summary(speeds.map((row) => row[index] / 1000), 2)} M nodes/s,`,
    `ratio ${summary(speeds.map((row) => row[index] / row[0]), 2)}, stop in ${summary(await stopTimes(engine), 0)} ms`);
  await engine.stop();
}
await browser.close();
host.stop();
