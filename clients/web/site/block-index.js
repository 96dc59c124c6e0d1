// Says roughly where each block of a table file is, in under three bits a block. The engine finds the block in there.
//
// The file is thought of as pages of 512 bytes. The index is a string of bits, lowest first, with a 0 for each page that
// ends, and a 1 where each block starts and where the last one ends.

const pageSize = 512;

/** @param {Uint32Array} offsets Where each block starts, and where the last one ends. */
export function encodeIndex(offsets) {
  const bits = offsets.map((offset, number) => Math.floor(offset / pageSize) + number);
  const index = new Uint8Array((bits[bits.length - 1] >> 3) + 1);
  for (const bit of bits) index[bit >> 3] |= 1 << (bit & 7);
  return index;
}

/**
 * Returns a function that gives the bytes of the file that include a block.
 * @param {Uint8Array} index
 * @param {number} fileSize
 */
export function decodeIndex(index, fileSize) {
  const pages = new Uint32Array(index.length * 8);
  let count = 0;
  for (let bit = 0; bit < pages.length; bit++) {
    if (index[bit >> 3] & (1 << (bit & 7))) pages[count] = bit - count++;
  }
  const starts = pages.slice(0, count);
  return (/** @type {number} */ number) =>
    ({ start: starts[number] * pageSize, end: Math.min((starts[number + 1] + 1) * pageSize, fileSize) });
}
