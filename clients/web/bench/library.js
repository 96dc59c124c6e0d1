// How the page's lists and Practice keep up with a large library: two browsers, with 40 games and with 10,000, take turns.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { exportText, importText, libraryFile, storedCard, storedGame } from '../tests/libraries.js';
import { chromiumProgram } from '../tests/support.js';
import { phone, ready, says, visit } from '../tests/visit.js';
import { startServer } from '../tests/web-server.js';
import { summary } from './summary.js';

const counts = [40, 10000];
const rounds = 11;
const server = await startServer();

/** A game between two low levels, which the goats give up if it lasts too long. */
async function playGame() {
  const moves = [];
  for (;;) {
    const { status } = await server.ask('state', { moves: moves.join(' ') });
    if (status !== 'ongoing') return { moves, winner: status.split(' ')[0] };
    if (moves.length === 80) return { moves, winner: 'tigers', resigned: 'goats' };
    moves.push((await server.ask('move', { moves: moves.join(' '), level: '3' })).move);
  }
}

const samples = [];
while (samples.length < counts[0]) samples.push(checked(await playGame()));

/** As Practice leaves a game in which the user had the goats. */
function checked({ moves, ...ending }) {
  const turns = Math.ceil(moves.length / 2);
  const [placing, sliding] = [Math.min(turns, 20), Math.max(turns - 20, 0)].map((count) => ({ moves: count, mistakes: Math.min(count, 1), estimated: 0 }));
  return { moves, ...ending, side: 'goats', assessment: { turns, placing, sliding, isProven: true, tableCount: 0 } };
}

/** A different position for each number: its bits put goats on the three middle rows. The goat on b1 rules out mirror images. */
function cardNumbered(number) {
  const middle = number.toString(2).padStart(15, '0');
  const rows = middle.replaceAll('1', 'G').match(/.{5}/g).map((row) => row.replace(/0+/g, ({ length }) => String(length)));
  const hand = 19 - middle.replaceAll('0', '').length;
  return storedCard({ fen: `T3T/${rows.join('/')}/TG2T g ${hand} 0`, keeps: ['c1'], isNew: number % 2 === 0, tried: 1e12 + number });
}

async function secondsFor(work) {
  const began = performance.now();
  await work();
  return ((performance.now() - began) / 1000).toFixed(1);
}

/** Only a browser with a profile keeps its storage on the disk. */
async function startWith(count) {
  const profile = mkdtempSync(join(tmpdir(), 'baghchal-'));
  const visitor = await chromium.launchPersistentContext(profile, { executablePath: chromiumProgram(), locale: 'en', ...phone });
  visitor.setDefaultTimeout(300000);
  const page = await visit(visitor, server.url);
  const games = Array.from({ length: count }, (_, index) => storedGame({ ...samples[index % samples.length], began: 1.7e12 + index * 3.6e6 }));
  const cards = Array.from({ length: 2 * count }, (_, number) => cardNumbered(number));
  await page.tap('#all-games');
  const importing = await secondsFor(() => importText(page, libraryFile({ games, cards })).then(() => says(page, 'Imported')));
  let size = 0;
  const exporting = await secondsFor(async () => (size = (await exportText(page)).length));
  console.log(`${count} games, with two cards each: import ${importing} s, export ${exporting} s, ${(size / 1e6).toFixed(2)} MB`);
  await page.tap('#done');
  // Runs in the page, since Playwright's own waits are too coarse.
  await page.addInitScript(() => {
    globalThis.until = (isSo) => new Promise((resolve) => {
      const observer = new MutationObserver(() => isSo() && (observer.disconnect(), resolve(performance.now())));
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    });
    globalThis.listed = globalThis.until(() => document.querySelector('#past .entry'));
  });
  return { page, stop: () => visitor.close().then(() => rmSync(profile, { recursive: true, maxRetries: 5 })) };
}

/** The milliseconds that each job takes, after a reload. */
async function timesIn(page) {
  await page.waitForTimeout(200); // The browser must know of the last change of screen before it reloads.
  await page.reload();
  await ready(page);
  return page.evaluate(async () => {
    const find = (selector) => document.querySelector(selector);
    const timeFor = async (act, isDone) => {
      const [began, ended] = [performance.now(), globalThis.until(isDone)];
      act();
      return await ended - began;
    };
    const times = { 'Loading the page, until the latest games show': await globalThis.listed };
    times['Opening the whole list'] = await timeFor(() => find('#all-games').click(), () => find('#library .entry') && find('#page'));
    const first = find('#library .entry');
    const turnToLast = () => Object.assign(find('#page'), { value: find('#page').max }).dispatchEvent(new Event('change'));
    times['Turning to its last page'] = await timeFor(turnToLast, () => !first.isConnected && find('#library .entry'));
    times['Deleting a game there'] = await timeFor(() => find('.delete').click(), () => !find('#deleted').disabled);
    await timeFor(() => find('#undo-deletion').click(), () => find('#deleted').disabled);
    find('#done').click();
    find('#tab-puzzles').click();
    times['Opening Practice, until a card and the progress show'] = await timeFor(() => find('#practice').click(), () => find('#solution') && find('#counting'));
    await timeFor(() => find('#solution').click(), () => !find('#next').disabled);
    times['Going to the next card'] = await timeFor(() => find('#next').click(), () => find('#solution'));
    find('#tab-play').click();
    return times;
  });
}

const browsers = [];
for (const count of counts) browsers.push(await startWith(count));
const results = [];
for (let round = 0; round < rounds; round++) results.push([await timesIn(browsers[0].page), await timesIn(browsers[1].page)]);
for (const job of Object.keys(results[0][0])) {
  const [few, many] = [0, 1].map((which) => summary(results.map((pair) => pair[which][job]), 0));
  console.log(`${job}: ${few} ms with ${counts[0]} games, ${many} ms with ${counts[1]}, ratio ${summary(results.map(([one, other]) => other[job] / one[job]), 1)}`);
}
await Promise.all([...browsers.map(({ stop }) => stop()), server.stop()]);
