// Study: values, variations, reviews, and games going in and out.
import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { server, testOnEach, testPage } from './hosts.js';
import { addressHas, follow, gameOf, phone, play, ready, says, sees, shows, tapAfterReading } from './visit.js';

const annotated = String.raw`[Event "The \"Cup\" “x”"]
[White "<img src=x>"]
[Black "राम"]
[BlockedGoats "loss"]
{Round one} 1. c5! $14 a1b2 {<b>solid</b>} 2. c1 (2. a3 {early} e1d2 (2... e5d4 3. e3)) ; a brace }
e1d2 0-1`;

async function paste(page, pasted) {
  await page.tap('#paste');
  await page.fill('textarea', pasted);
  await page.tap('#load');
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), tapAfterReading(page, '#download')]);
  return text(await file.createReadStream());
}

testPage('the start is an opening explorer, with every move in words', async (open) => {
  const page = await open('screen=study', phone);
  await page.waitForSelector('#values button');
  const rows = await page.locator('#values button').allInnerTexts();
  assert.equal(rows.length, 21);
  assert.match(rows[0], /^(a3|c1|c5|e3)\s+Probably draws\s+(Very hard|Hard) to meet \(\d+%\)/);
  assert.ok(await page.locator('#values').evaluate((list) => list.scrollHeight === list.clientHeight));
  await page.tap('#values [data-move="c3"]');
  await shows(page, 'T3T/5/2G2/5/T3T t 19 0');
  assert.ok((await page.locator('#board').boundingBox()).y >= 0);

  await follow(page, 'screen=study&start=TTTT1/GGGG1/GGGGG/5/5+g+11+0');
  await sees(page, '#marks .win.proven[data-move="e5"]', '✓1');
  await sees(page, '#values [data-move="e5"]', 'Wins in 1');
});

testOnEach('all that is written in a game is shown, and survives a reload, a link and the download', async (open) => {
  const { games: [{ pgn }] } = await server.ask('import', { text: annotated });
  const page = await open('screen=study', phone);
  await paste(page, annotated);
  await sees(page, '#title', 'Goats: <img src=x> · Tigers: राम · Tigers win');
  await sees(page, '#moves q', '<b>solid</b>');
  await page.locator('#moves .variation .variation button', { hasText: 'e3' }).tap();
  await addressHas(page, 'line', 'c5 a1b2 a3 e5d4 e3');
  await page.reload();

  const friend = await open(new URL(page.url()).hash.slice(1), phone);
  for (const each of [page, friend]) {
    await shows(each, 'T1G2/3T1/G3G/1T3/4T t 17 0');
    await sees(each, '#rules', 'Blocked goats lose');
    await each.evaluate(() => void (URL.revokeObjectURL = () => (globalThis.isRevoked = true)));
    assert.equal(await download(each), pgn);
    assert.equal(await each.evaluate(() => globalThis.isRevoked), undefined);
  }
});

testPage('a move tried anywhere is a variation, and leaves the game and its review as they are', async (open) => {
  const page = await open('screen=study&moves=c5+a1b2+c1', phone);
  await page.tap('#review');
  await says(page, 'no mistake');
  await play(page, 'e1d2', 'tap');
  await tapAfterReading(page, '#back-to-game');
  await page.tap('#back');
  await play(page, 'a3 e5d4', 'tap');
  await sees(page, '#status', 'a variation');
  await tapAfterReading(page, '#back-to-game');
  await page.tap('#last');
  await says(page, 'no mistake');
  assert.match(await download(page), /1\. c5 a1b2 2\. c1 \(2\. c1 e1d2\) \(2\. a3 e5d4\) \*/);
  await page.locator('.variation button', { hasText: 'e5d4' }).tap();
  await tapAfterReading(page, '#delete-variation');
  assert.match(await download(page), /2\. c1 \(2\. c1 e1d2\) \*/);
});

testOnEach('a review goes to the move that lost, draws both moves, says why, and lets the user try again', async (open) => {
  const page = await open('screen=study&start=1GGGG/G3G/GGGTG/GG1TG/T3T+g+5+2&moves=a5+d2b4', phone);
  await page.tap('#review');
  await says(page, /a5 (probably )?loses the game. (Likely reason: )?It gives up the goat on c3. Better was b4/);
  await shows(page, '1GGGG/G3G/GGGTG/GG1TG/T3T g 5 2');
  assert.deepEqual(await page.locator('#marks > g').evaluateAll((marks) => marks.map((mark) => `${mark.classList[0]} ${mark.dataset.move}`)),
    ['played a5', 'better b4']);
  await tapAfterReading(page, '#try-again');
  await says(page, 'Find a better move than a5');
  assert.equal(await page.locator('#marks .better, #values button').count(), 0);
  await play(page, 'b1', 'tap');
  await says(page, /^b1 /);
  await tapAfterReading(page, '#try-again');
  await play(page, 'b4', 'tap');
  await says(page, 'Yes, b4 is better');
});

