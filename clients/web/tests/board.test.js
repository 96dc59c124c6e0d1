// The board itself: its lines, the ways to move on it, and its sounds.
import assert from 'node:assert/strict';
import { distance, lines, points, spotOf } from '../page/board/geometry.js';
import { server, testOnEach, testPage } from './hosts.js';
import { play, ready, sees, shows } from './visit.js';

testPage('two players, by mouse, drag and keyboard, with undo, redo and a reload', async (open) => {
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
});

testOnEach('a refused move says why, and a hint is marked', async (open) => {
  const page = await open('side=both&repetition=forbidden&start=GG1GG/GT1T1/GTGGG/T1GGG/GGGGG+g+0+3');
  await play(page, 'c5');
  await sees(page, '.message', 'All the goats are placed');
  await play(page, 'b5c5 a2b2 c5b5 b2a2');
  await sees(page, '.message', 'would repeat an earlier position');
  await page.click('#hint');
  await page.waitForSelector('#marks .hint', { state: 'attached' });
});

testPage('the board has the lines that the engine plays on', async (open) => {
  const { lines: played } = await server.ask('info', {});
  const gap = (from, to) => distance(spotOf(from), spotOf(to));
  const steps = lines.flatMap(([from, to]) => {
    const passed = points.filter((point) => gap(from, point) + gap(point, to) < gap(from, to) + 0.01);
    return passed.slice(1).map((point, index) => [passed[index], point]);
  });
  const inOrder = (pairs) => pairs.map((ends) => String([...ends].sort())).sort();
  assert.deepEqual(inOrder(steps), inOrder(played));
  assert.equal(await (await open()).locator('#lines line').count(), lines.length);
});

testPage('a move, a capture and the end sound different, until they are muted', async (open) => {
  const page = await open('side=both&start=T3T/5/5/5/T3T+g+16+4');
  const tonesOf = async (move) => {
    await page.evaluate(() => {
      globalThis.tones = [];
      OscillatorNode.prototype.start = function () { globalThis.tones.push(this.frequency.value); };
      OscillatorNode.prototype.stop = () => {};
    });
    const before = await page.getAttribute('#board', 'data-fen');
    await play(page, move);
    await page.waitForSelector(`#board:not([data-fen="${before}"], [data-fen=""])`);
    return page.evaluate(() => globalThis.tones);
  };
  const [move, lastCapture] = [await tonesOf('b5'), await tonesOf('a5c5')];
  assert.ok(move.length > 0 && lastCapture.length > move.length + 2, `${move} and ${lastCapture}`);
  await page.click('#sound');
  await page.click('#undo');
  await page.reload();
  await ready(page);
  assert.deepEqual(await tonesOf('a5c5'), []);
});
