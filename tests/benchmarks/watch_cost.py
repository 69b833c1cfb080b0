"""What watching a bot's files adds to its system calls: one bot, alone and under the arena.

Usage: watch_cost.py SUNGKA
"""
import os
import statistics
import subprocess
import sys
import tempfile

ROUNDS = 7
CALLS = ["a call on no file", "stat", "opening a file of its own"]
BOT = """import os, sys, time
def cost(call):
    start = time.perf_counter()
    for _ in range(5000):
        call()
    return (time.perf_counter() - start) / 5000 * 1e6
calls = os.getppid, lambda: os.stat("data"), lambda: os.close(os.open("data", os.O_RDONLY))
print(*map(cost, calls), file=open("costs", "w"), flush=True)
os.execv(sys.argv[1], sys.argv[1:])
"""

sungka = os.path.abspath(sys.argv[1])
bot = [sys.executable, "bot.py", sungka + "-random"]
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for name, text in ("bot.py", BOT), ("data", ""):
        with open(name, "w") as file:
            file.write(text)
    costs = {"alone": [], "watched": []}
    for number in range(ROUNDS):
        match = [sungka, "match", " ".join(bot), "random", "--pairs", "1", "--concurrency", "1",
                 "--out", f"run-{number}"]
        for kind, command in ("alone", bot), ("watched", match):
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
            with open("costs") as file:
                costs[kind].append([float(word) for word in file.read().split()])
    for index, call in enumerate(CALLS):
        alone, watched = (statistics.median(row[index] for row in costs[kind]) for kind in costs)
        print(f"{call:28}{alone:6.2f} µs alone {watched:6.2f} µs watched")
