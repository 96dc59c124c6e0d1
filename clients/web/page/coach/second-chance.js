// Judges the move that a person has just played. After a mistake it offers to take the move back, and to show why.
import { answerTo } from '../engine/cache.js';
import { positionOf } from '../engine/positions.js';
import { button, iconButton } from '../frame/buttons.js';
import { redraw } from '../frame/drawing.js';
import { requestFor, sideAt } from '../state/game.js';
import { change, state } from '../state/state.js';
import { describeMistake } from '../study/review.js';
import { say } from '../text/text.js';

/** @import { ReviewedMove } from '../engine/answers.js' */
/**
 * @typedef {object} Question It takes the place of Play's message and buttons, and of the game on the board.
 * @property {string[]} moves
 * @property {import('../frame/feedback.js').Feedback} feedback
 * @property {unknown} actions
 */

// The message has room for the last few moves of a long line.
const pliesNamed = 4;

/** How many plies of the explanation are on the board, and for which game. Any change to the game puts them away. */
let shown = { of: /** @type {unknown} */ (null), plies: 0 };

/**
 * The last move with its verdict: null if there is nothing to ask, and undefined until the engine has answered.
 * @param {string} winner
 */
export function mistakeToAskAbout(winner) {
  const { isCoached, isFromLink, resigned, side, moves, ply, kept } = state.play;
  const mover = sideAt(state.play, ply - 1);
  const isJustPlayed = ply > 0 && ply === moves.length && !isFromLink && !resigned && (side === 'both' || side === mover);
  if (!isCoached || !isJustPlayed || winner === mover || kept === String(moves)) return null;
  // The engine's reply waits for this answer.
  const judged = answerTo('explain', { ...requestFor(state.play, ply - 1), move: moves[ply - 1] }, { isUrgent: true });
  if (!judged) return undefined;
  // Weak levels hand out many wins that are too deep to explain. Missing one of those is not worth stopping the game for.
  const isObscure = judged.value.result === 'draw' && judged.reasons.length === 0 && !winner;
  return judged.mistake && !isObscure ? judged : null;
}

/**
 * The line that shows why a move is a mistake: its punishment, or what a better move would have gained.
 * @param {ReviewedMove} judged
 */
function explanationOf({ move, mistake, reasons: [reason] }) {
  if (reason) return reason.line;
  return mistake?.punishment.length ? [move, ...mistake.punishment] : mistake?.best_line ?? [move];
}

/**
 * @param {ReviewedMove} judged
 * @returns {Question}
 */
export function secondChance(judged) {
  const { moves, ply } = state.play;
  const line = explanationOf(judged);
  const isPunishment = line[0] === judged.move;
  /** @param {number} plies */
  const show = (plies) => {
    shown = { of: state.play, plies };
    redraw();
  };
  const answers = [
    button('take back', () => change('play', { ply: ply - 1 }), 'primary'),
    button('cancel', () => change('play', { kept: String(moves) }), '', 'coach.keep'),
  ];
  if (shown.of !== state.play) {
    const reply = positionOf(state.play)?.legal.find(({ move }) => move === judged.mistake?.punishment[0]);
    const capture = reply?.victim ? say('answered by capture', { move: reply.move, point: reply.victim }) : undefined;
    return {
      moves,
      feedback: { text: `${describeMistake(judged, capture)} ${say('coach.question')}`, tone: 'bad', marks: [{ move: judged.move, kind: 'played' }] },
      actions: [button('show why', () => show(isPunishment ? Math.min(2, line.length) : 1), 'steps'), answers],
    };
  }

  const { plies } = shown;
  const played = line.slice(0, plies);
  const named = `${plies > pliesNamed ? '… ' : ''}${played.slice(-pliesNamed).join(' ')}`;
  const words = [
    say(`coach.${judged.mistake?.proven ? '' : 'likely '}${isPunishment ? 'punishment' : 'missed'}`, { line: named }),
    plies < line.length ? say(isPunishment && judged.reasons.length === 0 ? 'trap.no reason' : 'coach.step') : describeMistake(judged),
  ];
  return {
    moves: [...moves.slice(0, -1), ...played],
    feedback: { text: words.join(' '), marks: [{ move: line[plies - 1], kind: isPunishment ? 'played' : 'better' }] },
    actions: [iconButton('back', plies > 1 && (() => show(plies - 1))), iconButton('forward', plies < line.length && (() => show(plies + 1))), answers],
  };
}
