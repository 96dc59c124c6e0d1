// Perfect, Study and reviews on a first visit, with blocks fetched on demand.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { after, test } from 'node:test';
import { english } from '../../page/text/english.js';
import { nativeEngine } from '../engines.js';
import { go, placing, provenIn, truthOf } from '../proofs.js';
import { isPart, makeSiteWithTables, solved } from '../sites.js';
import { rowsOf, startBrowser } from '../support.js';
import { carelessClick, endings, follow, gameOf, installed, isUsersTurnOrOver, newGame, phone, play, playsAt, ready, saveData, says, sees, startSite, visit } from '../visit.js';

const folder = makeSiteWithTables();
const browser = await startBrowser();
after(() => browser.close());

/** `host.withhold` picks the files that never arrive, and `host.sent` counts the bytes of tables. */
async function open(context, hash, { withhold = (name) => void name, prepare = async (visitor) => visitor } = {}) {
  const { site, visitor } = await startSite(context, browser, { folder, servesRanges: true, ...phone });
  const host = { site, withhold, sent: 0 };
  site.intercept = (name, bytes) => {
    host.sent += name.startsWith('tables/') ? bytes.length : 0;
    return host.withhold(name);
  };
  await prepare(visitor);
  return { host, page: await visit(visitor, `${site.url}#${hash}`) };
}

const engineToPlace = new URLSearchParams({ level: 'max', start: placing.fen, side: 'tigers' });
const isWeights = (name) => name.startsWith('weights-');

async function playCarelessly(page) {
  for (let clicks = 0, point; (point = await page.evaluate(carelessClick, clicks)); clicks++) {
    await page.tap(`#${point}`);
    await page.waitForFunction(isUsersTurnOrOver, endings.source);
  }
}

/** Asks the native engine, which has the whole tables. */
const natively = (command, input, ...flags) =>
  JSON.parse(execFileSync(nativeEngine, [command, ...flags, '--tables', solved, '--json'], { input, encoding: 'utf8' }));

for (const blocked of ['draw', 'loss']) {
  test(`a first game at Perfect makes no mistake, before the weights have come, when blocked goats ${blocked === 'draw' ? 'draw' : 'lose'}`, async (context) => {
    const { host, page } = await open(context, '', { withhold: isWeights });
    await newGame(page, { side: 'goats', level: 'max', blocked });
    await playsAt(page, english.perfect);
    await playCarelessly(page);
    await sees(page, '#status', 'The tigers win');
    await playsAt(page, english.perfect);
    assert.ok(host.sent < 1e6, `${host.sent}`);
    const { moves } = natively('review', (await gameOf(page)).moves, '-', '--blocked-goats', blocked);
    assert.deepEqual(moves.filter(({ side, mistake }) => side === 'tigers' && mistake), []);

    await page.reload();
    await sees(page, '#past .entry', `You – ${english.perfect}`);
  });
}

test('Study proves every move, whoever is to move and whatever is in hand', async (context) => {
  const { page } = await open(context, '');
  const rows = rowsOf('tests/data/critical.tsv').map(([fen, , moves]) => ({ fen, moves }));
  for (const position of new Map(rows.map((row) => [row.fen.split(' ').slice(1, 3).join(), row])).values()) {
    await provenIn(page, position);
    await page.waitForSelector('#marks > g:not(.proven)', { state: 'detached' });
    assert.deepEqual(await provenIn(page, position), truthOf(position));
  }
});

test('Study knows where the two rules for blocked goats differ', async (context) => {
  const { page } = await open(context, '');
  const fen = 'GGGGG/GGGGG/1TGGG/GTGGG/TTGGG t 0 0';
  const values = ['draw', 'loss'].map((rule) =>
    natively('analyse', '', fen, '--blocked-goats', rule, '--multipv', 'all', '--depth', '1').lines.map(({ move, proven }) => `${move}=${proven}`).sort());
  assert.notDeepEqual(values[0], values[1]);
  assert.deepEqual(await provenIn(page, { fen, moves: values[1].join(' ') }, { blocked: 'loss' }), values[1]);
});

test('a move without its proof is called an estimate, and the game is then not called Perfect', async (context) => {
  const { host, page } = await open(context, 'level=max');
  await play(page, 'c5', 'tap');
  await page.waitForSelector('#board[data-fen$=" g 19 0"]');
  await playsAt(page, english.perfect);
  assert.equal(await page.locator('.message', { hasText: english['estimate.move'] }).count(), 0);

  await follow(page, engineToPlace);
  host.withhold = isPart;
  await page.tap('#continue');
  await says(page, english['estimate.move']);
  host.withhold = () => false;
  await page.reload();
  await ready(page);
  await page.tap('#new-game');
  await page.locator('[name="level"] option', { hasText: english.perfect }).waitFor({ state: 'attached' });
  await page.tap('#cancel');
  await playsAt(page, english['level.max']);
});

