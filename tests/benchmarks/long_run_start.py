"""Starts a run of ten million pairs from balanced openings, and follows it for a while.

Usage: long_run_start.py SUNGKA RULES SECONDS
"""
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path


def rows_in(folder: str, table: str) -> int:
    try:
        with closing(sqlite3.connect(f"file:{folder}/results.sqlite?mode=ro", uri=True)) as run:
            return int(run.execute(f"SELECT count(*) FROM {table}").fetchone()[0])
    except sqlite3.OperationalError:  # the file is not there yet
        return 0


def resident_mib(process: int) -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


sungka, rules, seconds = sys.argv[1:]
with tempfile.TemporaryDirectory() as out:
    began = time.monotonic()
    with subprocess.Popen([sungka, "match", "random", "random", "--rules", rules, "--seed", "1",
                           "--openings", "balanced", "--pairs", "10000000", "--out", out],
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as arena:
        try:
            while rows_in(out, "games") == 0:
                if arena.poll() is not None:
                    sys.exit("the run ended before its first game")
                time.sleep(0.02)
            print(f"The first pair was stored after {time.monotonic() - began:.2f} s")
            for _ in range(5):
                time.sleep(float(seconds) / 5)
                print(f"{rows_in(out, 'openings')} openings, {resident_mib(arena.pid):.1f} MiB")
        finally:
            arena.terminate()
