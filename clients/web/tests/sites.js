// Makes sites for the tests: one that carries the tables, and a new version of any.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { english } from '../page/text/english.js';
import { inProject } from '../tools/bundle.js';
import { nativeEngine } from './engines.js';
import { scratchFolder } from './support.js';

export const solved = inProject('build/test-site/solved');

/** Whether the file is a part of a table, and not an index or the test of ranges. */
export const isPart = (name) => /\.(results|distances)\.\d+\./.test(name);

/** Returns the site's folder. */
export function makeSite(folder, tables) {
  execFileSync(process.execPath, [inProject('clients/web/tools/make-site.js'), folder, tables], { stdio: 'pipe' });
  return folder;
}

/** The game is solved only the first time. */
export function makeSiteWithTables() {
  execFileSync(nativeEngine, ['solve', '--tables', solved], { stdio: 'pipe' });
  return makeSite(inProject('build/test-site/site'), solved);
}

/** Puts a new version on the host, and waits for the page to offer it. It has another title, and its scripts have other hashes. */
export async function publishUpdate(context, site, page, title) {
  const folder = scratchFolder(context);
  cpSync(site.folder, folder, { recursive: true });
  const edit = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
  for (const script of ['main', 'board3d']) {
    const [old, next] = [readdirSync(folder).find((name) => name.startsWith(`${script}-`)), `${script}-NEXT0000.js`];
    renameSync(join(folder, old), join(folder, next));
    for (const name of ['index.html', 'service-worker.js', 'main-NEXT0000.js']) edit(name, (text) => text.replaceAll(old, next));
  }
  edit('main-NEXT0000.js', (script) => script.replace(`"${english.title}"`, `"${title}"`));
  edit('service-worker.js', (script) => script.replace(/(index\.html",revision:")/, '$1next'));
  site.folder = folder;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await page.waitForSelector('#update');
}
