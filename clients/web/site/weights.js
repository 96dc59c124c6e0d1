// Gets the network's weights, which the lower levels do without, and shows the progress while a question awaits them.
import { showWait } from '../page/frame/feedback.js';
import { say } from '../page/text/text.js';
import { DownloadError } from './download.js';
import { downloadWeights, storedWeights, storeWeights } from './weights-file.js';

const retryTime = 2500;

export class Weights {
  /** @type {Uint8Array<ArrayBuffer> | null} Null until they have arrived. */
  bytes = null;
  /** Resolved once a stored copy has been looked for. */
  opening = storedWeights().then((bytes) => void (this.bytes = bytes));

  /** @type {Promise<void> | null} */
  #loading = null;
  #waiters = 0;
  #percent = 0;
  #isCut = false;
  #onArrival;

  /** @param {() => void} onArrival Is called when a download has ended. */
  constructor(onArrival) {
    this.#onArrival = onArrival;
  }

  /** Downloads and stores them, unless they are stored. It keeps trying. */
  load() {
    return (this.#loading ??= this.opening.then(() => (this.bytes ? undefined : this.#download())));
  }

  /**
   * The same, with progress on the page. The download outlasts a wait that is cancelled.
   * @param {AbortSignal} [signal]
   */
  async wait(signal) {
    signal?.throwIfAborted();
    if (this.bytes) return;
    this.#waiters += 1;
    this.#show();
    await new Promise((resolve) => {
      this.load().then(resolve);
      signal?.addEventListener('abort', resolve);
    });
    this.#waiters -= 1;
    this.#show();
    signal?.throwIfAborted();
  }

  /** Like `load`, but it rejects if the browser will not keep them. */
  async store() {
    await this.load();
    if (this.bytes && !(await storedWeights())) await storeWeights(this.bytes);
  }

  async #download() {
    const bytes = await this.#keepTrying();
    await storeWeights(bytes).catch(() => {}); // The next visit then downloads them again.
    this.bytes = bytes;
    this.#onArrival();
  }

  async #keepTrying() {
    /** @type {Uint8Array[]} */
    const chunks = [];
    /** @param {number} size */
    const onProgress = (size) => this.#note(Math.floor((100 * size) / BUILT.weights.size), false);
    for (let badCopies = 0; ;) {
      try {
        return await downloadWeights({ chunks, onProgress, cache: badCopies > 0 ? 'reload' : 'default' });
      } catch (error) {
        // A host that sends a bad copy, or none, will probably do so again, so the wait doubles.
        if (error instanceof DownloadError) badCopies += 1;
        this.#note(this.#percent, true);
        await new Promise((resolve) => setTimeout(resolve, retryTime * 2 ** badCopies));
      }
    }
  }

  /**
   * @param {number} percent
   * @param {boolean} isCut
   */
  #note(percent, isCut) {
    const isNews = percent !== this.#percent || isCut !== this.#isCut;
    [this.#percent, this.#isCut] = [percent, isCut];
    if (isNews && this.#waiters > 0) this.#show();
  }

  #show() {
    showWait(this.#waiters === 0 ? undefined : () => (this.#isCut
      ? { text: say('weights.cut'), tone: 'bad' }
      : { text: say('weights.progress', { percent: this.#percent }), progress: this.#percent / 100 }));
  }
}
