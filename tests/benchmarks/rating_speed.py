"""CPU time and memory of `sungka ratings` on a million PGN games.

Usage: rating_speed.py SUNGKA [COMMAND ...]       100 players, beside other rating programs
                                                  (the file's path is put after each COMMAND)
       rating_speed.py SUNGKA --large [FIELD ...] 20,000 players, beside 2,000 with a tenth of the
                                                  games. Fails past 30 times the time, or 1 GiB.
"""
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile

RUNS = 3
RESULTS = ["0-1", "1/2-1/2", "1-0"]
OWN_TAGS = ('[Variant "sungka"]\n[Rules "holes=7,shells=7,opening=simultaneous,'
            'relay=own,capture=none,ending=solo,series=refill,rounds=1"]\n')


def opening_of(pair):
    moved = [pair // 5**place % 5 - 2 for place in range(7)]
    return "/".join(",".join(str(7 + sign * shells) for shells in moved) + "/0" for sign in (1, -1))


def halves_of(chance, lead):
    expected = 1 / (1 + 10 ** (-lead / 400))
    return (chance.random() < expected) + (chance.random() < expected)


def write_games(file, with_own_tags):
    """Results follow ratings that span 600 Elo. Our tags make it a file as `export` writes one."""
    chance = random.Random(1)
    ratings = [chance.uniform(-300, 300) for _ in range(100)]
    move_lists = [" ".join(chance.choices("1234567", k=36)) + "\n" +
                  " ".join(chance.choices("1234567", k=30)) + " " for _ in range(1000)]
    for pair in range(1, 500_001):
        one, other = chance.sample(range(len(ratings)), 2)
        opening = opening_of(pair)
        for leg, (white, black) in enumerate([(one, other), (other, one)], 1):
            halves = halves_of(chance, ratings[white] - ratings[black])
            file.write(f'[Event "Speed"]\n[Site "?"]\n[Date "2026.01.01"]\n[Round "{pair}.{leg}"]\n'
                       f'[White "p{white}"]\n[Black "p{black}"]\n[Result "{RESULTS[halves]}"]\n')
            if with_own_tags:
                file.write(f'{OWN_TAGS}[Opening "{opening} s play 1 0"]\n[Pair "{pair}"]\n'
                           f'[Margin "{10 * (halves - 1)}"]\n[Scoring "game"]\n'
                           f'[WhiteIdentity "{white:016x}"]\n[BlackIdentity "{black:016x}"]\n')
            moves = move_lists[(2 * pair + leg) % 997] if with_own_tags else ""
            file.write(f"\n{moves}{RESULTS[halves]}\n\n")


def random_field(chance, ratings, games):
    """Anyone meets anyone, so nearly every game has two players of its own."""
    for _ in range(games):
        one = chance.randrange(len(ratings))
        yield one, (one + chance.randrange(1, len(ratings))) % len(ratings)


def ladder_field(chance, ratings, games):
    """600 versions are in play at a time, and meet their neighbours in rank and three house bots.
    Every other version has few games, and one in ten is broken."""
    ratings[:3] = [-700, 0, 700]
    for version in range(3, len(ratings)):
        ratings[version] += -2000 if chance.random() < 0.1 else 600 * version / len(ratings)
    for step in range(100):
        oldest = 3 + step * (len(ratings) - 603) // 99
        ranked = sorted(range(oldest, oldest + 600), key=lambda version: ratings[version])
        shares = [1 if version % 2 else 20 for version in ranked]
        for place in chance.choices(range(600), shares, k=games // 100):
            near = [*range(max(place - 20, 0), place), *range(place + 1, min(place + 21, 600))]
            other = chance.choices(near, [shares[rank] for rank in near])[0]
            yield ranked[place], chance.randrange(3) if chance.random() < 0.1 else ranked[other]


def chain_field(chance, ratings, games):
    for _ in range(games):
        one = chance.randrange(1, len(ratings))
        yield one, one - 1


def groups_field(chance, ratings, games):
    """Leagues of ten that never meet."""
    for _ in range(games):
        one = chance.randrange(len(ratings))
        yield one, one - one % 10 + (one + chance.randrange(1, 10)) % 10


def write_field(file, field, players, games):
    """Only the tags that are needed, so that reading hides little of the fit's time."""
    chance = random.Random(1)
    ratings = [chance.gauss(0, 200) for _ in range(players)]
    for two in field(chance, ratings, games):
        white, black = two if chance.random() < 0.5 else reversed(two)
        result = RESULTS[halves_of(chance, ratings[white] - ratings[black] + 30)]
        file.write(f'[White "p{white}"]\n[Black "p{black}"]\n[Result "{result}"]\n\n{result}\n\n')


def write_versions(file, players, games):
    """Our own pairs on a ladder, where all bots but the first two are versions of one name."""
    chance = random.Random(1)
    ratings = [chance.gauss(0, 200) for _ in range(players)]
    for pair, (one, other) in enumerate(ladder_field(chance, ratings, games // 2), 1):
        tags = f'{OWN_TAGS}[Opening "{opening_of(pair)} s play 1 0"]\n[Pair "{pair}"]\n'
        for white, black in (one, other), (other, one):
            halves = halves_of(chance, ratings[white] - ratings[black] + 30)
            file.write(f'[White "p{min(white, 2)}"]\n[Black "p{min(black, 2)}"]\n{tags}'
                       f'[WhiteIdentity "{white:016x}"]\n[BlackIdentity "{black:016x}"]\n'
                       f'[Margin "{10 * (halves - 1)}"]\n\n{RESULTS[halves]}\n\n')


FIELDS = {
    "random": lambda file, *size: write_field(file, random_field, *size),
    "ladder": lambda file, *size: write_field(file, ladder_field, *size),
    "versions": write_versions,
    "chain": lambda file, *size: write_field(file, chain_field, *size),
    "groups": lambda file, *size: write_field(file, groups_field, *size),
}


def cost_of(command):
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{shlex.join(command)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def compare_programs(commands):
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


def compare_sizes(command, name):
    """Returns whether the large field kept to both limits."""
    passed = True
    with tempfile.NamedTemporaryFile("w") as small, tempfile.NamedTemporaryFile("w") as large:
        for file, players in (small, 2_000), (large, 20_000):
            FIELDS[name](file, players, 50 * players)
            file.flush()
        for flags in [], ["--json", "--first-mover", "fit", "--anchor", "p1=0"]:
            base = statistics.median(cost_of([*command, small.name, *flags])[0]
                                     for _ in range(RUNS))
            seconds, memory = cost_of([*command, large.name, *flags])
            print(f"| {name} | {'all' if flags else 'none'} | {base:.2f} s | {seconds:.1f} s | "
                  f"{seconds / base:.0f} | {memory:.0f} MiB |", flush=True)
            passed = passed and seconds <= 30 * base and memory < 1024
    return passed


ratings_command = [sys.argv[1], "ratings"]
if sys.argv[2:3] == ["--large"]:
    print("| Field | Flags | 2,000 bots | 20,000 bots | Ratio | Memory |")
    print("|---|---|--:|--:|--:|--:|")
    if not all([compare_sizes(ratings_command, name) for name in sys.argv[3:] or FIELDS]):
        sys.exit("A field took more than 30 times the time, or 1 GiB.")
else:
    compare_programs([ratings_command] + [shlex.split(command) for command in sys.argv[2:]])
