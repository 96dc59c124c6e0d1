// Links, Back and Forward, storage, and input that arrives while the engine is busy.
import assert from 'node:assert/strict';
import { english } from '../page/text/english.js';
import { testOnEach, testPage } from './hosts.js';
import { ratingOf } from './support.js';
import { addressHas, fenOf, follow, gameOf, newGame, phone, play, ready, says, sees, shows } from './visit.js';

const start = 'T3T/5/5/5/T3T g 20 0';
const afterC5 = 'T1G1T/5/5/5/T3T t 19 0';

/** Holds back every question to the engine until the function that it returns is called. */
async function stallEngine(page) {
  await page.evaluate(() => {
    const released = new Promise((resolve) => (globalThis.release = resolve));
    const [{ fetch }, { postMessage }] = [globalThis, Worker.prototype];
    globalThis.fetch = (url, request) => released.then(() => fetch(url, request));
    Worker.prototype.postMessage = function (message) { released.then(() => postMessage.call(this, message)); };
  });
  return () => page.evaluate(() => globalThis.release());
}

testPage('Share copies a link to just this screen, and the friend sees the position until they go on', async (open) => {
  const page = await open('screen=study&moves=a3&blocked=loss', { ...phone, permissions: ['clipboard-read', 'clipboard-write'] });
  await page.tap('#tab-play');
  await ready(page);
  await stallEngine(page);
  await play(page, 'c5', 'tap');
  await page.tap('#share');
  await says(page, english['link.copied']);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(new URL(link).hash, '#side=goats&level=1&moves=c5');

  const friend = await open('', phone);
  await friend.goto(link);
  await friend.reload();
  await says(friend, english.waiting);
  await friend.waitForTimeout(1000);
  assert.equal(await fenOf(friend), afterC5);
  await friend.tap('#continue');
  await friend.waitForSelector('#board[data-fen$=" g 19 0"]');
});

testPage('without a clipboard, Share shows the link', async (open) => {
  const page = await open('screen=learn&task=pair');
  await page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  const shown = new Promise((resolve) => page.once('dialog', (prompt) => prompt.dismiss().then(() => resolve(prompt.defaultValue()))));
  await page.click('#share');
  assert.equal(await shown, page.url());
});

testPage('the links of the first release open', async (open) => {
  const page = await open('side=tigers&level=hard&moves=c5+a1b2+c1&ply=1&blocked=loss&repetition=forbidden&limit=50');
  await shows(page, afterC5);
  await sees(page, '#instruction', `Goats: Hard (${ratingOf('hard')}) · Tigers: You`);
  await sees(page, '#rules', 'Blocked goats lose · No repeating · Move limit 50');
  for (const [hash, fen] of [
    ['screen=study&moves=b2+a1c3&ply=1&side=tigers', 'T3T/5/5/1G3/T3T t 19 0'],
    ['screen=puzzles', 'GGGGG/GGGTG/GT1TG/GGTGG/GGGGG g 0 0'],
    ['screen=learn', start],
    ['screen=learn&task=9&side=both&moves=a3', 'TTTT1/GGGG1/GGGGG/5/5 g 11 0'],
  ]) {
    await follow(page, hash);
    await shows(page, fen);
  }
  await page.click('#tab-play');
  await shows(page, 'T3T/5/G4/5/T3T t 19 0');
  await follow(page, 'screen=setup&draft=TTTTGXXXXXXXXXXXXXXXXXXXXt2');
  await page.click('#done');
  await shows(page, 'TTTTG/5/5/5/5 t 17 2');
  assert.ok(await page.isHidden('#notice'));
});

testPage('a damaged link says so, and leaves the user’s game', async (open) => {
  const page = await open('side=both');
  await play(page, 'c5');
  for (const hash of ['moves=c5+a1b', 'start=TTT/5', 'limit=99999999999', 'garbage', 'screen=nowhere', 'screen=puzzles&id=99999', 'screen=learn&task=99', 'screen=study&pgn=c5+(a']) {
    await follow(page, hash);
    await sees(page, '#notice', english['link.damaged']);
    await page.click('#tab-play');
    await page.click('#close');
    await shows(page, afterC5);
  }
});

