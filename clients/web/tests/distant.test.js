// A game with a distant friend: two browsers that share nothing but links.
import assert from 'node:assert/strict';
import { english } from '../page/text/english.js';
import { testOnEach, testPage } from './hosts.js';
import { libraryOf, movesOfGames } from './libraries.js';
import { addressHas, fenOf, follow, newGame, phone, play, says, sees, shows, tapAfterReading } from './visit.js';

const withClipboard = { ...phone, permissions: ['clipboard-read', 'clipboard-write'] };

async function send(page, button = '#send') {
  await tapAfterReading(page, button);
  await says(page, english['link.copied']);
  return page.evaluate(() => navigator.clipboard.readText());
}

const hashOf = (link) => new URL(link).hash.slice(1);

/** Opens the link in the same window, and waits until the page has drawn it. */
async function receive(page, link) {
  await follow(page, hashOf(link));
  await page.waitForFunction((opening) => document.getElementById('status').textContent !== opening, english['link.opening']);
}

/** Returns the two players after c5 a1b2, and the links that they have sent. */
async function begin(open) {
  const [goats, tigers] = [await open('', withClipboard), await open('', withClipboard)];
  await newGame(goats, { side: 'both', distantSide: 'goats' });
  await play(goats, 'c5', 'tap');
  const first = await send(goats);
  await receive(tigers, first);
  await play(tigers, 'a1b2', 'tap');
  const second = await send(tigers);
  await receive(goats, second);
  await says(goats, 'Your friend played a1b2');
  return { goats, tigers, first, second };
}

testOnEach('two people play a whole game by links, which each open in a new window', async (open) => {
  let tigers = await open('', withClipboard);
  await tigers.tap('#new-game');
  await tigers.tap('#names summary');
  await tigers.fill('[name="name"]', 'राम & <b>');
  await tigers.tap('[name="side"][value="both"]');
  await tigers.selectOption('[name="distantSide"]', 'tigers');
  await tigers.tap('#start');
  await says(tigers, english['distant.invite']);
  let goats = await open('', withClipboard);

  const openAnew = async (page, link) => {
    const next = await page.context().newPage();
    await next.goto(link);
    await page.close();
    return next;
  };
  const moves = 'b1 a1c1 b1 c1a1 b1 a1c1 b1 c1a1 b1 a1c1'.split(' ');
  for (const [ply, move] of moves.entries()) {
    if (ply % 2 === 0) goats = await openAnew(goats, await send(tigers));
    else tigers = await openAnew(tigers, await send(goats));
    const mover = ply % 2 === 0 ? goats : tigers;
    await says(mover, ply === 0 ? english['distant.first move'] : `Your friend played ${moves[ply - 1]}`);
    assert.equal(await mover.locator('#hint, #study-game, #marks > :not(.hint)').count(), 0);
    await play(mover, move, 'tap');
    await mover.waitForSelector('#board[aria-busy="true"]');
  }
  await says(tigers, english['distant.send ending']);
  goats = await openAnew(goats, await send(tigers));
  for (const page of [goats, tigers]) {
    await sees(page, '#status', english['tigers captures']);
    assert.deepEqual(movesOfGames(await libraryOf(page)), [moves.join(' ')]);
  }
  await sees(goats, '#past', 'You – राम & <b>');
  await tapAfterReading(goats, '#review');
  await sees(goats, '#title', 'Tigers win');
});

testPage('each moves only their own side, and takes a move back only until it is sent', async (open) => {
  const { goats, tigers } = await begin(open);
  assert.ok(await goats.isDisabled('#undo'));
  await play(goats, 'a3', 'tap');
  await tapAfterReading(goats, '#undo');
  await play(goats, 'c1', 'tap');
  const link = await send(goats, '#share');
  assert.ok(await goats.isDisabled('#undo'));
  await shows(goats, 'T1G1T/5/5/1T3/2G1T t 18 0');
  for (const point of ['e1', 'd2']) await goats.tap(`#point-${point}`);
  await tapAfterReading(goats, '#moves button:has-text("a1b2")');
  await shows(goats, 'T1G1T/5/5/1T3/4T g 19 0');
  await goats.tap('#point-e3');
  await tapAfterReading(goats, '#back-to-game');
  assert.equal(await send(goats, '#send-again'), link);

  // Another window of the friend's follows the game.
  const watching = await tigers.context().newPage();
  await watching.goto(link.split('#')[0]);
  await says(watching, english['distant.waiting']);
  await receive(tigers, link);
  await says(watching, 'Your friend played c1');
});

