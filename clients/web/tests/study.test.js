// Study: values, variations, reviews, and games going in and out.
import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { english } from '../page/text/english.js';
import { server, testOnEach, testOnServer, testPage } from './hosts.js';
import { ratingOf } from './support.js';
import { addressHas, fenOf, follow, gameOf, phone, play, ready, says, sees, shows, tapAfterReading } from './visit.js';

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

/** Changes some fields of the server's answers to a question. */
const amend = (page, name, change) => page.route(`**/api/${name}`, async (route) => {
  const answer = await server.ask(name, route.request().postDataJSON());
  await route.fulfill({ json: change(answer) });
});

const marksOn = (page) => page.locator('#marks > g').evaluateAll((marks) => marks.map((mark) => `${mark.classList[0]} ${mark.dataset.move}`));

/** In this position a5 gives up a goat and loses, and b4 holds. */
const critical = '1GGGG/G3G/GGGTG/GG1TG/T3T g 5 2';

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), tapAfterReading(page, '#download')]);
  return text(await file.createReadStream());
}

testPage('the start is an opening explorer, with every move in words', async (open) => {
  const page = await open('screen=study', phone);
  await page.waitForSelector('#values button');
  const rows = await page.locator('#values [data-move]').allInnerTexts();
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
  assert.deepEqual(await marksOn(page), ['played a5', 'better b4']);
  await tapAfterReading(page, '#try-again');
  await says(page, 'Find a better move than a5');
  assert.equal(await page.locator('#marks .better, #values button').count(), 0);
  await play(page, 'b1', 'tap');
  await says(page, /^b1 /);
  await tapAfterReading(page, '#try-again');
  await play(page, 'b4', 'tap');
  await says(page, 'Yes, b4 is better');
});

/** Mends the mistake a5 in the review on show, and plays on. Returns the terms of the game. */
async function mendAndPlayOn(page) {
  await says(page, 'Better was b4');
  await tapAfterReading(page, '#try-again');
  await play(page, 'b4', 'tap');
  await says(page, 'Yes, b4 is better');
  await tapAfterReading(page, '#play-on');
  await page.waitForSelector('#board[data-fen*=" g 4 "]');
  const { side, level } = await gameOf(page);
  return { side, level };
}

