// Opens a game in Study. The study that it replaces is kept, with its variations and review, on the "shelf" of earlier studies.
import { html } from 'lit-html';
import { change, state, store } from '../state/state.js';
import { say } from '../text/text.js';
import { movesOf } from './record.js';
import { titleOf } from './title.js';

/** @import { GameRecord, Study } from '../state/model.js' */

// A browser gives a page about 5 MB, and a reviewed game takes some 20 kB.
const maxShelved = 50;

function shelve() {
  const { study, shelf } = state;
  if (study.record.line.moves.length === 0 && !study.record.start) return;
  store('shelf', { studies: [study, ...shelf.studies.filter(({ opened }) => opened !== study.opened)].slice(0, maxShelved) });
}

/** @param {Study} study */
export function resumeStudy(study) {
  shelve();
  change('study', study);
}

/** Leaves out the tags that hold only question marks, which PGN adds to every game. @param {GameRecord} record */
const withoutUnknownTags = (record) => ({ ...record, tags: Object.entries(record.tags).filter(([, value]) => !/^[?.]+$/.test(value)) });

/**
 * A game that has been studied before opens with its review.
 * @param {GameRecord} record
 * @param {string[]} path
 * @param {{review?: boolean, keyOf?: (record: GameRecord) => unknown}} how Two records with equal keys are the same game.
 */
export function openStudy(record, path = [], { review = false, keyOf = withoutUnknownTags } = {}) {
  const wanted = JSON.stringify(keyOf(record));
  const known = [state.study, ...state.shelf.studies].find((study) => JSON.stringify(keyOf(study.record)) === wanted);
  const study = known ?? { opened: Date.now(), record, review: null };
  resumeStudy({ ...study, path, isReviewing: review && record.line.moves.length > 0, isRetrying: false });
}

export function earlierStudies() {
  const studies = state.shelf.studies.filter(({ opened }) => opened !== state.study.opened);
  return studies.length === 0 ? '' : html`
    <details id="shelf"><summary>${say('earlier studies')}</summary><div class="list">${studies.map((study) => html`
      <button @click=${() => resumeStudy(study)}>
        <b>${titleOf(study.record)}</b><span>${movesOf(study.record.line).slice(0, 6).join(' ') || study.record.start}</span><u>${say('open')}</u>
      </button>`)}
    </div></details>`;
}

// Another window may overwrite the stored study, so this one goes on the shelf as its window closes.
addEventListener('pagehide', shelve);
