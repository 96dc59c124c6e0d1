// The library's IndexedDB database. Each kind of record has a store, whose rows hold a record and its index keys.
import { openDB } from 'idb';
import { pagePath } from '../state/storage.js';
import { absorb, kindNames, kinds } from './kinds.js';

/** @import { IDBPDatabase } from 'idb' */
/** @import { Entry, Kind, Records } from './kinds.js' */

export const databaseName = `baghchal library ${pagePath}`;

/** @type {Promise<IDBPDatabase> | null} */
let opening = null;

/** @param {IDBPDatabase} database */
function createStores(database) {
  for (const kind of kindNames) {
    const store = database.createObjectStore(kind, { keyPath: 'id', autoIncrement: true });
    for (const index of Object.keys(kinds[kind].indexes)) store.createIndex(index, index);
  }
}

/** Opens the database again if the last try failed, or if the browser has closed it. */
export async function connection() {
  const disconnect = () => (opening = null);
  opening ??= openDB(databaseName, 1, {
    upgrade: createStores,
    terminated: disconnect,
    // Another window wants to upgrade or delete the database.
    blocking: (_, __, { target }) => (/** @type {IDBDatabase} */ (target).close(), disconnect()),
  });
  return opening.catch((error) => (disconnect(), Promise.reject(error)));
}

/** @param {Entry} entry */
const rowOf = ({ kind, record }) =>
  ({ record, ...Object.fromEntries(Object.entries(kinds[kind].indexes).map(([index, keyOf]) => [index, keyOf(record)])) });

/**
 * Runs `work` in one transaction, so that no other window comes between its reads and its writes.
 * @template Result
 * @param {(storeOf: (kind: Kind) => import('idb').IDBPObjectStore<unknown, Kind[], Kind, 'readwrite'>) => Promise<Result>} work
 */
async function write(work) {
  const transaction = (await connection()).transaction(kindNames, 'readwrite');
  const [result] = await Promise.all([work((kind) => transaction.objectStore(kind)), transaction.done]);
  return result;
}

/**
 * Merges each entry with its stored copies, or adds it.
 * @param {Entry[]} entries
 * @returns {Promise<Entry[]>} Those that were added.
 */
export const mergeAll = (entries) => write(async (storeOf) => {
  /** @type {Entry[]} */
  const added = [];
  for (const entry of entries) {
    const { kind, record } = entry;
    const rows = await storeOf(kind).index('identity').getAll(kinds[kind].indexes.identity(record));
    const { merged, copies } = absorb(kind, rows.map((row) => row.record), record);
    const [first, ...needless] = rows.filter((row) => copies.includes(row.record));
    await Promise.all([
      storeOf(kind).put({ ...(first && { id: first.id }), ...rowOf({ kind, record: merged }) }),
      ...needless.map(({ id }) => storeOf(kind).delete(id)),
    ]);
    if (!first) added.push(entry);
  }
  return added;
});

/**
 * Changes the stored records that have this identity.
 * @template {Kind} Name
 * @param {Name} kind
 * @param {string | number} identity
 * @param {(record: Records[Name]) => Records[Name]} revision
 */
export const reviseAll = (kind, identity, revision) => write(async (storeOf) => {
  for (const { id, record } of await storeOf(kind).index('identity').getAll(identity)) {
    await storeOf(kind).put({ id, ...rowOf({ kind, record: revision(record) }) });
  }
});

/** @param {Kind} kind */
export const removeDeleted = (kind) => write(async (storeOf) => {
  await Promise.all((await storeOf(kind).index('deleted').getAllKeys()).map((id) => storeOf(kind).delete(id)));
});

/**
 * The records that have this key in an index, or all that are in the index.
 * @template {Kind} Name
 * @param {Name} kind
 * @param {string} index
 * @param {string | number} [key]
 * @returns {Promise<Records[Name][]>}
 */
export const readAll = async (kind, index = 'identity', key) =>
  (await (await connection()).getAllFromIndex(kind, index, key)).map(({ record }) => record);

/**
 * Reads `count` records from the end of an index, after skipping some.
 * @template {Kind} Name
 * @param {Name} kind
 * @param {string} index
 * @param {{count: number, skip?: number}} range
 */
export async function readLatest(kind, index, { count, skip = 0 }) {
  /** @type {Records[Name][]} */
  const records = [];
  let cursor = await (await connection()).transaction(kind).store.index(index).openCursor(null, 'prev');
  if (cursor && skip > 0) cursor = await cursor.advance(skip);
  for (; cursor && records.length < count; cursor = await cursor.continue()) records.push(cursor.value.record);
  return records;
}

/** @type {<Name extends Kind>(kind: Name, index: string, range: IDBKeyRange) => Promise<Records[Name] | undefined>} */
export const readFirst = async (kind, index, range) => (await (await connection()).getFromIndex(kind, index, range))?.record;

/** @type {(kind: Kind, index: string, range?: IDBKeyRange) => Promise<number>} */
export const countOf = async (kind, index, range) => (await connection()).countFromIndex(kind, index, range);
