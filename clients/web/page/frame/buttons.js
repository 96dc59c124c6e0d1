// Buttons. One text key gives a button its id and its label. A button with no action is disabled.
import { html } from 'lit-html';
import { say } from '../text/text.js';

/** @import { Key } from '../text/text.js' */
/** @typedef {(() => void) | false | null | undefined} Action */

/** The strokes of each picture, in a square of 24. */
const icons = {
  first: 'M6 6v12M17 6l-6 6 6 6',
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  last: 'M18 6v12M7 6l6 6-6 6',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  turn: 'M19 13a7 7 0 1 1-3-6.7M13 3l4 3.5-4 3.5',
  close: 'M6 6l12 12M18 6L6 18',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  menu: 'M4 7h16M4 12h16M4 17h16',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
};

/** @param {keyof typeof icons} name */
export const icon = (name) => html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icons[name]} /></svg>`;

/**
 * @param {Key} key
 * @param {Action} action
 * @param {string} kind Its CSS classes.
 * @param {Key} label If it is not the key.
 */
export const button = (key, action, kind = '', label = key) => html`
  <button type="button" id=${key.replaceAll(' ', '-')} class=${kind} ?disabled=${!action} @click=${action || null}>${say(label)}</button>`;

/**
 * @param {keyof typeof icons} name
 * @param {Action} action
 */
export const iconButton = (name, action) => html`
  <button type="button" id=${name} class="icon" aria-label=${say(name)} title=${say(name)} ?disabled=${!action} @click=${action || null}>
    ${icon(name)}
  </button>`;
