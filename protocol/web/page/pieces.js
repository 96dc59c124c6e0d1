// The pieces on the board and beside it, and how they move.
import { byId, html } from './dom.js';
import { boardSize, spotOf } from './geometry.js';
import { numeral } from './text.js';

/** @typedef {import('./api.js').Side} Side */

const pictures = { goats: 'WhiteKnight.svg', tigers: 'BlackBishop.svg' };
const fadeTime = 450;

/** @type {Record<Side, Map<string, HTMLElement>>} */
const standing = { goats: new Map(), tigers: new Map() };

/**
 * @param {HTMLElement} element
 * @param {{x: number, y: number}} spot
 */
export function put(element, { x, y }) {
  element.style.left = `${(100 * x) / boardSize}%`;
  element.style.top = `${(100 * y) / boardSize}%`;
}

/** @param {string} point */
export const pieceOn = (point) => standing.goats.get(point) ?? standing.tigers.get(point);

/** @param {Side} side */
const picture = (side) => html('img', { src: pictures[side], alt: '', class: side });

/**
 * A piece that has left a point glides to one that was not held before. The rest fade in or out.
 * @param {Side} side
 * @param {string[]} wanted
 */
export function showPieces(side, wanted) {
  const pieces = standing[side];
  const spare = [...pieces].filter(([point]) => !wanted.includes(point));
  for (const [point] of spare) pieces.delete(point);
  for (const point of wanted) {
    const piece = pieces.get(point) ?? spare.pop()?.[1] ?? byId('pieces').appendChild(picture(side));
    piece.dataset.point = point;
    pieces.set(point, piece);
    put(piece, spotOf(point));
  }
  for (const [, piece] of spare) {
    piece.classList.add('gone');
    setTimeout(() => piece.remove(), fadeTime);
  }
}

/**
 * @param {'hand' | 'captured'} herd
 * @param {number} count
 */
export function showHerd(herd, count) {
  const element = byId(herd);
  byId(`${herd}-count`).textContent = numeral(count);
  while (element.children.length > count) element.lastChild?.remove();
  while (element.children.length < count) element.append(picture('goats'));
}
