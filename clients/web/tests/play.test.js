// Play, from choosing a game to its review.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ladder, levelAfter } from '../page/play/levels.js';
import { english } from '../page/text/english.js';
import { server, testOnServer, testPage } from './hosts.js';
import { libraryOf } from './libraries.js';
import { ratingOf } from './support.js';
import { addressHas, endings, fenOf, gameOf, isUsersTurnOrOver, newGame, phone, play, ready, says, sees, shows, tapAfterReading } from './visit.js';

const start = 'T3T/5/5/5/T3T g 20 0';

for (const side of ['goats', 'tigers']) {
  testPage(`a whole game as the ${side}, which is kept and reviewed`, async (open) => {
    const page = await open('', phone);
    await newGame(page, { side, level: '2', limit: '30' });
    await sees(page, '#rules', 'Move limit 30');
    for (;;) {
      await page.waitForFunction(isUsersTurnOrOver, endings.source);
      const game = { limit: 30, moves: (await gameOf(page)).moves };
      const state = await server.ask('state', game);
      if (state.status !== 'ongoing') {
        await sees(page, '#status', english[state.status]);
        break;
      }
      assert.equal(state.turn, side);
      await play(page, (await server.ask('move', game)).move, 'tap');
    }
    await says(page, /Suggested next: Level [23]/);
    await page.reload();
    const engine = `Level 2, Learner (${ratingOf('2')})`;
    await sees(page, '#past', side === 'goats' ? `You – ${engine}` : `${engine} – You`);
    assert.equal(await page.locator('#past button').count(), 1);
    await page.tap('#past button');
    await says(page, 'Reviewing');
    await sees(page, '#title', 'Level 2');
    await sees(page, '#rules', 'Move limit 30');
  });
}

testPage('choosing a game makes no move and owes nothing to the old one, which can be resumed', async (open) => {
  const repeating = 'b5c5 a2b2 c5b5 b2a2';
  const page = await open('side=both&start=GG1GG/GT1T1/GTGGG/T1GGG/GGGGG+g+0+3', phone);
  await play(page, repeating, 'tap');
  await page.tap('#new-game');
  await page.tap('[name="side"][value="tigers"]');
  await page.selectOption('[name="level"]', '7');
  await page.tap('#cancel');
  assert.deepEqual(await gameOf(page), { side: 'both', level: 'easy', start: 'GG1GG/GT1T1/GTGGG/T1GGG/GGGGG g 0 3', moves: repeating });

  await newGame(page, { side: 'goats', repetition: 'forbidden', limit: '४०' });
  await shows(page, start);
  assert.equal(await page.textContent('#rules'), 'No repeating · Move limit 40');
  await page.locator('#past button', { hasText: 'Unfinished' }).tap();
  await shows(page, 'GG1GG/GT1T1/GTGGG/T1GGG/GGGGG g 0 3');
  assert.equal((await gameOf(page)).moves, repeating);
  assert.equal(await page.textContent('#rules'), '');
});

testPage('a limit that makes no sense is refused in the user’s language', async (open) => {
  const page = await open('', { ...phone, locale: 'ne' });
  await page.tap('#new-game');
  await page.tap('#rule-options summary');
  await page.fill('[name="limit"]', '-3');
  await page.tap('#start');
  await sees(page, 'dialog .message', '-3');
  assert.doesNotMatch(await page.textContent('dialog .message'), /[a-z]/);
});

testPage('resigning takes a second, deliberate tap, and two losses suggest the level below', async (open) => {
  const page = await open('', phone);
  await page.tap('#new-game');
  await page.tap('#names summary');
  await page.fill('[name="name"]', '<b>Sita</b>');
  await page.selectOption('[name="level"]', '5');
  await page.tap('#start');
  for (const suggested of ['Level 5', 'Level 4']) {
    await page.waitForSelector('dialog', { state: 'hidden' });
    await play(page, 'c5', 'tap');
    await ready(page);
    await page.dblclick('#resign');
    await says(page, english['resign.question']);
    await page.tap('#really-resign');
    await sees(page, '#status', 'the goats resigned');
    await says(page, suggested);
    await page.tap('#new-game');
    await page.tap('#suggested');
    await page.tap('#start');
  }
  await sees(page, '#instruction', 'Goats: <b>Sita</b> · Tigers: Level 4');
  assert.equal(await page.locator('#past button', { hasText: 'Tigers win' }).count(), 2);
});

testPage('a tap on the board at an early move loses nothing', async (open) => {
  const page = await open('side=both', phone);
  await play(page, 'c5 a1b2 c1 e1d2 a3', 'tap');
  await tapAfterReading(page, '#moves button:has-text("a1b2")');
  await shows(page, 'T1G1T/5/5/1T3/4T g 19 0');
  await play(page, 'e3', 'tap');
  await says(page, english['cut off']);
  await page.reload();
  await page.tap('#redo');
  await addressHas(page, 'moves', 'c5 a1b2 c1 e1d2 a3');
  assert.ok(await page.isDisabled('#redo'));
  await tapAfterReading(page, '#taken-back summary');
  await tapAfterReading(page, '#taken-back button:has-text("2. e3")');
  await addressHas(page, 'moves', 'c5 a1b2 e3');
  await tapAfterReading(page, '#study-game');
  await sees(page, '#moves .variation', /c1\s+e1d2\s+3\.\s+a3/);
  assert.ok((await libraryOf(page)).games[0].isHelped);
});

testPage('Resign ends the game in the position shown, and between friends the side to move resigns', async (open) => {
  const page = await open('side=both', phone);
  await play(page, 'c5 a1b2 c1', 'tap');
  await page.tap('#undo');
  await page.tap('#resign');
  await says(page, english['resign.goats']);
  await tapAfterReading(page, '#really-resign');
  await sees(page, '#status', english['resigned.goats']);
  assert.deepEqual(await gameOf(page), { side: 'both', level: 'easy', moves: 'c5 a1b2', resigned: 'goats' });
});

