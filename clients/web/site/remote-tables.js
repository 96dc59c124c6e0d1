// Fetches single blocks of the site's tables, with HTTP's Range header.
import { buf as crc32 } from 'crc-32';
import { decodeIndex } from './block-index.js';
import { download, unlessStalled } from './download.js';
import { addressOf, rangeTest } from './table-files.js';

/** @typedef {{table: string, number: number}} BlockId */
/** @typedef {BlockId & {bytes: Uint8Array}} Block Its bytes may have others before and after them. */
/** @typedef {{start: number, end: number}} Span */

// A request costs about as much as this many bytes, so blocks that are closer together share one.
const maxGap = 2048;
// The connection counts as gone if no request is answered for this many milliseconds.
const stallTimeout = 8000;

/** The host has answered, but not with the range that was asked for. */
export class NoRangesError extends Error {}

/**
 * @param {string} name
 * @param {Span} span
 * @param {AbortSignal} signal
 */
async function fetchRange(name, { start, end }, signal) {
  // Chromium's cache would make requests for the same file wait for one another.
  const response = await fetch(addressOf(name), { headers: { Range: `bytes=${start}-${end - 1}` }, cache: 'no-store', signal });
  if (response.status === 206 && response.headers.get('Content-Range')?.startsWith(`bytes ${start}-${end - 1}/`)) {
    return new Uint8Array(await response.arrayBuffer());
  }
  await response.body?.cancel();
  throw response.ok ? new NoRangesError() : new Error(`${response.url} has status ${response.status}`);
}

/** Fails unless the host can be reached and serves ranges. */
export async function testRanges() {
  const span = { start: 100, end: 120 };
  const bytes = await unlessStalled(stallTimeout, undefined, (signal) => fetchRange(rangeTest.name, span, signal));
  if (new TextDecoder().decode(bytes) !== rangeTest.text.slice(span.start, span.end)) throw new NoRangesError();
}

/** @type {Map<TableFile, Promise<(number: number) => Span>>} */
const indexes = new Map();
/** @type {Set<TableFile>} The files whose index may be damaged in the browser's cache. */
const haveFailed = new Set();

/** @param {TableFile} file */
async function loadIndex(file) {
  try {
    const bytes = await download(addressOf(file.index.name), { cache: haveFailed.has(file) ? 'reload' : 'default' });
    if (crc32(bytes) !== file.index.crc) throw new Error(`The index of ${file.name} is damaged`);
    return decodeIndex(bytes, file.parts.reduce((sum, { size }) => sum + size, 0));
  } catch (error) {
    indexes.delete(file);
    haveFailed.add(file);
    throw error;
  }
}

/** @param {TableFile} file */
export function indexOf(file) {
  const index = indexes.get(file) ?? loadIndex(file);
  indexes.set(file, index);
  return index;
}

/**
 * A span may reach into the file's next part.
 * @param {TableFile} file
 * @param {Span} span
 * @param {AbortSignal} signal
 */
async function fetchSpan({ parts }, { start, end }, signal) {
  const bytes = new Uint8Array(end - start);
  await Promise.all(parts.map(async ({ name, size }, number) => {
    const offset = number * parts[0].size;
    const [from, to] = [Math.max(start, offset), Math.min(end, offset + size)];
    if (from < to) bytes.set(await fetchRange(name, { start: from - offset, end: to - offset }, signal), from - start);
  }));
  return bytes;
}

/**
 * Groups the blocks into as few requests as is worth while.
 * @param {(Span & {number: number})[]} blocks
 */
function grouped(blocks) {
  /** @type {(typeof blocks)[]} */
  const groups = [];
  blocks.sort((one, other) => one.number - other.number).forEach((block, place) => {
    if (place === 0 || block.start > blocks[place - 1].end + maxGap) groups.push([]);
    groups[groups.length - 1].push(block);
  });
  return groups;
}

/**
 * Fetches the blocks all at once.
 * @param {BlockId[]} ids
 * @param {AbortSignal} signal
 * @param {(block: Block) => void} onArrival
 */
export function fetchBlocks(ids, signal, onArrival) {
  return unlessStalled(stallTimeout, signal, (attempt, keepAlive) => Promise.all(BUILT.tables.map(async (file) => {
    const numbers = ids.filter(({ table }) => table === file.name).map(({ number }) => number);
    if (numbers.length === 0) return;
    const spanOf = await indexOf(file);
    keepAlive();
    await Promise.all(grouped(numbers.map((number) => ({ number, ...spanOf(number) }))).map(async (group) => {
      const [{ start: first }] = group;
      const bytes = await fetchSpan(file, { start: first, end: group[group.length - 1].end }, attempt);
      keepAlive();
      for (const { number, start, end } of group) onArrival({ table: file.name, number, bytes: bytes.slice(start - first, end - first) });
    }));
  })));
}
