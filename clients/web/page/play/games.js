// The user's games: starting one, keeping it, and taking it to Study.
import { results } from '../state/game.js';
import { goTo } from '../state/navigation.js';
import { blank, change, state, store } from '../state/state.js';
import { openStudy } from '../study/open.js';
import { lineOf, movesOf } from '../study/record.js';
import { say } from '../text/text.js';
import { nameOf } from './players.js';

/** @import { PastGame, PlayedGame } from '../state/model.js' */

/** @type {(one: PlayedGame, other: PlayedGame) => boolean} */
const areSame = (one, other) => one.began === other.began && one.resigned === other.resigned && String(one.moves) === String(other.moves);

/**
 * Brings the past games up to date with the one in Play. If a finished game is taken back and ends otherwise, both endings are kept.
 * @param {PastGame['winner']} winner
 */
export function keepGame(winner) {
  const { play, past: { games } } = state;
  if (play.isFromLink || play.moves.length === 0 || games.some((game) => areSame(game, play) && (game.winner || !winner))) return;
  store('past', { games: [{ ...play, winner }, ...games.filter((game) => game.winner || game.began !== play.began)] });
}

/**
 * Replaces the game in Play. Fields that are not given take their defaults.
 * @param {Partial<typeof state.play>} game
 */
export const startGame = (game) => change('play', { ...blank().play, name: state.choices.name, ply: game.moves?.length ?? 0, ...game });

/** @param {PastGame} game */
export const resumeGame = (game) => startGame({ ...game, ply: game.moves.length });

/** @param {Partial<typeof state.play>} game */
export const goAndPlay = (game) => goTo('play', () => startGame(game));

/** The day on which it began, as PGN writes it. @param {PlayedGame} game */
export const dateOf = ({ began }) => new Date(began - new Date(began).getTimezoneOffset() * 60000).toISOString().slice(0, 10).replaceAll('-', '.');

/**
 * If the game has been in Study before, the variations that were tried there are kept.
 * @param {PastGame} game
 * @param {{review: boolean}} how
 */
export function studyGame(game, { review }) {
  const { start, rules, moves, resigned, winner } = game;
  const tags = { Date: dateOf(game), White: nameOf(game, 'goats') || '?', Black: nameOf(game, 'tigers') || '?' };
  const line = lineOf(moves);
  if (resigned) line.moves.at(-1)?.comments.push(say(`resigned.${resigned}`));
  const record = { start, rules, tags, result: results[winner], line, isGame: moves.length > 0 };
  goTo('study', () => openStudy(record, moves, { review, keyOf: (each) => [each.start, each.rules, each.tags.Date, each.result, movesOf(each.line)] }));
}
