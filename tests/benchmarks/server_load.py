"""Measures `sungka serve`. The clients run on the same cores.

Usage: server_load.py SUNGKA rush|term
  rush  300 teams upload 1 MB each within a minute, while 300 pages poll and games are played
  term  restarts a contest that has 10,000 versions and a million games, while pages poll
"""
import asyncio
import csv
import io
import json
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import closing
from pathlib import Path

TEAMS = 300
POLLED = ["api/me", "api/contest", "api/standings", "api/games"]
sungka, scene = sys.argv[1:]


class Server:
    def __init__(self, folder):
        self.began = time.monotonic()
        self.process = subprocess.Popen(
            [sungka, "serve", folder / "contest.toml", "--out", folder / "run", "--json",
             "--listen", "127.0.0.1:0"], stdout=subprocess.PIPE)
        start = json.loads(self.process.stdout.readline())
        self.port = int(start["listen"].split(":")[1])
        with open(start["links"]) as links:
            self.tokens = {row["id"]: row["link"].split("/")[-1] for row in csv.DictReader(links)}

    def peak_mib(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def close(self):
        self.process.terminate()
        self.process.wait()


class Client:
    """One connection, which stays open as a browser's does."""

    def __init__(self, server, person, times=None):
        self.server, self.token = server, server.tokens[person]
        self.times = [] if times is None else times
        self.streams = None

    async def ask(self, path, body=b""):
        began = time.monotonic()
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.server.port)
        reader, writer = self.streams
        writer.write(f"{'POST' if body else 'GET'} /{path} HTTP/1.1\r\nContent-Length: {len(body)}"
                     f"\r\nAuthorization: Bearer {self.token}\r\n\r\n".encode() + body)
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        answer = await reader.readexactly(int(head.split("Content-Length: ")[1].split()[0]))
        if head[9] != "2":
            sys.exit(f"{path} failed: {answer}")
        self.times.append(time.monotonic() - began)
        return answer

    async def until(self, path, is_ready, pause=0.1):
        for _ in range(int(1800 / pause)):
            if is_ready(answer := json.loads(await self.ask(path))):
                return answer
            await asyncio.sleep(pause)
        sys.exit(f"{path} never became ready")


