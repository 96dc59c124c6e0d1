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

/** @type {import('./view.js').View['project']} */
let project;
/** @type {Mark[]} */
let marks = [];

/**
 * Projects the spot that lies `back` units before the move's end and `aside` units beside its line.
 * @param {string} move
 * @param {number} back
 */
function near(move, back, aside = 0) {
  const [start, end] = [spotOf(move.slice(0, 2)), spotOf(move.slice(-2))];
  const length = distance(start, end) || 1;
  const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
  return { ...project({ x: end.x - back * dx + aside * dy, y: end.y - back * dy - aside * dx }), length };
}

/** @param {string} move */
function arrow(move) {
  const tip = near(move, 12);
  const strokes = [[near(move, tip.length - 32), tip], [near(move, 24, 9), tip, near(move, 24, -9)]];
  return strokes.map((stroke) => svg`<polyline points=${stroke.map(({ x, y }) => `${x},${y}`).join(' ')} />`);
}

/** @param {Mark} mark */
function draw({ move, kind, badge = '' }) {
  const isPlacement = move.length === 2;
  const { x, y, scale } = near(move, 44);
  const radius = isPlacement ? 28 * scale : 10 + 4 * badge.length;
  return svg`<g class="${kind} ${badge ? 'badged' : ''}" data-move=${move}>
    ${isPlacement ? '' : arrow(move)}
    ${isPlacement || badge ? svg`<circle cx=${x} cy=${y} r=${radius} /><text x=${x} y=${y}>${badge}</text>` : ''}
  </g>`;
}

/** @param {Mark[]} next The first lies on top. */
export function showMarks(next) {
  marks = next;
  render(marks.map(draw).reverse(), byId('marks'));
}

/**
 * Draws the same marks for a view that is new, or has turned.
 * @param {typeof project} projection
 */
export function projectMarks(projection) {
  project = projection;
  showMarks(marks);
}
