// Fetches a large file. It waits for a slow connection, but gives up if no bytes arrive for a while.

const stallTimeout = 20000;

/** Whether the user has asked the browser to fetch nothing needless. */
export const savesData = () => Boolean(/** @type {{connection?: {saveData: boolean}}} */ (navigator).connection?.saveData);

export class DownloadError extends Error {
  /** @param {'absent' | 'damaged' | 'full' | 'forbidden'} code */
  constructor(code) {
    super(code);
    this.code = code;
  }
}

/**
 * @typedef {object} DownloadOptions
 * @property {AbortSignal} [signal]
 * @property {(bytes: number) => void} [onProgress]
 * @property {Uint8Array[]} [chunks] Keeps what has arrived if the download fails, so that the next one resumes there.
 */

/**
 * Runs `work` with a signal that aborts if `signal` does, if `keepAlive` is not called in time, and once the work has ended.
 * @template Result
 * @param {number} timeout In milliseconds.
 * @param {AbortSignal | undefined} signal
 * @param {(signal: AbortSignal, keepAlive: () => void) => Promise<Result>} work
 */
export async function unlessStalled(timeout, signal, work) {
  signal?.throwIfAborted();
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  signal?.addEventListener('abort', giveUp, { signal: attempt.signal });
  let timer = setTimeout(giveUp, timeout);
  try {
    return await work(attempt.signal, () => {
      clearTimeout(timer);
      timer = setTimeout(giveUp, timeout);
    });
  } finally {
    clearTimeout(timer);
    giveUp();
  }
}

/**
 * @param {string} address
 * @param {DownloadOptions & RequestInit} options
 */
export const download = (address, { signal, onProgress, chunks = [], ...init } = {}) => unlessStalled(stallTimeout, signal, async (attempt, keepAlive) => {
  let size = chunks.reduce((sum, { length }) => sum + length, 0);
  const response = await fetch(address, { ...init, signal: attempt, headers: size > 0 ? { Range: `bytes=${size}-` } : {} });
  if (response.status !== 206) size = chunks.length = 0;
  if (!response.ok || !response.body) throw new DownloadError('absent');
  const reader = response.body.getReader();
  for (let { value } = await reader.read(); value; { value } = await reader.read()) {
    keepAlive();
    chunks.push(value);
    size += value.length;
    onProgress?.(size);
  }
  const bytes = new Uint8Array(size);
  chunks.splice(0).reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
});
