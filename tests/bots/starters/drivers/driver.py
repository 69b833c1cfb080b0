"""Reads "RULES|FEN|MOVE|REPLY" lines, and prints the cells, mover and phase that the starter gets.
"""
import sys

from sungka import Position, Rules

for line in sys.stdin:
    rules, fen, move, reply = line.split("|")
    before = Position.parse(Rules.parse(rules), fen)
    after = before.race(int(move), int(reply)) if before.phase == "open" else before.play(int(move))
    assert before == Position.parse(before.rules, fen)
    print(*after.cells, *([] if after.over() else [after.mover]), after.phase)
