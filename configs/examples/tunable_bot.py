"""A bot with three weights to tune. It scores each hole by looking at it, and searches nothing."""
import sys

weights = {"ExtraTurn": 0, "Shells": 0, "Nearness": 0}


def worth(row: list[int], hole: int) -> int:
    shells = row[hole - 1]
    ends_in_store = (hole + shells) % (2 * len(row) + 1) == len(row) + 1
    return (10 * weights["ExtraTurn"] * ends_in_store + weights["Shells"] * shells
            + weights["Nearness"] * hole)


for line in sys.stdin:
    command, *words = line.split() or [""]
    if command == "ugi":
        for name, value in weights.items():
            print(f"option name {name} type spin default {value} min -100 max 100")
        print("ugiok", flush=True)
    elif command == "setoption" and words[1] in weights:  # setoption name NAME value VALUE
        weights[words[1]] = int(words[3])
    elif command == "isready":
        print("readyok", flush=True)
    elif command == "position":  # position fen SOUTH/STORE/NORTH/STORE MOVER ...
        holes = words[1].split("/")[0 if words[2] == "s" else 2].split(",")
        row = [0 if shells == "x" else int(shells) for shells in holes]
    elif command == "go":
        legal = [hole for hole, shells in enumerate(row, 1) if shells > 0]
        print("bestmove", max(legal, key=lambda hole: worth(row, hole)), flush=True)
    elif command == "quit":
        break
