// Blocks on demand from good and bad hosts, on a site that has only the sliding table.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { english } from '../../page/text/english.js';
import { decodeIndex, encodeIndex } from '../../site/block-index.js';
import { inProject } from '../../tools/bundle.js';
import { nativeEngine } from '../engines.js';
import { provenIn, sliding, truthOf } from '../proofs.js';
import { restore, sampleDatabase } from '../samples.js';
import { isPart, makeSite } from '../sites.js';
import { scratchFolder, startHeadlessShell } from '../support.js';
import { installed, newVisitor, sees, startSite, visit } from '../visit.js';

const tables = scratchFolder({ after });
execFileSync(nativeEngine, ['solve', '--sliding-only', '--tables', tables], { stdio: 'pipe' });
const folder = makeSite(join(tables, 'site'), tables);
const browser = await startHeadlessShell();
after(() => browser.close());

const truth = truthOf(sliding);

/** @type {(context: any, host?: {servesRanges?: boolean, intercept?: (name: string, bytes: Buffer, response: any) => any}) => Promise<any>} */
async function open(context, { servesRanges = true, intercept = () => false } = {}) {
  const { site, visitor } = await startSite(context, browser, { folder, servesRanges });
  site.intercept = intercept;
  return { site, page: await visit(visitor, site.url) };
}

/** A search proves no draw, so only the tables can have proven them all. */
async function provesOnlyBySearch(page) {
  const proven = await provenIn(page, sliding);
  assert.deepEqual(proven.filter((move) => !truth.includes(move) || move.endsWith('draw')), []);
}

/** Calls `change` on the store of blocks, in the page, and returns how many it then has. */
const withStore = (page, change) => page.evaluate(`new Promise((resolve) => {
  indexedDB.open('baghchal blocks /some/folder/').onsuccess = ({ target }) => {
    const store = target.result.transaction('blocks', 'readwrite').objectStore('blocks');
    (${change})(store);
    const count = store.count();
    store.transaction.oncomplete = () => resolve(count.result);
  };
})`);

test('the index gives each block a range that holds it, and at most a page more on each side', () => {
  let offset = 5000;
  const offsets = Uint32Array.from({ length: 3000 }, (_, number) => (offset += 1 + ((number * number * 7919) % (number % 3 ? 60 : 4200))));
  const spanOf = decodeIndex(encodeIndex(offsets), offset);
  for (let number = 0; number + 1 < offsets.length; number++) {
    const { start, end } = spanOf(number);
    assert.ok(start <= offsets[number] && offsets[number] < start + 512, `${number}`);
    assert.ok(offsets[number + 1] <= end && end <= Math.min(offsets[number + 1] + 512, offset), `${number}`);
  }
});

test('a position is proven from a few kilobytes, which are kept for use offline', async (context) => {
  assert.ok(truth.some((move) => move.endsWith('draw')));
  let sent = 0;
  const { site, page } = await open(context, { intercept: (name, bytes) => void (sent += name.startsWith('tables/') ? bytes.length : 0) });
  await installed(page);
  assert.deepEqual(site.requests.filter(isPart), []);
  assert.deepEqual(await provenIn(page, sliding), truth);
  assert.ok(sent < 50000, `${sent}`);

  site.stop();
  await page.reload();
  assert.deepEqual(await provenIn(page, sliding), truth);
});

test('the server that the manual suggests gives blocks', async (context) => {
  const { scripts } = JSON.parse(readFileSync(inProject('clients/web/package.json'), 'utf8'));
  const [program, , ...flags] = scripts.serve.split(' ');
  const server = spawn(inProject(`clients/web/node_modules/.bin/${program}`), [folder, ...flags], { env: { ...process.env, NO_COLOR: '1' } });
  context.after(() => server.kill());
  let [output, url] = ['', ''];
  while (!([url] = output.match(/http:\/\/localhost:\d+/) ?? [''])[0]) output += await once(server.stdout, 'data');
  assert.deepEqual(await provenIn(await visit(await newVisitor(context, browser, url), url), sliding), truth);
});

