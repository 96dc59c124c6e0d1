// Where the points lie in the board's picture.

export const boardSize = 540;
export const files = [...'abcde'];
export const ranks = [...'54321'];
/** In reading order. */
export const points = ranks.flatMap((rank) => files.map((file) => file + rank));

/** @param {string} point */
export const spotOf = (point) => ({ x: 70 + 100 * files.indexOf(point[0]), y: 70 + 100 * ranks.indexOf(point[1]) });
