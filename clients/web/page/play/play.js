// Play: against the engine, or a friend.
import { html } from 'lit-html';
import { ask } from '../engine/api.js';
import { answerTo } from '../engine/cache.js';
import { positionOf } from '../engine/positions.js';
import { button, iconButton } from '../frame/buttons.js';
import { ensureRunning, pause, redraw } from '../frame/drawing.js';
import { respond, showFeedback } from '../frame/feedback.js';
import { moveList } from '../frame/move-list.js';
import { boardAt, endingOf, howToMove } from '../frame/moves.js';
import { opponentOf, requestFor, sideAt } from '../state/game.js';
import { goTo } from '../state/navigation.js';
import { change, state, store } from '../state/state.js';
import { lineOf } from '../study/record.js';
import { say } from '../text/text.js';
import { keepGame, studyGame } from './games.js';
import { suggestedLevel } from './levels.js';
import { pastGames } from './past-games.js';
import { describeLevel, playerOf } from './players.js';

/** @typedef {import('../state/model.js').PastGame['winner']} Winner */

// An instant reply would hide the player's own move.
const minThinkingTime = 350;

/** @type {typeof state.play | null} The game as it stood when Resign was pressed. Any change to the game dismisses the confirmation. */
let resigning = null;

/** @param {number} ply */
const isUsersTurn = (ply) => state.play.side === 'both' || state.play.side === sideAt(state.play, ply);

/** @param {number} ply */
const goToPly = (ply) => change('play', { ply });

/** @param {string} move */
function withMove(move) {
  const { moves, ply } = state.play;
  return /** @type {const} */ ({ moves: moves.slice(0, ply).concat(move), ply: ply + 1, resigned: '', isFromLink: false });
}

/** @type {import('../frame/drawing.js').Task} */
async function reply(signal) {
  const [{ move }] = await Promise.all([ask('move', { ...requestFor(state.play), level: state.play.level }, signal), pause(minThinkingTime, signal)]);
  store('play', withMove(move));
}

const giveHint = () => respond(async (signal) => {
  showFeedback(() => ({ text: say('thinking') }));
  const { move } = await ask('move', requestFor(state.play, state.play.ply), signal);
  showFeedback(() => ({ text: say('try', { move }), tone: 'good', marks: [{ move, kind: 'hint' }] }));
});

/** @param {typeof state.play | null} game */
function askToResign(game) {
  resigning = game;
  redraw();
}

function resign() {
  const { side, moves } = state.play;
  change('play', { resigned: side === 'both' ? sideAt(state.play, moves.length) : side, ply: moves.length, isFromLink: false });
}

/** @type {(game: typeof state.play) => Winner} */
function winnerOf(game) {
  if (game.resigned) return opponentOf(game.resigned);
  // The name of a final status starts with goats, tigers or draw.
  return /** @type {Winner} */ (endingOf(positionOf(game))?.split(' ')[0] ?? '');
}

/** @param {Winner} winner */
function closingWords(winner) {
  const { side, start, isFromLink } = state.play;
  const level = suggestedLevel(state.past.games);
  if (side === 'both' || start || isFromLink || !level) return undefined;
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
  if (winner) return button('review', () => studyGame({ ...play, winner }, { review: true }), 'primary wide');
  if (isWaiting) return button('continue', () => change('play', { moves: play.moves.slice(0, play.ply), isFromLink: false }), 'primary wide');
  return [button('hint', isUsersTurn(play.ply) && giveHint), button('resign', play.moves.length > 0 && (() => askToResign(play)))];
}

/**
 * @param {Winner} winner
 * @param {boolean} isWaiting
 */
function actions(winner, isWaiting) {
  const { moves, ply } = state.play;
  if (resigning === state.play) return [button('really resign', resign, 'primary'), button('cancel', () => askToResign(null))];
  const turns = [...moves.keys()].filter(isUsersTurn);
  const [earlier, later] = [turns.filter((turn) => turn < ply).pop(), [...turns, moves.length].find((turn) => turn > ply)];
  return [
    iconButton('undo', earlier !== undefined && (() => goToPly(earlier))),
    iconButton('redo', later !== undefined && (() => goToPly(later))),
    mainButtons(winner, isWaiting),
    button('new game', () => goTo('new game')),
  ];
}

/** @returns {import('../frame/frame.js').Screen} */
export function playScreen() {
  const { play } = state;
  const { moves, ply, resigned, isFromLink } = play;
  const isAtEnd = ply === moves.length;
  const winner = winnerOf(play);
  const isOver = isAtEnd && winner !== '';
  const isWaiting = !isUsersTurn(ply) && (isFromLink || !isAtEnd);
  const isThinking = !isUsersTurn(ply) && !isWaiting && !isOver;
  const board = boardAt(play, ply, isUsersTurn(ply) && !(isAtEnd && resigned) && ((move) => change('play', withMove(move))));
  ensureRunning(`keep ${play.began} ${moves} ${winner}`, async () => keepGame(winner));
  if (isThinking && board.position?.fen) ensureRunning(`reply ${play.began} ${moves}`, reply);

  const isPerfect = answerTo('info', play.rules)?.perfect;
  const ending = endingOf(board.position);
  const line = lineOf(moves);
  const players = say('players', { goats: playerOf(play, 'goats', isPerfect), tigers: playerOf(play, 'tigers', isPerfect) });
  const advice = () => {
    if (resigning === play) return { text: say('resign.question') };
    if (isOver) return closingWords(winner);
    if (isThinking) return { text: say('thinking') };
    if (isWaiting) return { text: say(isAtEnd ? 'waiting' : 'earlier') };
    return moves.length + state.past.games.length + state.progress.tasks.length === 0 ? { text: say('first time') } : undefined;
  };
  return {
    board,
    rules: play.rules,
    heading: say(isAtEnd && resigned ? `resigned.${resigned}` : ending ?? `turn.${sideAt(play, ply)}`),
    instruction: board.position && board.onAttempt && !ending ? `${players}\n${howToMove(board.position)}` : players,
    feedback: advice(),
    actions: actions(winner, isWaiting),
    panel: html`
      ${moveList({ ...play, line }, { line, played: ply }, (path) => goToPly(path.length))}
      <div class="row">${button('study game', moves.length > 0 && (() => studyGame({ ...play, winner }, { review: false })))}</div>
      ${pastGames()}`,
  };
}
