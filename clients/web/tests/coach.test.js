// The coach in Play: threats, hints, and the offer to take a mistake back.
import assert from 'node:assert/strict';
import { english } from '../page/text/english.js';
import { server, testOnEach, testPage } from './hosts.js';
import { importRecords } from './libraries.js';
import { fenOf, gameOf, newGame, phone, play, ready, says, sees, shows, tapAfterReading } from './visit.js';

/** Only b4 holds. After a5 the tigers take on c3. */
const hold = '1GGGG/G3G/GGGTG/GG1TG/T3T g 5 2';
/** Only d5c5 wins. After b4c5 the tigers take on c4, and draw. */
const win = 'GG1GG/GGGTG/GTTGG/GGGTG/GGGGG g 0 0';

const marked = (page, kind) => page.locator(`#marks .${kind}`).evaluateAll((marks) => marks.map(({ dataset }) => dataset.move).sort());
const fenAfter = async (start, moves) => (await server.ask('state', { start, moves })).fen;

async function coachedGame(open, game) {
  const page = await open('', phone);
  await importRecords(page, { games: [{ isCoached: true, isHelped: true, ...game }] });
  await tapAfterReading(page, '#past button');
  await shows(page, await fenAfter(game.start, game.moves?.join(' ')));
  await page.waitForTimeout(350);
  return page;
}

testOnEach('the coach marks the goats in danger whoever is to move, and names them', async (open) => {
  const page = await open('', phone);
  await newGame(page, { side: 'both', coach: true });
  await play(page, 'c1 a1b1', 'tap');
  await sees(page, '#instruction', 'The goat on c1 is in danger.');
  assert.deepEqual(await marked(page, 'threat'), ['c1']);
  assert.equal(await page.getAttribute('#point-c1', 'aria-label'), 'c1, goat, in danger');
  await play(page, 'd4', 'tap');
  await sees(page, '#instruction', 'The goats on c1, d4 are in danger.');
  assert.deepEqual(await marked(page, 'threat'), ['c1', 'd4']);

  const uncoached = await open('side=both&moves=c1+a1b1', phone);
  assert.deepEqual(await marked(uncoached, 'threat'), []);
});

testPage('with enlarged text the coach’s question comes into view, also in a game from a link', async (open) => {
  const page = await open(`side=goats&level=1&start=${hold}`, phone);
  await page.evaluate(() => void (document.documentElement.style.fontSize = '150%'));
  await play(page, 'a5', 'tap');
  const { y, height } = await page.locator('#take-back').boundingBox();
  assert.ok(y + height <= phone.viewport.height + 1);
});

testOnEach('the engine waits after a losing move, which is explained and taken back', async (open) => {
  const page = await coachedGame(open, { start: hold });
  await play(page, 'a5', 'tap');
  await says(page, /a5 probably loses the game\. .*Take it back\?/);
  await page.reload();
  await says(page, 'Take it back?');
  await page.tap('#show-why');
  await says(page, /What probably follows: a5 \w{4}/);
  const [, reply] = (await page.textContent('.message')).match(/a5 (\w{4})/);
  await shows(page, await fenAfter(hold, `a5 ${reply}`));
  await tapAfterReading(page, '#back');
  await shows(page, await fenAfter(hold, 'a5'));
  assert.equal((await gameOf(page)).moves, 'a5');
  await page.tap('#take-back');
  await shows(page, hold);
  await play(page, 'b4', 'tap');
  await page.waitForSelector('#board[data-fen*=" g 4 "]');

  await page.tap('#tab-puzzles');
  await page.tap('#practice');
  await sees(page, '#status', 'from your game');
  await shows(page, hold);
  await sees(page, '#goats-placing', '(1 in 2)');
});

testPage('Escape keeps the move, and the engine then answers it', async (open) => {
  const page = await coachedGame(open, { start: hold });
  await play(page, 'a5', 'tap');
  await says(page, 'Take it back?');
  await page.keyboard.press('Escape');
  await page.waitForSelector('#board[data-fen*=" g 4 "]');
  assert.match((await gameOf(page)).moves, /^a5 /);
});

testPage('between friends, a win that slips is offered back before the other side moves', async (open) => {
  const page = await coachedGame(open, { start: win, side: 'both' });
  await play(page, 'b4c5', 'tap');
  await says(page, /b4c5 (probably )?lets the win slip/);
  assert.equal(await page.getAttribute('#board', 'aria-busy'), 'true');
  await page.tap('#take-back');
  await play(page, 'd5c5 d4d5 e4d4', 'tap');
  await sees(page, '#status', 'The goats win');
  await says(page, english['after.helped']);
  await page.tap('#practice');
  await shows(page, win);
});

testOnEach('a hint gives the idea, then the piece, then the move, and marks the game as helped', async (open) => {
  const page = await open(`start=${win}`, phone);
  await page.tap('#hint');
  await says(page, 'You can shut in a tiger.');
  assert.deepEqual(await marked(page, 'hint'), []);
  await page.tap('#hint');
  await says(page, 'Move the goat on d5.');
  assert.deepEqual(await marked(page, 'hint'), ['d5']);
  await page.tap('#hint');
  await says(page, /Try d5c5\. .*It shuts in a tiger by force\. It leads to a win\./);
  assert.deepEqual(await marked(page, 'hint'), ['d5c5']);

  await play(page, 'd5c5', 'tap');
  await ready(page);
  const { move } = await server.ask('move', { start: await fenOf(page) });
  await play(page, move, 'tap');
  await says(page, english['after.helped win']);
  await sees(page, '#past', english.helped);
});

testPage('for a placement the hint narrows the board to a row, and has an idea even without a reason', async (open) => {
  const page = await open(`start=${hold}`, phone);
  await page.tap('#hint');
  await says(page, english['idea.rescue']);
  await page.tap('#hint');
  await says(page, 'Place a goat in row 4.');
  assert.deepEqual(await marked(page, 'hint'), ['b4', 'c4', 'd4']);

  const first = await open('', phone);
  await first.tap('#hint');
  await says(first, new RegExp(`${english['idea.build']}|${english['idea.offer']}`));
});
