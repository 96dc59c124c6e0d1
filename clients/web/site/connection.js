// Watches whether blocks can be fetched from the site's host, and tells the page.
import { setReach } from '../page/engine/reach.js';
import { NoRangesError, testRanges } from './remote-tables.js';

/** @import { Reach } from '../page/engine/reach.js' */

const [firstRetryTime, lastRetryTime] = [3000, 60000];
// A host that passes the test, and then fails this many batches in a row, is tried again only when the browser comes online.
const maxFailures = 6;

export class Connection {
  /** @type {Reach | undefined} */
  #reach;
  #retryTime = firstRetryTime;
  #retry = 0;
  #failuresInARow = 0;
  #firstTest = this.#test();

  constructor() {
    addEventListener('online', () => this.#reach === 'lost' && this.#test());
    addEventListener('offline', () => this.#lose(null));
  }

  /** Waits for the first test. */
  async reach() {
    await this.#firstTest;
    return this.#reach;
  }

  noteSuccess() {
    this.#retryTime = firstRetryTime;
    this.#failuresInARow = 0;
  }

  /** A batch of blocks has failed. @param {unknown} error */
  noteFailure(error) {
    this.#failuresInARow += 1;
    this.#lose(error);
  }

  /** @param {unknown} error */
  #lose(error) {
    this.#set(error instanceof NoRangesError ? 'no ranges' : 'lost');
    clearTimeout(this.#retry);
    if (this.#reach === 'lost' && this.#failuresInARow < maxFailures) this.#retry = window.setTimeout(() => this.#test(), this.#retryTime);
    this.#retryTime = Math.min(2 * this.#retryTime, lastRetryTime);
  }

  #test() {
    return testRanges().then(() => this.#set('online'), (error) => this.#lose(error));
  }

  /** @param {Reach} reach */
  #set(reach) {
    // A host that ignores ranges would begin to send a whole part each time, so it is not asked again in this visit.
    if (this.#reach !== 'no ranges') setReach((this.#reach = reach));
  }
}
