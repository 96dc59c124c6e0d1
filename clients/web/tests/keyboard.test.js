// Escape closes what is open, and the focus always stays on a control.
import assert from 'node:assert/strict';
import { testPage } from './hosts.js';
import { fenOf, follow, phone, ready, shows } from './visit.js';

const focusOf = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.tagName);

/** Presses a control with Enter, and gives the id of the one that then has the focus. */
async function enter(page, selector) {
  await page.press(`${selector}:not(:disabled)`, 'Enter'); // Unlike a click, a press would not wait until it is enabled.
  return focusOf(page);
}

testPage('Escape closes the menu, a question or a dialog, and the focus returns to the control that opened it', async (open) => {
  const page = await open('side=both&moves=c5', phone);
  const escapeFrom = async (selector) => {
    await page.keyboard.press('Escape');
    await page.waitForSelector(selector, { state: 'hidden' });
    return focusOf(page);
  };
  assert.equal(await enter(page, '#resign'), 'cancel');
  await enter(page, '#menu');
  await page.focus('#sound');
  assert.equal(await escapeFrom('#switches'), 'menu');
  assert.ok(await page.isVisible('#really-resign'));
  await page.focus('#cancel');
  assert.equal(await escapeFrom('#really-resign'), 'resign');

  await enter(page, '#new-game');
  assert.equal(await escapeFrom('dialog'), 'new-game');
  await enter(page, '#new-game');
  assert.equal(await enter(page, '#cancel'), 'new-game');

  await enter(page, '#tab-study');
  await enter(page, '#paste');
  assert.equal(await escapeFrom('dialog'), 'paste');
  await enter(page, '#set-up');
  await page.waitForSelector('#done');
  assert.equal(await escapeFrom('#done'), 'set-up');
});

testPage('Escape closes a question in a dialog, and then the dialog', async (open) => {
  const page = await open('side=both', phone);
  await page.tap('#point-c5');
  await enter(page, '#all-games');
  for (const control of ['#library .delete', '#deleted']) assert.notEqual(await enter(page, control), 'BODY');
  assert.equal(await enter(page, '#remove-for-good'), 'cancel');
  await page.keyboard.press('Escape');
  assert.equal(await focusOf(page), 'remove-for-good');
  await page.keyboard.press('Escape');
  await page.waitForSelector('dialog', { state: 'hidden' });
  assert.equal(await focusOf(page), 'all-games');
});

testPage('the focus moves to a neighbour when its control is disabled or goes', async (open) => {
  const page = await open('side=both&moves=c5', phone);
  assert.equal(await enter(page, '#undo'), 'redo');
  assert.equal(await enter(page, '#redo'), 'undo');
  await enter(page, '#menu');
  assert.equal(await enter(page, '#sound'), 'menu');
  await follow(page, 'limit=99999999999');
  assert.equal(await enter(page, '#close'), 'board');
});

testPage('a long walk over the buttons of every screen never drops the focus', async (open) => {
  const page = await open();
  const buttons = page.locator(':is(body:not(:has(dialog[open])) #side, dialog) button:enabled:visible:not(#download, #export-all, #import)');
  for (const link of ['side=both&moves=c5+a1b2', 'screen=learn', 'screen=puzzles', 'screen=practice', 'screen=study&moves=c5+a1b2', 'screen=setup']) {
    await follow(page, link);
    for (let step = 0; step < 12; step++) {
      await buttons.first().waitFor();
      const id = await buttons.evaluateAll((all, choice) => {
        const button = all[choice % Math.min(all.length, 11)];
        button.focus();
        return button.id;
      }, 7 * step);
      await page.keyboard.press('Enter');
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      assert.notEqual(await focusOf(page), 'BODY', `${link}: #${id}`);
    }
  }
});

testPage('after a click on the board, the arrow keys step through the study', async (open) => {
  const page = await open('screen=study');
  const start = await fenOf(page);
  await page.click('#point-c5');
  await shows(page, 'T1G1T/5/5/5/T3T t 19 0');
  await ready(page);
  await page.click('#point-a1');
  assert.equal(await focusOf(page), 'board');
  await page.keyboard.press('Escape');
  assert.equal(await page.getAttribute('#point-a1', 'aria-pressed'), 'false');
  await page.dragAndDrop('#point-a1', '#point-a2');
  await shows(page, 'T1G1T/5/5/T4/4T g 19 0');
  for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await shows(page, start);
});
