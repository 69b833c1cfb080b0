import pickle
import sys
import threading
import unittest
from itertools import product
from random import Random

import numpy as np

from pysungka import Batch, Game
from support import random_rules


def fens(batch):
    return [batch.fen(index) for index in range(len(batch))]


class BatchTest(unittest.TestCase):
    def test_it_plays_as_single_games_do(self):
        random, generator, finished = Random(2), np.random.default_rng(2), 0
        for holes in list(range(3, 16)) * 2:
            rules = f"{random_rules(random)},holes={holes},shells={random.randint(1, 4)}"
            batch, games = Batch(rules, 3), [Game(rules) for _ in range(3)]
            for _ in range(150):
                self.assertEqual(fens(batch), [game.fen() for game in games])
                self.assertEqual(batch.mover.tolist(), [game.mover() for game in games])
                self.assertEqual(batch.observation.tolist(),
                                 [game.observation().tolist() for game in games])
                self.assertEqual([list(np.flatnonzero(row) + 1) for row in batch.legal],
                                 [game.legal_moves() for game in games])
                moves = batch.random_moves(generator)
                margin, done = batch.step(moves)
                games = [game.after(move) for game, move in zip(games, moves)]
                self.assertEqual(done.tolist(), [game.over() for game in games])
                self.assertEqual(margin.tolist(), [game.margin() * game.over() for game in games])
                games = [Game(rules) if game.over() else game for game in games]
                finished += done.sum()
        self.assertGreater(finished, 50)

    def test_no_rules_end_a_game_in_its_fixed_race(self):
        # A batch relies on this: it has no way to hold a game that is over.
        sizes = [(holes, shells) for holes in range(3, 16) for shells in range(1, 127 // holes + 1)]
        for (holes, shells), relay, capture, ending in product(
                sizes, ["own", "any"], ["none", "opposite", "both", "both-if-occupied"],
                ["solo", "pass", "sweep"]):
            rules = f"jaques-fixed,{holes=},{shells=},relay={relay},capture={capture}"
            self.assertFalse(Game(f"{rules},ending={ending}").over(), rules)

    def test_the_second_chooser_sees_no_first_choice(self):
        batch = Batch("jaques", 7)
        batch.step(range(1, 8))
        tried = batch.view()
        tried.step([4] * 7)
        for rows in (batch.observation, batch.legal, batch.mover, fens(batch), fens(tried),
                     [pickle.dumps(batch.game(index)) for index in range(7)]):
            self.assertEqual(len(np.unique(rows, axis=0)), 1)
        batch.step([4] * 7)
        self.assertEqual(len(set(fens(batch))), 7)

    def test_returned_arrays_are_the_callers_own(self):
        batch, twin, kept = Batch("holes=3,shells=2", 5), Batch("holes=3,shells=2", 5), []
        for _ in range(40):
            moves = twin.random_moves()
            for array in *batch.step(moves), batch.observation, batch.legal, batch.mover:
                array[...] = 1
            arrays = [*twin.step(moves), twin.observation, twin.legal, twin.mover]
            kept += [(array, array.copy()) for array in arrays]
            np.testing.assert_array_equal(batch.observation, twin.observation)
            np.testing.assert_array_equal(batch.legal, twin.legal)
        del twin
        for array, as_it_was in kept:
            np.testing.assert_array_equal(array, as_it_was)

    def test_any_layout_of_integers_will_do(self):
        moves = np.array([1, 5, 7])
        expected = [Game("arcadia").after(move).fen() for move in moves]
        unaligned = np.frombuffer(b"\0" + moves.astype("i4").tobytes(), "i4", offset=1)
        for form in ([1, 5, 7], (1, 5, 7), unaligned, moves[::-1].copy()[::-1],
                     np.repeat(moves, 3)[::3], [np.uint64(1), 5, np.int8(7)],
                     *map(moves.astype, ["u1", "i1", ">i2", ">u8", object])):
            batch = Batch("arcadia", 3)
            batch.step(form)
            self.assertEqual(fens(batch), expected)

    def test_a_refused_step_changes_nothing(self):
        batch = Batch("jaques-fixed", 3)
        before = fens(batch)
        for moves, cause in [
            ([1, 1, 7], 'game 2: "7" is not a legal move; South may play 1 2 3 4 5 6'),
            ([1, 0, 1], 'game 1: "0" is not'), ([1, 1, 257], '"257" is not'),
            ([1, 1, 2 ** 32 + 1], "game 2: 4294967297 is not a hole"),
            (np.array([1, 2 ** 64 - 1, 1], "u8"), "game 1: 18446744073709551615 is not a hole"),
            ([1, 1, 10 ** 30], "game 2: a move is far out of range"),
            ([1, None, 1], "game 1: a move must be an integer, not NoneType"),
            ([[1], 1, 1], "game 0: .* not list"), ([1, 1, True], "game 2: .* not bool"),
            ([np.array(True), 1, 1], "game 0: .* not ndarray"), (np.ones(3, bool), "not bool"),
            (np.ones(3), "integers, not float64"), (map(int, "111"), "or a list, not map"),
            ([1, 1], r"shape \(3,\), not \(2,\)"), (np.ones((3, 1), int), r"not \(3, 1\)"),
            (1, r"not \(\)"), (range(10 ** 12), "shape"), (np.broadcast_to(1, 10 ** 12), "shape"),
        ]:
            self.assertRaisesRegex(ValueError, cause, batch.step, moves)
            self.assertEqual(fens(batch), before)

    def test_other_bad_input(self):
        for size in 0, -1, 10 ** 7 + 1, 2 ** 64, 2.0, True, None:
            self.assertRaisesRegex(ValueError, "the size", Batch, "jaques", size)
        batch = Batch("holes=3,shells=1", 2)
        for index in 2, -3:
            self.assertRaisesRegex(IndexError, "in a batch of 2", batch.fen, index)
        self.assertRaisesRegex(ValueError, "has the rules jaques,", batch.set_game, 0, Game())
        over = Game(batch.rules, "0,0,0/2/0,0,0/4 - over")
        self.assertRaisesRegex(ValueError, "is over", batch.set_game, 0, over)

    def test_copies_and_pickles_keep_pending_choices(self):
        batch = Batch("jaques", 2)
        batch.set_game(-1, Game().after(6))
        others = [batch.copy(), pickle.loads(pickle.dumps(batch))]
        for each in *others, batch:
            each.step([2, 2])
            self.assertEqual(fens(each), [Game().after(2).fen(), Game().after(6).after(2).fen()])

    def test_random_moves_are_even_and_repeatable(self):
        batch = Batch("jaques-fixed", 6000)
        moves = batch.random_moves(np.random.default_rng(3))
        np.testing.assert_array_equal(moves, batch.random_moves(np.random.default_rng(3)))
        np.testing.assert_allclose(np.bincount(moves), [0] + [1000] * 6, rtol=0.12)

    def test_a_step_lets_other_threads_run(self):
        # With forced switches put off, the main thread can run only if the step gives way.
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        batch, stopping, steps = Batch("jaques", 100), [], []

        def work():
            while not stopping and len(steps) < 10 ** 6:
                with self.assertRaises(ValueError):
                    batch.step([1] * 99 + [0])
                steps.append(1)

        thread = threading.Thread(target=work)
        thread.start()
        stopping.append(True)
        thread.join()
        self.assertLess(len(steps), 10 ** 6)

    def test_threads_that_share_a_batch_take_turns(self):
        batch, steps = Batch("holes=4,shells=3,opening=alternate", 2000), []

        def work():
            # Every game gets the same move, so all stay alike unless two steps overlap.
            for _ in range(150):
                observation = batch.observation
                steps.append((observation == observation[0]).all())
                try:
                    batch.step(np.full(2000, observation[0, :4].argmax() + 1))
                except ValueError:
                    pass  # another thread has moved first

        threads = [threading.Thread(target=work) for _ in range(4)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        self.assertEqual(steps, [True] * 600)


if __name__ == "__main__":
    unittest.main()
