// Changes to the study on the screen. Each is saved, and every window that has the study open follows it.
import { hideNotice, showNotice } from '../frame/notice.js';
import { lookUp, revise, save } from '../library/library.js';
import { goTo } from '../state/navigation.js';
import { change, state, store } from '../state/state.js';
import { bestReview, hasContent, lineOf, locate, withLine, withoutVariation } from './record.js';

/**
 * Changes the study, and saves it. Its record must be replaced, never changed in place.
 * @param {Partial<typeof state.study>} fields
 * @param {import('../state/state.js').Setter} how `change` if the user has made the change, and `store` if not.
 */
export function editStudy(fields, how = change) {
  how('study', { ...fields, changed: Date.now(), isDeleted: false });
  if (hasContent(state.study.record)) save('studies', state.study);
}

/** Goes to the position after these moves, and adds those that the study lacks. @param {string[]} path */
export function goAlong(path) {
  if (locate(state.study.record.line, path)) return change('study', { path, isRetrying: false });
  editStudy({ record: withLine(state.study.record, lineOf(path)), path, isRetrying: false });
}

/** @type {(typeof state.study)[]} The study as it was before each deletion. */
const beforeDeletions = [];

/** Saving merges, so the variations that were added since the deletion stay. */
function undoDeletion() {
  const study = beforeDeletions.pop();
  if (beforeDeletions.length === 0) hideNotice('variation deleted');
  if (study) goTo('study', () => editStudy(study));
}

/** Deletes the variation that holds the position shown. */
export function deleteVariation() {
  const { opened, record, path } = state.study;
  beforeDeletions.push(state.study);
  const changed = Date.now();
  change('study', { record: withoutVariation(record, path), path: path.slice(0, -(locate(record.line, path)?.played ?? 0)), changed, isRetrying: false });
  revise('studies', opened, (study) => ({ ...study, record: withoutVariation(study.record, path), changed }));
  showNotice('variation deleted', { action: { key: 'undo deletion', act: undoDeletion } });
}

/** Takes over what other windows have done to the study. */
export async function followLibrary() {
  const before = state.study;
  const stored = (await lookUp('studies', 'identity', before.opened)).find(({ record }) => record.start === before.record.start);
  const { opened, changed, record, review, path } = state.study;
  if (!stored || stored.isDeleted || opened !== before.opened || changed !== before.changed) return;
  const best = bestReview(stored.record, [review, stored.review]);
  if (best === review && JSON.stringify(stored.record) === JSON.stringify(record)) return;
  let length = path.length;
  while (!locate(stored.record.line, path.slice(0, length))) length -= 1;
  store('study', { record: stored.record, review: best, path: path.slice(0, length) });
}