testPage('a review blames nobody for a move that a match took from its opening', async (open) => {
  const page = await open('screen=study&start=1GGGG/G3G/GGGTG/GG1TG/T3T+g+5+2&pgn=a5+{opening}+*');
  await page.click('#review');
  await says(page, 'no mistake');
});

testPage('a study opens with its review from its own link, though the link’s PGN adds tags', async (open) => {
  const page = await open('screen=study&pgn=c5+{first}+a1b2+*');
  await page.click('#review');
  await says(page, 'no mistake');
  await page.waitForURL(/Event/);
  const link = new URL(page.url()).hash;
  await follow(page, 'screen=study&moves=a3');
  await shows(page, 'T3T/5/G4/5/T3T t 19 0');
  await follow(page, link);
  await says(page, 'no mistake');
});

testPage('a game from Play keeps its variations when it is taken to Study again', async (open) => {
  const page = await open('side=both&moves=c5+a1b2', phone);
  await page.tap('#study-game');
  await play(page, 'c1', 'tap');
  await page.tap('#tab-play');
  await page.tap('#study-game');
  await sees(page, '#moves .variation', 'c1');
});

testPage('a review shows its progress', async (open) => {
  const page = await open('screen=study&moves=c5+a1b2+c1+e1d2+a3+e5d4+e3+b2c3+b1+a5b4+d1+c3b2+a1');
  await page.evaluate(() => {
    globalThis.progress = new Set();
    new MutationObserver(() => globalThis.progress.add(document.querySelector('#coach progress')?.parentElement.textContent))
      .observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await page.click('#review');
  await page.waitForSelector('#coach progress', { state: 'detached' });
  assert.deepEqual(await page.evaluate(() => [...globalThis.progress].filter(Boolean)), [0, 6, 12].map((done) => `Reviewing: ${done} of 13 moves`));
});

testPage('a text with several games and faults offers a choice, and a study that was replaced comes back', async (open) => {
  const page = await open('screen=study&moves=a3', phone);
  await paste(page, '1. G42 Bx5133 *\n1. c5 *\n<b>bold</b>');
  await sees(page, '#notes', '<b>bold</b>');
  await page.locator('#found button', { hasText: 'Line 2' }).tap();
  await sees(page, '#moves', 'c5');
  await tapAfterReading(page, '#blank-board');
  await tapAfterReading(page, '#shelf summary');
  await tapAfterReading(page, '#shelf button:has-text("a3")');
  await shows(page, 'T3T/5/G4/5/T3T t 19 0');
});

testPage('a game that starts at move 12 keeps its numbers', async (open) => {
  const page = await open('screen=study', phone);
  await paste(page, '[FEN "T3T/5/2G2/5/T3T t 19 0"]\n12... a1b1 13. c5 *');
  await sees(page, '#moves', '12…');
  await addressHas(page, 'start', `t3t/5/2G2/5/t3t[${'G'.repeat(19)}] b - - 0 12`);
  await page.reload();
  await sees(page, '#moves', '13.');
  assert.match(await download(page), /"T3T\/5\/2G2\/5\/T3T t 19 0".*12\.\.\. a1b1 13\. c5/s);
});

testOnEach('every ending that the ban on repeating causes says so, in Play and in Study', async (open) => {
  const goatsStuck = 'start=GGGTG/GGTTG/GGGG1/GTGGG/GGGGG+t+0+0&moves=d4e3+e4d4+e3e4+d4e3+e4d4+e5e4+d4e5+e4d4+e5e4';
  const page = await open('side=both', phone);
  for (const [game, words] of [
    ['start=GGGGT/GGGGG/GGGTG/1GGTG/TGGGG+g+0+0&moves=b2a2+a1b2+a2a1+b2a2+a1b2', 'The goats win: the tigers may not repeat'],
    [goatsStuck, 'Draw: the goats may not repeat'],
    [`${goatsStuck}&blocked=loss`, 'The tigers win: the goats may not repeat'],
    ['start=TTTT1/GGGG1/GGGGG/5/5+g+11+0&moves=e5', 'The goats win: the tigers are trapped'],
  ]) {
    await follow(page, `side=both&repetition=forbidden&${game}`);
    await sees(page, '#status', words);
    await tapAfterReading(page, '#study-game');
    await sees(page, '#title', words.startsWith('Draw') ? 'Draw' : `${words.split(' ')[1]} win`);
    await sees(page, '#status', words);
  }
});

testPage('setting up a position', async (open) => {
  const page = await open('screen=study', phone);
  await page.tap('#set-up');
  await page.waitForSelector('#done');
  await play(page, 'a1 c3', 'tap');
  await page.tap('#done');
  await says(page, 'needs four tigers, and has 3');
  await page.reload();
  await play(page, 'b2 b2', 'tap');
  await page.selectOption('[name="turn"]', 'tigers');
  await page.fill('[name="limit"]', '12');
  await page.tap('#done');
  await sees(page, '#values', 'b2d4');
  await ready(page);
  assert.deepEqual(await gameOf(page), { screen: 'study', start: 'T3T/5/2G2/1T3/4T t 19 0', limit: '12' });
});
