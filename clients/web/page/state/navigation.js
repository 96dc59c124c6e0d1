// Moves between the screens. Each has an entry in the browser's history, so Back returns to it.
import { addressOfScreen } from './address.js';
import { change, state, tabOf } from './state.js';

/** @typedef {import('./model.js').ScreenName} ScreenName */
/** @typedef {{screen: ScreenName, began: number, opened: number}} Entry The times name the game in Play and the study. */

let linksOpening = 0;
/** A dialog's entry is taken over by the next screen, so that dialogs do not pile up in the history. */
let isEntrySpare = false;
addEventListener('popstate', () => (isEntrySpare = false));

export const isOpeningLink = () => linksOpening > 0;

/**
 * @param {ScreenName} name
 * @param {() => void} [prepare] Puts another game on that screen. Back returns to the one that it replaces.
 */
export function goTo(name, prepare) {
  if (name === state.screen.name && !prepare) return scrollTo(0, 0);
  if (!isEntrySpare) history.pushState(history.state, '');
  prepare?.();
  change('screen', { name });
  isEntrySpare = name === 'new game' || name === 'paste';
  scrollTo(0, 0);
}

export const closeDialog = () => change('screen', { name: tabOf() });

/** A link that the user has opened has no Entry, which tells it from the page's own. */
export function updateAddress() {
  /** @type {Entry} */
  const entry = { screen: state.screen.name, began: state.play.began, opened: state.study.opened };
  const address = addressOfScreen();
  if (isOpeningLink() || (JSON.stringify(history.state) === JSON.stringify(entry) && location.hash === address)) return;
  try {
    history.replaceState(entry, '', address);
  } catch {
    // Safari refuses very frequent changes. A later drawing makes up for it.
  }
}

/**
 * Leaves the address alone meanwhile, so that a reload still has the link.
 * @param {() => Promise<void>} open
 */
export async function whileOpeningLink(open) {
  linksOpening += 1;
  await open().finally(() => (linksOpening -= 1));
}
