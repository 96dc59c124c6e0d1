// The game in Play: starting it, keeping it in the library, and taking it to Study.
import { positionOf } from '../engine/positions.js';
import { endingOf } from '../frame/moves.js';
import { readLatest } from '../library/database.js';
import { fromLibrary, lookUp, save } from '../library/library.js';
import { opponentOf, results } from '../state/game.js';
import { goTo } from '../state/navigation.js';
import { blank, change, state, store } from '../state/state.js';
import { goAndStudy } from '../study/open.js';
import { lineOf, withLine } from '../study/record.js';
import { say } from '../text/text.js';
import { dateOf } from '../text/time.js';
import { courseOf, covers, hasBegun, includes, withCourse } from './courses.js';
import { isCoachedAt, levelAfter } from './levels.js';
import { nameOf } from './players.js';

/** @import { Course, PlayedGame } from '../library/schema.js' */
/** @typedef {Partial<typeof state.play>} Fields */

/**
 * Changes the game in Play, and saves it.
 * @param {Fields} fields
 * @param {import('../state/state.js').Setter} how `change` if the user has made the change, and `store` if not.
 */
export function changeGame(fields, how = change) {
  how('play', { ...fields, changed: Date.now(), isDeleted: false });
  if (!state.play.isFromLink && hasBegun(state.play)) save('games', state.play);
}

/**
 * The fields that make the game in Play go another way. If that cuts off any moves, Redo brings them back.
 * @param {Course} course
 * @returns {Fields}
 */
export const turningTo = (course) =>
  ({ ...withCourse(state.play, course), ply: course.moves.length, isFromLink: false, cutOff: covers(course, state.play) ? null : courseOf(state.play) });

/** The winner of the game in Play, or '' until the engine has said that it is over. A new ending is saved. */
export function winnerInPlay() {
  const { play } = state;
  const winner = play.resigned ? opponentOf(play.resigned) : /** @type {PlayedGame['winner']} */ (endingOf(positionOf(play))?.split(' ')[0] ?? '');
  if (winner && winner !== play.winner) {
    // The ending of a game from a link is someone else's.
    changeGame({ winner, firstEnding: play.firstEnding ?? (play.isFromLink ? null : { winner, time: Date.now(), isHelped: play.isHelped }) }, store);
  }
  return winner;
}

/**
 * Replaces the game in Play. Fields that are not given take their defaults.
 * @param {Fields} fields
 */
export function startGame(fields) {
  const game = { ...blank().play, name: state.choices.name, ply: fields.moves?.length ?? 0, ...fields };
  const isCoached = fields.isCoached ?? isCoachedAt(game, state.choices.coach);
  change('play', { ...game, isCoached, isHelped: fields.isHelped ?? isCoached });
}

/** @param {Fields} game */
export const goAndPlay = (game) => goTo('play', () => startGame(game));

/** The stored games that began at that time, the last changed first. @param {number} began */
export const gamesBegunAt = async (began) => (await lookUp('games', 'identity', began)).sort((one, other) => other.changed - one.changed);

/** If another window has played the game in Play further, this one goes on from there. */
export async function catchUp() {
  const { began, changed } = state.play;
  const games = await gamesBegunAt(began);
  const { play } = state;
  const later = games.find((game) => !game.isDeleted && includes(game, play) && (game.changed > changed || !includes(play, game)));
  if (later && play.changed === changed) change('play', { ...later, ply: later.moves.length, cutOff: null });
}

/** Undefined until the library has answered, and null if no game counts. */
export const suggestedLevel = () => fromLibrary('games', 'suggested level', async () => levelAfter(await readLatest('games', 'rated', { count: 20 })));

/**
 * What was taken back becomes variations. If the game has been in Study before, the variations that were tried there are kept.
 * @param {PlayedGame} game
 * @param {{review: boolean}} how
 */
export function studyGame(game, { review }) {
  const { began, start, rules, moves, resigned, winner, earlier, side, level } = game;
  const tags = { Date: dateOf(began), White: nameOf(game, 'goats') || '?', Black: nameOf(game, 'tigers') || '?' };
  const line = lineOf(moves);
  if (resigned) line.moves.at(-1)?.comments.push(say(`resigned.${resigned}`));
  /** @type {import('../state/model.js').GameRecord} */
  let record = { start, rules, tags, result: results[winner], line, isGame: moves.length > 0 };
  for (const course of earlier) record = withLine(record, lineOf(course.moves));
  // The names and the remark are in the page's language, which may have changed.
  return goAndStudy(record, moves, { review, played: { side, level }, fits: (known) => known.tags.Date === tags.Date });
}
