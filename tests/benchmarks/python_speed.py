"""Steps a second of pysungka beside the Python starter's rules, on one core.

Usage: PYTHONPATH=build/python /usr/bin/python3 tests/benchmarks/python_speed.py [RULES...]

All play random games. "Stepping" is the CPU time to list the legal moves, play one and have the
observation. "With choosing" adds `random.choice` or `Batch.random_moves`.
"Choosing in NumPy" has the batch take the argmax of masked random numbers instead.
"""
import random
import statistics
import sys
from pathlib import Path
from time import process_time

import numpy as np

import pysungka

sys.path.insert(0, str(Path(__file__).parents[2] / "bots/starters/python"))
import sungka as starter  # noqa: E402

ROUNDS = 5
SIZE = 1024


def starter_steps(rules, games=100):
    """A race counts as two steps, as it does in pysungka. The observation is `cells`, for free."""
    def play(choose):
        began, start = process_time(), starter.Position.start(starter.Rules.parse(rules))
        for _ in range(games):
            position = start
            while not position.over():
                move = choose(position.legal_moves())
                if position.phase == "open":
                    position = position.race(move, choose(position.legal_moves(starter.NORTH)))
                else:
                    position = position.play(move)
        return process_time() - began
    return rates_of(play)


def game_steps(rules, games=500):
    def play(choose):
        began, start = process_time(), pysungka.Game(rules)
        for _ in range(games):
            game = start.copy()
            while not game.over():
                game.play(choose(game.legal_moves()))
                game.observation()
        return process_time() - began
    return rates_of(play)


def rates_of(play):
    """Plays the same games three times: to record them, from the record, and choosing again."""
    moves = []
    random.seed(1)
    play(lambda legal: moves.append(random.choice(legal)) or moves[-1])
    recorded = iter(moves)
    stepping = play(lambda legal: next(recorded))
    random.seed(1)
    choosing = play(random.choice)
    return len(moves) / stepping, len(moves) / choosing, len(moves) / choosing


def batch_steps(rules, steps=500):
    def rate(choose):
        batch, began = pysungka.Batch(rules, SIZE), process_time()
        for _ in range(steps):
            batch.observation, batch.mover
            moves.append(choose(batch, batch.legal))
            batch.step(moves[-1])
        return SIZE * steps / (process_time() - began)

    generator, moves = np.random.default_rng(1), []
    choosing = rate(lambda batch, legal: batch.random_moves(generator))
    recorded = iter(moves.copy())
    return (rate(lambda batch, legal: next(recorded)), choosing,
            rate(lambda batch, legal: (legal + generator.random(legal.shape)).argmax(axis=1) + 1))


for rules in sys.argv[1:] or ["jaques", "jaques-nine", "arcadia-round", "traditional"]:
    kinds = {"starter": starter_steps, "Game": game_steps, "Batch": batch_steps}
    rounds = [{name: measure(rules) for name, measure in kinds.items()} for _ in range(ROUNDS)]
    for column, title in enumerate(["stepping", "with choosing", "choosing in NumPy"]):
        rates = {name: statistics.median(row[name][column] for row in rounds) for name in kinds}
        figures = ", ".join(f"{name} {rate:,.0f}" for name, rate in rates.items())
        print(f"{rules}, {title}: {figures}; Batch / starter = "
              f"{rates['Batch'] / rates['starter']:.0f}")
