"""A sungka bot to improve: the command loop and a small alpha-beta search."""
from __future__ import annotations

import sys
import time
from math import inf

from sungka import SOUTH, Position, Rules

MAX_DEPTH = 40


def evaluate(position: Position, me: int) -> float:
    """How good the position is for us. This is the first thing to improve."""
    return position.margin(me)


def seconds_to_spend(limits: dict[str, int], me: int) -> float:
    """The time to use for this move. It is well under the limit, because a late move loses."""
    player = "p1" if me == SOUTH else "p2"
    if player + "time" in limits:
        clock = limits[player + "time"]
        return min(clock / 30 + limits.get(player + "inc", 0) / 2, clock / 2) / 1000
    if "movetime" in limits:
        return limits["movetime"] / 2 / 1000
    return inf if "depth" in limits or "nodes" in limits else 1


class LimitReached(Exception):
    pass


class Search:
    def __init__(self, root: Position, limits: dict[str, int]) -> None:
        self.root = root
        self.me = root.mover
        self.deadline = time.monotonic() + seconds_to_spend(limits, self.me)
        self.max_depth = limits.get("depth", MAX_DEPTH)
        self.max_nodes = limits.get("nodes", inf)
        self.nodes = 0

    def best_move(self) -> int:
        """Searches to depth 1, 2, 3 and so on. Returns the best move of the last finished depth."""
        moves = self.root.legal_moves()
        best = moves[0]
        try:
            for depth in range(1, self.max_depth + 1):
                scores = {move: self.score_move(move, depth - 1) for move in moves}
                best = max(moves, key=lambda move: scores[move])
                say(f"info depth {depth} score cp {round(100 * scores[best])} nodes {self.nodes}")
        except LimitReached:
            pass
        return best

    def score_move(self, move: int, depth: int) -> float:
        if self.root.phase != "open":
            return self.score(self.root.play(move), depth, -inf, inf)
        # The opponent chooses at the same time. Assume the choice that is worst for us.
        return min(self.score(self.root.race(move, reply), depth, -inf, inf)
                   for reply in self.root.legal_moves(1 - self.me))

    def score(self, position: Position, depth: int, alpha: float, beta: float) -> float:
        """Alpha-beta: we can already get at least alpha, and the opponent can limit us to beta."""
        self.nodes += 1
        if self.nodes > self.max_nodes or time.monotonic() > self.deadline:
            raise LimitReached
        if depth == 0 or position.over():
            return evaluate(position, self.me)
        ours = position.mover == self.me  # a player may move twice in a row
        for move in position.legal_moves():
            score = self.score(position.play(move), depth - 1, alpha, beta)
            if ours:
                alpha = max(alpha, score)
            else:
                beta = min(beta, score)
            if alpha >= beta:
                break
        return alpha if ours else beta


def say(line: str) -> None:
    """Sends a line to the arena, which needs the flush. Print your debug output to sys.stderr."""
    print(line, flush=True)


def main() -> None:
    rules = Rules()
    position = Position.start(rules)
    round_and_lead = "1 0"
    for line in sys.stdin:
        command, *words = line.split() or [""]
        if command == "ugi":
            say("id name Python starter")
            say("option name Rules type string default jaques")
            say("ugiok")
        elif command == "isready":
            say("readyok")
        elif command == "setoption" and words[:3] == ["name", "Rules", "value"]:
            rules = Rules.parse(words[3])
        elif command == "position" and words[:1] == ["fen"]:
            position = Position.parse(rules, " ".join(words[1:]))
            round_and_lead = " ".join(words[4:])
        elif command == "go":  # go p1time 1000 p2time 900 ...
            limits = {name: int(value) for name, value in zip(words, words[1:]) if value.isdigit()}
            say(f"bestmove {Search(position, limits).best_move()}")
        elif command == "query" and words[:1] == ["after"]:  # `sungka check` tests our rules
            if position.phase == "open":
                after = position.race(int(words[1]), int(words[2]))
            else:
                after = position.play(int(words[1]))
            say(f"response {after.fen()} {round_and_lead}")
        elif command == "quit":
            break


if __name__ == "__main__":
    main()
