// Play: against the engine, or a friend.
import { html } from 'lit-html';
import { hint, hintButton } from '../coach/hint.js';
import { mistakeToAskAbout, secondChance } from '../coach/second-chance.js';
import { describeThreats, markThreats } from '../coach/threats.js';
import { ask } from '../engine/api.js';
import { canPlayPerfectly, dependsOnConnection } from '../engine/reach.js';
import { button, iconButton } from '../frame/buttons.js';
import { ensureRunning, pause } from '../frame/drawing.js';
import { moveList } from '../frame/move-list.js';
import { boardAt, endingOf, howToMove } from '../frame/moves.js';
import { goToPractice } from '../practice/practice.js';
import { requestFor, sideAt } from '../state/game.js';
import { change, state, store } from '../state/state.js';
import { lineOf } from '../study/record.js';
import { say } from '../text/text.js';
import { changeGame, studyGame, suggestedLevel, turningTo, winnerInPlay } from './games.js';
import { countsForLevel } from './levels.js';
import { showNewGame } from './new-game.js';
import { hasNoGames, pastGames } from './past-games.js';
import { describeLevel, describePlayers } from './players.js';
import { resignButton, resignQuestion } from './resign.js';
import { takenBack } from './taken-back.js';

/** @import { Feedback } from '../frame/feedback.js' */
/** @typedef {typeof state.play.winner} Winner */

// An instant reply would hide the player's own move.
const minThinkingTime = 350;

/** The game as it stood after the strongest level's latest unproven move. */
let estimated = '';

/** @param {number} ply */
const isUsersTurn = (ply) => state.play.side === 'both' || state.play.side === sideAt(state.play, ply);

/** @param {number} ply */
const goToPly = (ply) => change('play', { ply });

/** Plays on from the position shown. @param {string[]} added */
function playOn(...added) {
  const { moves, ply } = state.play;
  changeGame(turningTo({ moves: [...moves.slice(0, ply), ...added], resigned: '' }));
}

/** Between friends, the move that was played before is only a step forward. @param {string} move */
function playMove(move) {
  const { side, moves, ply } = state.play;
  if (side === 'both' && moves[ply] === move) goToPly(ply + 1);
  else playOn(move);
}

/** @type {import('../frame/drawing.js').Task} */
async function reply(signal) {
  const [{ move, perfect }] = await Promise.all([ask('move', { ...requestFor(state.play), level: state.play.level }, signal), pause(minThinkingTime, signal)]);
  const { began, level, moves, cutOff, isPerfect } = state.play;
  if (level === 'max' && !perfect) estimated = String([began, ...moves, move]);
  changeGame({ ...turningTo({ moves: [...moves, move], resigned: '' }), cutOff, isPerfect: perfect && isPerfect !== false }, store);
}

/** Study shows the value of every move, so in an unfinished game it is help. */
function study() {
  if (!state.play.winner) changeGame({ isHelped: true });
  studyGame(state.play, { review: false });
}

/** @param {Winner} winner */
function closingWords(winner) {
  const { side, isFromLink, isHelped } = state.play;
  if (isHelped && !isFromLink) return { text: say(winner === side ? 'after.helped win' : 'after.helped') };
  const level = suggestedLevel();
  if (!countsForLevel(state.play) || isFromLink || !level) return undefined;
  const outcome = winner === 'draw' ? 'draw' : winner === side ? 'win' : 'loss';
  return { text: say(`after.${outcome}`, { level: describeLevel(level) }) };
}

/**
 * The buttons between Redo and New game.
 * @param {Winner} winner
 * @param {boolean} isWaiting Whether the engine is to move, and will not until it is told to.
 */
function mainButtons(winner, isWaiting) {
  const { play } = state;
  if (winner) return [button('review', () => studyGame(play, { review: true }), 'primary'), button('practice', goToPractice)];
  if (isWaiting) return button('continue', () => playOn(), 'primary wide');
  return [hintButton(isUsersTurn(play.ply)), resignButton()];
}

/**
 * @param {Winner} winner
 * @param {boolean} isWaiting
 */
function actions(winner, isWaiting) {
  const { moves, ply, cutOff } = state.play;
  const turns = [...moves.keys()].filter(isUsersTurn);
  const [earlier, later] = [turns.filter((turn) => turn < ply).pop(), [...turns, moves.length].find((turn) => turn > ply)];
  return [
    iconButton('undo', earlier !== undefined && (() => goToPly(earlier))),
    iconButton('redo', later === undefined ? cutOff && (() => changeGame({ ...turningTo(cutOff), cutOff: null })) : () => goToPly(later)),
    mainButtons(winner, isWaiting),
    button('new game', showNewGame),
  ];
}

/** @returns {import('../frame/frame.js').Screen} */
export function playScreen() {
  const { play } = state;
  const { moves, ply, resigned, isFromLink, isCoached } = play;
  const isAtEnd = ply === moves.length;
  const winner = winnerInPlay();
  const mistake = mistakeToAskAbout(winner);
  const offer = mistake ? secondChance(mistake) : undefined;
  const question = resignQuestion() ?? offer;
  const isOver = isAtEnd && winner !== '';
  const isWaiting = !isUsersTurn(ply) && (isFromLink || !isAtEnd);
  const isThinking = !isUsersTurn(ply) && !isWaiting && !isOver;
  const board = offer
    ? boardAt({ ...play, moves: offer.moves }, offer.moves.length, false)
    : boardAt(play, ply, isUsersTurn(ply) && !(isAtEnd && resigned) && playMove);
  if (isThinking && mistake === null && board.position?.fen) ensureRunning(`reply ${play.began} ${moves}`, reply);

  const isPerfect = winner ? play.isPerfect : play.isPerfect !== false && canPlayPerfectly(play.rules);
  const ending = endingOf(board.position);
  const line = lineOf(moves);
  const players = describePlayers({ ...play, isPerfect });
  const advice = () => {
    if (isOver) return closingWords(winner);
    if (isThinking) return { text: say('thinking') };
    if (isWaiting) return { text: say(isAtEnd ? 'waiting' : winner ? 'earlier.over' : 'earlier') };
    const step = winner ? undefined : hint();
    if (step) return step;
    if (isAtEnd && estimated === String([play.began, ...moves]) && dependsOnConnection(play.rules)) return { text: say('estimate.move') };
    if (play.cutOff && isAtEnd) return { text: say('cut off') };
    return moves.length + state.progress.tasks.length === 0 && hasNoGames() ? { text: say('first time') } : undefined;
  };
  /** @type {Feedback | undefined} */
  const feedback = question?.feedback ?? advice();
  const guidance = board.position && board.onAttempt && !ending && ((isCoached && describeThreats(board.position)) || howToMove(board.position));
  return {
    // The frame would show a message's marks in place of the board's, and the threats must stay in view.
    board: { ...board, marks: [...feedback?.marks ?? [], ...(isCoached && !(isAtEnd && resigned) ? markThreats(board.position) : [])] },
    rules: play.rules,
    heading: say(isAtEnd && resigned ? `resigned.${resigned}` : ending ?? `turn.${board.position?.turn ?? sideAt(play, ply)}`),
    instruction: guidance ? `${players}\n${guidance}` : players,
    feedback: feedback && { ...feedback, marks: undefined },
    actions: question?.actions ?? actions(winner, isWaiting),
    panel: html`
      ${moveList({ ...play, line }, { line, played: ply }, (path) => goToPly(path.length))}
      <div class="row">${button('study game', moves.length > 0 && study)}</div>
      ${takenBack()}
      ${pastGames()}`,
  };
}
