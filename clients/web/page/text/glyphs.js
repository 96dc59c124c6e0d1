// PGN's numeric annotation glyphs, such as $14, as signs and in words.
import { say } from './text.js';

/** The glyphs that have a sign which every font can draw. @type {Record<string, string>} */
const signs = {
  $1: '!', $2: '?', $3: '!!', $4: '??', $5: '!?', $6: '?!', $7: '□', $8: '□', $10: '=', $11: '=', $12: '=', $13: '∞',
  $14: '+=', $15: '=+', $16: '±', $17: '∓', $18: '+−', $19: '−+', $20: '+−', $21: '−+', $146: 'N',
};

const single = /** @type {const} */ ({
  7: 'only move', 8: 'only move', 9: 'worst move', 10: 'equal', 11: 'equal', 12: 'equal', 13: 'unclear',
  140: 'idea', 141: 'against', 142: 'better', 143: 'worse', 144: 'as good', 145: 'editor', 146: 'new',
});

const sizes = /** @type {const} */ (['slight', 'clear', 'decisive']);
const qualities = /** @type {const} */ (['poor', 'good']);
const fineQualities = /** @type {const} */ (['very poor', 'poor', 'good', 'very good']);

/**
 * From $14 to $139 the glyphs come in pairs, for the goats and then the tigers. Each row is a subject, with a degree for
 * each of its pairs. Those about the pieces of chess get a subject that suits this game.
 */
const subjects = /** @type {const} */ ([
  ['advantage', ...sizes, 'crushing'], ['zugzwang', ''], ['space', ...sizes], ['development', ...sizes],
  ['initiative', '', 'lasting'], ['attack', ''], ['compensation', 'poor', 'good', 'very good'],
  ['centre', ...sizes], ['right', ...sizes], ['left', ...sizes], ['defence', ...qualities, ...qualities], ['placing', ...qualities],
  ['formation', ...fineQualities], ['placing', ...qualities, ...qualities, ...qualities, ...qualities], ['teamwork', ...qualities],
  ['opening', ...fineQualities], ['middle game', ...fineQualities], ['ending', ...fineQualities],
  ['counterplay', ...sizes], ['time trouble', '', 'severe'],
]);
const firstPaired = 14;
const pairs = subjects.flatMap(([subject, ...degrees]) => degrees.map((degree) => ({ subject, degree })));

/** Empty for a glyph with no sign. A mark that was written as a sign stays as it is. @param {string} mark */
export const signOf = (mark) => (mark.startsWith('$') ? signs[mark] ?? '' : mark);

/** Whether the mark judges the move, as ! and ? do. Such a mark needs no words, and $0 has no meaning. @param {string} mark */
export const isSuffix = (mark) => /^(\$[0-6]$|[^$])/.test(mark);

/** @param {string} glyph */
export function describeGlyph(glyph) {
  const number = Number(glyph.slice(1));
  if (number in single) return say(`glyph.${single[/** @type {keyof typeof single} */ (number)]}`);
  const pair = pairs[Math.floor((number - firstPaired) / 2)];
  if (!pair) return say('glyph.unknown', { name: number || glyph.slice(1) });
  const subject = say(`subject.${pair.subject}`, { degree: pair.degree && say(`degree.${pair.degree}`) });
  return `${say(number % 2 === 0 ? 'goats' : 'tigers')}: ${subject.trim()}`;
}
