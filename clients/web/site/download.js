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
 * @param {string} address
 * @param {DownloadOptions & RequestInit} options
 */
export async function download(address, { signal, onProgress, chunks = [], ...init } = {}) {
  signal?.throwIfAborted();
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  signal?.addEventListener('abort', giveUp, { signal: attempt.signal });
  let timer = setTimeout(giveUp, stallTimeout);
  try {
    let size = chunks.reduce((sum, { length }) => sum + length, 0);
    const response = await fetch(address, { ...init, signal: attempt.signal, headers: size > 0 ? { Range: `bytes=${size}-` } : {} });
    if (response.status !== 206) size = chunks.length = 0;
    if (!response.ok || !response.body) throw new DownloadError('absent');
    const reader = response.body.getReader();
    for (let { value } = await reader.read(); value; { value } = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, stallTimeout);
      chunks.push(value);
      size += value.length;
      onProgress?.(size);
    }
    const bytes = new Uint8Array(size);
    chunks.splice(0).reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}