test('a host that ignores Range is never asked for a part, and the page says why', async (context) => {
  const { site, page } = await open(context, { servesRanges: false });
  await provesOnlyBySearch(page);
  await sees(page, '#tables-words', english['tables.no ranges']);
  assert.deepEqual(site.requests.filter(isPart), []);
});

test('a host that ignores Range only for large files is cut off at once', async (context) => {
  const { site, visitor } = await startSite(context, browser, { folder, servesRanges: true });
  const closings = [];
  site.intercept = (name, bytes, response) => isPart(name) && closings.push(once(response.writeHead(200, { 'Content-Length': 8e6 }), 'close'), response.write(bytes));
  const page = await visit(visitor, site.url);
  await provesOnlyBySearch(page);
  await sees(page, '#tables-words', english['tables.no ranges']);
  await Promise.all(closings);
});

const zipped = (response, bytes) => response.setHeader('Content-Encoding', 'gzip').end(bytes);

test('a host that compresses whatever the browser accepts compressed still gives blocks', async (context) => {
  const { page } = await open(context, {
    intercept: (name, bytes, response) => response.req.headers['accept-encoding'].includes('gzip') && zipped(response, gzipSync(bytes)),
  });
  assert.deepEqual(await provenIn(page, sliding), truth);
});

const faults = {
  'a range of the compressed file': (name, bytes, response) =>
    response.statusCode === 206 && name.startsWith('tables/') && zipped(response, gzipSync(readFileSync(join(folder, name))).subarray(100, 100 + bytes.length)),
  'each range compressed': (name, bytes, response) => isPart(name) && zipped(response, gzipSync(bytes)),
  'other bytes than those asked for': (name, bytes, response) => isPart(name) && response.end(readFileSync(join(folder, name)).subarray(1e6, 1e6 + bytes.length)),
  'damaged blocks': (name, bytes, response) => isPart(name) && response.end(bytes.map((byte, place) => (place % 20 ? byte : ~byte))),
  'a damaged index': (name, bytes, response) => name.includes('.index.') && response.end(bytes.fill(0, 100, 101)),
  'an error': (name, bytes, response) => isPart(name) && response.writeHead(503).end(),
};
for (const [fault, intercept] of Object.entries(faults)) {
  test(`a host that sends ${fault} proves nothing, until it is mended`, async (context) => {
    const { site, page } = await open(context, { intercept });
    await provesOnlyBySearch(page);
    site.intercept = () => false;
    await page.waitForSelector('#marks > .draw.proven', { state: 'attached' });
    assert.deepEqual(await provenIn(page, sliding), truth);
  });
}

test('a block that goes bad in storage is fetched again, and the store keeps only the newest 10,000', async (context) => {
  const { site, page } = await open(context);
  await provenIn(page, sliding);
  const fetched = site.requests.filter(isPart).length;
  await withStore(page, (store) => {
    store.getAll().onsuccess = ({ target }) => target.result.forEach((block) => store.put({ ...block, bytes: block.bytes.reverse() }));
    for (let number = 0; number < 10000; number++) store.put({ table: 'old', number, bytes: new Uint8Array(), time: 1 });
  });
  await page.reload();
  assert.deepEqual(await provenIn(page, sliding), truth);
  assert.equal(site.requests.filter(isPart).length, 2 * fetched);
  assert.equal(await withStore(page, () => {}), 10000);

  await page.reload();
  assert.deepEqual(await provenIn(page, sliding), truth);
  assert.equal(site.requests.filter(isPart).length, 2 * fetched);
});

test('the blocks that release 3 stored prove their position, and are not fetched again', async (context) => {
  const { site, visitor } = await startSite(context, browser, { folder, servesRanges: true });
  await restore(visitor, site.url, { databases: [sampleDatabase('site/blocks.json')] });
  assert.deepEqual(await provenIn(await visit(visitor, site.url), sliding), truth);
  assert.deepEqual(site.requests.filter(isPart), []);
});
