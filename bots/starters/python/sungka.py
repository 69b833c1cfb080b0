"""The rules of one round of sungka, for a bot's search or as a learning environment.

>>> position = Position.start(Rules.parse("jaques")).race(1, 7)
>>> while not position.over():
...     position = position.play(position.legal_moves()[-1])
>>> position.store(SOUTH) + position.store(NORTH)
98
"""
from __future__ import annotations

from dataclasses import dataclass, field

SOUTH, NORTH = 0, 1
BURNT = -1

CHOICES = {
    "opening": ("simultaneous", "fixed", "alternate"),
    "relay": ("own", "any"),
    "capture": ("none", "opposite", "both", "both-if-occupied"),
    "ending": ("solo", "pass", "sweep"),
}
PRESETS: dict[str, dict[str, str]] = {
    "jaques": {},
    "jaques-capture": {"capture": "opposite"},
    "jaques-nine": {"holes": "9", "shells": "9"},
    "jaques-fixed": {"opening": "fixed"},
    "arcadia-round": {"opening": "alternate", "relay": "any", "capture": "both", "ending": "sweep"},
    "traditional": {"relay": "any", "capture": "both-if-occupied", "ending": "pass"},
}


@dataclass(frozen=True)
class Rules:
    holes: int = 7
    shells: int = 7
    opening: str = "simultaneous"
    relay: str = "own"
    capture: str = "none"
    ending: str = "solo"

    def __post_init__(self) -> None:
        for key, choices in CHOICES.items():
            if getattr(self, key) not in choices:
                raise ValueError(f"{key} must be one of {', '.join(choices)}")

    @staticmethod
    def parse(text: str) -> Rules:
        """Reads rules such as "jaques,holes=5". It ignores the settings "series" and "rounds"."""
        settings: dict[str, str] = {}
        for word in text.split(","):
            key, equals, value = word.strip().partition("=")
            if not equals and key not in PRESETS:
                raise ValueError(f"{key} is not one of {', '.join(PRESETS)}")
            if key not in ("series", "rounds"):
                settings.update({key: value} if equals else PRESETS[key])
        return Rules(int(settings.pop("holes", 7)), int(settings.pop("shells", 7)), **settings)


@dataclass
class Hand:
    player: int
    cell: int  # the cell that the hand visited last
    shells: int
    drops: int = 0


