// What the arena writes about one game. A bot and a side are as in types.d.ts.

/** The lists have an item for each move. The last four are empty if they would hold only nulls. */
interface Replay {
  id: number;
  bots: [number, number];
  start: string;
  margin: number | null;
  forfeits: [Forfeit | null, Forfeit | null];
  moves: number[];
  traces: string[];
  /** The position notation after the board. */
  states: string[];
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
