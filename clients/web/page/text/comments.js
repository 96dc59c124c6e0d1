// What programs write in a game's comments, such as [%clk 0:01:00], in words. The record keeps the comments as they were written.
import { numeral, say } from './text.js';

/** An operand may have brackets inside quotes. */
const command = /\[%(\w+)((?:"[^"]*"|[^"[\]])*|[^[\]]*)\]/g;

/**
 * Such as "1:05" or "0.25 s".
 * @param {'left' | 'used'} kind
 * @param {string} operand Seconds, after any hours and minutes.
 */
function describeDuration(kind, operand) {
  if (!/^(\d+:){0,2}\d+(\.\d+)?$/.test(operand)) return '';
  const seconds = operand.split(':').reduce((sum, part) => 60 * sum + Number(part), 0);
  const clock = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
  const time = seconds < 60 ? say('time.seconds', { seconds: Number(seconds.toPrecision(seconds < 10 ? 2 : 3)) }) : numeral(clock.replace(/^(00:)?0?/, ''));
  return say(`time.${kind}`, { time });
}

/** @param {string} operand The goats' score, or # and the moves to a win. A depth may follow. */
function describeScore(operand) {
  const [, isWin, sign, size] = operand.match(/^(#?)([+-]?)(\d+(?:\.\d+)?)(?:,|$)/) ?? [];
  if (!size) return '';
  const score = isWin ? say(`win in.${sign === '-' ? 'tigers' : 'goats'}`, { moves: Number(size) })
    : (Number(size) === 0 ? '' : sign === '-' ? '−' : '+') + numeral(size);
  return say('score', { score });
}

/**
 * A remark of `baghchal review --pgn`. Its verdict is translated, and any sentences stay as they were written.
 * @param {string} operand It may start with the mark that the review gave the move, which is shown on the move.
 */
function describeRemark(operand) {
  const verdict = /^(likely )?(?:draw|(goats|tigers) win(?: in (\d+))?)\b/;
  /** @type {(all: string, isGuess?: string, winner?: 'goats' | 'tigers', moves?: string) => string} */
  const translate = (_, isGuess, winner, moves) => {
    const result = winner && moves ? say(`win in.${winner}`, { moves: Number(moves) }) : say(`result.${winner ?? 'draw'}`);
    return isGuess ? say('remark.likely', { result }) : result;
  };
  return say('remark', { remark: operand === 'better' ? say('remark.better') : operand.replace(/^\?!? /, '').replace(verdict, translate) });
}

/** @type {Map<string, (operand: string) => string>} */
const describers = new Map([
  ['clk', (operand) => describeDuration('left', operand)],
  ['emt', (operand) => describeDuration('used', operand)],
  ['eval', describeScore],
  ['review', describeRemark],
]);

/**
 * Parts a comment into the author's own words, and notes for its commands. A command that is unknown or malformed gives no note.
 * @param {string} comment
 */
export const readComment = (comment) => ({
  words: comment.replace(command, '').replace(/\s+/g, ' ').trim(),
  notes: [...comment.matchAll(command)].map(([, name, operand]) => describers.get(name)?.(operand.trim()) ?? '').filter(Boolean),
});
