// A hint in three steps: the idea, then the piece, then the move with its reason.
import { answerTo } from '../engine/cache.js';
import { positionOf } from '../engine/positions.js';
import { meritIn } from '../engine/reasons.js';
import { button } from '../frame/buttons.js';
import { changeGame } from '../play/games.js';
import { requestFor } from '../state/game.js';
import { state } from '../state/state.js';
import { describeReason } from '../text/reasons.js';
import { say } from '../text/text.js';
import { goatsInDanger } from './threats.js';

/** @import { Merit, Move } from '../engine/answers.js' */
/** @import { Position } from '../engine/positions.js' */
/** @import { Feedback } from '../frame/feedback.js' */
/** @typedef {'capture' | 'attack' | 'roam' | 'rescue' | 'offer' | 'build' | 'finish'} Theme */

const lastStep = 3;

/** The steps that have been asked for, and the position that they are about. */
let asked = { where: '', steps: 0 };

const here = () => `${state.play.began} ${state.play.moves.slice(0, state.play.ply)}`;
const stepsAsked = () => (asked.where === here() ? asked.steps : 0);

function askForStep() {
  asked = { where: here(), steps: Math.min(stepsAsked() + 1, lastStep) };
  changeGame({ isHelped: true });
}

/** The button keeps its id as its label changes, so that it keeps the focus. @param {boolean} isUsersTurn */
export const hintButton = (isUsersTurn) =>
  button('hint', isUsersTurn && askForStep, '', isUsersTurn && stepsAsked() > 0 && stepsAsked() < lastStep ? 'hint.more' : 'hint');

/**
 * What a move can be seen to do on the board. It is the idea of a move for which the engine has no deeper reason.
 * @param {Position} before
 * @param {Position} after
 * @returns {Theme}
 */
function themeOf(before, after) {
  const [threatened, stillThreatened] = [goatsInDanger(before), goatsInDanger(after)];
  if (after.last?.victim) return 'capture';
  if (after.status !== 'ongoing') return 'finish';
  if (before.turn === 'tigers') return stillThreatened.some((point) => !threatened.includes(point)) ? 'attack' : 'roam';
  if (stillThreatened.length > 0) return 'offer';
  return threatened.length > 0 ? 'rescue' : 'build';
}

/** Undefined until the engine has answered. */
function bestMove() {
  const { play } = state;
  const request = requestFor(play, play.ply);
  const chosen = answerTo('move', request);
  const first = chosen && answerTo('explain', { ...request, move: chosen.move });
  // Without tables the two searches may disagree, and the coach must not suggest a move that it would then call a mistake.
  const judged = first?.mistake ? answerTo('explain', { ...request, move: first.mistake.best }) : first;
  const before = positionOf(play, play.ply);
  const after = judged && positionOf({ ...play, moves: [...play.moves.slice(0, play.ply), judged.move] });
  return judged && before?.fen && after?.fen && after.last ? { judged, before, move: after.last, theme: themeOf(before, after) } : undefined;
}

/**
 * A placement has no piece to point at, so it gets the empty points of its row.
 * @param {Move} move
 * @param {Position} position
 * @returns {Feedback}
 */
function pointAtPiece({ from, to }, { turn, legal }) {
  if (from) return { text: say(`hint.piece.${turn}`, { point: from }), marks: [{ move: from, kind: 'hint piece' }] };
  const row = legal.filter((other) => other.to[1] === to[1]);
  return { text: say('hint.row', { row: to[1] }), marks: row.map(({ move }) => ({ move, kind: 'hint' })) };
}

/** @returns {Feedback | undefined} */
export function hint() {
  const steps = stepsAsked();
  if (steps === 0) return undefined;
  const best = bestMove();
  if (!best) return { text: say('thinking') };

  const { judged: { side, value, reasons }, before, move, theme } = best;
  const outcome = value.result === side ? 'win' : value.result === 'draw' ? 'draw' : 'loss';
  // Ending the game comes before any deeper gain, and so does saving a goat, unless there is a win to point out.
  const merit = theme === 'finish' || (theme === 'rescue' && outcome !== 'win') ? null : meritIn(reasons);
  if (steps === 1) {
    const idea = merit ? say(`idea.${/** @type {Merit} */ (merit.kind)}`) : say(`idea.${theme}`);
    return { text: merit?.isGuess ? say('idea.likely', { idea }) : idea, tone: 'good' };
  }
  if (steps === 2) return { ...pointAtPiece(move, before), tone: 'good' };
  const grounds = theme === 'finish' && outcome === 'win'
    ? [say('hint.wins now')]
    : [merit ? describeReason(merit) : say(`theme.${theme}`), say(`hint.${value.proven ? '' : 'likely '}${outcome}`)];
  const words = [say('try', { move: move.move }), ...grounds];
  return { text: words.join(' '), tone: 'good', marks: [{ move: move.move, kind: 'hint' }] };
}
