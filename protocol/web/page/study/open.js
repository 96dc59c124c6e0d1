// Puts another game in Study. The one that it replaces can be brought back.
import { change, state, store } from '../state/state.js';

/**
 * @param {import('../state/model.js').GameRecord} record
 * @param {string[]} path
 */
export function openStudy(record, path = [], { review = false } = {}) {
  const isSame = JSON.stringify(record) === JSON.stringify(state.study.record);
  if (!isSame && state.study.record.line.moves.length > 0) store('shelf', { study: state.study });
  change('study', { record, path, review: isSame ? state.study.review : null, isReviewing: review && record.line.moves.length > 0, isRetrying: false });
}

export function swapWithShelf() {
  const [shelved, study] = [state.shelf.study, state.study];
  store('shelf', { study });
  change('study', { ...shelved });
}
