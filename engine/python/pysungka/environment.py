"""What the Gymnasium and the PettingZoo environment share. It imports neither library."""
from __future__ import annotations

import operator
import warnings
from collections.abc import Collection
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .game import Game
from .rules import Rules

RENDER_MODES = ["ansi", "human"]
REWARDS = ("result", "margin")


def require_choice(what: str, value: object, choices: Collection[str | None]) -> None:
    """Raises ValueError unless `value` is one of the choices."""
    if not (value is None or isinstance(value, str)) or value not in choices:
        raise ValueError(f"{what} must be one of {', '.join(map(repr, choices))}, not {value!r}")


def first_game(rules: Rules, options: dict[str, object] | None) -> Game:
    """The game that `reset` begins: from the option "fen", or else from the start."""
    if not isinstance(options, (dict, type(None))):
        raise ValueError(f"the options must be a dict, not {type(options).__name__}")
    for name in options or {}:
        if name != "fen":  # not an error, since both libraries let a wrapper pass its own options
            warnings.warn(f"reset ignores the option {name!r}; it knows only 'fen'", stacklevel=3)
    fen = (options or {}).get("fen")
    if not isinstance(fen, (str, type(None))):
        raise ValueError(f"the option fen must be a str, not {type(fen).__name__}")
    game = Game(rules, fen)
    if game.over():
        raise ValueError(f"an episode cannot begin with a game that is over: {game.fen()}")
    return game


def observation_bounds(rules: Rules) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """The least and the most of each column. They always differ, so that one can scale by them."""
    size, columns = rules.observation_size, rules.columns
    low, high = np.zeros(size, np.int16), np.ones(size, np.int16)
    for name in "holes", "store", "opponent_holes", "opponent_store":
        high[columns[name]] = 2 * rules.holes * rules.shells
    high[columns["rounds_left"]] = rules.rounds
    low[columns["lead"]], high[columns["lead"]] = -rules.largest_margin, rules.largest_margin
    return low, high


def action_mask(game: Game, side: int) -> NDArray[np.int8]:
    """1 for each action that `side` may take now. Action 0 is hole 1."""
    return (np.array(game.holes(side)) > 0).astype(np.int8) * np.int8(game.mover() == side)


def hole_of(action: SupportsIndex | None, rules: Rules) -> int:
    """Raises ValueError for what is outside the action space."""
    if action is not None and not isinstance(action, (bool, np.bool_)):
        try:
            if 0 <= operator.index(action) < rules.holes:
                return operator.index(action) + 1
        except TypeError:
            pass
    raise ValueError(f"an action is an integer from 0 to {rules.holes - 1}, not {action!r}")


def reward_for(margin: int, kind: str) -> float:
    """The reward at the end of a game, from the player's own margin."""
    return float(margin if kind == "margin" else np.sign(margin))


def render(game: Game, mode: str | None) -> str | None:
    """Returns the board under "ansi", and prints it under "human"."""
    if mode == "human":
        print(game, end="\n\n")
    return str(game) if mode == "ansi" else None
