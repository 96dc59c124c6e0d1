// BCI in a Web Worker: each message is a line.
import createModule from 'compiled/module.js';
import { Host, pauseInWorker } from './host.js';

export async function runInWorker() {
  const host = new Host((lines) => lines.split('\n').forEach((/** @type {string} */ line) => postMessage(line)), pauseInWorker);
  addEventListener('message', ({ data }) => host.post(`${data}\n`));
  try {
    // A bundler renames the two files, so the script's address may name the other after a #.
    const response = await fetch(location.hash.slice(1) || 'baghchal.wasm');
    if (!response.ok) throw new Error(`cannot fetch ${response.url}: status ${response.status}`);
    const module = await createModule({ wasmBinary: await response.arrayBuffer() });
    const fault = await module.speakBci(host, 'none');
    if (fault) throw new Error(fault);
    close();
  } catch (error) {
    reportError(error); // The page hears of this, but would not of a rejected promise.
  }
}
