// A game with a distant friend, played by sending links. Each moves only their own side, and gets no help.
import { html } from 'lit-html';
import { button, iconButton } from '../frame/buttons.js';
import { showFeedback } from '../frame/feedback.js';
import { moveList } from '../frame/move-list.js';
import { boardAt, endingOf, howToMove } from '../frame/moves.js';
import { copyLink, linkTo } from '../frame/share.js';
import { changeGame, studyGame, turningTo, winnerInPlay } from '../play/games.js';
import { showNewGame } from '../play/new-game.js';
import { pastGames } from '../play/past-games.js';
import { describePlayers } from '../play/players.js';
import { resignButton, resignQuestion } from '../play/resign.js';
import { goToPractice } from '../practice/practice.js';
import { addressOfScreen } from '../state/address.js';
import { sideAt } from '../state/game.js';
import { goTo } from '../state/navigation.js';
import { change, state } from '../state/state.js';
import { lineOf } from '../study/record.js';
import { say } from '../text/text.js';
import { conflictQuestion } from './receive.js';

/** Opens the device's list of messengers if it has one, and otherwise copies the link. */
export async function send() {
  const { play } = state;
  const url = linkTo(addressOfScreen() ?? '');
  const outcome = await navigator.share?.({ url }).then(() => 'shared', ({ name }) => name);
  if (outcome === 'AbortError' || state.play !== play) return;
  changeGame({ isSent: true });
  if (outcome !== 'shared' && await copyLink(url)) showFeedback(() => ({ text: say('link.copied'), tone: 'good' }));
}

/** @param {string} move */
const playMove = (move) => changeGame({ ...turningTo({ moves: [...state.play.moves, move], resigned: '' }), isSent: false });

const undoMove = () => changeGame({ ...turningTo({ moves: state.play.moves.slice(0, -1), resigned: '' }), isSent: true });

/**
 * @param {boolean} isUsersTurn
 * @returns {import('../frame/feedback.js').Feedback | undefined}
 */
function advice(isUsersTurn) {
  const { moves, ply, winner, resigned, isSent } = state.play;
  const move = moves.at(-1);
  if (ply < moves.length) return { text: say('distant.earlier') };
  if (winner && !isSent) return { text: say('distant.send ending') };
  if (isUsersTurn && move && !resigned) return { text: say('distant.played', { move }), tone: 'good', marks: [{ move, kind: 'hint' }] };
  if (winner) return undefined;
  if (isUsersTurn) return { text: say('distant.first move') };
  return { text: say(isSent ? 'distant.waiting' : move ? 'distant.send move' : 'distant.invite') };
}

/** @param {boolean} isUsersTurn */
function actions(isUsersTurn) {
  const { play } = state;
  const { moves, ply, winner, resigned, isSent } = play;
  const newGame = button('new game', showNewGame);
  if (ply < moves.length) return button('back to game', () => change('play', { ply: moves.length }), 'primary');
  // A slip of the finger can be mended until the move is sent.
  const undo = iconButton('undo', !isSent && !isUsersTurn && !resigned && moves.length > 0 && undoMove);
  if (winner && isSent) return [undo, button('review', () => studyGame(play, { review: true }), 'primary'), button('practice', goToPractice), newGame];
  if (isUsersTurn && !winner) return [undo, button('send', null, 'wide'), newGame];
  if (isSent) return [undo, button('paste link', () => goTo('reply'), 'wide'), newGame];
  return [undo, button('send', send, 'primary wide'), newGame];
}

/** @returns {import('../frame/frame.js').Screen} */
export function distantScreen() {
  const { play } = state;
  const { side, moves, ply, resigned, isSent } = play;
  const winner = winnerInPlay();
  const isAtEnd = ply === moves.length;
  const isUsersTurn = sideAt(play, moves.length) === side;
  const question = conflictQuestion() ?? resignQuestion();
  const board = boardAt(play, ply, isAtEnd && isUsersTurn && !winner && !question && playMove);
  const players = describePlayers(play);
  const line = lineOf(moves);
  return {
    board,
    rules: play.rules,
    heading: say(isAtEnd && resigned ? `resigned.${resigned}` : endingOf(board.position) ?? `turn.${sideAt(play, ply)}`),
    instruction: board.position && board.onAttempt ? `${players}\n${howToMove(board.position)}` : players,
    feedback: question?.feedback ?? advice(isUsersTurn),
    actions: question?.actions ?? actions(isUsersTurn),
    panel: html`
      ${moveList({ ...play, line }, { line, played: ply }, (path) => change('play', { ply: path.length }))}
      <div class="row">${isSent && (winner || !isUsersTurn) ? button('send again', send) : ''}${winner ? '' : resignButton()}</div>
      ${pastGames()}`,
  };
}
