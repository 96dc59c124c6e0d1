// Learn: each task states a rule and asks for a move that uses it.
import { html } from 'lit-html';
import { ask } from '../engine/api.js';
import { button } from '../frame/buttons.js';
import { ensureRunning, pause } from '../frame/drawing.js';
import { showFeedback } from '../frame/feedback.js';
import { boardAt } from '../frame/moves.js';
import { goAndPlay } from '../play/games.js';
import { requestFor } from '../state/game.js';
import { goTo } from '../state/navigation.js';
import { change, state, store } from '../state/state.js';
import { numeral, say } from '../text/text.js';
import { gameOf, goals, taskNamed, tasks } from './lessons.js';

/** @import { Task } from './lessons.js' */

// The user sees their own move for this long before the opponent answers it.
const replyDelay = 600;

/** @param {Task} task */
export const openTask = (task) => change('learn', { task: task.name, moves: [], verdict: '' });

/** @param {Task} task */
const goToTask = (task) => goTo('learn', () => openTask(task));

/** @param {Task} task */
const isDone = (task) => state.progress.tasks.includes(task.name);

/**
 * @param {Task} task
 * @param {string} move
 * @param {AbortSignal} signal
 */
async function judge(task, move, signal) {
  const game = requestFor(gameOf(task, [move]));
  const after = await ask('state', game, signal);
  if (goals[task.goal](after.history[after.ply - 1], after)) {
    if (!isDone(task)) store('progress', { tasks: [...state.progress.tasks, task.name] });
    return store('learn', { verdict: 'right' });
  }
  // The engine may put a capture off, but a beginner learns most from seeing it.
  const capture = after.legal.find(({ victim }) => victim);
  const [answer] = await Promise.all([after.legal.length > 0 && (capture ?? ask('move', game, signal)), pause(replyDelay, signal)]);
  store('learn', { moves: answer ? [move, answer.move] : [move], verdict: 'wrong' });
}

/**
 * @param {Task} task
 * @param {import('../engine/positions.js').Position} [position]
 * @returns {import('../frame/feedback.js').Feedback | undefined}
 */
function verdictOn({ name, goal }, position) {
  const { verdict, moves: [, answer] } = state.learn;
  if (verdict === 'right') return { text: say(`done.${name}`), tone: 'good' };
  if (verdict !== 'wrong' || goal === 'any') return undefined;
  const victim = position?.last?.victim;
  const text = answer && victim
    ? say('missed.captured', { point: victim })
    : `${say(`missed.${goal}`)} ${answer ? say('missed.reply') : ''}`;
  return { text, tone: 'bad', marks: answer ? [{ move: answer, kind: 'played' }] : [] };
}

/** @param {Task} current */
const contents = (current) => [...new Set(tasks.map(({ lesson }) => lesson))].map((lesson, index) => {
  const own = tasks.filter((task) => task.lesson === lesson);
  return html`
    <h3>${numeral(index + 1)}. ${say(`lesson.${lesson}`)} ${own.every(isDone) ? '✓' : ''}</h3>
    <div class="tasks">${own.map((task, place) => html`
      <button id="task-${task.name}" class=${isDone(task) ? 'done' : ''} aria-current=${task === current} @click=${() => goToTask(task)}
        aria-label=${say(isDone(task) ? 'task done' : 'task', { number: place + 1 })}>${isDone(task) ? '✓' : numeral(place + 1)}</button>`)}
    </div>`;
});

/** @returns {import('../frame/frame.js').Screen} */
export function learnScreen() {
  const { moves, verdict } = state.learn;
  const task = taskNamed(state.learn.task) ?? tasks[0];
  const next = tasks[tasks.indexOf(task) + 1];
  const lessonTasks = tasks.filter(({ lesson }) => lesson === task.lesson);
  const game = gameOf(task, moves);
  const board = boardAt(game, game.moves.length, moves.length === 0 && ((move) => change('learn', { moves: [move] })));
  if (moves.length > 0 && !verdict) ensureRunning(`judge ${task.name} ${moves}`, (signal) => judge(task, moves[0], signal));

  const showHint = () => {
    openTask(task);
    showFeedback(() => ({ text: say('try', { move: task.hint }), tone: 'good', marks: [{ move: task.hint, kind: 'hint' }] }));
  };
  // Next is disabled until the task is solved, even if it was done before, so that a double tap cannot skip a task.
  const isSolved = verdict === 'right';
  return {
    board,
    heading: `${say(`lesson.${task.lesson}`)} · ${numeral(lessonTasks.indexOf(task) + 1)}/${numeral(lessonTasks.length)}`,
    instruction: say(isSolved && !next ? 'invitation' : `task.${task.name}`),
    feedback: verdictOn(task, board.position),
    actions: [
      button('show me', !isSolved && showHint),
      button('try again', moves.length > 0 && (() => openTask(task)), verdict === 'wrong' ? 'primary' : ''),
      next ? button('next', isSolved && (() => goToTask(next)), 'primary') : button('easy game', isSolved && (() => goAndPlay({})), 'primary'),
    ],
    panel: contents(task),
  };
}
