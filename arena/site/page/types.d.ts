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

/** A bot's figures, as the terminal prints them. One that does not apply is empty. */
interface Line {
  place: string;
  range: string;
  merit: string;
  elo: string;
  error: string;
  los: string;
  score: string;
  margin: string;
  tieBreak: string;
}

interface Bot {
  name: string;
  /** Where its name leads, on the contest server's pages. */
  address?: string;
  house: boolean;
  retired: boolean;
  withdrawn: boolean;
  /** Null for a house bot, a retired or withdrawn one, and one that has yet to play. */
  place: number | null;
  /** Whether luck cannot explain its place. Set for places with medals. */
  sure: boolean;
  line: Line;
  rated: boolean;
  limits: string;
  /** Milliseconds at the start of a game. */
  clock: number | null;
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
  timeUse: string;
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
  /** In a finished round of a Swiss. */
  points?: [number, number];
  winner?: number | null;
  decidedBy?: 'bye' | 'score' | 'margin' | 'seed';
}

interface Sprt {
  text: string;
  lower: number;
  upper: number;
  path: [number, number][];
}

interface Parameter {
  name: string;
  start: string;
  min: string;
  max: string;
  tuned: string;
  path: [number, number][];
}

interface Tuning {
  parameters: Parameter[];
  arguments: string;
  toml: string;
  hasOtherOptions: boolean;
}

/** How far the run has come. A text that does not apply is empty. */
interface Summary {
  finished: boolean;
  standing: boolean;
  played: string;
  stopped: string;
  outcome: string;
  advice: string;
  command: string;
  medallists: number[];
}

/** `time` is the arena's latest sign of life. */
interface Stamp {
  stamp: string;
  time: number;
}

/** One file of a list. `last` is the id of its last item. */
interface Chunk {
  edition: string;
  last: number;
  items: any[];
}

/** Chunk n holds the games from n × size + 1. Only those listed exist. */
interface Chunks {
  size: number;
  chunks: number[];
  count: number;
  last: number;
}

interface Run {
  title: string;
  contest: boolean;
  notes: string[];
  /** Whether places go by score, and not by rating or by the format. */
  ranksByScore: boolean;
  /** What a format with its own ranking ranks by. */
  meritHeading: string;
  placesByGroup: boolean;
  summary: Summary;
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
  bots: Bot[];
  ranking: number[];
  /** Two bots; the first's wins, draws and losses; games played out; the sum of its margins; void pairs. */
  meetings: [number, number, number, number, number, number, number, number][];
  /** Two bots, and the first's score without repeats. Empty if no pair repeats. */
  ratedScores: [number, number, number][];
  match: {
    pentanomial: number[];
    elo: string;
    los: string;
  } | null;
  sprt?: Sprt;
  swiss?: {
    planned: number;
    buchholz: number[];
    rounds: { ties: Tie[]; bye: number | null; finished: boolean }[];
  };
  bracket?: { rounds: Tie[][]; names: string[] };
  tuning?: Tuning;
  /** The version of the page that can read these data. */
  page: string;
  /** Within one edition, games are only added. */
  edition: string;
  stamp: string;
  written: number;
  live: boolean;
  list: Chunks;
  replays: Chunks & { missing: number };
}

/**
 * The id, South, North, South's margin, moves, ending, round, 1 if it has a replay, and the sign of
 * the result that the standings count for South, or null in a void pair.
 */
type GameRow = [
  number,
  number,
  number,
  number | null,
  number,
  Cause | 'normal',
  number,
  0 | 1,
  (number | null)?,
];
