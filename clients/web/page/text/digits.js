// Nepali writes its numbers with digits of its own.

const devanagari = '०१२३४५६७८९';

/** @param {string} text */
export const inDevanagariDigits = (text) => text.replace(/\d/g, (digit) => devanagari[Number(digit)]);

/** @param {string} text */
export const inArabicDigits = (text) => text.replace(/[०-९]/g, (digit) => String(devanagari.indexOf(digit)));
