// What the shell makes for a browser: pictures, the sheet of puzzles, links and trees.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { inProject } from '../tools/bundle.js';
import { testOnEach } from './hosts.js';
import { startHeadlessShell } from './support.js';
import { addressHas, newVisitor, sees, shows } from './visit.js';

const browser = await startHeadlessShell();
after(() => browser.close());

const shell = (words, input = '') =>
  execFileSync(inProject('build/baghchal'), words, { input, env: { ...process.env, BAGHCHAL_TABLES: 'none' }, encoding: 'utf8', stdio: 'pipe' }).trim();
const hashOf = (game) => shell(['convert', '-', '--to', 'link', '--site', 'https://example.org/'], game).split('#')[1];

async function showMarkup(context, markup) {
  const page = await (await newVisitor(context, browser, 'about:')).newPage();
  await page.setContent(markup);
  return page;
}

/** Runs in the page: the pieces that can be seen at a time, from a5 to e1, and the bold texts. */
function lookAt(seconds) {
  const svg = document.querySelector('svg');
  svg.pauseAnimations();
  svg.setCurrentTime(seconds);
  const seen = (selector) => [...svg.querySelectorAll(selector)].filter((part) => getComputedStyle(part).visibility === 'visible');
  const board = Array(25).fill('.');
  for (const piece of seen('use')) {
    const { e: x, f: y } = piece.getCTM();
    board[((y - 70) / 100) * 5 + (x - 70) / 100] = piece.getAttribute('href')[1].toUpperCase();
  }
  return { board: board.join(''), texts: seen('text[font-weight]').map((text) => text.textContent) };
}

test('an animation shows each position of its game in turn, and then starts again', async (context) => {
  const moves = 'b2 a1c3 b2 c3a1 b2 a1c3 b2 e5d4 d2 c3a1 c3 d4b2'.split(' ');
  const boards = shell(['convert', '-', '--to', 'fen', '--every'], moves.join(' ')).split('\n')
    .map((fen) => fen.split(' ')[0].replaceAll('/', '').replace(/\d/g, (count) => '.'.repeat(Number(count))));
  const svg = shell(['diagram', '--moves', moves.join(' '), '--animate', '--seconds', '2']);
  assert.doesNotMatch(svg, /script|\bon\w+=/);
  const page = await showMarkup(context, svg);
  for (const [ply, board] of boards.entries()) {
    const seen = await page.evaluate(lookAt, 2 * ply + 1.5);
    assert.equal(seen.board, board, `ply ${ply}`);
    assert.ok(seen.texts[0].endsWith(moves[ply - 1] ?? 'Start'));
    assert.deepEqual(seen.texts.slice(1), ply === moves.length ? ['The tigers win: five goats are captured'] : []);
  }
  assert.equal((await page.evaluate(lookAt, 2 * (moves.length + 3) + 0.5)).board, boards[0]);

  const still = await showMarkup(context, svg.replace(/<animate[^>]*>/g, ''));
  assert.equal((await still.evaluate(lookAt, 0)).board, boards.at(-1));
});

test('no text runs over the edge of a picture', async (context) => {
  const caption = `${'W'.repeat(70)} THE GOATS MUST NOW GIVE UP A SECOND GOAT, OR BE HEMMED IN; ${'and so on, '.repeat(9)}1234567890 <b>&`;
  for (const layout of [[], ['--animate'], ['--strip'], ['--strip', '--columns', '1']]) {
    const page = await showMarkup(context, shell(['diagram', '--moves', 'c1', '--values', '--depth', '1', '--caption', caption, ...layout]));
    const cutOff = await page.$$eval('text', (texts) => texts.filter((text) => {
      const [inner, outer] = [text, text.ownerSVGElement].map((part) => part.getBoundingClientRect());
      return inner.left < outer.left || inner.right > outer.right || inner.bottom > outer.bottom;
    }).map((text) => text.textContent));
    assert.deepEqual(cutOff, []);
    assert.equal((await page.locator('text[font-style]').allTextContents()).join('').replaceAll(' ', ''), caption.replaceAll(' ', ''));
  }
});

test('a sheet prints four puzzles to a page, and its answers on a page of their own', async (context) => {
  for (const [count, pages] of [[1, 2], [4, 2], [5, 3]]) {
    const page = await showMarkup(context, shell(['puzzles', '--count', String(count), '--win-in', '2', '--html']));
    for (const format of ['A4', 'Letter']) {
      assert.equal((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length, pages, `${count} on ${format}`);
    }
  }
});

testOnEach('a link from the shell opens its position, or its game with all that is written in it', async (open) => {
  await shows(await open(hashOf('T3T/5/5/5/T1G1T t 19 0 moves a1b2')), 'T3T/5/5/1T3/2G1T g 19 0');
  const page = await open(hashOf('[White "राम"] [BlockedGoats "loss"] 1. c5 {50% + more & #1} a1b2 (1... a1a2) *'));
  await shows(page, 'T1G1T/5/5/1T3/4T g 19 0');
  await addressHas(page, 'blocked', 'loss');
  await sees(page, '#moves', '50% + more & #1');
});

testOnEach('the page opens the PGN of a tree of four plies', async (open) => {
  const page = await open('screen=study');
  await page.click('#paste');
  // Playwright's fill() would take most of a minute for so many lines.
  await page.$eval('textarea', (box, text) => void (box.value = text), shell(['tree', '--plies', '4', '--depth', '1', '--pgn']));
  await page.click('#load');
  await page.locator('#moves button', { hasText: 'c3' }).last().waitFor();
  await page.keyboard.press('ArrowRight');
  await shows(page, 'T3T/5/5/5/TG2T t 19 0');
  await addressHas(page, 'line', 'b1');
});
