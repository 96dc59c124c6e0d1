// The choice between the flat board and the 3D one.
import { redraw } from '../frame/drawing.js';
import { showNotice } from '../frame/notice.js';
import { recall, remember } from '../state/storage.js';
import { useView } from './board.js';
import { createFlatView } from './flat.js';

/** @typedef {() => Promise<{createSolidView: (onLost: () => void) => import('./view.js').View}>} LoadSolid */

export let wantsSolid = false;
/** @type {LoadSolid} */
let loadSolid;

/** @param {boolean} isSolid */
function choose(isSolid) {
  wantsSolid = isSolid;
  if (!isSolid) useView(createFlatView());
  redraw();
}

/**
 * The remembered choice stays, since the cause may pass.
 * @param {import('../text/text.js').Key} cause
 */
function fallBack(cause) {
  choose(false);
  showNotice(cause);
}

async function showSolid() {
  choose(true);
  const solid = await loadSolid().catch(() => fallBack('solid.missing'));
  if (!solid || !wantsSolid) return;
  try {
    useView(solid.createSolidView(() => fallBack('solid.no webgl')));
    remember('board', '3d');
  } catch {
    fallBack('solid.no webgl');
  }
}

/** @param {LoadSolid} load */
export function showChosenBoard(load) {
  loadSolid = load;
  choose(false);
  if (recall('board') === '3d') showSolid();
}

export function toggleBoard() {
  remember('board', 'flat'); // 3D is remembered only once it has worked.
  if (wantsSolid) choose(false);
  else showSolid();
}
