/** A Web Worker that speaks BCI. Each message, in either direction, is one line. */
export interface Engine extends Worker {
  /** Commands may be sent at once: they wait until the engine has loaded. */
  postMessage(command: string): void;
  onmessage: ((event: MessageEvent<string>) => void) | null;
}

/** Starts an engine in a browser. If it cannot load, or crashes, it fires an `error` event. */
export function startEngine(): Engine;
