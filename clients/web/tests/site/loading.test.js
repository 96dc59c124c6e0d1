// A first visit to the site: the engine's code comes first, and the network's weights afterwards.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { english } from '../../page/text/english.js';
import { inProject } from '../../tools/bundle.js';
import { startHeadlessShell } from '../support.js';
import { follow, installed, newGame, phone, play, ready, says, sees, startSite, visit } from '../visit.js';

const browser = await startHeadlessShell();
after(() => browser.close());

/** Only b4 holds. */
const hold = '1GGGG/G3G/GGGTG/GG1TG/T3T g 5 2';

const isWeights = (name) => name.startsWith('weights-');
const weightsRequests = (site) => site.requests.filter(isWeights).length;
const progress = (percent) => english['weights.progress'].replace('{percent}', percent);
const replied = (page) => page.waitForSelector('#board[data-fen*=" g 19 "]');

const startOnPhone = (context, options) => startSite(context, browser, { ...phone, ...options });

/** The host answers nothing for those files until the function that this returns is called. */
function holdBack(site, isHeld) {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(false)));
  site.intercept = (name) => isHeld(name) && released;
  return release;
}

/** The engine is to reply to c5 at that level. */
async function askForReply(page, level) {
  await follow(page, `level=${level}&moves=c5`);
  await page.tap('#continue');
}

test('a first tap shows at once, and the coached game in Nepali gets its reply within 0.8 MB', async (context) => {
  const { site, visitor } = await startOnPhone(context, { locale: 'ne', serviceWorkers: 'block' });
  const release = holdBack(site, (name) => name.endsWith('.wasm'));
  const { intercept } = site;
  site.intercept = (name, ...rest) => isWeights(name) || intercept(name, ...rest);
  const page = await visitor.newPage();
  await page.goto(site.url, { waitUntil: 'domcontentloaded' });
  await page.tap('#point-c5');
  await page.waitForSelector('#flat .goats');
  assert.equal(await page.getAttribute('#board', 'data-fen'), '');
  release();
  await replied(page);
  assert.equal(await page.locator('#flat .goats').count(), 1);
  await page.evaluate(() => document.fonts.ready.then(() => {}));

  const needed = site.requests.filter((name) => !isWeights(name));
  assert.equal(needed.filter((name) => name.endsWith('.woff2')).length, 2);
  const bytes = needed.reduce((sum, name) => sum + gzipSync(readFileSync(join(site.folder, name))).length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 800000, `${bytes} bytes for ${needed}`);
});

test('the weights take at most 8 MB as the site serves them', () => {
  const folder = inProject('build/site');
  const { size } = statSync(join(folder, readdirSync(folder).find(isWeights)));
  assert.ok(size <= 8000000, `${size} bytes`);
});

test('level 7 needs no weights, and level 8 awaits them with progress, for longer than a search may take', async (context) => {
  const { site, visitor } = await startOnPhone(context, { serviceWorkers: 'block' });
  let finish = () => {};
  site.intercept = (name, bytes, response) => {
    if (!isWeights(name)) return false;
    const half = Math.ceil(bytes.length / 2);
    response.write(bytes.subarray(0, half));
    return (finish = () => response.end(bytes.subarray(half)));
  };
  await visitor.clock.install();
  const page = await visit(visitor, site.url);
  await askForReply(page, 7);
  await replied(page);
  await askForReply(page, 8);
  await says(page, progress(50));
  const [worker] = page.workers();
  await page.clock.fastForward(12000);
  assert.equal((await page.textContent('.message')).trim(), progress(50));
  finish();
  await replied(page);
  assert.deepEqual(page.workers(), [worker]);
});

test('without the weights the coach makes no guess, and it judges the move again once they arrive', async (context) => {
  const { site, visitor } = await startOnPhone(context, { serviceWorkers: 'block' });
  const release = holdBack(site, isWeights);
  const page = await visit(visitor, site.url);
  await newGame(page, { side: 'both', coach: true });
  await follow(page, `side=both&start=${hold}`);
  await play(page, 'a5', 'tap');
  await sees(page, '#status', english['turn.tigers']);
  assert.ok(await page.isHidden('#take-back'));
  release();
  await says(page, 'a5 probably loses the game');
});

test('a dropped download resumes, and a damaged one is fetched again', async (context) => {
  const { site, visitor } = await startOnPhone(context, { serviceWorkers: 'block' });
  const ranges = [];
  let drop = () => {};
  site.intercept = (name, bytes, response) => {
    if (!isWeights(name)) return false;
    const { range } = response.req.headers;
    ranges.push(range);
    if (ranges.length > 2) return false;
    if (range) return response.writeHead(206).end(Buffer.alloc(bytes.length - 1000000));
    response.write(bytes.subarray(0, 1000000));
    return (drop = () => response.destroy());
  };
  const page = await visit(visitor, site.url);
  await askForReply(page, 9);
  await sees(page, '.message', /: [1-9]\d%/);
  drop();
  await says(page, english['weights.cut']);
  await replied(page);
  assert.deepEqual(ranges.map(Boolean), [false, true, false]);
});

test('the weights are fetched once, and then play offline', async (context) => {
  const { site, visitor } = await startOnPhone(context);
  const page = await visit(visitor, site.url);
  await installed(page);
  await askForReply(page, 10);
  await replied(page);
  assert.equal(weightsRequests(site), 1);
  site.stop();
  await page.reload();
  await ready(page);
  await askForReply(page, 'max');
  await replied(page);
});

test('a browser that saves data fetches the weights only once something needs them', async (context) => {
  const { site, visitor } = await startOnPhone(context);
  await visitor.addInitScript(() => Object.defineProperty(navigator['connection'], 'saveData', { value: true }));
  const page = await visit(visitor, site.url);
  await play(page, 'c5', 'tap');
  await replied(page);
  await page.waitForSelector('#offline-all');
  assert.equal(weightsRequests(site), 0);
  await page.tap('#hint');
  await page.waitForSelector('.message.good');
  assert.equal(weightsRequests(site), 1);
});
