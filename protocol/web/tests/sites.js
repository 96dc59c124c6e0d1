// Makes a site that carries the tables.
import { execFileSync } from 'node:child_process';
import { inProject } from '../tools/bundle.js';
import { nativeEngine } from './engines.js';

export const solved = inProject('build/test-site/solved');

/** The game is solved only the first time. Returns the site's folder. */
export function makeSiteWithTables() {
  const folder = inProject('build/test-site/site');
  execFileSync(nativeEngine, ['solve', '--tables', solved], { stdio: 'pipe' });
  execFileSync(process.execPath, [inProject('protocol/web/tools/make-site.js'), folder, solved]);
  return folder;
}
