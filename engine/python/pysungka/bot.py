"""Makes a function a bot that the arena can referee."""
from __future__ import annotations

import math
import operator
import os
import select
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import Any, SupportsIndex

from . import _sdk
from .game import Game


@dataclass(frozen=True)
class Limits:
    """What `go` allows for one move. Times are in seconds, and None means no such limit.

    A function that answers at once may ignore it. A search calls `should_stop` at each node and
    `may_start_depth` before each iteration. Those work only during the move, on its thread.
    """

    seconds: float | None
    """A safe share of the time for this move, at which `should_stop` turns true."""
    clock: float | None
    opponent_clock: float | None
    increment: float
    moves_to_go: int | None
    move_time: float | None
    nodes: int | None
    depth: int | None
    infinite: bool
    seed: int
    """A new 32-bit number for each move, which follows the option `Seed`."""

    _should_stop: Callable[[], bool] = field(repr=False)
    _may_start_depth: Callable[[int], bool] = field(repr=False)
    _report: Callable[[int | None, int | None], None] = field(repr=False)

    @cached_property
    def random(self) -> Random:
        """A generator seeded with `seed`, so that the arena can repeat a game."""
        return Random(self.seed)

    def should_stop(self) -> bool:
        """Counts one node, and says whether the time or the nodes are spent, or `stop` has come.

        It also answers `isready`. It does not know your depth: see `may_start_depth`.
        """
        return self._should_stop()

    def may_start_depth(self, depth: int) -> bool:
        """Whether the limits leave room for an iteration of this depth. True for depth 1."""
        return self._may_start_depth(_clamp(operator.index(depth)))

    def report(self, *, depth: int | None = None, margin: float | None = None) -> None:
        """Sends `info`. `margin` is the bot's own final margin, in shells, as it expects it.

        NaN or an infinity names no margin, and is left out.
        """
        score = None if margin is None or not math.isfinite(margin) else _clamp(100 * float(margin))
        self._report(None if depth is None else _clamp(operator.index(depth)), score)


Choose = Callable[[Game, Limits], SupportsIndex]


def run_bot(choose: Choose, name: str | None = None, author: str = "unknown") -> None:
    """Speaks the protocol on standard input and output until `quit` or the end of the input.

    `choose(game, limits)` returns a legal hole number. The game is its own to change, is never
    over, and never holds the other's opening choice. `name` is by default the script's.

    Meanwhile all else that the process prints goes to standard error. An exception in `choose`
    ends the loop and is raised here, and so is a ValueError for an illegal move.
    """
    if not callable(choose):
        raise ValueError(f"choose must be a function, not {type(choose).__name__}")
    if threading.current_thread().daemon:
        # At its exit Python ends such a thread at any point, which the C++ loop does not survive.
        raise RuntimeError("run_bot cannot run on a daemon thread")
    if name is None:
        name = Path(sys.argv[0]).stem.lstrip("-") or "pysungka"
    for what, text in ("name", name), ("author", author):
        if not isinstance(text, str) or not text.strip() or not text.isprintable():
            raise ValueError(f"the {what} must be one line of text, not {text!r}")
    with _private_streams() as (commands, answers):
        with suppress(_ClientLeft):
            _sdk.serve(name, author, partial(_ask, choose), partial(_read, commands),
                       partial(_write, answers))


class _ClientLeft(BaseException):
    """Nobody reads the answers. It is no Exception, so that `choose` does not catch it."""


def _clamp(number: float) -> int:
    return round(min(max(number, -10 ** 9), 10 ** 9))


def _ask(choose: Choose, rules: str, fen: str, limits: dict[str, Any]) -> int:
    game = Game(rules, fen)
    try:
        move = choose(game.copy(), Limits(**limits))
    except Exception:
        print(f"error: choose failed in the position {fen}", file=sys.stderr)
        raise
    try:
        game.play(move)
    except ValueError as error:
        raise ValueError(f"choose returned {move!r} in the position {fen}: {error}") from None
    return operator.index(move)


def _read(descriptor: int, wait: bool) -> bytes | None:
    waiting = select.poll()
    waiting.register(descriptor, select.POLLIN)
    return os.read(descriptor, 16384) if waiting.poll(None if wait else 0) else None


def _write(descriptor: int, text: bytes) -> None:
    try:
        while text:
            text = text[os.write(descriptor, text):]
    except BrokenPipeError:
        raise _ClientLeft from None


@contextmanager
def _private_streams() -> Iterator[tuple[int, int]]:
    """Takes standard input and output away from the rest of the process and its children."""
    commands, answers = os.dup(0), os.dup(1)
    try:
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        sys.stdout.flush()  # what was printed earlier, and is still in the buffer
        with redirect_stdout(sys.stderr):
            yield commands, answers
    finally:
        sys.stdout.flush()
        for private, standard in (commands, 0), (answers, 1):
            os.dup2(private, standard)
            os.close(private)
