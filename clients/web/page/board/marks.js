// What is drawn over the board, in either view: hints, and what is known of moves.
import { render, svg } from 'lit-html';
import { byId } from '../dom.js';
import { distance, spotOf } from './geometry.js';

/**
 * An arrow, or a ring if the move is one point.
 * @typedef {object} Mark
 * @property {string} move
 * @property {string} kind The CSS classes that colour it.
 * @property {string} [badge] A sign or a number to write on it.
 * @property {string} [words] What a screen reader adds to the name of a ring's point.
 */

/** @import { Spot } from './geometry.js' */
/** @import { View } from './view.js' */

const ringRadius = 28;
const badgeRadius = 23;
const badgeOutline = 3;

/** @param {Spot[]} spots */
const stroke = (...spots) => svg`<polyline points=${spots.map(({ x, y }) => `${x},${y}`).join(' ')} />`;

/**
 * Where the parts of a mark are in the picture. An arrow's badge lies halfway along its last step, which no other move
 * of the position shares.
 * @param {Mark} mark
 * @param {View} view
 */
function place(mark, view) {
  const [start, end] = [spotOf(mark.move.slice(0, 2)), spotOf(mark.move.slice(-2))];
  const length = distance(start, end);
  if (length === 0) return { ...mark, arrow: null, centre: view.project(end), size: ringRadius };
  const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
  /** Projects the spot that lies `back` units before the move's end and `aside` units beside its line. @param {number} back */
  const near = (back, aside = 0) => view.project({ x: end.x - back * dx + aside * dy, y: end.y - back * dy - aside * dx });
  const arrow = [stroke(near(length - 32), near(12)), stroke(near(24, 9), near(12), near(24, -9))];
  return { ...mark, arrow, centre: near(dx && dy ? 50 * Math.SQRT2 : 50), size: badgeRadius };
}

/**
 * @param {ReturnType<typeof place>} mark
 * @param {Spot[]} badges The centres of all of them.
 */
function draw({ move, kind, badge = '', arrow, centre, size }, badges) {
  const { x, y, scale } = centre;
  // Perspective brings badges closer together, so each takes at most half the room to the next.
  const gaps = badge ? badges.map((other) => distance(centre, other)).filter((gap) => gap > 0) : [];
  const radius = Math.min(size * scale, ...gaps.map((gap) => (gap - badgeOutline - 1) / 2));
  const fontSize = (2.8 * radius) / (badge.length + 1.1);
  return svg`<g class="${kind} ${badge ? 'badged' : ''}" data-move=${move}>
    ${arrow}
    ${!arrow || badge ? svg`<circle cx=${x} cy=${y} r=${radius} /><text x=${x} y=${y} font-size=${fontSize}>${badge}</text>` : ''}
  </g>`;
}

/**
 * @param {View} view
 * @param {Mark[]} marks The first lies on top.
 */
export function showMarks(view, marks = []) {
  const placed = marks.map((mark) => place(mark, view));
  const badges = placed.filter(({ badge }) => badge).map(({ centre }) => centre);
  render(placed.map((mark) => draw(mark, badges)).reverse(), byId('marks'));
}
