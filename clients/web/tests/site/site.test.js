// What only the site does: it loads lightly, installs, works offline and updates.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { english } from '../../page/text/english.js';
import { inProject } from '../../tools/bundle.js';
import { scratchFolder, startBrowser } from '../support.js';
import { carelessClick, endings, gameOf, installed, isUsersTurnOrOver, play, says, sees, shows, startSite, visit } from '../visit.js';

const browser = await startBrowser();
after(() => browser.close());

/** A copy of the site with another title, as a new version would be: its script has another hash. */
function editedSite(context, title) {
  const folder = scratchFolder(context);
  cpSync(inProject('build/site'), folder, { recursive: true });
  const edit = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
  const [old, next] = [readdirSync(folder).find((name) => name.startsWith('main-')), 'main-NEXT0000.js'];
  renameSync(join(folder, old), join(folder, next));
  edit(next, (script) => script.replace(`"${english.title}"`, `"${title}"`));
  edit('index.html', (page) => page.replace(old, next));
  edit('service-worker.js', (script) => script.replace(old, next).replace(/(index\.html",revision:")/, '$1next'));
  return folder;
}

test('the board shows and takes a move before the engine has arrived, and a first visit takes under 4 MB', async (context) => {
  const { site, visitor } = await startSite(context, browser);
  const gate = new EventEmitter();
  const opened = once(gate, 'open').then(() => false);
  site.intercept = (name) => name.endsWith('.wasm') && opened;
  const page = await visitor.newPage();
  await page.goto(site.url);
  await says(page, english.loading);
  assert.equal(await page.locator('#flat .tigers').count(), 4);
  await page.click('#point-c5');
  gate.emit('open');
  await page.waitForSelector('#board[data-fen$=" g 19 0"]');
  await installed(page);
  const sizes = [...new Set(site.requests)].map((name) => gzipSync(readFileSync(join(site.folder, name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 4e6);
  assert.ok(await page.isHidden('#tables-download'));
});

test('an answer that is no longer wanted is cancelled', async (context) => {
  const { site, visitor } = await startSite(context, browser);
  await visitor.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    globalThis.traffic = [];
    Worker.prototype.postMessage = function (message) {
      this.addEventListener('message', (globalThis.listener ??= ({ data }) => globalThis.traffic.push({ answered: data.id })));
      globalThis.traffic.push(message);
      postMessage.call(this, message);
      if (message.name === 'review') setTimeout(() => document.getElementById('tab-play').click());
    };
  });
  const page = await visit(visitor, `${site.url}#screen=study&moves=c5+a1b2+c1+e1d2+a3+e5d4+e3`);
  await page.click('#review');
  await page.waitForSelector('#board[data-fen$=" g 20 0"]');
  await play(page, 'c5');
  await page.waitForSelector('#board[data-fen$=" g 19 0"]');
  const traffic = await page.evaluate(() => globalThis.traffic.filter(({ wasmBinary, weights }) => !wasmBinary && !weights));
  const review = traffic.find(({ name }) => name === 'review');
  assert.ok(traffic.some(({ id, name }) => id === review.id && name === 'cancel'));
  assert.ok(!traffic.some(({ answered }) => answered === review.id));
});

test('it can be installed, and after one visit a game is played offline, in 3D too', async (context) => {
  const { site, visitor } = await startSite(context, browser);
  const first = await visit(visitor, `${site.url}#limit=10`);
  await first.click('#board3d');
  await first.waitForSelector('#view canvas');
  await installed(first);
  const { installabilityErrors } = await (await visitor.newCDPSession(first)).send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
  await first.evaluate(async () => {
    const [{ name }] = performance.getEntriesByType('resource').filter((entry) => entry.name.includes('board3d'));
    while (!(await caches.match(name))) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await play(first, 'c5');
  await first.close();
  site.stop();

  const page = await visit(visitor, `${site.url}?from=home`);
  await page.waitForSelector('#view canvas');
  assert.match((await gameOf(page)).moves, /^c5 /);
  await page.click('#board3d');
  for (let clicks = 0, point; (point = await page.evaluate(carelessClick, clicks)); clicks++) {
    await page.click(`#${point}`);
    await page.waitForFunction(isUsersTurnOrOver, endings.source);
  }
  await sees(page, '#status', endings);
});

test('a new version replaces the old one, and keeps the game', async (context) => {
  const { site, visitor } = await startSite(context, browser);
  const page = await visit(visitor, `${site.url}#side=both&moves=c5`);
  await installed(page);
  site.folder = editedSite(context, 'Second edition');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await sees(page, '#notice', english['new version']);
  await play(page, 'a1b2');
  await page.click('#update');
  await sees(page, 'h1', 'Second edition');
  await shows(page, 'T1G1T/5/5/1T3/4T g 19 0');
  const scripts = await page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().filter(({ url }) => url.includes('/main-')).length;
  });
  assert.equal(scripts, 1);
});
