// What the page does, and says, about a browser that may delete the user's games.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { english } from '../page/text/english.js';
import { testOnEach, testPage } from './hosts.js';
import { isInView, phone, play, poseAsSafari, ready, sees, tapAfterReading } from './visit.js';

/** Opens the page in a browser that `prepare` has changed. */
async function openIn(open, prepare, options = phone) {
  const page = await open('side=both', options);
  await prepare(page.context());
  await page.reload();
  await ready(page);
  return page;
}

/** Makes the browser give this answer to `persist()`, and count the requests. */
const answering = (answer, userAgent = 'Chrome/100') => (visitor) => visitor.addInitScript(([isGranted, value]) => {
  Object.defineProperty(navigator, 'userAgent', { value });
  globalThis.requests = 0;
  navigator.storage.persist = async () => (globalThis.requests++, isGranted);
}, [answer, userAgent]);
const requestsOf = (page) => page.evaluate(() => globalThis.requests);

async function playAndList(page) {
  await play(page, 'c5 a1b2', 'tap');
  await page.tap('#all-games');
  await page.waitForSelector('#library .entry');
}

testOnEach('an iPhone is warned once, before its first game, and can export its games', async (open) => {
  const page = await openIn(open, poseAsSafari);
  await sees(page, '#notice', english.expiry);
  await play(page, 'c5', 'tap');
  await page.reload();
  await page.tap('#keep-them');
  const isSite = await page.locator('link[rel="manifest"]').count() > 0;
  await sees(page, 'dialog .expiry', english[isSite ? 'expiry.home screen' : 'expiry.export']);
  assert.ok(await isInView(page, 'dialog .expiry'));
  const [file] = await Promise.all([page.waitForEvent('download'), tapAfterReading(page, '#export-all')]);
  assert.deepEqual(JSON.parse(readFileSync(await file.path(), 'utf8')).games.map(({ moves }) => moves), [['c5']]);
  await page.reload();
  await sees(page, 'dialog .expiry', english['expiry.all']);
  assert.ok(await page.isHidden('#notice'));
});

testPage('Safari on a Mac is told to export, and an app on the Home Screen is not warned', async (open) => {
  const mac = await openIn(open, (visitor) => poseAsSafari(visitor, { device: 'Macintosh' }), { ...phone, hasTouch: false });
  await mac.click('#keep-them');
  await sees(mac, 'dialog .expiry', english['expiry.export']);

  const app = await openIn(open, (visitor) => poseAsSafari(visitor, { standalone: true }));
  await playAndList(app);
  assert.equal(await app.locator('#notice, .expiry').count(), 0);
});

testPage('the first game asks the browser to keep the library, and a refusal is shown', async (open) => {
  for (const isGranted of [true, false]) {
    const page = await openIn(open, answering(isGranted));
    await playAndList(page);
    assert.equal(await requestsOf(page), 1);
    assert.equal(await page.isVisible('#eviction'), !isGranted);
  }
});

testPage('Firefox, which prompts, is asked only by a button', async (open) => {
  const page = await openIn(open, answering(true, 'Firefox/98'));
  await playAndList(page);
  assert.equal(await requestsOf(page), 0);
  await tapAfterReading(page, '#ask-to-keep');
  await page.waitForSelector('#eviction', { state: 'detached' });
});
