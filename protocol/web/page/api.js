// Questions to the engine, which alone knows the rules.

/** @typedef {'goats' | 'tigers'} Side */
/** @typedef {{move: string, from: string | null, to: string, victim: string | null}} Move */
/** @typedef {Move & {outcome: 'win' | 'draw' | 'loss', proven: boolean, moves: number | null, cp: number | null}} ValuedMove */
/** @typedef {{start?: string, moves?: string, ply?: string, blocked?: string, repetition?: string, limit?: string}} Game */
/**
 * @typedef {object} State
 * @property {string} fen
 * @property {string[]} tigers
 * @property {string[]} goats
 * @property {Side} turn
 * @property {number} hand
 * @property {number} captured
 * @property {string} status
 * @property {Move[]} legal
 * @property {number} ply
 * @property {(Move & {side: Side, number: number})[]} history
 * @property {string} pgn
 */
/** @typedef {{threw: string, proven: boolean, best: string, punishment: string[]}} Mistake */
/**
 * @typedef {object} Review
 * @property {{lean: number}} value
 * @property {{move: string, value: {lean: number}, mistake: Mistake | null}[]} moves
 * @property {Record<Side, {mistakes: number}>} summary
 */
/**
 * @typedef {object} Answers
 * @property {{lines: [string, string][], tables: boolean, perfect: boolean, movetime: number}} info
 * @property {State} state
 * @property {{rule: string | null}} why
 * @property {Move} move
 * @property {ValuedMove[]} values
 * @property {Review} review
 * @property {{fen: string, moves: number | null, solution: string, grade: string}} puzzle
 * @property {{games: {line: number, goats: string, tigers: string, game: Game}[], notes: {line: number, text: string}[]}} import
 */
/**
 * The way to the engine: a server, or a worker.
 * @typedef {object} Backend
 * @property {() => Promise<unknown>} ready Waits until questions can be sent.
 * @property {(name: string, body: string, signal: AbortSignal) => Promise<{ok: boolean, body: string}>} send
 * @property {() => void} restart Is called when a question has got no answer.
 * @property {string} trouble The key of the words that tell the user so.
 */

/** The engine is gone, has hung, or is too busy to answer. */
export class Unreachable extends Error {}
/** The engine has said what is wrong with the question. */
export class Refusal extends Error {}

// A question has hung if it is this many milliseconds later than the searches under way can explain.
let patience = 8000;
let moveTime = 500;
let timeOwed = 0;

/** @type {Backend} */
export let backend;

/** @param {Backend} chosen */
export function connect(chosen) {
  backend = chosen;
}

/**
 * The most that a question should take on a slow phone, in milliseconds.
 * @param {string} name
 */
const allowanceFor = (name) => ({ move: 4 * moveTime, values: 8 * moveTime, review: 80 * moveTime, puzzle: 40000 })[name] ?? 0;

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

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} request
 * @param {AbortSignal} [signal] Says that the answer is no longer wanted.
 * @returns {Promise<Answers[Name]>}
 */
export async function ask(name, request, signal) {
  const reply = await sendInTime(name, request, signal).catch(() => null);
  signal?.throwIfAborted();
  if (!reply) throw new Unreachable();
  if (!reply.ok) throw new Refusal(reply.answer.error);
  if (name === 'info') moveTime = reply.answer.movetime;
  return reply.answer;
}
