// Picks what the page shows of the engine's reasons. tools/puzzles/refute.js stores the same choice.

/** @import { Reason } from './answers.js' */
/**
 * @typedef {object} BriefReason
 * @property {Reason['kind']} kind
 * @property {string | null} point One point, or several with commas between them.
 * @property {boolean} [isGuess]
 */

const maxPliesOfRefutation = 8;

/**
 * Drops the points if the line is longer than two plies, since another defence could change them.
 * @param {Reason} reason
 * @returns {BriefReason}
 */
export const briefReason = ({ kind, point, points, proven, line }) =>
  ({ kind, point: line.length <= 2 ? points?.join(', ') ?? point : null, ...(proven ? {} : { isGuess: true }) });

/**
 * What a right move gains or prevents.
 * @param {Reason[]} reasons
 */
export function meritIn(reasons) {
  const gain = reasons.find(({ kind }) => /^(wins|shuts|walls)_/.test(kind));
  if (gain) return briefReason(gain);
  // The points of a save belong to another move's line.
  const save = reasons.find(({ kind }) => /^(saves|keeps|prevents)_/.test(kind));
  return save ? { ...briefReason(save), point: null } : null;
}

/**
 * Why a move fails where a puzzle's `solution` does not, with the line to play out. That is `line` for what the move
 * misses, since the reason's own line would give the solution away.
 * @param {import('./answers.js').Answers['explain']} answer
 * @param {string} solution
 * @param {string[]} line
 */
export function faultIn({ move, mistake, reasons }, solution, line) {
  const fault = mistake && reasons.find((reason) => reason.other === solution && reason.line.length <= maxPliesOfRefutation);
  if (!fault) return { line, reason: null };
  return fault.line[0] === move ? { line: fault.line, reason: briefReason(fault) } : { line, reason: { ...briefReason(fault), point: null } };
}
