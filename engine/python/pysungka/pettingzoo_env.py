"""Both players in turn, for PettingZoo's AEC interface."""
from __future__ import annotations

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import environment
from .game import SOUTH, Game
from .rules import Rules

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"{error}; this environment needs `pip install pettingzoo`",
                              name=error.name) from error

AGENTS = ("player_0", "player_1")


class SungkaEnv(AECEnv[str, dict[str, NDArray[Any]], SupportsIndex | None]):
    """South is "player_0" and North is "player_1". An agent may be selected twice in a row.

    Action 0 is hole 1, and an illegal action raises ValueError. An observation is a dict: the
    "observation" is `Game.observation` from the agent's side, and the "action_mask" is all 0 unless
    the agent is to move. The opening choices are two steps, and the first changes nothing that
    can be seen but the turn. `reset(options={"fen": ...})` starts from a position.

    `reward` comes at the end of the game: its "result" (1, 0 or -1), or the agent's "margin".
    """

    metadata = {"name": "sungka_v0", "render_modes": environment.RENDER_MODES, "render_fps": 1,
                "is_parallelizable": False}

    def __init__(self, rules: str | Rules = "jaques", reward: str = "result",
                 render_mode: str | None = None) -> None:
        super().__init__()
        environment.require_choice("reward", reward, environment.REWARDS)
        environment.require_choice("render_mode", render_mode, (None, *environment.RENDER_MODES))
        self.rules = Rules.parse(rules)
        self.render_mode = render_mode
        self.possible_agents = list(AGENTS)
        self.agents: list[str] = []
        low, high = environment.observation_bounds(self.rules)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(self.rules.holes) for agent in AGENTS}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict({"observation": spaces.Box(low, high, dtype=np.int16),
                                "action_mask": spaces.Box(0, 1, (self.rules.holes,), np.int8)})
            for agent in AGENTS}
        self.state_space = spaces.Box(np.append(low, np.int16(0)), np.append(high, np.int16(1)),
                                      dtype=np.int16)
        self._game, self._reward = Game(self.rules), reward

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """The space of `observe(agent)`."""
        return self.observation_spaces[AGENTS[_side_of(agent)]]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """One action for each hole."""
        return self.action_spaces[AGENTS[_side_of(agent)]]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game. The rules have no chance, so the seed changes nothing."""
        self._game = environment.first_game(self.rules, options)
        self.agents = list(AGENTS)
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self._begin_turn()

    def agent_iter(self, max_iter: int = 2 ** 63) -> Any:
        """Yields the selected agent, until both have left the game."""
        self._require_game()
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> Any:
        """The selected agent's observation, reward, termination, truncation and info."""
        self._require_game()
        return super().last(observe)

    def step(self, action: SupportsIndex | None) -> None:
        """Plays hole `action + 1` for the selected agent. After the end, each agent steps None."""
        self._require_game()
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        hole = environment.hole_of(action, self.rules)
        if hole not in self._game.legal_moves():
            raise ValueError(f"action {hole - 1} is not legal: hole {hole} holds no shells")
        self._game.play(hole)
        if self._game.over():
            for side, agent in enumerate(AGENTS):
                reward = environment.reward_for(self._game.margin(side), self._reward)
                self.rewards[agent] = self._cumulative_rewards[agent] = reward
                self.terminations[agent] = True
        self._begin_turn()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """What the agent may see now."""
        side = _side_of(agent)
        return {"observation": self._game.observation(side),
                "action_mask": environment.action_mask(self._game, side)}

    def state(self) -> NDArray[np.int16]:
        """South's observation, and then the mover. It holds no pending opening choice."""
        return np.append(self._game.observation(SOUTH), np.int16(self._game.mover()))

    def render(self) -> str | None:
        """Returns the board as text under "ansi", and prints it under "human"."""
        return environment.render(self._game, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _require_game(self) -> None:
        if not self.agents:
            raise RuntimeError("no game is under way: call reset")

    def _begin_turn(self) -> None:
        self.agent_selection = AGENTS[self._game.mover()]
        self.infos: dict[str, dict[str, Any]] = {agent: {"fen": self._game.fen()}
                                                 for agent in AGENTS}
        if self._game.over():
            for side, agent in enumerate(AGENTS):
                self.infos[agent]["margin"] = self._game.margin(side)
        if self.render_mode == "human":
            self.render()


def _side_of(agent: str) -> int:
    environment.require_choice("the agent", agent, AGENTS)
    return AGENTS.index(agent)


env = SungkaEnv
"""The name by which PettingZoo's own games are made."""
