// The board itself: its lines, the ways to move on it, and its sounds.
import assert from 'node:assert/strict';
import { distance, lines, points, spotOf } from '../page/board/geometry.js';
import { server, testOnEach, testPage } from './hosts.js';
import { centreOf, choose3d, fenOf, follow, phone, play, ready, sees, shows, swipe, tapAfterReading } from './visit.js';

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
  await page.dblclick('#hint');
  await page.waitForSelector('#marks .hint', { state: 'attached' });
});

testPage('a tap or a drag that closes the menu does nothing else', async (open) => {
  const page = await open('side=both&moves=c5', phone);
  const before = await fenOf(page);
  const [tiger, target, tab, undo] = await Promise.all(['#point-a1', '#point-a2', '#tab-learn', '#undo'].map((control) => centreOf(page, control)));
  await page.tap('#point-a1');
  const tapOn = ({ x, y }) => () => page.touchscreen.tap(x, y);
  for (const close of [tapOn(target), tapOn(tab), tapOn(undo), () => swipe(page, tiger, target), () => page.mouse.click(target.x, target.y)]) {
    await tapAfterReading(page, '#menu');
    await page.waitForSelector('#switches');
    await close();
    await page.waitForSelector('#switches', { state: 'hidden' });
    assert.equal(await fenOf(page), before);
    assert.equal(await page.getAttribute('#point-a1', 'aria-pressed'), 'true');
  }
  await swipe(page, tiger, target);
  await shows(page, 'T1G1T/5/5/T4/4T g 19 0');
});

/** Seeded positions with all the goats placed, in which the game goes on. */
async function slidingPositions(count) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647);
  const found = [];
  while (found.length < count) {
    const captured = random() % 5;
    const letters = [...'TTTT'.padEnd(24 - captured, 'G').padEnd(25, 'X')].map((letter) => ({ letter, order: random() }))
      .sort((one, other) => one.order - other.order).map(({ letter }) => letter).join('');
    const state = await server.ask('state', { start: `${letters.match(/.{5}/g).join('/')} ${'ggt'[found.length % 3]} c${captured}` });
    if (state.status === 'ongoing') found.push(state);
  }
  return found;
}

/** Runs in the page. Each badge's disc includes its outline. */
const measureBadges = () => [...document.querySelectorAll('#marks .badged')].map((mark) => {
  const [circle, text] = [mark.querySelector('circle'), mark.querySelector('text')];
  const [{ x, y, width }, outline] = [circle.getBBox(), parseFloat(getComputedStyle(circle).strokeWidth)];
  const { move } = /** @type {SVGElement} */ (mark).dataset;
  return { move, x: x + width / 2, y: y + width / 2, radius: (width + outline) / 2, textWidth: text.getBBox().width, isLoss: mark.matches('.loss') };
});

for (const view of ['flat', '3D']) {
  testPage(`no badge of a sliding move covers another on the ${view} board`, async (open) => {
    const page = await open('screen=study', phone);
    if (view === '3D') await choose3d(page);
    let losses = 0;
    for (const { fen, legal } of await slidingPositions(view === '3D' ? 8 : 24)) {
      await follow(page, new URLSearchParams({ screen: 'study', start: fen }));
      await shows(page, fen);
      await page.waitForSelector('#marks .badged', { state: 'attached' });
      const badges = await page.evaluate(measureBadges);
      assert.equal(badges.length, legal.length);
      for (const [index, badge] of badges.entries()) {
        assert.ok(badge.radius > (view === '3D' ? 12 : 22) && badge.textWidth < 2 * badge.radius, `${fen}: ${JSON.stringify(badge)}`);
        for (const other of badges.slice(index + 1)) assert.ok(distance(badge, other) >= badge.radius + other.radius, `${fen}: ${badge.move}, ${other.move}`);
      }
      losses += badges.filter(({ isLoss }) => isLoss).length;
      // The next position is seen from another angle.
      if (view === '3D') await page.dragAndDrop('#board', '#board', { sourcePosition: { x: 4, y: 12 }, targetPosition: { x: 60, y: 4 } });
    }
    assert.ok(losses > 0);
  });
}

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