testPage('a link that is stale, one’s own, cut short or changed leaves the game as it is', async (open) => {
  const { goats, tigers, first, second } = await begin(open);
  await play(goats, 'c1', 'tap');
  const third = await send(goats);
  await receive(tigers, third);
  await says(tigers, 'Your friend played c1');
  const fen = await fenOf(tigers);
  const edited = (fields) => `${third.split('#')[0]}#${new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(hashOf(third))), ...fields })}`;

  for (const [link, words] of [
    [first, english['distant.stale']],
    [second, english['distant.own']],
    [edited({ moves: 'c5 a1b2 e3' }), 'at move 2.'],
    [edited({ moves: 'c5 a1a2 c1' }), 'at move 1.'],
    [edited({ moves: 'c5 a1b2 c1 e1d2', ply: '4' }), english['distant.ahead']],
    [edited({ moves: 'c5 a1b2 c1 e1d2 e3', ply: '5' }), english['distant.ahead']],
    [edited({ moves: 'c5 a1b2 c1 e1d2', ply: '4', from: 'tigers' }), english['distant.whose']],
    [edited({ resigned: 'tigers' }), english['distant.ahead']],
    [edited({ limit: '9' }), english['distant.other rules']],
  ]) {
    await receive(tigers, link);
    await says(tigers, words);
    assert.equal(await fenOf(tigers), fen);
    if (await tigers.isVisible('#cancel')) await tapAfterReading(tigers, '#cancel');
  }
  for (let length = third.indexOf('game=') + 6; length < third.length; length += 2) {
    await receive(tigers, third.slice(0, length));
    await sees(tigers, '#notice', english['distant.damaged']);
    assert.equal(await tigers.locator('#close').evaluate((close) => (close.click(), document.querySelectorAll('#notice').length)), 0);
  }
  assert.deepEqual(movesOfGames(await libraryOf(tigers)), ['c5 a1b2 c1']);

  await receive(tigers, edited({ moves: 'c5 a1b2 e3' }));
  await tapAfterReading(tigers, '#use-link');
  await says(tigers, 'Your friend played e3');
  assert.deepEqual((await libraryOf(tigers)).games[0].earlier, [{ moves: ['c5', 'a1b2', 'c1'], resigned: '' }]);
});

testPage('a resignation that crosses a move ends the game, and may be pasted from a message', async (open) => {
  const { goats, tigers } = await begin(open);
  await play(goats, 'c1', 'tap');
  await tapAfterReading(tigers, '#resign');
  await tapAfterReading(tigers, '#really-resign');
  const link = await send(tigers);
  await receive(tigers, await send(goats));
  await says(tigers, english['distant.late']);

  // The user is in another game by now, and the friend uses the page at another address.
  await newGame(goats, { side: 'goats' });
  await tapAfterReading(goats, '#paste-link');
  await goats.fill('textarea', 'Well played');
  await tapAfterReading(goats, '#open');
  await says(goats, english['distant.no link']);
  await goats.fill('textarea', `Game #2: well played (https://example.org/baghchal/#${hashOf(link)}).\n`);
  await tapAfterReading(goats, '#open');
  await sees(goats, '#status', english['resigned.tigers']);
  await addressHas(goats, 'moves', 'c5 a1b2 c1');
  await receive(goats, link);
  await goats.waitForSelector('#review');
});

testPage('a deleted game still knows the user’s side, and comes back with the friend’s reply', async (open) => {
  const { goats, tigers, second } = await begin(open);
  for (const control of ['#all-games', '.delete', '#done']) await tapAfterReading(tigers, control);
  await receive(tigers, second);
  await says(tigers, english['distant.own']);
  await play(goats, 'c1', 'tap');
  await receive(tigers, await send(goats));
  await says(tigers, 'Your friend played c1');
  assert.deepEqual((await libraryOf(tigers)).games.map(({ side, isDeleted }) => [side, isDeleted]), [['tigers', false]]);
});

testPage('a browser that first saw the user’s own link gives them their side once they say who sent the reply', async (open) => {
  const { first, second } = await begin(open);
  const page = await open(hashOf(first), phone);
  await receive(page, second);
  await tapAfterReading(page, '#friend-sent');
  await sees(page, '#instruction', 'Goats: You');
  await play(page, 'c1', 'tap');
  await says(page, english['distant.send move']);
});

testPage('a browser that lacks the game says that it cannot check it, and a phone offers its messengers', async (open) => {
  const { second } = await begin(open);
  const page = await open(hashOf(second), phone);
  await says(page, english['distant.unchecked']);
  await play(page, 'c1', 'tap');
  await page.evaluate(() => void (navigator.share = () => Promise.reject(new DOMException('Cancelled', 'AbortError'))));
  await tapAfterReading(page, '#send');
  await page.evaluate(() => void (navigator.share = async ({ url }) => void (globalThis.shared = url)));
  await tapAfterReading(page, '#send');
  await says(page, english['distant.waiting']);
  assert.match(await page.evaluate(() => globalThis.shared), /from=goats&ply=3&moves=c5\+a1b2\+c1$/);
});
