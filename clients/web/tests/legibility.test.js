// Every screen can be read and used in dark mode, and with enlarged text.
import assert from 'node:assert/strict';
import { server, testPage } from './hosts.js';
import { importRecords } from './libraries.js';
import { follow, phone, ready, shows } from './visit.js';

const allRules = 'blocked=loss&repetition=forbidden&limit=100';

/** Only b4 holds. */
const critical = '1GGGG/G3G/GGGTG/GG1TG/T3T g 5 2';

async function chooseUnusualRules(page) {
  await page.selectOption('[name="repetition"]', 'forbidden');
  await page.selectOption('[name="blocked"]', 'loss');
}

async function resumeCoachedGame(page) {
  await importRecords(page, { games: [{ start: critical, isCoached: true, began: 2e12, changed: 2e12 }] });
  await page.dispatchEvent('#past button', 'click');
  await shows(page, critical);
}

/** Without tables, the engine may or may not see a trap. */
const claimTrap = (page) => page.route('**/api/values', async (route) => {
  const values = await server.ask('values', route.request().postDataJSON());
  const trap = { outcome: 'draw', pressure: 0.5, replies: { all: 7, losing: 5 }, trap: ['b1a1', 'a5'], trap_proven: false };
  await route.fulfill({ json: values.filter(({ move }) => move === 'b1a1').map((value) => ({ ...value, ...trap })) });
});

/**
 * The way to each screen from the one before: what to do first, a link, the controls to press, and what is then on show.
 * @type {Record<string, {prepare?: (page: any) => Promise<unknown>, link?: string, press?: string[], shown: string}>}
 */
const screens = {
  'a refused move': { link: `side=both&moves=c5+a1b2+c3&${allRules}`, press: ['#point-c4'], shown: '.message.bad' },
  resigning: { press: ['#resign'], shown: '#really-resign' },
  'the menu': { press: ['#really-resign', '#menu'], shown: '#switches' },
  'a new game': { press: ['#new-game', '#names summary', '#rule-options summary'], shown: '[name="limit"]' },
  'unusual rules': { prepare: chooseUnusualRules, shown: '#usual-rules' },
  'a notice': { link: 'limit=99999999999', shown: '#notice' },
  'the library': { press: ['#close', '#all-games'], shown: '#library .entry' },
  'a deletion': { press: ['#library .delete'], shown: '#undo-deletion' },
  'emptying the bin': { press: ['#deleted', '#remove-for-good'], shown: '#really-remove' },
  'a friend’s link': { press: ['#cancel', '#back-to-list', '#done', '#paste-link'], shown: 'dialog' },
  'a distant game': { link: 'game=1&from=goats&name=Sita&ply=1&moves=c5', press: ['#point-a1', '#point-a2'], shown: '#send:enabled' },
  'a hint': { prepare: resumeCoachedGame, press: ['#hint'], shown: '.message.good' },
  'a second chance': { press: ['#point-a5'], shown: '#take-back' },
  'the punishment': { press: ['#show-why'], shown: '#back' },
  practice: { press: ['#take-back', '#tab-puzzles', '#practice'], shown: '.chart' },
  'a lesson': { link: 'screen=learn', press: ['#point-c3'], shown: '.message.good' },
  'a puzzle': { link: 'screen=puzzles&id=1', shown: '#points .own' },
  values: { link: 'screen=study&start=1GGGG/G3G/GGGTG/GG1TG/T3T+g+5+2&moves=a5+d2b4&ply=0', shown: '#values button' },
  'a review': { press: ['#review'], shown: '.message.bad' },
  pasting: { press: ['#paste'], shown: 'dialog' },
  'setting up': { press: ['#cancel', '#set-up'], shown: '#done' },
  // The site's engine is in a worker, whose answers a test cannot change.
  ...process.env.BAGHCHAL_HOST !== 'site' && {
    'a trap on offer': { prepare: claimTrap, link: 'screen=study&start=1GGGG/G3G/GGGTG/GG1TG/1T2T+t+5+2', shown: '#show-trap' },
    'a trap': { press: ['#show-trap', '#skip-to-mistake'], shown: '#show-punishment' },
  },
};

/** Calls `check` with the name of each screen, while it is on show. */
async function tour(page, check) {
  for (const [name, { prepare, link, press = [], shown }] of Object.entries(screens)) {
    await prepare?.(page);
    if (link) await follow(page, link);
    if (link && press.length > 0) await ready(page);
    for (const control of press) await page.dispatchEvent(control, 'click');
    await page.waitForSelector(shown);
    await check(name);
  }
}

