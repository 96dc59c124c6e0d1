// The user's games in a list. A tap reviews a finished game, or resumes an unfinished one.
import { html } from 'lit-html';
import { positionOf } from '../engine/positions.js';
import { button } from '../frame/buttons.js';
import { endingOf } from '../frame/moves.js';
import { describeRules } from '../frame/rules.js';
import { countIn, latest } from '../library/lists.js';
import { sideAt } from '../state/game.js';
import { goTo } from '../state/navigation.js';
import { state } from '../state/state.js';
import { say } from '../text/text.js';
import { describeTime } from '../text/time.js';
import { includes } from './courses.js';
import { startGame, studyGame } from './games.js';
import { playerOf } from './players.js';

/** @import { PlayedGame } from '../library/schema.js' */

/** @param {PlayedGame} game */
function describeEnding(game) {
  const { winner, resigned, isDistant, side, moves } = game;
  if (winner) return say(resigned ? `resigned.${resigned}` : endingOf(positionOf(game)) ?? `result.${winner}`);
  if (!isDistant) return say('unfinished');
  return say(sideAt(game, moves.length) === side ? 'distant.your move' : 'distant.their move');
}

/** @type {import('../library/lists.js').Listing<'games'>} */
export const gameListing = {
  kind: 'games',
  describe: (game) => ({
    title: `${playerOf(game, 'goats')} – ${playerOf(game, 'tigers')}`,
    details: [
      describeEnding(game), describeTime(game.began), say('length', { moves: game.moves.length }),
      describeRules(game.rules) || say('usual rules'), game.start && say('from a position'), game.isHelped ? say('helped') : '',
    ],
    action: game.winner ? 'review' : 'continue',
  }),
  // The end of a game with a distant friend may still have to be sent.
  open: (game) => (game.winner && (!game.isDistant || game.isSent) ? studyGame(game, { review: true }) : goTo('play', () => startGame(game))),
  isOpen: (game) => includes(game, state.play),
  close: () => startGame({ level: state.choices.level }),
};

export const hasNoGames = () => countIn('games', 'listed') === 0;

export function pastGames() {
  const { list, more } = latest(gameListing, (game) => game.winner !== '' || !includes(state.play, game));
  return html`
    <h3>${say('library.listed games')}</h3>
    <div id="past" class="list">${list}</div>
    <div class="row">${more}${state.play.isDistant ? '' : button('paste link', () => goTo('reply'))}</div>`;
}
