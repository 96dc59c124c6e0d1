// Gets the tables, gives them to the engine, and tells the user when something goes wrong with them.
import { forgetAnswers } from '../page/engine/cache.js';
import { hideNotice, showNotice } from '../page/frame/notice.js';
import { recall, remember } from '../page/state/storage.js';
import { DownloadError } from './download.js';
import { sizeOf, storeName, TableStore } from './table-store.js';
import { showTablesPanel } from './tables-panel.js';

const largeFiles = BUILT.tables.filter(({ isSmall }) => !isSmall);

/** Any other error comes from a broken connection. @param {unknown} error */
const reportFailure = (error) => showNotice(`tables.${error instanceof DownloadError ? error.code : 'cut'}`);

export class Tables {
  #store = new TableStore();
  /** @type {AbortController | null} The download under way. */
  #download = null;
  /** @type {string[]} The files that the engine has. */
  #inUse = [];
  /** @type {Set<string>} The files that have failed once. */
  #failedOnce = new Set();
  #backend;

  /** @param {import('./backend.js').WorkerBackend} backend */
  constructor(backend) {
    this.#backend = backend;
    backend.onTableFault = (fault) => this.#drop(fault);
  }

  /** Gives the engine the tables that are stored already. */
  async open() {
    await this.#store.read().catch(() => {}); // A failure is reported when the user asks for a download.
    const wasEvicted = recall(storeName) === 'downloaded' && this.#store.size() === 0;
    if (wasEvicted) showNotice('tables.evicted');
    this.#update();
  }

  /** The user has not asked for the small tables, so a failure is not reported. The next visit tries again. */
  async fetchSmall() {
    const savesData = /** @type {{connection?: {saveData: boolean}}} */ (navigator).connection?.saveData;
    if (savesData || this.#download || recall(storeName) === 'removed') return;
    await this.#fetch(BUILT.tables.filter(({ isSmall }) => isSmall), {}).catch(() => {});
  }

  async #fetchAll() {
    hideNotice('tables.');
    remember(storeName, 'none'); // Takes back an earlier removal.
    this.#noteDownloads();
    navigator.storage?.persist?.();
    const size = sizeOf(BUILT.tables.flatMap(({ parts }) => parts));
    /** @param {number} arriving */
    const showProgress = (arriving) =>
      showTablesPanel({ progress: { done: size - this.#missing() + arriving, size, pause: () => this.#download?.abort() } });
    showProgress(0);
    await this.#fetch(BUILT.tables, { onProgress: showProgress, onPartStored: () => this.#noteDownloads() }).catch(reportFailure);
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
    await this.#store.clear().catch(reportFailure);
    this.#update();
  }

  /** @param {import('../page/engine/answers.js').Failure} fault */
  async #drop(fault) {
    console.warn(fault.error);
    await this.#store.read().catch(() => {});
    const files = this.#store.wholeFiles();
    const name = [...files.keys()].find((stored) => fault.arguments.path === `/tables/${stored}`);
    if (name && !this.#failedOnce.has(name)) {
      // The browser's handle to the file may merely be stale, so try once more with a new handle.
      this.#failedOnce.add(name);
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
