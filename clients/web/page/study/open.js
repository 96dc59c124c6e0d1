// Opens a game in Study, and lists the studies in the library.
import { html } from 'lit-html';
import { describeRules } from '../frame/rules.js';
import { lookUp, revise } from '../library/library.js';
import { latest } from '../library/lists.js';
import { areSameRules } from '../state/game.js';
import { goTo } from '../state/navigation.js';
import { blank, state } from '../state/state.js';
import { say } from '../text/text.js';
import { describeTime } from '../text/time.js';
import { editStudy } from './edits.js';
import { annotationsIn, hasContent, movesOf, outlineOf, withLine } from './record.js';
import { titleOf } from './title.js';

/** @import { Study } from '../library/schema.js' */
/** @import { GameRecord } from '../state/model.js' */
/**
 * @typedef {object} Opening
 * @property {boolean} [review] Starts the review at once.
 * @property {Study['played']} [played]
 * @property {(known: GameRecord) => boolean} [fits] Whether a stored record with the same moves, rules and result is this game.
 */

const movesInTitle = 6;

/** The study that it replaces will open again where the user has left it. @param {Partial<typeof state.study>} study */
export function resumeStudy(study) {
  const { opened, record, path } = state.study;
  if (hasContent(record)) revise('studies', opened, (left) => ({ ...left, path }));
  editStudy({ ...blank().study, ...study });
}

/** Leaves out the tags that hold only question marks, which PGN adds to every game. @param {GameRecord} record */
const knownTags = ({ tags }) => JSON.stringify(Object.entries(tags).filter(([, value]) => !/^[?.]+$/.test(value)));

/** Whether opening `known` in place of `record` would hide nothing that is written in it. @type {(known: GameRecord, record: GameRecord) => boolean} */
function hasAllTextOf(known, record) {
  const written = new Set(annotationsIn(known.line));
  return knownTags(known) === knownTags(record) && annotationsIn(record.line).every((text) => written.has(text));
}

/**
 * The study of a record, for `resumeStudy`. A game that has been studied before comes with its review and its variations.
 * @param {GameRecord} record
 * @param {string[]} path
 * @param {Opening} how
 */
export async function studyOf(record, path = [], { review = false, played = null, fits = (known) => hasAllTextOf(known, record) } = {}) {
  const known = (await lookUp('studies', 'outline', outlineOf(record)))
    .find(({ record: other }) => other.result === record.result && other.isGame === record.isGame && areSameRules(other.rules, record.rules) && fits(other));
  const merged = known ? withLine(known.record, record.line) : record;
  return { ...known, record: merged, path, played: played ?? known?.played ?? null, isReviewing: review && record.line.moves.length > 0 };
}

/** @type {(record: GameRecord, path?: string[], how?: Opening) => Promise<void>} */
export async function goAndStudy(record, path, how) {
  const study = await studyOf(record, path, how);
  goTo('study', () => resumeStudy(study));
}

/** @type {import('../library/lists.js').Listing<'studies'>} */
export const studyListing = {
  kind: 'studies',
  describe({ opened, record }) {
    const moves = movesOf(record.line);
    const [title, beginning] = [titleOf(record), moves.slice(0, movesInTitle).join(' ') || record.start];
    return {
      title: title || beginning,
      // Release 2's first study has no time.
      details: [title && beginning, opened ? describeTime(opened) : '', say('length', { moves: moves.length }), describeRules(record.rules)],
      action: 'open',
    };
  },
  open: (study) => goTo('study', () => resumeStudy(study)),
  isOpen: ({ opened }) => opened === state.study.opened,
  close: () => resumeStudy({}),
};

export function earlierStudies() {
  const { list, more } = latest(studyListing, (study) => !studyListing.isOpen(study));
  return html`<details id="shelf"><summary>${say('earlier studies')}</summary><div class="list">${list}</div>${more}</details>`;
}
