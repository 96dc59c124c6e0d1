// The user's games: starting one, keeping it, and taking it to Study.
import { goTo } from '../state/navigation.js';
import { blank, change, state, store } from '../state/state.js';
import { openStudy } from '../study/open.js';
import { lineOf } from '../study/record.js';
import { say } from '../text/text.js';
import { playerOf } from './players.js';

/** @typedef {import('../state/model.js').PastGame} PastGame */
/** @typedef {import('../state/model.js').PlayedGame} PlayedGame */

export const results = { goats: '1-0', tigers: '0-1', draw: '1/2-1/2', '': '*' };

/** @type {(one: PlayedGame, other: PlayedGame) => boolean} */
const areSame = (one, other) => one.began === other.began && one.resigned === other.resigned && String(one.moves) === String(other.moves);

/**
 * Adds the game in Play to the past ones. If a finished game is taken back and ends otherwise, both endings are kept.
 * @param {PastGame['winner']} winner
 */
export function keepGame(winner) {
  const { play, past: { games } } = state;
  if (play.isFromLink || play.moves.length === 0 || games.some((game) => areSame(game, play) && (game.winner || !winner))) return;
  store('past', { games: [{ ...play, winner }, ...games.filter((game) => game.winner || game.began !== play.began)] });
}

/**
 * Nothing of the old game carries over. If it is unfinished, it can be resumed from the past games.
 * @param {Partial<typeof state.play>} game
 */
export function startGame(game) {
  keepGame('');
  change('play', { ...blank().play, name: state.choices.name, ply: game.moves?.length ?? 0, ...game });
}

/** @param {Partial<typeof state.play>} game */
export function goAndPlay(game) {
  startGame(game);
  goTo('play');
}

/**
 * @param {PastGame} game
 * @param {{review: boolean}} how
 */
export function studyGame(game, { review }) {
  const { start, rules, moves, began, resigned, winner } = game;
  const date = new Date(began - new Date(began).getTimezoneOffset() * 60000).toISOString().slice(0, 10).replaceAll('-', '.');
  const tags = { Date: date, White: playerOf(game, 'goats'), Black: playerOf(game, 'tigers') };
  const line = lineOf(moves);
  if (resigned) line.moves.at(-1)?.comments.push(say(`resigned.${resigned}`));
  openStudy({ start, rules, tags, result: results[winner], line, isGame: moves.length > 0 }, moves, { review });
  goTo('study');
}