testPage('after Try again, Play on keeps the side that was mended, and the level of the game', async (open) => {
  const page = await open('side=both', phone);
  await follow(page, new URLSearchParams({ side: 'goats', level: '7', start: critical, moves: 'a5 d2b4', resigned: 'goats' }));
  await page.tap('#review');
  assert.deepEqual(await mendAndPlayOn(page), { side: 'goats', level: '7' });

  for (const [tigers, level] of [[`Level 4, Keen (${ratingOf('4')})`, '4'], ['Sita', '1']]) {
    await tapAfterReading(page, '#tab-study');
    await paste(page, `[Black "${tigers}"] [FEN "${critical}"] 1. a5 d2b4 0-1`);
    assert.deepEqual(await mendAndPlayOn(page), { side: 'goats', level });
  }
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

testPage('a second paste starts from an empty box and opens its own game, and the first text’s games can still be had', async (open) => {
  const page = await open('screen=study', phone);
  await paste(page, '1. c5 *\n1. a3 *');
  await page.locator('#found button', { hasText: 'Line 1' }).tap();
  await sees(page, '#moves', 'c5');
  await tapAfterReading(page, '#paste');
  assert.equal(await page.inputValue('textarea'), '');
  assert.equal(await page.locator('dialog .list button:visible').count(), 0);
  await tapAfterReading(page, '#pasted-before summary');
  await tapAfterReading(page, '#pasted-before button:has-text("Line 2")');
  await sees(page, '#moves', 'a3');

  await tapAfterReading(page, '#paste');
  await page.keyboard.insertText('1. e3 *\n1. c3 *');
  assert.equal(await page.locator('dialog .list button').count(), 0);
  await tapAfterReading(page, '#load');
  await page.waitForSelector('#found button');
  await page.fill('textarea', '1. c1 *');
  assert.equal(await page.locator('dialog .list button').count(), 0);
  await tapAfterReading(page, '#load');
  await sees(page, '#moves', /^\s*1\.\s+c1\s*$/);
});

testPage('a link’s PGN opens with or without a result, under the rules of its tags', async (open) => {
  const page = await open('screen=study', phone);
  for (const [pgn, fen] of [
    ['1. c5', 'T1G1T/5/5/5/T3T t 19 0'],
    ['1. a3 *\r\n\r\n', 'T3T/5/G4/5/T3T t 19 0'],
    ['[Event "Cup"]\n[Result "1-0"]\n\n1. e3 {the end}\n', 'T3T/5/4G/5/T3T t 19 0'],
    [`[Event "Cup"]\n[FEN "${critical}"]\n`, critical],
    ['[MoveLimit "30"] 1. c1 1-0 {on time}', 'T3T/5/5/5/T1G1T t 19 0'],
  ]) {
    await follow(page, new URLSearchParams({ screen: 'study', pgn }));
    await shows(page, fen);
    assert.ok(await page.isHidden('#notice'), pgn);
  }
  await sees(page, '#rules', 'Move limit 30');
});

testPage('a link that is cut short within its PGN is reported', async (open) => {
  const { pgn } = await server.ask('state', { pgn: '1. c5 {a remark} a1b2 (1... e1d2 2. a3) 2. c1 e1d2 *' });
  const page = await open('screen=study', phone);
  const cuts = ['[Si', '[Date', 'remark', '(1...', 'a3)', 'c1'].map((words) => ({ pgn: pgn.slice(0, pgn.indexOf(words)) }));
  for (const fields of [...cuts, { pgn: '1. c5', ply: '2' }, { pgn: '1. c5', line: 'c5 a1b2' }]) {
    await follow(page, new URLSearchParams({ screen: 'study', ...fields }));
    await sees(page, '#notice', english['link.damaged']);
    await page.click('#close');
  }
});

const commanded = `[FEN "${critical}"] {[%csl Ga1][%note "a ] b"]}
1. a5!? $14 {[%eval -0.25,12] [%emt 0:00:00.052] Bold [%clk 0:01:05.900] play} (1. b4 {[%review better]})
1... d2b4 $33 {[%eval #-3,9] [%clk 1:30:00] [%clk soon] [%review ?! likely tigers win in 4. Seems so.]} *`;

testPage('commands and glyphs are shown in words, a review keeps the author’s marks, and the record loses nothing', async (open) => {
  const page = await open(new URLSearchParams({ screen: 'study', pgn: commanded, ply: '1' }), phone);
  await sees(page, '#instruction', /^Bold play · Goats: slight advantage · Score: −0.25 · took 0.052 s · 1:05 left$/);
  await page.tap('#review');
  await sees(page, '#moves button', /a5!\? \+= \?/);
  assert.deepEqual(await page.locator('#moves :is(q, small)').allTextContents(), [
    'Bold play', 'Score: −0.25', 'took 0.052 s', '1:05 left', 'Review: the better line',
    'Tigers: clear lead in development', 'Score: Tigers win in 3', '1:30:00 left', 'Review: Tigers win in 4 (a guess). Seems so.',
  ]);
  const { pgn } = await server.ask('state', { pgn: commanded });
  assert.equal(await download(page), pgn);
  await addressHas(page, 'pgn', pgn.trim());
});

for (const [locale, samples] of Object.entries({
  en: ['Goats: every move does harm', 'Tigers: decisive advantage on the left', 'Goats: good teamwork', 'Tigers: severe time trouble', 'Mark 200'],
  ne: ['बाख्रा: जुन चाल चले पनि हानि', 'बाघ: बायाँतिर निर्णायक अग्रता', 'बाख्रा: राम्रो तालमेल', 'बाघ: समयको गम्भीर चाप', 'चिन्ह २००'],
})) {
  testPage(`every glyph has a sign or words, in ${locale}`, async (open) => {
    const glyphs = Array.from({ length: 256 }, (_, number) => `$${number}`);
    const page = await open(new URLSearchParams({ screen: 'study', pgn: `c5 ${glyphs.join(' ')} a1b2 $22 $65 $104 $139 $200` }), { locale });
    await sees(page, '#instruction', samples.join(' · '));
    await page.click('#back');
    const words = (await page.textContent('#instruction')).split(' · ');
    assert.equal(words.length, 256 - 7);
    assert.equal(words.filter((text) => /^(Mark|चिन्ह) /.test(text)).length, 255 - 146);
    assert.doesNotMatch(await page.textContent('#side'), /\$|undefined|\{/);
  });
}

testOnServer('an estimated review is redone once for each gain in tables, and leaves the user where they are', async (open) => {
  const page = await open('screen=study&moves=c5+a1b2+c1', phone);
  let [covered, reviews] = [0, 0];
  await amend(page, 'info', (info) => ({ ...info, covered }));
  await amend(page, 'review', (review) => {
    // Each review blames another move.
    review.moves[reviews++].mistake = { threw: 'draw', proven: false, best: 'a3', punishment: [] };
    return review;
  });
  await page.tap('#review');
  await sees(page, '#mistakes button', 'c5');
  await tapAfterReading(page, '#last');
  covered = 1;
  await sees(page, '#mistakes button', 'a1b2');
  assert.equal((await gameOf(page)).ply, undefined);

  covered = 2;
  await page.reload();
  await sees(page, '#mistakes button', 'c1');
  await page.reload();
  await page.waitForResponse('**/api/info');
  await page.waitForResponse('**/api/info');
  assert.equal(reviews, 3);
});

/** Opens the position before `critical`, where b1a1 sets a trap. */
async function openWithTrap(open, trap, isProven) {
  const page = await open('side=both', phone);
  const claims = { outcome: 'draw', pressure: 0.5, replies: { all: 7, losing: 5 }, replies_proven: isProven, trap, trap_proven: isProven };
  await amend(page, 'values', (values) => (values.some(({ move }) => move === trap[0])
    ? [{ ...values.find(({ move }) => move === trap[0]), ...claims }] : values));
  await follow(page, 'screen=study&start=1GGGG/G3G/GGGTG/GG1TG/1T2T+t+5+2&moves=b1c1&ply=0');
  return page;
}

testOnServer('a trap is played through to its punishment and the move that holds, and joins the study only if asked', async (open) => {
  const page = await openWithTrap(open, ['b1a1', 'a5'], true);
  await sees(page, '#values', 'Losing replies: 5 of 7');
  const before = await gameOf(page);
  await page.tap('#show-trap');
  await sees(page, '#status', 'A trap that catches the goats');
  await play(page, 'e1d1', 'tap');
  await says(page, 'e1d1 is not part of this trap');
  await play(page, 'b1a1', 'tap');
  await says(page, /a5 (probably )?loses the game. (Likely reason: )?It gives up the goat on c3. b4 (probably )?holds the draw/);
  await page.reload();
  await sees(page, '#moves .mistake', 'a5?');
  assert.deepEqual(await marksOn(page), ['played a5', 'better b4']);
  await page.tap('#show-punishment');
  await sees(page, '#instruction', 'Next comes d2b4');
  await tapAfterReading(page, '#next');
  await sees(page, '#captured-count', '3');
  await sees(page, '#instruction', 'Step on');
  const punished = await fenOf(page);
  await tapAfterReading(page, '#forward');
  await page.waitForSelector(`#board[data-fen*=" t "]:not([data-fen="${punished}"])`);
  await tapAfterReading(page, '#show-hold');
  await shows(page, '1GGGG/GG2G/GGGTG/GG1TG/T3T t 4 2');
  await tapAfterReading(page, '#leave-trap');
  await page.waitForSelector('#show-trap');
  assert.deepEqual(await gameOf(page), before);

  await tapAfterReading(page, '#values .trap');
  await tapAfterReading(page, '#keep-trap');
  await shows(page, critical);
  assert.match(await download(page), /b1c1 \(1\.\.\. b1a1 2\. a5\?!? \(2\. b4[^)]*\)\s+2\.\.\. d2b4\)/);
});

testOnServer('a guessed trap and a guessed count say so, and a wrong guess is owned', async (open) => {
  const page = await openWithTrap(open, ['b1a1', 'b4'], false);
  await sees(page, '#values', 'Losing replies, at a guess: 5 of 7');
  await sees(page, '#values .trap', 'Guessed trap');
  await sees(page, '#show-trap', 'guessed');
  await page.tap('#show-trap');
  await sees(page, '#status', 'A guessed trap that catches the goats');
  await sees(page, '#instruction', 'not proven');
  await tapAfterReading(page, '#skip-to-mistake');
  await says(page, 'b4 does not seem to be a mistake');
  assert.ok(await page.isDisabled('#keep-trap'));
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
