"""What the tests of pysungka share."""
import json
import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
EXAMPLES = CHECKOUT / "configs/examples"


def random_rules(random):
    holes = random.randint(3, 15)
    choices = {"holes": [holes], "shells": range(1, min(127 // holes, 9) + 1),
               "opening": ["simultaneous", "fixed", "alternate"], "relay": ["own", "any"],
               "capture": ["none", "opposite", "both", "both-if-occupied"],
               "ending": ["solo", "pass", "sweep"], "series": ["refill", "burn", "surplus"],
               "rounds": [1, 2, 3]}
    return ",".join(f"{key}={random.choice(values)}" for key, values in choices.items())


def python_command(*words):
    """A bot's command line."""
    return shlex.join([sys.executable, "-B", *map(str, words)])


class FolderCase(unittest.TestCase):
    """Runs programs in a folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def run_program(self, *words, status=0, input=""):
        environment = {**os.environ, "XDG_CACHE_HOME": str(self.folder / "cache")}
        finished = subprocess.run(list(map(str, words)), cwd=self.folder, env=environment,
                                  input=input, capture_output=True, text=True, timeout=500)
        self.assertEqual(finished.returncode, status, finished.stdout + finished.stderr)
        return finished

    def python(self, *words, **options):
        return self.run_program(sys.executable, "-B", *words, **options)

    def sungka(self, *words, **options):
        return self.run_program(os.environ["SUNGKA"], *words, **options).stdout

    def sungka_json(self, *words, **options):
        return json.loads(self.sungka(*words, "--json", **options))

    def missing_protections(self):
        """Those of the sandbox that this user cannot have here, as the doctor says."""
        report = subprocess.run([os.environ["SUNGKA"], "doctor", "--json"], capture_output=True)
        return [row["name"] for row in json.loads(report.stdout)["protections"] if not row["works"]]
