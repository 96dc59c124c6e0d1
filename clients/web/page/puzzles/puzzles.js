// Puzzles: the user plays a whole line, and the page answers.
import { html } from 'lit-html';
import { button, iconButton } from '../frame/buttons.js';
import { moveList } from '../frame/move-list.js';
import { boardAt, endingOf } from '../frame/moves.js';
import { goAndPlay } from '../play/games.js';
import { goToPractice } from '../practice/practice.js';
import { sideAt } from '../state/game.js';
import { goTo } from '../state/navigation.js';
import { change, state } from '../state/state.js';
import { lineOf } from '../study/record.js';
import { describeFailure, describeReason } from '../text/reasons.js';
import { say } from '../text/text.js';
import { nextPuzzle, openPuzzle, puzzles } from './choice.js';
import { runPuzzleTasks, meritAt, movesLeft, puzzleGame, reveal, tryAgain, tryMove } from './solving.js';

/** @param {number} ply */
const goToPly = (ply) => change('puzzle', { ply, isPlaying: false });

const goToNext = () => goTo('puzzles', () => openPuzzle(nextPuzzle()));

/** Why the solver's move at this ply is right. @param {number} ply */
function whyRight(ply) {
  const merit = meritAt(ply);
  if (merit === undefined) return '';
  return merit ? describeReason(merit) : say(`right.${state.puzzle.kind}`);
}

/** @returns {import('../frame/feedback.js').Feedback | undefined} */
function feedback() {
  const { kind, moves, ply, isPlaying, stage, tried, refutation } = state.puzzle;
  const lastTurn = 2 * Math.floor((moves.length - 1) / 2);
  if (stage === 'solved') return { text: say(`solved.${kind}`, { reason: whyRight(lastTurn) }), tone: 'good' };
  if (stage === 'judging') return { text: say('thinking') };
  if (stage === 'revealed') {
    if (ply === moves.length) return { text: say('solution.end') };
    const [move, isSolvers] = [moves[ply], ply % 2 === 0];
    return { text: say('solution.next', { move, reason: isSolvers ? whyRight(ply) : '' }), marks: [{ move, kind: isSolvers ? 'better' : 'hint' }] };
  }
  if (stage === 'refuted' && refutation) {
    const { outcome, reason, line: [move, answer] } = refutation;
    if (outcome === 'win') return { text: say('refuted.win', { move }) };
    const text = `${say(outcome === 'loss' ? 'mistake.loses' : 'mistake.slips', { move })} ${describeFailure(reason, answer)}`;
    return { text, tone: 'bad', marks: ply > tried ? [{ move: moves[ply - 1], kind: 'played' }] : [] };
  }
  if (ply < moves.length && !isPlaying) return { text: say('step forward') };
  if (moves.length === 0) return undefined;
  return { text: say(`go on.${kind}`, { moves: movesLeft(moves.length), reason: whyRight(lastTurn) }), tone: 'good' };
}

/** @returns {import('../frame/frame.js').Screen} */
export function puzzleScreen() {
  runPuzzleTasks();
  const { id, seed, start, kind, grade, moves, ply, stage } = state.puzzle;
  if (!start) return { board: {}, heading: say('tab.puzzles'), instruction: say('thinking'), actions: button('next', goToNext, 'primary') };

  const board = boardAt(puzzleGame(), ply, stage === 'solving' && ply === moves.length && tryMove);
  const solver = sideAt({ start }, 0);
  const isOver = stage === 'solved' || stage === 'revealed';
  const playOn = () => goAndPlay({ start, moves: moves.slice(0, ply), side: solver, level: 'max' });
  const results = Object.values(state.progress.puzzles);
  const line = lineOf(moves);
  return {
    board,
    link: button('practice', goToPractice, 'link'),
    heading: say('puzzle.title', { number: id || seed, grade: say(`grade.${grade}`) }),
    instruction: say(`puzzle.${solver}.${kind}`, { moves: movesLeft(0) }),
    feedback: feedback(),
    actions: [
      iconButton('back', ply > 0 && (() => goToPly(ply - 1))),
      iconButton('forward', ply < moves.length && (() => goToPly(ply + 1))),
      button('solution', !isOver && reveal),
      button('play on', !endingOf(board.position) && playOn),
      stage === 'refuted' ? button('try again', tryAgain, 'primary') : button('next', (isOver || id in state.progress.puzzles) && goToNext, 'primary'),
    ],
    panel: html`
      <p id="score">${say('puzzle.score', { solved: results.filter(Boolean).length, tried: results.length, all: puzzles.length })}</p>
      ${moveList({ start, line }, { line, played: ply }, (path) => goToPly(path.length))}`,
  };
}
