// Dates and times, on the user's own clock.
import { numeral } from './text.js';

/** @param {number} time */
const localText = (time) => new Date(time - new Date(time).getTimezoneOffset() * 60000).toISOString();

/** As PGN writes it. @param {number} time */
export const dateOf = (time) => localText(time).slice(0, 10).replaceAll('-', '.');

/** Such as "2026.12.31 18:05". Few browsers can write a date in Nepali. @param {number} time */
export const describeTime = (time) => numeral(`${dateOf(time)} ${localText(time).slice(11, 16)}`);
