// The camera circles the board, and always frames the whole of it.
import { Box2, MathUtils, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { boardSize } from '../page/board/geometry.js';

/** @import { Spot } from '../page/board/geometry.js' */

const middle = boardSize / 2;
const range = 2200;
// Below the lowest, a piece would hide the point behind it. The usual one is steep, so that the board fills its square.
const [lowest, usual, highest] = [48, 64, 85].map(MathUtils.degToRad);

/** The corners of the board's face and underside, and the heads of pieces on the corner points. */
const extremes = [[middle + 9, 0], [middle + 9, -28], [middle - 45, 68]].flatMap(([reach, height]) =>
  [[1, 1], [1, -1], [-1, 1], [-1, -1]].map(([x, z]) => new Vector3(x * reach, height, z * reach)));

/** @param {Spot} spot */
export const placeOf = ({ x, y }, height = 0) => new Vector3(x - middle, height, y - middle);

export class BoardCamera extends PerspectiveCamera {
  azimuth = 0;
  elevation = usual;

  constructor() {
    super(30, 1, range - 600, range + 900);
    this.aim(0, usual);
  }

  /**
   * @param {number} azimuth
   * @param {number} elevation
   */
  aim(azimuth, elevation) {
    this.azimuth = azimuth;
    this.elevation = MathUtils.clamp(elevation, lowest, highest);
    this.position.setFromSphericalCoords(range, Math.PI / 2 - this.elevation, azimuth);
    this.lookAt(0, 0, 0);
    this.updateMatrixWorld();
    this.clearViewOffset();
    const seen = new Box2().setFromPoints(extremes.map((place) => this.#inPicture(place)));
    const [centre, size] = [seen.getCenter(new Vector2()), seen.getSize(new Vector2())];
    const side = Math.max(size.x, size.y);
    this.setViewOffset(boardSize, boardSize, centre.x - side / 2, centre.y - side / 2, side, side);
  }

  /** @param {Vector3} place */
  #inPicture(place) {
    const { x, y } = place.clone().project(this);
    return new Vector2(middle * (1 + x), middle * (1 - y));
  }

  /** @param {Spot} spot */
  toPicture(spot) {
    const { x, y } = this.#inPicture(placeOf(spot));
    const rightwards = new Vector3().setFromMatrixColumn(this.matrixWorld, 0);
    return { x, y, scale: this.#inPicture(placeOf(spot).add(rightwards)).x - x };
  }

  /** The line of sight through a spot of the picture. @param {Spot} spot */
  sightAt({ x, y }) {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(x / middle - 1, 1 - y / middle), this);
    return caster;
  }

  /** @param {Spot} spot */
  toBoard(spot) {
    const place = this.sightAt(spot).ray.intersectPlane(new Plane(new Vector3(0, 1, 0)), new Vector3());
    return place ? { x: place.x + middle, y: place.z + middle } : spot;
  }
}
