"""How far the judge's estimated losses lie from proved ones, and from much deeper estimates.

Usage: analysis_accuracy.py SUNGKA RULES PAIRS

It plays minimax at depth 4 against depth 2, and analyzes the games twice: as by default, and with
25 times the nodes for proofs and estimates. It compares only the moves that the default estimates,
and leaves out forced moves.
"""
import json
import subprocess
import sys
import tempfile
from statistics import mean

sungka, rules, pairs = sys.argv[1:]


def output_of(*arguments):
    return subprocess.run([sungka, *arguments, "--concurrency", "1"], capture_output=True,
                          text=True, check=True).stdout


def rows_of(move):
    """The shells in each hole: the mover's row, and then the other."""
    board, mover = move["fen"].split()[:2]
    rows = [[int(cell) for cell in row.split(",") if cell != "x"] for row in board.split("/")[::2]]
    return rows if mover == "s" else rows[::-1]


def print_row(against, moves):
    losses = [(guess["loss"], truth["loss"]) for guess, truth in moves]
    shells = [sum(map(sum, rows_of(truth))) for _, truth in moves]
    marked = [truth for guess, truth in losses if guess >= 2]
    blunders = [guess for guess, truth in losses if truth >= 4]
    print(f"| `{rules}` | {against} | {len(moves)} | {min(shells)} to {max(shells)} "
          f"| {mean(guess for guess, _ in losses):.2f}, {mean(truth for _, truth in losses):.2f} "
          f"| {mean(abs(guess - truth) for guess, truth in losses):.2f} "
          f"| {marked.count(0)} of {len(marked)} "
          f"| {sum(guess >= 2 for guess in blunders)} of {len(blunders)} |")


with tempfile.TemporaryDirectory() as folder:
    run = folder + "/run"
    output_of("match", "minimax", "depth=4", "minimax", "depth=2", "--rules", rules, "--pairs",
              pairs, "--openings", "random", "--seed", "1", "--out", run)
    usual, deep = (json.loads(output_of("analyze", run, "--json", *flags))["moves"]
                   for flags in ([], ["--proof-nodes", "10000000", "--nodes", "100000"]))

estimated = [(guess, truth) for guess, truth in zip(usual, deep)
             if not guess["exact"] and sum(map(bool, rows_of(guess)[0])) > 1]
print("| Rules | Against | Moves | Shells in play | Mean losses | Mean error "
      "| Marked, but lost nothing | Lost 4 or more, and marked |")
for against, exact in (("proofs", True), ("deeper estimates", False)):
    if moves := [(guess, truth) for guess, truth in estimated if truth["exact"] == exact]:
        print_row(against, moves)
