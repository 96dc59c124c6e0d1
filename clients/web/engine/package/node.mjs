// startEngine under Node.js, which has no Web Workers. engine/in-thread.js is the other side.
import { Worker } from 'node:worker_threads';

/** The part of a Web Worker's interface that the engine needs. */
class Engine extends EventTarget {
  /** @type {((event: Event) => void) | null} */
  onmessage = null;
  /** @type {((event: Event) => void) | null} */
  onerror = null;

  // The program's own flags, such as --input-type, may not suit the engine's script.
  #thread = new Worker(new URL('./baghchal.js', import.meta.url), { workerData: 'baghchal-engine', execArgv: [] });
  #commandsSent = 0;

  constructor() {
    super();
    this.addEventListener('message', (event) => this.onmessage?.(event));
    this.addEventListener('error', (event) => this.onerror?.(event));
    this.#thread.on('error', ({ message }) => this.#fire({ event: 'error', code: 'engine_crashed', error: message }));
    this.#thread.on('message', (data) => {
      if (typeof data === 'string') this.dispatchEvent(new MessageEvent('message', { data }));
      else if (data.event) this.#fire(data);
      else if (data.commandsDone === this.#commandsSent) this.#thread.unref(); // An idle engine lets the program end.
    });
  }

  /** @param {string} command */
  postMessage(command) {
    this.#commandsSent += 1;
    this.#thread.ref();
    this.#thread.postMessage(command);
  }

  terminate() {
    this.#thread.removeAllListeners('message');
    this.#thread.terminate();
  }

  /** @param {{event: string, code: string, error: string}} report */
  #fire({ event, error, ...fields }) {
    this.dispatchEvent(Object.assign(new Event(event), { message: error, arguments: {}, context: [] }, fields));
  }
}

export const startEngine = () => new Engine();
