// Gives the engine the blocks that a question needs, from the browser's store or else from the host.
import { ask } from '../page/engine/api.js';
import { keepBlocks, readBlocks } from './block-store.js';
import { Connection } from './connection.js';
import { fetchBlocks, indexOf } from './remote-tables.js';

/** @import { Block, BlockId } from './remote-tables.js' */

// The long reasons of a review can take thousands of blocks. Past this many, they stay guesses.
const maxBlocksPerQuestion = 2500;

export class BlockSupply {
  connection = new Connection();
  #engine;

  /** @param {import('./backend.js').WorkerBackend} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * Fetches batch after batch, until the engine needs no more. Says whether the answer will now be exact.
   * @param {string} name
   * @param {object} request
   * @param {AbortSignal} signal
   */
  async gather(name, request, signal) {
    for (let count = 0; count < maxBlocksPerQuestion;) {
      const { blocks, exact } = await this.#plan(name, request, signal);
      if (blocks.length === 0) return exact;
      if (!(await this.#supply(blocks, signal))) return false;
      count += blocks.length;
    }
    return false;
  }

  /**
   * Fetches only the first batch.
   * @param {string} name
   * @param {object} request
   * @param {AbortSignal} signal
   */
  async gatherOnce(name, request, signal) {
    await this.#supply((await this.#plan(name, request, signal)).blocks, signal);
  }

  /** Fetches the indexes before they are needed, which saves a later question up to a second. */
  async fetchIndexes() {
    const { online } = await ask('info', {});
    if (online && (await this.connection.reach()) === 'online') await Promise.allSettled(BUILT.tables.map(indexOf));
  }

  /**
   * Whether the tables make answers about this game exact, as long as the connection holds.
   * @param {object} request
   * @param {AbortSignal} signal
   */
  async covers(request, signal) {
    const { ok, body } = await this.#engine.send('info', JSON.stringify(request), signal);
    const { perfect, online } = ok && JSON.parse(body);
    return perfect || (online?.perfect && (await this.connection.reach()) !== 'no ranges');
  }

  /**
   * @param {string} name
   * @param {object} request
   * @param {AbortSignal} signal
   * @returns {Promise<{blocks: BlockId[], exact: boolean}>}
   */
  async #plan(name, request, signal) {
    const { ok, body } = await this.#engine.send(`plan ${name}`, JSON.stringify(request), signal);
    // The question itself will be refused too, and the page shows that.
    return ok ? JSON.parse(body) : { blocks: [], exact: false };
  }

  /**
   * Says whether the engine now has all the blocks.
   * @param {BlockId[]} ids
   * @param {AbortSignal} signal
   */
  async #supply(ids, signal) {
    const stored = new Set((await this.#handOver(await readBlocks(ids))).map(keyOf));
    const missing = ids.filter((id) => !stored.has(keyOf(id)));
    if (missing.length === 0) return true;
    if ((await this.connection.reach()) !== 'online') return false;

    /** @type {Block[]} */
    const arrived = [];
    const failure = await fetchBlocks(missing, signal, (block) => arrived.push(block)).then(() => null, (error) => error);
    const sound = await this.#handOver([...arrived]); // Those that came before a failure are kept too.
    keepBlocks(sound);
    signal.throwIfAborted();
    if (sound.length < missing.length) {
      this.connection.noteFailure(failure);
      return false;
    }
    this.connection.noteSuccess();
    return true;
  }

  /**
   * Returns those of the blocks that pass their checksums, without the bytes around them.
   * @param {Block[]} blocks
   */
  async #handOver(blocks) {
    if (blocks.length === 0) return [];
    /** @type {([number, number] | null)[]} */
    const places = JSON.parse((await this.#engine.send('blocks', blocks, new AbortController().signal)).body);
    return places.flatMap((place, index) => (place ? { ...blocks[index], bytes: blocks[index].bytes.slice(...place) } : []));
  }
}

/** @param {BlockId} id */
const keyOf = ({ table, number }) => `${table} ${number}`;
