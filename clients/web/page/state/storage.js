// Stores text in the browser, where storage may be forbidden or full.

/** @typedef {'localStorage' | 'sessionStorage'} Store The second belongs to one window. */

/** Several sites may share a host, and so its storage. The page's folder tells them apart. */
export const pagePath = new URL('.', location.href).pathname;

/** @param {string} part */
export const keyOf = (part) => `baghchal 1 ${pagePath} ${part}`;

/**
 * Null if the browser refuses.
 * @template Result
 * @param {() => Result} use
 */
export function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @type {(name: string, store?: Store) => string | null} */
export const recall = (name, store = 'localStorage') => attempt(() => window[store].getItem(name));

/** Returns whether the value was stored. @type {(name: string, value: string, store?: Store) => boolean} */
export const remember = (name, value, store = 'localStorage') => attempt(() => window[store].setItem(name, value)) !== null;

/** @param {string} name */
export const forget = (name) => attempt(() => localStorage.removeItem(name));

/** @param {string} prefix */
export const keysStartingWith = (prefix) => attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];
