// The database of the stored tables, for the page and for the worker that fills it.
import { createStore } from 'idb-keyval';
import { DownloadError } from './download.js';

/** Several sites may share a host, and so its storage. */
export const storeName = `baghchal tables ${new URL('.', location.href).pathname}`;

export const openParts = () => createStore(storeName, 'parts');

/** @param {unknown} error Why the database has refused. */
export function throwStorageError(error) {
  throw new DownloadError(error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'forbidden');
}
