// The site in Firefox and WebKit. `.ci/platforms browsers` installs them and runs this.
// A script in the page plays the user, since WebDriver gives WebKit only a private window, which stores no tables.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { EventEmitter, on } from 'node:events';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { english } from '../page/text/english.js';
import { serveFiles } from './file-server.js';
import { makeSiteWithTables } from './sites.js';
import { scratchFolder } from './support.js';
import { carelessClick, endings } from './visit.js';

/** Runs in the page. After each game it reports what the page shows. */
async function tour(nextPoint, words) {
  const textOf = (id) => document.getElementById(id)?.textContent ?? '';
  const until = async (isSo) => {
    while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 50));
  };
  const click = async (id) => {
    document.getElementById(id).click();
    await until(() => document.querySelector('#board[aria-busy="false"]'));
  };
  async function playGame() {
    await click('new-game');
    document.querySelector('select').value = 'max';
    await click('start');
    await until(() => !document.querySelector('dialog').open && document.querySelector('#board[aria-busy="false"] .target'));
    for (let clicks = 0, point; (point = nextPoint(clicks)); clicks++) await click(point);
    const [status, level] = [textOf('status'), textOf('instruction').match(/Tigers: (\w+)/)[1]];
    document.getElementById('practice').click();
    await until(() => textOf('notice') || (document.getElementById('solution') && document.getElementById('counting')));
    document.getElementById('tab-play').click();
    // The list shows its last result until the library has answered again.
    await until(() => textOf('notice') || document.querySelectorAll('#past .entry').length > (localStorage.visits ? 1 : 0));
    await until(() => textOf('offline') === words['offline.ready']);
    const shown = { status, level, games: document.querySelectorAll('#past .entry').length, notice: textOf('notice'), is3d: Boolean(document.querySelector('#view canvas')) };
    await fetch(`tour.js?${encodeURIComponent(JSON.stringify(shown))}`);
  }

  const visits = [
    async () => {
      await playGame();
      await click('tables-download');
      await until(() => textOf('notice') || document.querySelector('progress')?.value > 0.1);
    },
    async () => {
      await until(() => textOf('notice') || textOf('tables-words').includes(words['tables.stored']));
      await fetch(`tour.js?${encodeURIComponent(JSON.stringify({ notice: textOf('notice') }))}`);
    },
    async () => {
      await click('board3d');
      await playGame();
    },
  ];
  const done = Number(localStorage.visits ?? 0);
  await until(() => document.querySelector('#board[aria-busy="false"]'));
  await visits[done]();
  localStorage.visits = done + 1;
  if (visits[done + 1]) location.reload();
}

const folder = makeSiteWithTables();
writeFileSync(join(folder, 'tour.js'), `(${tour})(${carelessClick}, ${JSON.stringify(english)});`);
appendFileSync(join(folder, 'index.html'), '<script type="module" src="tour.js"></script>');

for (const [name, [program, ...flags]] of Object.entries({ Firefox: ['firefox-esr', '--no-remote'], WebKit: ['MiniBrowser'] })) {
  test(`${name}: a first visit that drops, a perfect game on demand, the tables across a reload, and one offline in 3D`, { timeout: 300000 }, async (context) => {
    const site = Object.assign(await serveFiles(folder), { servesRanges: true });
    const news = new EventEmitter();
    const reports = on(news, 'report');
    const nextReport = async () => JSON.parse(decodeURIComponent((await reports.next()).value[0]));
    let isOffline = false;
    const drops = new Set(['main-', 'engine-', 'weights-', 'icon-maskable', 'board3d-']);
    site.intercept = (file, bytes, response) => {
      const [, report] = response.req.url.split('tour.js?');
      if (report) news.emit('report', report);
      const isDropped = [...drops].some((start) => file.startsWith(start) && drops.delete(start));
      if (isDropped) return response.writeHead(200, { 'Content-Length': bytes.length }).write(bytes.subarray(0, 1000), () => response.destroy()), true;
      return isOffline && file !== 'tour.js' && response.destroy();
    };
    const browser = spawn(program, [...flags, site.url], { stdio: 'ignore', detached: true, env: { ...process.env, HOME: scratchFolder(context) } });
    async function playsGame(expected) {
      const { status, ...shown } = await nextReport();
      assert.match(status, endings);
      assert.deepEqual(shown, { notice: '', ...expected });
    }
    try {
      await playsGame({ level: english.perfect, games: 1, is3d: false });
      assert.deepEqual(await nextReport(), { notice: '' });
      isOffline = true;
      await playsGame({ level: english.perfect, games: 2, is3d: true });
    } finally {
      process.kill(-browser.pid, 'SIGKILL');
      site.stop();
    }
  });
}
