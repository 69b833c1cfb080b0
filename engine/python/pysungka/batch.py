"""Many games at once, as NumPy arrays."""
from __future__ import annotations

from typing import SupportsIndex, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine
from .game import Game, game_of
from .moves import as_int64
from .rules import Rules, text_of


@final
class Batch:
    """`size` games under the same rules, which all move at once. A finished game starts again.

    Each read of `observation`, `legal` or `mover` makes a new array, which is the caller's own.
    None of them holds a pending opening choice. The work is done without the interpreter's lock,
    so threads that each have a batch run in parallel. Threads that share one take turns.
    """

    __slots__ = ("_state",)

    def __init__(self, rules: str | Rules, size: SupportsIndex) -> None:
        self._state = _engine.new_batch(text_of(rules), size)

    @property
    def rules(self) -> Rules:
        """The settings of every game."""
        return self.game(0).rules

    @property
    def observation(self) -> NDArray[np.int16]:
        """A row for each game, seen from its mover. `Rules.columns` gives the layout."""
        return np.frombuffer(_engine.observations(self._state), np.int16).reshape(len(self), -1)

    @property
    def legal(self) -> NDArray[np.bool_]:
        """A row for each game and a column for each hole. Column 0 is hole 1."""
        return np.frombuffer(_engine.legal(self._state), np.bool_).reshape(len(self), -1)

    @property
    def mover(self) -> NDArray[np.int8]:
        """SOUTH (0) or NORTH (1) for each game."""
        return np.frombuffer(_engine.movers(self._state), np.int8)

    def step(self, moves: ArrayLike) -> tuple[NDArray[np.int32], NDArray[np.bool_]]:
        """Plays a hole number, from 1, in each game, and returns the arrays `(margin, done)`.

        Where `done`, `margin` is South's final margin, and the game has started again. Elsewhere
        it is 0. An illegal move raises ValueError, and no game changes.
        """
        margin, done = _engine.step(self._state, as_int64(moves, len(self)).tobytes())
        return np.frombuffer(margin, np.int32), np.frombuffer(done, np.bool_)

    def random_moves(self, random: np.random.Generator | None = None) -> NDArray[np.int8]:
        """A legal hole number for each game, all equally likely. `random` makes it repeatable."""
        if random is None:
            random = np.random.default_rng()
        if not isinstance(random, np.random.Generator):
            raise ValueError(f"random must be a NumPy Generator, not {type(random).__name__}")
        seed = int(random.integers(2 ** 63))
        return np.frombuffer(_engine.random_moves(self._state, seed), np.int8)

    def fen(self, index: SupportsIndex) -> str:
        """One game's position. Raises IndexError if there is no such game."""
        return _engine.fen(_engine.batch_game(self._state, index))

    def game(self, index: SupportsIndex) -> Game:
        """A copy of one game as its mover may see it, like `Game.view`."""
        return game_of(_engine.view(_engine.batch_game(self._state, index)))

    def set_game(self, index: SupportsIndex, game: Game) -> None:
        """Replaces one game with a copy of `game`, which has the batch's rules and is not over."""
        if not isinstance(game, Game):
            raise ValueError(f"the game must be a Game, not {type(game).__name__}")
        _engine.set_batch_game(self._state, index, game._state)

    def copy(self) -> Batch:
        """An independent batch in the same state, with any pending choices."""
        return _batch_of(_engine.copy_batch(self._state))

    def view(self) -> Batch:
        """A copy without the pending choices, in which each mover may try a move."""
        return _batch_of(_engine.view_batch(self._state))

    def __len__(self) -> int:
        return _engine.batch_size(self._state)

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} games of {_engine.short_rules(str(self.rules))}>"

    def __copy__(self) -> Batch:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Batch:
        return self.copy()

    def __getstate__(self) -> list[Game]:
        snapshot = self.copy()
        return [game_of(_engine.batch_game(snapshot._state, i)) for i in range(len(snapshot))]

    def __setstate__(self, games: list[Game]) -> None:
        if not isinstance(games, list) or not games or not isinstance(games[0], Game):
            raise ValueError("a saved Batch is a list of its games")
        batch = Batch(games[0].rules, len(games))
        for index, game in enumerate(games):
            batch.set_game(index, game)
        self._state = batch._state


def _batch_of(state: _engine.BatchState) -> Batch:
    batch = Batch.__new__(Batch)
    batch._state = state
    return batch
