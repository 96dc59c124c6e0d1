// The user's games and studies: nothing is lost between windows, when storage fails, or on the way to another device.
import assert from 'node:assert/strict';
import { english } from '../page/text/english.js';
import { testOnEach, testPage } from './hosts.js';
import { exportText, importText, libraryFile, libraryOf, movesOfGames, storedGame, usualRules } from './libraries.js';
import { addressHas, follow, newGame, phone, play, ready, says, sees, shows, tapAfterReading, visit } from './visit.js';

const afterC5 = 'T1G1T/5/5/5/T3T t 19 0';

/** Another window of the same browser, opened with no link. */
const otherWindow = (page) => visit(page.context(), page.url().split('#')[0]);
const hasCount = (page, selector, count) => page.waitForFunction((wanted) => document.querySelectorAll(wanted[0]).length === wanted[1], [selector, count]);

/** Opens a window that finds these parts in localStorage. */
async function withStored(page, parts) {
  await page.evaluate((entries) => entries.forEach(([part, value]) => localStorage.setItem(`baghchal 1 ${location.pathname} ${part}`, value)), Object.entries(parts));
  return otherWindow(page);
}

testOnEach('two windows that play one game differently keep both games', async (open) => {
  const page = await open('side=both', phone);
  await play(page, 'c5', 'tap');
  const other = await otherWindow(page);
  await play(other, 'a1b2 c1', 'tap');
  await play(page, 'e1d2', 'tap');
  for (const each of [page, other]) await newGame(each, { side: 'both' });
  for (const each of [page, other]) await hasCount(each, '#past button', 2);
  assert.deepEqual(movesOfGames(await libraryOf(page)), ['c5 a1b2 c1', 'c5 e1d2']);
  await tapAfterReading(page, '#past button:has-text("Turns: 3")');
  await shows(page, 'T1G1T/5/5/1T3/2G1T t 18 0');
});

testPage('a forgotten window that is reloaded goes on from the longer game', async (open) => {
  const forgotten = await open('side=both', phone);
  await play(forgotten, 'c5', 'tap');
  const page = await otherWindow(forgotten);
  await play(page, 'a1b2 c1 e1d2', 'tap');
  await sees(forgotten, '#past', 'Turns: 4');
  await forgotten.reload();
  await addressHas(forgotten, 'moves', 'c5 a1b2 c1 e1d2');
  assert.deepEqual(movesOfGames(await libraryOf(page)), ['c5 a1b2 c1 e1d2']);
});

testPage('two windows on one study keep each other’s variations, and a deleted one can be brought back', async (open) => {
  const page = await open('screen=study&pgn=c5+a1b2+(1...+a1a2+{mine}+c1)+*&ply=1', phone);
  const other = await otherWindow(page);
  await Promise.all([play(page, 'e1d2', 'tap'), play(other, 'e5d4', 'tap')]);
  for (const each of [page, other]) await hasCount(each, '#moves .variation', 3);

  await tapAfterReading(page, '.variation button:has-text("a1a2")');
  await tapAfterReading(page, '#delete-variation');
  await hasCount(other, '#moves .variation', 2);
  await play(other, 'a3', 'tap');
  await page.waitForURL(/a3/);
  await page.reload();
  await hasCount(page, '#moves .variation', 2);

  await tapAfterReading(other, '#delete-variation');
  await hasCount(page, '#moves .variation', 1);
  await tapAfterReading(other, '#undo-deletion');
  for (const each of [page, other]) await sees(each, '.variation', /e5d4\s+2\.\s+a3/);
});

testPage('deletions of variations are undone one by one, with their comments', async (open) => {
  const page = await open('screen=study&pgn=c5+a1b2+({why}+1...+a1a2!+{mine})+(1...+e1d2)+*', phone);
  for (const move of ['a1a2', 'e1d2']) {
    await tapAfterReading(page, `.variation button:has-text("${move}")`);
    await tapAfterReading(page, '#delete-variation');
  }
  await hasCount(page, '.variation', 0);
  await tapAfterReading(page, '#undo-deletion');
  await hasCount(page, '.variation', 1);
  await tapAfterReading(page, '#undo-deletion');
  await sees(page, '.variation', /why[^]*a1a2\s*![^]*mine/);
  assert.ok(await page.isHidden('#notice'));
  assert.equal((await libraryOf(page)).studies[0].record.line.moves[1].variations.length, 2);
});

testPage('a game that is opened again has its variations, unless its text has changed', async (open) => {
  const page = await open('screen=study&pgn=c5+a1b2+(1...+a1a2+{mine})', phone);
  await play(page, 'c1', 'tap');
  for (const [comment, variations] of [['mine', 2], ['revised', 1]]) {
    await follow(page, 'screen=study&moves=a3');
    await sees(page, '#moves', 'a3');
    await follow(page, `screen=study&pgn=c5+a1b2+(1...+a1a2+{${comment}})`);
    await sees(page, '#moves', String(comment));
    await hasCount(page, '#moves .variation', variations);
  }
  assert.equal((await libraryOf(page)).studies.length, 3);
});

