// The pages that baghchal-match and `baghchal review --html` write.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { inProject } from '../tools/bundle.js';
import { scratchFolder, startHeadlessShell } from './support.js';
import { newVisitor, startSite } from './visit.js';

const browser = await startHeadlessShell();
after(() => browser.close());

const [engine, runner] = ['baghchal', 'baghchal-match'].map((name) => inProject(`build/${name}`));
const env = { ...process.env, BAGHCHAL_TABLES: 'none' };
const run = (program, words, options = {}) => execFileSync(program, words, { env, encoding: 'utf8', stdio: 'pipe', ...options });
const entrant = (name, ...settings) => ['--engine', `'${engine}'`, `name=${name}`, ...settings];
const hostile = `<img src=x onerror=alert(1)>"'&amp;</script>राम`;
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };

const folder = scratchFolder({ after });
run(runner, [...entrant(hostile, 'option.Level=1'), ...entrant('three', 'option.Level=3'), ...entrant('max'),
  '--nodes', '1000', '--games', '6', '--move-limit', '20', '--openings', 'startpos', '--out', 'spring'], { cwd: folder });
run(runner, ['report', 'spring', '--out', 'pages'], { cwd: folder });

async function openFile(context, path, options = {}) {
  const page = await (await newVisitor(context, browser, 'file://', options)).newPage();
  await page.goto(pathToFileURL(path).href);
  return page;
}

const boardOn = (page) => page.$$eval('.board > div', (cells) =>
  cells.map(({ classList }) => (classList.contains('goat') ? 'G' : classList.contains('tiger') ? 'T' : '.')).join(''));
const boardOf = (fen) => fen.split(' ')[0].replaceAll('/', '').replace(/\d/g, (count) => '.'.repeat(count));

test('on a phone and from a host, every link works, every page fits, and names stay text', async (context) => {
  const { site, visitor } = await startSite(context, browser, { folder: join(folder, 'pages'), ...phone });
  const page = await visitor.newPage();
  const addresses = new Set([`${site.url}index.html`]);
  for (const address of addresses) {
    if (address.endsWith('.csv')) {
      assert.ok((await fetch(address)).ok, address);
      continue;
    }
    assert.ok((await page.goto(address)).ok(), address);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width, address);
    assert.equal(await page.locator('img').count(), 0, address);
    for (const link of await page.$$eval('a', (links) => links.map((a) => a.href.split('#')[0]))) addresses.add(link);
  }
  assert.equal([...addresses].filter((address) => address.includes('/games/')).length, 18);

  await page.goto(site.url);
  assert.deepEqual(await page.locator('.standings td a').allTextContents(), ['max', 'three', hostile]);
  await page.getByRole('link', { name: hostile }).first().click();
  await page.waitForURL('**/engines/1.html');
  assert.equal(await page.title(), hostile);
});

test('from a file, a game opens at the move that lost it, and each step shows the position of the record', async (context) => {
  // In game 2, level 1 has the goats against max.
  const page = await openFile(context, join(folder, 'pages/games/1-2.html'));
  assert.match(await page.locator('.words').innerText(), /have lost the game[^]*Better: /);
  assert.equal(await page.locator('.board .better').count(), 1);

  const { fen, moves } = JSON.parse(run(engine, ['review', join(folder, 'spring'), '--depth', '1', '--json']).split('\n')[1]);
  await page.keyboard.press('Home');
  assert.equal(await boardOn(page), boardOf(fen));
  for (const move of moves) {
    await page.keyboard.press('ArrowRight');
    assert.equal(await boardOn(page), boardOf(move.fen));
  }
  assert.match(await page.locator('.words').innerText(), /The tigers win/);
  await page.getByRole('button', { name: 'Back' }).click();
  await page.reload();
  assert.equal(await boardOn(page), boardOf(moves.at(-2).fen));
});

test('review --html has the same viewer, once for each game', async (context) => {
  const path = join(scratchFolder(context), 'review.html');
  const games = `1. c5 {${hostile}} a1b2 *\n\n[Event "Another"]\n1. b2 a1c3 *\n`;
  writeFileSync(path, run(engine, ['review', '-', '--depth', '2', '--html'], { input: games }));
  const page = await openFile(context, path, phone);
  const [first, second] = await page.locator('game-viewer').all();
  await first.getByRole('button', { name: 'Back' }).tap();
  assert.equal(await first.locator('.words .key').textContent(), hostile);
  assert.match(await second.locator('.words').innerText(), /a1c3/);
  assert.equal(await page.locator('img').count(), 0);
});

test('a page follows a running match, move by move, until it is stopped', async (context) => {
  const cwd = scratchFolder(context);
  const match = spawn(runner, [...entrant(hostile, 'option.Level=1', 'depth=1'), ...entrant('max', 'movetime=150'), '--margin', '60000',
    '--move-limit', '4', '--openings', 'startpos', '--out', 'match', '--report', 'pages'], { cwd, env, stdio: 'ignore' });
  context.after(() => match.kill('SIGKILL'));
  while (match.exitCode === null && !existsSync(join(cwd, 'pages/live.js'))) await sleep(20);
  const page = await openFile(context, join(cwd, 'pages/index.html'));

  await page.locator('#in-play h2', { hasText: hostile }).first().waitFor();
  const seen = await (await page.waitForFunction(() => document.querySelector('#in-play .words b')?.textContent)).jsonValue();
  await page.waitForFunction((move) => (document.querySelector('#in-play .words b')?.textContent ?? move) !== move, seen);
  await page.locator('.crosstable a[href^="lists"]').first().waitFor();
  assert.equal(await page.locator('img').count(), 0);

  match.kill('SIGINT');
  await once(match, 'exit');
  await page.getByText('Play ended').waitFor();
  assert.equal(await page.locator('game-viewer').count(), 0);
});
