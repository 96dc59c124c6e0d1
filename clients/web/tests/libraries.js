// Makes and reads the files that Export all writes.
import { text } from 'node:stream/consumers';
import { tapAfterReading } from './visit.js';

export const usualRules = { blocked: 'draw', repetition: 'draw', limit: '0' };

/** A stored game with only the fields that release 2 had. */
export const storedGame = (fields) =>
  ({ began: 1790000000000, start: '', rules: usualRules, side: 'both', level: '1', name: '', friend: '', moves: ['c5'], resigned: '', winner: '', ...fields });

export const libraryFile = (records) =>
  JSON.stringify({ format: 'baghchal library', version: 1, progress: { tasks: [], puzzles: {}, skill: 0 }, ...records });

/** The list's dialog must be open. */
export async function importText(page, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tapAfterReading(page, '#import')]);
  await chooser.setFiles({ name: 'baghchal.json', mimeType: 'application/json', buffer: Buffer.from(content) });
}

/** The list's dialog must be open. */
export async function exportText(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), tapAfterReading(page, '#export-all')]);
  return text(await file.createReadStream());
}

/** Imports records from Play. The games are the user's, as the goats, and each is later than the one before. */
export async function importRecords(page, { games = [], cards = [], puzzles = {} }) {
  const whole = games.map((game, index) => storedGame({ side: 'goats', moves: [], began: 1e12 + index, ...game }));
  await page.tap('#all-games');
  await importText(page, libraryFile({ games: whole, cards, progress: { tasks: [], puzzles, skill: 0 } }));
  await page.waitForSelector('dialog .message.good');
  await page.tap('#done');
}

/** A stored card of Practice, proven and new. */
export const storedCard = (fields) => ({
  source: 'game', start: fields.fen, moves: [], blocked: 'draw', goal: 'draw', isProven: true, tableCount: 0, wrong: '', isNew: true, streak: 0, tried: 1, ...fields,
});

/** Everything in the library. It leaves the page in Play. */
export async function libraryOf(page) {
  await page.tap('#tab-play');
  await tapAfterReading(page, '#all-games');
  const library = JSON.parse(await exportText(page));
  await tapAfterReading(page, '#done');
  await page.waitForSelector('dialog', { state: 'hidden' });
  return library;
}

export const movesOfGames = ({ games }) => games.map(({ moves }) => moves.join(' ')).sort();
