"""The settings of a rule set, and the layout of its observations."""
from __future__ import annotations

from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any

from . import _engine


@dataclass(frozen=True, repr=False)
class Rules:
    """The eight settings of a rule set. Make one with `Rules.parse`; `str` gives the full form."""

    holes: int
    shells: int
    opening: str
    relay: str
    capture: str
    ending: str
    series: str
    rounds: int

    def __post_init__(self) -> None:
        # The engine also takes "5" and "FIXED", so keep what it read and not what was given.
        for name, value in _settings_in(_engine.full_rules(str(self))).items():
            object.__setattr__(self, name, value)

    @staticmethod
    def parse(rules: str | Rules = "jaques") -> Rules:
        """Reads a preset and any changes, as in "jaques,holes=5". Raises ValueError."""
        return _from_full_form(_engine.full_rules(text_of(rules)))

    @property
    def columns(self) -> dict[str, slice]:
        """Where each part of an observation lies, in order. "Own" is the viewer's.

        holes, opponent_holes   the shells in holes 1 to N, as each owner numbers them
        store, opponent_store   the shells in the stores
        burnt, opponent_burnt   1 for each burnt hole
        open, solo              1 in that phase
        starter                 1 if the viewer is this round's starter, who drops first in a race
        rounds_left             the most rounds that can follow this one
        lead                    the viewer's surplus from finished rounds, under series=surplus
        """
        widths = {"holes": self.holes, "store": 1, "opponent_holes": self.holes,
                  "opponent_store": 1, "burnt": self.holes, "opponent_burnt": self.holes,
                  "open": 1, "solo": 1, "starter": 1, "rounds_left": 1, "lead": 1}
        columns, start = {}, 0
        for name, width in widths.items():
            columns[name] = slice(start, start + width)
            start += width
        return columns

    @property
    def observation_size(self) -> int:
        """The length of an observation."""
        return int(self.columns["lead"].stop)

    @property
    def largest_margin(self) -> int:
        """The margin of a player who wins every shell of every round."""
        return _engine.largest_margin(str(self))

    def __str__(self) -> str:
        return ",".join(f"{field.name}={getattr(self, field.name)}" for field in fields(self))

    def __repr__(self) -> str:
        return f"Rules.parse({_engine.short_rules(str(self))!r})"


def text_of(rules: str | Rules) -> str:
    """Rules in the form that the engine reads. It refuses what is neither text nor `Rules`."""
    return str(rules) if isinstance(rules, Rules) else rules


def _settings_in(full_form: str) -> dict[str, Any]:
    pairs = (setting.split("=") for setting in full_form.split(","))
    return {name: int(value) if value.isdigit() else value for name, value in pairs}


@lru_cache(maxsize=256)
def _from_full_form(text: str) -> Rules:
    return Rules(**_settings_in(text))
