export interface MessagePart {
  /** What went wrong, as a word that never changes. */
  code: string;
  arguments: Record<string, string>;
}

/** `message` is English. `code` is the original cause, and `context` has what wraps it, innermost first. */
export interface EngineErrorEvent extends ErrorEvent, MessagePart {
  context: MessagePart[];
}

/** A Web Worker that speaks BCI. Each message, in either direction, is one line. */
export interface Engine extends Worker {
  /** Commands may be sent at once: they wait until the engine has loaded. */
  postMessage(command: string): void;
  onmessage: ((event: MessageEvent<string>) => void) | null;
  /**
   * `refusal`: a command was refused, and the engine goes on.
   * `error`: the engine has stopped, as with the codes `engine_not_loaded` and `engine_crashed`.
   */
  addEventListener: ((type: 'error' | 'refusal', listener: (event: EngineErrorEvent) => void, options?: AddEventListenerOptions) => void)
    & Worker['addEventListener'];
}

/** Starts an engine. Under Node.js it is a thread with the same events, `postMessage` and `terminate`. */
export function startEngine(): Engine;
