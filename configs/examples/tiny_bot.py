import sys

for line in sys.stdin:
    command, *words = line.split() or [""]
    if command == "ugi":
        print("ugiok", flush=True)
    elif command == "isready":
        print("readyok", flush=True)
    elif command == "position":  # position fen SOUTH/STORE/NORTH/STORE MOVER ...
        row = words[1].split("/")[0 if words[2] == "s" else 2].split(",")
    elif command == "go":  # play the hole nearest our store that holds shells
        legal = [hole for hole, shells in enumerate(row, 1) if shells not in ("0", "x")]
        print("bestmove", legal[-1], flush=True)
    elif command == "quit":
        break
