// What the compiled engine calls to get and send messages. protocol/api/wasm/host.h is the other side.

export class Host {
  /** @type {{message: unknown, onTaken: () => void}[]} */
  #waiting = [];
  #onArrival = () => {};

  /**
   * @param {(message: any) => void} send
   * @param {() => Promise<void>} pause Lets the event loop turn, so that messages can arrive.
   * @param {() => void} [onIdle] Is called when the engine has nothing to do until the next message.
   */
  constructor(send, pause, onIdle) {
    this.send = send;
    this.pause = pause;
    this.onIdle = onIdle;
  }

  /**
   * @param {unknown} message
   * @returns {Promise<void>} Resolved once the engine has taken the message.
   */
  post(message) {
    return new Promise((onTaken) => {
      this.#waiting.push({ message, onTaken });
      this.#onArrival();
    });
  }

  take() {
    const first = this.#waiting.shift();
    first?.onTaken();
    return first?.message;
  }

  /** @returns {Promise<void>} */
  arrival() {
    this.onIdle?.();
    return new Promise((resolve) => (this.#onArrival = resolve));
  }
}

/**
 * Lets a worker's event loop turn once. A timer would also do that, but browsers make each timer last 4 ms.
 * @returns {Promise<void>}
 */
export function pauseInWorker() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
