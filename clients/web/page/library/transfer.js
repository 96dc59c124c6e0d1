// Everything that the user has made, as one file: exporting it, and importing it on another device.
import * as v from 'valibot';
import { download } from '../frame/download.js';
import { showFeedback } from '../frame/feedback.js';
import { state, store } from '../state/state.js';
import { say } from '../text/text.js';
import { mergeAll } from './database.js';
import { entryOf, kindNames } from './kinds.js';
import { lookUp, watch } from './library.js';
import { progressSchema } from './schema.js';

const format = 'baghchal library';
const version = 1;
const maxMegabytes = 250;

const fileSchema = v.looseObject({ format: v.literal(format), version: v.number() });

export async function exportLibrary() {
  const records = await Promise.all(kindNames.map(async (kind) => [kind, await lookUp(kind)]));
  const text = JSON.stringify({ format, version, progress: state.progress, ...Object.fromEntries(records) });
  download(`baghchal-${new Date().toISOString().slice(0, 10)}.json`, text, 'application/json');
}

/** A puzzle's first try on this device stands. @param {typeof state.progress} imported */
function mergeProgress({ tasks, puzzles, skill }) {
  const own = state.progress;
  store('progress', { tasks: [...new Set([...own.tasks, ...tasks])], puzzles: { ...puzzles, ...own.puzzles }, skill: Math.max(skill, own.skill) });
}

/**
 * @param {import('../text/text.js').Key} key
 * @param {Record<string, number>} [values]
 */
const refuse = (key, values) => showFeedback(() => ({ text: say(key, values), tone: 'bad' }));

/** Adds the file's records to the library, and takes nothing out of it. @param {File} file */
export async function importLibrary(file) {
  if (file.size > maxMegabytes * 1e6) return refuse('import.too large', { most: maxMegabytes });
  showFeedback(() => ({ text: say('import.reading') }));
  const content = await file.text().then(JSON.parse).catch(() => null);
  if (!v.is(fileSchema, content)) return refuse('import.unreadable');
  if (content.version > version) return refuse('import.newer');

  const entries = kindNames.flatMap((kind) => [content[kind] ?? []].flat().map((value) => entryOf(kind, value)));
  const readable = entries.flatMap((entry) => entry ?? []);
  const added = await watch(mergeAll(readable));
  if (!added) return refuse('import.not saved');
  const progress = v.safeParse(progressSchema, content.progress);
  if (progress.success) mergeProgress(progress.output);

  const [games, studies] = ['games', 'studies'].map((wanted) => added.filter(({ kind }) => kind === wanted).length);
  const damaged = entries.length - readable.length + (progress.success ? 0 : 1);
  showFeedback(() => ({
    text: `${say('import.done', { games, studies })} ${damaged > 0 ? say('import.damaged', { damaged }) : ''}`,
    tone: damaged > 0 ? 'bad' : 'good',
  }));
}
