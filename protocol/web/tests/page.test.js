// What the page does, under the server and as the site.
import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { english } from '../page/english.js';
import { lines } from '../page/geometry.js';
import { tasks } from '../page/lessons.js';
import { server, testOnEach } from './hosts.js';
import { gameOf, play, ready, sees, shows } from './visit.js';

for (const side of ['goats', 'tigers']) {
  testOnEach(`a whole game as the ${side}`, async (open) => {
    const page = await open('limit=30');
    await page.selectOption('#side', side);
    for (;;) {
      await ready(page);
      const game = { limit: 30, moves: (await gameOf(page)).moves };
      const state = await server.ask('state', game);
      if (state.status !== 'ongoing') return assert.equal(await page.textContent('#status'), english[state.status]);
      assert.equal(state.turn, side);
      await play(page, (await server.ask('move', game)).move);
    }
  });
}

testOnEach('two players, by mouse, drag and keyboard, with undo, redo and a reload', async (open) => {
  const page = await open('side=both');
  await play(page, 'b5');
  await ready(page);
  await page.click('#point-a5');
  assert.equal(await page.locator('#points .target').count(), 3);
  await page.dragAndDrop('#point-a5', '#point-c5');
  await shows(page, '2T1T/5/5/5/T3T g 19 1');
  await page.focus('#point-c3');
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await shows(page, '2T1T/5/5/5/T1G1T t 18 1');
  await page.click('#undo');
  await page.reload();
  await shows(page, '2T1T/5/5/5/T3T g 19 1');
  assert.equal(await page.textContent('#captured-count'), '1');
  await page.click('#redo');
  await shows(page, '2T1T/5/5/5/T1G1T t 18 1');
  await page.click('#new-game');
  await shows(page, 'T3T/5/5/5/T3T g 20 0');
  await page.goBack();
  await shows(page, '2T1T/5/5/5/T1G1T t 18 1');
});

testOnEach('the engine answers a move that is played again after an undo, whatever the address held', async (open) => {
  const page = await open('moves=c5+a1b2&ply=9&side=x');
  await page.click('#undo');
  await shows(page, 'T3T/5/5/5/T3T g 20 0');
  await play(page, 'c5');
  await page.waitForSelector('#board[data-fen$=" g 19 0"]');
});

testOnEach('a refused move says why, and a hint is marked', async (open) => {
  const page = await open('side=both&repetition=forbidden&start=GG1GG/GT1T1/GTGGG/T1GGG/GGGGG+g+0+3');
  await play(page, 'c5');
  await sees(page, '#message', 'All the goats are placed');
  await play(page, 'b5c5 a2b2 c5b5 b2a2');
  await sees(page, '#message', 'would repeat an earlier position');
  await page.click('#hint');
  await page.waitForSelector('#marks .hint', { state: 'attached' });
});

testOnEach('every lesson, and then a puzzle', async (open) => {
  const page = await open('screen=learn&task=6');
  await play(page, 'b5');
  await sees(page, '#message', 'A tiger can capture');
  await page.click('#lessons button');
  for (const { start, solutions } of tasks) {
    await shows(page, start);
    await play(page, solutions?.split(' ')[0] ?? (await server.ask('state', { start })).legal[0].move);
    await sees(page, '#message', 'Well done');
    await page.click('#next-task');
  }
  await sees(page, '#status', 'Puzzle 1');
  await play(page, (await server.ask('puzzle', { seed: 1 })).solution);
  await sees(page, '#message', 'Well done');
});

testOnEach('study: values, a pasted game with its review, and a download', async (open) => {
  const page = await open('screen=study&start=TTTT1/GGGG1/GGGGG/5/5+g+11+0');
  await sees(page, '#marks .win.proven[data-move="e5"]', '✓1');
  assert.equal(await page.locator('#marks > g').count(), 12);

  await page.click('#paste summary');
  await page.fill('#pasted', '[White "<img src=x>"]\n1. G42 Bx5133 2. G42 Bx3351 3. G42 *\n1. c5 *\n<b>bold</b>');
  await page.click('#load');
  await page.click('#moves .mistake');
  await sees(page, '#findings', 'b2 throws away the draw');
  await sees(page, '#notes', '<b>bold</b>');
  assert.match(await page.textContent('#games'), /<img src=x>/);
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
  assert.match(await text(await download.createReadStream()), /1\. b2 a1c3 2\. b2 c3a1 3\. b2 \*/);
});

testOnEach('setting up a position', async (open) => {
  const page = await open('screen=study');
  await page.click('#set-up');
  await play(page, 'a1 c3');
  await page.click('#setup-done');
  await sees(page, '#message', 'needs 4 tigers');
  await page.reload();
  await play(page, 'b2 b2');
  await page.selectOption('#setup-turn', 't');
  await page.click('#setup-done');
  await sees(page, '#values', 'b2d4');
  assert.equal((await gameOf(page)).start, 'T3T/5/2G2/1T3/4T t 19 0');
});

testOnEach('a phone, by touch, in both languages', async (open) => {
  const page = await open('side=both', { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await play(page, 'c5 a1b2', 'tap');
  await shows(page, 'T1G1T/5/5/1T3/4T g 19 0');
  for (const status of ['बाख्राको पालो', 'Goats to move']) {
    await page.tap('#language');
    for (const tab of ['learn', 'puzzles', 'study', 'play']) {
      await page.tap(`#tab-${tab}`);
      await ready(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
    await sees(page, '#status', status);
  }
});

testOnEach('the board has the lines that the engine plays on', async (open) => {
  const { lines: played } = await server.ask('info', {});
  const inOrder = (pairs) => pairs.map((ends) => String([...ends].sort())).sort();
  assert.deepEqual(inOrder(lines), inOrder(played));
  assert.equal(await (await open()).locator('#lines line').count(), played.length);
});

testOnEach('a move, a capture and the end sound different, until they are muted', async (open) => {
  const page = await open('side=both&start=T3T/5/5/5/T3T+g+16+4');
  const tonesOf = async (move) => {
    await page.evaluate(() => {
      globalThis.tones = [];
      OscillatorNode.prototype.start = function () { globalThis.tones.push(this.frequency.value); };
      OscillatorNode.prototype.stop = () => {};
    });
    const before = await page.getAttribute('#board', 'data-fen');
    await play(page, move);
    await page.waitForSelector(`#board:not([data-fen="${before}"])`);
    return page.evaluate(() => globalThis.tones);
  };
  const [move, lastCapture] = [await tonesOf('b5'), await tonesOf('a5c5')];
  assert.ok(move.length > 0 && lastCapture.length > move.length + 2, `${move} and ${lastCapture}`);
  await page.click('#mute');
  await page.click('#undo');
  await page.reload();
  await ready(page);
  assert.deepEqual(await tonesOf('a5c5'), []);
});
