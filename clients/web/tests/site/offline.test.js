// The site's offline copy: how it is made, used and updated.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { english } from '../../page/text/english.js';
import { publishUpdate } from '../sites.js';
import { startBrowser } from '../support.js';
import {
  carelessClick, choose3d, endings, follow, gameOf, installed, isInView, isUsersTurnOrOver, phone, play, ready, saveData, says, sees, shows, startSite,
  tapAfterReading, visit,
} from '../visit.js';

const browser = await startBrowser();
after(() => browser.close());


/** Drops the connection half way through the first file that matches. The result brings the connection back. */
function dropAt(site, pattern) {
  let isDown = false;
  site.intercept = (name, bytes, response) => {
    if (isDown) return response.destroy();
    isDown = pattern.test(name);
    return isDown && (response.write(bytes.subarray(0, bytes.length / 2), () => response.destroy()), true);
  };
  return () => (site.intercept = () => false);
}

/** Cuts off the host, and opens the site in a new window. */
async function comeBackOffline(site, page, query = '') {
  site.stop();
  await page.close();
  return visit(page.context(), site.url + query);
}

test('it can be installed, and after one visit a game is played offline, in 3D too', async (context) => {
  const { site, visitor } = await startSite(context, browser);
  const first = await visit(visitor, `${site.url}#limit=10`);
  await installed(first);
  const { installabilityErrors } = await (await visitor.newCDPSession(first)).send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
  await play(first, 'c5');
  assert.equal(site.requests.filter((name) => name.startsWith('weights-')).length, 1);

  const page = await choose3d(await comeBackOffline(site, first, '?from=home'));
  await installed(page);
  assert.match((await gameOf(page)).moves, /^c5 /);
  await page.click('#board3d');
  for (let clicks = 0, point; (point = await page.evaluate(carelessClick, clicks)); clicks++) {
    await page.click(`#${point}`);
    await page.waitForFunction(isUsersTurnOrOver, endings.source);
  }
  await sees(page, '#status', endings);
});

async function retried(site, pattern) {
  while (site.requests.filter((name) => pattern.test(name)).length < 2) await setTimeout(50);
}

/** Level 10 waits for the weights. */
async function playsStrongly(page) {
  await follow(page, 'level=10');
  await play(page, 'c5');
  await page.waitForSelector('#board[data-fen$=" g 19 0"]');
}

const seesApology = (page) => page.waitForSelector('#cut-off');
const seesRetrying = (page) => sees(page, '#offline', english['offline.retrying']);
/** @type {[string, RegExp, (page: any, site: any) => Promise<unknown>][]} */
const drops = [
  ['the script', /^main-/, seesApology],
  ['the styles', /^page-/, seesApology],
  ['the engine', /\.wasm$/, (page) => says(page, english['engine.missing'])],
  ['the service worker', /^service-worker/, seesRetrying],
  ['a file of its installation', /^icon-maskable/, seesRetrying],
  ['the weights', /^weights-/, (page, site) => retried(site, /^weights-/).then(() => sees(page, '#offline', 'Not ready'))],
  ['the 3D board', /^board3d-/, seesRetrying],
];
for (const [moment, pattern, seesTrouble] of drops) {
  test(`a first visit outlasts a drop during ${moment}`, async (context) => {
    const { site, visitor } = await startSite(context, browser, phone);
    const reconnect = dropAt(site, pattern);
    const first = await visitor.newPage();
    await first.goto(site.url);
    await seesTrouble(first, site);
    reconnect();
    await installed(first);
    const page = await comeBackOffline(site, first);
    await playsStrongly(page);
    await installed(page);
  });
}

test('pieces that have failed to load are fetched again', async (context) => {
  const { site, visitor } = await startSite(context, browser, { serviceWorkers: 'block' });
  site.intercept = (name, bytes, response) => name.endsWith('.svg') && response.destroy();
  const page = await visit(visitor, site.url);
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  site.intercept = () => false;
  await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
});

