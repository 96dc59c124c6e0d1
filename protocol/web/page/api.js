// Questions to the server, which alone knows the rules.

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
 * @property {{lines: [string, string][], tables: boolean, perfect: boolean}} info
 * @property {State} state
 * @property {{rule: string | null}} why
 * @property {Move} move
 * @property {ValuedMove[]} values
 * @property {Review} review
 * @property {{fen: string, moves: number | null, solution: string, grade: string}} puzzle
 * @property {{games: {line: number, goats: string, tigers: string, game: Game}[], notes: {line: number, text: string}[]}} import
 */

/** The server is gone, or too busy to answer. */
export class Unreachable extends Error {}
/** The server has said what is wrong with the question. */
export class Refusal extends Error {}

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Name]>}
 */
export async function ask(name, request, signal) {
  const headers = { 'Content-Type': 'application/json' };
  let response;
  let answer;
  try {
    response = await fetch(`api/${name}`, { method: 'POST', headers, body: JSON.stringify(request), signal });
    answer = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new Unreachable();
  }
  signal?.throwIfAborted();
  if (response.status === 503) throw new Unreachable();
  if (!response.ok) throw new Refusal(answer.error);
  return answer;
}
