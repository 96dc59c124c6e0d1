// How Practice keeps up with a large library: 40 checked games and 10,000, with two cards for each game.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { importRecords, storedCard } from '../tests/libraries.js';
import { chromiumProgram } from '../tests/support.js';
import { phone, visit } from '../tests/visit.js';
import { startServer } from '../tests/web-server.js';
import { summary } from './summary.js';

const rounds = 11;
const server = await startServer();

const moves = [];
while (moves.length < 40) moves.push((await server.ask('move', { moves: moves.join(' ') })).move);
const tally = { moves: 20, mistakes: 2, estimated: 0 };
const assessment = { turns: 20, placing: tally, sliding: { moves: 0, mistakes: 0, estimated: 0 }, isProven: true, proofs: 0 };

/** A different position for each number: its bits put goats on the three middle rows. The goat on b1 rules out mirror images. */
function cardNumbered(number) {
  const middle = number.toString(2).padStart(15, '0');
  const rows = middle.replaceAll('1', 'G').match(/.{5}/g).map((row) => row.replace(/0+/g, ({ length }) => String(length)));
  const hand = 19 - middle.replaceAll('0', '').length;
  return storedCard({ fen: `T3T/${rows.join('/')}/TG2T g ${hand} 0`, keeps: ['c1'], isNew: number % 2 === 0, tried: 1e12 + number });
}

/** Runs in the page, since Playwright's own waits are too coarse. Returns the milliseconds that each job takes. */
async function timeJobs() {
  const find = (selector) => document.querySelector(selector);
  const timeFor = (selector, isDone) => new Promise((resolve) => {
    const began = performance.now();
    const observer = new MutationObserver(() => isDone() && (observer.disconnect(), resolve(performance.now() - began)));
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    find(selector).click();
  });
  const times = { 'Opening Practice, until a card and the progress show': await timeFor('#practice', () => find('#solution') && find('#counting')) };
  await timeFor('#solution', () => !find('#next').disabled);
  times['Going to the next card'] = await timeFor('#next', () => find('#solution'));
  return times;
}

for (const count of [40, 10000]) {
  // Only a browser with a profile keeps its storage on the disk.
  const profile = mkdtempSync(join(tmpdir(), 'baghchal-'));
  const visitor = await chromium.launchPersistentContext(profile, { executablePath: chromiumProgram(), locale: 'en', ...phone });
  visitor.setDefaultTimeout(300000);
  const page = await visit(visitor, server.url);
  await importRecords(page, { games: Array(count).fill({ moves, assessment }), cards: Array.from({ length: 2 * count }, (_, number) => cardNumbered(number)) });
  const results = [];
  while (results.length < rounds) {
    await page.click('#tab-puzzles');
    await page.reload();
    await page.waitForSelector('#practice');
    results.push(await page.evaluate(timeJobs));
  }
  for (const job of Object.keys(results[0])) console.log(`${count} games. ${job}: ${summary(results.map((times) => times[job]), 0)} ms`);
  await visitor.close();
  rmSync(profile, { recursive: true, maxRetries: 5 });
}
await server.stop();