testPage('a game that is taken back and lost again is one game and one loss', async (open) => {
  const page = await open('', phone);
  await newGame(page, { side: 'goats', level: '5' });
  for (const move of ['c5', 'a3']) {
    await play(page, move, 'tap');
    await ready(page);
    await tapAfterReading(page, '#resign');
    await tapAfterReading(page, '#really-resign');
    await says(page, 'Suggested next: Level 5');
    await tapAfterReading(page, `#moves button:has-text("${move}")`);
    await says(page, english['earlier.over']);
    await tapAfterReading(page, '#undo');
  }
  await play(page, 'e3', 'tap');
  await ready(page);
  await tapAfterReading(page, '#hint');
  assert.equal((await libraryOf(page)).games.length, 1);
  await tapAfterReading(page, '#new-game');
  await sees(page, '#suggested', 'Level 5');
});

testPage('New game shows unusual rules beside Start, and one tap goes back to the usual ones', async (open) => {
  const page = await open('', phone);
  await newGame(page, { side: 'both', blocked: 'loss', limit: '30' });
  await tapAfterReading(page, '#new-game');
  await sees(page, '#unusual-rules', 'Blocked goats lose · Move limit 30');
  const [rules, startButton] = await Promise.all(['#unusual-rules', '#start'].map((id) => page.locator(id).boundingBox()));
  assert.ok(startButton.y - rules.y - rules.height < 20);
  await tapAfterReading(page, '#usual-rules');
  assert.ok(await page.isHidden('#unusual-rules'));
  await tapAfterReading(page, '#start');
  assert.deepEqual(await gameOf(page), { side: 'both', level: '1' });
});

testPage('the coach’s switch follows the level until the user sets it', async (open) => {
  const page = await open('', phone);
  const isOnAt = (level) => page.selectOption('[name="level"]', level).then(() => page.isChecked('[name="coach"]'));
  await page.tap('#new-game');
  assert.deepEqual([await isOnAt('1'), await isOnAt('4'), await isOnAt('3')], [true, false, true]);
  await tapAfterReading(page, '[name="coach"]');
  await tapAfterReading(page, '#start');
  await tapAfterReading(page, '#new-game');
  assert.equal(await isOnAt('1'), false);
});

testPage('the engine answers a move that is played again after an undo', async (open) => {
  const page = await open('moves=c5+a1b2');
  await page.click('#undo');
  await shows(page, start);
  await play(page, 'c5');
  await page.waitForSelector('#board[data-fen$=" g 19 0"]');
});

testPage('each tab keeps its own game, and nothing leaks into the next', async (open) => {
  const page = await open('', phone);
  await play(page, 'c5', 'tap');
  await page.waitForSelector('#board[data-fen$=" g 19 0"]');
  const playing = await fenOf(page);
  await page.tap('#tab-study');
  await page.tap('#paste');
  await page.fill('textarea', '[MoveLimit "9"]\n1. c1 a1b2 *');
  await page.tap('#load');
  await sees(page, '#rules', 'Move limit 9');
  await play(page, 'a3', 'tap');
  await page.tap('#tab-play');
  await shows(page, playing);
  assert.equal(await page.textContent('#rules'), '');

  await page.tap('#tab-puzzles');
  await page.tap('#play-on');
  await sees(page, '#instruction', 'Max');
  await page.tap('#new-game');
  await page.tap('#start');
  await shows(page, start);
  assert.deepEqual(await gameOf(page), { side: 'goats', level: '1' });
});

test('the next level follows the results', () => {
  const after = (...winners) => levelAfter(winners.map((winner, age) => ({ firstEnding: { winner, time: -age, isHelped: false }, side: 'goats', level: '10' })));
  assert.deepEqual([after(), after('goats'), after('draw'), after('draw', 'draw'), after('tigers'), after('tigers', 'tigers')],
    [null, 'max', '10', 'max', '10', '9']);
  const loss = /** @type {const} */ ({ firstEnding: { winner: 'tigers', time: 1, isHelped: false }, side: 'goats', level: '10' });
  assert.equal(levelAfter([loss, loss]), '10');
});

testOnServer('New game says Perfect only under rules that the tables cover', async (open) => {
  const page = await open('', phone);
  // The server has no tables, so this answers as it would with them.
  await page.route('**/api/info', async (route) => {
    const info = await server.ask('info', route.request().postDataJSON());
    await route.fulfill({ json: { ...info, perfect: info.exact_rules } });
  });
  await page.reload();
  await page.tap('#new-game');
  await page.tap('#rule-options summary');
  const offers = (words) => page.locator('[value="max"]', { hasText: words }).waitFor({ state: 'attached' });
  for (const limit of ['161', '0000020', '२०', '20x', '-1', '1000001']) {
    await page.fill('[name="limit"]', '162');
    await offers(english.perfect);
    await page.fill('[name="limit"]', limit);
    await offers(english['level.max']);
  }
  await page.fill('[name="limit"]', '');
  await offers(english.perfect);
  await page.selectOption('[name="repetition"]', 'forbidden');
  await offers(english['level.max']);
  await page.tap('#usual-rules');
  await offers(english.perfect);
});

testPage('each level is offered with its rating', async (open) => {
  const page = await open();
  await page.click('#new-game');
  const offered = await page.locator('[name="level"] option').allTextContents();
  assert.deepEqual(offered.map((words) => words.match(/\((.*)\)/)[1]), ladder.map(ratingOf));
});
