// The backend of the static site: questions go to the engine in a worker.
// protocol/api/wasm/questions.h lists the messages.
import wasmAddress from 'compiled/module.wasm';
import { usesNetwork } from '../page/engine/api.js';
import { refineAnswers } from '../page/engine/cache.js';
import { download } from './download.js';
import { Weights } from './weights.js';

/** @import { Backend } from '../page/engine/api.js' */
/** @typedef {{ok: boolean, body: string}} Reply */

/** @type {Pick<RequestInit, 'mode' | 'credentials'>} Only with these does every browser use what index.html has preloaded. */
const asPreloaded = { mode: 'no-cors', credentials: 'include' };

/** @implements {Backend} */
export class WorkerBackend {
  /** @type {Backend['outageKey']} */
  outageKey = 'engine.missing';
  /** @type {(fault: import('../page/engine/answers.js').Failure) => void} Is called when the engine stops using a table file. */
  onTableFault = () => {};
  onWeights = () => {};
  weights = new Weights(() => {
    this.onWeights();
    if (this.#isLaunched) this.#worker?.postMessage({ weights: this.weights.bytes });
    refineAnswers();
  });

  /** @type {Promise<void> | null} */
  #loading = null;
  /** @type {Uint8Array | null} */
  #wasm = null;
  /** @type {Worker | null} */
  #worker = null;
  /** Whether the worker has been given the code. */
  #isLaunched = false;
  /** @type {Map<string, Blob>} */
  #tables = new Map();
  /** @type {Map<number, {question: object, resolve: (reply: Reply) => void, reject: (error: Error) => void}>} */
  #unanswered = new Map();
  #lastId = 0;
  #downloads = 0;

  ready() {
    return (this.#loading ??= this.#load());
  }

  /** @type {Backend['prepare']} */
  async prepare({ name, request, isUrgent }, signal) {
    if (usesNetwork(name, request) && !isUrgent) await this.weights.wait(signal);
  }

  /**
   * It never awaits the weights. Without them, the engine uses its hand-written evaluation.
   * @type {(name: string, body: unknown, signal: AbortSignal) => Promise<Reply>}
   */
  send(name, body, signal) {
    return new Promise((resolve, reject) => {
      if (!this.#worker) return reject(new Error('The engine has stopped'));
      const id = ++this.#lastId;
      this.#unanswered.set(id, { question: { id, name, body }, resolve, reject });
      this.#worker.postMessage({ id, name, body });
      signal.addEventListener('abort', () => {
        if (this.#unanswered.delete(id)) this.#worker?.postMessage({ id, name: 'cancel', body: '' });
        reject(signal.reason);
      });
    });
  }

  restart() {
    this.#stop();
    this.#loading = null;
  }

  /**
   * The engine looks for tables only as it starts, so this starts a new one and resends the unanswered questions.
   * @param {Map<string, Blob>} tables By file name.
   */
  useTables(tables) {
    this.#tables = tables;
    if (!this.#isLaunched) return;
    this.#spawn();
    this.#launch();
  }

  async #load() {
    this.#spawn(); // Its script loads while the code does.
    // A retry checks with the host, since the cached download may be damaged, and WebKit remembers that a preload has failed.
    if (this.outageKey === 'engine.missing') this.#wasm = await download(wasmAddress, this.#downloads++ === 0 ? asPreloaded : { cache: 'no-cache' });
    await this.weights.opening;
    this.#launch();
  }

  #spawn() {
    this.#worker?.terminate();
    this.#worker = new Worker(BUILT.worker);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      console.warn('The engine failed:', event.message);
      this.#stop();
    };
    this.#worker.onmessage = ({ data }) => {
      if (data.fault) return this.onTableFault(JSON.parse(data.fault));
      this.outageKey = 'engine.stopped';
      this.#unanswered.get(data.id)?.resolve(data);
      this.#unanswered.delete(data.id);
    };
  }

  #launch() {
    if (!this.#worker) return;
    this.#isLaunched = true;
    this.#worker.postMessage({ wasmBinary: this.#wasm, tables: this.#tables });
    if (this.weights.bytes) this.#worker.postMessage({ weights: this.weights.bytes });
    for (const { question } of this.#unanswered.values()) this.#worker.postMessage(question);
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#isLaunched = false;
    for (const { reject } of this.#unanswered.values()) reject(new Error('The engine has stopped'));
    this.#unanswered.clear();
  }
}
