// Practice: where its cards come from, how they are judged, when they come back, and the user's progress.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { currentAssessment, usersTurns } from '../page/practice/assessment.js';
import { mergeCards } from '../page/practice/cards.js';
import { keyOfPosition } from '../page/practice/symmetry.js';
import { server, testOnEach, testPage } from './hosts.js';
import { importRecords, libraryOf, storedCard } from './libraries.js';
import { puzzlesIn, traps } from './support.js';
import { follow, gameOf, phone, play, says, sees, shows, tapAfterReading } from './visit.js';

const puzzles = puzzlesIn('collection');
/** Only b4 holds. */
const hold = '1GGGG/G3G/GGGTG/GG1TG/T3T g 5 2';
const mirroredHold = 'GGGG1/G3G/GTGGG/GT1GG/T3T g 5 2';
/** Only d5c5 wins. */
const win = 'GG1GG/GGGTG/GTTGG/GGGTG/GGGGG g 0 0';

/** Importing these takes the traps out of the way. */
const knownTraps = traps.map(({ fen, keeps }) => storedCard({ fen, keeps, isNew: false, streak: 5, tried: 1e12 }));
const counts = (page, ready, later, known) => sees(page, '#cards', `Due now: ${ready}. Later: ${later}. Known: ${known}.`);

async function practise(page, records) {
  if (records) await importRecords(page, records);
  await tapAfterReading(page, '#tab-puzzles');
  await page.tap('#practice');
  return page;
}

testOnEach('the opening traps are judged by their proofs, for each side in turn', async (open) => {
  const page = await practise(await open('', phone));
  const [first, second] = traps;
  await shows(page, first.fen);
  assert.deepEqual(await gameOf(page), { screen: 'practice' });
  await sees(page, '#instruction', 'You have the goats. Find a move that keeps the draw.');
  await play(page, first.bait, 'tap');
  await says(page, `${first.bait} loses the game.`);
  const { line } = first.refutations.find((refutation) => refutation.line[0] === first.bait);
  for (let ply = 2; ply < line.length; ply += 1) await page.tap('#forward');
  await shows(page, (await server.ask('state', { start: first.fen, moves: line.join(' ') })).fen);
  await page.tap('#try-again');
  await play(page, first.keeps.at(-1), 'tap');
  await says(page, `Right! ${first.keeps.at(-1)} keeps the draw. This comes back in a few minutes.`);

  await page.tap('#next');
  await shows(page, second.fen);
  await sees(page, '#instruction', 'You have the tigers.');
  await play(page, second.keeps.at(-1), 'tap');
  await says(page, 'This comes back tomorrow.');
  await page.tap('#show-bait');
  await says(page, `${second.bait} loses the game.`);
  await counts(page, traps.length - 2, 2, 0);
});

testPage('a card comes back at growing intervals, starts again after a miss, and is at last known', async (open) => {
  const page = await open('', { ...phone, timezoneId: 'Asia/Kathmandu' });
  const at = async (time) => {
    await page.clock.setSystemTime(new Date(`2030-${time}+05:45`));
    await page.clock.fastForward('01:00');
  };
  await page.clock.install({ time: new Date('2030-03-01T20:00+05:45') });
  await page.reload();
  await practise(page, { cards: knownTraps.slice(1) });
  const [{ fen, keeps, bait }] = traps;
  for (const [move, words, tooEarly, due] of [
    [keeps[0], 'tomorrow', '03-01T23:50', '03-02T07:00'],
    [bait, 'in a few minutes', '03-02T07:05', '03-02T07:20'],
    [keeps[0], 'tomorrow', '03-02T23:50', '03-03T07:00'],
    [keeps[1], 'in 3 days', '03-05T23:50', '03-06T07:00'],
    [keeps[2], 'in 7 days', '03-12T23:50', '03-13T07:00'],
    [keeps[0], 'in 21 days', '04-02T23:50', '04-03T07:00'],
  ]) {
    await shows(page, fen);
    await play(page, move, 'tap');
    await page.tap('#next');
    await says(page, `That is all for now. More is due ${words}.`);
    await at(tooEarly);
    await says(page, /More is due (tomorrow|in a few minutes)/);
    await counts(page, 0, 1, traps.length - 1);
    await at(due);
  }
  await shows(page, fen);
  await play(page, keeps[0], 'tap');
  await says(page, 'Now you know this one.');
  await counts(page, 0, 0, traps.length);
});

testOnEach('the user’s own mistakes come from every game but an unfinished distant one, and one position makes one card', async (open) => {
  const page = await practise(await open('', phone), {
    cards: knownTraps,
    games: [
      { start: mirroredHold, moves: ['e5'], isHelped: true },
      { start: hold, moves: ['a5'], isDistant: true, resigned: 'goats', winner: 'tigers' },
      { start: win, moves: ['b4c5'], isDistant: true },
      { start: win, moves: ['b4c5'], side: 'tigers' },
      { start: win, moves: ['b4c5'], isDeleted: true },
      { moves: ['a1'] },
    ],
  });
  await sees(page, '#goats-placing', '100 for each 100 moves (2 in 2)');
  await sees(page, '#goats-sliding', 'No moves yet.');
  await sees(page, '#counting', /help count too \(1 here\).* estimates, not proven: 2\./s);
  await counts(page, 1, 0, traps.length);
  await shows(page, hold);
  await sees(page, '#instruction', 'You can probably draw.');
  await play(page, 'a5', 'tap');
  await says(page, 'a5 probably loses the game.');
  await page.tap('#try-again');
  await play(page, 'b4', 'tap');
  await says(page, 'Right! b4 probably keeps the draw.');
});

