// BCI in a Web Worker: each message is a line.
import { Host, pauseInWorker } from './host.js';
import { loadEngine } from './load.js';
import { lineSender, speakBci } from './speak.js';

/** startEngine names the worker so, and turns the objects that it posts into events. Other users get only lines. */
const addressFromPackage = () => self.name.match(/^baghchal-engine (.+)/)?.[1];

/** A worker that comes from a service worker's cache has lost its #fragment, but keeps its name. */
const wasmAddress = () => addressFromPackage() ?? (location.hash.slice(1) || (self.name.endsWith('.wasm') ? self.name : 'baghchal.wasm'));

async function load() {
  const response = await fetch(wasmAddress());
  if (!response.ok) throw new Error(`cannot fetch ${response.url}: status ${response.status}`);
  return loadEngine(await response.arrayBuffer());
}

export async function runInWorker() {
  const isFromPackage = addressFromPackage() !== undefined;
  const host = new Host(lineSender((message) => (isFromPackage || typeof message === 'string') && postMessage(message)), pauseInWorker);
  addEventListener('message', ({ data }) => host.post(`${data}\n`));
  const failure = await speakBci(load, host, 'none');
  if (!failure) close();
  else if (isFromPackage) postMessage({ event: 'error', ...failure });
  else reportError(new Error(failure.error)); // A rejected promise would not fire the worker's error event.
}
