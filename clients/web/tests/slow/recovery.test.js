// When the server or the site's engine fails, the page says so, starts afresh and keeps the game.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { english } from '../../page/text/english.js';
import { startBrowser } from '../support.js';
import { startServer } from '../web-server.js';
import { follow, gameOf, newVisitor, play, says, shows, startSite, visit } from '../visit.js';

const browser = await startBrowser();
after(() => browser.close());

const game = '#side=both&moves=c5';

/** `mend` is called once the page has reported the trouble. */
async function recovers(page, trouble, mend = async () => {}) {
  await play(page, 'a1b2');
  await says(page, english[trouble]);
  assert.equal((await gameOf(page)).moves, 'c5 a1b2');
  assert.equal(await page.getAttribute('#point-b2', 'class'), 'tigers');
  await mend();
  await shows(page, 'T1G1T/5/5/1T3/4T g 19 0');
  assert.ok(await page.isHidden('.message.bad'));
}

async function openServer(context) {
  const server = await startServer();
  context.after(server.stop);
  return { server, page: await visit(await newVisitor(context, browser, server.url), server.url + game) };
}

test('a server that goes away', async (context) => {
  const { server, page } = await openServer(context);
  await server.stop();
  await recovers(page, 'offline', async () => context.after((await startServer(server.port)).stop));
});

test('a server that hangs', async (context) => {
  const { server, page } = await openServer(context);
  server.signal('SIGSTOP');
  await recovers(page, 'offline', async () => void server.signal('SIGCONT'));
});

test('a search that always outlasts the first wait is answered in the end', async (context) => {
  const { page } = await openServer(context);
  await page.route('**/api/move', (route) => setTimeout(() => route.continue().catch(() => {}), 11000));
  await follow(page, 'side=goats&moves=c5');
  await page.click('#continue');
  await says(page, english.offline);
  await page.waitForSelector('#board[data-fen*=" g 19 "]');
});

const failures = {
  hangs: () => void (onmessage = () => { for (;;); }),
  crashes: () => void (onmessage = () => { throw new WebAssembly.RuntimeError('unreachable'); }),
};
for (const [name, failure] of Object.entries(failures)) {
  test(`an engine that ${name}`, async (context) => {
    const { site, visitor } = await startSite(context, browser, { serviceWorkers: 'block' });
    const page = await visit(visitor, site.url + game);
    await page.workers()[0].evaluate(failure);
    await recovers(page, 'engine.stopped');
  });
}

const faults = {
  'is missing': (bytes, response) => response.writeHead(503).end(),
  'is damaged': (bytes, response) => response.end(bytes.subarray(0, 100000)),
};
for (const [name, fault] of Object.entries(faults)) {
  test(`an engine that ${name}`, { timeout: 60000 }, async (context) => {
    const { site, visitor } = await startSite(context, browser);
    site.intercept = (file, bytes, response) => file.endsWith('.wasm') && fault(bytes, response);
    const page = await visitor.newPage();
    await page.goto(site.url + game);
    await says(page, english['engine.missing']);
    // By the third request, the service worker has had its chance to keep the bad copy.
    while (site.requests.filter((file) => file.endsWith('.wasm')).length < 3) await page.waitForTimeout(100);
    site.intercept = () => false;
    await shows(page, 'T1G1T/5/5/5/T3T t 19 0');
    assert.ok(await page.isHidden('.message.bad'));
  });
}
