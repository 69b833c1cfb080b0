"""The contracts of both environments. They run on the real libraries where those are installed,
together with the libraries' own checkers, and otherwise on stand-ins for their base classes."""
import contextlib
import io
import pickle
import sys
import unittest
import warnings
from pathlib import Path
from random import Random

import numpy as np

from pysungka import Game
from support import FolderCase, random_rules

STAND_INS = Path(__file__).parent / "stand_ins"
sys.path.append(str(STAND_INS))

import gymnasium  # noqa: E402
import pettingzoo  # noqa: E402

from pysungka import gymnasium_env, pettingzoo_env  # noqa: E402

CHECKED_RULES = ["jaques", "jaques-fixed", "arcadia", "jaques-series,holes=3", "traditional"]


def is_real(library):
    return Path(library.__file__).parent != STAND_INS


def small_rules(random):
    return f"{random_rules(random)},shells={random.randint(1, 3)}"


def pick(random, mask):
    return random.choice(list(np.flatnonzero(mask)))


class PettingZooEnvironmentTest(unittest.TestCase):
    def test_episodes_keep_the_contract(self):
        random = Random(6)
        for number in range(40):
            rules, reward = small_rules(random), ("result", "margin")[number % 2]
            env, game, totals, left = pettingzoo_env.env(rules, reward), Game(rules), {}, []
            self.assertIsNone(env.reset(seed=number))
            for agent in env.agent_iter():
                seen, earned, terminated, truncated, info = env.last()
                side = env.possible_agents.index(agent)
                self.assertIs(env.observation_space(agent), env.observation_space(agent))
                self.assertTrue(env.observation_space(agent).contains(seen))
                self.assertTrue(env.state_space.contains(env.state()))
                self.assertEqual(seen["observation"].tolist(), game.observation(side).tolist())
                self.assertEqual(list(np.flatnonzero(seen["action_mask"]) + 1), game.legal_moves())
                self.assertFalse(env.observe(env.possible_agents[1 - side])["action_mask"].any())
                self.assertIs(terminated, game.over())
                self.assertIs(truncated, False)
                self.assertEqual((earned, info["fen"]), (totals.get(agent, 0), game.fen()))
                if terminated:
                    margin = game.margin(side)
                    self.assertEqual(earned, margin if reward == "margin" else np.sign(margin))
                    left.append(agent)
                    env.step(None)
                else:
                    self.assertEqual(side, game.mover())
                    action = pick(random, seen["action_mask"])
                    self.assertIsNone(env.step(action))
                    game.play(action + 1)
                for table in env.rewards, env.terminations, env.truncations, env.infos:
                    self.assertEqual(list(table), env.agents)
                totals = {each: totals.get(each, 0) + env.rewards[each] for each in env.agents}
            self.assertEqual(sorted(left), env.possible_agents)
            self.assertRaisesRegex(RuntimeError, "call reset", env.step, 0)

    def test_a_forgotten_reset_is_named(self):
        env = pettingzoo_env.env()
        for call in env.agent_iter, env.last, lambda: env.step(0):
            self.assertRaisesRegex(RuntimeError, "call reset", call)

    def test_a_misspelt_option_is_named(self):
        for env in pettingzoo_env.env(), gymnasium_env.SungkaEnv():
            with self.assertWarnsRegex(UserWarning, "ignores the option 'FEN'"):
                env.reset(options={"FEN": Game().fen()})

    def test_the_second_chooser_sees_no_first_choice(self):
        env, shown, outcomes = pettingzoo_env.env(render_mode="ansi"), set(), set()
        for action in range(7):
            env.reset()
            env.step(action)
            shown.add(repr([env.last(), env.observe("player_0"), env.infos, env.rewards,
                            env.state(), env.render(), env]))
            env.step(0)
            outcomes.add(env.render())
        self.assertEqual((len(shown), len(outcomes)), (1, 7))

    def test_bad_input(self):
        env = pettingzoo_env.env("jaques-fixed")
        env.reset()
        before = repr(env.last())
        self.assertRaisesRegex(ValueError, "hole 7 holds no shells", env.step, 6)
        for action in 7, -1, None, True, 1.0, "1", np.ones(2, int), 2 ** 70:
            self.assertRaisesRegex(ValueError, "from 0 to 6", env.step, action)
        self.assertRaisesRegex(ValueError, "player_0", env.observe, "south")
        self.assertRaisesRegex(ValueError, "four parts", env.reset, options={"fen": "7 s"})
        self.assertRaisesRegex(ValueError, "'margin'", pettingzoo_env.env, reward="shells")
        self.assertEqual(repr(env.last()), before)

    @unittest.skipUnless(is_real(pettingzoo), "PettingZoo is not installed")
    def test_pettingzoos_own_tests(self):
        from pettingzoo.test import api_test, render_test, seed_test
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings():
            # It warns of a dict of observation and mask, unless the game is one of its own.
            warnings.filterwarnings("ignore", "Observation (is not a NumPy|space for each)")
            warnings.filterwarnings("ignore", "Action mask numpy array is all zeros")
            warnings.filterwarnings("ignore", "reset ignores the option 'options'")
            for rules in CHECKED_RULES:
                api_test(pettingzoo_env.env(rules))
            seed_test(pettingzoo_env.env)
            render_test(pettingzoo_env.env)


