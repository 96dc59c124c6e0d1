// On every screen size and in both languages, all that belongs together is in view, and stays in its place.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tasks } from '../page/learn/lessons.js';
import { english } from '../page/text/english.js';
import { nepali } from '../page/text/nepali.js';
import { testOnEach, testPage } from './hosts.js';
import { importRecords } from './libraries.js';
import { follow, phone, play, ready, tapAfterReading } from './visit.js';

const sizes = [[320, 568], [568, 320], [375, 553], [375, 667], [667, 375], [412, 800], [844, 390], [600, 600], [800, 600], [834, 1194], [1024, 768], [1280, 720]];
const allRules = 'blocked=loss&repetition=forbidden&limit=100';

/** Runs in the page, and lists what is out of view, cut off, or too small for a finger. */
function faultsOfLayout() {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const isInView = ({ left, top, right, bottom }) => left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
  const faults = {
    'out of view': all('header button, #board, #rules, #coach, .actions button').filter((element) => !isInView(element.getBoundingClientRect())),
    'cut off': all('header, nav button, #counts, #rules, #coach, .actions button')
      .filter((element) => element.scrollWidth > element.clientWidth + 1 || (element.tagName !== 'HEADER' && element.scrollHeight > element.clientHeight + 1)),
    small: all('button, select, input:not([type="checkbox"]), label.switch, summary').filter((element) => Math.min(element.offsetWidth, element.offsetHeight) < 44),
    wide: all('html').filter((element) => element.scrollWidth > innerWidth),
  };
  return Object.entries(faults).flatMap(([fault, elements]) => elements.map((element) => `${fault}: #${element.id} ${element.innerText.slice(0, 200)}`));
}

async function fitsEverySize(page, some = sizes) {
  for (const [width, height] of some) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    assert.deepEqual(await page.evaluate(faultsOfLayout), [], `${width} by ${height}`);
  }
}

const placesOfButtons = (page) => page.locator('#actions button').evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().toJSON()));

/** Does something that the page answers with a message. */
async function answersInPlace(page, act, tone, some = sizes) {
  await page.setViewportSize(phone.viewport);
  await ready(page);
  const before = await placesOfButtons(page);
  await act();
  await page.waitForSelector(`#coach .message.${tone}`);
  await page.evaluate(() => scrollTo(0, 0));
  assert.deepEqual(await placesOfButtons(page), before);
  await fitsEverySize(page, some);
}

for (const locale of ['en', 'ne']) {
  testPage(`every screen fits, in ${locale}`, async (open) => {
    const page = await open(`side=both&moves=c5&${allRules}`, { hasTouch: true, locale });
    await answersInPlace(page, () => play(page, 'c3', 'tap'), 'bad');
    await page.setViewportSize(phone.viewport);
    const before = await placesOfButtons(page);
    await follow(page, 'limit=99999999999');
    await page.waitForSelector('#notice');
    assert.deepEqual(await placesOfButtons(page), before);
    await page.tap('#close');
    await page.tap('#new-game');
    await page.tap('#rule-options summary');
    await fitsEverySize(page);
    await follow(page, `screen=study&start=1GGGG/G3G/GGGTG/GG1TG/T3T+g+5+2&moves=a5+d2b4&${allRules}`);
    await answersInPlace(page, () => page.tap('#review'), 'bad');
    await page.tap('#set-up');
    await page.waitForSelector('#done');
    await answersInPlace(page, () => play(page, 'a1', 'tap').then(() => page.tap('#done')), 'bad');
    await follow(page, 'screen=puzzles&puzzle=4');
    await answersInPlace(page, () => play(page, 'a1a2', 'tap'), 'bad');
  });

  testPage(`the coach and Practice fit the smallest screens, in ${locale}`, async (open) => {
    const page = await open('', { ...phone, locale });
    const rules = { blocked: 'loss', repetition: 'forbidden', limit: '100' };
    await importRecords(page, { games: [{ start: '1GGGG/G3G/GGGTG/GG1TG/T3T g 5 2', rules, isCoached: true }] });
    await tapAfterReading(page, '#past button');
    for (const [tap, result] of [
      ['#hint', '.message.good'], ['#hint', '#marks .hint'], ['#hint', '.message.good'], ['#point-a5', '#show-why'], ['#show-why', '#back'],
      ['#tab-puzzles', '#practice'], ['#practice', '#solution'], ['#point-a5', '.message.bad'],
    ]) {
      await page.setViewportSize(phone.viewport);
      await tapAfterReading(page, tap);
      await page.waitForSelector(result);
      await fitsEverySize(page, sizes.slice(0, 4));
    }
  });

  testPage(`every lesson fits the smallest screens, in ${locale}`, async (open) => {
    const page = await open('screen=learn', { hasTouch: true, locale });
    for (const { name, hint } of tasks) {
      await follow(page, `screen=learn&task=${name}`);
      await answersInPlace(page, () => play(page, hint, 'tap'), 'good', sizes.slice(0, 4));
    }
  });
}

testPage('the board fills a tablet', async (open) => {
  const page = await open('', { viewport: { width: 834, height: 1194 } });
  assert.ok((await page.locator('#board').boundingBox()).width > 780);
});

testOnEach('Nepali is drawn in the page’s own font, and the message on show is translated with the rest', async (open) => {
  const page = await open('side=both', phone);
  await play(page, 'a1', 'tap');
  await page.waitForSelector('.message.bad');
  await page.tap('#menu');
  await page.tap('#language');
  assert.equal(await page.textContent('.message'), nepali['why.occupied']);
  await page.waitForFunction(() => [...document.fonts].filter(({ status }) => status === 'loaded').length === 2);
});

test('both languages have the same blanks to fill', () => {
  const blanks = (words) => (words.match(/\{\w+\}/g) ?? []).sort();
  for (const [key, words] of Object.entries(english)) assert.deepEqual(blanks(nepali[key]), blanks(words), key);
});
