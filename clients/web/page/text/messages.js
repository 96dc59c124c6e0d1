// Puts the engine's errors and warnings into Nepali, from their codes and arguments.
import { inDevanagariDigits } from './digits.js';
import { nepaliMessages, unknownMessage } from './nepali-messages.js';

/** These arguments get Devanagari digits. The others quote the user's text or a move, and stay as written. */
const counts = ['count', 'min', 'max', 'board', 'hand', 'captured', 'line'];

/** @param {import('../engine/answers.js').Failure} message */
export function inNepali(message) {
  const parts = [message, ...message.context];
  if (!parts.every(({ code }) => Object.hasOwn(nepaliMessages, code))) return `${unknownMessage} ${message.error}`;
  // Each part's text fills the {cause} of the next.
  return parts.reduce((cause, { code, arguments: values }) => nepaliMessages[code].replace(/\{(\w+)\}/g, (_, name) => {
    if (name === 'cause') return cause;
    return counts.includes(name) ? inDevanagariDigits(values[name]) : values[name];
  }), '');
}
