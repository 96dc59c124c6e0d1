// The site's engine, which runs in a worker.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { after, test } from 'node:test';
import { english } from '../../page/text/english.js';
import { startBrowser } from '../support.js';
import { play, says, startSite, visit } from '../visit.js';

const browser = await startBrowser();
after(() => browser.close());

test('the board shows and takes a move before the engine has arrived', async (context) => {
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
