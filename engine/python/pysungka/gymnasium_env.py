"""One player against a chosen opponent, for Gymnasium.

    env = gymnasium.make("pysungka.gymnasium_env:Sungka-v0", rules="jaques", opponent="greedy")
"""
from __future__ import annotations

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import environment
from .game import Game
from .opponents import OPPONENTS, Opponent
from .rules import Rules

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"{error}; this environment needs `pip install gymnasium`",
                              name=error.name) from error

SIDES = ("south", "north")


class SungkaEnv(gymnasium.Env[NDArray[np.int16], SupportsIndex]):
    """A step is one move of the agent, and any moves of the opponent that follow it.

    Action 0 is hole 1. The observation is `Game.observation` from the agent's side. `info` has the
    "action_mask", the agent's "side", the "fen", and at the end the agent's "margin" and whether
    it lost by "forfeit". `reset(options={"fen": ...})` starts from a position.

    opponent  "random", "greedy", or a function from a `Game` and a NumPy generator to a hole
    side      the agent's: "south", "north", or "random" for a new draw at each reset
    reward    at the end of the game: its "result" (1, 0 or -1), or the agent's "margin"
    illegal   for an empty hole: "forfeit" the game by all the shells, or "raise" ValueError

    Under some rules the opponent can finish the game before the agent's first move. That episode
    has one step, in which every action is allowed and only collects the reward.
    """

    metadata = {"render_modes": environment.RENDER_MODES, "render_fps": 1}

    def __init__(self, rules: str | Rules = "jaques", opponent: str | Opponent = "random",
                 side: str = "random", reward: str = "result", illegal: str = "forfeit",
                 render_mode: str | None = None) -> None:
        if not callable(opponent):
            environment.require_choice("opponent, if not a function,", opponent, OPPONENTS)
        environment.require_choice("side", side, (*SIDES, "random"))
        environment.require_choice("reward", reward, environment.REWARDS)
        environment.require_choice("illegal", illegal, ("forfeit", "raise"))
        environment.require_choice("render_mode", render_mode, (None, *environment.RENDER_MODES))
        self.rules = Rules.parse(rules)
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(self.rules.holes)
        low, high = environment.observation_bounds(self.rules)
        self.observation_space = gymnasium.spaces.Box(low, high, dtype=np.int16)
        self._opponent = opponent if callable(opponent) else OPPONENTS[opponent]
        self._seating, self._reward, self._illegal = side, reward, illegal
        self._game, self._side, self._running = Game(self.rules), 0, False

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None
              ) -> tuple[NDArray[np.int16], dict[str, Any]]:
        """Starts a game, and lets the opponent play until the agent is to move."""
        super().reset(seed=seed)
        game = environment.first_game(self.rules, options)
        drawn = self._seating == "random"
        side = int(self.np_random.integers(2)) if drawn else SIDES.index(self._seating)
        self._game, self._side, self._running = self._after_replies(game, side), side, True
        return self._observe()

    def step(self, action: SupportsIndex
             ) -> tuple[NDArray[np.int16], float, bool, bool, dict[str, Any]]:
        """Plays hole `action + 1`. An action outside the space raises ValueError."""
        if not self._running:
            raise RuntimeError("no game is under way: call reset")
        hole = environment.hole_of(action, self.rules)
        forfeit = not self.action_masks()[hole - 1]
        if forfeit and self._illegal == "raise":
            raise ValueError(f"action {hole - 1} is not legal: hole {hole} holds no shells")
        if not forfeit and not self._game.over():
            self._game = self._after_replies(self._game.after(hole), self._side)
        self._running = not forfeit and not self._game.over()
        observation, info = self._observe()
        if self._running:
            return observation, 0.0, False, False, info
        margin = -self.rules.largest_margin if forfeit else self._game.margin(self._side)
        info.update(margin=margin, forfeit=forfeit)
        return observation, environment.reward_for(margin, self._reward), True, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """The same as `info["action_mask"]`, under the name that masking learners look for."""
        if self._running and not self._game.over():
            return environment.action_mask(self._game, self._side)
        return np.full(self.rules.holes, self._running, np.int8)

    def render(self) -> Any:
        """Returns the board as text under "ansi", and prints it under "human"."""
        return environment.render(self._game, self.render_mode)

    def _after_replies(self, game: Game, side: int) -> Game:
        while not game.over() and game.mover() != side:
            move = self._opponent(game.view(), self.np_random)
            try:
                game = game.after(move)
            except ValueError as error:
                raise ValueError(f"the opponent played {move!r} in {game.fen()}: {error}") from None
        return game

    def _observe(self) -> tuple[NDArray[np.int16], dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self.action_masks(), "side": self._side, "fen": self._game.fen()}
        return self._game.observation(self._side), info


gymnasium.register("Sungka-v0", entry_point=f"{__name__}:SungkaEnv")
