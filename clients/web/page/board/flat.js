// The flat board.
import { html, render, svg } from 'lit-html';
import { boardSize, lines, points, spotOf } from './geometry.js';
import { rearrange } from './view.js';

/** @import { Side } from '../engine/answers.js' */

const pictures = { goats: 'WhiteKnight.svg', tigers: 'BlackBishop.svg' };
const fadeTime = 450;
/** As in board.css. */
const pieceSize = 0.175 * boardSize;

/** @param {Side} side */
const pictureOf = (side) => Object.assign(new Image(), { src: pictures[side], alt: '', className: side });

/**
 * Centres an element on a spot of the picture.
 * @param {HTMLElement} element
 * @param {import('./geometry.js').Spot} spot
 */
export function put(element, { x, y }) {
  element.style.left = `${(100 * x) / boardSize}%`;
  element.style.top = `${(100 * y) / boardSize}%`;
  return element;
}

/**
 * The same for a piece, by a transform. A piece that slides by `left` and `top` is painted again in every frame, and in
 * Chrome the garbage from that comes to tens of megabytes.
 * @param {HTMLElement} piece
 * @param {import('./geometry.js').Spot} spot
 */
function stand(piece, { x, y }) {
  piece.style.setProperty('--place', `translate(${(100 * x) / pieceSize - 50}%, ${(100 * y) / pieceSize - 50}%)`);
  return piece;
}

const emptyBoard = html`
  <svg id="lines" viewBox="0 0 ${boardSize} ${boardSize}">
    ${lines.map((ends) => ends.map(spotOf)).map(([from, to]) => svg`<line x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y} />`)}
    ${points.map(spotOf).map(({ x, y }) => svg`<circle cx=${x} cy=${y} r="6" />`)}
  </svg>`;

/** @returns {import('./view.js').View} */
export function createFlatView() {
  const halos = new Map(points.map((point) => [point, put(document.createElement('span'), spotOf(point))]));
  const [element, layer] = ['flat', 'pieces'].map((id) => Object.assign(document.createElement('div'), { id }));
  layer.append(...halos.values());
  render([emptyBoard, layer], element);
  /** @type {Record<Side, Map<string, HTMLElement>>} */
  const standing = { goats: new Map(), tigers: new Map() };
  /** @type {(point: string, spot: import('./geometry.js').Spot, isCarried: boolean) => void} */
  const handle = (point, spot, isCarried) => {
    const piece = standing.goats.get(point) ?? standing.tigers.get(point);
    if (piece) stand(piece, spot).classList.toggle('dragged', isCarried);
  };
  return {
    element,
    showPieces: (side, wanted) => rearrange(standing[side], wanted, {
      add: (point) => layer.appendChild(stand(pictureOf(side), spotOf(point))),
      move: (piece, point) => stand(piece, spotOf(point)),
      remove(piece) {
        piece.classList.add('gone');
        setTimeout(() => piece.remove(), fadeTime);
      },
    }),
    highlight: (highlights) => halos.forEach((halo, point) => (halo.className = highlights.get(point) ?? '')),
    carry: (point, spot) => handle(point, spot, true),
    drop: (point, target) => handle(point, spotOf(target), false),
    project: (spot) => ({ ...spot, scale: 1 }),
    unproject: (spot) => spot,
    dispose() {},
  };
}
