// Asks the browser to keep what is stored, and tells the user where it will not.
import { html } from 'lit-html';
import { button } from '../frame/buttons.js';
import { redraw } from '../frame/drawing.js';
import { hideNotice, showNotice } from '../frame/notice.js';
import { goTo } from '../state/navigation.js';
import { keyOf, recall, remember } from '../state/storage.js';
import { say } from '../text/text.js';
import { onLibraryChange } from './library.js';
import { exportLibrary } from './transfer.js';

// Every browser on an iPhone or iPad is Safari within, and an iPad calls itself a Macintosh.
const isSafari = navigator.vendor.startsWith('Apple') && /iPhone|iPad|Macintosh/.test(navigator.userAgent);
const isInstalledApp = 'standalone' in navigator && navigator.standalone === true;

/** Safari deletes all that a site has stored after a week with no visit. An app on the Home Screen is exempt. */
export const expiresInAWeek = isSafari && !isInstalledApp;

const canJoinHomeScreen = navigator.maxTouchPoints > 0 && document.querySelector('link[rel="manifest"]') !== null;

/** Only Firefox puts the request to the user. Other browsers decide by themselves. */
const promptsUser = navigator.userAgent.includes('Firefox/');

/** @type {boolean | undefined} */
let isPersistent;

/** Whether the browser may delete what is stored when the device is short of space. */
export const mayBeEvicted = () => isPersistent === false;

/** @param {Promise<boolean> | undefined} answer There is none over plain HTTP. */
async function noteAnswer(answer) {
  isPersistent = await answer?.catch(() => false) ?? false;
  redraw();
}

/** It may bring up a prompt, so it must follow a press of a button that is about storing something. */
export const askToPersist = () => noteAnswer(navigator.storage?.persist?.());

export function protectStorage() {
  noteAnswer(navigator.storage?.persisted?.());
  let hasAsked = promptsUser;
  const askOnce = () => hasAsked || ((hasAsked = true), askToPersist());
  onLibraryChange('games', askOnce);
  onLibraryChange('studies', askOnce);

  // The warning comes at the first visit, since a move to the Home Screen then loses nothing.
  const warnedKey = keyOf('warned of expiry');
  if (!expiresInAWeek || recall(warnedKey)) return;
  const explain = () => (hideNotice('expiry'), goTo('games'));
  showNotice('expiry', { action: { key: 'keep them', act: explain }, onHide: () => remember(warnedKey, 'yes') });
}

/** What Safari does, and what the user can do about it. */
export const expiryNote = () => (expiresInAWeek
  ? html`<p class="expiry message">${say('expiry.all')} ${say(canJoinHomeScreen ? 'expiry.home screen' : 'expiry.export')}</p>` : '');

/** The same, for a place that has no button to export. */
export const expiryPanel = () => (expiresInAWeek ? html`${expiryNote()}<div class="row">${button('export games', exportLibrary)}</div>` : '');

export const evictionNote = () => (mayBeEvicted() && !expiresInAWeek ? html`
  <p id="eviction" class="key">${say('library.may be evicted')}</p>
  ${promptsUser && navigator.storage ? html`<div class="row">${button('ask to keep', askToPersist)}</div>` : ''}` : '');
