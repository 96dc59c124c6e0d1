// The pieces on the 3D board, and how they move.
import { Group, MathUtils, Mesh, MeshStandardMaterial } from 'three';
import { spotOf } from '../page/board/geometry.js';
import { rearrange } from '../page/board/view.js';
import { modelGoat, modelTiger } from './animals.js';
import { placeOf } from './camera.js';

/** @typedef {import('../page/engine/answers.js').Side} Side */

/** In radians. The two sides face each other, turned halfway towards the player. */
const headings = { goats: -2.55, tigers: -0.7 };
const longestSlide = 150;
const carryHeight = 22;

/** @param {number} progress */
const eased = (progress) => MathUtils.smoothstep(progress, 0, 1);

export class Pieces extends Group {
  /** @type {Record<Side, Map<string, Mesh>>} */
  #standing = { goats: new Map(), tigers: new Map() };
  #shapes = { goats: modelGoat(), tigers: modelTiger() };
  #glaze = new MeshStandardMaterial({ vertexColors: true, roughness: 0.55 });
  #animator;

  /** @param {import('./animator.js').Animator} animator */
  constructor(animator) {
    super();
    this.#animator = animator;
  }

  /**
   * @param {Side} side
   * @param {string[]} wanted
   */
  show(side, wanted) {
    const before = new Map([...this.#standing[side]].map(([point, piece]) => [piece, point]));
    rearrange(this.#standing[side], wanted, {
      add: (point) => this.#place(side, point),
      move: (piece, point) => before.get(piece) !== point && this.#move(piece, point),
      remove: (piece) => this.#capture(piece),
    });
  }

  /** @type {import('../page/board/view.js').View['carry']} */
  carry = (point, spot) => {
    const piece = this.#at(point);
    if (piece) this.#animator.animate(piece, 0, () => piece.position.copy(placeOf(spot, carryHeight)));
  };

  /** @type {import('../page/board/view.js').View['drop']} */
  drop = (point, target) => {
    const piece = this.#at(point);
    if (piece) this.#move(piece, target);
  };

  /**
   * An animal is easiest to recognise from the side, so the pieces turn with the camera.
   * @param {number} azimuth
   */
  face(azimuth) {
    for (const piece of this.children) piece.rotation.y = headings[/** @type {Side} */ (piece.name)] + azimuth;
  }

  /** @param {string} point */
  #at(point) {
    return this.#standing.goats.get(point) ?? this.#standing.tigers.get(point);
  }

  /**
   * @param {Side} side
   * @param {string} point
   */
  #place(side, point) {
    const piece = Object.assign(new Mesh(this.#shapes[side], this.#glaze), { name: side, castShadow: true });
    this.add(piece);
    this.#animator.animate(piece, 260, (progress) => piece.position.copy(placeOf(spotOf(point), 70 * (1 - progress ** 2))));
    return piece;
  }

  /**
   * @param {Mesh} piece
   * @param {string} point
   */
  #move(piece, point) {
    const [from, to] = [piece.position.clone(), placeOf(spotOf(point))];
    const isJump = from.distanceTo(to) > longestSlide;
    this.#animator.animate(piece, isJump ? 480 : 280, (progress) => {
      piece.position.lerpVectors(from, to, eased(progress));
      if (isJump) piece.position.y += 85 * Math.sin(Math.PI * progress);
    });
  }

  /**
   * The goat stays until the tiger is above it.
   * @param {Mesh} piece
   */
  #capture(piece) {
    this.#animator.animate(piece, 300, (progress) => {
      piece.scale.setScalar(1 - eased(progress));
      if (progress === 1) this.remove(piece);
    }, 220);
  }
}
