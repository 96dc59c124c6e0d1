// What is drawn over the board, in either view: hints, and what is known of moves.
import { render, svg } from 'lit-html';
import { byId } from '../dom.js';
import { distance, spotOf } from './geometry.js';

/**
 * An arrow, or a ring for a placement.
 * @typedef {object} Mark
 * @property {string} move
 * @property {string} kind The CSS classes that colour it.
 * @property {string} [badge] A sign or a number to write on it.
 */

/** @import { View } from './view.js' */

/** @param {import('./geometry.js').Spot[]} spots */
const stroke = (...spots) => svg`<polyline points=${spots.map(({ x, y }) => `${x},${y}`).join(' ')} />`;

/**
 * @param {Mark} mark
 * @param {View} view
 */
function draw({ move, kind, badge = '' }, view) {
  const isPlacement = move.length === 2;
  const [start, end] = [spotOf(move.slice(0, 2)), spotOf(move.slice(-2))];
  const length = distance(start, end) || 1;
  const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
  /** Projects the spot that lies `back` units before the move's end and `aside` units beside its line. @param {number} back */
  const near = (back, aside = 0) => view.project({ x: end.x - back * dx + aside * dy, y: end.y - back * dy - aside * dx });
  const tip = near(12);
  const { x, y, scale } = near(44);
  const radius = isPlacement ? 28 * scale : 10 + 4 * badge.length;
  return svg`<g class="${kind} ${badge ? 'badged' : ''}" data-move=${move}>
    ${isPlacement ? '' : [stroke(near(length - 32), tip), stroke(near(24, 9), tip, near(24, -9))]}
    ${isPlacement || badge ? svg`<circle cx=${x} cy=${y} r=${radius} /><text x=${x} y=${y}>${badge}</text>` : ''}
  </g>`;
}

/**
 * @param {View} view
 * @param {Mark[]} marks The first lies on top.
 */
export const showMarks = (view, marks = []) => render(marks.map((mark) => draw(mark, view)).reverse(), byId('marks'));
