// What the flat board and the 3D one have in common. Only board.js talks to a view.

/** @import { Spot } from './geometry.js' */
/** @typedef {'last' | 'left' | 'target' | 'capture' | 'movable' | 'selected'} Highlight */
/**
 * A view fills a square picture, which is measured in the same units as the board itself.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(side: import('../engine/answers.js').Side, points: string[]) => void} showPieces
 * @property {(highlights: Map<string, Highlight>) => void} highlight
 * @property {(point: string, spot: Spot) => void} carry Holds the point's piece above a spot of the board.
 * @property {(point: string, target: string) => void} drop Sets that piece down.
 * @property {(spot: Spot) => Spot & {scale: number}} project Where a spot of the board is in the picture, and how large.
 * @property {(spot: Spot) => Spot} unproject
 * @property {(spot: Spot) => string | undefined} [pieceSeenAt] For pieces that stand up: the point of the one drawn at a spot of the picture.
 * @property {Orbit} [orbit]
 * @property {() => void} dispose
 */
/**
 * For a view that can be turned.
 * @typedef {object} Orbit
 * @property {(dx: number, dy: number) => void} drag Follows a pointer that has moved so far in the picture.
 * @property {() => void} quarterTurn
 * @property {() => void} onChange
 */

/**
 * Brings one side's pieces up to date. A piece whose point is no longer wanted is moved to a newly wanted point.
 * @template Piece
 * @param {Map<string, Piece>} pieces By point.
 * @param {string[]} wanted
 * @param {{add: (point: string) => Piece, move: (piece: Piece, point: string) => void, remove: (piece: Piece) => void}} actions
 */
export function rearrange(pieces, wanted, { add, move, remove }) {
  const spare = [...pieces].filter(([point]) => !wanted.includes(point));
  for (const [point] of spare) pieces.delete(point);
  for (const point of wanted) {
    const piece = pieces.get(point) ?? spare.pop()?.[1];
    if (piece) move(piece, point);
    pieces.set(point, piece ?? add(point));
  }
  for (const [, piece] of spare) remove(piece);
}
