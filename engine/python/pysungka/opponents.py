"""Simple opponents for the Gymnasium environment."""
from __future__ import annotations

from collections.abc import Callable
from typing import SupportsIndex

import numpy as np

from .game import Game

Opponent = Callable[[Game, np.random.Generator], SupportsIndex]


def random_move(game: Game, random: np.random.Generator) -> int:
    """Any legal move."""
    moves = game.legal_moves()
    return moves[random.integers(len(moves))]


def greedy_move(game: Game, random: np.random.Generator) -> int:
    """The move with the best margin at once. Chance breaks ties, and makes an opening choice."""
    margins = {move: game.after(move).margin(game.mover()) for move in game.legal_moves()}
    best = [move for move, margin in margins.items() if margin == max(margins.values())]
    return best[random.integers(len(best))]


OPPONENTS: dict[str, Opponent] = {"random": random_move, "greedy": greedy_move}