test('offline, values and a review are estimates, and they are proven once the connection is back', async (context) => {
  const { page } = await open(context, '');
  await installed(page);
  await page.context().setOffline(true);
  assert.deepEqual((await provenIn(page, placing)).filter((move) => move.endsWith('draw')), []);
  await says(page, english['estimate.values']);
  await page.context().setOffline(false);
  await page.waitForSelector('#marks > .draw.proven', { state: 'attached' });

  await page.context().setOffline(true);
  await go(page, { screen: 'study', start: '1GGGG/G3G/GGGTG/GG1TG/T3T g 5 2', moves: 'a5 d2b4' });
  await page.tap('#review');
  await says(page, 'a5 probably loses the game');
  await page.context().setOffline(false);
  await says(page, 'a5 loses the game');
});

test('on a slow connection, values are estimates at first, and are proven when their blocks have come', async (context) => {
  const { host, page } = await open(context, '');
  await installed(page);
  const gate = new EventEmitter();
  const opened = once(gate, 'open').then(() => false);
  host.withhold = (name) => isPart(name) && opened;
  await provenIn(page, placing);
  await says(page, english['estimate.values']);
  gate.emit('open');
  await page.waitForSelector('#marks > g:not(.proven)', { state: 'detached' });
  assert.deepEqual(await provenIn(page, placing), truthOf(placing));
});

test('a review is redone even if the connection came back before its estimate was made', async (context) => {
  const gate = new EventEmitter();
  const opened = once(gate, 'open').then(() => false);
  const { host, page } = await open(context, '', { withhold: (name) => isWeights(name) && opened });
  await go(page, { screen: 'study', start: '1GGGG/G3G/GGGTG/GG1TG/T3T g 5 2', moves: 'a5 d2b4' });
  await page.waitForSelector('#marks > .proven', { state: 'attached' });
  const { intercept } = host.site;
  host.site.intercept = (name, bytes, response) => (isPart(name) ? response.writeHead(503).end() : intercept(name, bytes, response));
  await page.tap('#review');
  await page.waitForResponse(/range-test/);
  host.site.intercept = intercept;
  gate.emit('open');
  await says(page, 'a5 loses the game');
});

test('a review agrees with the whole tables', async (context) => {
  const moves = 'c1 a5b4 b1 e5d4 a5 a1b2 a1 e1e2 e5 e2e1 d1 e1e2 e1 e2e3 d2 b2a3 c3';
  const { host, page } = await open(context, new URLSearchParams({ screen: 'study', moves }));
  await page.tap('#review');
  await page.waitForSelector('#try-again');
  const { review } = await page.evaluate(() => JSON.parse(sessionStorage.getItem('baghchal 1 /some/folder/ study')));
  const verdicts = (judged) => judged.map(({ value, mistake, reasons }) => [value, mistake?.proven, mistake?.best, reasons]);
  assert.deepEqual(verdicts(review.moves), verdicts(natively('review', moves, '-').moves));
  assert.ok(host.sent < 3e6, `${host.sent}`);
});

/** Notes the names of the messages to the engine. */
const spyOnEngine = (visitor) => visitor.addInitScript(() => {
  const { postMessage } = Worker.prototype;
  globalThis.asked = [];
  Worker.prototype.postMessage = function (message) {
    globalThis.asked.push(message.name);
    postMessage.call(this, message);
  };
});
const wasAsked = (page, name) => page.evaluate((wanted) => globalThis.asked.includes(wanted), name);

test('the lower levels, the coach and the search for mistakes fetch no block', async (context) => {
  const { host, page } = await open(context, '', { prepare: spyOnEngine });
  await play(page, 'c5', 'tap');
  await page.waitForSelector('#board[data-fen$=" g 19 0"]');
  await newGame(page, { side: 'goats', level: '10', limit: '10' });
  await playCarelessly(page);
  assert.ok(await wasAsked(page, 'explain'));
  assert.deepEqual(host.site.requests.filter(isPart), []);
  await page.tap('#practice');
  await page.waitForFunction(() => globalThis.asked.includes('review'));
  assert.ok(!(await wasAsked(page, 'plan review')));
});

for (const savesData of [false, true]) {
  test(`while the user thinks, ${savesData ? 'a browser that saves data fetches nothing' : 'blocks are fetched ahead'}`, async (context) => {
    const { host, page } = await open(context, '', { prepare: (visitor) => Promise.all([spyOnEngine(visitor), savesData && saveData(visitor)]) });
    await follow(page, engineToPlace);
    await page.tap('#continue');
    await page.waitForSelector('#board[data-fen*=" t 7 "]');
    await playsAt(page, english.perfect);
    assert.equal(await wasAsked(page, 'plan replies'), !savesData);
    assert.equal(host.site.requests.some(isWeights), !savesData);
  });
}
