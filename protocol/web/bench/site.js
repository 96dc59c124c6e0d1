// What the site asks of a phone: bytes before the first move, time for a reply, and memory with tables.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { positions } from '../tests/engines.js';
import { serveFiles } from '../tests/file-server.js';
import { makeSiteWithTables } from '../tests/sites.js';
import { chromiumProgram } from '../tests/support.js';
import { play, ready, sees } from '../tests/visit.js';
import { summary } from './summary.js';

const site = await serveFiles(makeSiteWithTables());
// Only a browser with a profile keeps its storage on the disk.
const profile = mkdtempSync(join(tmpdir(), 'baghchal-'));
const browser = await chromium.launchPersistentContext(profile, { executablePath: chromiumProgram(), locale: 'en' });
const [page] = browser.pages();
const [pageTools, browserTools] = [await browser.newCDPSession(page), await browser.browser().newBrowserCDPSession()];

/** Of all the browser's processes, in MB. Shared pages count once. */
async function memory() {
  const { processInfo } = await browserTools.send('SystemInfo.getProcessInfo');
  const kibibytes = processInfo.map(({ id }) => {
    try {
      return Number(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8').match(/^Pss: +(\d+)/m)[1]);
    } catch {
      return 0; // It has just ended.
    }
  });
  return (kibibytes.reduce((sum, size) => sum + size) * 1024) / 1e6;
}

async function peakMemoryDuring(work) {
  let [peak, isDone] = [0, false];
  const working = work().finally(() => (isDone = true));
  while (!isDone) {
    peak = Math.max(peak, await memory());
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  await working;
  return peak;
}

/** For each position, the milliseconds from a change of address to the engine's move on the board. */
async function replyTimes(level, count) {
  const times = [];
  for (const start of positions(count)) {
    const hash = String(new URLSearchParams({ level, start, side: start.includes(' g ') ? 'tigers' : 'goats' }));
    times.push(await page.evaluate(([address, before]) => new Promise((resolve) => {
      const [board, began] = [document.getElementById('board'), performance.now()];
      const observer = new MutationObserver(() => board.dataset.fen !== before && (observer.disconnect(), resolve(performance.now() - began)));
      observer.observe(board, { attributeFilter: ['data-fen'] });
      location.hash = address;
    }), [hash, start]));
  }
  return times;
}

const blank = await memory();
await page.goto(site.url);
await play(page, 'c5');
const needed = [...new Set(site.requests)].filter((name) => !name.startsWith('tables/'));
const bytes = needed.reduce((sum, name) => sum + gzipSync(readFileSync(join(site.folder, name))).length, 0);
console.log(`Before the first move, with gzip: ${(bytes / 1e6).toFixed(2)} MB`);
await page.waitForSelector('#tables-remove');
await ready(page);

await pageTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
for (const level of ['easy', 'medium', 'hard']) console.log(`A reply at ${level}, CPU slowed four times: ${summary(await replyTimes(level, 21), 0)} ms`);
await pageTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });

const downloading = await peakMemoryDuring(async () => {
  await page.click('#tables-download');
  page.setDefaultTimeout(300000);
  await sees(page, '#tables-words', 'stored');
});
const playing = await peakMemoryDuring(async () => console.log(`A reply at Perfect: ${summary(await replyTimes('max', 201), 0)} ms`));
console.log(`Peak memory beyond a blank page's: ${Math.round(downloading - blank)} MB while downloading, ${Math.round(playing - blank)} MB while playing`);

await browser.close();
site.stop();
rmSync(profile, { recursive: true });
