// The rule options: in words, and as the fields of a form.
import { html } from 'lit-html';
import { usualRules } from '../state/game.js';
import { inArabicDigits } from '../text/digits.js';
import { say } from '../text/text.js';
import { showFeedback } from './feedback.js';

/** @import { Rules } from '../engine/answers.js' */
/** @import { Key } from '../text/text.js' */

const longestLimit = 1000000;

/**
 * Lists the rules that differ from the usual ones.
 * @param {Rules} rules
 */
export const describeRules = ({ blocked, repetition, limit }) => [
  blocked !== usualRules.blocked && say('rule.blocked'),
  repetition !== usualRules.repetition && say('rule.repetition'),
  Number(limit) > 0 && say('rule.limit', { limit: Number(limit) }),
].filter(Boolean).join(' · ');

/**
 * @param {Key} label
 * @param {string} name
 * @param {[value: string, words: string][]} options
 * @param {string} chosen
 */
export const menu = (label, name, options, chosen) => html`
  <label><span>${say(label)}</span>
    <select name=${name}>${options.map(([value, words]) => html`<option value=${value} ?selected=${value === chosen}>${words}</option>`)}</select>
  </label>`;

/** @param {Rules} rules */
export const ruleFields = (rules) => html`
  ${menu('blocked goats', 'blocked', [['draw', say('draw')], ['loss', say('goats lose')]], rules.blocked)}
  ${menu('repetition', 'repetition', [['draw', say('third time draws')], ['forbidden', say('forbidden')]], rules.repetition)}
  <label><span>${say('move limit')}</span><input name="limit" inputmode="numeric" autocomplete="off" value=${rules.limit}></label>`;

/** @param {HTMLFormElement} form */
export const valuesIn = (form) => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));

/**
 * @param {Record<string, string>} values
 * @returns {Rules}
 */
export const rulesIn = ({ blocked, repetition, limit }) => ({ blocked, repetition, limit: inArabicDigits(limit.trim()) || usualRules.limit });

/** @param {string} limit As it was typed. */
export const isValidLimit = (limit) => /^\d+$/.test(limit) && Number(limit) <= longestLimit;

/**
 * Returns whether the typed move limit is valid, and tells the user if it is not.
 * @param {Rules} rules
 */
export function acceptRules({ limit }) {
  if (isValidLimit(limit)) return true;
  showFeedback(() => ({ text: say('bad limit', { most: longestLimit, limit }), tone: 'bad' }));
  document.querySelector('[name="limit"]')?.scrollIntoView({ block: 'nearest' });
  return false;
}
