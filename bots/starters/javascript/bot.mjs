// A sungka bot to improve: the command loop and a small alpha-beta search.
import { performance } from "node:perf_hooks";
import process from "node:process";
import { createInterface } from "node:readline";

import { Position, SOUTH, parseRules } from "./sungka.mjs";

const MAX_DEPTH = 40;

/**
 * How good the position is for us. This is the first thing to improve.
 * @param {Position} position
 * @param {number} me
 */
function evaluate(position, me) {
  return position.margin(me);
}

/**
 * The time to use for this move. It is well under the limit, because a late move loses.
 * @param {Record<string, number>} limits
 * @param {number} me
 */
function millisecondsToSpend(limits, me) {
  const player = me === SOUTH ? "p1" : "p2";
  const clock = limits[`${player}time`];
  if (clock) return Math.min(clock / 30 + (limits[`${player}inc`] ?? 0) / 2, clock / 2);
  if (limits.movetime) return limits.movetime / 2;
  return limits.depth || limits.nodes ? Infinity : 1000;
}

class Search {
  /**
   * @param {Position} root
   * @param {Record<string, number>} limits
   */
  constructor(root, limits) {
    this.root = root;
    this.me = root.mover;
    this.deadline = performance.now() + millisecondsToSpend(limits, this.me);
    this.maxDepth = limits.depth ?? MAX_DEPTH;
    this.maxNodes = limits.nodes ?? Infinity;
    this.nodes = 0;
    this.stopped = false;
  }

  /** Searches to depth 1, 2, 3 and so on. Returns the best move of the last finished depth. */
  bestMove() {
    const moves = this.root.legalMoves();
    let best = moves[0];
    for (let depth = 1; depth <= this.maxDepth; depth++) {
      const scores = moves.map((move) => this.scoreMove(move, depth - 1));
      if (this.stopped) break;
      const top = Math.max(...scores);
      best = moves[scores.indexOf(top)];
      say(`info depth ${depth} score cp ${Math.round(100 * top)} nodes ${this.nodes}`);
    }
    return best;
  }

  /**
   * @param {number} move
   * @param {number} depth
   */
  scoreMove(move, depth) {
    if (this.root.phase !== "open") return this.score(this.root.play(move), depth);
    // The opponent chooses at the same time. Assume the choice that is worst for us.
    const replies = this.root.legalMoves(1 - this.me);
    return Math.min(...replies.map((reply) => this.score(this.root.race(move, reply), depth)));
  }

  /**
   * Alpha-beta: we can already get at least alpha, and the opponent can limit us to beta.
   * @param {Position} position
   * @param {number} depth
   * @returns {number}
   */
  score(position, depth, alpha = -Infinity, beta = Infinity) {
    this.stopped = ++this.nodes > this.maxNodes || performance.now() > this.deadline;
    if (this.stopped || depth === 0 || position.phase === "over") {
      return evaluate(position, this.me);
    }
    const ours = position.mover === this.me; // a player may move twice in a row
    for (const move of position.legalMoves()) {
      const value = this.score(position.play(move), depth - 1, alpha, beta);
      if (ours) {
        alpha = Math.max(alpha, value);
      } else {
        beta = Math.min(beta, value);
      }
      if (this.stopped || alpha >= beta) break;
    }
    return ours ? alpha : beta;
  }
}

/**
 * Sends a line to the arena. Node needs no flush. Write your debug output with console.error.
 * @param {string} line
 */
function say(line) {
  process.stdout.write(`${line}\n`);
}

let rules = parseRules("jaques");
let position = Position.parse(rules, "7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 s open 1 0");
let roundAndLead = "1 0";
createInterface({ input: process.stdin }).on("line", (line) => {
  const [command, ...words] = line.trim().split(/\s+/);
  if (command === "ugi") {
    say("id name JavaScript starter");
    say("option name Rules type string default jaques");
    say("ugiok");
  } else if (command === "isready") {
    say("readyok");
  } else if (command === "setoption" && words[1] === "Rules") {
    rules = parseRules(words[3]);
  } else if (command === "position" && words[0] === "fen") {
    position = Position.parse(rules, words.slice(1).join(" "));
    roundAndLead = words.slice(4).join(" ");
  } else if (command === "go") {
    /** @type {Record<string, number>} */
    const limits = {}; // go p1time 1000 p2time 900 ...
    for (let at = 1; at < words.length; at += 2) limits[words[at - 1]] = Number(words[at]);
    say(`bestmove ${new Search(position, limits).bestMove()}`);
  } else if (command === "query" && words[0] === "after") {
    // `sungka check` tests our rules.
    const [move, othersChoice] = words.slice(1).map(Number);
    const after =
      position.phase === "open" ? position.race(move, othersChoice) : position.play(move);
    say(`response ${after.fen()} ${roundAndLead}`);
  } else if (command === "quit") {
    process.exit(0);
  }
});
