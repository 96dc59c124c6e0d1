// The list of the courses that were taken back in the game in Play. A tap makes one the game again.
import { html } from 'lit-html';
import { numberOfMove } from '../frame/moves.js';
import { sharedLength } from '../state/game.js';
import { state } from '../state/state.js';
import { say } from '../text/text.js';
import { changeGame, turningTo } from './games.js';

const movesShown = 6;

/** It is shown from the first move that differs from the game. @param {import('../library/schema.js').Course} course */
function entry(course) {
  const { moves, resigned } = course;
  const branch = sharedLength(moves, state.play.moves);
  const own = moves.slice(branch);
  return html`
    <button @click=${() => changeGame(turningTo(course))}>
      <b>${numberOfMove(state.play, branch)} ${own.slice(0, movesShown).join(' ')}${own.length > movesShown ? ' …' : ''}</b>
      <span>${resigned ? `${say(`resigned.${resigned}`)} · ` : ''}${say('length', { moves: moves.length })}</span>
      <u>${say('restore')}</u>
    </button>`;
}

export const takenBack = () => (state.play.earlier.length === 0 ? '' : html`
  <details id="taken-back"><summary>${say('taken back')}</summary><div class="list">${state.play.earlier.map(entry).reverse()}</div></details>`);
