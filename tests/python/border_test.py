"""Nothing that a caller passes may crash the interpreter."""
import dataclasses
import inspect
import pickle
import unittest
import warnings
from random import Random

import numpy as np

from pysungka import Batch, Game, Rules, _engine
from support import FolderCase, random_rules

EXPECTED = (ValueError, TypeError, IndexError, AttributeError, OverflowError, ZeroDivisionError)


class Raising:
    def __index__(self):
        return 1 // 0

    __array__ = __len__ = __index__


class Meddling:
    """Replaces its owner's state in the middle of a call."""

    def __init__(self, batch):
        self.batch = batch

    def __index__(self):
        self.batch.__init__("holes=3", 1)
        return 2

    def __array__(self, *arguments, **keywords):
        self.batch.__init__("holes=15", 2)
        return np.ones(3, int)


def damaged(random, text):
    at = random.randrange(len(text))
    return text[:at] + random.choice("0159x,/ -=sn\0é\ud800") + text[at + random.randrange(2):]


def odd_array(random):
    kind = random.choice(["i1", "u1", ">i2", "i4", "i8", "u8", "f2", "f8", "c8", "?", "O", "U2",
                          "S1", "m8[s]", "V4", "i4,i4"])
    array = np.array([random.choice([1, 1, 2, 3, 0, -1, 255, 2 ** 40]) for _ in range(6)])
    array = array.astype(kind) if kind != "V4" else np.zeros(6, kind)
    return random.choice([array[:3], array[::2], array[::-2], array[:0], array.reshape(3, 2),
                          array[:1].reshape(()), np.broadcast_to(array[:1], 3), array[0]])


def any_value(random, game, batch):
    return random.choice([
        lambda: random.randint(-2, 16),
        lambda: random.choice([1, -1]) * 2 ** random.choice([8, 31, 32, 63, 64, 20000])
        + random.randint(0, 1),
        lambda: random.choice([None, True, 1.0, float("nan"), "", "1", b"\1\1\1", {}, (), object(),
                               [[1], [1, 1], 1], "9" * 2000, Game, Raising(), Meddling(batch)]),
        lambda: odd_array(random),
        lambda: random.choice([game, batch, game._state, batch._state, game.rules,
                               Game.__new__(Game), Batch.__new__(Batch), Rules.__new__(Rules)]),
        lambda: random.choice([str(game.rules), game.fen(), batch.random_moves().tolist()]),
        lambda: damaged(random, random.choice([str(game.rules), game.fen()])),
        lambda: (str(game.rules), damaged(random, game.fen()), random.randint(-1, 16)),
        lambda: [game, random.choice([game, Game(), None])],
    ])()


def methods_of(target):
    names = [name for name, member in vars(type(target)).items() if inspect.isfunction(member)]
    properties = [name for name, member in vars(type(target)).items()
                  if isinstance(member, property)]
    return ([getattr(target, name) for name in names]
            + [lambda name=name: getattr(target, name) for name in properties])


def argument_count(function):
    if inspect.isbuiltin(function):
        return function.__doc__.split("->")[0].count(":")
    return len(inspect.signature(function).parameters)


class BorderTest(FolderCase):
    def assert_sound(self, game):
        self.assertEqual(Game(game.rules, game.fen()), game.view())

    def test_any_call_returns_or_raises(self):
        warnings.simplefilter("ignore")
        random, accepted, refused = Random(4), 0, 0
        native = [member for member in vars(_engine).values() if inspect.isbuiltin(member)]
        for _ in range(300):
            game = Game(random_rules(random))
            batch = Batch(game.rules, 3)
            for _ in range(random.randrange(40)):
                batch.step(batch.random_moves(np.random.default_rng(random.randrange(99))))
                game = game if game.over() else game.after(random.choice(game.legal_moves()))
            functions = [Game, Batch, Rules.parse, *native, *methods_of(Game.__new__(Game)),
                         *methods_of(Batch.__new__(Batch)), *methods_of(game) * 3,
                         *methods_of(batch) * 3, *[game.play, batch.step] * 20]
            for function in random.choices(functions, k=60):
                count = argument_count(function)
                arguments = [any_value(random, game, batch) for _ in range(count)]
                try:
                    result = function(*arguments)
                except EXPECTED as error:
                    self.assertTrue(str(error))
                    refused += 1
                else:
                    accepted += 1
                    self.assert_sound(result if isinstance(result, Game) else game)
            self.assert_sound(game)
            self.assert_sound(batch.game(-1))
            batch.step(batch.random_moves())
        self.assertGreater(min(accepted, refused), 3000)

    def test_a_damaged_pickle_is_refused_or_sound(self):
        random, refused = Random(5), 0
        for game in Game().after(3), Game("arcadia").after(2):
            saved, (rules, fen, _) = pickle.dumps(game), game.__getstate__()
            for _ in range(500):
                # Keep pickle's own framing whole: its safety is not ours to test.
                text = random.choice([rules, fen]).encode()
                at = saved.index(text) + random.randrange(len(text))
                try:
                    self.assert_sound(pickle.loads(
                        saved[:at] + bytes([random.choice(b"0123789x,/ sn-")]) + saved[at + 1:]))
                except ValueError:
                    refused += 1
        self.assertTrue(500 < refused < 1000)

    def test_objects_cannot_be_forged(self):
        game, batch, rules = Game(), Batch("jaques", 2), dataclasses.replace(Game().rules)
        game.__class__ = Batch
        self.assertRaises(ValueError, game.step, [1, 1])
        batch._state = None
        self.assertRaises(ValueError, len, batch)
        object.__setattr__(rules, "holes", 200)
        self.assertRaisesRegex(ValueError, "holes must be", Game, rules)

    def test_python_exits_while_daemon_threads_step(self):
        script = """if True:
            import threading, pysungka
            def work(batch, started):
                while True:
                    batch.step(batch.random_moves())
                    started.set()
            for size in 1, 100, 5000:
                started = threading.Event()
                batch = pysungka.Batch("jaques", size)
                threading.Thread(target=work, args=(batch, started), daemon=True).start()
                started.wait()"""
        self.assertEqual(self.python("-c", script).stderr, "")


if __name__ == "__main__":
    unittest.main()
