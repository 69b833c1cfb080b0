"""Plays the legal hole at its option Pick, counted round. The stored runs hold this file's hash."""
import sys

pick = 1

for line in sys.stdin:
    command, *words = line.split() or [""]
    if command == "ugi":
        print("option name Rules type string default jaques")
        print("option name Pick type spin default 0 min 0 max 20")
        print("ugiok", flush=True)
    elif command == "setoption" and words[1] == "Pick":
        pick = int(words[3])
    elif command == "isready":
        print("readyok", flush=True)
    elif command == "position":
        row = words[1].split("/")[0 if words[2] == "s" else 2].split(",")
    elif command == "go":
        legal = [hole for hole, shells in enumerate(row, 1) if shells not in ("0", "x")]
        print("bestmove", legal[pick % len(legal)], flush=True)
    elif command == "quit":
        break
