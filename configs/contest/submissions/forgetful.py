"""Passes the check, and has a bug: it crashes in its fourth game in a row, which it forfeits."""
import sys

openers = [7, 6, 5]
games = 0
row: list[str] = []
for line in sys.stdin:
    command, *words = line.split() or [""]
    if command == "ugi":
        print("ugiok", flush=True)
    elif command == "isready":
        print("readyok", flush=True)
    elif command == "uginewgame":
        games += 1
    elif command == "position":
        row = words[1].split("/")[0 if words[2] == "s" else 2].split(",")
    elif command == "go":
        legal = [hole for hole, shells in enumerate(row, 1) if shells not in ("0", "x")]
        liked = openers[games - 1]
        print("bestmove", liked if liked in legal else legal[-1], flush=True)
    elif command == "quit":
        break
