// Gets the tables, gives them to the engine, and tells the user when something goes wrong with them.
import { forgetAnswers } from '../page/engine/cache.js';
import { hideNotice, showNotice } from '../page/frame/notice.js';
import { recall, remember } from '../page/state/storage.js';
import { Absent } from './download.js';
import { Damaged, Forbidden, Full, sizeOf, storeName, TableStore } from './table-store.js';
import { showTablesPanel } from './tables-panel.js';

const largeFiles = BUILT.tables.filter(({ isSmall }) => !isSmall);

/** @param {unknown} error */
function causeOf(error) {
  if (error instanceof Full) return 'tables.full';
  if (error instanceof Forbidden) return 'tables.forbidden';
  if (error instanceof Damaged) return 'tables.damaged';
  return error instanceof Absent ? 'tables.absent' : 'tables.cut';
}

export class Tables {
  #store = new TableStore();
  /** @type {AbortController | null} The download under way. */
  #download = null;
  /** @type {string[]} The files that the engine has. */
  #inUse = [];
  /** @type {Set<string>} The files that have failed once. */
  #suspects = new Set();
  #backend;

  /** @param {import('./backend.js').WorkerBackend} backend */
  constructor(backend) {
    this.#backend = backend;
    backend.onTableFault = (fault) => this.#drop(fault);
  }

  /** Uses what is stored. */
  async open() {
    await this.#store.read().catch(() => {}); // The user hears of this on asking for a download.
    const wasEvicted = recall(storeName) === 'downloaded' && this.#store.size() === 0;
    if (wasEvicted) showNotice('tables.evicted');
    this.#update();
  }

  /** The user has not asked for these, so hears of no failure. They are tried again on the next visit. */
  async fetchSmall() {
    const savesData = /** @type {{connection?: {saveData: boolean}}} */ (navigator).connection?.saveData;
    if (savesData || this.#download || recall(storeName) === 'removed') return;
    await this.#fetch(BUILT.tables.filter(({ isSmall }) => isSmall), {}).catch(() => {});
  }

  async #fetchAll() {
    hideNotice();
    remember(storeName, 'none'); // Takes back an earlier removal.
    this.#noteDownloads();
    navigator.storage?.persist?.();
    const size = sizeOf(BUILT.tables.flatMap(({ parts }) => parts));
    /** @param {number} arriving */
    const showProgress = (arriving) =>
      showTablesPanel({ progress: { done: size - this.#missing() + arriving, size, pause: () => this.#download?.abort() } });
    showProgress(0);
    await this.#fetch(BUILT.tables, { onProgress: showProgress, onPartStored: () => this.#noteDownloads() })
      .catch((error) => showNotice(causeOf(error)));
  }

  /**
   * @param {TableFile[]} files
   * @param {import('./table-store.js').DownloadObserver} observer
   */
  async #fetch(files, observer) {
    this.#download?.abort();
    const download = (this.#download = new AbortController());
    try {
      for (const file of files) await this.#store.complete(file, download.signal, observer);
    } catch (error) {
      if (!download.signal.aborted) throw error;
    } finally {
      if (this.#download === download) {
        this.#download = null;
        this.#update();
      }
    }
  }

  async #remove() {
    this.#download?.abort();
    remember(storeName, 'removed');
    await this.#store.clear().catch((error) => showNotice(causeOf(error)));
    this.#update();
  }

  /** @param {string} fault It names the file. */
  async #drop(fault) {
    console.warn(fault);
    await this.#store.read().catch(() => {});
    const files = this.#store.wholeFiles();
    const name = [...files.keys()].find((stored) => fault.includes(stored));
    if (name && !this.#suspects.has(name)) {
      // The file may be sound, and only the browser's handle to it stale. So it is tried again with a new one.
      this.#suspects.add(name);
      this.#backend.useTables(files);
      return forgetAnswers();
    }
    showNotice(name ? 'tables.damaged' : 'tables.evicted');
    if (name) await this.#store.discard(name).catch(() => {});
    this.#update();
  }

  #missing() {
    return sizeOf(this.#store.missingParts(BUILT.tables));
  }

  #hasLargeParts() {
    return this.#store.missingParts(largeFiles).length < largeFiles.flatMap(({ parts }) => parts).length;
  }

  /** Lets the next visit tell whether the browser has cleared what the user downloaded. */
  #noteDownloads() {
    if (recall(storeName) !== 'removed') remember(storeName, this.#hasLargeParts() ? 'downloaded' : 'none');
  }

  #update() {
    const files = this.#store.wholeFiles();
    const isWhole = files.size === BUILT.filesInWholeGame;
    if (String([...files.keys()]) !== String(this.#inUse)) {
      this.#backend.useTables(files);
      forgetAnswers();
    }
    this.#inUse = [...files.keys()];
    this.#noteDownloads();
    const missing = this.#missing();
    showTablesPanel({
      isWhole,
      offer: missing === 0 ? undefined
        : { size: missing, isPerfect: largeFiles.length > 0, isBegun: this.#hasLargeParts(), start: () => this.#fetchAll() },
      stored: this.#store.size() === 0 ? undefined : { size: this.#store.size(), remove: () => this.#remove() },
    });
  }
}
