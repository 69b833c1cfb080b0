"""Numbers the holes from 0, so the check rejects it."""
import sys

for line in sys.stdin:
    if line.startswith("ugi\n"):
        print("ugiok", flush=True)
    elif line.startswith("isready"):
        print("readyok", flush=True)
    elif line.startswith("go"):
        print("bestmove 0", flush=True)
