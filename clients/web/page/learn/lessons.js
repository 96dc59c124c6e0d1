// The lessons' tasks. Their words are in the language files.
import { usualRules } from '../state/game.js';

/** @import { Move, State } from '../engine/answers.js' */

/** @type {(move: Move, after: State) => boolean} */
const isSafe = (_, after) => !after.legal.some(({ victim }) => victim);

/** @satisfies {Record<string, (move: Move, after: State) => boolean>} */
export const goals = {
  any: () => true,
  diagonal: ({ from, to }) => from?.[0] !== to[0] && from?.[1] !== to[1],
  capture: ({ victim }) => victim !== null,
  spare: ({ victim }) => victim === null,
  safe: isSafe,
  edge: (move, after) => isSafe(move, after) && /[ae15]/.test(move.to),
  trap: (_, { status }) => status === 'goats trapped',
  draw: (_, { status }) => status.startsWith('draw'),
};

const crowded = 'GG1GG/GT1T1/GTGGG/T1GGG/GGGGG g 0 3';

/** `number` is what the first release's links call the task, and `before` the moves that lead up to it. */
export const tasks = /** @type {const} */ ([
  { lesson: 'board', name: 'place', number: 1, start: 'T3T/5/5/5/T3T g 20 0', goal: 'any', hint: 'c5' },
  { lesson: 'board', name: 'slide', number: 2, start: crowded, goal: 'any', hint: 'b5c5' },

  { lesson: 'tigers', name: 'diagonal', number: 3, start: 'T1G1T/5/5/5/T3T t 19 0', goal: 'diagonal', hint: 'a1b2' },
  { lesson: 'tigers', name: 'capture', number: 4, start: 'T1G1T/5/5/1G3/T3T t 18 0', goal: 'capture', hint: 'a1c3' },
  { lesson: 'tigers', name: 'landing', number: 5, start: 'TGG1T/5/5/4G/T3T t 17 0', goal: 'capture', hint: 'e1e3' },
  { lesson: 'tigers', name: 'single', start: 'T3T/2G2/5/1G3/T3T t 18 0', goal: 'capture', hint: 'a1c3' },
  { lesson: 'tigers', name: 'optional', start: 'T1G1T/5/5/1G3/T3T t 18 0', goal: 'spare', hint: 'e1d2' },
  { lesson: 'tigers', name: 'fifth', start: 'TGG1T/5/2G2/1T3/4T t 13 4', goal: 'capture', hint: 'b2d4' },

  { lesson: 'safety', name: 'distance', number: 6, start: 'T3T/5/5/5/T3T g 20 0', goal: 'safe', hint: 'c5' },
  { lesson: 'safety', name: 'pair', number: 7, start: 'T3T/5/5/5/TG2T g 19 0', goal: 'safe', hint: 'c1' },
  { lesson: 'safety', name: 'edge', number: 8, start: 'T1G1T/5/2T2/5/4T g 19 0', goal: 'edge', hint: 'b5' },

  { lesson: 'endings', name: 'block', number: 9, start: 'TTTT1/GGGG1/GGGGG/5/5 g 11 0', goal: 'trap', hint: 'e5' },
  { lesson: 'endings', name: 'jumps', number: 10, start: 'TGGGT/GG1GG/G1G1G/GG1GG/TG1GT g 4 0', goal: 'trap', hint: 'c1' },
  { lesson: 'endings', name: 'squeeze', number: 11, start: 'TGGGT/GGGGG/GGGGG/GGGGG/TG1GT g 0 0', goal: 'trap', hint: 'c2c1' },
  { lesson: 'endings', name: 'blocked', start: 'GGGGT/GGGGG/GGGGG/TTGGG/T1GGG t 0 0', goal: 'draw', hint: 'a1b1' },
  { lesson: 'endings', name: 'repeat', start: crowded, before: 'b5c5 a2b2 c5b5 b2a2 b5c5 a2b2 c5b5', goal: 'draw', hint: 'b2a2' },
]);

/** @typedef {typeof tasks[number] & {number?: number, before?: string}} Task */

/** @type {(name: string) => Task | undefined} */
export const taskNamed = (name) => tasks.find((/** @type {Task} */ task) => task.name === name || task.number === Number(name));

/**
 * @param {Task} task
 * @param {string[]} moves Those made in it.
 * @returns {import('../state/game.js').Game}
 */
export const gameOf = ({ start, before }, moves = []) => ({ start, moves: [...(before?.split(' ') ?? []), ...moves], rules: usualRules });
