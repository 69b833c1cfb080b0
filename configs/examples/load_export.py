"""Turns a run's games into NumPy arrays to train on.

    sungka match sigay minimax --nodes 2000 --pairs 50 --out runs/teacher
    sungka export runs/teacher --format jsonl > games.jsonl
    python3 load_export.py games.jsonl data.npz

There is a row for each move, and all is seen from the player who made it:

    observation   as in pysungka.Batch, so a network trained on it can go on by self-play
    legal         a column for each hole
    move          the hole that was played, from 1
    margin        the game's final margin
    score         the final margin that the bot expected, or NaN if it gave none
"""
import argparse
import json
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pysungka import SOUTH, Game

TYPES = {"observation": np.int16, "legal": np.bool_, "move": np.int8, "margin": np.int32,
         "score": np.float32}


def rows_of(record: dict[str, Any]) -> Iterator[tuple[Any, ...]]:
    """One game's rows, in the order of `TYPES`."""
    for ply in record["plies"]:
        game = Game(record["rules"], ply["fen"])
        legal = [shells > 0 for shells in game.holes(game.mover())]
        margin = record["margin"] if game.mover() == SOUTH else -record["margin"]
        score = np.nan if ply["score"] is None else ply["score"] / 100
        yield game.observation(), legal, ply["move"], margin, score


def load(lines: Iterable[str]) -> dict[str, NDArray[Any]]:
    """Reads the lines of `sungka export --format jsonl`."""
    rows: list[tuple[Any, ...]] = []
    rules = set()
    for number, line in enumerate(lines, 1):
        try:
            # A forfeit's margin says nothing about the moves.
            if line.strip() and (record := json.loads(line))["termination"] == "normal":
                rows += rows_of(record)
                rules.add(record["rules"])
        except (KeyError, TypeError, ValueError) as error:
            raise ValueError(f"line {number} is not a game of an export: {error!r}") from None
        if len(rules) > 1:
            raise ValueError(f"the games have different rules: {' and '.join(sorted(rules))}")
    if not rows:
        raise ValueError("no game in it was played to its end")
    return {name: np.array(column, TYPES[name]) for name, column in zip(TYPES, zip(*rows))}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", help="the output of sungka export --format jsonl")
    parser.add_argument("arrays", help="the .npz file to write")
    given = parser.parse_args()
    try:
        with open(given.games, encoding="utf-8-sig") as games:
            arrays: dict[str, Any] = load(games)
    except (OSError, ValueError) as error:
        parser.error(f"{given.games}: {error}")
    np.savez_compressed(given.arrays, **arrays)
    print(f"{len(arrays['move'])} moves, with observations of {arrays['observation'].shape[1]}")
