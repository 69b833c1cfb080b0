"""One game, for search and scripts."""
from __future__ import annotations

from typing import Final, SupportsIndex, final

import numpy as np
from numpy.typing import NDArray

from . import _engine
from .drawing import draw
from .rules import Rules, text_of

SOUTH: Final = 0
NORTH: Final = 1


@final
class Game:
    """A game of sungka, with all its rounds. Bad input raises ValueError, and changes nothing.

    `rules` is a preset and any changes, as in "jaques,holes=5". `fen` is a position to start from.

    A move is a hole number, from 1. The two choices of a simultaneous opening are two moves.
    Between them the game holds the first choice, so hand the second chooser only a `view()`.
    """

    __slots__ = ("_state",)

    def __init__(self, rules: str | Rules = "jaques", fen: str | None = None) -> None:
        self._state = _engine.new_game(text_of(rules), fen, 0)

    @property
    def rules(self) -> Rules:
        """The game's settings."""
        return Rules.parse(_engine.rules(self._state))

    def fen(self) -> str:
        """The position, in the arena's notation. It never holds a pending opening choice."""
        return _engine.fen(self._state)

    def legal_moves(self) -> list[int]:
        """The mover's holes that hold shells, in rising order. Empty once the game is over."""
        return _engine.legal_moves(self._state)

    def play(self, move: SupportsIndex) -> None:
        """Plays a move, and any pass or new round that follows. The mover may stay the same."""
        self._state = _engine.after(self._state, move)

    def after(self, move: SupportsIndex) -> Game:
        """A copy in which the move is played."""
        return game_of(_engine.after(self._state, move))

    def over(self) -> bool:
        """Whether the last round has ended."""
        return _engine.over(self._state)

    def margin(self, side: int = SOUTH) -> int:
        """The side's final margin. Before the end, its margin so far, from the stores and lead."""
        return _engine.margin(self._state, side)

    def mover(self) -> int:
        """SOUTH or NORTH. It has no meaning once the game is over."""
        return _engine.mover(self._state)

    def phase(self) -> str:
        """One of "open", "play", "solo" and "over"."""
        return ("open", "play", "solo", "over")[_engine.phase(self._state)]

    def round(self) -> int:
        """The number of the round, from 1."""
        return _engine.round(self._state)

    def holes(self, side: int) -> list[int]:
        """The shells in the side's holes, from hole 1. A burnt hole has 0."""
        return _engine.holes(self._state, side)

    def store(self, side: int) -> int:
        """The shells in the side's store."""
        return _engine.store(self._state, side)

    def observation(self, side: int | None = None) -> NDArray[np.int16]:
        """The position as a row of `Batch.observation`, seen from `side` or else the mover."""
        viewer = self.mover() if side is None else side
        return np.frombuffer(_engine.observation(self._state, viewer), np.int16)

    def copy(self) -> Game:
        """An independent game in the same state, with any pending choice."""
        return game_of(self._state)

    def view(self) -> Game:
        """A copy without the other's pending choice. In it the mover chooses first."""
        return game_of(_engine.view(self._state))

    def key(self) -> bytes:
        """A hashable value. It is equal only for equal rules, positions and pending choices."""
        return _engine.key(self._state)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self.key() == other.key()

    def __repr__(self) -> str:
        call = f"Game({_engine.short_rules(_engine.rules(self._state))!r}, {self.fen()!r})"
        return f"<{call} with a pending choice>" if _engine.pending(self._state) else call

    def __str__(self) -> str:
        return draw(self)

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __getstate__(self) -> tuple[str, str, int]:
        return _engine.rules(self._state), self.fen(), _engine.pending(self._state)

    def __setstate__(self, saved: tuple[str, str, int]) -> None:
        if not isinstance(saved, tuple) or len(saved) != 3:
            raise ValueError("a saved Game is its rules, its position and its pending choice")
        self._state = _engine.new_game(*saved)


def game_of(state: _engine.GameState) -> Game:
    """Wraps a state of the engine. States never change, so games may share one."""
    game = Game.__new__(Game)
    game._state = state
    return game