def packed(starter, size):
    """The Python starter, made a program of its own by a file of random data."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        for name in "bot.py", "sungka.py":
            files.write(starter / name, name)
        files.writestr("weights.bin", random.randbytes(size))
    return archive.getvalue()


async def enter(server, person, starter):
    """Returns the seconds from passing to the first game."""
    client = Client(server, person)
    receipt = json.loads(await client.ask("api/submissions?filename=bot.zip", packed(starter, 9)))
    path = f"api/submissions/{receipt['id']}"
    await client.until(path, lambda upload: upload["status"] == "passed")
    passed = time.monotonic()
    await client.until(path + "/games", lambda page: page["games"])
    return time.monotonic() - passed


async def poll(server, person, seconds, times):
    client, end = Client(server, person, times), time.monotonic() + seconds
    await asyncio.sleep(random.uniform(0, 3))
    while time.monotonic() < end:
        for path in POLLED:
            await client.ask(path)
        await asyncio.sleep(3)


def pollers(server, seconds, times):
    return [poll(server, f"t{team}", seconds, times) for team in range(TEAMS)]


def report(what, times):
    times.sort()
    print(f"{len(times)} {what}, none failed: median {times[len(times) // 2] * 1000:.0f} ms, "
          f"99% within {times[len(times) * 99 // 100] * 1000:.0f} ms, all {times[-1]:.2f} s")


async def rush(folder):
    starter, pages, receipts = folder / "starter", [], []
    with closing(Server(folder)) as server:
        print(f"First game {await enter(server, 't0', starter):.1f} s after passing", flush=True)

        async def upload(team):
            await asyncio.sleep(random.uniform(0, 60))
            await Client(server, f"t{team}", receipts).ask("api/submissions?filename=bot.zip",
                                                           packed(starter, 1_000_000))

        began = time.monotonic()
        await asyncio.gather(*map(upload, range(TEAMS)), *pollers(server, 60, pages))
        report("receipts", receipts)
        report("page requests", pages)
        host = Client(server, "host")
        state = await host.until("api/host/overview", lambda now: not now["queue"], 2)
        passed = sum(team["newest"]["status"] == "passed" for team in state["teams"])
        print(f"{passed} of {TEAMS} passed, all judged after {time.monotonic() - began:.0f} s, "
              f"beside {state['health']['ladder_games']} games. Peak {server.peak_mib():.0f} MiB")


def add_a_term(store, versions=10_000, pairs=500_000):
    """Copies the one real version and pair. Each version meets others of about its time."""
    first = store.execute("SELECT min(bot) FROM versions").fetchone()[0]
    strengths = [random.gauss(0, 1) for _ in range(first + versions)]
    for bot in range(first + 1, first + versions):
        values = {"bot": bot, "team": bot % TEAMS + 1, "first": first, "number": bot // TEAMS + 2}
        store.execute("INSERT INTO bots VALUES (:bot, 'v' || :bot, '')", values)
        store.execute("""INSERT INTO versions SELECT :bot, :team, :number, :bot, bytes, 0, entrant,
                         entry FROM versions WHERE bot = :first""", values)
        store.execute("""INSERT INTO uploads SELECT NULL, :team, sender, filename, folder, sha256,
                         bytes, received, verdict, :bot, rejection, language, source_key, starter
                         FROM uploads WHERE id = 1""", values)
    game = store.execute("SELECT * FROM games LIMIT 1").fetchone()
    for pair in range(1000, 1000 + pairs):
        own = first + (pair - 1000) * versions // pairs
        other = random.randrange(max(first, own - TEAMS), own) if own > first and pair % 25 else 0
        chance = 1 / (1 + 2.718 ** (strengths[other] - strengths[own]))
        wins = [1 if random.random() < chance else -1 for _ in range(2)]
        store.execute("INSERT INTO pairs VALUES (NULL, ?, 0, ?, ?, 0, ?, ?, 0, 0, 0, 0, ?, 0, 0)",
                      (pair, own, other, wins[0], -wins[1], pair))
        for leg, seats in enumerate([(own, other), (other, own)]):
            store.execute(f"INSERT INTO games VALUES ({','.join('?' * len(game))})",
                          (2 * pair - 1 + leg, pair, 0, 0, *seats, *game[6:]))
    store.execute("UPDATE counters SET value = ? WHERE name = 'pairs'", (1000 + pairs,))
    store.commit()


async def term(folder):
    with closing(Server(folder)) as server:
        await enter(server, "t0", folder / "starter")
    with closing(sqlite3.connect(folder / "run/results.sqlite")) as store:
        add_a_term(store)
    pages = []
    with closing(Server(folder)) as server:
        host = Client(server, "host")
        await host.ask("api/standings")
        print(f"Serving {time.monotonic() - server.began:.1f} s after the restart", flush=True)

        async def await_fit():
            await host.until("api/standings", lambda now: now["games"] >= 1_000_000, 0.5)
            print(f"All games rated {time.monotonic() - server.began:.1f} s after it", flush=True)

        await asyncio.gather(await_fit(), *pollers(server, 30, pages))
        report("page requests", pages)
        print(f"Peak {server.peak_mib():.0f} MiB")


with tempfile.TemporaryDirectory() as scratch:
    top = Path(scratch)
    subprocess.run([sungka, "new", "python", top / "starter"], check=True, capture_output=True)
    (top / "roster.csv").write_text("id,name\n" + "".join(f"t{n},T\n" for n in range(TEAMS)))
    (top / "contest.toml").write_text("roster = 'roster.csv'\nbuild-cache = 'cache'\n"
                                      "[[bot]]\ncommand = 'greedy'\n")
    asyncio.run({"rush": rush, "term": term}[scene](top))
