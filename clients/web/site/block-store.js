// Keeps the blocks that have been fetched, for later visits and for use offline. They can all be fetched again, so the
// site does without them if the browser refuses to store them.
import { openDB } from 'idb';

/** @import { Block, BlockId } from './remote-tables.js' */

// A block has about a kilobyte, and never much more than four.
const maxBlocks = 10000;

/** @type {ReturnType<typeof openDB> | undefined} */
let opening;

const database = () => (opening ??= openDB(`baghchal blocks ${new URL('.', location.href).pathname}`, 1, {
  upgrade: (created) => created.createObjectStore('blocks', { keyPath: ['table', 'number'] }).createIndex('time', 'time'),
  terminated: () => (opening = undefined),
}));

/**
 * Those of the blocks that are stored.
 * @param {BlockId[]} ids
 * @returns {Promise<Block[]>}
 */
export async function readBlocks(ids) {
  try {
    const { store, done } = (await database()).transaction('blocks');
    const [blocks] = await Promise.all([Promise.all(ids.map(({ table, number }) => store.get([table, number]))), done]);
    return blocks.filter(Boolean);
  } catch {
    return [];
  }
}

/**
 * Stores the blocks, and deletes the oldest if there are then too many.
 * @param {Block[]} blocks
 */
export async function keepBlocks(blocks) {
  try {
    const { store, done } = (await database()).transaction('blocks', 'readwrite', { durability: 'relaxed' });
    const trim = async () => {
      const excess = (await store.count()) - maxBlocks;
      if (excess > 0) await Promise.all((await store.index('time').getAllKeys(null, excess)).map((key) => store.delete(key)));
    };
    await Promise.all([...blocks.map((block) => store.put({ ...block, time: Date.now() })), trim(), done]);
  } catch (error) {
    console.warn('The blocks were not stored:', error);
  }
}
