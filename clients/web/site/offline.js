// Makes the offline copy of the site, and says how far that has come.
import { html } from 'lit-html';
import { redraw } from '../page/frame/drawing.js';
import { say } from '../page/text/text.js';
import { savesData } from './download.js';
import { install } from './updates.js';

/**
 * A large file without which play can begin. It joins the offline copy after the rest.
 * @typedef {object} Extra
 * @property {import('../page/text/text.js').Key} label
 * @property {string} name
 * @property {number} size
 * @property {() => Promise<unknown>} store
 */

const firstRetryTime = 1000;
const longestRetryTime = 30000;

export class OfflineCopy {
  #isInstalled = false;
  #isFailing = false;
  #storing = Promise.resolve();
  #missing;
  /** The extras to store. Where the browser saves data, they are those that the user has used or asked for. */
  #wanted;

  /** @param {Extra[]} extras */
  constructor(extras) {
    this.#missing = extras;
    this.#wanted = new Set(savesData() ? [] : extras);
  }

  async make() {
    // Browsers allow a service worker only over HTTPS, or on localhost.
    if (!navigator.serviceWorker) return;
    await this.#keepTrying(async () => {
      await install();
      const held = await Promise.all(this.#missing.map(({ name }) => caches.match(name)));
      this.#missing = this.#missing.filter((_, index) => !held[index]);
    });
    this.#isInstalled = true;
    this.add();
  }

  /** @param {Extra[]} extras */
  add(...extras) {
    for (const extra of extras) this.#wanted.add(extra);
    if (this.#isInstalled) this.#storing = this.#storing.then(() => this.#storeWanted());
    redraw();
  }

  panel() {
    const { words, offer } = this.#describe();
    return html`
      <h3>${say('offline.heading')}</h3>
      <p id="offline" role="status">${words}</p>
      ${offer && html`<div class="row"><button id="offline-all" @click=${() => this.add(...this.#missing)}>${offer}</button></div>`}`;
  }

  #describe() {
    const missing = this.#missing;
    if (!navigator.serviceWorker) return { words: say('offline.impossible') };
    if (!this.#isInstalled || missing.some((extra) => this.#wanted.has(extra))) return { words: say(this.#isFailing ? 'offline.retrying' : 'offline.storing') };
    if (missing.length === 0) return { words: say('offline.ready') };
    return {
      words: say('offline.partly', { missing: missing.map(({ label }) => say(label)).join(', ') }),
      offer: say('offline.store all', { size: Math.ceil(missing.reduce((sum, { size }) => sum + size, 0) / 1e6) }),
    };
  }

  async #storeWanted() {
    for (const extra of this.#missing.filter((missing) => this.#wanted.has(missing))) {
      await this.#keepTrying(extra.store);
      this.#missing = this.#missing.filter((other) => other !== extra);
      redraw();
    }
  }

  /** @param {() => Promise<unknown>} work */
  async #keepTrying(work) {
    for (let time = firstRetryTime; ; time = Math.min(2 * time, longestRetryTime)) {
      this.#isFailing = await work().then(() => false, () => true);
      if (!this.#isFailing) return;
      redraw();
      await new Promise((resolve) => setTimeout(resolve, time));
    }
  }
}
