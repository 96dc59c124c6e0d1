// The 3D board.
import assert from 'node:assert/strict';
import { distance, points } from '../page/board/geometry.js';
import { english } from '../page/text/english.js';
import { testOnEach, testPage } from './hosts.js';
import { centreOf, choose3d, phone, play, ready, sees, shows, swipe } from './visit.js';

const hasLoadedIt = (page) => page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('board3d')));

/** The middles of the pixels of the board's picture, in the window, whose colour passes a test. */
async function spotsColoured(page, isWanted) {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  const { width, colours } = await page.evaluate(async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    return { width: picture.width, colours: pen.getImageData(0, 0, picture.width, picture.height).data.join() };
  }, (await page.screenshot()).toString('base64'));
  const [bytes, board] = [colours.split(',').map(Number), await page.locator('#board').boundingBox()];
  return Array.from({ length: bytes.length / 4 }, (_, index) => ({ x: (index % width) + 0.5, y: Math.floor(index / width) + 0.5 }))
    .filter(({ y }, index) => y > board.y && y < board.y + board.height && isWanted(bytes.slice(4 * index, 4 * index + 3)));
}

const isOrange = ([red, green, blue]) => red > 180 && green > 0.45 * red && green < 0.64 * red && blue < 60;

/** Drags the board sideways by so many pixels, and tilts it as low as it goes. */
async function swing(page, pixels) {
  const { x, y, height } = await page.locator('#board').boundingBox();
  await page.mouse.move(x + 2, y + height - 2);
  await page.mouse.down();
  await page.mouse.move(x + 2 + pixels, y + 2);
  await page.mouse.up();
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

testPage('a finger picks the piece that is drawn under it, from any angle', async (open) => {
  const page = await choose3d(await open('side=both&start=T3T/5/2T2/5/TG3+t+19+0', { ...phone, viewport: { width: 412, height: 800 } }));
  let top;
  let beyondPoint = 0;
  for (const pixels of [0, 80, 160, 90]) {
    await swing(page, pixels);
    const [foot, next] = await Promise.all(['#point-c3', '#point-c4'].map((point) => centreOf(page, point)));
    const fur = (await spotsColoured(page, isOrange)).filter((spot) => distance(spot, foot) < distance(foot, next));
    top = fur[0];
    const others = await Promise.all(points.map((point) => centreOf(page, `#point-${point}`)));
    if (others.some((other) => distance(other, top) < distance(foot, top))) beyondPoint += 1;
    for (const { x, y } of [top, fur.reduce((one, other) => (one.x > other.x ? one : other))]) {
      await page.waitForTimeout(350); // Or two taps could be taken for a double tap.
      await page.touchscreen.tap(x, y);
      await page.waitForSelector('#point-c3[aria-pressed="true"]');
      await page.keyboard.press('Escape');
    }
  }
  assert.ok(beyondPoint > 0, 'the top of the tiger is nearer another point than its own');

  // A finger that slips while it holds the top makes no move, and one that goes a whole step does.
  await swipe(page, top, { x: top.x, y: top.y - 12 });
  await page.waitForSelector('#point-c3[aria-pressed="true"]');
  const [from, to] = await Promise.all(['#point-c3', '#point-c2'].map((point) => centreOf(page, point)));
  await swipe(page, top, { x: top.x + to.x - from.x, y: top.y + to.y - from.y });
  await shows(page, 'T3T/5/5/2T2/TG3 g 19 0');
});

testPage('the 3D board fills its square on a phone, and its coordinates stay upright and clear of the pieces', async (open) => {
  const page = await choose3d(await open('side=both', phone));
  const board = await page.locator('#board').boundingBox();
  const wood = await spotsColoured(page, ([red, , blue]) => red - blue > 50);
  const extent = (axis) => new Set(wood.map((spot) => spot[axis])).size;
  assert.ok(extent('x') > 0.97 * board.width && extent('y') > 0.85 * board.height, `${extent('x')} by ${extent('y')}`);

  for (const pixels of [0, 60, 70, 130, 130, 60]) {
    await swing(page, pixels);
    const labels = await page.locator('#coordinates text').evaluateAll((texts) => texts.map((text) => {
      const [{ x, y, width, height }, { a, b, c, d }] = [text.getBoundingClientRect(), text.getScreenCTM()];
      return { name: text.textContent, x: x + width / 2, y: y + height / 2, isUpright: a > 0 && d > 0 && b === 0 && c === 0 };
    }));
    assert.equal(labels.map(({ name }) => name).join(''), 'abcde54321');
    const centres = await Promise.all(points.map(async (point) => ({ point, ...await centreOf(page, `#point-${point}`) })));
    const fur = await spotsColoured(page, isOrange);
    assert.ok(fur.length > 0);
    for (const label of labels) {
      const { point } = centres.reduce((one, other) => (distance(one, label) < distance(other, label) ? one : other));
      assert.ok(label.isUpright && point.includes(label.name), `${label.name} is beside ${point}`);
      assert.ok(fur.every((spot) => distance(spot, label) > 3), `${label.name} is on a tiger`);
    }
  }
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
