// The download of the whole tables: how they are fetched, used, lost and removed. The host ignores Range, so no block
// comes on demand.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { english } from '../../page/text/english.js';
import { isPart, makeSite, makeSiteWithTables, publishUpdate, solved } from '../sites.js';
import { go, placing, provenIn, sliding, truthOf } from '../proofs.js';
import { scratchFolder, startBrowser } from '../support.js';
import { installed, isInView, newVisitor, phone, play, playsAt, poseAsSafari, ready, says, sees, startSite, tapAfterReading, visit } from '../visit.js';
import { startServer } from '../web-server.js';

const folder = makeSiteWithTables();
const slidingFile = 'blocked-draw-hand-00.distances';
const parts = readdirSync(join(folder, 'tables')).filter(isPart).map((name) => ({ name, size: statSync(join(folder, 'tables', name)).size }));
const megabytes = (some) => Math.ceil(some.reduce((sum, { size }) => sum + size, 0) / 1e6);
const browser = await startBrowser();
after(() => browser.close());

async function open(context) {
  const { site, visitor } = await startSite(context, browser, { folder, ...phone });
  const page = await visit(visitor, `${site.url}#level=max`);
  await sees(page, '#tables-download', `Download the tables (${megabytes(parts)} MB)`);
  const devTools = await visitor.newCDPSession(page);
  return { site, page, storage: (command, details) => devTools.send(command, { origin: new URL(site.url).origin, ...details }) };
}

async function searchesInstead(page, trouble) {
  await sees(page, '#notice', english[trouble]);
  assert.ok(await isInView(page, '#notice'));
  await go(page, { level: 'max' });
  await play(page, 'c5');
  await page.waitForSelector('#board[data-fen$=" g 19 0"]');
  await playsAt(page, english['level.max']);
}

test('no part is larger than hosts allow', () => {
  assert.ok(Math.max(...parts.map(({ size }) => size)) <= 25e6);
});

test('no table comes unasked', async (context) => {
  const { site, page } = await open(context);
  await installed(page);
  await playsAt(page, english['level.max']);
  assert.deepEqual((await provenIn(page, placing)).filter((move) => move.endsWith('draw')), []);
  assert.deepEqual(site.requests.filter(isPart), []);
});

/** Reviews a game in which only the tables can prove that a5 loses. */
async function reviewsByGuess(page) {
  await go(page, { screen: 'study', start: '1GGGG/G3G/GGGTG/GG1TG/T3T g 5 2', moves: 'a5 d2b4' });
  await page.click('#review');
  await says(page, 'a5 probably loses the game');
}

test('an estimated review is redone when the tables arrive', async (context) => {
  const { page } = await open(context);
  await reviewsByGuess(page);
  await page.click('#tables-download');
  await says(page, 'a5 loses the game');
});

test('an estimated review is redone when the server is restarted with tables', async (context) => {
  const server = await startServer();
  context.after(server.stop);
  const page = await visit(await newVisitor(context, browser, server.url, phone), server.url);
  await reviewsByGuess(page);
  await server.stop();
  context.after((await startServer(server.port, '--tables', solved)).stop);
  await says(page, 'a5 loses the game');
});

test('the tables are downloaded over a cut connection, play perfectly offline, and are removed', async (context) => {
  const { site, page } = await open(context);
  await installed(page);
  const cut = `tables/${parts[3].name}`;
  site.intercept = (name, bytes, response) => name === cut && (response.write(bytes.subarray(0, 1e5), () => response.destroy()), true);
  await page.click('#tables-download');
  await searchesInstead(page, 'tables.cut');

  site.intercept = () => false;
  await page.locator('#tables-download', { hasText: `Resume the download (${megabytes(parts.slice(3))} MB left)` }).click();
  await sees(page, '#tables-words', 'Downloading the tables');
  await page.locator('#tables-words', { hasText: english['tables.stored'] }).waitFor({ timeout: 120000 });
  await playsAt(page, english['level.max']); // The engine has made an estimated move in this game.
  await go(page, { level: 'max' });
  await playsAt(page, english.perfect);
  const fetched = site.requests.filter(isPart);
  assert.deepEqual(fetched.sort(), [cut, ...parts.map(({ name }) => `tables/${name}`)].sort());

  site.stop();
  await page.reload();
  await sees(page, '#tables-words', english['tables.stored']);
  assert.deepEqual(await provenIn(page, placing), truthOf(placing));
  for (const rules of [{ repetition: 'forbidden' }, { limit: '20' }]) {
    await go(page, { level: 'max', blocked: 'loss' });
    await playsAt(page, english.perfect);
    await go(page, { level: 'max', ...rules });
    await playsAt(page, english['level.max']);
  }

  await page.tap('#tables-remove');
  await tapAfterReading(page, '#remove-tables');
  await sees(page, '#tables-words', english['tables.other rules']);
  await go(page, { level: 'max' });
  await sees(page, '#tables-download', `(${megabytes(parts)} MB)`);
  await page.reload();
  assert.deepEqual((await provenIn(page, sliding)).filter((move) => move.endsWith('draw')), []);
  assert.ok(await page.isHidden('#notice'));
});

