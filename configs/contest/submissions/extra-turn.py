"""Plays a hole whose last shell reaches the store, if it has one, and otherwise any."""
import random
import sys

row: list[int] = []
for line in sys.stdin:
    command, *words = line.split() or [""]
    if command == "ugi":
        print("ugiok", flush=True)
    elif command == "isready":
        print("readyok", flush=True)
    elif command == "position":
        own = words[1].split("/")[0 if words[2] == "s" else 2]
        row = [int(shells) for shells in own.replace("x", "0").split(",")]
    elif command == "go":
        legal = [hole for hole, shells in enumerate(row, 1) if shells > 0]
        exact = [hole for hole in legal if hole + row[hole - 1] == len(row) + 1]
        print("bestmove", exact[-1] if exact else random.choice(legal), flush=True)
    elif command == "quit":
        break
