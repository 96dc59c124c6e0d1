// The site in Firefox and WebKit, through WebDriver. `.ci/platforms browsers` installs them and runs this.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { english } from '../page/english.js';
import { serveFiles } from './file-server.js';
import { makeSiteWithTables } from './sites.js';
import { carelessClick, endings } from './visit.js';

const folder = makeSiteWithTables();
const drivers = { Firefox: { program: 'geckodriver', port: 4451 }, WebKit: { program: 'WebKitWebDriver', port: 4452 } };

/** Returns the first answer that is true and raises no error. */
async function eventually(attempt, seconds = 60) {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await setTimeout(100)) {
    const answer = await attempt().catch(() => false);
    if (answer) return answer;
  }
  return (await attempt()) || assert.fail(`It never came true: ${attempt}`);
}

async function startSession(context, { program, port }) {
  const driver = spawn(program, [`--port=${port}`], { stdio: 'ignore' });
  await once(driver, 'spawn');
  async function call(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }
  const { sessionId, capabilities } = await eventually(() => call('', { capabilities: {} }));
  context.diagnostic(`${capabilities.browserName} ${capabilities.browserVersion}`);
  context.after(() => call(`/${sessionId}`, undefined, 'DELETE').finally(() => driver.kill()));
  const send = (command, body = {}) => call(`/${sessionId}/${command}`, body);
  const find = async (selector) => Object.values(await send('element', { using: 'css selector', value: selector }))[0];
  const evaluate = (work, argument) => send('execute/sync', { script: `return (${work})(arguments[0])`, args: [argument] });
  const textOf = (selector) => evaluate((wanted) => document.querySelector(wanted)?.textContent, selector);
  return {
    send,
    evaluate,
    textOf,
    waitFor: (selector) => eventually(() => find(selector)),
    sees: (selector, words, seconds) => eventually(async () => (await textOf(selector)).includes(words), seconds),
    click: (selector) => eventually(async () => (await send(`element/${await find(selector)}/click`), true)),
  };
}

async function playGame(browser) {
  await browser.click('#new-game');
  await browser.waitFor('#board[data-fen$=" g 20 0"][aria-busy="false"]');
  for (let clicks = 0, point; (point = await browser.evaluate(carelessClick, clicks)); clicks++) {
    await browser.click(`#${point}`);
    await browser.waitFor('#board[aria-busy="false"]');
  }
  assert.match(await browser.textOf('#status'), endings);
}

for (const [name, driver] of Object.entries(drivers)) {
  test(`${name}: a game, the tables, and a perfect game offline in 3D`, async (context) => {
    const site = await serveFiles(folder);
    context.after(site.stop);
    const browser = await startSession(context, driver);
    await browser.send('url', { url: `${site.url}#level=max` });
    await browser.waitFor('#board[aria-busy="false"]');
    await playGame(browser);

    await browser.click('#solid');
    await browser.waitFor('#view canvas');
    await browser.click('#tables-download');
    await browser.sees('#strongest', english.perfect, 300);

    site.stop();
    await browser.send('refresh');
    await browser.waitFor('#view canvas');
    await playGame(browser);
    assert.equal(await browser.textOf('#strongest'), english.perfect);
  });
}
