// Visits the page as a player does.
import assert from 'node:assert/strict';
import { english } from '../page/text/english.js';
import { inProject } from '../tools/bundle.js';
import { serveFiles } from './file-server.js';

/** A browser with empty storage. Its pages must raise no error and ask no other server. */
export async function newVisitor(test, browser, url, options = {}) {
  const visitor = await browser.newContext({ reducedMotion: 'reduce', locale: 'en', ...options });
  // A busy machine may be slow, and a test that passes never waits this long.
  visitor.setDefaultTimeout(90000);
  const faults = [];
  // Emscripten reports a damaged engine twice, and the second report cannot be caught.
  visitor.on('weberror', (fault) => fault.error().message.includes('CompileError') || faults.push(fault.error()));
  visitor.on('request', (request) => request.url().includes(url) || faults.push(request.url()));
  test.after(async () => {
    await visitor.close();
    assert.deepEqual(faults, []);
  });
  return visitor;
}

/**
 * Serves a site for one test, to a new visitor with Playwright's options.
 * @type {(test: any, browser: any, options?: Record<string, any>) => Promise<{site: Awaited<ReturnType<typeof serveFiles>>, visitor: any}>}
 */
export async function startSite(test, browser, { folder = inProject('build/site'), servesRanges = false, ...options } = {}) {
  const site = Object.assign(await serveFiles(folder), { servesRanges });
  test.after(site.stop);
  return { site, visitor: await newVisitor(test, browser, site.url, options) };
}

export async function visit(visitor, address) {
  const page = await visitor.newPage();
  await page.goto(address);
  await ready(page);
  return page;
}

export const ready = (page) => page.waitForSelector('#board[aria-busy="false"]');
export const sees = (page, selector, words) => page.locator(selector, { hasText: words }).first().waitFor();
export const shows = (page, fen) => page.waitForSelector(`#board[data-fen="${fen}"]`);
export const gameOf = (page) => page.evaluate(() => Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
/** Waits until a field of the address has a value. With a study's PGN, the address changes only after the engine has answered. */
export const addressHas = (page, name, value) =>
  page.waitForFunction((field) => new URLSearchParams(location.hash.slice(1)).get(field[0]) === field[1], [name, value]);
/** Waits for the level's name, which is Perfect if the engine has all its tables and Max if not. */
export const playsAt = (page, words, timeout) => page.locator('#instruction', { hasText: words }).waitFor({ timeout });
/** Waits until the site is stored for use offline. */
export async function installed(page) {
  await sees(page, '#offline', english['offline.ready']);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Opens a link in the same window. */
export async function follow(page, hash) {
  await page.evaluate((link) => void (location.hash = link), String(hash));
  await page.waitForFunction(() => history.state);
}

export const phone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
export const saveData = (visitor) => visitor.addInitScript(() => Object.defineProperty(navigator['connection'], 'saveData', { value: true }));
/** Makes the visitor's browser pass for Safari, in a tab or as an app on the Home Screen. */
export const poseAsSafari = (visitor, { device = 'iPhone', standalone = false } = {}) => visitor.addInitScript((traits) => {
  for (const [name, value] of Object.entries(traits)) Object.defineProperty(navigator, name, { value });
}, { vendor: 'Apple Computer, Inc.', userAgent: `Mozilla/5.0 (${device}) Safari/605.1.15`, standalone });

/** Whether all of the element is in the window, with nothing over its middle. */
export const isInView = (page, selector) => page.locator(selector).evaluate((element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
});

export const fenOf = (page) => page.getAttribute('#board', 'data-fen');
export const says = (page, words) => sees(page, '.message', words);

/** Waits first, or the page could take this tap and the one before for a double tap. */
export async function tapAfterReading(page, selector) {
  await page.waitForTimeout(350);
  await page.tap(selector);
}

export async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags a finger between two spots of the window. */
export async function swipe(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  for (let step = 0; step <= 4; step++) {
    const finger = { x: from.x + ((to.x - from.x) * step) / 4, y: from.y + ((to.y - from.y) * step) / 4 };
    await screen.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints: [finger] });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export async function choose3d(page) {
  if (await page.isVisible('#menu')) await page.click('#menu');
  await page.click('#board3d');
  await page.waitForSelector('#view canvas');
  return page;
}

/** Chooses a new game by touch. */
export async function newGame(page, { side, limit = '', coach = false, ...menus }) {
  await page.tap('#new-game');
  await page.tap(`[name="side"][value="${side}"]`);
  if (await page.isHidden('[name="limit"]')) await page.tap('#rule-options summary');
  for (const [name, value] of Object.entries(menus)) await page.selectOption(`[name="${name}"]`, value);
  if (!menus.distantSide) await page.setChecked('[name="coach"]', coach);
  if (limit) await page.fill('[name="limit"]', limit);
  await page.tap('#start');
  await page.waitForSelector('dialog', { state: 'hidden' });
}

export async function play(page, moves, action = 'click') {
  for (const move of moves.split(' ')) {
    await ready(page);
    for (const point of move.match(/../g)) await page[action](`#point-${point}`);
  }
}

/**
 * Runs in the page, and names the point that a careless player clicks next: the first one offered, or
 * else each piece in turn. There is none once the game is over.
 */
export function carelessClick(clicks) {
  const pieces = document.querySelectorAll('#points .own');
  return (document.querySelector('#points .target') ?? pieces[clicks % pieces.length])?.id;
}

export const endings = /^(The (tigers|goats) win|Draw):/;
/** Runs in the page. */
export const isUsersTurnOrOver = (ending) =>
  document.querySelector('#board[aria-busy="false"]') || document.getElementById('status').textContent.match(ending);
