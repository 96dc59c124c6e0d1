// Gets the tables, gives them to the engine, and tells the user when something goes wrong with them.
import { hideNotice, showNotice } from '../page/notice.js';
import { recall, remember } from '../page/preferences.js';
import { refresh } from '../page/screen.js';
import { Absent } from './download.js';
import { Damaged, Forbidden, Full, sizeOf, storeName, TableStore } from './table-store.js';
import { showTablesPanel } from './tables-panel.js';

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
  #backend;

  /** @param {import('./backend.js').WorkerBackend} backend */
  constructor(backend) {
    this.#backend = backend;
    backend.onTableFault = (fault) => this.#drop(fault);
  }

  /** Uses what is stored. */
  async open() {
    await this.#store.read().catch(() => {}); // The user hears of this on asking for a download.
    const wasEvicted = recall(storeName) === 'all' && this.#store.size() === 0;
    if (wasEvicted) showNotice('tables.evicted');
    this.#update();
  }

  /** The user has not asked for these, so hears of no failure. They are tried again on the next visit. */
  async fetchSmall() {
    const savesData = /** @type {{connection?: {saveData: boolean}}} */ (navigator).connection?.saveData;
    if (savesData || this.#download || recall(storeName) === 'removed') return;
    await this.#fetch(BUILT.tables.filter(({ isSmall }) => isSmall), () => {}).catch(() => {});
  }

  async #fetchAll() {
    hideNotice();
    remember(storeName, 'some');
    navigator.storage?.persist?.();
    const size = sizeOf(BUILT.tables.flatMap(({ parts }) => parts));
    /** @param {number} arriving */
    const showProgress = (arriving) =>
      showTablesPanel({ progress: { done: size - this.#missing() + arriving, size, pause: () => this.#download?.abort() } });
    showProgress(0);
    await this.#fetch(BUILT.tables, showProgress).catch((error) => showNotice(causeOf(error)));
  }

  /**
   * @param {TableFile[]} files
   * @param {(arriving: number) => void} onProgress
   */
  async #fetch(files, onProgress) {
    this.#download?.abort();
    const download = (this.#download = new AbortController());
    try {
      for (const file of files) await this.#store.complete(file, download.signal, onProgress);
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
    const name = [...this.#store.wholeFiles().keys()].find((stored) => fault.includes(stored));
    showNotice(name ? 'tables.damaged' : 'tables.evicted');
    if (name) await this.#store.discard(name).catch(() => {});
    this.#update();
  }

  #missing() {
    return sizeOf(this.#store.missingParts(BUILT.tables));
  }

  #update() {
    const files = this.#store.wholeFiles();
    const wasWhole = this.#inUse.length === BUILT.filesInWholeGame;
    const isWhole = files.size === BUILT.filesInWholeGame;
    if (String([...files.keys()]) !== String(this.#inUse)) this.#backend.useTables(files);
    this.#inUse = [...files.keys()];
    if (isWhole || recall(storeName) === 'all') remember(storeName, isWhole ? 'all' : 'some');
    const large = BUILT.tables.filter(({ isSmall }) => !isSmall);
    const isBegun = this.#store.missingParts(large).length < large.flatMap(({ parts }) => parts).length;
    showTablesPanel({
      isWhole,
      offer: isWhole || large.length === 0 ? undefined : { size: this.#missing(), isBegun, start: () => this.#fetchAll() },
      stored: this.#store.size() === 0 ? undefined : { size: this.#store.size(), remove: () => this.#remove() },
    });
    if (isWhole !== wasWhole) refresh(); // The level's name and the proofs have changed.
  }
}