testPage('what is deleted stays deleted after Back, and after a reload of a window from release 2', async (open) => {
  const game = storedGame({ ply: 1, isFromLink: false });
  const old = await withStored(await open('', phone), { play: JSON.stringify(game), past: JSON.stringify({ games: [game] }) });
  const page = await otherWindow(old);
  await follow(page, 'screen=study&moves=a3');
  for (const control of ['#blank-board', '#shelf summary', '#all-studies', '.delete', '#done']) await tapAfterReading(page, control);
  for (let steps = 0; steps < 2; steps++) await page.goBack();
  await sees(page, '#moves', 'a3');
  for (const control of ['#tab-play', '#all-games', '.delete', '#done']) await tapAfterReading(page, control);
  await old.reload();
  await ready(old);
  const { games, studies } = await libraryOf(old);
  assert.deepEqual([...games, ...studies].map(({ isDeleted }) => isDeleted), [true, true]);
});

testPage('a new study evicts no old one', async (open) => {
  const studies = Array.from({ length: 50 }, (_, index) => ({
    opened: 1790000000000 + index, path: [], review: null,
    record: { start: '', rules: usualRules, tags: { White: `Player ${index}` }, result: '*', isGame: true, line: { comments: [], moves: [{ move: 'c5', marks: [], comments: [], variations: [] }] } },
  }));
  const page = await withStored(await open('', phone), { shelf: JSON.stringify({ studies }) });
  for (const move of ['a3', 'c1']) {
    await follow(page, `screen=study&moves=${move}`);
    await sees(page, '#moves', move);
  }
  await tapAfterReading(page, '#shelf summary');
  await tapAfterReading(page, '#all-studies');
  await sees(page, 'dialog h2', 'Your studies (52)');
  await page.fill('#page', '9');
  await page.press('#page', 'Enter');
  await tapAfterReading(page, '#library .entry:has-text("Player 0")');
  await sees(page, '#title', 'Player 0');
});

testPage('the list shows each game’s time, length, rules and ending, a page at a time', async (open) => {
  const page = await open('', { ...phone, timezoneId: 'Asia/Kathmandu' });
  const began = Date.UTC(2026, 9, 5, 20, 0);
  const games = [
    storedGame({ began, name: '<i>Sita</i>', start: 'TTTT1/GGGG1/GGGGG/5/5 g 11 0', moves: ['e5'], winner: 'goats', rules: { ...usualRules, limit: '50' } }),
    storedGame({ began: began - 60000, side: 'goats', moves: ['c5', 'a1b2'], resigned: 'goats', winner: 'tigers', isHelped: true, level: 'max', isPerfect: true }),
    storedGame({ began: began - 3600000, side: 'tigers', level: 'max' }),
    ...Array.from({ length: 19 }, (_, index) => storedGame({ began: began - 3600000 * (index + 2) })),
  ];
  await page.tap('#all-games');
  await importText(page, libraryFile({ games }));
  await says(page, 'New games: 22');
  await sees(page, '#library', 'The goats win: the tigers are trapped · 2026.10.06 01:45 · Turns: 1 · Move limit 50 · From a set position');
  await sees(page, '#library b', '<i>Sita</i> – Player');
  await sees(page, '#library', 'The tigers win: the goats resigned · 2026.10.06 01:44 · Turns: 2 · Usual rules · With help');
  await sees(page, '#library b', '– Perfect');
  await sees(page, '#library b', /^\s*Max .* –/);
  await hasCount(page, '#library .entry', 20);
  await tapAfterReading(page, '#older');
  await hasCount(page, '#library .entry', 2);
  await tapAfterReading(page, '#library .entry:has-text("Unfinished · 2026.10.05 05:45")');
  await shows(page, afterC5);
});

testPage('a deleted game comes back with Undo or from the deleted ones, until it is removed for good', async (open) => {
  const page = await open('side=both', phone);
  await play(page, 'a3', 'tap');
  await newGame(page, { side: 'both' });
  await play(page, 'c5 a1b2', 'tap');
  const other = await otherWindow(page);
  await tapAfterReading(page, '#all-games');
  await page.dblclick('.listed:has-text("Turns: 2") .delete');
  await sees(page, 'dialog h2', 'Your games (1)');
  await tapAfterReading(page, '#undo-deletion');
  await sees(page, 'dialog h2', 'Your games (2)');

  await tapAfterReading(page, '.listed:has-text("Turns: 2") .delete');
  await sees(page, '#deleted', '(1)');
  await other.reload();
  await ready(other);
  await page.reload();
  await sees(page, 'dialog h2', 'Your games (1)');
  await tapAfterReading(page, '.delete');
  await tapAfterReading(page, '#deleted');
  await sees(page, 'dialog h2', 'Deleted games (2)');
  await tapAfterReading(page, '#library .entry:has-text("Turns: 2")');
  await sees(page, 'dialog h2', 'Deleted games (1)');
  await tapAfterReading(page, '#remove-for-good');
  await says(page, 'cannot be undone');
  await tapAfterReading(page, '#really-remove');
  await sees(page, 'dialog h2', 'Your games (1)');
  assert.deepEqual(movesOfGames(JSON.parse(await exportText(page))), ['c5 a1b2']);
});

