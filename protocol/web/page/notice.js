// A bar for news that is not about the game. It stays until it is dismissed.
import { byId } from './dom.js';
import { label } from './text.js';

/**
 * @param {string} key
 * @param {{key: string, act: () => void}} [action] What its button does, besides closing it.
 */
export function showNotice(key, action) {
  label(byId('notice-text'), key);
  label(byId('notice-button'), action?.key ?? 'close');
  byId('notice-button').onclick = () => {
    hideNotice();
    action?.act();
  };
  byId('notice').hidden = false;
}

export function hideNotice() {
  byId('notice').hidden = true;
}