testPage('a failed puzzle comes back where it was failed, an earlier failure at its start, and a slower win is right', async (open) => {
  const slowerWinIn = async ({ fen, line, refutationOf }) =>
    (await server.ask('state', { start: fen, moves: line.slice(0, 2).join(' ') })).legal.find(({ move }) => refutationOf(2, move)?.outcome === 'win').move;
  const [failed, failedEarlier] = puzzles;
  const page = await open('', phone);
  await importRecords(page, { cards: knownTraps, puzzles: { [failedEarlier.id]: false, 3: true } });
  await follow(page, `screen=puzzles&id=${failed.id}`);
  await play(page, `${failed.line[0]} a3b2`, 'tap');
  await says(page, 'a3b2 lets the win slip.');
  await page.tap('#practice');
  await counts(page, 2, 0, traps.length);
  await shows(page, (await server.ask('state', { start: failed.fen, moves: failed.line.slice(0, 2).join(' ') })).fen);
  const slower = await slowerWinIn(failed);
  await play(page, slower, 'tap');
  await says(page, `Right! ${slower} wins.`);
  await page.tap('#next');
  await shows(page, failedEarlier.fen);
  await page.tap('#solution');
  await says(page, `${failedEarlier.line[0]} wins. This comes back in a few minutes.`);
});

testPage('cards are shared between windows, and move to another device in the library’s file', async (open) => {
  const page = await practise(await open('', phone));
  await shows(page, traps[0].fen);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await shows(other, traps[0].fen);
  await play(other, traps[0].keeps[0], 'tap');
  await counts(page, traps.length - 1, 1, 0);

  const { cards } = await libraryOf(page);
  await counts(await practise(await open('', phone), { cards }), traps.length - 1, 1, 0);
});

testPage('checking stops after twenty games until the user asks for all, and progress shows the trend', async (open) => {
  const games = Array.from({ length: 25 }, (_, index) => ({ start: win, moves: [index < 5 ? 'b4c5' : 'd5c5'] }));
  const page = await practise(await open('', phone), { games });
  await sees(page, '#checking', 'Games not yet checked for mistakes: 5.');
  await sees(page, '#goats-sliding', '(0 in 20)');
  await page.tap('#check-all');
  await sees(page, '#goats-sliding', '20 for each 100 moves (5 in 25)');
  assert.deepEqual(await page.locator('#goats-sliding li b').allTextContents(), ['100', '0', '0', '0', '0']);
  assert.ok((await page.locator('#goats-sliding li span').first().boundingBox()).height > 40);
  await page.reload();
  await sees(page, '#goats-sliding', '(5 in 25)');
  assert.equal(await page.locator('#checking').count(), 0);
});

test('mirror images share a key, which other positions do not', () => {
  const keys = (...fens) => new Set(fens.map(keyOfPosition)).size;
  const withGoat = (point) => `${[...'54321'].map((rank) => (rank === point[1] ? [...'abcde'].map((file) => (file === point[0] ? 'G' : '1')).join('') : '5')).join('/')} t 19 0`;
  assert.equal(keys(...['b1', 'd1', 'a2', 'e2', 'a4', 'e4', 'b5', 'd5'].map(withGoat)), 1);
  assert.equal(keys(...['a1', 'b1', 'c1', 'b2', 'c2', 'c3'].map(withGoat)), 6);
  assert.equal(keys(hold, mirroredHold, hold.replace(' g ', ' t ')), 2);
});

test('two copies of a card merge to the surer solution and the later schedule, in either order', () => {
  const estimate = storedCard({ fen: hold, keeps: ['c4'], wrong: 'b4', isProven: false, isNew: false, streak: 3, tried: 5 });
  const proof = storedCard({ fen: hold, keeps: ['b4'], wrong: 'a5' });
  const relapse = { ...estimate, isNew: true, streak: 0, tried: 9 };
  for (const [one, other, merged] of [[estimate, proof, { ...proof, isNew: false, streak: 3, tried: 5 }], [estimate, relapse, relapse]]) {
    assert.deepEqual([mergeCards(one, other), mergeCards(other, one)], [merged, merged]);
  }
});

test('each of the user’s moves is counted once, and an assessment lapses when they make another', () => {
  /** @type {any} */
  const game = { start: '', side: 'goats', moves: ['c1', 'a1a2', 'c5'], earlier: [{ moves: ['c1', 'a1a2', 'b2', 'a2c2'] }, { moves: ['c3'] }] };
  assert.deepEqual(usersTurns(game).map(({ moves, ply }) => moves[ply]), ['c1', 'c5', 'b2', 'c3']);
  const assessment = { turns: 4, isProven: false, tableCount: 0 };
  assert.equal(currentAssessment({ ...game, assessment }), assessment);
  assert.equal(currentAssessment({ ...game, moves: [...game.moves, 'a2a1', 'a3'], assessment }), null);
});
