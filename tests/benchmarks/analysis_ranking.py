"""How many games it takes to put five depths of minimax in order, by results and by mean loss.

Usage: analysis_ranking.py SUNGKA RULES LEAST_DEPTH PAIRS

It plays and analyzes a round robin of PAIRS pairs for each pairing. It then draws 2,000 smaller
round robins of each size from those openings, with replacement, and finds the smallest size at
which 95% of them have all five bots in the right order.
"""
import collections
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

sungka, rules = sys.argv[1:3]
least_depth, pairs = map(int, sys.argv[3:])
names = [str(depth) for depth in range(least_depth, least_depth + 5)]
GAMES_AN_OPENING = 20


def output_of(*arguments):
    return subprocess.run([sungka, *arguments], capture_output=True, text=True, check=True).stdout


def by_opening(items):
    """From each (game, bot, merit): for each opening and bot, the sum of merits and their count."""
    openings = collections.defaultdict(lambda: {name: [0, 0] for name in names})
    for game, bot, merit in items:
        totals = openings[(game - 1) // GAMES_AN_OPENING][bot]
        totals[0] += merit
        totals[1] += 1
    return list(openings.values())


def is_in_order(openings):
    means = [sum(each[name][0] for each in openings) / sum(each[name][1] for each in openings)
             for name in names]
    return all(weaker < stronger for weaker, stronger in zip(means, means[1:]))


def games_needed(openings):
    draw = random.Random(1)
    size = 1
    while size <= 2 * len(openings):
        if sum(is_in_order(draw.choices(openings, k=size)) for _ in range(2000)) >= 1900:
            return size * GAMES_AN_OPENING
        size += 1 + size // 10
    return f"over {2 * len(openings) * GAMES_AN_OPENING}"


with tempfile.TemporaryDirectory() as folder:
    Path(folder, "depths.toml").write_text("".join(
        f'[[bot]]\nname = "{name}"\ncommand = "minimax"\ndepth = {name}\n' for name in names))
    run = folder + "/run"
    output_of("tournament", folder + "/depths.toml", "--rules", rules, "--seed", "1",
              "--pairs", str(pairs), "--out", run)
    analysis = json.loads(output_of("analyze", run, "--json"))
    games = [json.loads(line) for line in output_of("export", run).splitlines()]

results = by_opening(
    (game["id"], game[side], (sign * game["margin"] > 0) + (sign * game["margin"] >= 0))
    for game in games for side, sign in (("south", 1), ("north", -1)))
losses = by_opening((move["game"], move["bot"], -move["loss"]) for move in analysis["moves"])
print("mean losses:", ", ".join(f"{bot['mean_loss']:.2f}" for bot in analysis["bots"]))
print("games needed by results:", games_needed(results))
print("games needed by mean loss:", games_needed(losses))
