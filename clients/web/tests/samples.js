// Puts what a release has stored in a browser back there. tests/data/README.md describes the samples.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { inProject } from '../tools/bundle.js';

/** The folder that release 3's site was in when its samples were recorded. */
const recordedPath = '/some/folder/';

/** @param {string} name From tests/data/release-3. */
export const sampleText = (name) => readFileSync(inProject(`tests/data/release-3/${name}`), 'utf8');

/** A `Blob` in the file names a file beside it. Here it holds the bytes in base64, as a `Uint8Array` does. */
export const sampleDatabase = (name) => JSON.parse(sampleText(name), (key, value) =>
  (key === 'Blob' ? gunzipSync(readFileSync(inProject(`tests/data/release-3/${name}/../${value}`))).toString('base64') : value));

/** Runs in the page. */
function createDatabase({ name, version, stores }) {
  const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const decoded = (value) => (value.Blob ? new Blob([bytesOf(value.Blob)]) : value.bytes ? { ...value, bytes: bytesOf(value.bytes.Uint8Array) } : value);
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const { name: storeName, keyPath, autoIncrement, indexes, rows } of stores) {
      const store = request.result.createObjectStore(storeName, { keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      for (const { key, value } of rows) store.add(decoded(value), keyPath ? undefined : key);
    }
  };
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
  });
}

/**
 * Replaces all that a visitor has stored, as if only the release had run there. No window of the page may be open.
 * @param {any} visitor
 * @param {string} url The page's.
 * @param {{localRows?: string[][], databases?: any[]}} stored
 * @returns {Promise<any>} An empty window at the page's origin.
 */
export async function restore(visitor, url, { localRows = [], databases = [] }) {
  const { origin, pathname } = new URL(url);
  const moved = (name) => name.replace(recordedPath, pathname);
  const page = await visitor.newPage();
  await (await visitor.newCDPSession(page)).send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await page.route(`${url}empty`, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${url}empty`);
  await page.evaluate((rows) => rows.forEach(([key, value]) => localStorage.setItem(key, value)), localRows.map(([key, value]) => [moved(key), value]));
  for (const database of databases) await page.evaluate(createDatabase, { ...database, name: moved(database.name) });
  return page;
}
