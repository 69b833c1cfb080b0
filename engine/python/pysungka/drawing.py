"""A game as text, laid out as `sungka position` draws it."""
from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import Game

NAMES = ("South", "North")


def draw(game: Game) -> str:
    """The board with South below, who is to move, and the position's notation."""
    south, south_store, north, north_store = game.fen().split()[0].split("/")
    numbers = [f"{hole:>3}  " for hole in range(1, game.rules.holes + 1)]
    indent = " " * 6
    lines = [
        indent + "".join(reversed(numbers)) + " North",
        indent + "".join(map(_hole, reversed(north.split(",")))),
        f"[{north_store:>3}]{' ' * (5 * len(numbers) + 2)}[{south_store:>3}]",
        indent + "".join(map(_hole, south.split(","))),
        indent + "".join(numbers) + " South",
        "",
        _state(game),
        game.fen(),
    ]
    return "\n".join(line.rstrip() for line in lines)


def _hole(shells: str) -> str:
    return " xx  " if shells == "x" else f"({'' if shells == '0' else shells:>2})".ljust(5)


def _state(game: Game) -> str:
    if game.over():
        margin = game.margin()
        return f"{NAMES[margin < 0]} wins by {abs(margin)}." if margin else "The game is drawn."
    rounds = game.rules.rounds
    prefix = f"Round {game.round()} of {rounds}. " if rounds > 1 else ""
    task = "choose an opening hole, unseen" if game.phase() == "open" else "move"
    legal = " ".join(map(str, game.legal_moves()))
    return f"{prefix}{NAMES[game.mover()]} is to {task}. Legal: {legal}"
