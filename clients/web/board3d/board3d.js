// The 3D board. It is bundled with three.js into one file, which is loaded only when it is chosen.
import { MathUtils, Scene, WebGLRenderer } from 'three';
import { Animator } from './animator.js';
import { BoardCamera } from './camera.js';
import { Highlights } from './highlights.js';
import { createPieces } from './pieces.js';
import { modelTable } from './table.js';

const radiansPerUnit = 0.007;
const quarter = Math.PI / 2;

/**
 * Throws if the browser has no WebGL.
 * @param {() => void} onLost Is called if the browser takes WebGL away later.
 * @returns {import('../page/board/view.js').View}
 */
export function createView3d(onLost) {
  const renderer = new WebGLRenderer({ alpha: true, antialias: true, powerPreference: 'low-power' });
  renderer.shadowMap.enabled = true;
  const canvas = renderer.domElement;
  canvas.addEventListener('webglcontextlost', onLost);

  const camera = new BoardCamera();
  const animator = new Animator(() => {
    // Past twice the CSS size, more pixels cost battery and show nothing more.
    const side = Math.round(canvas.clientWidth * Math.min(devicePixelRatio, 2));
    if (canvas.width !== side || canvas.height !== side) renderer.setSize(side, side, false);
    face(camera.azimuth);
    renderer.render(scene, camera);
  });
  const { group, face, firstIn, ...pieces } = createPieces(animator);
  const highlights = new Highlights();
  const scene = new Scene().add(modelTable(), highlights, group);
  const resizing = new ResizeObserver(() => animator.redraw());
  resizing.observe(canvas);

  /** @type {(azimuth: number, elevation: number, duration: number) => void} */
  const swing = (azimuth, elevation, duration) => {
    const start = camera.azimuth;
    animator.animate(camera, duration, (progress) => {
      camera.aim(MathUtils.lerp(start, azimuth, MathUtils.smoothstep(progress, 0, 1)), elevation);
      orbit.onChange();
    });
  };
  /** @type {import('../page/board/view.js').Orbit} */
  const orbit = {
    drag: (dx, dy) => swing(camera.azimuth - dx * radiansPerUnit, camera.elevation + dy * radiansPerUnit, 0),
    quarterTurn: () => swing((Math.round(camera.azimuth / quarter) - 1) * quarter, camera.elevation, 500),
    onChange() {},
  };

  return {
    element: canvas,
    orbit,
    ...pieces,
    highlight(wanted) {
      highlights.show(wanted);
      animator.redraw();
    },
    project: (spot) => camera.toPicture(spot),
    unproject: (spot) => camera.toBoard(spot),
    pieceSeenAt: (spot) => firstIn(camera.sightAt(spot)),
    dispose() {
      canvas.removeEventListener('webglcontextlost', onLost);
      resizing.disconnect();
      animator.stop();
      renderer.dispose();
      renderer.forceContextLoss(); // That frees all that it held on the graphics card.
    },
  };
}
