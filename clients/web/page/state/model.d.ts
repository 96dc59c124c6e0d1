// All that the page remembers. Users keep this in their browsers, so a field may be added, but not
// renamed or given another meaning. docs/web.md says where it is stored.
import type { Grade, Line, ReviewedMove, Rules, Side, Verdict } from '../engine/answers.js';
import type { Game } from './game.js';

export type Tab = 'play' | 'learn' | 'puzzles' | 'study';
export type ScreenName = Tab | 'new game' | 'paste' | 'setup';

export interface Choices {
  /** The side that the user plays. */
  side: Side | 'both';
  level: string;
  rules: Rules;
  name: string;
  /** Who has the tigers, if two people play. */
  friend: string;
}

export interface PlayedGame extends Game, Choices {
  /** When it began, in milliseconds since 1970. */
  began: number;
  /** The side that has resigned, if any. */
  resigned: Side | '';
}

export interface PastGame extends PlayedGame {
  /** Empty for a game that was left unfinished. */
  winner: Side | 'draw' | '';
}

export interface GameRecord {
  start: string;
  rules: Rules;
  tags: Record<string, string>;
  result: string;
  line: Line;
  /** If so, new moves always make variations. Otherwise they may extend the main line. */
  isGame: boolean;
}

export interface Study {
  /** When it was first opened, in milliseconds since 1970. */
  opened: number;
  record: GameRecord;
  /** The moves from the start to the position shown. */
  path: string[];
  /** The moves that have been reviewed so far. */
  review: { start: Verdict; moves: ReviewedMove[] } | null;
  isReviewing: boolean;
  /** Whether the values are hidden, so that the user can look for a better move than the game's. */
  isRetrying: boolean;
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
  /** In a game from a link, the engine waits for the user. It joins the past games only once they continue it. */
  play: PlayedGame & { ply: number; isFromLink: boolean };
  /** For the next new game. */
  choices: Choices;
  /** The latest first. The game in Play is among them from its first move. */
  past: { games: PastGame[] };
  /** The moves are the user's attempt, and the opponent's answer to a wrong one. */
  learn: { task: string; moves: string[]; verdict: '' | 'right' | 'wrong' };
  puzzle: PuzzleAttempt;
  /** `puzzles` tells, by id, whether each was solved at the first try. */
  progress: { tasks: string[]; puzzles: Record<string, boolean>; skill: number };
  study: Study;
  /** The studies that have been replaced, the latest first. */
  shelf: { studies: Study[] };
  /** A letter for each point, in reading order: G, T, or X for an empty one. */
  setup: { letters: string; turn: Side; captured: number; rules: Rules };
}
