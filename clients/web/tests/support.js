// Starts a real browser, and reads the project's data.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { readTraps } from '../page/practice/traps.js';
import { readCollection } from '../page/puzzles/collection.js';

/** The rows of a .tsv file, without its header. `path` is from the project's folder. */
export const rowsOf = (path) =>
  readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8').trim().split('\n').slice(1).map((row) => row.split('\t'));

/** The rating that the page should show for a level. */
export const ratingOf = (level) => rowsOf('share/levels.tsv').find(([name]) => name === level)[1];

/** @param {'collection' | 'linked'} name */
export const puzzlesIn = (name) => readCollection(readFileSync(new URL(`../page/puzzles/${name}.tsv`, import.meta.url), 'utf8'));

export const traps = readTraps(readFileSync(new URL('../page/practice/traps.tsv', import.meta.url), 'utf8'));

export const chromiumProgram = (name = 'chromium') => process.env.CHROMIUM ?? execFileSync('which', [name], { encoding: 'utf8' }).trim();
export const startBrowser = () => chromium.launch({ executablePath: chromiumProgram() });
/** Chromium with no windows of its own. It opens a page much faster, but cannot say whether a site can be installed. */
export const startHeadlessShell = () => chromium.launch({ executablePath: chromiumProgram('chromium-headless-shell') });

/** An empty folder, which lasts as long as the test. */
export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), 'baghchal-'));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
