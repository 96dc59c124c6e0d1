// The letters and digits in the board's margin. They are drawn over the view, so they stay upright however it is turned.
import { render, svg } from 'lit-html';
import { byId } from '../dom.js';
import { boardSize, files, ranks, spotOf } from './geometry.js';

/** @import { Spot } from './geometry.js' */

const middle = boardSize / 2;
const margin = 19;

/** @param {import('./view.js').View} view */
export function showCoordinates(view) {
  /** @type {(one: Spot, other: Spot) => Spot} The one nearer the viewer, where no piece hides it. If they are level, the left one. */
  const nearer = (one, other) => {
    const [first, second] = [one, other].map(view.project);
    return first.y - second.y > 0.1 * (first.x - second.x) ? one : other;
  };
  const { y } = nearer({ x: middle, y: margin }, { x: middle, y: boardSize - margin });
  const { x } = nearer({ x: margin, y: middle }, { x: boardSize - margin, y: middle });
  /** @type {(text: string, spot: Spot) => unknown} */
  const label = (text, spot) => svg`<text x=${view.project(spot).x} y=${view.project(spot).y}>${text}</text>`;
  render([
    files.map((file) => label(file, { ...spotOf(`${file}1`), y })),
    ranks.map((rank) => label(rank, { ...spotOf(`a${rank}`), x })),
  ], byId('coordinates'));
}
