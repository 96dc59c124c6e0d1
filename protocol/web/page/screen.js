// What the screens share: one is shown at a time, and work for an earlier one is called off.
import { address } from './address.js';
import { ask, backend, Refusal, Unreachable } from './api.js';
import { lockBoard, showBoard } from './board.js';
import { byId } from './dom.js';
import { label, say } from './text.js';

/** @typedef {(signal: AbortSignal) => Promise<void>} Work */

const retryTime = 2500;

/** @type {Map<string, Work>} */
export const screens = new Map();
let current = new AbortController();
/** @type {Promise<unknown> | null} */
let recovery = null;

/**
 * @param {string} text
 * @param {{good?: boolean}} kind
 */
export function tell(text, { good = false } = {}) {
  byId('message').textContent = text;
  byId('message').classList.toggle('good', good);
}

/**
 * @param {string} heading
 * @param {string} task
 */
export function announce(heading, task) {
  byId('status').textContent = heading;
  byId('task').textContent = task;
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

/**
 * Does `work` for the screen that is shown, again and again if the engine is away.
 * @param {Work} work
 */
export async function run(work) {
  const { signal } = current;
  while (!signal.aborted) {
    try {
      await work(signal);
      return;
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Refusal) return tell(say('refused', { cause: error.message }));
      if (!(error instanceof Unreachable)) throw error;
      await (recovery ??= recover().finally(() => (recovery = null)));
    }
  }
}

async function recover() {
  label(byId('offline'), backend.trouble);
  byId('offline').hidden = false;
  do {
    backend.restart();
    await new Promise((resolve) => setTimeout(resolve, retryTime));
  } while (!(await ask('info', {}).catch(() => null)));
  byId('offline').hidden = true;
}

/** Shows what the address says. */
export function refresh() {
  current.abort();
  current = new AbortController();
  const name = screens.has(address().screen) ? address().screen : 'play';
  for (const section of document.querySelectorAll('section')) {
    section.hidden = !section.dataset.screen?.split(' ').includes(name);
  }
  for (const tab of document.querySelectorAll('nav button')) {
    tab.setAttribute('aria-current', String(tab.id === `tab-${name === 'setup' ? 'study' : name}`));
  }
  lockBoard();
  tell('');
  run(/** @type {Work} */ (screens.get(name)));
}

/**
 * Lets the player move. An illegal move is explained, and a legal one goes to `onMove`.
 * @param {import('./api.js').Game} game
 * @param {import('./api.js').State} state
 * @param {(move: string) => void} onMove
 */
export function offerMove(game, state, onMove) {
  showBoard(state, (move) => {
    if (state.legal.some((legal) => legal.move === move)) return onMove(move);
    run(async (signal) => tell(say(`why.${(await ask('why', { ...game, move }, signal)).rule}`)));
  });
}
