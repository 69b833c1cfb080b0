"""The examples, and the code that the README and the manual show."""
import inspect
import json
import os
import re
import runpy
import shutil
import sys
import unittest
from pathlib import Path

import numpy as np

import pysungka
from support import CHECKOUT, EXAMPLES, FolderCase, python_command


def python_blocks(page):
    return re.findall(r"^```python\n(.*?)^```", (CHECKOUT / page).read_text(), re.M | re.S)


def manual_block(word):
    [block] = [each for each in python_blocks("docs/write-a-bot/python.md") if word in each]
    return block


class ManualTest(FolderCase):
    def test_from_training_to_a_refereed_match(self):
        # A small board is learned in a second. Depth limits and seeds keep the clock out of it.
        script, rules = EXAMPLES / "self_play.py", "holes=4,shells=4"
        for weights, steps in ("untrained.npz", 0), ("learned.npz", 1000):
            self.python(script, "train", weights, "--rules", rules, "--steps", steps)
        learned = python_command(script, "play", "learned.npz")
        for old in [python_command(script, "play", "untrained.npz")], ["minimax", "depth=2"]:
            result = self.sungka_json("sprt", learned, *old, "--rules", rules, "--depth", 1,
                                      "--elo0", 0, "--elo1", 50, "--seed", 1, "--pairs", 300,
                                      "--concurrency", 1)
            self.assertEqual(result["verdict"], "H1")

    def test_self_play_counts_a_gain_as_the_rules_do(self):
        # With no estimate, a move is worth what it adds to the margin, even across a round's end.
        move_values = runpy.run_path(str(EXAMPLES / "self_play.py"))["move_values"]
        weights = {"first": np.zeros((120, 1), np.float32), "second": np.zeros(1, np.float32)}
        generator = np.random.default_rng(1)
        for series in "refill", "burn", "surplus":
            batch = pysungka.Batch(f"holes=3,shells=2,rounds=3,series={series}", 4)
            for _ in range(60):
                for index, values in enumerate(move_values(weights, batch)):
                    game = batch.game(index)
                    for move in game.legal_moves():
                        gain = game.after(move).margin(game.mover()) - game.margin(game.mover())
                        # Under surplus `margin` drops half a shell, before the move and after it.
                        self.assertLessEqual(abs(values[move - 1] - gain), series == "surplus")
                batch.step(batch.random_moves(generator))

    def test_an_export_becomes_training_data(self):
        rules = "jaques-series,holes=4,shells=3"
        self.sungka("match", "minimax", "random", "--rules", rules, "--depth", 2, "--pairs", 2,
                    "--openings", "start", "--seed", 1, "--out", "run")
        lines = self.sungka("export", "run", "--format", "jsonl").splitlines()
        forfeit = json.dumps({**json.loads(lines[0]), "termination": "time"})
        self.write("games.jsonl", "\ufeff" + "\r\n".join([*lines, forfeit, "", ""]))
        self.python(EXAMPLES / "load_export.py", "games.jsonl", "data.npz")
        data, row = dict(np.load(self.folder / "data.npz")), 0
        for record in map(json.loads, lines):
            batch = pysungka.Batch(rules, 1)
            for move in record["moves"]:
                np.testing.assert_array_equal(data["observation"][row], batch.observation[0])
                np.testing.assert_array_equal(data["legal"][row], batch.legal[0])
                self.assertEqual((data["move"][row], data["margin"][row]),
                                 (move, record["margin"] * (1 - 2 * int(batch.mover[0]))))
                margin, done = batch.step([move])
                row += 1
            self.assertEqual((margin[0], done[0]), (record["margin"], True))
        self.assertEqual(row, len(data["move"]))
        self.assertEqual(set(np.isnan(data["score"])), {True, False})

    def test_a_bad_export_is_refused_with_its_line(self):
        for line, cause in ("{}", "'termination'"), ('{"id": ', "Expecting"), ("[1]", "list"):
            self.write("games.jsonl", f"\n{line}\n")
            finished = self.python(EXAMPLES / "load_export.py", "games.jsonl", "x.npz", status=2)
            self.assertRegex(finished.stderr, f"games.jsonl: line 2 is not a game .*{cause}")

    def test_the_manual_gives_the_true_names_of_arguments(self):
        page = (CHECKOUT / "docs/write-a-bot/python.md").read_text()
        tables = re.findall(r"^\| `(\w+)` \| Gives \|\n((?:\|.*\n)+)", page, re.M)
        self.assertEqual([owner for owner, _ in tables], ["Game", "Batch", "Limits"])
        for owner, rows in tables:
            for name, arguments in re.findall(r"`(\w+)\((.*?)\)`", rows):
                signature = inspect.signature(getattr(getattr(pysungka, owner), name))
                self.assertEqual(["self", *re.findall(r"(?:^|, )(\w+)", arguments)],
                                 list(signature.parameters))

    def test_the_readme_reaches_a_batch_of_games(self):
        [block] = python_blocks("README.md")
        self.python("-c", block + "assert done.shape == (len(batch),) and batch.mover.any()")

    def test_the_manuals_code_runs(self):
        self.assertIn("wins by", self.python("-c", manual_block("Game(")).stdout)
        self.python("-c", manual_block("Batch(") + "assert finished > 1000")
        stand_ins = f"import sys; sys.path.append({str(Path(__file__).parent / 'stand_ins')!r})\n"
        self.python("-c", stand_ins + manual_block("pettingzoo_env") + "assert not env.agents")
        self.python("-c", stand_ins + manual_block("gymnasium_env") + "assert 'margin' in info")

    def test_a_contest_entry_imports_the_package_from_a_shown_environment(self):
        missing = self.missing_protections()
        if "files" in missing:
            self.assertNotIn("CI", os.environ, "CI must run every test, but has no sandbox")
            self.skipTest("this user lacks the sandbox's protection of files")
        self.python("-m", "venv", "--system-site-packages", "--without-pip", "python")
        [packages] = self.folder.glob("python/lib/python3*/site-packages")
        shutil.copytree(Path(pysungka.__file__).parent, packages / "pysungka")
        self.run_program("chmod", "-R", "a+rX", ".")  # under root, bots run as nobody
        self.write("entries/mine/bot.py", manual_block("run_bot("))
        # The environment's interpreter is a link to this one.
        shown = ["python"] + [sys.base_prefix] * (sys.base_prefix != "/usr")
        self.write("contest.toml", f"""
            submissions = "entries"
            sandbox-show = {json.dumps(shown)}
            [[bot]]
            command = "random"
            """)
        result = self.sungka_json("contest", "contest.toml", "--rules", "holes=4,shells=3",
                                  "--pairs", 1, "--tc", "60+1", "--openings", "start",
                                  *[f"--accept-missing={name}" for name in missing])
        self.assertEqual(result["rejected"], [])
        self.assertEqual([(row["games"], row["forfeits"]) for row in result["standings"]],
                         [(2, 0)] * 2)


if __name__ == "__main__":
    unittest.main()
