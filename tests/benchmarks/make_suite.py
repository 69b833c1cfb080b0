"""Writes a preset's shipped suite to standard output.

Usage: make_suite.py SUNGKA PRESET > configs/suites/PRESET.txt

The positions come from games between shallow searches. Each is proved, and at most half of its
three or more moves are right. Its grade is the depth from which minimax finds a right move. Sigay
must find one too, so that a strong bot can pass the whole suite at the default limit.
"""
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

sungka, preset = sys.argv[1:]
SIGAY = ("sigay", "option.Tables=none", "option.Hash=1")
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
    return move["exact"] and phase != "open" and legal >= max(3, 2 * len(move["best_moves"]))


def line_of(move):
    return f"{move['fen']}; bm {' '.join(map(str, sorted(move['best_moves'])))}"


def graded_lines(folder, seed):
    """Each line that the games of this seed give, with its grade from 0."""
    run, suite = folder + "/run", Path(folder, "suite.txt")
    json_of("match", *SIGAY, "nodes=20", *SIGAY, "nodes=40", "--rules", preset, "--pairs", "50",
            "--openings", "random", "--seed", seed, "--concurrency", "1", "--out", run)
    moves = json_of("analyze", run, "--nodes", "1", "--concurrency", "1")["moves"]
    lines = sorted({line_of(move) for move in moves if is_candidate(move)})
    random.Random(1).shuffle(lines)
    lines = lines[:CANDIDATES]
    suite.write_text("\n".join(lines))

    def passes_of(*bot):
        answers = json_of("suite", *bot, str(suite), "--rules", preset)["positions"]
        return [answer["ok"] for answer in answers]

    by_depth = [passes_of("minimax", f"depth={depth}") for depth in DEPTHS]
    by_sigay = [passes_of(*SIGAY, f"nodes={nodes}") for nodes in (5_000, 50_000)]
    return [(line, next(grade for grade in range(len(DEPTHS) + 1) if all(passes[grade:])))
            for line, passes, sigays in zip(lines, zip(*by_depth), zip(*by_sigay)) if all(sigays)]


grades = [[] for _ in range(len(DEPTHS) + 1)]
seed = preset
while any(len(lines) < FOR_EACH_GRADE for lines in grades):
    with tempfile.TemporaryDirectory() as folder:
        for line, grade in graded_lines(folder, seed):
            if line not in grades[grade]:
                grades[grade].append(line)
    seed += "+"

print(f"# Positions proved by Sigay's solver, each with all of its best moves.\n# rules: {preset}")
for number, lines in enumerate(grades):
    depth = f"depth {DEPTHS[number]}" if number < len(DEPTHS) else f"over depth {DEPTHS[-1]}"
    print(f"\n# grade: {number + 1} ({depth})", *lines[:FOR_EACH_GRADE], sep="\n")
