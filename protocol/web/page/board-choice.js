// The choice between the flat board and the 3D one.
import { useView } from './board.js';
import { byId } from './dom.js';
import { createFlatView } from './flat.js';
import { showNotice } from './notice.js';
import { recall, remember } from './preferences.js';

/** @typedef {() => Promise<{createSolidView: (onLost: () => void) => import('./view.js').View}>} LoadSolid */

let wantsSolid = false;

/** @param {boolean} isSolid */
function choose(isSolid) {
  wantsSolid = isSolid;
  byId('solid').setAttribute('aria-pressed', String(isSolid));
  if (!isSolid) useView(createFlatView());
}

/**
 * The remembered choice stays, since the cause may pass.
 * @param {string} cause
 */
function fallBack(cause) {
  choose(false);
  showNotice(cause);
}

/** @param {LoadSolid} loadSolid */
async function showSolid(loadSolid) {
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

/** @param {LoadSolid} loadSolid */
export function offerBoards(loadSolid) {
  choose(false);
  if (recall('board') === '3d') showSolid(loadSolid);
  byId('solid').onclick = () => {
    remember('board', 'flat'); // 3D is remembered only once it has worked.
    if (wantsSolid) choose(false);
    else showSolid(loadSolid);
  };
}
