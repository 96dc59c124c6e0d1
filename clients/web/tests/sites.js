// Makes a site that carries the tables.
import { execFileSync } from 'node:child_process';
import { inProject } from '../tools/bundle.js';
import { nativeEngine } from './engines.js';

export const solved = inProject('build/test-site/solved');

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
