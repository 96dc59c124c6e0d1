// Brings into the library what earlier visits have left in localStorage: the journals of windows that closed before
// their work was saved, damaged text, and release 2's lists of games and studies.
import { showNotice } from '../frame/notice.js';
import { hasBegun } from '../play/courses.js';
import { damagedParts, state, store } from '../state/state.js';
import { keyOf, keysStartingWith, recall } from '../state/storage.js';
import { hasContent } from '../study/record.js';
import { entryOf } from './kinds.js';
import { journalPrefix, save, takeOver } from './library.js';

/** @import { Entry } from './kinds.js' */

/** Release 2 kept only the time at which a game began. @param {any} game */
const oldGame = (game) =>
  entryOf('games', { ...game, changed: game?.began, firstEnding: game?.winner ? { winner: game.winner, time: game.began } : null });

/** Release 2's first study has no time at all. @param {any} study */
const oldStudy = (study) => entryOf('studies', { ...study, changed: study?.opened || 1 });

/**
 * If any of the text cannot be read, all of it is kept as damaged, beside the records that can.
 * @param {string} key
 * @param {(value: any) => (Entry | null)[]} read
 */
function entriesAt(key, read) {
  const text = recall(key);
  if (text === null) return [];
  /** @type {(Entry | null)[]} */
  let entries;
  try {
    entries = read(JSON.parse(text));
  } catch {
    entries = [null];
  }
  if (entries.includes(null)) {
    showNotice('library.damaged');
    entries.push(entryOf('damaged', { part: key.slice(keyOf('').length), text }));
  }
  return entries.flatMap((entry) => (entry ? [{ ...entry, source: key }] : []));
}

/** Release 2 did not always add the game and the study on the screen to its lists. Their time of change marks them as saved. */
function saveOldWorkInHand() {
  const { play, study } = state;
  if (!play.changed && !play.isFromLink && hasBegun(play)) {
    store('play', { changed: play.began });
    save('games', state.play);
  }
  if (!study.changed && hasContent(study.record)) {
    store('study', { changed: study.opened || 1 });
    save('studies', state.study);
  }
}

export function saveLeftovers() {
  takeOver([
    ...entriesAt(keyOf('past'), ({ games }) => games.map(oldGame).reverse()),
    ...entriesAt(keyOf('shelf'), ({ studies }) => studies.map(oldStudy)),
    ...keysStartingWith(journalPrefix).flatMap((key) => entriesAt(key, (journal) => journal.map((/** @type {Entry} */ { kind, record }) => entryOf(kind, record)))),
  ]);
  saveOldWorkInHand();
  for (const { part, text } of damagedParts) {
    showNotice('library.damaged');
    save('damaged', { part, text });
    store(part, {});
  }
}
