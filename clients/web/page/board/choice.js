// The choice between the flat board and the 3D one.
import { redraw } from '../frame/drawing.js';
import { hideNotice, showNotice } from '../frame/notice.js';
import { recall, remember } from '../state/storage.js';
import { useView } from './board.js';
import { createFlatView } from './flat.js';

/**
 * Imports the module, with a fragment added to its address.
 * @typedef {(fragment: string) => Promise<{createView3d: (onLost: () => void) => import('./view.js').View}>} LoadBoard3d
 */

export let wants3d = false;
/** @type {LoadBoard3d} */
let loadBoard3d;
/** A browser remembers that an import has failed, so each new try needs another address. */
let failures = 0;

/** @param {boolean} is3d */
function choose(is3d) {
  wants3d = is3d;
  if (!is3d) useView(createFlatView());
  redraw();
}

/**
 * Shows the flat board. The stored choice stays 3D, since the cause may be temporary.
 * @param {import('../text/text.js').Key} cause
 */
function fallBack(cause) {
  choose(false);
  showNotice(cause);
}

async function showBoard3d() {
  hideNotice('board3d.');
  choose(true);
  const board3d = await loadBoard3d(failures > 0 ? `#${failures}` : '').catch(() => {
    failures += 1;
    fallBack('board3d.missing');
  });
  if (!board3d || !wants3d) return;
  try {
    useView(board3d.createView3d(() => fallBack('board3d.no webgl')));
    remember('board', '3d');
    redraw();
  } catch {
    fallBack('board3d.no webgl');
  }
}

/** @param {LoadBoard3d} load */
export function showChosenBoard(load) {
  loadBoard3d = load;
  choose(false);
  if (recall('board') === '3d') showBoard3d();
}

export function toggleBoard() {
  remember('board', 'flat'); // 3D is remembered only once it has worked.
  if (wants3d) choose(false);
  else showBoard3d();
}
