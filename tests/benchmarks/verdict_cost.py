"""How many games an SPRT takes to tell two bots apart, with each remedy for the first mover's edge.

Usage: verdict_cost.py SUNGKA RULES RANDOM_PAIRS BOOK_PAIRS BOT... (two bots, as for `match`)

It plays one long match from each kind of opening, and scores it both ways. A test is expected to
end when the LLR, at the rate that the match shows, reaches the bound. 0 pairs skips a match.
"""
import collections
import csv
import json
import subprocess
import sys
import tempfile

sungka, rules, random_pairs, book_pairs, *bots = sys.argv[1:]


def output_of(*arguments):
    done = subprocess.run([sungka, *arguments], capture_output=True, text=True)
    if done.returncode not in (0, 1, 3):
        sys.exit(done.stderr)
    return done.stdout


def margins_of(openings, pairs):
    """The first bot's two margins in each pair."""
    with tempfile.TemporaryDirectory() as folder:
        output_of("match", *bots, "--rules", rules, "--openings", openings, "--pairs", pairs,
                  "--seed", "1", "--concurrency", "1", "--out", folder + "/run")
        games = list(csv.DictReader(
            output_of("export", folder + "/run", "--format", "csv").splitlines()))
    margins = [int(game["margin"]) * (1 if game["south"] == games[0]["south"] else -1)
               for game in games]
    return list(zip(margins[::2], margins[1::2]))


def halves(margin):
    return (margin > 0) + (margin >= 0)


def sprt(cells, elo1):
    counts = ",".join(str(cells[cell]) for cell in range(5))
    return json.loads(output_of("sprt", "--counts", counts, "--elo1", str(elo1), "--json"))


def games_to_pass(cells, elo1):
    test = sprt(cells, elo1)
    if test["llr"] <= 0:
        return "no pass"
    return f"{2 * cells.total() * test['llr_bounds'][1] / test['llr']:,.0f}"


print("| Openings | Scoring | Pairs | Level | nElo | Games, fitted bounds | Games, [0, 5] |")
for openings, pairs in (("random", random_pairs), (rules, book_pairs)):
    if pairs == "0":
        continue
    margins = margins_of(openings, pairs)
    for scoring, cells in (
            ("game", collections.Counter(halves(a) + halves(b) for a, b in margins)),
            ("pair", collections.Counter(2 * halves(a + b) for a, b in margins))):
        match = sprt(cells, 5)
        print(f"| {'random' if openings == 'random' else 'book'} | {scoring} | {len(margins):,} "
              f"| {cells[2] / len(margins):.0%} | {match['nelo']:.0f} ± {match['nelo95']:.0f} "
              f"| {games_to_pass(cells, max(match['nelo'], 1))} | {games_to_pass(cells, 5)} |",
              flush=True)
