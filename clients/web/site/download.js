// Fetches a large file. It waits for a slow connection, but gives up if no bytes arrive for a while.

const stallTimeout = 20000;

export class DownloadError extends Error {
  /** @param {'absent' | 'damaged' | 'full' | 'forbidden'} code */
  constructor(code) {
    super(code);
    this.code = code;
  }
}

/**
 * @param {string} address
 * @param {{signal?: AbortSignal, cache?: RequestCache, onProgress?: (bytes: number) => void}} options
 */
export async function download(address, { signal, cache, onProgress } = {}) {
  signal?.throwIfAborted();
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  signal?.addEventListener('abort', giveUp, { signal: attempt.signal });
  let timer = setTimeout(giveUp, stallTimeout);
  try {
    const response = await fetch(address, { signal: attempt.signal, cache });
    if (!response.ok || !response.body) throw new DownloadError('absent');
    const reader = response.body.getReader();
    const chunks = [];
    let size = 0;
    for (let { value } = await reader.read(); value; { value } = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, stallTimeout);
      chunks.push(value);
      size += value.length;
      onProgress?.(size);
    }
    const bytes = new Uint8Array(size);
    chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}
