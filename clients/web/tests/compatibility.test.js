// The links and the data that each release's page made. Those samples never change: if a test here fails, the page is wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { english } from '../page/text/english.js';
import { server, testOnEach, testPage } from './hosts.js';
import { importText, libraryOf } from './libraries.js';
import { restore, sampleDatabase, sampleText } from './samples.js';
import { puzzlesIn, rowsOf } from './support.js';
import { addressHas, follow, gameOf, says, sees, shows, tapAfterReading } from './visit.js';

const releasedRows = (release, name) => rowsOf(`tests/data/release-${release}/page/${name}`);

testOnEach('the links of release 2 open', async (open) => {
  const page = await open();
  for (const [link, fen] of releasedRows(2, 'links.tsv')) {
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
  for (const [id, fen] of releasedRows(2, 'puzzles.tsv')) assert.equal(puzzles.find((puzzle) => puzzle.id === Number(id))?.fen, fen);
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
    releasedRows(2, 'local-storage.tsv').map(([key, value]) => [key.replace('/', pathname), value]));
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

const [studyLink, firstMove, reply, resignation, practiceLink] = releasedRows(3, 'links.tsv');

testOnEach('the links of release 3 open', async (open) => {
  const page = await open();
  const [convertedLink] = releasedRows(3, 'converted-links.tsv');
  for (const { row: [link, fen], words } of [
    { row: studyLink, words: /12\.\s*a3a2[^]*slow[^]*e4e5[^]*quick/ },
    { row: convertedLink, words: /12\.\s*a3a2[^]*in a hurry[^]*d5e5/ },
  ]) {
    await follow(page, link);
    await sees(page, '#moves', words);
    await sees(page, '#title', 'Goats: Sita · Tigers: Tara');
    await shows(page, fen);
    assert.ok(await page.isHidden('#notice'), link);
  }
  await follow(page, firstMove[0]);
  await shows(page, firstMove[1]);
  await says(page, 'played c5');
  await sees(page, '#instruction', 'Goats: Sita');
  await sees(page, '#rules', 'Blocked goats lose · Move limit 50');
  await follow(page, practiceLink[0]);
  await sees(page, '#status', 'Practice: an opening trap');
});

/** Leaves out the fields that a later release has added. */
function cutTo(recorded, now) {
  if (Array.isArray(recorded) && Array.isArray(now)) return now.map((item, index) => cutTo(recorded[index], item));
  if (recorded?.constructor !== Object || now?.constructor !== Object) return now;
  return Object.fromEntries(Object.keys(recorded).map((key) => [key, cutTo(recorded[key], now[key])]));
}

/** Release 3 made its export just before its library was recorded, so the two hold the same. */
async function hasAllOfRelease3(page, laterStudies = []) {
  const { progress, games, studies, cards, damaged } = JSON.parse(sampleText('page/export.json'));
  const recorded = { progress, games, studies: [...studies, ...laterStudies], cards, damaged };
  assert.deepEqual(cutTo(recorded, await libraryOf(page)), recorded);

  await tapAfterReading(page, '#all-games');
  await sees(page, '#library', /Sita – राम\s+.*Turns: 3 · Blocked goats lose[^]*Sita – Perfect\s+The goats win.*With help[^]*Sita – Level 4.*\s+.*the goats resigned/);
  await sees(page, '#deleted', '(1)');
  await tapAfterReading(page, '#library .entry:has-text("Perfect")');
  await sees(page, '#moves .variation', 'b4c5');
  await tapAfterReading(page, '#shelf summary');
  await tapAfterReading(page, '#shelf button:has-text("Tara")');
  await sees(page, '#moves', /12\.\s*a3a2[^]*slow[^]*e4e5[^]*quick/);
  await tapAfterReading(page, '#mistakes button');
  await says(page, /a3a2 .* a4.* e4e5/);

  // When a card is due depends on the clock, which is set to the time of the recording.
  await page.clock.setSystemTime(games.at(-1).changed);
  await follow(page, 'screen=practice');
  await sees(page, '#cards', 'Later: 3.');
  await sees(page, '#goats-sliding', '(1 in 3)');
}

/** Opens the page in a browser that holds what release 3 left there. */
async function openAfterRelease3(open) {
  const first = await open('', { hasTouch: true });
  const url = first.url().split('#')[0];
  await first.close();
  const page = await restore(first.context(), url, { localRows: releasedRows(3, 'local-storage.tsv'), databases: [sampleDatabase('page/library.json')] });
  await page.goto(url);
  return page;
}

testOnEach('the library that release 3 stored opens whole, with the study that it had yet to save', async (open) => {
  const page = await openAfterRelease3(open);
  const [, journal] = releasedRows(3, 'local-storage.tsv').find(([key]) => key.includes(' unsaved '));
  await hasAllOfRelease3(page, JSON.parse(journal).map(({ record }) => record));
});

testPage('the export of release 3 is imported whole', async (open) => {
  const page = await open('', { hasTouch: true });
  await page.tap('#all-games');
  await importText(page, sampleText('page/export.json'));
  await page.waitForSelector('dialog .message.good');
  await tapAfterReading(page, '#done');
  await hasAllOfRelease3(page);
});

testOnEach('the state that release 3 stored opens whole, and its distant game goes on', async (open) => {
  const page = await openAfterRelease3(open);
  await shows(page, 'T1G1T/5/5/1T3/2G1T t 18 0');
  await page.waitForSelector('#send-again');
  assert.ok(await page.isHidden('#notice'));
  await follow(page, reply[0]);
  await shows(page, reply[1]);
  await says(page, 'played e1d2');
  await follow(page, resignation[0]);
  await sees(page, '#status', 'the tigers resigned');

  await tapAfterReading(page, '#new-game');
  await page.waitForSelector('[name="side"][value="both"]:checked', { state: 'attached' });
  for (const [name, value] of Object.entries({ level: 'max', distantSide: 'goats', name: 'Sita', blocked: 'loss', limit: '50' })) {
    assert.equal(await page.inputValue(`[name="${name}"]`), value);
  }
  // A distant game has no coach, so the switch shows only without one.
  await page.selectOption('[name="distantSide"]', '');
  assert.ok(await page.isChecked('[name="coach"]'));
  await page.keyboard.press('Escape');

  await tapAfterReading(page, '#tab-puzzles');
  await says(page, 'a3b2 lets the win slip');
  await sees(page, '#score', '1 of 2');
  await page.tap('#tab-learn');
  await shows(page, 'T1G1T/5/2T2/5/4T g 18 1');
  await page.waitForSelector('#task-capture.done');
  await page.tap('#tab-study');
  await shows(page, '4T/1T3/4G/5/T3T g 19 0');
  await follow(page, 'screen=setup');
  await addressHas(page, 'draft', 'TTTTXGGGGGGGGGGXGGGGGGGXXg4');
});

testPage('the trap that release 3 was showing goes on', async (open) => {
  const page = await openAfterRelease3(open);
  // No link names this screen, so the window is made to have closed on it.
  await page.evaluate(() => localStorage.setItem(`baghchal 1 ${location.pathname} screen`, '{"name":"trap"}'));
  const next = await page.context().newPage();
  await next.goto(page.url().split('#')[0]);
  await shows(next, 'T3T/3G1/2G2/5/1T1T1 g 18 0');
  await sees(next, '#status', 'A guessed trap that catches the goats');
});
