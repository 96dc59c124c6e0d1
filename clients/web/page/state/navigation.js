// Moves between the screens. Each has an entry in the browser's history, so Back returns to it.
import { addressOfScreen } from './address.js';
import { change, state, tabOf } from './state.js';

/** @import { ScreenName } from './model.js' */
/** @typedef {{screen: ScreenName, began: number, opened: number}} Entry The two times identify the game in Play and the study. */

/** @type {ScreenName[]} */
const dialogs = ['new game', 'games', 'reply', 'paste', 'studies'];

let linksOpening = 0;
/** The next screen replaces a dialog's history entry, so that dialogs do not pile up in the history. */
let isDialogEntry = false;
addEventListener('popstate', () => (isDialogEntry = false));

export const isOpeningLink = () => linksOpening > 0;

/**
 * @param {ScreenName} name
 * @param {() => void} [prepare] Puts another game on that screen. Back returns to the one that it replaces.
 */
export function goTo(name, prepare) {
  if (name === state.screen.name && !prepare) return scrollTo(0, 0);
  if (!isDialogEntry) history.pushState(history.state, '');
  prepare?.();
  change('screen', { name });
  isDialogEntry = dialogs.includes(name);
  scrollTo(0, 0);
}

export const closeDialog = () => change('screen', { name: tabOf() });

/** Also stores an Entry in the history. An address with no Entry is therefore a link from outside. */
export function updateAddress() {
  /** @type {Entry} */
  const entry = { screen: state.screen.name, began: state.play.began, opened: state.study.opened };
  const address = addressOfScreen() ?? location.hash;
  if (isOpeningLink() || (JSON.stringify(history.state) === JSON.stringify(entry) && location.hash === address)) return;
  try {
    history.replaceState(entry, '', address);
  } catch {
    // Safari refuses very frequent changes. The next redraw tries again.
  }
}

/**
 * Does not update the address until the link is open, so that a reload can still open it.
 * @param {() => Promise<void>} open
 */
export async function whileOpeningLink(open) {
  linksOpening += 1;
  await open().finally(() => (linksOpening -= 1));
}
