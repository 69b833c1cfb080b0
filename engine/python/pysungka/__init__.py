"""Sungka's rules, from the engine of Sungka Arena.

`Game` is for search and scripts, `Batch` steps many games as NumPy arrays, and `run_bot` makes a
function a bot that the arena can referee. The modules `pysungka.gymnasium_env` and
`pysungka.pettingzoo_env` hold environments for those two libraries.
"""
from . import _engine
from .batch import Batch
from .bot import Limits, run_bot
from .game import NORTH, SOUTH, Game
from .rules import Rules

__all__ = ["NORTH", "SOUTH", "Batch", "Game", "Limits", "Rules", "run_bot"]
__version__: str = _engine.version
