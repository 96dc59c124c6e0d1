// A game with its variations. A place in it is named by the moves that lead there from the start.
import { sharedLength, startsWith, usualStart } from '../state/game.js';

/** @import { Line } from '../engine/answers.js' */
/** @import { GameRecord, Review } from '../state/model.js' */
/** @typedef {{line: Line, played: number, siblings?: Line[]}} Place If `line` is a variation, `siblings` is the list that holds it. */

/** @param {string[]} moves @returns {Line} */
export const lineOf = (moves) => ({ comments: [], moves: moves.map((move) => ({ move, marks: [], comments: [], variations: [] })) });

/** @param {Line} line */
export const movesOf = (line) => line.moves.map(({ move }) => move);

/**
 * @param {import('../engine/answers.js').State} first The engine's state at ply 0.
 * @returns {GameRecord}
 */
export function recordFrom({ start, rules, tags, result, comments, history }) {
  const moves = history.map(({ move, marks, comments, variations }) => ({ move, marks, comments, variations }));
  return { start: start === usualStart ? '' : start, rules, tags, result, line: { comments, moves }, isGame: moves.length > 0 };
}

/**
 * The number of moves that the path and the line share from their start.
 * @param {Line} line
 * @param {string[]} path
 */
export const pliesShared = (line, path) => sharedLength(path, movesOf(line));

/**
 * @param {Line} line
 * @param {string[]} path
 * @returns {Place | undefined}
 */
export function locate(line, path) {
  const shared = pliesShared(line, path);
  if (shared === path.length) return { line, played: shared };
  // A variation may start by repeating moves of its line, so the earlier ones are searched too.
  for (let ply = shared; ply >= 0; ply--) {
    const siblings = line.moves[ply]?.variations ?? [];
    for (const variation of siblings) {
      const place = locate(variation, path.slice(ply));
      if (place) return { siblings, ...place };
    }
  }
}

/**
 * Adds a move after the path.
 * @param {GameRecord} record
 * @param {string[]} path
 * @param {Line} addition A line of that one move.
 */
function addMove(record, path, addition) {
  const place = locate(record.line, path);
  if (!place) return;
  const { line: { moves }, played } = place;
  if (played < moves.length) moves[played].variations.push(addition);
  // A variation must replace a move. So one that continues past the game's end starts with the game's last move.
  else if (place.line === record.line && record.isGame) moves[played - 1].variations.push({ ...addition, moves: [...lineOf(path.slice(-1)).moves, ...addition.moves] });
  else moves.push(...addition.moves);
}

/**
 * Adds the moves of a line and of its variations that the record lacks, with their marks and comments.
 * @param {GameRecord} record
 * @param {Line} line
 * @param {string[]} before The moves that lead to the line.
 */
function addLine(record, line, before) {
  /** @param {number} count */
  const pathTo = (count) => [...before, ...movesOf(line).slice(0, count)];
  // Most lines are there already, and one search shows that.
  const isKnown = locate(record.line, pathTo(Infinity)) !== undefined;
  line.moves.forEach((entry, index) => {
    if (!isKnown && !locate(record.line, pathTo(index + 1))) {
      addMove(record, pathTo(index), { comments: index === 0 ? line.comments : [], moves: [{ ...entry, variations: [] }] });
    }
    for (const variation of entry.variations) addLine(record, variation, pathTo(index));
  });
}

/** A copy of the record that has the line too. @type {(record: GameRecord, line: Line, before?: string[]) => GameRecord} */
export function withLine(record, line, before = []) {
  const copy = structuredClone(record);
  addLine(copy, line, before);
  return copy;
}

/**
 * A copy of the record without the variation in which the path ends.
 * @param {GameRecord} record
 * @param {string[]} path
 */
export function withoutVariation(record, path) {
  const copy = structuredClone(record);
  const place = locate(copy.line, path);
  place?.siblings?.splice(place.siblings.indexOf(place.line), 1);
  return copy;
}

/**
 * Of the reviews that are of this record's main line, the one that was made with most tables, and then the longest.
 * @param {GameRecord} record
 * @param {(Review | null)[]} reviews
 */
export function bestReview({ line }, reviews) {
  const fitting = reviews.flatMap((review) => (review && startsWith(movesOf(line), review.moves.map(({ move }) => move)) ? review : []));
  return fitting.sort((one, other) => (other.covered ?? 0) - (one.covered ?? 0) || other.moves.length - one.moves.length)[0] ?? null;
}

/**
 * A text for each mark and comment in a line and its variations, with the moves that lead to it.
 * @param {Line} line
 * @param {string[]} before
 * @returns {string[]}
 */
export function annotationsIn(line, before = []) {
  /** @type {(texts: string[], count: number) => string[]} */
  const placed = (texts, count) => texts.map((text) => JSON.stringify([...before, ...movesOf(line).slice(0, count), text]));
  return [...placed(line.comments, 0), ...line.moves.flatMap(({ marks, comments, variations }, index) => [
    ...placed([...marks, ...comments], index + 1),
    ...variations.flatMap((variation) => annotationsIn(variation, [...before, ...movesOf(line).slice(0, index)])),
  ])];
}

/** Whether there is anything to keep. @param {GameRecord} record */
export const hasContent = ({ start, line }) => start !== '' || line.moves.length > 0;

/** A text that is the same for all records of one game. @param {GameRecord} record */
export const outlineOf = ({ start, line }) => [start, ...movesOf(line)].join(' ');

/**
 * The fields that give the engine a whole record. Its answer to `state` has the record as PGN.
 * @param {GameRecord} record
 */
export const requestForRecord = ({ start, rules, tags, result, line }) =>
  ({ start, ...rules, record: { tags: Object.entries(tags).map(([name, value]) => ({ name, value })), result, ...line } });

/** Whether the record has nothing but its moves. @param {GameRecord} record */
export const isPlain = ({ tags, result, line }) => result === '*' && Object.keys(tags).length + line.comments.length === 0
  && line.moves.every(({ marks, comments, variations }) => marks.length + comments.length + variations.length === 0);
