// The tabs, Share and the switches. On a narrow screen the switches are in a menu.
import { html } from 'lit-html';
import { toggleBoard, wants3d } from '../board/choice.js';
import { isMuted, toggleSound } from '../board/sounds.js';
import { send } from '../distant/distant.js';
import { awaitAddress } from '../state/address.js';
import { goTo } from '../state/navigation.js';
import { state, tabOf, tabs } from '../state/state.js';
import { say, switchLanguage } from '../text/text.js';
import { icon, iconButton } from './buttons.js';
import { redraw } from './drawing.js';
import { respond, showFeedback } from './feedback.js';
import { copyLink, linkTo } from './share.js';

let isMenuOpen = false;

const share = () => respond(async (signal) => {
  if (await copyLink(linkTo(await awaitAddress(signal)))) showFeedback(() => ({ text: say('link.copied'), tone: 'good' }));
});

/** @param {boolean} isOpen */
function showMenu(isOpen) {
  isMenuOpen = isOpen;
  redraw();
}

// Any click closes an open menu.
addEventListener('click', ({ target }) => {
  if (isMenuOpen || (target instanceof Element && target.closest('#menu'))) showMenu(!isMenuOpen);
});

/** Covers the page behind the open menu, so that the tap or drag that closes it does nothing else. */
const backdrop = () => html`<div id="menu-backdrop" ?hidden=${!isMenuOpen} @pointercancel=${() => showMenu(false)}></div>`;

export const header = () => html`
  <h1><img src="BlackBishop.svg" alt=""><span>${say('title')}</span></h1>
  <nav>${tabs.map((tab) => html`
    <button id="tab-${tab}" aria-current=${tab === tabOf()} @click=${() => goTo(tab)}>${say(`tab.${tab}`)}</button>`)}
  </nav>
  ${iconButton('share', tabOf() === 'play' && state.play.isDistant ? send : share)}
  <button id="menu" class="icon" aria-label=${say('menu')} aria-expanded=${isMenuOpen}>${icon('menu')}</button>
  <div id="switches">
    <button id="language" @click=${switchLanguage}>${say('other language')}</button>
    <button id="board3d" aria-pressed=${wants3d} @click=${toggleBoard}>${say('board3d')}</button>
    <button id="sound" aria-pressed=${!isMuted} @click=${toggleSound}>${say('sound')}</button>
  </div>
  ${backdrop()}`;
