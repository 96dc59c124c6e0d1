// The 3D board.
import assert from 'node:assert/strict';
import { english } from '../page/text/english.js';
import { testOnEach, testPage } from './hosts.js';
import { play, ready, sees, shows } from './visit.js';

const hasLoadedIt = (page) => page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('board3d')));

async function choose3d(page) {
  if (await page.isVisible('#menu')) await page.click('#menu');
  await page.click('#board3d');
  await page.waitForSelector('#view canvas');
  return page;
}

async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

testOnEach('the 3D board loads only when chosen, and is remembered', async (open) => {
  const page = await open('side=both&moves=c5');
  assert.equal(await hasLoadedIt(page), false);
  await choose3d(page);
  assert.equal(await hasLoadedIt(page), true);
  await page.reload();
  await page.waitForSelector('#view canvas');
  await page.click('#board3d');
  await page.waitForSelector('#flat');
  await shows(page, 'T1G1T/5/5/5/T3T t 19 0');
});

testPage('the 3D board takes taps, drags and keys, also when it is turned', async (open) => {
  const page = await choose3d(await open('side=both', { viewport: { width: 360, height: 640 }, hasTouch: true }));
  await play(page, 'b5', 'tap');
  await page.click('#turn');
  await ready(page);
  await page.dragAndDrop('#point-a5', '#point-c5');
  await shows(page, '2T1T/5/5/5/T3T g 19 1');
  await page.focus('#point-c3');
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await page.waitForSelector('#board[data-fen$=" t 18 1"]');
  const [goat, middle] = [await centreOf(page, '#points .goats'), await centreOf(page, '#point-c3')];
  assert.ok(Math.abs(goat.x - middle.x) < 1 && goat.y > middle.y);
  assert.notEqual(await page.getAttribute('#points .goats', 'id'), 'point-c1');
});

testPage('the marks of Study stay on their points as the 3D board is dragged round', async (open) => {
  const page = await choose3d(await open('screen=study&start=TTTT1/GGGG1/GGGGG/5/5+g+11+0'));
  await page.waitForSelector('#marks [data-move="e1"]');
  const before = await centreOf(page, '#point-e1');
  await page.dragAndDrop('#point-b1', '#point-d1');
  const [point, mark] = [await centreOf(page, '#point-e1'), await centreOf(page, '#marks [data-move="e1"]')];
  assert.ok(Math.hypot(point.x - before.x, point.y - before.y) > 50);
  assert.ok(Math.hypot(point.x - mark.x, point.y - mark.y) < 5);
  await shows(page, 'TTTT1/GGGG1/GGGGG/5/5 g 11 0');
});

testPage('the 3D board draws while a piece moves, and then rests', async (open) => {
  const page = await choose3d(await open('side=both', { reducedMotion: 'no-preference', viewport: { width: 360, height: 640 } }));
  await page.evaluate(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      globalThis.lastDrawn = performance.now();
      clear.call(this, mask);
    };
  });
  await play(page, 'c5');
  await shows(page, 'T1G1T/5/5/5/T3T t 19 0');
  await page.waitForFunction(() => performance.now() - globalThis.lastDrawn > 1500);
});

testPage('without WebGL the flat board is shown, with the game', async (open) => {
  const page = await choose3d(await open('side=both&moves=c5'));
  await page.locator('#view canvas').evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await sees(page, '#notice', english['board3d.no webgl']);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  await sees(page, '#notice', english['board3d.no webgl']);
  await play(page, 'a1b2');
  assert.equal(await page.locator('#flat img').count(), 5);

  // A failed press of the button stores the flat board as the choice, or the notice would come at every visit.
  await page.click('#close');
  await page.click('#board3d');
  await page.waitForSelector('#board3d[aria-pressed="false"]');
  await page.reload();
  await ready(page);
  assert.equal(await hasLoadedIt(page), false);
});
