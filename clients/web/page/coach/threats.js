// The goats that a tiger could take, as marks on the board and in words.
import { say } from '../text/text.js';

/** @import { Position } from '../engine/positions.js' */

/** @param {Position} [position] */
export const goatsInDanger = (position) => [...new Set(position?.threats.flatMap(({ victim }) => victim ?? []))].sort();

/** @type {(position?: Position) => import('../board/marks.js').Mark[]} */
export const markThreats = (position) => goatsInDanger(position).map((point) => ({ move: point, kind: 'threat', words: say('coach.in danger') }));

/** Empty if no goat is in danger. @param {Position} [position] */
export function describeThreats(position) {
  const points = goatsInDanger(position);
  return points.length === 0 ? '' : say(points.length === 1 ? 'coach.threat' : 'coach.threats', { points: points.join(', ') });
}