/** Runs in the page, and lists what is cut off, overlaps its neighbour, or cannot be scrolled to. */
function faultsOfLargeText() {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const all = [scope, ...scope.querySelectorAll('*:not(#board *, svg *, .herd, .herd *, option)')].filter((element) => element.checkVisibility());
  const boxes = all.filter((element) => getComputedStyle(element).display !== 'inline' && !/absolute|fixed/.test(getComputedStyle(element).position));
  const isCutOff = (element) => !element.matches('input, #instruction.cut, header, #counts') && (element.scrollWidth > element.clientWidth + 1
    || (getComputedStyle(element).overflowY !== 'auto' && element.scrollHeight > element.clientHeight + 0.3 * parseFloat(getComputedStyle(element).fontSize)));
  const overlaps = (element) => [...element.parentElement.children].some((sibling) => {
    const [one, other] = [element.getBoundingClientRect(), sibling.getBoundingClientRect()];
    // Text flows round a float.
    return sibling !== element && boxes.includes(sibling) && [element, sibling].every((box) => getComputedStyle(box).float === 'none')
      && Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  });
  const isReachable = (control) => {
    control.scrollIntoView({ block: 'center' });
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return left >= 0 && right <= document.documentElement.clientWidth + 0.5 && control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  };
  const controls = document.querySelector('#menu[aria-expanded="true"]') ? '#switches button' : 'button, select, input, textarea, summary, #board';
  const faults = {
    'cut off': boxes.filter(isCutOff),
    overlapping: boxes.filter(overlaps),
    unreachable: all.filter((element) => element.matches(controls) && !isReachable(element)),
    wide: [document.documentElement].filter((root) => root.scrollWidth > root.clientWidth),
  };
  scrollTo(0, 0);
  return Object.entries(faults).flatMap(([fault, elements]) =>
    elements.map((element) => `${fault}: ${element.tagName} #${element.id} ${element.textContent.replace(/\s+/g, ' ').slice(0, 40)}`));
}

for (const locale of ['en', 'ne']) {
  testPage(`with enlarged text nothing is cut off, overlaps or is out of reach, in ${locale}`, async (open) => {
    const page = await open('', { locale, hasTouch: true });
    const browser = await page.context().newCDPSession(page);
    const faults = [];
    await tour(page, async (name) => {
      // The browser's setting also changes which media queries match, and a user's style sheet does not.
      for (const [standard, fontSize] of [[24, ''], [32, ''], [16, '200%']]) {
        await browser.send('Page.setFontSizes', { fontSizes: { standard } });
        await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
        assert.equal(await page.evaluate(() => getComputedStyle(document.body).fontSize), fontSize ? '32px' : `${standard}px`);
        for (const [width, height] of [[320, 568], [568, 320], [1280, 720]]) {
          await page.setViewportSize({ width, height });
          faults.push(...(await page.evaluate(faultsOfLargeText)).map((fault) => `${name}, ${fontSize || standard}, ${width} wide: ${fault}`));
        }
      }
    });
    assert.equal(faults.length, 0, faults.join('\n'));
  });
}

/** Runs in the page, and lists the text that has less contrast than WCAG asks for. */
function faintTexts() {
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const backgroundOf = (element) => {
    const [red, green, blue, alpha = 1] = channels(getComputedStyle(element).backgroundColor);
    const behind = alpha < 1 ? backgroundOf(element.parentElement) : [0, 0, 0];
    return [red, green, blue].map((value, index) => alpha * value + (1 - alpha) * behind[index]);
  };
  const luminance = (colour) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => sum + weight * ((colour[index] / 255 + 0.055) / 1.055) ** 2.4, 0.05);
  return [...document.querySelectorAll('body *:not(:disabled, :disabled *, svg *:not(#marks text))')].filter((element) => {
    if (!element.checkVisibility() || ![...element.childNodes].some((node) => node instanceof Text && node.data.trim())) return false;
    const [ink, ground] = element instanceof SVGElement
      ? [element, element.previousElementSibling].map((part) => channels(getComputedStyle(part).fill))
      : [channels(getComputedStyle(element).color), backgroundOf(element)];
    return Math.max(luminance(ink) / luminance(ground), luminance(ground) / luminance(ink)) < 4.5;
  }).map((element) => element.textContent.trim());
}

for (const colorScheme of ['light', 'dark']) {
  testPage(`all text stands out from its background in the ${colorScheme} theme`, async (open) => {
    const page = await open('', { ...phone, colorScheme });
    const { paper, header, bar } = await page.evaluate(() => {
      const { content } = [...document.querySelectorAll('meta')].find(({ name, media }) => name === 'theme-color' && matchMedia(media).matches);
      const [paper, header] = [document.body, document.querySelector('header')].map((element) => getComputedStyle(element).backgroundColor);
      return { paper, header, bar: Object.assign(new Option().style, { color: content }).color };
    });
    assert.equal(Number(paper.match(/\d+/)[0]) < 128, colorScheme === 'dark');
    assert.equal(bar, header);
    await tour(page, async (name) => assert.deepEqual(await page.evaluate(faintTexts), [], name));
  });
}
