// What the arena writes under data/. A bot is its index in `Run.bots`; a side is 0 (South) or 1.

/** From chart.min.js. */
declare const Chart: typeof import('chart.js').Chart;

type Cause = 'time' | 'illegal' | 'crash' | 'limit';

/** Wins, draws and losses. */
type Results = [number, number, number];

/** A contest gives only the cause. */
interface Forfeit {
  cause: Cause;
  detail?: string;
  text?: string;
}

interface Bot {
  name: string;
  /** Where its name leads, on the contest server's pages. */
  address?: string;
  house: boolean;
  retired: boolean;
  withdrawn: boolean;
  /** Null for a house bot, and a retired or withdrawn one. */
  place: number | null;
  /** In a contest, the best and the worst place of its 95% range. */
  placeRange: [number, number] | null;
  limits: string;
  /** Milliseconds at the start of a game. */
  clock: number | null;
  /** A contest counts every pair, and other runs count only the rated pairs. */
  score: number | null;
  meanMargin: number | null;
  /** The first game of each later version. */
  changes: number[];
  elo: number;
  error: number;
  bound: '' | '>' | '<';
  group: number;
  anchor: boolean;
  games: number;
  results: Results;
  /** A margin, and the games that ended with it. */
  margins: [number, number][];
  moves: number;
  microseconds: number;
  longest: number;
  /** Moves of under 10 µs, under 100 µs, and so on. */
  moveTimes: number[];
  forfeits: Partial<Record<Cause, number>>;
  firstForfeits: (Forfeit & { against: number; game: number; moves: number })[];
}

/** In a bracket, -1 means a bye, or a bot that is not yet known. */
interface Tie {
  bots: [number, number];
  pairs: number;
  scores: [number, number];
  margin: number;
  winner?: number | null;
  decidedBy?: 'bye' | 'score' | 'margin' | 'seed';
}

interface Sprt {
  elo0: number;
  elo1: number;
  model: string;
  lower: number;
  upper: number;
  llr: number;
  outcome: 'H1' | 'H0' | 'level' | 'new-faulty' | 'old-faulty' | 'continue';
  path: [number, number][];
}

interface Parameter {
  name: string;
  start: number;
  min: number;
  max: number;
  tuned: string;
  path: [number, number][];
}

/** Chunk n holds the games from n × size + 1. Only those listed exist. */
interface Chunks {
  size: number;
  chunks: number[];
}

interface Run {
  title: string;
  contest: boolean;
  notes: string[];
  /** Whether places go by score, and not by rating or by the format. */
  ranksByScore: boolean;
  format: string;
  /** In a gauntlet, how many of the first bots play the rest. */
  seeds?: number;
  rules: string;
  fullRules: string;
  ruleExamples: RuleExamples;
  rounds: number;
  largestMargin: number;
  openings: 'balanced' | 'random' | 'start' | 'book';
  scoring: 'game' | 'pair';
  games: number;
  duplicates: number;
  voidPairs: number;
  southScore: number | null;
  bots: Bot[];
  ranking: number[];
  /** Two bots; the first's wins, draws and losses; games played out; the sum of its margins. */
  meetings: [number, number, number, number, number, number, number][];
  /** Two bots, and the first's score without repeats. Empty if no pair repeats. */
  ratedScores: [number, number, number][];
  match: {
    pentanomial: number[];
    hasError: boolean;
    bound: Bot['bound'];
    elo: number;
    error: number;
    los: number;
  } | null;
  sprt?: Sprt;
  swiss?: {
    planned: number;
    lines: { points: number; buchholz: number }[];
    rounds: { ties: Tie[]; bye: number | null; finished: boolean }[];
  };
  bracket?: { rounds: Tie[][] };
  tuning?: { parameters: Parameter[] };
  /** Within one edition, games are only added. */
  edition: string;
  stamp: string;
  written: number;
  live: boolean;
  list: Chunks;
  replays: Chunks & { missing: number };
}

/** The id, South, North, South's margin, moves, ending, round, and 1 if it has a replay. */
type GameRow = [number, number, number, number | null, number, Cause | 'normal', number, 0 | 1];
