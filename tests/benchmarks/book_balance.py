"""How books hold up under a search deeper than their judge's.

Usage: book_balance.py BOT LIMIT SAMPLE BOOK...    (BOT is a program's path; LIMIT is "nodes 1000")
"""
import re
import statistics
import subprocess
import sys


def margin_for(judge, opening, limit):
    print(f"position fen {opening}\ngo {limit}", file=judge.stdin, flush=True)
    scores = []
    while not (line := judge.stdout.readline()).startswith("bestmove"):
        if not line:
            sys.exit("the bot stopped")
        scores += re.findall(r"score cp (-?\d+)", line)
    return abs(int(scores[-1])) / 100


bot, limit, sample, *books = sys.argv[1:]
for book in books:
    with open(book) as file:
        text = file.read()
    rules = re.search(r"^# rules: (.*)", text, re.M)[1]
    openings = re.findall(r"^([^#\n]+)", text, re.M)
    openings = openings[::max(1, len(openings) // int(sample))][:int(sample)]
    with subprocess.Popen([bot], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as judge:
        print(f"ugi\nsetoption name Rules value {rules}", file=judge.stdin)
        margins = [margin_for(judge, opening, limit) for opening in openings]
    shares = ", ".join(f"{sum(margin <= shells for margin in margins) / len(margins):.0%} "
                       f"within {shells}" for shells in (2, 4))
    print(f"{book}: {len(margins)} openings at {limit}: {shares}, "
          f"median {statistics.median(margins):.1f}, worst {max(margins):.1f}", flush=True)
