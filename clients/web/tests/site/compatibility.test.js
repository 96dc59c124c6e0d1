// What release 3's site stored. Those samples never change: if a test here fails, the site is wrong.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { after, test } from 'node:test';
import { english } from '../../page/text/english.js';
import { provenIn } from '../proofs.js';
import { restore, sampleDatabase } from '../samples.js';
import { rowsOf, startHeadlessShell } from '../support.js';
import { installed, sees, startSite, visit } from '../visit.js';

const browser = await startHeadlessShell();
after(() => browser.close());

const releasedRows = (name) => rowsOf(`tests/data/release-3/site/${name}`);

test('the table that release 3 stored proves its positions, with no help from the host', async (context) => {
  const { site, visitor } = await startSite(context, browser);
  await restore(visitor, site.url, { localRows: releasedRows('local-storage.tsv'), databases: [sampleDatabase('site/tables.json')] });
  const page = await visit(visitor, site.url);
  await page.waitForSelector('#tables-remove');
  const [[fen, moves]] = releasedRows('values.tsv');
  assert.deepEqual(await provenIn(page, { fen, moves }), moves.split(' '));
  assert.ok(await page.isHidden('#notice'));
});

test('the site notices that the table of release 3 has been cleared', async (context) => {
  const { site, visitor } = await startSite(context, browser);
  await restore(visitor, site.url, { localRows: releasedRows('local-storage.tsv') });
  await sees(await visit(visitor, site.url), '#notice', english['tables.evicted']);
});

// The file is too large for a sample, so today's takes its place.
test('weights that are stored as release 3 stored them are not downloaded again', async (context) => {
  const { site, visitor } = await startSite(context, browser);
  const [[cache, file]] = releasedRows('weights.tsv');
  const name = readdirSync(site.folder).find((each) => each.startsWith('weights-'));
  const hash = name.match(/-\w+/)[0];
  const empty = await restore(visitor, site.url, {});
  await empty.evaluate(async ([cacheName, key]) => (await caches.open(cacheName)).add(key), [cache, file.replace(/-\w+/, hash)]);
  site.requests.length = 0;
  await installed(await visit(visitor, site.url));
  assert.deepEqual(site.requests.filter((each) => each.startsWith('weights-')), []);
});
