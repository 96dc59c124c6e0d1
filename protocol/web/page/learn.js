// Learn and Puzzles: a position, and a move to find.
import { address, change, startGame } from './address.js';
import { ask } from './api.js';
import { lockBoard, showBoard } from './board.js';
import { button, byId, control, html } from './dom.js';
import { tasks } from './lessons.js';
import { markHint } from './marks.js';
import { announce, offerMove, pause, refresh, run, tell } from './screen.js';
import { numeral, say } from './text.js';

const glanceTime = 700;

/** @param {Parameters<typeof change>[0]} place */
function goTo(place) {
  change(place);
  refresh();
}

/**
 * @param {{start: string, solutions?: string, showsCaptures?: boolean}} exercise
 * @param {string} helpButton
 * @param {AbortSignal} signal
 */
async function pose({ start, solutions, showsCaptures }, helpButton, signal) {
  const state = await ask('state', { start }, signal);
  const right = solutions?.split(' ') ?? state.legal.map(({ move }) => move);
  const offer = () => {
    control(helpButton).disabled = false;
    offerMove({ start }, state, (move) => run((later) => judge(move, later)));
  };
  /** @type {(move: string, signal: AbortSignal) => Promise<void>} */
  const judge = async (move, later) => {
    lockBoard();
    control(helpButton).disabled = true;
    const after = await ask('state', { start, moves: move }, later);
    showBoard(after, null);
    if (right.includes(move)) {
      return tell(`${say('right')} ${after.status === 'ongoing' ? '' : say(after.status)}`, { good: true });
    }
    const capture = showsCaptures && after.legal.find(({ victim }) => victim);
    tell(say(capture ? 'wrong.captured' : 'wrong'));
    await pause(glanceTime, later);
    if (capture) {
      showBoard(await ask('state', { start, moves: `${move} ${capture.move}` }, later), null);
      await pause(glanceTime, later);
    }
    offer();
  };
  control(helpButton).onclick = () => state.legal.filter(({ move }) => move === right[0]).forEach(markHint);
  offer();
  return state;
}

/** @param {AbortSignal} signal */
export async function showLesson(signal) {
  const task = tasks[Number(address().task) - 1] ?? tasks[0];
  const number = tasks.indexOf(task) + 1;
  const fellows = tasks.filter(({ lesson }) => lesson === task.lesson);
  announce(`${say(`lesson.${task.lesson}`)} · ${numeral(fellows.indexOf(task) + 1)}/${numeral(fellows.length)}`,
    say(`task.${task.name}`));
  byId('lessons').replaceChildren(...[...new Set(tasks.map(({ lesson }) => lesson))].map((name, index) => html('li', {},
    button(`${numeral(index + 1)}. ${say(`lesson.${name}`)}`, { 'aria-current': name === task.lesson },
      () => goTo({ task: String(tasks.findIndex(({ lesson }) => lesson === name) + 1) })))));
  control('next-task').onclick = () => goTo(number < tasks.length ? { task: String(number + 1) } : { screen: 'puzzles' });
  await pose({ ...task, showsCaptures: task.goal.startsWith('safe') }, 'show-task', signal);
}

/** @param {AbortSignal} signal */
export async function showPuzzle(signal) {
  const number = Number(address().puzzle) || 1;
  control('next-puzzle').onclick = () => goTo({ puzzle: String(number + 1) });
  announce(say('tab.puzzles'), say('thinking'));
  const { fen, moves, solution, grade } = await ask('puzzle', { seed: number }, signal);
  const { turn } = await pose({ start: fen, solutions: solution }, 'show-solution', signal);
  announce(say('puzzle.title', { number, grade: say(grade) }),
    moves ? say(`puzzle.${turn}.win`, { moves }) : say(`puzzle.${turn}.hold`));
  control('play-on').onclick = () => {
    startGame({ screen: 'play', start: fen, side: turn, level: 'max', blocked: 'draw', repetition: 'draw', limit: '0' });
    refresh();
  };
}