test('a download can be paused, and the user hears if the browser then clears it', async (context) => {
  const { site, page, storage } = await open(context);
  site.intercept = (name) => name.endsWith(parts[1].name);
  await page.click('#tables-download');
  await sees(page, '#tables-words', `${megabytes(parts.slice(0, 1))} of ${megabytes(parts)} MB`);
  await page.click('#tables-download');
  await sees(page, '#tables-download', 'Resume');
  assert.ok(await page.isHidden('#notice'));
  await storage('Storage.clearDataForOrigin', { storageTypes: 'indexeddb' });
  await page.reload();
  await sees(page, '#notice', english['tables.evicted']);
});

/** A site that carries one file: the sliding table, under the given name. */
function smallSite(context, name) {
  const tables = scratchFolder(context);
  copyFileSync(join(solved, slidingFile), join(tables, name));
  return makeSite(join(tables, 'site'), tables);
}

/** A small site whose download stays unfinished until `finish` is called. */
async function openUnfinished(context, prepare = async (visitor) => void visitor) {
  const tables = scratchFolder(context);
  for (const name of [slidingFile, 'blocked-draw-hand-20.results']) copyFileSync(join(solved, name), join(tables, name));
  const { site, visitor } = await startSite(context, browser, { folder: makeSite(join(tables, 'site'), tables), ...phone });
  site.intercept = (name) => name.includes('hand-20');
  await prepare(visitor);
  const page = await visit(visitor, site.url);
  await installed(page);
  return { site, page, finish: () => (site.intercept = () => false) };
}

async function startDownload(page) {
  const lastPart = page.context().waitForEvent('request', (request) => request.url().includes('hand-20'));
  await tapAfterReading(page, '#tables-download');
  await lastPart;
}

test('Remove never comes where Pause was, and asks first', async (context) => {
  const { page, finish } = await openUnfinished(context);
  await startDownload(page);
  const pause = await page.locator('#tables-download').boundingBox();
  const isBesidePause = async (selector) => (await page.locator(selector).boundingBox()).x >= pause.x + pause.width;
  await page.tap('#tables-download');
  assert.ok(await isBesidePause('#tables-remove'));
  finish();
  await tapAfterReading(page, '#tables-download');
  await page.waitForSelector('#tables-download', { state: 'detached' });
  assert.ok(await isBesidePause('#tables-remove'));

  for (const escape of ['#cancel', '#offline']) {
    await tapAfterReading(page, '#tables-remove');
    assert.ok(await isBesidePause('#cancel') && await isInView(page, '#remove-tables'));
    await tapAfterReading(page, escape);
    await page.waitForSelector('#tables-remove');
  }
  await page.reload();
  await page.tap('#tables-remove');
  await tapAfterReading(page, '#remove-tables');
  await sees(page, '#tables-download', 'Download the tables (8 MB)');
});

test('a download goes on after an update or a reload, but not after a pause or in a new window', async (context) => {
  const { site, page, finish } = await openUnfinished(context);
  await startDownload(page);
  await publishUpdate(context, site, page, 'Second edition');
  assert.ok(await isInView(page, '#update'));
  await tapAfterReading(page, '#update');
  await page.waitForFunction(() => document.title === 'Second edition');
  await sees(page, '#tables-words', 'Downloading the tables');
  await sees(await visit(page.context(), site.url), '#tables-words', english['tables.unfinished']);

  await page.tap('#tables-download');
  await sees(page, '#tables-words', english['tables.unfinished']);
  await page.reload();
  await installed(page);
  await sees(page, '#tables-words', english['tables.unfinished']);

  await startDownload(page);
  finish();
  await page.reload();
  await page.waitForSelector('#tables-remove');
  await page.waitForSelector('#tables-download', { state: 'detached' });
  assert.equal(site.requests.filter((name) => name.includes('hand-00')).length, 1);
});

test('a failure is shown where the user is looking, however the phone is held', async (context) => {
  const { site, page } = await openUnfinished(context);
  site.intercept = (name, bytes, response) => name.startsWith('tables/') && response.writeHead(404).end();
  for (const viewport of [phone.viewport, { width: 568, height: 320 }]) {
    await page.setViewportSize(viewport);
    await tapAfterReading(page, '#tables-download');
    await sees(page, '#notice', english['tables.absent']);
    assert.ok(await isInView(page, '#notice') && await isInView(page, '#tables-download'));
    // Back at the board, the notice covers nothing.
    await page.evaluate(() => scrollTo(0, 0));
    await page.waitForFunction(() => document.getElementById('notice').getBoundingClientRect().bottom <= document.getElementById('board').getBoundingClientRect().top);
  }
});

