// The file of the network's weights, and its copy in the browser. The page and the service worker both use this.
import { buf as crc32 } from 'crc-32';
import { download, DownloadError, savesData } from './download.js';

const file = BUILT.weights;
const address = new URL(file.name, location.href).href;
/** Users' browsers hold this cache, so its name must not change. Plain HTTP has no such caches, only the browser's own. */
const cacheName = `baghchal weights ${new URL('.', location.href).pathname}`;

/** @param {Uint8Array} bytes */
const isWhole = (bytes) => bytes.length === file.size && crc32(bytes) === file.crc;

export async function storedWeights() {
  try {
    const response = await (await caches.open(cacheName)).match(address);
    const bytes = response && new Uint8Array(await response.arrayBuffer());
    return bytes && isWhole(bytes) ? bytes : null;
  } catch {
    return null;
  }
}

/** @param {Parameters<typeof download>[1]} [options] */
export async function downloadWeights(options) {
  const bytes = await download(address, { priority: 'low', ...options });
  if (!isWhole(bytes)) throw new DownloadError('damaged');
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export const storeWeights = async (bytes) => (await caches.open(cacheName)).put(address, new Response(bytes));

/** Lets a new version of the site work offline as fully as the one that it replaces. */
export async function updateWeights() {
  // An empty cache means that the user has done without the weights. With no cache, they were inside the old engine's file.
  const hadWeights = !(await caches.has(cacheName)) || (await (await caches.open(cacheName)).keys()).length > 0;
  if ((hadWeights || !savesData()) && !(await storedWeights())) await storeWeights(await downloadWeights());
}

export async function dropOldWeights() {
  if (!(await caches.has(cacheName))) return;
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) if (request.url !== address) await cache.delete(request);
}
