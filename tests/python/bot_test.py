import json
import signal
import subprocess
import sys
import unittest

from pysungka import run_bot
from support import FolderCase, python_command

NOISY = """
import os, sys
from pysungka import run_bot
sys.stdout = open(1, "w", closefd=False)  # buffered, whatever PYTHONUNBUFFERED says
print("bestmove 0 at import", end="")
out = sys.stdout

def choose(game, limits):
    print("bestmove 0", end="")
    print("bestmove 0", file=out, flush=True)
    os.write(1, b"bestmove 0")
    assert sys.stdin.read() == ""
    move = limits.random.choice(game.legal_moves())
    game.play(move)
    return move

run_bot(choose, name="Noisy bot")
"""

SEARCHING = """
from pysungka import run_bot

def choose(game, limits):
    depth = 0
    while limits.may_start_depth(depth + 1) and not limits.should_stop():
        depth += 1
    limits.report(depth=depth, margin=1.5)
    return game.legal_moves()[-1]

run_bot(choose)
"""


def bot_that(*lines):
    body = "".join(f"    {line}\n" for line in lines)
    return f"import pickle, pysungka\ndef choose(game, limits):\n{body}pysungka.run_bot(choose)\n"


class BotTest(FolderCase):
    def talk(self, source, commands, status=0):
        return self.python(self.write("bot.py", source), input=commands, status=status)

    def start(self, source):
        bot = subprocess.Popen([sys.executable, "-B", self.write("bot.py", source)], text=True,
                               stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                               stderr=subprocess.DEVNULL, bufsize=1)
        self.addCleanup(bot.__exit__, None, None, None)
        self.addCleanup(bot.kill)
        return bot

    def test_it_passes_the_check(self):
        for source, rules in (NOISY, "arcadia,rounds=2"), (SEARCHING, "holes=3,shells=2"):
            command = python_command(self.write("bot.py", source))
            report = self.sungka_json("check", command, "--rules", rules)
            results = {check["name"]: check["result"] for check in report["checks"]}
            self.assertTrue(report["passed"], report)
            self.assertEqual((results["simulation"], results["whole games"]), ("passed", "passed"))

    def test_prints_go_to_standard_error(self):
        finished = self.talk(NOISY, "ugi\nposition startpos\ngo depth 1\nisready\n")
        self.assertRegex(finished.stdout,
                         r"\Aid name Noisy bot\n(id .*\n|option .*\n)+ugiok\nbestmove [1-7]\n"
                         r"readyok\n\Z")
        self.assertEqual(finished.stderr.count("bestmove 0"), 4)

    def test_isready_and_stop_during_a_search(self):
        for source in SEARCHING, NOISY:
            bot = self.start(source)
            bot.stdin.write("position startpos\ngo infinite\nisready\n")
            self.assertEqual(bot.stdout.readline(), "readyok\n")
            bot.stdin.write("stop\nquit\n")
            self.assertRegex(bot.stdout.read(), r"\A(info .*\n)?bestmove [1-7]\n\Z")
            self.assertEqual(bot.wait(), 0)

    def test_limits_arrive_and_end_a_search(self):
        for limit in "depth 3", "nodes 50":
            output = self.talk(SEARCHING, f"position startpos\ngo {limit}\n").stdout
            self.assertRegex(output, f"info .*{limit} ")
            self.assertIn("score cp 150", output)
        source = bot_that("import json", "print(json.dumps(vars(limits), default=str))", "return 1")
        commands = "position startpos moves 1\ngo p1time 9000 p2time 4000 p2inc 100 movestogo 5\n"
        limits = json.loads(self.talk(source, commands).stderr)
        self.assertEqual([limits[name] for name in (
            "clock", "opponent_clock", "increment", "moves_to_go", "depth", "move_time")],
            [4, 9, 0.1, 5, None, None])
        self.assertTrue(0 < limits["seconds"] < 4)

    def test_the_seed_repeats_a_game(self):
        moves = "position startpos\n" + "go depth 1\n" * 20
        first, again, other = (self.talk(NOISY, f"setoption name Seed value {seed}\n{moves}").stdout
                               for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_the_seed_suits_numpy(self):
        source = bot_that("import numpy", "numpy.random.seed(limits.seed)", "return 1")
        self.assertEqual(self.talk(source, "position startpos\ngo depth 1\n").stdout,
                         "bestmove 1\n")

    def test_a_margin_that_is_not_finite_is_left_out(self):
        for margin in "nan", "-inf":
            source = bot_that(f"limits.report(depth=2, margin=float('{margin}'))", "return 1")
            self.assertRegex(self.talk(source, "position startpos\ngo depth 2\n").stdout,
                             r"\Ainfo depth 2 nodes 0 time \d+\nbestmove 1\n\Z")

    def test_the_first_choice_is_hidden(self):
        source = bot_that("print(pickle.dumps(game), game.key(), repr(game))", "return 1")
        commands = "".join(f"position startpos moves {move}\ngo depth 1\n" for move in range(1, 8))
        lines = self.talk(source, commands).stderr.splitlines()
        self.assertEqual((len(lines), len(set(lines))), (7, 1))

    def test_bad_commands_are_survived(self):
        commands = ("position fen 1/2\ngo\nquery gameover\n" + "x" * 2 ** 21 + "\n"
                    "position startpos\r\nquery p1turn\nquery after 1 4")
        self.assertRegex(self.talk(SEARCHING, commands).stdout,
                         "error: the board needs.*\nbestmove none\nresponse true\n"
                         ".*longer than 1 MiB\nresponse true\nresponse 1,9,9,8,8,8,8/1/")

    def test_a_fault_of_choose_is_explained(self):
        for line, cause in [("return 9", 'choose returned 9 in the position 7,.*may play 1 2 3'),
                            ("pass", "choose returned None .* must be an integer, not NoneType"),
                            ("return 1 // 0", "(?s)failed in the position 7,.*ZeroDivisionError")]:
            finished = self.talk(bot_that(line), "position startpos\ngo depth 1\n", status=1)
            self.assertRegex(finished.stderr, cause)
            self.assertEqual(finished.stdout, "")

    def test_limits_work_only_for_their_move_and_thread(self):
        kept = bot_that("choose.first = getattr(choose, 'first', limits)",
                        "choose.first.should_stop()", "return 1")
        lent = bot_that("from concurrent.futures import ThreadPoolExecutor",
                        "ThreadPoolExecutor().submit(limits.should_stop).result()")
        for source in kept, lent:
            finished = self.talk(source, "position startpos\ngo depth 1\ngo depth 1\n", status=1)
            self.assertIn("RuntimeError: limits work only during their move", finished.stderr)

    def test_ctrl_c_ends_a_waiting_bot(self):
        handle = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
        bot = self.start(handle + SEARCHING)
        bot.stdin.write("isready\n")
        self.assertEqual(bot.stdout.readline(), "readyok\n")
        bot.send_signal(signal.SIGINT)
        self.assertEqual(bot.wait(), -signal.SIGINT)

    def test_bad_arguments(self):
        self.assertRaisesRegex(ValueError, "must be a function", run_bot, 3)
        self.assertRaisesRegex(ValueError, "name must be one line", run_bot, max, "a\nugiok")
        script = ("import pysungka, threading\n"
                  "thread = threading.Thread(target=pysungka.run_bot, args=[max], daemon=True)\n"
                  "thread.start(), thread.join()")
        self.assertIn("cannot run on a daemon thread", self.python("-c", script).stderr)


if __name__ == "__main__":
    unittest.main()
