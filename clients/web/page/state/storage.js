// Stores text in the browser. If storage is forbidden or full, the page works on without it.

/** @typedef {'localStorage' | 'sessionStorage'} Store The second belongs to one window. */

/** @type {(name: string, store?: Store) => string | null} */
export function recall(name, store = 'localStorage') {
  try {
    return window[store].getItem(name);
  } catch {
    return null;
  }
}

/** @type {(name: string, value: string, store?: Store) => void} */
export function remember(name, value, store = 'localStorage') {
  try {
    window[store].setItem(name, value);
  } catch {
    // Storage is forbidden or full.
  }
}
