// The reasons for a move, in words. None names the better move, which the user may be about to look for.
import { english } from './english.js';
import { say } from './text.js';

/** @import { BriefReason } from '../engine/reasons.js' */

/** @param {BriefReason} reason */
export function describeReason({ kind, point, isGuess }) {
  const plain = `reason.${kind}`;
  const fitting = point ? [...(point.includes(',') ? [`${plain} at several`] : []), `${plain} at`, plain] : [plain];
  const key = /** @type {import('./text.js').Key} */ (fitting.find((each) => each in english));
  const reason = say(key, { point: point ?? '' });
  return isGuess ? say('reason.likely', { reason }) : reason;
}

/**
 * Why a move fails: its reason if it has one, and otherwise the reply.
 * @param {BriefReason | null} reason
 * @param {string | undefined} reply
 */
export function describeFailure(reason, reply) {
  if (reason) return describeReason(reason);
  return reply ? say('answered', { move: reply }) : '';
}
