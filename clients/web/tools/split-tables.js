// Cuts the table files into the parts that a site carries.
import CRC32 from 'crc-32';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { encodeIndex } from '../site/block-index.js';
import { addressOf, rangeTest } from '../site/table-files.js';

// Hosts allow 25 MB. A smaller part needs less memory, and less is lost when a connection is cut.
const partSize = 8e6;

/** There is a file for every second number of goats in hand. */
export const hands = Array.from({ length: 11 }, (_, index) => 2 * index);

/**
 * @param {string} folder The site's.
 * @param {string} stem
 * @param {Uint8Array} bytes
 * @returns {TablePart}
 */
function writePart(folder, stem, bytes) {
  const crc = CRC32.buf(bytes);
  const name = `${stem}.${(crc >>> 0).toString(16)}.bin`;
  writeFileSync(join(folder, addressOf(name)), bytes);
  return { name, size: bytes.length, crc };
}

/** Where each block starts, and where the last one ends. docs/solver.md has the format. @param {Buffer} file */
function offsetsIn(file) {
  const headerSize = 1632;
  const count = (file.readUInt32LE(headerSize) - headerSize) / 4;
  return Uint32Array.from({ length: count }, (_, number) => file.readUInt32LE(headerSize + 4 * number));
}

/**
 * @param {string} path
 * @param {string} folder
 * @returns {TableFile}
 */
function split(path, folder) {
  const [name, whole] = [basename(path), readFileSync(path)];
  const parts = Array.from({ length: Math.ceil(whole.length / partSize) }, (_, index) =>
    writePart(folder, `${name}.${index}`, whole.subarray(index * partSize, (index + 1) * partSize)));
  return { name, parts, index: writePart(folder, `${name}.index`, encodeIndex(offsetsIn(whole))) };
}

/**
 * @param {string} source The folder that `baghchal solve` has filled.
 * @param {string} folder The site's.
 * @returns {TableFile[]}
 */
export function splitTables(source, folder) {
  const found = hands.flatMap((hand) => {
    const names = ['results', 'distances'].map((kind) => `blocked-draw-hand-${String(hand).padStart(2, '0')}.${kind}`);
    return names.find((name) => existsSync(join(source, name))) ?? [];
  });
  if (found.length === 0) throw new Error(`${source} has no tables for the usual rules. Make them with: baghchal solve --tables ${source}`);
  if (found.length < hands.length) console.warn(`${source} does not cover the whole game, so the site will not offer perfect play.`);
  mkdirSync(dirname(join(folder, addressOf(rangeTest.name))));
  writeFileSync(join(folder, addressOf(rangeTest.name)), rangeTest.text);
  return found.map((name) => split(join(source, name), folder));
}

/**
 * What the tables need to serve the rule that blocked goats lose. It has a few kilobytes, so it goes inside the worker's script.
 * @param {string} source
 * @returns {typeof BUILT.differences}
 */
export function readDifferences(source) {
  // Results are far smaller than distances, and sort after them.
  const name = readdirSync(source).filter((file) => file.endsWith('-differences')).sort().pop();
  if (!name) console.warn(`${source} does not cover the rule that blocked goats lose. Add it with: baghchal solve --tables ${source}`);
  return name ? { [name]: readFileSync(join(source, name), 'base64') } : {};
}
