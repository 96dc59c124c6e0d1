// The backend of a site that has tables. Before the engine answers, it gets the blocks that prove its answer.
import { refineAnswers } from '../page/engine/cache.js';
import { savesData } from './download.js';

/** @import { Backend } from '../page/engine/api.js' */

/** @type {Record<string, number>} How many milliseconds a question waits for its blocks, before it settles for an estimate. */
const patience = { move: 3200, values: 3000, explain: 5000, review: 20000 };
// If the engine or the host is silent, the question goes ahead, and its own time limit finds out which.
const coverageTimeout = 500;
// Values whose blocks took longer than this are shown after a short search, and a full one then refines their pressure.
const [longWait, shortSearch] = [1200, 50];

/** @type {<Result>(milliseconds: number, work: Promise<Result>) => Promise<Result | 'late'>} */
const within = (milliseconds, work) => Promise.race([work, new Promise((resolve) => setTimeout(resolve, milliseconds, 'late'))]);

/** @param {{level?: string}} request */
const isFullStrength = ({ level = 'max' }) => level === 'max';

/** @implements {Backend} */
export class ProvingBackend {
  #engine;
  #supply;
  /** Stops the fetching that goes on after an answer. The next question's own blocks matter more. */
  #afterwards = new AbortController();
  #hasWaitedLong = false;

  /**
   * @param {import('./backend.js').WorkerBackend} engine
   * @param {import('./block-supply.js').BlockSupply} supply
   */
  constructor(engine, supply) {
    this.#engine = engine;
    this.#supply = supply;
  }

  get outageKey() {
    return this.#engine.outageKey;
  }

  ready() {
    return this.#engine.ready();
  }

  restart() {
    this.#engine.restart();
  }

  /** @type {Backend['prepare']} */
  async prepare(question, signal = new AbortController().signal) {
    const { name, request, isUrgent, isBackground } = question;
    const wantsProof = name in patience && isFullStrength(request);
    if (wantsProof && !isUrgent && !isBackground) {
      this.#afterwards.abort();
      const began = performance.now();
      const isProven = name !== 'move' && (await this.#gather(name, request, signal));
      this.#hasWaitedLong = isProven && performance.now() - began > longWait;
      // A proven answer is as right without the weights as with them.
      if (isProven) return;
      // A game must go on, and values are asked for again when the weights or the blocks come. Either is marked as an estimate.
      if ((name === 'move' || name === 'values') && (await within(coverageTimeout, this.#supply.covers(request, signal)))) return;
    }
    await this.#engine.prepare(question, signal);
  }

  /** @type {Backend['send']} */
  async send(name, body, signal) {
    if (name === 'move' && isFullStrength(JSON.parse(body))) return this.#provenMove(JSON.parse(body), signal);
    if (name !== 'values' || !this.#hasWaitedLong) return this.#engine.send(name, body, signal);
    this.#hasWaitedLong = false;
    const reply = await this.#engine.send(name, JSON.stringify({ ...JSON.parse(body), movetime: shortSearch }), signal);
    setTimeout(refineAnswers); // Only once the page has this answer.
    return reply;
  }

  /**
   * @param {string} name
   * @param {object} request
   * @param {AbortSignal} signal
   */
  async #gather(name, request, signal) {
    const fetching = new AbortController();
    const stop = () => fetching.abort();
    signal.addEventListener('abort', stop);
    const gathering = this.#supply.gather(name, request, fetching.signal);
    const outcome = await within(patience[name], gathering).finally(() => signal.removeEventListener('abort', stop));
    if (outcome !== 'late') return outcome;
    if (name === 'review') {
      // A review is stored, and is done again once the connection is found to be back.
      stop();
      this.#supply.connection.noteFailure(null);
    } else {
      // The estimate is replaced when the rest has come. If the fetching is stopped, the question is asked again when next shown.
      this.#afterwards = fetching;
      gathering.then((isExact) => isExact && refineAnswers(), refineAnswers);
    }
    return false;
  }

  /**
   * The engine chooses as it would with no tables, and its move is then checked. If that fails, it chooses again.
   * @param {object} request
   * @param {AbortSignal} signal
   */
  async #provenMove(request, signal) {
    const fetching = new AbortController();
    const timer = setTimeout(() => fetching.abort(), patience.move);
    signal.addEventListener('abort', () => fetching.abort(), { signal: fetching.signal });
    /** @param {object} fields */
    const ask = (fields) => this.#engine.send('move', JSON.stringify(fields), signal);
    const expired = new Promise((resolve) => fetching.signal.addEventListener('abort', resolve));

    // The first batch does not depend on the move, so it arrives during the search.
    const firstBatch = this.#supply.gatherOnce('move', request, fetching.signal).catch(() => {});
    let reply = await ask(request);
    const { move, perfect } = JSON.parse(reply.body);
    if (reply.ok && !perfect) {
      const checked = { ...request, candidate: move };
      await Promise.race([firstBatch.then(() => this.#supply.gather('move', checked, fetching.signal)).catch(() => {}), expired]);
      reply = await ask(checked);
    }
    clearTimeout(timer);
    if (reply.ok && !savesData()) this.#fetchAhead(request, JSON.parse(reply.body).move);
    return reply;
  }

  /**
   * Makes a start on the next move's proof while the user thinks.
   * @param {{moves?: string}} request
   * @param {string} move
   */
  #fetchAhead(request, move) {
    this.#afterwards = new AbortController();
    this.#supply.gatherOnce('replies', { ...request, moves: `${request.moves ?? ''} ${move}` }, this.#afterwards.signal).catch(() => {});
  }
}
