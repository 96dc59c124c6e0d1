// Coloured discs and rings that lie on the board's points.
import { Group, Mesh, MeshBasicMaterial, RingGeometry } from 'three';
import { spotOf } from '../page/board/geometry.js';
import { placeOf } from './camera.js';

/** @import { Highlight } from '../page/board/view.js' */

/** @type {(inner: number, outer: number, color: string, opacity: number) => Mesh} */
const ring = (inner, outer, color, opacity) =>
  new Mesh(new RingGeometry(inner, outer, 40).rotateX(-Math.PI / 2), new MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false }));

export class Highlights extends Group {
  /** @type {Record<Highlight, Mesh>} */
  #kinds = {
    last: ring(0, 46, '#ffd21f', 0.85),
    left: ring(0, 22, '#ffd21f', 0.7),
    target: ring(0, 17, '#1f6e52', 0.7),
    capture: ring(15, 28, '#c0281c', 0.95),
    movable: ring(0, 46, '#2fa47a', 0.5),
    selected: ring(0, 48, '#1f6e52', 0.95),
  };

  /** @param {Map<string, Highlight>} highlights */
  show(highlights) {
    this.clear();
    for (const [point, kind] of highlights) this.add(this.#kinds[kind].clone().translateOnAxis(placeOf(spotOf(point), 0.6), 1));
  }
}
