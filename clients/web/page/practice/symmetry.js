// A position and its mirror images are one thing to learn.

/** @type {(rows: string[]) => string[]} */
const turned = (rows) => rows.map((_, file) => rows.map((row) => row[file]).reverse().join(''));

/**
 * The same text for all eight rotations and reflections of a position.
 * @param {string} fen
 */
export function keyOfPosition(fen) {
  const [board, ...rest] = fen.split(' ');
  const rotations = [board.replace(/\d/g, (count) => '.'.repeat(Number(count))).split('/')];
  while (rotations.length < 4) rotations.unshift(turned(rotations[0]));
  const [least] = rotations.flatMap((rows) => [rows.join('/'), [...rows].reverse().join('/')]).sort();
  return [least, ...rest].join(' ');
}