@dataclass
class Position:
    """`play` and `race` return a new position, and leave this one as it is."""

    rules: Rules = field(repr=False)
    cells: list[int]  # in sowing order: South's holes and store, then North's holes and store
    mover: int = SOUTH
    phase: str = "play"  # or "open", "solo", "over"
    starter: int = SOUTH  # the player who drops first in the opening race

    @staticmethod
    def start(rules: Rules = Rules()) -> Position:
        phase = "play" if rules.opening == "alternate" else "open"
        position = Position(rules, ([rules.shells] * rules.holes + [0]) * 2, SOUTH, phase)
        return position.race(rules.holes, rules.holes) if rules.opening == "fixed" else position

    @staticmethod
    def parse(rules: Rules, fen: str) -> Position:
        """Reads "7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 s open 1 0". The last 3 fields are optional."""
        words = fen.split()
        board, mover, phase, round_number = (words + ["play", "1"][len(words) - 2:])[:4]
        cells = [BURNT if cell == "x" else int(cell) for cell in board.replace("/", ",").split(",")]
        if len(cells) != 2 * rules.holes + 2:
            raise ValueError(f"these rules have {rules.holes} holes a side, but {board} does not")
        starter = SOUTH if int(round_number) % 2 == 1 else NORTH
        return Position(rules, cells, NORTH if mover == "n" else SOUTH, phase, starter)._settle()

    def fen(self) -> str:
        rows = [",".join("x" if cell == BURNT else str(cell) for cell in self.row(player))
                + f"/{self.store(player)}" for player in (SOUTH, NORTH)]
        return f"{'/'.join(rows)} {'-' if self.over() else 'sn'[self.mover]} {self.phase}"

    def row(self, player: int) -> list[int]:
        """The shells in a player's holes, from hole 1 to the one next to the store."""
        return self.cells[self._cell(player, 1):self._store_cell(player)]

    def store(self, player: int) -> int:
        return self.cells[self._store_cell(player)]

    def margin(self, player: int) -> int:
        return self.store(player) - self.store(1 - player)

    def over(self) -> bool:
        return self.phase == "over"

    def legal_moves(self, player: int | None = None) -> list[int]:
        """The numbers of a player's holes that hold shells. The default player is the mover."""
        row = self.row(self.mover if player is None else player)
        return [hole for hole, shells in enumerate(row, 1) if shells > 0]

    def play(self, move: int) -> Position:
        """Plays a move. After an extra turn or a pass by the opponent, the mover is unchanged."""
        if self.phase == "open":
            raise ValueError("both players choose in the opening: call race")
        after = Position(self.rules, self.cells.copy(), self.mover, self.phase, self.starter)
        hand = after._lift(self.mover, move)
        while hand.shells > 0:
            after._drop(hand)
        if not after._in_store(hand):
            after.mover = 1 - self.mover
        return after._settle()

    def race(self, movers_choice: int, others_choice: int) -> Position:
        """Plays phase "open": both players pick up shells, then take turns to drop one each."""
        if self.phase != "open":
            raise ValueError("the opening is over: call play")
        after = Position(self.rules, self.cells.copy(), self.mover, "play", self.starter)
        hands = [after._lift(self.mover, movers_choice), after._lift(1 - self.mover, others_choice)]
        if self.mover != self.starter:
            hands.reverse()
        while any(hand.shells > 0 for hand in hands):
            for hand in hands:
                if hand.shells > 0:
                    after._drop(hand)
        # Who moves next: the only player who ended in their store, or else the one who finished
        # first, or else the starter.
        after.mover = min(hands, key=lambda hand: (not after._in_store(hand), hand.drops)).player
        return after._settle()

    def _cell(self, player: int, hole: int) -> int:
        return player * (self.rules.holes + 1) + hole - 1

    def _store_cell(self, player: int) -> int:
        return self._cell(player, self.rules.holes + 1)

    def _in_store(self, hand: Hand) -> bool:
        return hand.cell == self._store_cell(hand.player)

    def _take(self, cell: int) -> int:
        shells = max(self.cells[cell], 0)
        self.cells[cell] -= shells
        return shells

    def _lift(self, player: int, hole: int) -> Hand:
        cell = self._cell(player, hole)
        if not 1 <= hole <= self.rules.holes or self.cells[cell] <= 0:
            raise ValueError(f"{hole} is not a legal move")
        return Hand(player, cell, self._take(cell))

    def _drop(self, hand: Hand) -> None:
        others_store = self._store_cell(1 - hand.player)
        hand.cell = (hand.cell + 1) % len(self.cells)
        while hand.cell == others_store or self.cells[hand.cell] == BURNT:
            hand.cell = (hand.cell + 1) % len(self.cells)
        hand.shells -= 1
        hand.drops += 1
        own = hand.cell // (self.rules.holes + 1) == hand.player
        if self.phase == "solo" and not own:  # this shell goes to the opponent's store
            self.cells[others_store] += 1
            return
        self.cells[hand.cell] += 1
        if hand.shells > 0 or self._in_store(hand):
            return
        if self.cells[hand.cell] > 1:
            if own or self.rules.relay == "any":
                hand.shells = self._take(hand.cell)
        elif own:
            self._capture(hand)

    def _capture(self, hand: Hand) -> None:
        capture, facing = self.rules.capture, 2 * self.rules.holes - hand.cell
        if capture == "none" or (capture == "both-if-occupied" and self.cells[facing] <= 0):
            return
        shells = self._take(facing) + (0 if capture == "opposite" else self._take(hand.cell))
        self.cells[self._store_cell(hand.player)] += shells

    def _settle(self) -> Position:
        """Passes, or ends the round, if the mover has no shells."""
        if self.legal_moves():
            return self
        self.mover = 1 - self.mover
        if self.rules.ending == "sweep":
            shells = sum(self._take(self._cell(self.mover, hole)) for hole in self.legal_moves())
            self.cells[self._store_cell(self.mover)] += shells
        if not self.legal_moves():
            self.phase = "over"
        elif self.rules.ending == "solo":
            self.phase = "solo"
        return self
