// The lessons, from the first goat to the first game.
import assert from 'node:assert/strict';
import { tasks } from '../page/learn/lessons.js';
import { english } from '../page/text/english.js';
import { testPage } from './hosts.js';
import { gameOf, phone, play, says, sees, shows } from './visit.js';

testPage('every task is solved by its hint, is remembered, and leads to an easy game', async (open) => {
  const page = await open('', phone);
  await page.tap('#tab-learn');
  for (const { name, hint } of tasks) {
    await sees(page, '#instruction', english[`task.${name}`]);
    assert.ok(await page.isDisabled('#actions > :last-child'));
    await page.tap('#show-me');
    await page.waitForSelector(`#marks .hint[data-move="${hint}"]`, { state: 'attached' });
    await play(page, hint, 'tap');
    await says(page, english[`done.${name}`]);
    if (name !== tasks.at(-1).name) await page.dblclick('#next');
  }
  await page.reload();
  await sees(page, '#instruction', english.invitation);
  assert.equal(await page.locator('.tasks .done').count(), tasks.length);
  await page.tap('#easy-game');
  await shows(page, 'T3T/5/5/5/T3T g 20 0');
  assert.deepEqual(await gameOf(page), { side: 'goats', level: '1' });
});

testPage('a wrong move is answered on the board, and the task can be tried again', async (open) => {
  const page = await open('screen=learn&task=distance', phone);
  await play(page, 'b5', 'tap');
  await says(page, 'captures the goat on b5');
  await shows(page, '2T1T/5/5/5/T3T g 19 1');
  assert.ok(await page.isDisabled('#next'));
  await page.tap('#try-again');
  await play(page, 'c5', 'tap');
  await says(page, 'Well done');

  for (const [name, move, words] of [
    ['diagonal', 'a1a2', 'straight'], ['capture', 'e1d2', 'captured nothing'], ['optional', 'a1c3', 'a capture'],
    ['edge', 'b4', 'not on the edge'], ['block', 'a1', 'can still move'], ['blocked', 'b2b1', 'goes on'],
  ]) {
    await page.tap(`#task-${name}`);
    await play(page, move, 'tap');
    await says(page, new RegExp(`${words}.* the reply`));
    await page.waitForSelector('#marks .played', { state: 'attached' });
  }
  assert.equal(await page.locator('.tasks .done').count(), 1);
});
