// What the site asks of a phone: time for a reply, and memory with tables. phone.js measures a slow connection.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { positions } from '../tests/engines.js';
import { serveFiles } from '../tests/file-server.js';
import { isPart, makeSiteWithTables } from '../tests/sites.js';
import { chromiumProgram } from '../tests/support.js';
import { installed, sees } from '../tests/visit.js';
import { summary } from './summary.js';

const site = Object.assign(await serveFiles(makeSiteWithTables()), { servesRanges: true });
// Only a browser with a profile keeps its storage on the disk.
const profile = mkdtempSync(join(tmpdir(), 'baghchal-'));
const browser = spawn(chromiumProgram(), ['--headless', '--no-sandbox', '--disable-background-networking', '--disable-component-update',
  '--lang=en', `--user-data-dir=${profile}`, '--remote-debugging-port=0', 'about:blank'], { detached: true, stdio: 'ignore' });
await setTimeout(5000);
const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');

/** A page under Playwright keeps a copy of all that it downloads, so Playwright is there only when needed. */
async function withPage(work) {
  const connection = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  await work(connection.contexts()[0].pages()[0]);
  await connection.close();
}

/** Of all the browser's processes, in MB. Shared pages count once. */
function memory() {
  const kibibytes = execFileSync('pgrep', ['--pgroup', String(browser.pid)], { encoding: 'utf8' }).trim().split('\n').map((id) => {
    try {
      return Number(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8').match(/^Pss: +(\d+)/m)[1]);
    } catch {
      return 0; // It has just ended.
    }
  });
  return (kibibytes.reduce((sum, size) => sum + size) * 1024) / 1e6;
}

async function peakMemoryDuring(work) {
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, memory())), 200);
  await work();
  clearInterval(timer);
  return peak;
}

/** For each position, the milliseconds from Continue to the engine's move on the board. */
async function replyTimes(page, level, count) {
  const times = [];
  for (const start of positions(count)) {
    const hash = String(new URLSearchParams({ level, start, side: start.includes(' g ') ? 'tigers' : 'goats' }));
    // Playwright's own ways to wait would add to the page's memory.
    times.push(await page.evaluate(async ([address, before]) => {
      const board = document.getElementById('board');
      const until = (isSo) => new Promise((resolve) => {
        const observer = new MutationObserver(() => isSo(board.dataset.fen) && (observer.disconnect(), resolve()));
        observer.observe(board, { attributeFilter: ['data-fen'] });
      });
      location.hash = address;
      await until((fen) => fen === before);
      const began = performance.now();
      document.getElementById('continue').click();
      await until((fen) => fen !== before);
      return performance.now() - began;
    }, [hash, start]));
  }
  return summary(times, 0);
}

const blank = memory();
await withPage(async (page) => {
  await page.goto(site.url);
  await installed(page);

  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  for (const level of ['easy', 'medium', 'hard']) console.log(`A reply at ${level}, CPU slowed four times: ${await replyTimes(page, level, 21)} ms`);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
});

/** @param {string} tables */
const playPerfect = (tables) => peakMemoryDuring(() => withPage(async (page) => console.log(`A reply at Perfect, ${tables}: ${await replyTimes(page, 'max', 201)} ms`)));

const peaks = { 'playing on demand': await playPerfect('on demand') };
peaks.downloading = await peakMemoryDuring(async () => {
  site.requests.length = 0;
  await withPage((page) => page.click('#tables-download'));
  const parts = readdirSync(join(site.folder, 'tables')).filter(isPart);
  while (!parts.every((name) => site.requests.includes(`tables/${name}`))) await setTimeout(200);
  await withPage((page) => sees(page, '#tables-words', 'stored'));
});
peaks['playing with the download'] = await playPerfect('with the download');
for (const [job, peak] of Object.entries(peaks)) console.log(`Peak memory beyond a blank page's ${Math.round(blank)} MB, ${job}: ${Math.round(peak - blank)} MB`);

process.kill(-browser.pid, 'SIGKILL'); // The whole group, since its children too write to the profile.
await once(browser, 'exit');
site.stop();
rmSync(profile, { recursive: true, maxRetries: 5 });
