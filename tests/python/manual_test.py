"""The examples, and the code that the README and the manual show."""
import json
import os
import re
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
        self.python("-m", "venv", "--system-site-packages", "--without-pip", "python")
        [packages] = self.folder.glob("python/lib/python3*/site-packages")
        shutil.copytree(Path(pysungka.__file__).parent, packages / "pysungka")
        os.chmod(self.folder, 0o755)  # under root, bots run as nobody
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
                                  "--accept-missing", "memory,processes,freeze")
        self.assertEqual(result["rejected"], [])
        self.assertEqual([(row["games"], row["forfeits"]) for row in result["standings"]],
                         [(2, 0)] * 2)


if __name__ == "__main__":
    unittest.main()
