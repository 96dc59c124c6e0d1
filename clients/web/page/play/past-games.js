// The list of past games. A tap reviews a finished game, or resumes an unfinished one.
import { html } from 'lit-html';
import { button } from '../frame/buttons.js';
import { redraw } from '../frame/drawing.js';
import { goTo } from '../state/navigation.js';
import { state } from '../state/state.js';
import { numeral, say } from '../text/text.js';
import { dateOf, resumeGame, studyGame } from './games.js';
import { playerOf } from './players.js';

// The list is redrawn after every move, so it is kept short until the user asks for more.
let maxShown = 5;

function showMore() {
  maxShown *= 4;
  redraw();
}

/** @param {import('../state/model.js').PastGame} game */
function entry(game) {
  const { winner } = game;
  const open = () => (winner ? studyGame(game, { review: true }) : goTo('play', () => resumeGame(game)));
  return html`
    <button @click=${open}>
      <b>${playerOf(game, 'goats')} – ${playerOf(game, 'tigers')}</b>
      <span>${say(winner ? `result.${winner}` : 'unfinished')} · ${numeral(dateOf(game))}</span>
      <u>${say(winner ? 'review' : 'continue')}</u>
    </button>`;
}

export function pastGames() {
  const games = state.past.games.filter(({ winner, began }) => winner || began !== state.play.began);
  return games.length === 0 ? '' : html`
    <h3>${say('past games')}</h3>
    <div id="past" class="list">${games.slice(0, maxShown).map(entry)}</div>
    ${games.length > maxShown ? button('more games', showMore) : ''}`;
}