test('in Safari the download waits for an answer to a warning', async (context) => {
  const { site, page } = await openUnfinished(context, poseAsSafari);
  await page.tap('#tables-download');
  await sees(page, '#tables-words', 'Safari will delete these 8 MB');
  assert.deepEqual(site.requests.filter(isPart), []);
  await Promise.all([page.waitForEvent('download'), tapAfterReading(page, '#export-games')]);
  await tapAfterReading(page, '#tables-download');
  await tapAfterReading(page, '#download-anyway');
  await sees(page, '#tables-words', 'Downloading the tables');
});

test('the download is offered only under rules that the tables cover', async (context) => {
  const { page } = await open(context);
  for (const screen of ['play', 'study']) {
    for (const rules of [{ repetition: 'forbidden' }, { limit: '161' }]) {
      await go(page, { screen, side: 'both', moves: 'c5', limit: '162' });
      await page.waitForSelector('#tables-download');
      await go(page, { screen, side: 'both', moves: 'c5', ...rules });
      await sees(page, '#tables-words', english['tables.other rules']);
      assert.ok(await page.isHidden('#tables-download'));
    }
  }
});

test('a small site offers the tables that it has, and needs one kind of file only', async (context) => {
  const { site, visitor } = await startSite(context, browser, { folder: smallSite(context, slidingFile), serviceWorkers: 'block' });
  const page = await visit(visitor, site.url);
  await sees(page, '#tables-words', english['tables.offer some']);
  await page.click('#tables-download');
  await page.waitForSelector('#tables-remove');

  site.folder = smallSite(context, slidingFile.replace('distances', 'results'));
  site.requests.length = 0;
  await page.reload();
  assert.deepEqual(await provenIn(page, sliding), truthOf(sliding));
  assert.deepEqual(site.requests.filter(isPart), []);
});

const faults = {
  'tables.damaged': (bytes, response) => response.end(bytes.fill(0, 5000, 5001)),
  'tables.absent': (bytes, response) => response.writeHead(404).end(),
};
for (const [trouble, fault] of Object.entries(faults)) {
  test(`a part that the host gets wrong: ${trouble}`, async (context) => {
    const { site, page } = await open(context);
    site.intercept = (name, bytes, response) => isPart(name) && fault(bytes, response);
    await page.click('#tables-download');
    await searchesInstead(page, trouble);
    await sees(page, '#tables-download', `(${megabytes(parts)} MB)`);
  });
}

test('a full disk', async (context) => {
  const { site, visitor } = await startSite(context, browser, { folder });
  const devTools = await visitor.newCDPSession(await visitor.newPage());
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 30e6 });
  const page = await visit(visitor, site.url);
  await page.click('#tables-download');
  await searchesInstead(page, 'tables.full');
});

/**
 * Opens a site that has no tables of its own, after storing the sliding table for it. Users'
 * browsers hold that format, so it must not change here.
 */
async function openWithStored(context, bytes) {
  const { site, visitor } = await startSite(context, browser);
  const page = await visit(visitor, site.url);
  await page.evaluate(async ([name, base64]) => {
    const file = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await done(indexedDB.open('baghchal tables /some/folder/'))).transaction('parts', 'readwrite').objectStore('parts');
    store.put(file.slice(0, 1e6), 'first');
    store.put(file.slice(1e6), 'second');
    await done(store.put(['first', 'second'], name));
  }, [slidingFile, bytes.toString('base64')]);
  await page.reload();
  await page.waitForSelector('#tables-remove');
  return page;
}

test('tables that are stored in version 1 are used, whatever the site has today', async (context) => {
  const page = await openWithStored(context, readFileSync(join(solved, slidingFile)));
  assert.deepEqual(await provenIn(page, sliding), truthOf(sliding));
});

test('a file that goes bad in storage', async (context) => {
  const page = await openWithStored(context, readFileSync(join(solved, slidingFile)).fill(0, 1e5));
  await go(page, { screen: 'study', start: sliding.fen });
  await searchesInstead(page, 'tables.damaged');
  assert.ok(await page.isHidden('#tables-remove'));
});

test('a sound file that cannot be read for a moment is kept', async (context) => {
  const page = await openWithStored(context, readFileSync(join(solved, slidingFile)));
  await ready(page);
  await page.workers().at(-1).evaluate(() => {
    globalThis.FileReaderSync.prototype.readAsArrayBuffer = () => { throw new DOMException('stale', 'NotReadableError'); };
  });
  assert.deepEqual(await provenIn(page, sliding), truthOf(sliding));
  assert.ok(await page.isHidden('#notice'));
});

test('storage that the browser has cleared', async (context) => {
  const { page, storage } = await open(context);
  await page.click('#tables-download');
  await playsAt(page, english.perfect, 120000);
  await storage('Storage.clearDataForOrigin', { storageTypes: 'indexeddb' });
  await page.reload();
  await searchesInstead(page, 'tables.evicted');
});
