// However windows interleave their saves, the library keeps every line that any of them has had.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { absorb, entryOf, kinds } from '../page/library/kinds.js';
import { withCourse } from '../page/play/courses.js';
import { lineOf, withLine } from '../page/study/record.js';
import { storedGame, usualRules } from './libraries.js';

/** A seeded source of whole numbers below a bound. */
const randomFrom = (seed) => (bound) => (seed = (seed * 48271) % 2147483647) % bound;

const someMove = (random) => ['a1', 'b1', 'c1'][random(3)];
const stagesOf = (moves) => moves.map((_, index) => moves.slice(0, index + 1).join(' '));

/** Saves as the database does. */
function saveInto(stored, kind, record) {
  const { merged, copies } = absorb(kind, stored, record);
  stored.splice(0, Infinity, ...stored.filter((other) => !copies.includes(other)), merged);
}

/** Three windows edit copies of a record, and sometimes reload. `stagesIn` lists every position that a record holds. */
function checkWindows(kind, first, edit, stagesIn) {
  for (let seed = 1; seed <= 200; seed++) {
    const random = randomFrom(seed * 7919);
    const [windows, stored, seen, history] = [[first, first, first], [], new Set(), []];
    for (let changed = 1; changed <= 20; changed++) {
      const window = random(3);
      if (stored.length > 0 && random(4) === 0) windows[window] = stored[random(stored.length)];
      const { record, stages } = edit(windows[window], random);
      for (const stage of stages) seen.add(stage);
      history.push((windows[window] = { ...record, changed }));
      saveInto(stored, kind, windows[window]);
    }
    assert.deepEqual(new Set(stored.flatMap(stagesIn)), seen, `seed ${seed}`);
    assert.ok(stored.every((one) => stored.every((other) => one === other || !kinds[kind].merge(one, other))), `seed ${seed} has left a copy`);
    // An old export that is imported again adds nothing.
    const count = stored.length;
    for (const record of history) saveInto(stored, kind, record);
    assert.equal(stored.length, count);
    assert.deepEqual(new Set(stored.flatMap(stagesIn)), seen, `seed ${seed}`);
  }
}

test('every course of a game is kept', () => {
  const stagesIn = ({ moves, resigned }) => [...stagesOf(moves), ...(resigned ? [`${moves.join(' ')} resigned`] : [])];
  checkWindows('games', entryOf('games', storedGame({ moves: [] })).record, (game, random) => {
    const moves = game.moves.slice(0, random(3) ? Infinity : random(game.moves.length + 1));
    const course = random(5) ? { moves: [...moves, someMove(random)], resigned: /** @type {const} */ ('') } : { moves, resigned: /** @type {const} */ ('goats') };
    return { record: { ...game, ...withCourse(game, course) }, stages: stagesIn(course) };
  }, (game) => [game, ...game.earlier].flatMap(stagesIn));
});

for (const isGame of [true, false]) {
  test(`every variation of a study is kept, ${isGame ? 'in a game' : 'where the main line can grow'}`, () => {
    const stagesIn = (line, before = []) => line.moves.flatMap(({ variations }, index) => {
      const path = [...before, ...line.moves.slice(0, index + 1).map(({ move }) => move)];
      return [path.join(' '), ...variations.flatMap((variation) => stagesIn(variation, path.slice(0, -1)))];
    });
    const record = { start: '', rules: usualRules, tags: {}, result: '*', line: lineOf(['a1', 'b1']), isGame };
    checkWindows('studies', entryOf('studies', { opened: 1, record, path: [], review: null }).record, (study, random) => {
      const moves = Array.from({ length: 1 + random(5) }, () => someMove(random));
      return { record: { ...study, record: withLine(study.record, lineOf(moves)) }, stages: [...stagesOf(moves), 'a1', 'a1 b1'] };
    }, (study) => stagesIn(study.record.line));
  });
}

test('a study keeps its fuller review, and the one that was made with more tables', () => {
  const record = { start: '', rules: usualRules, tags: {}, result: '*', line: lineOf(['a1', 'b1']), isGame: true };
  const reviewed = (changed, moves, covered) => ({ changed, record, review: { covered, moves: moves.map((move) => ({ move })) } });
  const reviewOf = (stored, incoming) => kinds.studies.merge(stored, incoming).review;
  const whole = reviewed(1, ['a1', 'b1'], 0);
  assert.equal(reviewOf(whole, reviewed(2, ['a1'], 0)), whole.review);
  assert.equal(reviewOf(reviewed(0, ['a1'], 2), whole).covered, 2);
});
