"""Learns sungka by self-play with NumPy alone, and then plays as a bot.

    python3 self_play.py train learned.npz
    sungka sprt "python3 self_play.py play learned.npz" minimax depth=2

A small network estimates how many more shells the mover will bank than the opponent. A player tries
each move, and takes the one with the best gain plus estimate. That sum is a better estimate than
the first, so the network is trained toward it (temporal-difference learning).
"""
import argparse

import numpy as np
from numpy.typing import NDArray

from pysungka import Batch, Game, Limits, Rules, run_bot

Floats = NDArray[np.float32]
Weights = dict[str, Floats]

GAMES, HIDDEN = 256, 32
LEVELS = 20  # a hole has an input for each count of shells; larger counts share the last
EXPLORATION, LEARNING_RATE = 0.1, 0.01


def inputs_of(observation: NDArray[np.int16], rules: Rules) -> NDArray[np.intp]:
    """For each game and each hole, the index of the one input that is on."""
    columns = rules.columns
    holes = np.hstack([observation[:, columns["holes"]], observation[:, columns["opponent_holes"]]])
    return np.asarray(np.minimum(holes, LEVELS - 1) + LEVELS * np.arange(2 * rules.holes))


def margin_of(observation: NDArray[np.int16], rules: Rules) -> Floats:
    """For each game, the mover's margin so far. A surplus is half of the gap between the stores."""
    columns = rules.columns
    own, other, lead = (observation[:, columns[name].start].astype(np.float32)
                        for name in ("store", "opponent_store", "lead"))
    return np.asarray(lead + (own - other) / (2 if rules.series == "surplus" else 1), np.float32)


def estimate(weights: Weights, inputs: NDArray[np.intp]) -> tuple[Floats, Floats]:
    """The network's output and its hidden layer."""
    hidden = np.maximum(weights["first"][inputs.T].sum(axis=0), 0)
    return hidden @ weights["second"], hidden


def move_values(weights: Weights, batch: Batch) -> Floats:
    """For each game and each hole, the mover's gain from now to the end. -inf if it is empty."""
    rules, legal, mover = batch.rules, batch.legal, batch.mover
    any_move = legal.argmax(axis=1) + 1
    values = np.empty(legal.shape, np.float32)
    for hole in range(1, rules.holes + 1):
        trial = batch.view()  # a view cannot cheat with the other's opening choice
        margin, done = trial.step(np.where(legal[:, hole - 1], hole, any_move))
        after = trial.observation
        expected = margin_of(after, rules) + estimate(weights, inputs_of(after, rules))[0]
        expected *= np.where(trial.mover == mover, 1, -1)  # an extra turn keeps the point of view
        values[:, hole - 1] = np.where(done, np.where(mover == 0, margin, -margin), expected)
    return np.where(legal, values - margin_of(batch.observation, rules)[:, None], -np.inf)


def train(rules: Rules, steps: int, seed: int) -> Weights:
    random = np.random.default_rng(seed)
    shapes = {"first": (2 * rules.holes * LEVELS, HIDDEN), "second": (HIDDEN,)}
    weights = {name: random.normal(0, 0.1, shapes[name]).astype(np.float32) for name in shapes}
    squares = {name: np.ones_like(layer) for name, layer in weights.items()}
    batch = Batch(rules, GAMES)
    for step in range(steps):
        values, inputs = move_values(weights, batch), inputs_of(batch.observation, rules)
        output, hidden = estimate(weights, inputs)
        error = (output - values.max(axis=1)) / GAMES

        one_hot = np.zeros((GAMES, len(weights["first"])), np.float32)
        np.put_along_axis(one_hot, inputs, 1, axis=1)
        gradients = {"first": one_hot.T @ (np.outer(error, weights["second"]) * (hidden > 0)),
                     "second": error @ hidden}
        for name, gradient in gradients.items():  # RMSProp, at a rate that falls to 0
            squares[name] = 0.99 * squares[name] + 0.01 * gradient ** 2
            rate = LEARNING_RATE * (1 - step / steps)
            weights[name] -= rate * gradient / np.sqrt(squares[name] + 1e-8)

        # An opening choice changes nothing by itself, so all look alike: leave it to chance.
        opening = batch.observation[:, rules.columns["open"].start] == 1
        explores = opening | (random.random(GAMES) < EXPLORATION)
        batch.step(np.where(explores, batch.random_moves(random), values.argmax(axis=1) + 1))
        if step % 2000 == 0:
            print(f"step {step} of {steps}: off by {np.abs(error).sum():.2f} shells", flush=True)
    return weights


def play(weights: Weights) -> None:
    def choose(game: Game, limits: Limits) -> int:
        if len(weights["first"]) != 2 * game.rules.holes * LEVELS:
            raise ValueError(f"these weights were not trained on {game.rules.holes} holes")
        batch = Batch(game.rules, 1)
        batch.set_game(0, game)
        values = move_values(weights, batch)[0]
        limits.report(depth=1, margin=game.margin(game.mover()) + values.max())
        return int(limits.random.choice(list(np.flatnonzero(values == values.max())))) + 1

    run_bot(choose, name="self-play")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=["train", "play"])
    parser.add_argument("weights", help="the file to write or to read")
    parser.add_argument("--rules", default="jaques", help="to train under")
    parser.add_argument("--steps", type=int, default=20000, help=f"moves in each of {GAMES} games")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.command == "train":
        trained = train(Rules.parse(given.rules), given.steps, given.seed)
        with open(given.weights, "wb") as file:
            np.savez(file, first=trained["first"], second=trained["second"])
    else:
        play(dict(np.load(given.weights)))
