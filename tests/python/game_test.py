import copy
import dataclasses
import pickle
import unittest
from random import Random

import numpy as np

import pysungka
from pysungka import NORTH, SOUTH, Game, Rules
from support import CHECKOUT, random_rules

BURNT = "x,x,0,3,9,1,0/12/2,0,8,8,0,1,4/50 n play 2 0"


def observation_from_fen(rules, fen, side):
    """The documented layout, worked out from the notation alone."""
    board, _, phase, number, lead = fen.split()
    parts = board.split("/")
    own, other = (parts[2 * each].split(",") + [parts[2 * each + 1]] for each in (side, 1 - side))
    return ([0 if cell == "x" else int(cell) for cell in own + other]
            + [cell == "x" for cell in own[:-1] + other[:-1]]
            + [phase == "open", phase == "solo", (int(number) - 1) % 2 == side,
               rules.rounds - int(number), int(lead) * (1 - 2 * side)])


class GameTest(unittest.TestCase):
    def test_a_known_first_turn(self):
        game = Game("arcadia-round")
        for move in 1, 2, 7, 7, 1, 3, 1, 4, 7:
            self.assertEqual(game.mover(), SOUTH)
            game.play(move)
        self.assertEqual((game.store(SOUTH), game.margin(), game.margin(NORTH)), (54, 54, -54))

    def test_a_position_is_read(self):
        game = Game("arcadia", BURNT)
        self.assertEqual((game.fen(), game.legal_moves()), (BURNT, [1, 3, 4, 6, 7]))
        self.assertEqual((game.mover(), game.phase(), game.round()), (NORTH, "play", 2))
        self.assertEqual(game.holes(SOUTH), [0, 0, 0, 3, 9, 1, 0])
        parts = {name: game.observation()[at].tolist() for name, at in game.rules.columns.items()}
        self.assertEqual(parts, {
            "holes": [2, 0, 8, 8, 0, 1, 4], "store": [50], "opponent_holes": [0, 0, 0, 3, 9, 1, 0],
            "opponent_store": [12], "burnt": [0] * 7, "opponent_burnt": [1, 1, 0, 0, 0, 0, 0],
            "open": [0], "solo": [0], "starter": [1], "rounds_left": [8], "lead": [0]})

    def test_every_state_is_observed_keyed_and_pickled(self):
        random, seen, positions = Random(1), set(), {}
        for _ in range(60):
            game = Game(random_rules(random))
            rules = game.rules
            while True:
                for side in SOUTH, NORTH:
                    self.assertEqual(game.observation(side).tolist(),
                                     observation_from_fen(rules, game.fen(), side))
                saved = pickle.dumps(game)
                self.assertEqual(positions.setdefault(game.key(), saved), saved)
                restored = pickle.loads(saved)
                self.assertEqual(restored, game)
                seen |= {game.phase(), "x" in game.fen() and "burnt",
                         not game.fen().endswith(" 0") and "lead"}
                if game.over():
                    break
                move = random.choice(game.legal_moves())
                game.play(move)
                self.assertEqual(restored.after(move).fen(), game.fen())
            self.assertEqual(game.legal_moves(), [])
        self.assertLessEqual({"open", "play", "solo", "over", "burnt", "lead"}, seen)

    def test_the_largest_numbers_fit(self):
        rules = "holes=9,shells=14,series=surplus,rounds=99"
        board = f"252{',0' * 8}/0/0{',0' * 8}/0 s solo 99"
        game = Game(rules, f"{board} -12348")
        self.assertEqual(game.observation()[[0, -1]].tolist(), [252, -12348])
        self.assertNotEqual(game.key(), Game(rules, f"{board} {256 - 12348}").key())

    def test_a_view_is_the_same_whatever_was_chosen(self):
        games = [Game().after(move) for move in range(1, 8)]
        for show in Game.fen, Game.key, repr, str, pickle.dumps, lambda view: view.after(3).fen():
            self.assertEqual(len({show(game.view()) for game in games}), 1)
        for show in Game.fen, repr, str, lambda game: game.observation().tobytes():
            self.assertEqual(len(set(map(show, games))), 1)
        self.assertEqual(len({game.key() for game in games} | {games[0].view().key()}), 8)
        self.assertEqual(games[0].view().after(4).after(1), games[0].after(4))

    def test_copies_are_independent(self):
        for duplicate in Game.copy, copy.copy, copy.deepcopy:
            game = Game().after(1)
            other = duplicate(game)
            other.play(np.uint8(4))
            self.assertEqual(other.fen(), "1,9,9,8,8,8,8/1/7,7,7,0,8,8,8/1 s play 1 0")
            self.assertEqual(game, Game().after(1))

    def test_text_forms(self):
        game = Game("arcadia", BURNT)
        self.assertEqual(repr(game), f"Game('arcadia', '{BURNT}')")
        self.assertIn("xx   xx  (  ) ( 3)", str(game))
        self.assertIn("Round 2 of 10. North is to move. Legal: 1 3 4 6 7", str(game))
        self.assertIn("North wins by 2.", str(Game("holes=3,shells=1", "0,0,0/2/0,0,0/4 - over")))
        self.assertEqual(repr(Rules.parse("HOLES=5")), "Rules.parse('jaques,holes=5')")
        self.assertEqual(Game(Rules.parse("arcadia")), Game("arcadia"))

    def test_rules_hold_what_the_engine_read(self):
        rules = dataclasses.replace(Rules.parse(), holes="5", shells=np.int8(4), series="SURPLUS")
        self.assertEqual(rules, Rules.parse("holes=5,shells=4,series=surplus"))
        self.assertEqual(rules.observation_size, len(Game(rules).observation()))
        self.assertIs(type(rules.shells), int)

    def test_bad_input_names_its_cause(self):
        game = Game("arcadia", BURNT)
        for call, cause in [
            (lambda: Game("jacques"), 'did you mean "jaques"'),
            (lambda: Game("x" + "é" * 100), "unknown preset"),
            (lambda: Game(None), "rules must be a str, not NoneType"),
            (lambda: Game("jaques", BURNT), "the round must be"),
            (lambda: Game("jaques", b"7"), "position must be a str, not bytes"),
            (lambda: Rules(99, 1, "fixed", "own", "none", "solo", "burn", 1), "holes must be"),
            (lambda: game.play(2), "North may play 1 3 4 6 7"),
            (lambda: game.play(2 ** 32 + 1), "out of range"),
            (lambda: game.play(True), "integer, not bool"),
            (lambda: game.play(np.True_), "integer, not numpy.bool"),
            (lambda: game.play(1.0), "integer, not float"),
            (lambda: game.holes(2), "SOUTH"),
            (lambda: game.__setstate__(("arcadia", BURNT, 1)), "needs phase open"),
            (lambda: Game("holes=3,shells=1", "0,0,0/2/0,0,0/4 - over").play(1), "after the end"),
        ]:
            self.assertRaisesRegex(ValueError, cause, call)
        self.assertEqual(game.fen(), BURNT)

    def test_pip_has_the_engines_version(self):
        self.assertIn(f'version = "{pysungka.__version__}"',
                      (CHECKOUT / "pyproject.toml").read_text().splitlines())

    def test_every_public_name_has_a_docstring(self):
        for owner in Game, Rules, pysungka.Batch, pysungka.Limits:
            for name, member in vars(owner).items():
                self.assertTrue(name.startswith("_") or member.__doc__, name)


if __name__ == "__main__":
    unittest.main()
