// Questions to the engine, which alone knows the rules.
import { redraw } from '../frame/drawing.js';

/** @typedef {import('./answers.js').Answers} Answers */
/**
 * The way to the engine: a server, or a worker.
 * @typedef {object} Backend
 * @property {() => Promise<unknown>} ready Waits until questions can be sent.
 * @property {(name: string, body: string, signal: AbortSignal) => Promise<{ok: boolean, body: string}>} send
 * @property {() => void} restart Is called when a question has got no answer.
 * @property {import('../text/text.js').Key} trouble The key of the words that tell the user so.
 */

/** The engine is gone, has hung, or is too busy to answer. */
export class Unreachable extends Error {}
/** The engine has said what is wrong with the question. */
export class Refusal extends Error {}

// A question has hung if it is this many milliseconds later than the searches under way can explain.
let patience = 8000;
let moveTime = 500;
let timeOwed = 0;

const retryTime = 2500;

/** @type {Backend} */
let backend;
let hasAnswered = false;
/** @type {Promise<void> | null} */
let recovery = null;

/** @param {Backend} chosen */
export async function connect(chosen) {
  backend = chosen;
  moveTime = (await ask('info', {})).movetime;
  hasAnswered = true;
  redraw();
}

export const isLoading = () => !hasAnswered;
/** The key of the words that say why the engine is away, if it is. */
export const trouble = () => (recovery ? backend.trouble : null);

/**
 * The most that a question should take on a slow phone, in milliseconds.
 * @param {string} name
 */
const allowanceFor = (name) =>
  ({ move: 4 * moveTime, values: 8 * moveTime, explain: 8 * moveTime, review: 80 * moveTime, puzzle: 40000 })[name] ?? 0;

/**
 * @param {string} name
 * @param {object} request
 * @param {AbortSignal} [signal]
 */
async function sendInTime(name, request, signal) {
  await backend.ready();
  signal?.throwIfAborted();
  const allowance = allowanceFor(name);
  timeOwed += allowance;
  const attempt = new AbortController();
  const timer = setTimeout(() => {
    // The search may only be slow, as on slow storage, so the next try gets longer.
    if (allowance > 0) patience *= 2;
    attempt.abort();
  }, patience + timeOwed);
  signal?.addEventListener('abort', () => attempt.abort(), { signal: attempt.signal });
  try {
    const { ok, body } = await backend.send(name, JSON.stringify(request), attempt.signal);
    return { ok, answer: JSON.parse(body) };
  } finally {
    clearTimeout(timer);
    timeOwed -= allowance;
  }
}

async function waitForEngine() {
  do {
    backend.restart();
    await new Promise((resolve) => setTimeout(resolve, retryTime));
  } while (!(await sendInTime('info', {}).catch(() => null)));
  recovery = null;
  redraw();
}

/**
 * If the engine is away, the question is asked again when it is back.
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} request
 * @param {AbortSignal} [signal] Says that the answer is no longer wanted.
 * @returns {Promise<Answers[Name]>}
 */
export async function ask(name, request, signal) {
  for (;;) {
    const reply = await sendInTime(name, request, signal).catch(() => null);
    signal?.throwIfAborted();
    if (reply?.ok) return reply.answer;
    if (reply) throw new Refusal(reply.answer.error);
    recovery ??= waitForEngine();
    redraw();
    await recovery;
  }
}
