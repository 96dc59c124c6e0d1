// The state of a window. Users keep this in their browsers, so a field may be added, but not renamed or given another
// meaning. The library's records are in library/schema.js, and docs/web.md says where everything is stored.
import type { Grade, ReviewedMove, Rules, Side, Verdict } from '../engine/answers.js';
import type { Course, PlayedGame, Study } from '../library/schema.js';

export type Tab = 'play' | 'learn' | 'puzzles' | 'study';
export type ScreenName = Tab | 'new game' | 'games' | 'reply' | 'practice' | 'paste' | 'studies' | 'setup' | 'trap';

export interface Choices {
  /** The side that the user plays. */
  side: Side | 'both';
  /** With a friend who is far away, the side that the user plays. */
  distantSide: Side | '';
  level: string;
  /** Empty until the user has chosen. */
  coach: 'on' | 'off' | '';
  rules: Rules;
  name: string;
  friend: string;
}

export type GameRecord = Study['record'];

export interface Review {
  start: Verdict;
  moves: ReviewedMove[];
  /** How many positions of the game the tables had when it was made. */
  covered?: number;
}

/** A trap that is being played through. */
export interface Trap {
  start: string;
  rules: Rules;
  /** The moves from the start to the position in which the trap is set. */
  before: string[];
  /** The trap's moves before the one that loses. */
  approach: string[];
  losing: string;
  isProven: boolean;
  /** The moves after `before`, to the position shown. */
  path: string[];
}

export interface PuzzleAttempt {
  /** Its number in collection.tsv, or 0 for a puzzle from an old link. */
  id: number;
  /** Its number in linked.tsv, for a puzzle from an old link. */
  seed: number;
  /** Empty until a puzzle is opened. */
  start: string;
  kind: 'win' | 'hold';
  grade: Grade;
  solution: string[];
  /** What can be stepped through: the solution as far as it is found, and then any wrong move's refutation. */
  moves: string[];
  ply: number;
  /** Whether the board goes on through `moves` by itself. */
  isPlaying: boolean;
  stage: 'solving' | 'judging' | 'refuted' | 'solved' | 'revealed';
  /** The ply of the user's last move. */
  tried: number;
  refutation: import('../puzzles/collection.js').Refutation | null;
}

export interface Model {
  screen: { name: ScreenName };
  play: PlayedGame & {
    ply: number;
    /** In a game from a link, the engine waits for the user. It joins the library only once they continue it. */
    isFromLink: boolean;
    /** The course that the user's last action has replaced. */
    cutOff: Course | null;
    /** The game's moves, if the user has chosen to keep the last one against the coach's advice. */
    kept: string;
  };
  /** For the next new game. */
  choices: Choices;
  /** The moves are the user's attempt, and the opponent's answer to a wrong one. */
  learn: { task: string; moves: string[]; verdict: '' | 'right' | 'wrong' };
  puzzle: PuzzleAttempt;
  /** `puzzles` tells, by id, whether each was solved at the first try. */
  progress: { tasks: string[]; puzzles: Record<string, boolean>; skill: number };
  study: Study & {
    isReviewing: boolean;
    /** Whether the values are hidden, so that the user can look for a better move than the game's. */
    isRetrying: boolean;
  };
  trap: Trap;
  /** A letter for each point, in reading order: G, T, or X for an empty one. */
  setup: { letters: string; turn: Side; captured: number; rules: Rules };
}
