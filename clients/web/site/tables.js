// Gets the tables, gives them to the engine, and tells the user when something goes wrong with them.
import { forgetAnswers } from '../page/engine/cache.js';
import { hideNotice, showNotice } from '../page/frame/notice.js';
import { askToPersist } from '../page/library/persistence.js';
import { forget, recall, remember } from '../page/state/storage.js';
import { DownloadError } from './download.js';
import { storeName } from './table-database.js';
import { sizeOf, TableStore } from './table-store.js';
import { showTablesPanel } from './tables-panel.js';

/** Any other error comes from a broken connection. @param {unknown} error */
const reportFailure = (error) => showNotice(`tables.${error instanceof DownloadError ? error.code : 'cut'}`);

/** Notes whether this window should be downloading, so that it goes on after a reload or an update. @param {boolean} isWanted */
const noteDownloading = (isWanted) => remember(storeName, isWanted ? 'downloading' : 'none', 'sessionStorage');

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

  /** Goes on with a download that a reload has stopped. */
  resume() {
    if (recall(storeName, 'sessionStorage') === 'downloading' && !this.#download) this.#fetchAll();
  }

  async #fetchAll() {
    hideNotice('tables.');
    noteDownloading(true);
    const download = (this.#download = new AbortController());
    const size = sizeOf(BUILT.tables.flatMap(({ parts }) => parts));
    /** @param {number} arrived */
    const onProgress = (arrived) => showTablesPanel({ progress: { done: size - this.#missing() + arrived, size, pause: () => download.abort() } });
    const onPartStored = () => remember(storeName, 'downloaded');
    onProgress(0);
    try {
      for (const file of BUILT.tables) await this.#store.complete(file, download.signal, { onProgress, onPartStored });
      noteDownloading(false);
    } catch (error) {
      if (!download.signal.aborted) reportFailure(error);
      // A reload may look like a cut connection, so the download is still wanted after one.
      noteDownloading(!download.signal.aborted && !(error instanceof DownloadError));
    }
    this.#download = null;
    this.#update();
  }

  async #remove() {
    this.#download?.abort();
    noteDownloading(false);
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

  #update() {
    const files = this.#store.wholeFiles();
    const isWhole = files.size === BUILT.filesInWholeGame;
    if (String([...files.keys()]) !== String(this.#inUse)) {
      this.#backend.useTables(files);
      forgetAnswers();
    }
    this.#inUse = [...files.keys()];
    if (this.#store.size() === 0) forget(storeName);
    const missing = this.#missing();
    if (this.#download) return;
    showTablesPanel({
      isWhole,
      offer: missing === 0 ? undefined
        : { size: missing, isPerfect: BUILT.tables.length === BUILT.filesInWholeGame, isBegun: recall(storeName) === 'downloaded', start: () => (askToPersist(), this.#fetchAll()) },
      stored: this.#store.size() === 0 ? undefined : { size: this.#store.size(), remove: () => this.#remove() },
    });
  }
}
