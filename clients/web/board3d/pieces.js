// The pieces on the 3D board, and how they move.
import { Group, MathUtils, Mesh, MeshStandardMaterial } from 'three';
import { spotOf } from '../page/board/geometry.js';
import { rearrange } from '../page/board/view.js';
import { modelGoat, modelTiger } from './animals.js';
import { placeOf } from './camera.js';

/** @import { Side } from '../page/engine/answers.js' */

/** In radians. The two sides face each other, turned halfway towards the player. */
const headings = { goats: -2.55, tigers: -0.7 };
const longestSlide = 150;
const carryHeight = 22;

/** @param {number} progress */
const eased = (progress) => MathUtils.smoothstep(progress, 0, 1);

/**
 * The pieces' part of the view.
 * @param {import('./animator.js').Animator} animator
 * @returns {Pick<import('../page/board/view.js').View, 'showPieces' | 'carry' | 'drop'> &
 *   {group: Group, face: (azimuth: number) => void, firstIn: (sight: import('three').Raycaster) => string | undefined}}
 */
export function createPieces(animator) {
  const group = new Group();
  const shapes = { goats: modelGoat(), tigers: modelTiger() };
  const glaze = new MeshStandardMaterial({ vertexColors: true, roughness: 0.55 });
  /** @type {Record<Side, Map<string, Mesh>>} */
  const standing = { goats: new Map(), tigers: new Map() };
  /** @param {string} point */
  const pieceAt = (point) => standing.goats.get(point) ?? standing.tigers.get(point);

  /** @type {(piece: Mesh, point: string) => void} */
  const move = (piece, point) => {
    const [from, to] = [piece.position.clone(), placeOf(spotOf(point))];
    const isJump = from.distanceTo(to) > longestSlide;
    animator.animate(piece, isJump ? 480 : 280, (progress) => {
      piece.position.lerpVectors(from, to, eased(progress));
      if (isJump) piece.position.y += 85 * Math.sin(Math.PI * progress);
    });
  };

  return {
    group,
    showPieces(side, wanted) {
      const before = new Map([...standing[side]].map(([point, piece]) => [piece, point]));
      rearrange(standing[side], wanted, {
        add(point) {
          const piece = Object.assign(new Mesh(shapes[side], glaze), { name: side, castShadow: true });
          group.add(piece);
          animator.animate(piece, 260, (progress) => piece.position.copy(placeOf(spotOf(point), 70 * (1 - progress ** 2))));
          return piece;
        },
        move: (piece, point) => before.get(piece) !== point && move(piece, point),
        // The goat stays until the tiger is above it.
        remove: (piece) => animator.animate(piece, 300, (progress) => {
          piece.scale.setScalar(1 - eased(progress));
          if (progress === 1) group.remove(piece);
        }, 220),
      });
    },
    carry(point, spot) {
      const piece = pieceAt(point);
      if (piece) animator.animate(piece, 0, () => piece.position.copy(placeOf(spot, carryHeight)));
    },
    drop(point, target) {
      const piece = pieceAt(point);
      if (piece) move(piece, target);
    },
    // Gives the point of the nearest piece on a line of sight.
    firstIn(sight) {
      const pieces = [...standing.goats, ...standing.tigers];
      group.updateMatrixWorld();
      const [hit] = sight.intersectObjects(pieces.map(([, piece]) => piece));
      return pieces.find(([, piece]) => piece === hit?.object)?.[0];
    },
    // An animal is easiest to recognise from the side, so the pieces turn with the camera.
    face(azimuth) {
      for (const piece of group.children) piece.rotation.y = headings[/** @type {Side} */ (piece.name)] + azimuth;
    },
  };
}
