"""CPU time to rate 100 players and a million PGN games, beside another rating program.

Usage: rating_speed.py SUNGKA [COMMAND ...]    (the file's path is put after each COMMAND)
"""
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile

PLAYERS = 100
PAIRS = 500_000
RUNS = 3
RESULTS = ["0-1", "1/2-1/2", "1-0"]


def write_games(file, with_own_tags):
    """Results follow ratings that span 600 Elo. Our tags make it a file as `export` writes one."""
    chance = random.Random(1)
    ratings = [chance.uniform(-300, 300) for _ in range(PLAYERS)]
    move_lists = [" ".join(chance.choices("1234567", k=36)) + "\n" +
                  " ".join(chance.choices("1234567", k=30)) + " " for _ in range(1000)]
    for pair in range(1, PAIRS + 1):
        one, other = chance.sample(range(PLAYERS), 2)
        moved = [pair // 5**place % 5 - 2 for place in range(7)]
        opening = "/".join(",".join(str(7 + sign * shells) for shells in moved) + "/0"
                           for sign in (1, -1))
        for leg, (white, black) in enumerate([(one, other), (other, one)], 1):
            expected = 1 / (1 + 10 ** ((ratings[black] - ratings[white]) / 400))
            halves = (chance.random() < expected) + (chance.random() < expected)
            file.write(f'[Event "Speed"]\n[Site "?"]\n[Date "2026.01.01"]\n[Round "{pair}.{leg}"]\n'
                       f'[White "p{white}"]\n[Black "p{black}"]\n[Result "{RESULTS[halves]}"]\n')
            if with_own_tags:
                file.write('[Variant "sungka"]\n[Rules "holes=7,shells=7,opening=simultaneous,'
                           'relay=own,capture=none,ending=solo,series=refill,rounds=1"]\n'
                           f'[Opening "{opening} s play 1 0"]\n[Pair "{pair}"]\n'
                           f'[Margin "{10 * (halves - 1)}"]\n[Scoring "game"]\n'
                           f'[WhiteIdentity "{white:016x}"]\n[BlackIdentity "{black:016x}"]\n')
            moves = move_lists[(2 * pair + leg) % 997] if with_own_tags else ""
            file.write(f"\n{moves}{RESULTS[halves]}\n\n")


def cost_of(command):
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{shlex.join(command)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


commands = [[sys.argv[1], "ratings"]] + [shlex.split(command) for command in sys.argv[2:]]
for with_own_tags in (False, True):
    with tempfile.NamedTemporaryFile("w", suffix=".pgn") as file:
        write_games(file, with_own_tags)
        file.flush()
        print("Our tags and moves" if with_own_tags else "Seven tags, no moves",
              f"({os.path.getsize(file.name) / 1e6:.0f} MB), median of {RUNS}:")
        runs = [[cost_of(command + [file.name]) for command in commands] for _ in range(RUNS)]
        medians = [statistics.median(seconds for seconds, _ in costs) for costs in zip(*runs)]
        for command, seconds, (_, memory) in zip(commands, medians, runs[0]):
            print(f"  {seconds:6.2f} s {seconds / medians[0]:5.1f}x {memory:4.0f} MiB ",
                  shlex.join(command), flush=True)
