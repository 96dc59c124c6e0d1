// The tables in the browser's storage. docs/web.md describes the format, which users keep.
import { clear, delMany, entries, set } from 'idb-keyval';
import { DownloadError } from './download.js';
import { openParts, throwStorageError } from './table-database.js';

/** @param {{size: number}[]} things */
export const sizeOf = (things) => things.reduce((sum, { size }) => sum + size, 0);

/**
 * The two kinds of file that may hold the same positions. Either will do, so only one is stored.
 * @param {string} name
 */
const kindsOf = (name) => ['.results', '.distances'].map((kind) => name.replace(/\.\w+$/, kind));

/** @typedef {(arrived: number) => void} OnProgress Gets the bytes that have arrived of the current part. */

/** @type {(part: TablePart, signal: AbortSignal, onProgress: OnProgress) => Promise<void>} */
async function downloadPart(part, signal, onProgress) {
  signal.throwIfAborted();
  const worker = new Worker(BUILT.partWorker);
  await new Promise((resolve, reject) => {
    signal.addEventListener('abort', reject);
    worker.onerror = reject;
    worker.onmessage = ({ data: { arrived, isStored, code } }) => {
      if (arrived) onProgress(arrived);
      else if (isStored) resolve(null);
      else reject(code ? new DownloadError(code) : new Error('The connection was cut'));
    };
    worker.postMessage(part);
  }).finally(() => worker.terminate());
}

export class TableStore {
  #store = openParts();
  /** @type {Map<string, Blob | string[]>} Maps a part's name to its bytes, and a file's name to the names of its parts. */
  #held = new Map();

  /** Finds out what is stored now, since the browser or another tab may have changed it. */
  async read() {
    /** @type {[string, Blob | string[]][]} */
    const held = await entries(this.#store);
    this.#held = new Map(held);
  }

  /** The files that have all their parts, by name. They may come from an earlier version of the site. */
  wholeFiles() {
    const names = [...this.#held.keys()].filter((name) => this.#isWhole(name));
    return new Map(names.map((name) => [name, new Blob(this.#partsOf(name).map((part) => /** @type {Blob} */ (this.#held.get(part))))]));
  }

  size() {
    return sizeOf([...this.#held.values()].filter((value) => value instanceof Blob));
  }

  /** @param {TableFile[]} files */
  missingParts(files) {
    return files.filter(({ name }) => !this.#covers(name)).flatMap(({ parts }) => parts).filter(({ name }) => !this.#held.has(name));
  }

  /**
   * Downloads what the file still lacks.
   * @param {TableFile} file
   * @param {AbortSignal} signal
   * @param {{onProgress: OnProgress, onPartStored: () => void}} observer
   */
  async complete(file, signal, { onProgress, onPartStored }) {
    if (this.#covers(file.name)) return;
    const names = file.parts.map(({ name }) => name);
    const begunEarlier = kindsOf(file.name).flatMap((name) => [name, ...this.#partsOf(name)]);
    const outdated = begunEarlier.filter((name) => name !== file.name && !names.includes(name));
    await this.#change(() => delMany(outdated, this.#store));
    await this.#change(() => set(file.name, names, this.#store));
    for (const part of this.missingParts([file])) {
      await downloadPart(part, signal, onProgress);
      await this.read().catch(throwStorageError);
      onPartStored();
    }
  }

  /** @param {string} name */
  discard(name) {
    return this.#change(() => delMany([name, ...this.#partsOf(name)], this.#store));
  }

  clear() {
    return this.#change(() => clear(this.#store));
  }

  /** @param {string} name */
  #partsOf(name) {
    const value = this.#held.get(name);
    return Array.isArray(value) ? value : [];
  }

  /** @param {string} name */
  #isWhole(name) {
    return this.#partsOf(name).length > 0 && this.#partsOf(name).every((part) => this.#held.has(part));
  }

  /** @param {string} name */
  #covers(name) {
    return kindsOf(name).some((kind) => this.#isWhole(kind));
  }

  /** @param {() => Promise<void>} write */
  async #change(write) {
    try {
      await write();
      await this.read();
    } catch (error) {
      throwStorageError(error);
    }
  }
}
