// The keys that work on every screen. Each presses a button.
import { cancelButton } from './focus.js';

/** @param {KeyboardEvent} event */
function buttonFor({ key, target }) {
  if (key === 'Escape') return document.querySelector('#menu[aria-expanded="true"]') ?? cancelButton();
  if (target instanceof Element && target.closest('dialog, input, select, textarea')) return null;
  const id = { ArrowLeft: 'back', ArrowRight: 'forward' }[key];
  return id && document.getElementById(id);
}

export const followKeys = () => addEventListener('keydown', (event) => {
  const button = buttonFor(event);
  if (!(button instanceof HTMLElement) || event.defaultPrevented || event.altKey || event.metaKey || event.isComposing) return;
  event.preventDefault(); // Or Escape would close a dialog along with the question in it.
  button.click();
});
