// The keys that work on every screen. Each presses a button.
import { cancelButton } from './focus.js';

/** @param {KeyboardEvent} event */
function buttonFor({ key, target }) {
  // The browser closes a dialog by itself.
  if (document.querySelector('dialog[open]')) return null;
  if (key === 'Escape') return document.querySelector('#menu[aria-expanded="true"]') ?? cancelButton();
  if (target instanceof Element && target.closest('input, select, textarea')) return null;
  const id = { ArrowLeft: 'back', ArrowRight: 'forward' }[key];
  return id && document.getElementById(id);
}

export const followKeys = () => addEventListener('keydown', (event) => {
  const button = buttonFor(event);
  if (button instanceof HTMLElement && !(event.defaultPrevented || event.altKey || event.metaKey || event.isComposing)) button.click();
});
