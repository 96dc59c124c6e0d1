// The page's words, in the chosen language.
import { recall, remember } from '../state/storage.js';
import { inDevanagariDigits } from './digits.js';
import { english } from './english.js';
import { nepali } from './nepali.js';
import { refusalInNepali } from './refusals.js';

/** @typedef {keyof typeof english} Key */

export let language = (recall('language') ?? navigator.language.slice(0, 2)) === 'ne' ? 'ne' : 'en';

/**
 * @param {Key} key
 * @param {Record<string, string | number>} values For the names in braces.
 */
export function say(key, values = {}) {
  return ((language === 'ne' ? nepali : english)[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === 'number' ? numeral(value) : value;
  });
}

/** @param {string} refusal In the engine's English. */
export const translateRefusal = (refusal) => (language === 'ne' ? refusalInNepali(refusal) : refusal);

/** @param {number | string} number */
export const numeral = (number) => (language === 'ne' ? inDevanagariDigits(String(number)) : String(number));

export function switchLanguage() {
  language = language === 'ne' ? 'en' : 'ne';
  remember('language', language);
}
