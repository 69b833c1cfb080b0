// What the arena writes about one game. A bot and a side are as in types.d.ts.

/** A position and the moves from it. The lists have an item for each move. */
interface TracedMoves {
  start: string;
  moves: number[];
  traces: string[];
  /** The position notation after the board. */
  states: string[];
}

/** Each ends with a move that shows that rule. */
type RuleExamples = Partial<
  Record<
    'sowing' | 'extraTurn' | 'relay' | 'capture' | 'race' | 'noShells' | 'newRound',
    TracedMoves
  >
>;

/** The last four lists are empty if they would hold only nulls. */
interface Replay extends TracedMoves {
  id: number;
  bots: [number, number];
  /** Where `start` comes from. */
  opening: Run['openings'];
  margin: number | null;
  forfeits: [Forfeit | null, Forfeit | null];
  microseconds: number[];
  clocks: (number | null)[];
  scores: (number | null)[];
  depths: (number | null)[];
  nodes: (number | null)[];
  analysis?: Analysis;
}

/** All lists but `costly` have an item for each judged move. Margins are the mover's, times 100. */
interface Analysis {
  judge: string;
  /** The numbers of the judged moves, from 1. */
  plies: number[];
  best: number[][];
  values: number[];
  losses: number[];
  exact: (0 | 1)[];
  /** The numbers of the moves to mark. */
  costly: number[];
}
