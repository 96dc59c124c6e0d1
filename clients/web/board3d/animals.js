// The tiger and the goat. Each stands at the origin and faces along +x, with +y up.
import { CatmullRomCurve3, Color, CylinderGeometry, Float32BufferAttribute, MathUtils, SphereGeometry, TubeGeometry, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** @typedef {import('three').BufferGeometry} Shape */
/** @typedef {[x: number, y: number, z: number]} Triple */
/** @typedef {Color | ((place: Vector3) => Color)} Coat One colour, or the colour of each place. */

const [orange, black, cream, white, amber, pink, horn, crimson, green, brass] =
  ['#f08a1c', '#1d120a', '#fff1d8', '#fffdf6', '#f7e04a', '#d9877c', '#5b4632', '#7c2318', '#2f7059', '#d9a93f'].map((code) => new Color(code));

/**
 * @param {Shape} shape
 * @param {Coat} coat
 */
function paint(shape, coat) {
  const places = shape.getAttribute('position');
  const colourOf = (/** @type {number} */ index) => (coat instanceof Color ? coat : coat(new Vector3().fromBufferAttribute(places, index)));
  const colours = Array.from({ length: places.count }, (_, index) => colourOf(index).toArray());
  return shape.setAttribute('color', new Float32BufferAttribute(colours.flat(), 3));
}

/**
 * Colours are set per vertex, so a patterned coat needs more vertices.
 * @param {Triple} centre
 * @param {Triple} radii
 * @param {Coat} coat
 */
function ellipsoid(centre, radii, coat, tilt = 0) {
  const segments = coat instanceof Color ? 5 + Math.ceil(Math.max(...radii) / 1.5) : 56;
  return paint(new SphereGeometry(1, segments, segments).rotateZ(Math.PI / 2).scale(...radii).rotateZ(tilt).translate(...centre), coat);
}

/**
 * A leg, tail or horn: a curved tube whose radius changes evenly from its root to its tip.
 * @param {Triple[]} path
 * @param {[root: number, tip: number]} radii
 * @param {Coat} coat
 */
function limb(path, [root, tip], coat) {
  const [rings, sides] = [coat instanceof Color ? 8 : 48, 10];
  const curve = new CatmullRomCurve3(path.map((place) => new Vector3(...place)));
  const tube = new TubeGeometry(curve, rings, 1, sides);
  const places = tube.getAttribute('position');
  for (let index = 0; index < places.count; index++) {
    const along = Math.floor(index / (sides + 1)) / rings;
    const place = curve.getPointAt(along).lerp(new Vector3().fromBufferAttribute(places, index), MathUtils.lerp(root, tip, along));
    places.setXYZ(index, place.x, place.y, place.z);
  }
  return paint(tube, coat);
}

/** @param {(side: number) => Shape[]} parts Those on one side of the body, where z has the sign of `side`. */
const bothSides = (parts) => [...parts(1), ...parts(-1)];

/** @type {(radius: number, colour: Color) => Shape[]} */
const stand = (radius, colour) => [
  paint(new CylinderGeometry(radius, radius, 2.5, 32).translate(0, 1.25, 0), brass),
  paint(new CylinderGeometry(radius - 3, radius - 1, 3.5, 32).translate(0, 4.25, 0), colour),
];

/**
 * @param {number} phase A stripe recurs each time it grows by 2π.
 * @param {number} paleness From 0 on the back to 1 on the belly.
 */
const tigerFur = (phase, paleness) =>
  orange.clone().lerp(cream, paleness).lerp(black, MathUtils.smoothstep(Math.sin(phase), 0.35 + paleness, 0.6 + paleness));

export function modelTiger() {
  /** @type {Record<string, (place: Vector3) => Color>} */
  const coats = {
    body: ({ x, y, z }) => tigerFur(0.66 * x + 0.09 * y + 0.5 * Math.sin(z / 3), 1 - MathUtils.smoothstep(y, 19, 27)),
    head: ({ x, y, z }) => tigerFur(x > 33 ? 0 : 0.95 * x + 0.25 * Math.abs(z), 1 - MathUtils.smoothstep(y, 38, 44)),
    limb: ({ y }) => tigerFur(0.85 * y, 0),
  };
  return mergeGeometries([
    ...stand(37, crimson),
    ellipsoid([-4, 31, 0], [28, 13.5, 13.5], coats.body),
    ellipsoid([11, 34, 0], [15, 15, 14.5], coats.body),
    ellipsoid([25, 47, 0], [14, 13.5, 15.5], coats.head),
    ellipsoid([35, 39.5, 0], [5, 3, 4.5], cream),
    ellipsoid([41, 47.5, 0], [2.2, 1.9, 3], black),
    limb([[-28, 35, 0], [-37, 36, 0], [-41, 46, 2], [-36, 57, 5]], [3.6, 3], coats.limb),
    ellipsoid([-36, 57, 5], [3.5, 3.8, 3.5], black),
    ...bothSides((side) => [
      limb([[13, 32, 8 * side], [15 + side, 19, 9.5 * side], [16 + 4 * side, 7, 9.5 * side]], [7, 5], coats.limb),
      limb([[-19, 32, 6 * side], [-18, 21, 9.5 * side], [-22 - 2 * side, 7, 9.5 * side]], [8, 4.6], coats.limb),
      ellipsoid([18 + 4 * side, 8, 9.5 * side], [7, 4, 5.6], cream),
      ellipsoid([-20 - 2 * side, 8, 9.5 * side], [7, 4, 5.4], cream),
      ellipsoid([37, 44, 3.6 * side], [5, 4.2, 4.8], cream),
      ellipsoid([25, 41, 12 * side], [6, 6, 5.5], cream),
      ellipsoid([21, 59, 10.5 * side], [2.8, 5.4, 5.2], black),
      ellipsoid([22.6, 59, 10.5 * side], [1.8, 3.6, 3.4], cream),
      ellipsoid([34.4, 52.6, 6.2 * side], [2.2, 2.5, 3], amber),
      ellipsoid([35.6, 53.2, 6.3 * side], [1.4, 1.7, 1.5], black),
    ]),
  ]);
}

export function modelGoat() {
  return mergeGeometries([
    ...stand(31, green),
    ellipsoid([-3, 29, 0], [19.5, 11.5, 11.5], white),
    limb([[8, 30, 0], [13, 38, 0], [16, 47, 0]], [8, 5.4], white),
    ellipsoid([18, 48, 0], [8, 7.4, 7], white),
    ellipsoid([24, 44.5, 0], [8, 4.6, 4.6], white, -0.45),
    ellipsoid([30.5, 42.4, 0], [1.8, 1.6, 2.3], pink),
    limb([[25, 42, 0], [25.5, 37, 0], [24, 31, 0]], [3, 0.3], horn),
    ellipsoid([-22, 37, 0], [6, 2.6, 2.8], white, -0.9),
    ...bothSides((side) => [
      limb([[8, 27, 5.5 * side], [9, 17, 6.5 * side], [9, 8, 6.5 * side]], [4.6, 2.6], white),
      limb([[-13, 28, 5 * side], [-16, 17, 6.5 * side], [-15, 8, 6.5 * side]], [5.6, 2.6], white),
      ellipsoid([9.4, 7.5, 6.5 * side], [3.6, 2.8, 3.2], horn),
      ellipsoid([-14.6, 7.5, 6.5 * side], [3.6, 2.8, 3.2], horn),
      limb([[18, 52, 2.8 * side], [15, 62, 4.5 * side], [7, 66, 7 * side], [0, 61, 9.5 * side]], [3, 0.5], horn),
      ellipsoid([15, 49, 10 * side], [2.8, 1.8, 6], cream),
      ellipsoid([22.4, 50.4, 4.8 * side], [1.5, 1.5, 1.5], black),
    ]),
  ]);
}
