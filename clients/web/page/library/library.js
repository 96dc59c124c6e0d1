// Saves the user's work, and tells every window when the library has changed.
//
// A write to IndexedDB takes time and may fail. So a record is first put in this window's journal in localStorage,
// and stays there until it is written. The next window to open takes over any journal that is left.
import { ensureRunning, redraw } from '../frame/drawing.js';
import { hideNotice, showNotice } from '../frame/notice.js';
import { goTo } from '../state/navigation.js';
import { attempt, forget, keyOf, remember } from '../state/storage.js';
import { databaseName, mergeAll, readAll, reviseAll } from './database.js';
import { absorb, entryOf, kindNames, kinds } from './kinds.js';

/** @import { Entry, Kind, Records } from './kinds.js' */
/** @typedef {Entry & {source: string}} Unsaved Its source is the key in localStorage that holds it meanwhile. */
/** @typedef {'library.full' | 'library.forbidden' | null} Failure Why the library could not be used the last time. */

export const journalPrefix = keyOf('unsaved ');
const journalKey = journalPrefix + crypto.getRandomValues(new Uint32Array(2)).join('');

/** @type {Unsaved[]} */
let unsaved = [];
/** @type {Failure} */
export let failure = null;
let reportedCount = 0;

// Firefox refuses a channel where it refuses storage.
const otherWindows = attempt(() => new BroadcastChannel(databaseName));
/** @type {{kind: Kind, listener: () => void}[]} */
const listeners = [];
/** Counts the changes to each kind of record. */
const versions = Object.fromEntries(kindNames.map((kind) => [kind, 0]));
/** @type {Map<string, any>} */
const results = new Map();

/** Calls the listener after any window has changed a record of that kind. @type {(kind: Kind, listener: () => void) => void} */
export const onLibraryChange = (kind, listener) => void listeners.push({ kind, listener });

/** @param {Kind[]} changed */
function noteChange(changed) {
  for (const kind of changed) versions[kind] += 1;
  for (const { kind, listener } of listeners) if (changed.includes(kind)) listener();
  redraw();
}
otherWindows?.addEventListener('message', ({ data }) => noteChange(data));

/**
 * A notice that the user has dismissed comes back only when one more record is at stake.
 * @param {Failure} next
 */
function setFailure(next) {
  const isNews = next !== failure || unsaved.length > reportedCount;
  if (failure && failure !== next) hideNotice(failure);
  [failure, reportedCount] = [next, unsaved.length];
  if (failure && isNews) showNotice(failure, { action: { key: 'export', act: () => goTo('games') } });
}

/**
 * Waits for a write, and shows its failure. The result is undefined if it has failed.
 * @template Result
 * @param {Promise<Result>} writing
 * @param {Kind[]} changed
 */
export async function watch(writing, changed = kindNames) {
  try {
    const result = await writing;
    if (unsaved.length === 0) setFailure(null);
    otherWindows?.postMessage(changed);
    return result;
  } catch (error) {
    setFailure(error instanceof DOMException && error.name === 'QuotaExceededError' ? 'library.full' : 'library.forbidden');
  } finally {
    noteChange(changed);
  }
}

function writeJournal() {
  const own = unsaved.filter(({ source }) => source === journalKey);
  if (own.length > 0) remember(journalKey, JSON.stringify(own.map(({ kind, record }) => ({ kind, record }))));
  else forget(journalKey);
}

async function writeUnsaved() {
  const written = new Set(unsaved);
  await mergeAll([...written]);
  unsaved = unsaved.filter((entry) => !written.has(entry));
  for (const source of new Set([...written].map((entry) => entry.source))) if (source !== journalKey) forget(source);
  writeJournal();
}

const saveUnsaved = () => watch(writeUnsaved(), [...new Set(unsaved.map(({ kind }) => kind))]);

// The user may have been away to free some space.
document.addEventListener('visibilitychange', () => failure && unsaved.length > 0 && saveUnsaved());

/** Saves what an earlier visit has left in localStorage, and then removes it from there. @param {Unsaved[]} entries */
export function takeOver(entries) {
  unsaved = unsaved.concat(entries);
  if (entries.length > 0) saveUnsaved();
}

/**
 * Merges a record into the library. Whatever has failed to be saved before is tried again with it.
 * @template {Kind} Name
 * @param {Name} kind
 * @param {Records[Name]} record
 */
export function save(kind, record) {
  const entry = entryOf(kind, record);
  if (!entry) throw new Error(`This does not belong among the ${kind}: ${JSON.stringify(record)}`);
  const own = unsaved.filter((other) => other.kind === kind && other.source === journalKey);
  const { merged, copies } = absorb(kind, own.map((other) => other.record), entry.record);
  unsaved = [...unsaved.filter((other) => !copies.includes(other.record)), { kind, record: merged, source: journalKey }];
  writeJournal();
  return saveUnsaved();
}

/**
 * Changes the records that have this identity, saved or not. Unlike `save`, it can take something out of them.
 * @template {Kind} Name
 * @param {Name} kind
 * @param {string | number} identity
 * @param {(record: Records[Name]) => Records[Name]} revision
 */
export function revise(kind, identity, revision) {
  for (const entry of unsaved) if (entry.kind === kind && kinds[kind].indexes.identity(entry.record) === identity) entry.record = revision(entry.record);
  writeJournal();
  return watch(reviseAll(kind, identity, revision), [kind]);
}

/** @type {<Name extends Kind>(kind: Name) => Records[Name][]} */
export const unsavedOf = (kind) => unsaved.filter((entry) => entry.kind === kind).map(({ record }) => record);

/**
 * The records that have this key in an index, or all of them, as they will be once everything is saved.
 * @template {Kind} Name
 * @param {Name} kind
 * @param {string} [index]
 * @param {string | number} [key]
 */
export async function lookUp(kind, index = 'identity', key) {
  const { indexes } = kinds[kind];
  const waiting = unsavedOf(kind).filter((record) => key === undefined || indexes[index](record) === key);
  /** @type {Map<unknown, Records[Name][]>} */
  const byIdentity = new Map();
  for (const record of [...await readAll(kind, index, key).catch(reportUnreadable) ?? [], ...waiting]) {
    const others = byIdentity.get(indexes.identity(record)) ?? [];
    const { merged, copies } = absorb(kind, others, record);
    byIdentity.set(indexes.identity(record), [...others.filter((other) => !copies.includes(other)), merged]);
  }
  return [...byIdentity.values()].flat();
}

/** An empty list must not be taken for an empty library. */
const reportUnreadable = () => void (failure || setFailure('library.forbidden'));

/**
 * Returns a query's latest result without waiting. The query runs again, and the page is redrawn, whenever a record of that kind changes.
 * @template Result
 * @param {Kind} kind
 * @param {string} name
 * @param {() => Promise<Result>} query
 * @returns {Result | undefined}
 */
export function fromLibrary(kind, name, query) {
  const key = `library ${kind} ${name}`;
  ensureRunning(`${key} ${versions[kind]}`, async (signal) => {
    const result = await query().catch(reportUnreadable);
    signal.throwIfAborted();
    results.set(key, result);
    redraw();
  });
  return results.get(key);
}