class GymnasiumEnvironmentTest(FolderCase):
    def episode(self, env, seed):
        random, (observation, info) = Random(seed), env.reset(seed=seed)
        steps, terminated = [], False
        while not terminated:
            self.assertTrue(env.observation_space.contains(observation))
            game = Game(env.rules, info["fen"])
            self.assertEqual(observation.tolist(), game.observation(info["side"]).tolist())
            self.assertTrue(game.over() or game.mover() == info["side"])
            observation, reward, terminated, truncated, info = env.step(
                pick(random, info["action_mask"]))
            self.assertEqual((type(reward), type(terminated), truncated), (float, bool, False))
            self.assertTrue(terminated or reward == 0)
            steps.append(info["fen"])
        final = Game(env.rules, info["fen"])
        self.assertEqual((final.over(), info["forfeit"], info["margin"]),
                         (True, False, final.margin(info["side"])))
        return steps, reward, info

    def test_episodes_keep_the_contract_and_follow_the_seed(self):
        random, sides = Random(7), set()
        for seed in range(30):
            env = gymnasium_env.SungkaEnv(small_rules(random), ("random", "greedy")[seed % 2])
            steps, reward, info = self.episode(env, seed)
            self.assertEqual(reward, np.sign(info["margin"]))
            self.assertRaisesRegex(RuntimeError, "call reset", env.step, 0)
            self.assertEqual(self.episode(env, seed)[0], steps)
            sides.add(info["side"])
        self.assertEqual(sides, {0, 1})

    def test_greedy_beats_random_play(self):
        env = gymnasium_env.SungkaEnv("arcadia-round", "greedy", reward="margin")
        self.assertLess(np.mean([self.episode(env, seed)[1] for seed in range(30)]), -20)

    def test_neither_player_sees_the_others_choice(self):
        shown = []

        def spy(game, random):
            shown.append(pickle.dumps(game) if game.phase() == "open" else None)
            return game.legal_moves()[0]

        for action in range(7):
            env = gymnasium_env.SungkaEnv(opponent=spy, side="south")
            env.reset()
            env.step(action)
        self.assertEqual(len(set(shown) - {None}), 1)
        envs = [gymnasium_env.SungkaEnv(opponent=lambda *_, hole=hole: hole, side="north",
                                        render_mode="ansi") for hole in range(1, 8)]
        self.assertEqual(len({repr([env.reset(), env.render()]) for env in envs}), 1)

    def test_an_opponent_that_finishes_first(self):
        env = gymnasium_env.SungkaEnv("arcadia-round,holes=3,shells=1", side="north")
        _, info = env.reset(options={"fen": "0,0,1/3/1,0,0/1 s"})
        self.assertTrue(info["action_mask"].all())
        self.assertEqual(env.step(2)[1:3], (-1, True))

    def test_illegal_moves(self):
        env = gymnasium_env.SungkaEnv("jaques-fixed", side="south", reward="margin")
        env.reset()
        self.assertRaisesRegex(ValueError, "from 0 to 6", env.step, 7)
        _, reward, terminated, _, info = env.step(6)
        self.assertEqual((reward, terminated, info["forfeit"]), (-98, True, True))

        env = gymnasium_env.SungkaEnv("jaques-fixed", lambda *_: 0, "south", illegal="raise")
        _, info = env.reset()
        self.assertRaisesRegex(ValueError, "hole 7 holds no shells", env.step, 6)
        self.assertRaisesRegex(ValueError, "the opponent played 0", env.step, 5)
        self.assertRaisesRegex(ValueError, "'greedy'", gymnasium_env.SungkaEnv, opponent="x")

    def test_a_missing_library_is_named(self):
        for library in "gymnasium", "pettingzoo":
            script = f"import sys; sys.modules['{library}'] = None; import pysungka.{library}_env"
            self.assertIn(f"pip install {library}", self.python("-c", script, status=1).stderr)

    @unittest.skipUnless(is_real(gymnasium), "Gymnasium is not installed")
    def test_gymnasiums_own_checker(self):
        from gymnasium.utils.env_checker import check_env
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings():
            warnings.simplefilter("error")
            for rules in CHECKED_RULES:
                for side in "south", "north", "random":
                    env = gymnasium.make("pysungka.gymnasium_env:Sungka-v0", rules=rules,
                                         side=side, opponent="greedy")
                    check_env(env.unwrapped)


if __name__ == "__main__":
    unittest.main()