test('a copy that another site on the host has deleted is made again', async (context) => {
  const { site, visitor } = await startSite(context, browser);
  const page = await visit(visitor, site.url);
  await installed(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await installed(page);
  await choose3d(await comeBackOffline(site, page));
});

test('where the browser saves data, the large files are stored only when they are used or asked for', async (context) => {
  for (const ask of [(page) => playsStrongly(page).then(() => choose3d(page)), (page) => page.tap('#offline-all')]) {
    const { site, visitor } = await startSite(context, browser, phone);
    await saveData(visitor);
    const page = await visit(visitor, site.url);
    await sees(page, '#offline', `${english['offline.weights']}, ${english['offline.board3d']}`);
    assert.deepEqual(site.requests.filter((name) => /^(board3d|weights)-/.test(name)), []);
    await ask(page);
    await installed(page);
    await page.evaluate(() => localStorage.removeItem('board'));
    await choose3d(await comeBackOffline(site, page));
  }
});

test('without a service worker, the page says that it cannot work offline', async (context) => {
  const { site, visitor } = await startSite(context, browser);
  await visitor.addInitScript(() => delete Object.getPrototypeOf(navigator).serviceWorker);
  await sees(await visit(visitor, site.url), '#offline', english['offline.impossible']);
});

test('a new version replaces the old one, keeps the game, and is whole offline', async (context) => {
  const { site, visitor } = await startSite(context, browser);
  const page = await visit(visitor, `${site.url}#side=both&moves=c5`);
  await installed(page);
  await publishUpdate(context, site, page, 'Second edition');
  site.stop();
  await play(page, 'a1b2');
  await page.click('#update');
  await sees(page, 'h1', 'Second edition');
  await shows(page, 'T1G1T/5/5/1T3/4T g 19 0');
  await installed(await choose3d(page));
  const scripts = await page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().flatMap(({ url }) => url.match(/(main|board3d)-.*/)?.[0] ?? []).sort();
  });
  assert.deepEqual(scripts, ['board3d-NEXT0000.js', 'main-NEXT0000.js']);
});

test('an update that was not taken is there at the next visit', async (context) => {
  const { site, visitor } = await startSite(context, browser);
  const page = await visit(visitor, site.url);
  await installed(page);
  await publishUpdate(context, site, page, 'Second edition');
  await page.reload();
  await sees(page, 'h1', 'Second edition');
});

test('a failed load of the 3D board leaves the offer to update', async (context) => {
  const { site, visitor } = await startSite(context, browser, phone);
  await saveData(visitor);
  const page = await visit(visitor, site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await publishUpdate(context, site, page, 'Second edition');
  await page.tap('#menu');
  await tapAfterReading(page, '#board3d');
  await sees(page, '#notice', english['board3d.missing']);
  assert.ok(await isInView(page, '#update'));
  await tapAfterReading(page, '#update');
  await page.waitForFunction(() => document.title === 'Second edition');
  await ready(page);
  await choose3d(page);
});

test('the 3D board can be tried again without a reload', async (context) => {
  const { site, visitor } = await startSite(context, browser);
  const reconnect = dropAt(site, /^board3d-/);
  const page = await visit(visitor, site.url);
  await seesRetrying(page);
  await page.click('#board3d');
  await sees(page, '#notice', english['board3d.missing']);
  reconnect();
  await installed(page);
  site.stop();
  await choose3d(page);
  assert.ok(await page.isHidden('#notice'));
});

test('the maskable icon has only its background outside the safe circle', async (context) => {
  const { site, visitor } = await startSite(context, browser);
  const page = await visit(visitor, site.url);
  const [inside, outside] = await page.evaluate(async () => {
    const { icons } = await (await fetch('manifest.json')).json();
    const icon = await createImageBitmap(await (await fetch(icons.find(({ purpose }) => purpose === 'maskable').src)).blob());
    const { width } = icon;
    const canvas = new OffscreenCanvas(width, width).getContext('2d');
    canvas.drawImage(icon, 0, 0);
    const colours = [new Set(), new Set()];
    new Uint32Array(canvas.getImageData(0, 0, width, width).data.buffer).forEach((colour, index) =>
      colours[Number(Math.hypot((index % width) / width - 0.5, index / width / width - 0.5) > 0.4)].add(colour));
    return colours.map(({ size }) => size);
  });
  assert.ok(inside > 1);
  assert.equal(outside, 1);
});
