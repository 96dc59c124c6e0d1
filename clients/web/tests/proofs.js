// Compares what Study calls proven with the exact values.
import { rowsOf } from './support.js';
import { follow, ready } from './visit.js';

const critical = rowsOf('tests/data/critical.tsv').map(([fen, , moves]) => ({ fen, moves }));
export const [sliding, placing] = [/ [gt] 0 /, / g 8 /].map((pattern) => critical.find(({ fen }) => pattern.test(fen)));

export async function go(page, fields) {
  await follow(page, new URLSearchParams(fields));
  await ready(page);
}

/** The moves that Study calls proven, as "move=outcome". */
export async function provenIn(page, { fen, moves }, rules = {}) {
  await go(page, { screen: 'study', start: fen, ...rules });
  await page.waitForSelector(`#board[data-fen="${fen}"]`);
  await page.locator('#marks > g').nth(moves.split(' ').length - 1).waitFor({ state: 'attached' });
  return page.locator('#marks > .proven').evaluateAll((marks) => marks.map((mark) => `${mark.dataset.move}=${mark.classList[0]}`).sort());
}

export function truthOf({ fen, moves }) {
  const own = fen.split(' ')[1].toUpperCase();
  return moves.split(' ').map((move) => move.replace(/=(.).*/, (_, winner) => `=${{ D: 'draw', [own]: 'win' }[winner] ?? 'loss'}`)).sort();
}
