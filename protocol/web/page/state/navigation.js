// Moves between the screens. Each has an entry in the browser's history, so Back returns to it.
import { addressOfScreen } from './address.js';
import { change, state, tabOf } from './state.js';

/** @typedef {import('./model.js').ScreenName} ScreenName */

let linksOpening = 0;

export const isOpeningLink = () => linksOpening > 0;
const isDialog = () => ['new game', 'paste'].includes(state.screen.name);

/** Keeps the entry for what is on the screen now, so that Back returns to it. */
export function leaveEntry() {
  history.pushState(history.state, '');
}

/** @param {ScreenName} name */
export function goTo(name) {
  if (name !== state.screen.name && !isDialog()) leaveEntry();
  change('screen', { name });
  scrollTo(0, 0);
}

export const closeDialog = () => goTo(tabOf());

/** The entry's own state tells it from a link that the user has opened. */
export function updateAddress() {
  const [screen, address] = [state.screen.name, addressOfScreen()];
  if (isOpeningLink() || (history.state?.screen === screen && location.hash === address)) return;
  try {
    history.replaceState({ screen }, '', address);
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
