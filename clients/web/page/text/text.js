// The page's words, in the chosen language.
import { redraw } from '../frame/drawing.js';
import { recall, remember } from '../state/storage.js';
import { inDevanagariDigits } from './digits.js';
import { english } from './english.js';
import { inNepali } from './messages.js';
import { nepali } from './nepali.js';

/** @typedef {keyof typeof english} Key */

export let language = (recall('language') ?? navigator.language.slice(0, 2)) === 'ne' ? 'ne' : 'en';

/**
 * @param {Key} key
 * @param {Record<string, string | number>} values They fill the blanks, which are names in braces.
 */
export function say(key, values = {}) {
  return ((language === 'ne' ? nepali : english)[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === 'number' ? numeral(value) : value;
  });
}

/** @param {import('../engine/answers.js').Failure} failure */
export const describeError = (failure) => (language === 'ne' ? inNepali(failure) : failure.error);

/** @param {number | string} number */
export const numeral = (number) => (language === 'ne' ? inDevanagariDigits(String(number)) : String(number));

export function switchLanguage() {
  language = language === 'ne' ? 'en' : 'ne';
  remember('language', language);
  redraw();
}
