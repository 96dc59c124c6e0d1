// Keeps the keyboard's focus on a control when a redraw takes away the one that had it.
import { byId } from '../dom.js';

/** @typedef {{element: Element, id: string}} Control lit-html may reuse an element for another button, which then has another id. */

/** Fields are left out, since focusing one brings up a phone's keyboard. */
const buttons = 'button:not(#points *), summary, #board';

/** @type {Control[]} What had the focus as each of the open dialogs and questions appeared. */
const openers = [];

/** Every question has a button with this id. */
export const cancelButton = () => (document.querySelector('dialog[open]') ?? document).querySelector('#cancel');

const countOpen = () => document.querySelectorAll('dialog[open], #cancel').length;

/** @param {Control} control */
const find = ({ element, id }) => (id ? document.getElementById(id) : element);

/** A browser leaves the focus on a disabled or hidden control for a moment. @param {Element | null} element */
const hasFocus = (element) =>
  element !== document.body && element === document.activeElement && element?.matches(':not(:disabled)') && element.getClientRects().length > 0;

/** Returns whether the element took the focus. @param {Element | null | undefined} element */
function tryToFocus(element) {
  if (!(element instanceof HTMLElement)) return false;
  element.focus({ preventScroll: true });
  return hasFocus(element);
}

/**
 * Notes where an element stands. The result lists the buttons that stand there later: those of the closest group first,
 * and the nearest first within a group.
 * @param {Element} element
 */
function notePlace(element) {
  const place = [...document.querySelectorAll(`${buttons}, :focus`)].indexOf(element);
  /** @type {Element[]} */
  const groups = [];
  for (let group = element.parentElement; group; group = group.parentElement) groups.push(group);
  return () => {
    const byDistance = [...document.querySelectorAll(buttons)].map((button, index) => ({ button, distance: Math.abs(index - place) }))
      .sort((one, other) => one.distance - other.distance).map(({ button }) => button);
    return groups.flatMap((group) => byDistance.filter((button) => group.contains(button)));
  };
}

/** @param {() => void} draw */
export function keepingFocus(draw) {
  const element = document.activeElement ?? document.body;
  const focused = { element, id: element.id };
  const [neighbours, openBefore] = [notePlace(element), countOpen()];
  draw();
  const open = countOpen();
  if (open > openBefore) {
    openers[openBefore] = focused;
    // With enlarged text, a question's answers may lie below the window.
    cancelButton()?.scrollIntoView({ block: 'nearest' });
  }
  const [opener] = openers.splice(open);
  // Nothing has the focus on a new page, or in Safari after a click on a button.
  if (element === document.body && !opener) return;
  if (hasFocus(document.activeElement) && element.id === focused.id) return;
  [open > openBefore ? cancelButton() : null, find(opener ?? focused), ...neighbours(), byId('board')].some(tryToFocus);
}
