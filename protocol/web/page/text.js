// The page's words, in the chosen language.
import { english } from './english.js';
import { nepali } from './nepali.js';

/** Null if the browser forbids storage. The chosen language is then not remembered. */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

let language = storage()?.getItem('language') ?? navigator.language.slice(0, 2);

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

export function translatePage() {
  document.documentElement.lang = language === 'ne' ? 'ne' : 'en';
  for (const element of document.querySelectorAll('[data-text]')) {
    element.textContent = say(element.getAttribute('data-text') ?? '');
  }
  for (const element of document.querySelectorAll('[data-label]')) {
    element.setAttribute('aria-label', say(element.getAttribute('data-label') ?? ''));
  }
}

export function switchLanguage() {
  language = language === 'ne' ? 'en' : 'ne';
  storage()?.setItem('language', language);
  translatePage();
}
