// What the server's routes give, as docs/reference/server-api.md describes it.

interface Session {
  role: 'visitor' | 'team' | 'host';
  id: string | null;
  name: string | null;
  team: string | null;
}

interface Milestone {
  name: string;
  opponent: string;
  score: number;
  pairs: number;
}

interface Contest {
  title: string;
  deadline: string | null;
  now: string;
  welcome: string;
  notices: { id: number; time: string; text: string }[];
  rules: string;
  short_rules: string;
  rounds: number;
  largest_margin: number;
  time_limit: string;
  clock: 'cpu' | 'wall';
  memory_mb: number;
  processes: number;
  upload_mb: number;
  versions_a_day: number;
  practice_an_hour: number;
  languages: string[];
  milestones: Milestone[];
  url: string;
  members_only: boolean;
  open: boolean;
  published: boolean;
}

interface Starter {
  language: string;
  files: string[];
}

interface RulesAnswer {
  openings: Run['openings'];
  scoring: Run['scoring'];
  examples: RuleExamples;
}

interface BoardAnswer {
  fen: string;
  legal: number[];
  mover: 'south' | 'north' | null;
  over: boolean;
  replay: Replay;
}

interface Rated {
  games: number;
  elo: number | null;
  error95: number | null;
  bound?: '' | '>' | '<' | null;
}

interface Tally {
  name: string;
  wins: number;
  draws: number;
  losses: number;
}

interface Standing extends Rated, Tally {
  house: boolean;
  version: number | null;
  place: number | null;
}

interface Standings {
  standings: Standing[];
  games: number;
  updated: string | null;
}

interface Placing extends Rated {
  place: number;
  place_best: number;
  place_worst: number;
  tie_break?: string | null;
  merit?: string;
  name: string;
  score: number | null;
}

interface PublishedFinal {
  final: number;
  ranking_rule: string;
  merit_heading?: string;
  notes: string[];
  games: number;
  ranking: Placing[];
}

type GameKind = 'ladder' | 'practice' | 'milestone' | 'final';

/** The last three are only in a list of one bot's games. */
interface ListedGame {
  id: number;
  kind: GameKind;
  time: string;
  south: string;
  north: string;
  margin: number | null;
  winner: 'south' | 'north' | 'draw' | 'none';
  termination: Cause | 'normal';
  side?: 'south' | 'north';
  opponent?: string;
  result?: 'won' | 'drawn' | 'lost';
}

interface GameList {
  games: ListedGame[];
  next: number | null;
}

/** The private form of `api/games/ID/replay`. */
interface ServedGame {
  id: number;
  kind: GameKind;
  time: string;
  /** The pair's other game. */
  other: number | null;
  scoring: Run['scoring'];
  /** South and North. `team` and `submission` are null for all but that team and the host. */
  bots: {
    name: string;
    version: number | null;
    house: boolean;
    limits: string;
    clock: number | null;
    team: string | null;
    submission: number | null;
  }[];
  replay: Replay;
  /** The sides whose logs the reader may see. */
  own: number[];
  analysis_offered: boolean;
}

interface Check {
  name: string;
  result: 'passed' | 'warning' | 'failed' | 'skipped';
  problem: string;
  mend: string;
  exchange: string[];
}

interface Upload extends Rated {
  id: number;
  sha256: string;
  received: string;
  late: boolean;
  team: string;
  sender: string;
  filename: string;
  bytes: number;
  status: 'queued' | 'checking' | 'passed' | 'rejected' | 'skipped';
  queue_place: number | null;
  delay: string | null;
  reason: string | null;
  language: string | null;
  version: number | null;
  ladder: 'playing' | 'waiting' | 'retired' | null;
  checks?: Check[];
}

interface UploadedFile {
  name: string;
  bytes: number;
  text: boolean;
}

interface MilestoneProgress extends Milestone {
  earned: boolean;
  pending: boolean;
  submission: number | null;
  played: number;
  share: number | null;
}

interface Team {
  team: string;
  alias: string;
  members: string[];
  withdrawn: boolean;
  deadline: string | null;
  uploads: Upload[];
  final: number | null;
  final_reason: string;
  pinned: number | null;
  milestones: MilestoneProgress[];
  stored_bytes: number;
  storage_limit: number;
  versions_left: number;
  practice_left: number;
}

interface Practice {
  id: number;
  submission: number;
  opponent: string;
  requested: string;
  finished: boolean;
  games: ListedGame[];
}

interface Person {
  id: string;
  name: string;
  team: string;
  link: string;
  signed_in: string | null;
}

interface TeamSummary {
  team: string;
  alias: string;
  members: string[];
  deadline: string | null;
  extended: boolean;
  withdrawn: boolean;
  active: boolean;
  uploads: number;
  newest: Upload | null;
  final: number | null;
  milestones: string[];
  stored_bytes: number;
  storage_limit: number;
}

interface FinalSummary {
  final: number;
  state: 'waiting' | 'playing' | 'finished' | 'abandoned' | 'failed';
  finished: boolean;
  trial: boolean;
  requested: string;
  teams: number;
  games: number;
  planned_games: number | null;
  problem: string | null;
  changed: string[];
}

/** A finished final, with the fields of `sungka contest --json` that the host's page shows. */
interface FinalResults {
  ranking_rule: string;
  ranking: (Omit<Placing, keyof Rated> & { submission: string; alias: string })[];
  standings: (Omit<Rated, 'bound'> & { name: string; bound: 'lower' | 'upper' | null })[];
  rejected: { name: string; reason: string }[];
  copies: string[][];
  same_play: string[][];
}

interface Overview {
  people: Person[];
  invitation: string | null;
  teams: TeamSummary[];
  queue: Upload[];
  copies: string[][];
  unchanged_starters: { team: string; starter: string }[];
  finals: FinalSummary[];
  published: number | null;
  health: {
    problems: string[];
    disk_free: number;
    memory: number;
    load: number;
    cores: number;
    slots: number;
    pairs_in_play: number;
    checks: number;
    ladder_games: number;
    started: string;
  };
}

/** The part of CodeMirror 5 that the editor uses. */
declare const CodeMirror: {
  (parent: HTMLElement, options: object): CodeEditor;
  Doc(text: string, mode: string): CodeDocument;
};

interface CodeDocument {
  getValue(): string;
}

interface CodeEditor extends CodeDocument {
  on(event: 'changes', listener: () => void): void;
  getDoc(): CodeDocument;
  swapDoc(document: CodeDocument): void;
  setOption(name: string, value: unknown): void;
  somethingSelected(): boolean;
  execCommand(name: string): void;
  refresh(): void;
}
