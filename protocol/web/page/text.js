// The page's words, in the chosen language.
import { english } from './english.js';
import { nepali } from './nepali.js';
import { recall, remember } from './preferences.js';

let language = recall('language') ?? navigator.language.slice(0, 2);

/**
 * @param {string} key
 * @param {Record<string, string | number>} values For the names in braces.
 */
export function say(key, values = {}) {
  /** @type {Record<string, string>} */
  const words = language === 'ne' ? nepali : english;
  return (words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === 'number' ? numeral(value) : value;
  });
}

/** @param {number} number */
export const numeral = (number) =>
  String(number).replace(/\d/g, (digit) => (language === 'ne' ? '०१२३४५६७८९'[Number(digit)] : digit));

/**
 * Gives an element words that follow a change of language.
 * @param {HTMLElement} element
 * @param {string} key
 * @param {Record<string, number>} values
 */
export function label(element, key, values = {}) {
  Object.assign(element.dataset, { text: key, values: JSON.stringify(values) });
  element.textContent = say(key, values);
}

export function translatePage() {
  document.documentElement.lang = language === 'ne' ? 'ne' : 'en';
  for (const element of document.querySelectorAll('[data-text]')) {
    element.textContent = say(element.getAttribute('data-text') ?? '', JSON.parse(element.getAttribute('data-values') ?? '{}'));
  }
  for (const element of document.querySelectorAll('[data-label]')) {
    element.setAttribute('aria-label', say(element.getAttribute('data-label') ?? ''));
  }
}

export function switchLanguage() {
  language = language === 'ne' ? 'en' : 'ne';
  remember('language', language);
  translatePage();
}
