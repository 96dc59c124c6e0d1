// Solving puzzles, failing them, and what comes next.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCollection } from '../page/puzzles/collection.js';
import { server, testOnEach, testPage } from './hosts.js';
import { puzzlesIn } from './support.js';
import { fenOf, gameOf, phone, play, ready, says, sees, shows } from './visit.js';

const puzzles = puzzlesIn('collection');

const shownPuzzle = async (page) => puzzles[(await gameOf(page)).id - 1];
const showsLine = async (page, start, moves) => shows(page, (await server.ask('state', { start, moves: moves.join(' ') })).fen);

/** The first of the `candidates` with a wrong move of that kind at `ply`, and the move's `refutation`. */
async function firstRefutedBy(kind, candidates, ply) {
  for (const puzzle of candidates) {
    const { legal } = await server.ask('state', { start: puzzle.fen, moves: puzzle.line.slice(0, ply).join(' ') });
    const refutation = legal.map(({ move }) => puzzle.refutationOf(ply, move)).find((wrong) => wrong?.reason?.kind === kind);
    if (refutation) return { ...puzzle, refutation };
  }
  assert.fail(`No puzzle has a reason ${kind}.`);
}

async function solve(page, line) {
  await play(page, line.filter((_, ply) => ply % 2 === 0).join(' '), 'tap');
  await says(page, 'Solved!');
}

testPage('puzzles start easy, follow the results, and are remembered', async (open) => {
  const page = await open('', phone);
  await page.tap('#tab-puzzles');
  const seen = new Set();
  for (const grade of ['easy', 'easy', 'easy', 'medium', 'easy']) {
    await ready(page);
    const puzzle = await shownPuzzle(page);
    assert.equal(puzzle.grade, grade);
    assert.ok(seen.size < seen.add(puzzle.id).size);
    if (grade === 'easy') await solve(page, puzzle.line);
    else await page.tap('#solution');
    await page.dblclick('#next');
  }
  const { fen } = await shownPuzzle(page);
  await page.goto(page.url().split('#')[0]);
  await shows(page, fen);
  await sees(page, '#score', '4 of 5');
});

testPage('a wrong move in the middle of the line is refuted with its reason, and can be taken back', async (open) => {
  const holds = puzzles.filter(({ kind, line, fen }) => kind === 'hold' && line.length > 2 && fen.includes(' g '));
  const { id, fen, line, refutation } = await firstRefutedBy('loses_goat', holds, 2);
  const page = await open(`screen=puzzles&id=${id}`, phone);
  await play(page, `${line[0]} ${refutation.line[0]}`, 'tap');
  await says(page, `${refutation.line[0]} loses the game. It gives up`);
  await showsLine(page, fen, [...line.slice(0, 2), ...refutation.line]);
  await showsLine(await open(new URL(page.url()).hash.slice(1)), fen, line.slice(0, 2));
  await page.tap('#try-again');
  await solve(page, line.slice(2));
  await sees(page, '#score', '0 of 1');
});

testPage('a right move gets its reason, and a wrong one is told what it misses without the solution', async (open) => {
  const captures = puzzles.filter(({ meritOf }) => meritOf(0)?.kind === 'wins_goat' && meritOf(0).point);
  const { id, line, meritOf, refutation } = await firstRefutedBy('misses_goat', captures, 0);
  const page = await open(`screen=puzzles&id=${id}`, phone);
  await play(page, refutation.line[0], 'tap');
  await says(page, /It misses a chance to win a goat.$/);
  await page.tap('#try-again');
  await play(page, line[0], 'tap');
  await says(page, `Right! It captures the goat on ${meritOf(0).point}.`);
});

testPage('a slower win is no failure, and any move may end the game', async (open) => {
  const movesAtEnd = async ({ fen, line }) => (await server.ask('state', { start: fen, moves: line.slice(0, 2).join(' ') })).legal.map(({ move }) => move);
  for (const puzzle of puzzles.filter(({ kind, line }) => kind === 'win' && line.length === 3)) {
    const { id, line, refutationOf } = puzzle;
    const others = (await movesAtEnd(puzzle)).filter((move) => move !== line[2]);
    const [slower, asQuick] = ['win', undefined].map((outcome) => others.find((move) => refutationOf(2, move)?.outcome === outcome));
    if (!slower || !asQuick) continue;
    const page = await open(`screen=puzzles&id=${id}&ply=2`, phone);
    await play(page, slower, 'tap');
    await says(page, 'more slowly');
    await page.tap('#try-again');
    await solve(page, [asQuick]);
    return sees(page, '#score', '1 of 1');
  }
  assert.fail('No puzzle has both kinds of move.');
});

testPage('the solution is stepped through, and Play on goes on from the board shown', async (open) => {
  const { id, fen, line } = puzzles.find(({ kind, line }) => kind === 'win' && line.length === 5);
  const page = await open(`screen=puzzles&id=${id}`, phone);
  await page.tap('#solution');
  for (const move of line) {
    await page.waitForSelector(`#marks [data-move="${move}"]`, { state: 'attached' });
    await page.tap('#forward');
  }
  await showsLine(page, fen, line);
  await page.waitForSelector('#play-on:disabled');
  for (const button of ['#back', '#back', '#back']) await page.tap(button);
  await showsLine(page, fen, line.slice(0, 2));
  const shown = await fenOf(page);
  await page.tap('#play-on');
  await page.waitForSelector('#resign');
  await ready(page);
  assert.equal(await fenOf(page), shown);
});

testOnEach('a puzzle from an old link is played in the same way, with the engine as its judge', async (open) => {
  const page = await open('screen=puzzles&puzzle=4', phone);
  await shows(page, 'GG1GG/GGTTG/GGGTG/1GGT1/GGGGG g 0 2');
  await play(page, 'a1a2', 'tap');
  await says(page, /a1a2 (loses|lets)/);
  await page.tap('#try-again');
  await play(page, 'b5c5', 'tap');
  await says(page, /Right! .*It shuts in a tiger by force/);
  await play(page, 'c1d2', 'tap');
  await says(page, /Solved! .*It shuts in the tigers? on/);
});

test('a row is read with its refutations', () => {
  const [puzzle] = readCollection('# A note\r\n7\tFEN\twin\teasy\tb5 d5e5 c1\tc1 d5b5:dgc5,e2 b2b3:w\ta4 b2b3 c1 b3b2:lt,c1:wTa1b1\r\n');
  assert.deepEqual([puzzle.id, puzzle.fen, puzzle.kind, puzzle.grade, puzzle.line], [7, 'FEN', 'win', 'easy', ['b5', 'd5e5', 'c1']]);
  assert.deepEqual(puzzle.refutationOf(0, 'c1'), { outcome: 'draw', line: ['c1', 'd5b5'], reason: { kind: 'loses_goat', point: 'c5' } });
  assert.deepEqual(puzzle.refutationOf(0, 'e2'), { outcome: 'win', line: ['e2', 'b2b3'], reason: null });
  assert.deepEqual(puzzle.refutationOf(2, 'a4').reason, { kind: 'lets_tiger_be_shut_in', point: null });
  assert.equal(puzzle.refutationOf(0, 'b5'), undefined);
  assert.deepEqual([puzzle.meritOf(0), puzzle.meritOf(2)], [null, { kind: 'shuts_in_tiger', point: 'a1, b1' }]);
});
