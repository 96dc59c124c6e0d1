// Questions to the engine, which alone knows the rules.
import { redraw } from '../frame/drawing.js';

/** @import { Answers } from './answers.js' */
/**
 * @typedef {object} Question
 * @property {string} name
 * @property {object} request
 * @property {boolean} [isUrgent] Whether a rough answer now is better than a wait for a download.
 * @property {boolean} [isBackground] Whether the user has not asked for it, so that its proof is not worth their data.
 */
/**
 * The connection to the engine, which runs in a server or in a worker.
 * @typedef {object} Backend
 * @property {() => Promise<unknown>} ready Waits until questions can be sent.
 * @property {(question: Question, signal?: AbortSignal) => Promise<void>} prepare Waits for what this question needs, with no time limit.
 * @property {(name: string, body: string, signal: AbortSignal) => Promise<{ok: boolean, body: string}>} send Rejects if the engine gives no answer.
 * @property {() => void} restart Is called when a question has got no answer.
 * @property {import('../text/text.js').Key} outageKey The text that tells the user that the engine does not answer.
 */

/** The engine has refused a question, and said why. */
export class EngineError extends Error {
  /** @param {import('./answers.js').Failure} failure */
  constructor(failure) {
    super(failure.error);
    this.failure = failure;
  }
}

// A question times out after the time limits of all pending searches, plus this many milliseconds.
let graceTime = 8000;
let moveTime = 500;
let pendingSearchTime = 0;

const retryTime = 2500;

/** @type {Backend} */
let backend;
export let isLoading = true;
/** @type {Promise<void> | null} */
let recovery = null;

/** @param {Backend} chosen */
export async function connect(chosen) {
  backend = chosen;
  moveTime = (await ask('info', {})).movetime;
  isLoading = false;
  redraw();
}

/** The text that says why the engine does not answer, or null if it does. */
export const outageKey = () => (recovery ? backend.outageKey : null);

/**
 * The most that a question should take on a slow phone, in milliseconds.
 * @param {string} name
 */
const timeLimitOf = (name) =>
  ({ move: 4 * moveTime, values: 8 * moveTime, explain: 8 * moveTime, review: 80 * moveTime })[name] ?? 0;

/**
 * Whether the engine answers with its network. engine/search/level.cpp has the levels that do.
 * @param {string} name
 * @param {{level?: string}} request
 */
export const usesNetwork = (name, { level = 'max' }) =>
  (name === 'move' ? ['8', '9', '10', 'max'].includes(level) : ['values', 'explain', 'review'].includes(name));

/**
 * @param {Question} question
 * @param {AbortSignal} [signal]
 */
async function sendInTime(question, signal) {
  await backend.ready();
  await backend.prepare(question, signal);
  signal?.throwIfAborted();
  const { name, request } = question;
  const timeLimit = timeLimitOf(name);
  pendingSearchTime += timeLimit;
  const attempt = new AbortController();
  const timer = setTimeout(() => {
    // The search may only be slow, as on slow storage, so the next try gets longer.
    if (timeLimit > 0) graceTime *= 2;
    attempt.abort();
  }, graceTime + pendingSearchTime);
  signal?.addEventListener('abort', () => attempt.abort(), { signal: attempt.signal });
  try {
    const { ok, body } = await backend.send(name, JSON.stringify(request), attempt.signal);
    return { ok, answer: JSON.parse(body) };
  } finally {
    clearTimeout(timer);
    pendingSearchTime -= timeLimit;
  }
}

async function waitForEngine() {
  do {
    backend.restart();
    await new Promise((resolve) => setTimeout(resolve, retryTime));
  } while (!(await sendInTime({ name: 'info', request: {} }).catch(() => null)));
  recovery = null;
  redraw();
}

/**
 * If the engine does not answer, the question is sent again once it does.
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} request
 * @param {AbortSignal} [signal] Says that the answer is no longer wanted.
 * @param {Pick<Question, 'isUrgent' | 'isBackground'>} [options]
 * @returns {Promise<Answers[Name]>}
 */
export async function ask(name, request, signal, options) {
  for (;;) {
    const reply = await sendInTime({ name, request, ...options }, signal).catch(() => null);
    signal?.throwIfAborted();
    if (reply?.ok) return reply.answer;
    if (reply) throw new EngineError(reply.answer);
    recovery ??= waitForEngine();
    redraw();
    await recovery;
  }
}
