// Whether the site can fetch the blocks of the tables that a question needs.
import { redraw } from '../frame/drawing.js';
import { answerTo, refineAnswers } from './cache.js';

/** @typedef {import('./answers.js').Answers['info']} Info */
/** @typedef {'none' | 'no ranges' | 'online' | 'lost'} Reach With the first two, the page's host gives no blocks. */

/** @type {Reach} */
export let reach = 'none';
/** How often the connection has been lost. */
export let losses = 0;

/** @param {Reach} now */
export function setReach(now) {
  const isBack = reach === 'lost' && now === 'online';
  reach = now;
  if (now === 'lost') losses += 1;
  if (isBack) refineAnswers();
  else redraw();
}

/** What the engine can do now, counting the blocks that can be fetched. @param {Info} info */
export const withReach = (info) => ({ ...info, ...(reach === 'online' && info.online) });

/** Whether the strongest level would play perfectly now. @param {import('./answers.js').Rules} rules */
export function canPlayPerfectly(rules) {
  const info = answerTo('info', rules);
  return info !== undefined && withReach(info).perfect;
}

/** Whether only the connection can keep a move or a value from being proven. @param {import('./answers.js').Rules} rules */
export const dependsOnConnection = (rules) => (reach === 'online' || reach === 'lost') && answerTo('info', rules)?.online?.perfect === true;
