// A game as the page keeps it.

/** @import { Rules, Side } from '../engine/answers.js' */
/** @typedef {{start: string, moves: string[], rules: Rules}} Game Its start is a FEN, or empty for the usual one.
 * The engine writes it in XBoard's form if it has a move number, which is then its sixth field. */

/** @type {Rules} */
export const usualRules = { blocked: 'draw', repetition: 'draw', limit: '0' };
export const rulePatterns = { blocked: /^(draw|loss)$/, repetition: /^(draw|forbidden)$/, limit: /^\d+$/ };
/** @type {(one: Rules, other: Rules) => boolean} */
export const areSameRules = (one, other) => one.blocked === other.blocked && one.repetition === other.repetition && Number(one.limit) === Number(other.limit);
export const usualStart = 'T3T/5/5/5/T3T g 20 0';
/** A record's result, by the winner. */
export const results = { goats: '1-0', tigers: '0-1', draw: '1/2-1/2', '': '*' };

/**
 * The fields that tell the engine of the game up to a ply.
 * @param {Game} game
 */
export const requestFor = ({ start, moves, rules }, ply = moves.length) => ({ start, moves: moves.slice(0, ply).join(' '), ...rules });

/** The number of moves that two lists share from their start. @type {(one: string[], other: string[]) => number} */
export function sharedLength(one, other) {
  const first = one.findIndex((move, ply) => other[ply] !== move);
  return first < 0 ? one.length : first;
}

/** @type {(moves: string[], beginning: string[]) => boolean} */
export const startsWith = (moves, beginning) => sharedLength(beginning, moves) === beginning.length;

/** Counts plies from the goats' turn: a game that the tigers start begins at 1. @type {(game: {start: string}, ply: number) => number} */
const sinceGoats = ({ start }, ply) => ply + (/ [tb] /.test(start) ? 1 : 0);

/** @type {(game: {start: string}, ply: number) => Side} */
export const sideAt = (game, ply) => (sinceGoats(game, ply) % 2 === 0 ? 'goats' : 'tigers');

/** @type {(game: {start: string}, ply: number) => number} */
export const moveNumber = (game, ply) => Math.floor(sinceGoats(game, ply) / 2) + Number(game.start.split(' ')[5] ?? 1);

/** @type {(side: Side) => Side} */
export const opponentOf = (side) => (side === 'goats' ? 'tigers' : 'goats');
