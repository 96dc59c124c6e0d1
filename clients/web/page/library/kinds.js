// The kinds of record in the library, and how two copies of a record become one. Saving, importing and migrating all
// merge in this way, so none of them can overwrite anything, and any of them may safely be done twice.
import * as v from 'valibot';
import { includes, isSameCourse } from '../play/courses.js';
import { countsForLevel } from '../play/levels.js';
import { assessmentIndexes, currentAssessment } from '../practice/assessment.js';
import { cardIndexes, mergeCards } from '../practice/cards.js';
import { bestReview, movesOf, outlineOf, withLine } from '../study/record.js';
import { cardSchema, damageSchema, gameSchema, studySchema } from './schema.js';

/** @import { Card, Damage, PlayedGame, Study } from './schema.js' */
/** @typedef {{games: PlayedGame, studies: Study, cards: Card, damaged: Damage}} Records */
/** @typedef {keyof Records} Kind */
/**
 * @template Record
 * @typedef {object} KindOf
 * @property {v.GenericSchema<unknown, Record>} schema
 * @property {{identity: (record: Record) => string | number, [name: string]: (record: Record) => IDBValidKey | undefined}} indexes
 *   Each gives a record's key in that index, or undefined to leave it out. Copies of a record have the same `identity`.
 * @property {(stored: Record, incoming: Record) => Record | null} merge Null if both must be kept.
 */

/** @type {KindOf<PlayedGame>['merge']} */
function mergeGames(stored, incoming) {
  const [newer, older] = stored.changed > incoming.changed ? [stored, incoming] : [incoming, stored];
  const [whole, part] = includes(newer, older) ? [newer, older] : [older, newer];
  if (!includes(whole, part)) return null;
  const firstEnding = stored.firstEnding ?? incoming.firstEnding;
  const assessment = currentAssessment(whole, [whole.assessment, part.assessment]);
  const isPerfect = part.isPerfect === false ? false : whole.isPerfect ?? part.isPerfect;
  const merged = { ...whole, firstEnding, assessment, isPerfect, isHelped: whole.isHelped || part.isHelped, isDeleted: whole.isDeleted && part.isDeleted };
  // What was found out about the present course holds only while the course stays the same.
  return isSameCourse(whole, part) ? { ...merged, winner: whole.winner || part.winner } : merged;
}

/** The parts of a study that the user cannot edit. @param {Study} study */
const basisOf = ({ record }) => JSON.stringify({ ...record, line: record.isGame && movesOf(record.line) });

/** @type {KindOf<Study>['merge']} */
function mergeStudies(stored, incoming) {
  if (basisOf(stored) !== basisOf(incoming)) return null;
  const [newer, older] = stored.changed > incoming.changed ? [stored, incoming] : [incoming, stored];
  const record = withLine(newer.record, older.record.line);
  const review = bestReview(record, [newer.review, older.review]);
  return { ...newer, record, review, isDeleted: newer.isDeleted && older.isDeleted };
}

/**
 * The indexes of the two lists that a record may be in.
 * @template {PlayedGame | Study} Record
 * @param {(record: Record) => number} timeMade
 */
function lists(timeMade) {
  /** @param {boolean} isDeleted */
  const keyIf = (isDeleted) => (/** @type {Record} */ record) => (record.isDeleted === isDeleted ? record.changed || timeMade(record) : undefined);
  return { identity: timeMade, listed: keyIf(false), deleted: keyIf(true) };
}

/** @type {{[Name in Kind]: KindOf<Records[Name]>}} */
export const kinds = {
  games: {
    schema: gameSchema,
    indexes: {
      ...lists((/** @type {PlayedGame} */ { began }) => began),
      rated: (game) => (countsForLevel(game) ? game.firstEnding?.time : undefined),
      ...assessmentIndexes,
    },
    merge: mergeGames,
  },
  studies: {
    schema: studySchema,
    indexes: { ...lists((/** @type {Study} */ { opened }) => opened), outline: ({ record }) => outlineOf(record) },
    merge: mergeStudies,
  },
  cards: { schema: cardSchema, indexes: cardIndexes, merge: mergeCards },
  damaged: {
    schema: damageSchema,
    indexes: { identity: ({ part }) => part },
    merge: (stored, incoming) => (stored.text === incoming.text ? stored : null),
  },
};

export const kindNames = /** @type {Kind[]} */ (Object.keys(kinds));

/** @typedef {{kind: Kind, record: any}} Entry A record that fits the schema of its kind. */

/**
 * Fills in the defaults and leaves out unknown fields. Null if the value is not such a record.
 * @param {Kind} kind
 * @param {unknown} value
 * @returns {Entry | null}
 */
export function entryOf(kind, value) {
  try {
    return { kind, record: v.parse(/** @type {v.GenericSchema} */ (kinds[kind].schema), value) };
  } catch {
    return null;
  }
}

/**
 * Merges a record with those of the others that are copies of it, and says which they were.
 * @template {Kind} Name
 * @param {Name} kind
 * @param {Records[Name][]} others
 * @param {Records[Name]} record
 */
export function absorb(kind, others, record) {
  const { indexes: { identity }, merge } = kinds[kind];
  let merged = record;
  const copies = others.filter((other) => {
    const next = identity(other) === identity(record) && merge(other, merged);
    merged = next || merged;
    return next;
  });
  return { merged, copies };
}
