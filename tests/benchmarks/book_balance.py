"""How a book holds up under a search deeper than its judge's.

Usage: book_balance.py BOT BOOK DEPTH [SAMPLE]    (BOT is the path of a program)
"""
import re
import statistics
import subprocess
import sys

bot, book, depth = sys.argv[1:4]
sample = int(sys.argv[4]) if len(sys.argv) > 4 else 50
with open(book) as file:
    text = file.read()
rules = re.search(r"^# rules: (.*)", text, re.M)[1]
openings = re.findall(r"^([^#\n]+)", text, re.M)
openings = openings[::max(1, len(openings) // sample)][:sample]

margins = []
with subprocess.Popen([bot], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as judge:
    print(f"ugi\nsetoption name Rules value {rules}", file=judge.stdin)
    for opening in openings:
        print(f"position fen {opening}\ngo depth {depth}", file=judge.stdin, flush=True)
        while not (line := judge.stdout.readline()).startswith("bestmove"):
            if not line:
                sys.exit(f"{bot} stopped")
            if found := re.search(r"score cp (-?\d+)", line):
                score = int(found[1]) / 100
        margins.append(abs(score))

shares = ", ".join(f"{sum(margin <= shells for margin in margins) / len(margins):.0%} "
                   f"within {shells}" for shells in (3, 6))
print(f"{book}: {len(margins)} openings at depth {depth}: {shares}, "
      f"median {statistics.median(margins):g}, worst {max(margins):g}")
