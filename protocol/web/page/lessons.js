// The lessons' tasks. Their words are in the language files, and a test checks each list of
// solutions against its goal.

/**
 * @typedef {object} Task
 * @property {string} lesson
 * @property {string} name
 * @property {string} start
 * @property {'any' | 'diagonal' | 'capture' | 'safe' | 'safe edge' | 'trap'} goal
 * @property {string} [solutions] Every legal move, if there is no list.
 */

/** @type {Task[]} */
export const tasks = [
  { lesson: 'board', name: 'place', start: 'T3T/5/5/5/T3T g 20 0', goal: 'any' },
  { lesson: 'board', name: 'slide', start: 'GG1GG/GT1T1/GTGGG/T1GGG/GGGGG g 0 3', goal: 'any' },

  { lesson: 'tigers', name: 'diagonal', start: 'T1G1T/5/5/5/T3T t 19 0', goal: 'diagonal', solutions: 'a1b2 a5b4 e1d2 e5d4' },
  { lesson: 'tigers', name: 'capture', start: 'T1G1T/5/5/1G3/T3T t 18 0', goal: 'capture', solutions: 'a1c3' },
  { lesson: 'tigers', name: 'landing', start: 'TGG1T/5/5/4G/T3T t 17 0', goal: 'capture', solutions: 'e1e3' },

  { lesson: 'safety', name: 'distance', start: 'T3T/5/5/5/T3T g 20 0', goal: 'safe', solutions: 'c5 a3 b3 c1 c2 c3 c4 d3 e3' },
  { lesson: 'safety', name: 'pair', start: 'T3T/5/5/5/TG2T g 19 0', goal: 'safe', solutions: 'c1' },
  { lesson: 'safety', name: 'edge', start: 'T1G1T/5/2T2/5/4T g 19 0', goal: 'safe edge', solutions: 'b5 a1 a2 a3 b1 c1 d5 e3' },

  { lesson: 'trap', name: 'block', start: 'TTTT1/GGGG1/GGGGG/5/5 g 11 0', goal: 'trap', solutions: 'e5' },
  { lesson: 'trap', name: 'jumps', start: 'TGGGT/GG1GG/G1G1G/GG1GG/TG1GT g 4 0', goal: 'trap', solutions: 'c1' },
  { lesson: 'trap', name: 'squeeze', start: 'TGGGT/GGGGG/GGGGG/GGGGG/TG1GT g 0 0', goal: 'trap', solutions: 'c2c1' },
];
