// What is drawn over the board, in either view: the values of moves, and hints.
import { byId, svg } from './dom.js';
import { distance, spotOf } from './geometry.js';

/** @typedef {import('./api.js').Move} Move */
/** @typedef {import('./api.js').ValuedMove} ValuedMove */

export const signs = { win: '✓', draw: '=', loss: '✕' };

/** @type {import('./view.js').View['project']} */
let project;
/** @type {() => SVGElement[]} */
let drawMarks = () => [];

/**
 * The place in the picture of a spot `back` short of the move's end, and `aside` of its line.
 * @param {Move} move
 * @param {number} back
 */
function near({ from, to }, back, aside = 0) {
  const [start, end] = [spotOf(from ?? to), spotOf(to)];
  const length = distance(start, end) || 1;
  const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
  return { ...project({ x: end.x - back * dx + aside * dy, y: end.y - back * dy - aside * dx }), length };
}

/** @param {Move} move */
function arrow(move) {
  const tip = near(move, 12);
  const strokes = [[near(move, tip.length - 32), tip], [near(move, 24, 9), tip, near(move, 24, -9)]];
  return strokes.map((stroke) => svg('polyline', { points: stroke.map(({ x, y }) => `${x},${y}`).join(' ') }));
}

/** @param {ValuedMove} value */
function badge(value) {
  const { x, y } = near(value, 44);
  const text = signs[value.outcome] + (value.moves ?? '');
  const radius = value.from ? 10 + 3 * text.length : 22;
  return svg('g', { class: `${value.outcome} ${value.proven ? 'proven' : ''}`, 'data-move': value.move },
    ...(value.from ? arrow(value) : []), svg('circle', { cx: x, cy: y, r: radius }), svg('text', { x, y }, text));
}

/** @param {Move} move */
function hint(move) {
  const { x, y, scale } = near(move, 0);
  return svg('g', { class: 'hint' }, ...(move.from ? arrow(move) : [svg('circle', { cx: x, cy: y, r: 26 * scale })]));
}

/** @param {typeof drawMarks} draw */
function mark(draw) {
  drawMarks = draw;
  byId('marks').replaceChildren(...draw());
}

/** @param {ValuedMove[]} values */
export const markValues = (values) => mark(() => values.map(badge).reverse());

/** @param {Move} move */
export const markHint = (move) => mark(() => [hint(move)]);

/**
 * Draws the same marks for a view that is new, or has turned.
 * @param {typeof project} projection
 */
export function projectMarks(projection) {
  project = projection;
  mark(drawMarks);
}
