// The records of the library. Users keep them in their browsers and in exported files, so a field may be added, with
// a default, but not renamed or given another meaning. Times are in milliseconds since 1970.
import * as v from 'valibot';
import { levelPattern } from '../play/levels.js';
import { rulePatterns } from '../state/game.js';

/** @import { Line } from '../engine/answers.js' */

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));
const flag = v.optional(v.boolean(), false);
const texts = v.array(v.string());
/** @param {RegExp} pattern */
const textLike = (pattern) => v.pipe(v.string(), v.regex(pattern));
const move = textLike(/^([a-e][1-5]){1,2}$/);
const moves = v.array(move);
const rules = v.object({ blocked: textLike(rulePatterns.blocked), repetition: textLike(rulePatterns.repetition), limit: textLike(rulePatterns.limit) });
const level = textLike(levelPattern);
const usersSide = v.picklist(['goats', 'tigers', 'both']);
const result = v.picklist(['goats', 'tigers', 'draw']);

/** What every record that is shown in a list has. */
const listed = {
  /** When the user last changed it. It is 0 until they have. */
  changed: v.optional(time, 0),
  /** A deleted record is kept until the user removes it for good. */
  isDeleted: flag,
};

/** One way in which a game has gone. `resigned` is the side that has resigned, if any. */
const course = v.object({ moves, resigned: v.picklist(['', 'goats', 'tigers']) });

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** `estimated` counts those of the mistakes that are not proven. */
const tally = v.object({ moves: count, mistakes: count, estimated: count });
/** How many tables the engine had, as practice/solution.js counts them. */
const tableCount = count;
/** `turns` is the number of moves that the user had made. With any other number, the assessment is out of date. */
const assessment = v.object({ turns: count, placing: tally, sliding: tally, isProven: v.boolean(), tableCount });

export const gameSchema = v.object({
  ...listed,
  /** It also identifies the game. Two records share it if two windows have played on differently. */
  began: time,
  start: v.string(),
  rules,
  side: usersSide,
  level,
  name: v.string(),
  /** The distant friend, or who has the tigers if two people play at one board. */
  friend: v.string(),
  ...course.entries,
  /** Empty while the game is unfinished. */
  winner: v.optional(v.picklist(['', ...result.options]), ''),
  /** The courses that were taken back, the oldest first. */
  earlier: v.optional(v.array(course), []),
  /** A game counts towards the suggested level once, by this ending, however often it is taken back. */
  firstEnding: v.optional(v.nullable(v.object({ winner: result, time, isHelped: flag })), null),
  isCoached: flag,
  isHelped: flag,
  /** Whether the tables have proven every move of the engine. Null until it has moved, and false if that was not recorded. */
  isPerfect: v.optional(v.nullable(v.boolean()), false),
  /** The user's mistakes, once Practice has looked for them. They can be found again, so damage here loses no game. */
  assessment: v.fallback(v.nullable(assessment), null),
  /** Whether it is played by sending links. */
  isDistant: flag,
  /** Whether the distant friend has been sent the game as it stands. */
  isSent: flag,
});

/** @type {v.GenericSchema<Line>} */
const line = v.object({
  comments: texts,
  moves: v.array(v.object({ move, marks: texts, comments: texts, variations: v.array(v.lazy(() => line)) })),
});

// A review is the engine's answer, so only the fields that the page cannot do without are checked.
const verdict = v.looseObject({ result, lean: v.number() });
const reviewedMove = v.looseObject({
  move,
  value: verdict,
  mistake: v.nullable(v.looseObject({ best: move, punishment: moves })),
  reasons: v.array(v.looseObject({ kind: v.string(), line: moves })),
});
const review = /** @type {v.GenericSchema<unknown, import('../state/model.js').Review>} */ (/** @type {unknown} */ (
  v.looseObject({ start: verdict, moves: v.array(reviewedMove) })));

export const studySchema = v.object({
  ...listed,
  /** When it was first opened. It also identifies the study. */
  opened: time,
  record: v.object({
    start: v.string(),
    rules,
    tags: v.record(v.string(), v.string()),
    result: v.string(),
    line,
    /** If so, new moves always make variations. Otherwise they may extend the main line. */
    isGame: v.boolean(),
  }),
  /** The moves from the start to the position shown. */
  path: moves,
  /** The moves that have been reviewed so far. */
  review: v.nullable(review),
  /** Whom the user played, and as which side, if this is one of their games. */
  played: v.optional(v.nullable(v.object({ side: usersSide, level })), null),
});

/** A position in Practice. */
export const cardSchema = v.object({
  source: v.picklist(['game', 'puzzle', 'trap']),
  /** The moves lead from `start` to the position, whose FEN also identifies the card. */
  start: v.string(),
  moves,
  fen: textLike(/^([GT1-5]{1,5}\/){4}[GT1-5]{1,5} [gt] \d+ \d$/),
  blocked: rules.entries.blocked,
  /** The best result for the side to move, and the moves that keep it, the best first. A puzzle's card lists only that one. */
  goal: v.picklist(['win', 'draw', 'loss']),
  keeps: v.pipe(moves, v.nonEmpty()),
  isProven: v.boolean(),
  tableCount,
  /** The user's mistake, or the trap's bait. Empty for a puzzle that was given up. */
  wrong: v.union([move, v.literal('')]),
  /** Whether it has not been practised since the mistake. */
  isNew: v.boolean(),
  /** The right answers in a row. */
  streak: count,
  /** When it was last practised, or else when the mistake was made. */
  tried: time,
});

/** Stored text that could not be read. It is kept so that someone can mend it. */
export const damageSchema = v.object({ part: v.string(), text: v.string() });

export const progressSchema = v.object({ tasks: texts, puzzles: v.record(v.string(), v.boolean()), skill: v.number() });

/** @typedef {v.InferOutput<typeof course>} Course */
/** @typedef {v.InferOutput<typeof gameSchema>} PlayedGame */
/** @typedef {v.InferOutput<typeof studySchema>} Study */
/** @typedef {v.InferOutput<typeof tally>} Tally */
/** @typedef {v.InferOutput<typeof assessment>} Assessment */
/** @typedef {v.InferOutput<typeof cardSchema>} Card */
/** @typedef {v.InferOutput<typeof damageSchema>} Damage */
