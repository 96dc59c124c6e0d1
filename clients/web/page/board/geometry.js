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

/** The pairs of points that a line joins. The board is drawn before the engine can be asked for them. */
export const lines = points.flatMap((from, index) => points.slice(index + 1)
  .filter((to) => distance(spotOf(from), spotOf(to)) < (index % 2 === 0 ? 150 : 110))
  .map((to) => [from, to]));

/** The letters and digits in the margin. */
export const coordinates = [
  ...files.map((text) => ({ text, x: spotOf(`${text}1`).x, y: boardSize - 20 })),
  ...ranks.map((text) => ({ text, x: 19, y: spotOf(`a${text}`).y })),
];
