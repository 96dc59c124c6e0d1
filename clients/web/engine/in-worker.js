// BCI in a Web Worker: each message is a line.
import { Host, pauseInWorker } from './host.js';
import { loadEngine } from './load.js';

/** startEngine gives the worker this name, and turns the objects that it posts into events. Other users get only lines. */
const isFromPackage = () => self.name === 'baghchal-engine';

/** @param {string | {fault: string}} message */
function send(message) {
  if (typeof message === 'string') message.split('\n').forEach((line) => postMessage(line));
  else if (isFromPackage()) postMessage({ event: 'refusal', ...JSON.parse(message.fault) });
}

export async function runInWorker() {
  const host = new Host(send, pauseInWorker);
  addEventListener('message', ({ data }) => host.post(`${data}\n`));
  let failure = { code: 'engine_not_loaded', error: '' };
  try {
    // A bundler renames the two files, so the script's address may name the .wasm after a #.
    const response = await fetch(location.hash.slice(1) || 'baghchal.wasm');
    if (!response.ok) throw new Error(`cannot fetch ${response.url}: status ${response.status}`);
    const module = await loadEngine(await response.arrayBuffer());
    failure.code = 'engine_crashed';
    const fault = await module.speakBci(host, 'none');
    if (!fault) return close();
    failure = JSON.parse(fault);
  } catch (error) {
    failure.error = error instanceof Error ? error.message : String(error);
  }
  if (isFromPackage()) postMessage({ event: 'error', ...failure });
  else reportError(new Error(failure.error)); // A rejected promise would not fire the worker's error event.
}
