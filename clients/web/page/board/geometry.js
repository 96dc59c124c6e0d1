// Where the points lie in the board's picture. Neighbours in a row are 100 apart.

/** @typedef {{x: number, y: number}} Spot */

export const boardSize = 540;
export const files = [...'abcde'];
export const ranks = [...'54321'];
/** In reading order. */
export const points = ranks.flatMap((rank) => files.map((file) => file + rank));

/** @param {string} point */
export const spotOf = (point) => ({ x: 70 + 100 * files.indexOf(point[0]), y: 70 + 100 * ranks.indexOf(point[1]) });

/** @type {(from: Spot, to: Spot) => number} */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** The two ends of each stroke in the picture. The engine alone decides where a piece may go. */
export const lines = [
  ...ranks.map((rank) => [`a${rank}`, `e${rank}`]),
  ...files.map((file) => [`${file}1`, `${file}5`]),
  ['a1', 'e5'], ['a5', 'e1'], ['a3', 'c5'], ['c5', 'e3'], ['e3', 'c1'], ['c1', 'a3'],
];