testOnEach('everything is exported to one file, and imported elsewhere beside what is there', async (open) => {
  const page = await open('side=both', phone);
  await play(page, 'c5 a1b2', 'tap');
  await follow(page, 'screen=study&pgn=a3+{राम}+(c1)+*');
  await sees(page, '#moves', 'राम');
  await follow(page, 'screen=learn&task=place');
  await sees(page, '#instruction', 'Four tigers');
  await play(page, 'c3', 'tap');
  await says(page, 'Well done');
  const exported = await libraryOf(page);

  const elsewhere = await open('side=both', phone);
  await play(elsewhere, 'e3', 'tap');
  await tapAfterReading(elsewhere, '#all-games');
  await importText(elsewhere, JSON.stringify(exported));
  await says(elsewhere, 'New games: 1. New studies: 1.');
  // As an editor may save it.
  await importText(elsewhere, `\uFEFF${JSON.stringify(exported, null, 2).replaceAll('\n', '\r\n')}`);
  await says(elsewhere, 'New games: 0. New studies: 0.');
  const imported = JSON.parse(await exportText(elsewhere));
  assert.deepEqual(imported.games.pop().moves, ['e3']);
  assert.deepEqual(imported, exported);
  assert.deepEqual(imported.progress.tasks, ['place']);
});

testPage('a file that cannot be imported says why, and the good records of a damaged one are taken', async (open) => {
  const page = await open('', phone);
  await page.tap('#all-games');
  const file = libraryFile({ games: [storedGame({}), storedGame({ moves: 'c5' }), storedGame({ rules: { ...usualRules, blocked: 'Loss' } }), null], studies: 7 });
  for (const [content, words] of [
    ['1. c5 a1b2 *', english['import.unreadable']],
    [libraryFile({ version: 2 }), english['import.newer']],
    [file.slice(0, -9), english['import.unreadable']],
    [file, 'New games: 1. New studies: 0. Damaged parts of the file, left out: 4.'],
  ]) {
    await importText(page, content);
    await says(page, words);
  }
});

testPage('damaged text is reported once and kept, and the good games beside it open', async (open) => {
  const damaged = { past: JSON.stringify({ games: [storedGame({}), { moves: 7 }] }), shelf: '{"studies":[{"rec', progress: '{"tasks":"place"}', study: '[' };
  const page = await withStored(await open('', phone), damaged);
  await sees(page, '#notice', english['library.damaged']);
  await sees(page, '#past', 'Unfinished');
  await page.reload();
  await sees(page, '#past', 'Unfinished');
  assert.ok(await page.isHidden('#notice'));
  assert.deepEqual(Object.fromEntries((await libraryOf(page)).damaged.map(({ part, text }) => [part, text])), damaged);
});

testOnEach('a full store says so, and its games can be exported, and are saved once there is room', async (open) => {
  const page = await open('side=both', phone);
  const devTools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await play(page, 'c5 a1b2', 'tap');
  await sees(page, '#notice', english['library.full']);
  await newGame(page, { side: 'both' });
  await sees(page, '#past', /Not saved.*Turns: 2/);
  await tapAfterReading(page, '#export');
  assert.deepEqual(movesOfGames(JSON.parse(await exportText(page))), ['c5 a1b2']);

  await devTools.send('Storage.overrideQuotaForOrigin', { origin });
  const next = await otherWindow(page);
  await page.close();
  await sees(next, '#past', 'Turns: 2');
  assert.ok(await next.isHidden('#notice'));
  await next.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes('unsaved')));
});

testPage('a browser that forbids all storage says so, and the visit’s games and studies can still be exported', async (open) => {
  const first = await open('', phone);
  await first.context().addInitScript(() => {
    const refuse = () => { throw new DOMException('Forbidden', 'SecurityError'); };
    for (const name of ['indexedDB', 'BroadcastChannel', 'localStorage', 'sessionStorage']) Object.defineProperty(globalThis, name, { get: refuse });
  });
  const page = await otherWindow(first);
  await sees(page, '#notice', english['library.forbidden']);
  await newGame(page, { side: 'both' });
  await play(page, 'c5 a1b2', 'tap');
  await tapAfterReading(page, '#study-game');
  await sees(page, '#values', 'c1');
  const library = await libraryOf(page);
  assert.deepEqual([movesOfGames(library), library.studies.length], [['c5 a1b2'], 1]);
});
