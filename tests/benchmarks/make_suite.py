"""Writes a preset's shipped suite to standard output.

Usage: make_suite.py SUNGKA PRESET > configs/suites/PRESET.txt

The positions come from games between shallow searches. Each is proved, and at most a third of its
moves are right. Its grade is the depth from which minimax finds a right move. Sigay must find one
too, so that a strong bot can pass the whole suite at the default limit.
"""
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

sungka, preset = sys.argv[1:]
DEPTHS = (2, 4, 6, 8)
CANDIDATES = 500
FOR_EACH_GRADE = 20


def json_of(*arguments):
    done = subprocess.run([sungka, *arguments, "--json"], capture_output=True, text=True)
    if done.returncode not in (0, 1):
        sys.exit(done.stderr)
    return json.loads(done.stdout)


def is_candidate(move):
    board, mover, phase = move["fen"].split()[:3]
    legal = sum(cell != "0" for cell in board.split("/")[0 if mover == "s" else 2].split(","))
    return move["exact"] and phase != "open" and 3 * len(move["best_moves"]) <= legal


def line_of(move):
    return f"{move['fen']}; bm {' '.join(map(str, sorted(move['best_moves'])))}"


with tempfile.TemporaryDirectory() as folder:
    run, suite = folder + "/run", Path(folder, "suite.txt")
    json_of("match", "minimax", "depth=3", "minimax", "depth=2", "--rules", preset, "--pairs", "50",
            "--openings", "random", "--seed", preset, "--concurrency", "1", "--out", run)
    moves = json_of("analyze", run, "--nodes", "1", "--concurrency", "1")["moves"]
    lines = sorted({line_of(move) for move in moves if is_candidate(move)})
    random.Random(1).shuffle(lines)
    lines = lines[:CANDIDATES]
    suite.write_text("\n".join(lines))

    def passes_of(*bot):
        answers = json_of("suite", *bot, str(suite), "--rules", preset)["positions"]
        return [answer["ok"] for answer in answers]

    by_depth = [passes_of("minimax", f"depth={depth}") for depth in DEPTHS]
    by_sigay = [passes_of("sigay", "option.Tables=none", "option.Hash=1", f"nodes={nodes}")
                for nodes in (5_000, 50_000)]

grades = [[] for _ in range(len(DEPTHS) + 1)]
for line, passes, sigays in zip(lines, zip(*by_depth), zip(*by_sigay)):
    if all(sigays):
        grades[next(grade for grade in range(len(grades)) if all(passes[grade:]))].append(line)

print(f"# Positions proved by Sigay's solver, each with all of its best moves.\n# rules: {preset}")
for number, graded in enumerate(grades):
    if len(graded) < FOR_EACH_GRADE:
        sys.exit(f"grade {number + 1} has only {len(graded)} positions")
    depth = f"depth {DEPTHS[number]}" if number < len(DEPTHS) else f"over depth {DEPTHS[-1]}"
    print(f"\n# grade: {number + 1} ({depth})", *graded[:FOR_EACH_GRADE], sep="\n")