testPage('New game recovers from damaged storage', async (open) => {
  const page = await open('side=both', phone);
  await play(page, 'c5', 'tap');
  for (const damage of ['{', '7', '{"moves":"c5","rules":null}', '{"moves":["z9"],"ply":4,"level":"brutal"}']) {
    await page.evaluate((text) => Object.keys(sessionStorage).filter((key) => key.endsWith(' play')).forEach((key) => sessionStorage.setItem(key, text)), damage);
    await page.reload();
    await newGame(page, { side: 'both' });
    await play(page, 'c5', 'tap');
    await shows(page, afterC5);
  }
});

testPage('Back and Forward move between the screens, and leave the games as they are', async (open) => {
  const page = await open('side=both');
  await page.click('#tab-learn');
  await page.click('#task-pair');
  await page.click('#tab-play');
  await play(page, 'c5');
  await page.click('#new-game');
  for (const heading of ['Tigers to move', 'Keeping goats safe', 'The board and the goats', 'Tigers to move']) {
    await page.goBack();
    await sees(page, '#status', heading);
    assert.ok(await page.isHidden('dialog'));
  }
  await shows(page, afterC5);
  await page.goForward();
  await sees(page, '#status', 'The board and the goats');
});

testPage('Back returns to a game or a study that was replaced, and passes over cancelled dialogs', async (open) => {
  const page = await open('screen=study&moves=a3', phone);
  await follow(page, 'screen=study&moves=c1');
  await page.tap('#tab-play');
  await newGame(page, { side: 'both' });
  await play(page, 'c5', 'tap');
  for (const button of ['#new-game', '#cancel', '#new-game', '#cancel']) await page.tap(button);
  await newGame(page, { side: 'both' });
  await shows(page, start);
  for (const fen of [afterC5, start, 'T3T/5/5/5/T1G1T t 19 0', 'T3T/5/G4/5/T3T t 19 0']) {
    await page.goBack();
    await shows(page, fen);
  }
});

testPage('the second tap of a double tap does not press what the first has put under the finger', async (open) => {
  const page = await open('side=both&moves=c5', phone);
  const { x, y } = await page.locator('#new-game').boundingBox();
  await page.mouse.dblclick(x + 20, y + 10);
  assert.equal(await page.evaluate(([left, top]) => document.elementFromPoint(left, top)?.id, [x + 20, y + 10]), 'start');
  assert.equal((await gameOf(page)).moves, 'c5');
});

testPage('a tap that waits for the engine stays in its own game', async (open) => {
  const page = await open('side=both', phone);
  const release = await stallEngine(page);
  for (const target of ['#point-c5', '#point-a1', '#point-c3', '#tab-learn']) await page.tap(target);
  assert.equal(await page.locator('#points .goats').count(), 0);
  await page.tap('#point-b3');
  await release();
  await ready(page);
  assert.equal(await fenOf(page), start);
});

testOnEach('no tap is lost while the engine has yet to answer', async (open) => {
  const page = await open('screen=study&moves=c5+a1b2+c1+e1d2+a3+e5d4+e3&ply=0', phone);
  const release = await stallEngine(page);
  for (let taps = 0; taps < 6; taps++) await page.tap('#forward');
  for (const point of ['b1', 'b2', 'c3']) await page.tap(`#point-${point}`);
  await release();
  await shows(page, 'T1G2/3T1/G1T2/3T1/1GG2 g 16 0');
  await addressHas(page, 'line', 'c5 a1b2 c1 e1d2 a3 e5d4 b1 b2c3');
});

testPage('Share waits for the PGN of a new variation, and closing the window does not', async (open) => {
  const page = await open('screen=study&moves=c5+a1b2&ply=1', { permissions: ['clipboard-read', 'clipboard-write'] });
  const release = await stallEngine(page);
  await play(page, 'e1d2');
  await page.click('#share');
  await release();
  await says(page, english['link.copied']);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(new URLSearchParams(new URL(link).hash).get('pgn'), /a1b2 \(1\.\.\. e1d2\) \*$/);

  await page.click('#back');
  await ready(page);
  await stallEngine(page);
  await play(page, 'e5d4');
  await page.close();
  const next = await page.context().newPage();
  await next.goto(link.split('#')[0]);
  await sees(next, '#moves .variation', 'e5d4');
});
