// The wooden board, with its light. Its face is the plane y = 0, and its middle is the origin.
import {
  CanvasTexture, DirectionalLight, Group, HemisphereLight, Mesh, MeshStandardMaterial, PlaneGeometry, ShadowMaterial, SphereGeometry, SRGBColorSpace,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { boardSize, lines, points, spotOf } from '../page/board/geometry.js';
import { placeOf } from './camera.js';

const thickness = 26;
const rim = 8;

/** @param {CanvasRenderingContext2D} pen */
function drawGrain(pen) {
  pen.fillStyle = '#dcae6c';
  pen.fillRect(0, 0, boardSize, boardSize);
  for (let y = -20; y < boardSize + 20; y += 1.5) {
    const darkness = Math.abs(Math.sin(y * 12.9) * Math.sin(y / 7.3) * Math.sin(y / 41 + 1));
    pen.strokeStyle = `rgb(128 70 20 / ${0.3 * darkness})`;
    pen.beginPath();
    for (let x = 0; x <= boardSize; x += 10) pen.lineTo(x, y + 9 * Math.sin(x / 130 + y / 85) + 2 * Math.sin(x / 37 + y / 23));
    pen.stroke();
  }
}

/** @param {CanvasRenderingContext2D} pen */
function drawLines(pen) {
  // A pale line beside each dark one makes it look carved.
  for (const [colour, shift] of /** @type {const} */ ([['#f6dba6', 1.2], ['#4f2c10', 0]])) {
    Object.assign(pen, { strokeStyle: colour, lineWidth: 3.6 });
    pen.beginPath();
    for (const [from, to] of lines.map((ends) => ends.map(spotOf))) {
      pen.moveTo(from.x + shift, from.y + shift);
      pen.lineTo(to.x + shift, to.y + shift);
    }
    pen.stroke();
  }
}

function modelFace() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1024, height: 1024 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.scale(canvas.width / boardSize, canvas.height / boardSize);
  drawGrain(pen);
  drawLines(pen);
  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
  return new Mesh(new PlaneGeometry(boardSize, boardSize).rotateX(-Math.PI / 2), new MeshStandardMaterial({ map, roughness: 0.65 }));
}

function createSun() {
  const sun = new DirectionalLight('#fff3df', 2);
  sun.position.set(-330, 720, 300);
  sun.castShadow = true;
  sun.shadow.mapSize.set(1024, 1024);
  Object.assign(sun.shadow, { radius: 3, normalBias: 1.5, bias: -0.001 });
  Object.assign(sun.shadow.camera, { left: -420, right: 420, top: 420, bottom: -420, near: 400, far: 1300 });
  return sun;
}

export function modelTable() {
  const side = boardSize + 2 * rim;
  const slab = new Mesh(new RoundedBoxGeometry(side, thickness, side, 3, 6).translate(0, -thickness / 2 - 0.5, 0),
    new MeshStandardMaterial({ color: '#6b3a17', roughness: 0.5 }));
  slab.castShadow = true;
  const floor = new Mesh(new PlaneGeometry(2 * side, 2 * side).rotateX(-Math.PI / 2).translate(0, -thickness, 0), new ShadowMaterial({ opacity: 0.18 }));
  const face = modelFace();
  face.receiveShadow = floor.receiveShadow = true;

  const stud = new SphereGeometry(8, 16, 8).scale(1, 0.3, 1);
  const brass = new MeshStandardMaterial({ color: '#c9952c', metalness: 0.55, roughness: 0.35 });
  const studs = points.map((point) => new Mesh(stud, brass).translateOnAxis(placeOf(spotOf(point)), 1));
  return new Group().add(slab, floor, face, ...studs, createSun(), new HemisphereLight('#ffffff', '#b08d62', 1.5));
}
