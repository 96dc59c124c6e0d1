// Cuts the table files into the parts that a site carries.
import CRC32 from 'crc-32';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

// Hosts allow 25 MB. A smaller part needs less memory, and less is lost when a connection is cut.
const partSize = 8e6;

/** There is a file for every second number of goats in hand. */
export const hands = Array.from({ length: 11 }, (_, index) => 2 * index);

/**
 * @param {string} path
 * @param {string} folder
 * @returns {TablePart[]}
 */
function split(path, folder) {
  const whole = readFileSync(path);
  return Array.from({ length: Math.ceil(whole.length / partSize) }, (_, index) => {
    const bytes = whole.subarray(index * partSize, (index + 1) * partSize);
    const crc = CRC32.buf(bytes);
    const part = { name: `${basename(path)}.${index}.${(crc >>> 0).toString(16)}.bin`, size: bytes.length, crc };
    writeFileSync(join(folder, part.name), bytes);
    return part;
  });
}

/**
 * @param {string} source The folder that `baghchal solve` has filled.
 * @param {string} folder
 * @returns {TableFile[]}
 */
export function splitTables(source, folder) {
  const found = hands.flatMap((hand) => {
    const names = ['results', 'distances'].map((kind) => `blocked-draw-hand-${String(hand).padStart(2, '0')}.${kind}`);
    return names.find((name) => existsSync(join(source, name))) ?? [];
  });
  if (found.length === 0) throw new Error(`${source} has no tables for the usual rules. Make them with: baghchal solve --tables ${source}`);
  if (found.length < hands.length) console.warn(`${source} does not cover the whole game, so the site will not offer perfect play.`);
  mkdirSync(folder);
  return found.map((name) => ({ name, parts: split(join(source, name), folder) }));
}
