// Fetches a large file. A slow connection is waited for, but a silent one is given up.

const longestSilence = 20000;

/** The host has answered, but not with the file. */
export class Absent extends Error {}

/**
 * @param {string} address
 * @param {{signal?: AbortSignal, cache?: RequestCache, onProgress?: (bytes: number) => void}} options
 */
export async function download(address, { signal, cache, onProgress } = {}) {
  signal?.throwIfAborted();
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  signal?.addEventListener('abort', giveUp, { signal: attempt.signal });
  let timer = setTimeout(giveUp, longestSilence);
  try {
    const response = await fetch(address, { signal: attempt.signal, cache });
    if (!response.ok || !response.body) throw new Absent();
    const reader = response.body.getReader();
    const chunks = [];
    let size = 0;
    for (let { value } = await reader.read(); value; { value } = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, longestSilence);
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
