// The links and the state that release 2's page made. Those samples never change: if a test here fails, the page is wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { english } from '../page/text/english.js';
import { server, testOnEach, testPage } from './hosts.js';
import { puzzlesIn, rowsOf } from './support.js';
import { addressHas, follow, gameOf, says, sees, shows, tapAfterReading } from './visit.js';

const releasedRows = (name) => rowsOf(`tests/data/release-2/page/${name}`);

testOnEach('the links of release 2 open', async (open) => {
  const page = await open();
  for (const [link, fen] of releasedRows('links.tsv')) {
    const fields = Object.fromEntries(new URLSearchParams(link));
    await follow(page, link);
    if (fields.draft) await page.click('#done');
    await shows(page, fen);
    assert.ok(await page.isHidden('#notice'), link);
    if (fields.pgn) {
      // Release 2 wrote its own PGN. The address now gets the engine's, for the same record.
      fields.pgn = (await server.ask('state', { start: fields.start, pgn: fields.pgn })).pgn.trim();
      await addressHas(page, 'pgn', fields.pgn);
    }
    // The page writes the address anew from what it has opened.
    const opened = await gameOf(page);
    if (!fields.draft) assert.deepEqual(opened, { ...opened, ...fields });
  }
});

test('a number names the puzzle that it named in release 2', () => {
  const puzzles = puzzlesIn('collection');
  for (const [id, fen] of releasedRows('puzzles.tsv')) assert.equal(puzzles.find((puzzle) => puzzle.id === Number(id))?.fen, fen);
});

testPage('a link that names a puzzle by its seed opens the recorded position', async (open) => {
  const page = await open();
  for (const [seed, fen] of [[6, 'GGGGG/GGGTG/GG2G/TTTGG/GGGGG g 0 1'], [22, 'GGGGG/G1TTG/TGG1G/GGGGT/GGGGG g 0 1']]) {
    await follow(page, `screen=puzzles&puzzle=${seed}`);
    await shows(page, fen);
    await sees(page, '#status', `Puzzle ${seed} `);
  }
  await follow(page, 'screen=puzzles&puzzle=501');
  await sees(page, '#notice', english['link.no puzzle']);

  // Release 2 stored the seed first, and the position once the engine had made it.
  await page.evaluate(() => sessionStorage.setItem(`baghchal 1 ${location.pathname} puzzle`, '{"id":0,"seed":6,"start":""}'));
  await page.evaluate(() => history.replaceState(history.state, '', '#screen=puzzles&puzzle=6'));
  await page.reload();
  await shows(page, 'GGGGG/GGGTG/GG2G/TTTGG/GGGGG g 0 1');
});

testOnEach('the state that release 2 stored opens whole', async (open) => {
  const first = await open('', { hasTouch: true });
  const { origin, pathname } = new URL(first.url());
  await first.evaluate((rows) => rows.forEach(([key, value]) => localStorage.setItem(key, value)),
    releasedRows('local-storage.tsv').map(([key, value]) => [key.replace('/', pathname), value]));
  await first.close();
  // Only a new window reads all the parts from localStorage.
  const page = await first.context().newPage();
  await page.goto(origin + pathname);

  for (const chosen of ['html[lang="ne"]', '#sound[aria-pressed="false"]', '#view canvas']) await page.waitForSelector(chosen);
  for (const button of ['#board3d', '#language']) await page.tap(button);

  await shows(page, 'TTT1T/GGGGG/GGGGG/1GGGG/G1G2 g 0 4');
  await sees(page, '#title', 'Goats: Sita · Tigers: Tara · Tigers win');
  await sees(page, '#moves .variation q', 'slow');
  await page.tap('#mistakes button');
  await says(page, /a3a2 .* a4.* e4e5/);
  await tapAfterReading(page, '#shelf summary');
  await tapAfterReading(page, '#shelf button:has-text("c3 a1b1")');
  await shows(page, 'T3T/5/2G2/5/T3T t 19 0');

  await page.tap('#tab-puzzles');
  await shows(page, 'GGG1G/1GGGG/T1GGG/1TGTG/GTGGG g 0 3');
  await sees(page, '#score', '1 of 2');

  await page.tap('#tab-learn');
  await shows(page, 'T1G1T/5/2T2/5/4T g 18 1');
  await page.waitForSelector('#task-capture.done');

  await page.tap('#tab-play');
  await shows(page, 'T3T/5/G4/3T1/T4 g 19 0');
  await sees(page, '#rules', 'Blocked goats lose · No repeating · Move limit 50');
  await sees(page, '#past', /Sita – राम\s+The goats win: the tigers resigned[^]*Unfinished/);
  await tapAfterReading(page, '#new-game');
  await page.waitForSelector('[name="side"][value="both"]:checked', { state: 'attached' });
  for (const [name, value] of Object.entries({ level: '7', friend: 'राम', limit: '50' })) assert.equal(await page.inputValue(`[name="${name}"]`), value);

  await follow(page, 'screen=setup');
  await tapAfterReading(page, '#done');
  await shows(page, 'T3T/5/G1G2/1G3/T3T t 17 0');
});
