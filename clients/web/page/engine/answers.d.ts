// The fields of the engine's answers that the page reads. docs/web.md lists the questions.
export type Side = 'goats' | 'tigers';
export type Outcome = 'win' | 'draw' | 'loss';
export type Grade = 'easy' | 'medium' | 'hard' | 'expert';
export type Status =
  | 'ongoing' | 'tigers captures' | 'goats trapped' | 'draw blocked' | 'tigers blocked' | 'draw repetition' | 'draw limit';
/** How a game has ended. The first word is the winner, or `draw`. */
export type Ending = Exclude<Status, 'ongoing'> | `${'goats trapped' | 'draw blocked' | 'tigers blocked'} by ban`;
export type BrokenRule =
  | 'over' | 'only goats are placed' | 'none in hand' | 'no piece' | 'still placing' | 'occupied'
  | 'goats cannot jump' | 'nothing to jump' | 'no line' | 'repetition';

export interface MessagePart {
  /** As in share/messages. */
  code: string;
  arguments: Record<string, string>;
}

/** The original cause of an error or a warning. `context` has the messages that wrap it, innermost first. */
export interface Message extends MessagePart {
  context: MessagePart[];
}

export interface Failure extends Message {
  /** The whole message, in English. */
  error: string;
}

export interface Rules {
  blocked: string;
  repetition: string;
  limit: string;
}

export interface Move {
  move: string;
  from: string | null;
  to: string;
  victim: string | null;
}

export interface ValuedMove extends Move {
  outcome: Outcome;
  proven: boolean;
  moves: number | null;
  pressure: number | null;
  replies: { all: number; losing: number } | null;
  replies_proven: boolean;
  /** The move, and likely play up to the opponent's first losing move. Empty if none is known. */
  trap: string[];
  trap_proven: boolean;
}

export interface AnnotatedMove {
  move: string;
  marks: string[];
  comments: string[];
  /** Each could have been played instead of the move. */
  variations: Line[];
}

export interface Line {
  /** The comments before the first move. */
  comments: string[];
  moves: AnnotatedMove[];
}

export interface State {
  fen: string;
  start: string;
  rules: Rules;
  tigers: string[];
  goats: string[];
  turn: Side;
  hand: number;
  captured: number;
  status: Status;
  /** The side to move is trapped or blocked only because each of its moves would repeat a position. */
  ended_by_ban: boolean;
  legal: Move[];
  /** The captures that the tigers have, whoever is to move. */
  threats: Move[];
  ply: number;
  history: (Move & AnnotatedMove)[];
  tags: Record<string, string>;
  result: string;
  comments: string[];
  pgn: string;
}

export interface Verdict {
  result: Side | 'draw';
  proven: boolean;
  moves: number | null;
  lean: number;
}

export type Merit = 'wins_goat' | 'shuts_in_tiger' | 'walls_off_point' | 'saves_goat' | 'keeps_tiger_free' | 'prevents_wall';
export type Concession =
  | 'loses_goat' | 'lets_tiger_be_shut_in' | 'lets_point_be_walled_off' | 'cannot_spare_goat'
  | 'loses_second_goat' | 'lets_second_tiger_be_shut_in' | 'lets_second_point_be_walled_off';
export type Miss = 'misses_goat' | 'misses_shut_in' | 'misses_wall' | 'misses_second_goat' | 'misses_second_shut_in' | 'misses_second_wall';

export interface Reason {
  kind: 'only_move' | Merit | Concession | Miss;
  point: string | null;
  /** A stored review may have only `point`. */
  points?: string[];
  other: string;
  proven: boolean;
  line: string[];
}

export interface ReviewedMove {
  side: Side;
  move: string;
  value: Verdict;
  mistake: { threw: 'win' | 'draw'; proven: boolean; best: string; best_line: string[]; punishment: string[] } | null;
  reasons: Reason[];
}

export interface ImportedGame {
  line: number;
  goats: string;
  tigers: string;
  pgn: string;
}

export interface Answers {
  info: {
    lines: [string, string][]; tables: boolean; exact_rules: boolean; perfect: boolean; covered: number; movetime: number;
    /** What the site's engine can do if it also fetches blocks. */
    online?: { perfect: boolean; covered: number };
  };
  state: State;
  why: { rule: BrokenRule };
  move: Move & { perfect: boolean };
  values: ValuedMove[];
  review: { fen: string; value: Verdict; moves: ReviewedMove[] };
  explain: ReviewedMove & { line: string[] };
  import: { games: ImportedGame[]; notes: (Message & { line: number; text: string })[] };
}
