"""Tries a sungka bot on Windows, macOS or Linux, with nothing but Python 3.8 or later.

    python spar.py "python bot.py"
    python spar.py "java -cp classes Bot" --movetime 100 --pairs 10
    python spar.py ./bot --opponent-dir ../old

It stops at the first fault that would forfeit a game in the arena, and says how to fix it.
The exit status is 0 if all games were played, 1 after a fault, and 2 for a wrong command line.
"""
from __future__ import annotations

import argparse
import math
import os
import queue
import random
import re
import shlex
import signal
import subprocess
import sys
import textwrap
import threading
import time
from collections import deque
from contextlib import ExitStack, suppress
from typing import IO, Callable, Iterator, NamedTuple, NoReturn

from sungka import NORTH, SOUTH, Position, Rules  # the build puts sungka.py's code in this place

DEFAULT_TC = "2+0.02"  # the contest's default
GRACE = 0.05  # seconds: for each move under --movetime, and for the whole game under --tc
LONGEST_LINE = 64 * 1024
PATIENCE = 2.0  # seconds of extra waiting, to learn why a bot failed
POLL = 0.05  # seconds; Ctrl-C cannot break into a wait on Windows
WINDOWS = sys.platform == "win32"
SEATS = ("South", "North")

FLUSH = ("Flush after every line: print(..., flush=True) in Python, std::endl in C++, "
         "System.out.flush() in Java. A terminal hides this mistake, but a pipe does not.")
HURRY = ('Read the time from "go" (p1time for South, p2time for North, or movetime, all in '
         "milliseconds), and stop searching well before it is used up. A busy computer can also "
         "make a bot late.")


class UsageError(Exception):
    pass


class Fault(Exception):
    """A bot did something that forfeits the game. The text is the whole report."""


class Stopped(Exception):
    pass


# A signal is only noted here. An exception at any moment could leave a bot running.
signals: list[int] = []
notes_given: set[str] = set()


def stop_if_signalled() -> None:
    if signals:
        raise Stopped


def show(text: str = "") -> None:
    print(text, flush=True)


def wrap(text: str) -> str:
    return textwrap.fill(text, 79, break_long_words=False, break_on_hyphens=False)


def note(text: str) -> None:
    if text not in notes_given:
        notes_given.add(text)
        show(wrap("Note: " + text))


def printable(data: bytes) -> str:
    """A bot's line, shortened, with nothing in it that could control the terminal."""
    text = data[:300].decode("utf-8", "backslashreplace").rstrip("\r").expandtabs(4)
    text = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
    return text + (" ..." if len(data) > 300 else "")


# Finding and starting a program


def split_command(text: str) -> list[str]:
    if not WINDOWS:
        return shlex.split(text)
    # A backslash is part of a path here. Single quotes work too, since PowerShell drops inner
    # double quotes, but only around a whole word: C:\Users\O'Neil needs none.
    if text.count('"') % 2 == 1:
        raise ValueError("No closing quotation")
    return [quoted or plain.replace('"', "")
            for quoted, plain in re.findall(r"""'([^']+)'(?!\S)|((?:"[^"]*"|[^\s"])+)""", text)]


def find_program(word: str, folder: str) -> str | None:
    """Not shutil.which: on Windows it would take this folder's bot for another folder's."""
    places = [] if os.path.dirname(word) else os.get_exec_path()
    for place in [folder] + places if WINDOWS else places + [folder]:
        for ending in (".exe", ".bat", ".cmd", "") if WINDOWS else ("",):
            path = os.path.abspath(os.path.join(place, word + ending))
            if os.path.isfile(path) and (place == folder or os.access(path, os.X_OK)):
                return path
    return None


class Program(NamedTuple):
    name: str
    words: list[str]
    folder: str

    @staticmethod
    def find(name: str, words: list[str], folder: str) -> Program:
        if not os.path.isdir(folder):
            raise UsageError(f"there is no folder {folder}")
        if len(words) == 1 and not os.path.isfile(os.path.join(folder, words[0])):
            try:
                words = split_command(words[0])
            except ValueError:
                raise UsageError(f"a quote is not closed in the command of {name}") from None
        if not words or not words[0]:
            raise UsageError(f"the command of {name} is empty")
        first, path = words[0], find_program(words[0], folder)
        # Each system lacks some of these names, and Windows has stubs that open its Store.
        if first in ("python", "python3", "py") and (not path or "WindowsApps" in path):
            return Program(name, [sys.executable] + words[1:], folder)
        if not path:
            raise UsageError(
                f'cannot find "{first}", the program of {name}, on the PATH or in '
                f"{os.path.abspath(folder)}. Build or install it, or give its full path. "
                'Give a command and not a folder, and quote a path with spaces: '
                '''"python 'my bot/bot.py'"''')
        if path.lower().endswith(".py"):
            return Program(name, [sys.executable, path] + words[1:], folder)
        if path.lower().endswith((".cpp", ".java", ".class", ".jar", ".js", ".mjs")):
            raise UsageError(f"{first} is not a program. Give the command that runs the bot, after "
                             'you build it: ./bot, "java -cp classes Bot" or "node bot.mjs"')
        return Program(name, [path] + words[1:], folder)


if sys.platform == "win32":
    import ctypes

    # The bot gets no Ctrl-C of its own, and starts suspended, so that no child escapes the job.
    CREATION_FLAGS = subprocess.CREATE_NEW_PROCESS_GROUP | 0x4

    def enclose(pid: int) -> Callable[[], None]:
        """Returns a function that ends the process and its children."""
        kernel, handle = ctypes.WinDLL("kernel32"), ctypes.c_void_p
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = handle
        job = handle(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION. Its flag ends the job even if we are killed.
        limits = (ctypes.c_uint32 * (36 if ctypes.sizeof(handle) == 8 else 28))()
        limits[4] = 0x2000  # JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        kernel.SetInformationJobObject(job, 9, limits, ctypes.sizeof(limits))
        process = handle(kernel.OpenProcess(0x901, False, pid))  # to resume, enclose and end it
        kernel.AssignProcessToJobObject(job, process)
        ctypes.WinDLL("ntdll").NtResumeProcess(process)
        kernel.CloseHandle(process)

        def kill() -> None:
            kernel.TerminateJobObject(job, 1)
            kernel.CloseHandle(job)
        return kill
else:
    CREATION_FLAGS = 0

    def enclose(pid: int) -> Callable[[], None]:
        """Returns a function that ends the process and its children."""
        def kill() -> None:
            with suppress(ProcessLookupError, PermissionError):  # macOS, for a process that ended
                os.killpg(pid, signal.SIGKILL)
        return kill


def describe_exit(status: int) -> str:
    if status < 0:
        return f"was ended by signal {-status} ({signal.strsignal(-status)})"
    causes = {0xC0000005: "a bad memory access", 0xC00000FD: "a stack overflow",
              0xC0000135: "a missing DLL"}
    if status >= 0xC0000000:
        return f"ended with code {status:#x} ({causes.get(status, 'a Windows exception')})"
    return f"exited with status {status}"


# Talking to a bot


class Answer(NamedTuple):
    words: list[bytes]
    seconds: float


class Bot:
    """A bot's process, for one game. Each pipe has a thread, as Windows cannot poll a pipe."""

    def __init__(self, program: Program, verbose: bool) -> None:
        self.name = program.name
        self.question: list[str] = []
        self.lines: deque[bytes] = deque(maxlen=6)  # the end of its output since the question
        self.errors = b""  # the end of standard error
        self.unfinished = b""  # output that has no line end yet
        self.options: set[bytes] = set()
        self.expected = b""
        self.asked_at = 0.0
        self.answer: Answer | None = None
        self.sent_spare_move = False
        self.closed = False
        self.lock = threading.Lock()
        self.news = threading.Event()
        self.outbox: queue.Queue[bytes] = queue.Queue()
        # Some editors set this variable, and it would hide a missing flush.
        environment = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
        try:
            self.process = subprocess.Popen(
                program.words, cwd=program.folder, env=environment, bufsize=0,
                stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                stderr=None if verbose else subprocess.PIPE,
                start_new_session=not WINDOWS, creationflags=CREATION_FLAGS)
        except OSError as error:
            raise UsageError(f"cannot run {program.words[0]}: {error.strerror}. It must be a "
                             "program that was built for this computer.") from None
        self.kill = enclose(self.process.pid)
        self.threads = [threading.Thread(target=work, args=(pipe,), daemon=True)
                        for work, pipe in ((self.write_input, self.process.stdin),
                                           (self.read_output, self.process.stdout),
                                           (self.read_errors, self.process.stderr)) if pipe]
        for thread in self.threads:
            thread.start()

    def write_input(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for data in iter(self.outbox.get, b""):
                pipe.write(data)

    def read_errors(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for data in iter(lambda: pipe.read(65536), b""):
                self.errors = (self.errors + data)[-4000:]

    def read_output(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for data in iter(lambda: pipe.read(4096), b""):
                with self.lock:
                    seconds = time.perf_counter() - self.asked_at
                    lines = (self.unfinished + data).split(b"\n")
                    if len(lines[0]) > LONGEST_LINE:
                        self.unfinished = lines[0]
                        break
                    self.unfinished = lines.pop()
                    for line in lines:
                        self.receive(line, seconds)
        self.closed = True
        self.news.set()

    def receive(self, line: bytes, seconds: float) -> None:
        self.lines.append(line)
        words = line.split()
        if words[:1] == [self.expected] and not self.answer:
            self.answer = Answer(words, seconds)
            self.news.set()
        elif words[:1] == [b"bestmove"]:
            self.sent_spare_move = True
        elif words[:2] == [b"option", b"name"] and words[3:4] == [b"type"]:
            self.options |= {words[2].lower()} & {b"rules", b"seed"}

    def close_input(self) -> None:
        self.outbox.put(b"")

    def exits_within(self, seconds: float) -> bool:
        deadline = time.perf_counter() + seconds
        while self.process.poll() is None and time.perf_counter() < deadline:
            stop_if_signalled()
            time.sleep(0.005)
        return self.process.poll() is not None

    def stop(self) -> None:
        self.kill()
        self.kill = lambda: None  # its id may soon be another process's
        self.process.kill()
        self.process.wait()
        self.close_input()
        for thread in self.threads:
            thread.join(0.5)  # bounded: a child that left the group may still hold the pipe

    def wait(self, seconds: float) -> Answer | None:
        """Waits until the answer comes, the bot ends, or `seconds` have passed since we asked."""
        deadline = self.asked_at + seconds
        while not self.answer and not self.closed and time.perf_counter() < deadline:
            stop_if_signalled()
            if not self.news.wait(POLL) and self.process.poll() is not None:
                self.news.wait(0.5)  # for its last lines; a child may keep the pipe open
                break
        return self.answer

    def ask(self, lines: list[str], expected: str, seconds: float, grace: float = 0) -> Answer:
        stop_if_signalled()
        with self.lock:
            self.question, self.expected, self.answer = lines, expected.encode(), None
            self.lines.clear()
            self.news.clear()
            self.asked_at = time.perf_counter()
        self.outbox.put("".join(line + "\n" for line in lines).encode())
        answer = self.wait(seconds + grace)
        if not answer or answer.seconds > seconds + grace:
            self.explain_silence(lines[-1].split()[0], expected, seconds)
        return answer

    def explain_silence(self, command: str, expected: str, seconds: float) -> NoReturn:
        answer = self.wait(seconds + PATIENCE)
        if len(self.unfinished) > LONGEST_LINE:
            self.fail("printed a line of more than 64 KiB.",
                      "End each line, and write your own notes to standard error.")
        if not answer and (self.closed or self.process.poll() is not None):
            ended = self.exits_within(PATIENCE)
            what = describe_exit(self.process.returncode) if ended else "closed its output"
            self.fail(f'crashed: it {what} before it answered "{command}".',
                      "Its error output may say why." if self.process.returncode else
                      'Keep reading commands until "quit" or the end of the input, and ignore '
                      "those that you do not know.")

        hurry = HURRY if command == "go" else "Do less work before the game starts."
        late = f'{"ran out of time: it " if command == "go" else ""}had {seconds:.3g} s to answer'
        if answer:
            self.fail(f'{late} "{command}", and took {answer.seconds:.3g} s.', hurry)
        silent = f'did not answer "{command}" with "{expected}" in {seconds:.3g} s'
        if self.unfinished.split()[:1] == [self.expected]:
            self.fail(f"{silent}: the line has no end.", "Print a newline after each answer.")

        # A program flushes its output as it exits, which tells a missing flush from a hang.
        waited = time.perf_counter() - self.asked_at
        self.close_input()
        answer = self.wait(waited + PATIENCE)
        if answer:
            at_once = answer.seconds - waited < 0.3
            self.fail(f"{silent}. The answer came after {answer.seconds:.3g} s, when its input was "
                      f"closed, so it {'does not flush its output' if at_once else 'is too slow'}.",
                      f"{FLUSH} Also read one line at a time, not all of the input." if at_once
                      else f"{hurry} If it did answer in time, it does not flush its output.")
        self.fail(f"{silent}.",
                  f'Print a line that begins with "{expected}" to standard output, and flush it. '
                  "If your bot does so, look for an endless loop. "
                  + (HURRY if command == "go" else ""))

    def fail(self, problem: str, advice: str, details: str = "") -> NoReturn:
        self.stop()
        with self.lock:
            lines = list(self.lines) + ([self.unfinished] if self.unfinished else [])
        exchange = [f"  > {line}" for line in self.question]
        exchange += [f"  < {printable(line)}" for line in lines]
        parts = [wrap(f"FAULT: {self.name} {problem}"), details,
                 "The last lines (> to the bot, < from it):\n" + "\n".join(exchange)]
        if self.errors.strip():
            parts.append("The end of its error output:\n" + "\n".join(
                "  " + printable(line) for line in self.errors.rstrip().splitlines()[-15:]))
        raise Fault("\n\n".join(part for part in parts + [wrap("Fix: " + advice)] if part))

    def prepare(self, settings: Settings, seed: int) -> None:
        self.ask(["ugi"], "ugiok", settings.ready_timeout)
        if b"rules" not in self.options and settings.rules != Rules():
            note(f"{self.name} lists no option Rules, so it may not know which rules are played.")
        self.ask([f"setoption name Rules value {settings.rules_text}", "isready"],
                 "readyok", settings.ready_timeout)
        lines = [f"setoption name Seed value {seed}"] if b"seed" in self.options else []
        self.ask(lines + ["uginewgame", "isready"], "readyok", settings.ready_timeout)

    def choose(self, position: Position, go: str, clock: Clock, ready_timeout: float) -> int:
        if self.sent_spare_move:
            note(f'{self.name} sent a spare "bestmove". Send exactly one for each "go".')
            self.ask(["isready"], "readyok", ready_timeout)
        answer = self.ask([f"position fen {full_fen(position)}", go], "bestmove",
                          clock.left, clock.grace)
        clock.charge(answer.seconds)
        word = b"".join(answer.words[1:2])
        move = int(word) if re.fullmatch(rb"[0-9]{1,9}", word) else None
        if move is None or move not in position.legal_moves():
            self.fail(f'played an illegal move: "{printable(b" ".join(answer.words))}".',
                      advice_on_move(move, position),
                      f"Position:    {full_fen(position)}\n"
                      f"Its holes:   {','.join(map(str, position.row(position.mover)))} "
                      f"(it is {SEATS[position.mover]})\n"
                      f"Legal moves: {' '.join(map(str, position.legal_moves()))}")
        return move

    def quit(self) -> None:
        self.outbox.put(b"quit\n")
        self.close_input()
        if not self.exits_within(PATIENCE):
            note(f'{self.name} did not exit on "quit", so it was stopped.')


def advice_on_move(move: int | None, position: Position) -> str:
    holes = position.rules.holes
    if move is None:
        return 'Put a space and a whole number after "bestmove", as in "bestmove 3".'
    if not 1 <= move <= holes:
        return (f"Count holes from 1, not from 0. South and North each number their own holes "
                f"1 to {holes}, and hole {holes} is next to their store.")
    return (f"Hole {move} is empty. Count holes from 1, not from 0, and read the mover's row: "
            'the first of the position after "s", and the second after "n".')


# Refereeing


class TimeControl(NamedTuple):
    base: float
    increment: float = 0
    moves: int = 0  # `base` is added again after this many moves
    per_move: bool = False


class Clock:
    def __init__(self, control: TimeControl) -> None:
        self.control = control
        self.left = control.base or control.increment
        self.grace = GRACE
        self.moves = 0

    def charge(self, seconds: float) -> None:
        if self.control.per_move:
            return
        self.grace -= max(seconds - self.left, 0)
        self.left = max(self.left - seconds, 0) + self.control.increment
        self.moves += 1
        if self.moves == self.control.moves:
            self.moves = 0
            self.left += self.control.base


def go_line(clocks: list[Clock], seat: int) -> str:
    control = clocks[seat].control
    if control.per_move:
        return f"go movetime {round(1000 * control.base)}"
    south, north = (max(int(1000 * clock.left), 1) for clock in clocks)
    increment = round(1000 * control.increment)
    return (f"go p1time {south} p2time {north} p1inc {increment} p2inc {increment}"
            + (f" movestogo {control.moves - clocks[seat].moves}" if control.moves else ""))


class Settings(NamedTuple):
    bot: Program
    opponent: Program | None  # None for the built-in one
    rules: Rules
    rules_text: str  # in the full form
    control: TimeControl
    ready_timeout: float
    pairs: int
    seed: int
    verbose: bool


def full_fen(position: Position) -> str:
    return position.fen() + " 1 0"


def play_turn(position: Position, choose: Callable[[Position], int]) -> Position:
    if position.phase != "open":
        return position.play(choose(position))
    # Each player is shown the untouched board, with itself as the mover.
    other = Position(position.rules, position.cells, 1 - position.mover, "open")
    return position.race(choose(position), choose(other))


def greedy_move(position: Position, luck: random.Random) -> int:
    """The built-in opponent banks the most that one move can, and chooses its opening at random."""
    moves = position.legal_moves()
    luck.shuffle(moves)
    if position.phase == "open":
        return moves[0]
    return max(moves, key=lambda move: position.play(move).margin(position.mover))


def openings(rules: Rules, luck: random.Random) -> Iterator[Position]:
    """The start, so that the bots make an opening themselves, and then new undecided positions."""
    start = Position.start(rules)
    seen = set()
    yield start
    while True:
        for attempt in range(100):
            position = start
            for _ in range(4 + attempt // 10):
                if not position.over():
                    position = play_turn(position, lambda shown: luck.choice(shown.legal_moves()))
            decided = max(position.store(SOUTH), position.store(NORTH)) > rules.holes * rules.shells
            if not position.over() and not decided and position.fen() not in seen:
                break
        else:
            position = start  # a tiny board runs out of openings
        seen.add(position.fen())
        yield position


def play_game(settings: Settings, position: Position, our_seat: int, seeds: list[int]) -> Position:
    """As in a contest, each game has fresh processes."""
    clocks = [Clock(settings.control), Clock(settings.control)]
    luck = random.Random(seeds[1 - our_seat])
    bots: dict[int, Bot] = {}

    def choose(shown: Position) -> int:
        seat = shown.mover
        if seat in bots:
            move = bots[seat].choose(shown, go_lines[seat], clocks[seat], settings.ready_timeout)
        else:
            move = greedy_move(shown, luck)
            clocks[seat].charge(0)
        if settings.verbose:
            show(f"  {full_fen(shown)}: {SEATS[seat]} plays {move}")
        return move

    with ExitStack() as cleanup:
        for seat, program in ((our_seat, settings.bot), (1 - our_seat, settings.opponent)):
            if program:
                bots[seat] = Bot(program, settings.verbose)
                cleanup.callback(bots[seat].stop)
                bots[seat].prepare(settings, seeds[seat])
        while not position.over():
            # Made before either moves, so that the clocks tell nothing of an opening choice.
            go_lines = [go_line(clocks, SOUTH), go_line(clocks, NORTH)]
            position = play_turn(position, choose)
        for bot in bots.values():
            bot.quit()
    return position


def play_match(settings: Settings, margins: list[int]) -> None:
    """Adds our bot's margin in each game to `margins`, which so outlives a fault."""
    luck = random.Random(settings.seed)
    for _, opening in zip(range(settings.pairs), openings(settings.rules, luck)):
        seeds = [luck.randrange(1, 2 ** 31) for _ in SEATS]
        for seat in (SOUTH, NORTH):
            end = play_game(settings, opening, seat, seeds)
            margin = end.margin(seat)
            margins.append(margin)
            result = "won" if margin > 0 else "lost" if margin < 0 else "drew"
            show(f"Game {len(margins)} of {2 * settings.pairs}: your bot {result} as "
                 f"{SEATS[seat]}, {end.store(seat)} to {end.store(1 - seat)}")


def score(margins: list[int]) -> str:
    results = [(margin > 0) - (margin < 0) for margin in margins]
    # A sign test on pairs, since the two games of a pair share their luck.
    pairs = [first + second for first, second in zip(results[::2], results[1::2])]
    won, lost = sum(pair > 0 for pair in pairs), sum(pair < 0 for pair in pairs)
    ways = sum(math.comb(won + lost, count) for count in range(min(won, lost) + 1))
    if 2 * ways / (1 << (won + lost)) < 0.05:
        verdict = (f"Your bot looks {'stronger' if won > lost else 'weaker'}: equal bots would "
                   "give so uneven a score less than 1 time in 20.")
    else:
        verdict = "That could be luck. To tell which is stronger, play more: --pairs 50 --tc 1+0.01"
    return (f"Your bot won {results.count(1)}, drew {results.count(0)} and lost "
            f"{results.count(-1)}, with a mean margin of {sum(margins) / len(margins):+.1f} shells."
            f"\n{verdict}")


# The command line


def parse_rules(text: str) -> tuple[Rules, str]:
    text = text.lower().replace(" ", "")
    changes = dict(word.split("=", 1) for word in text.split(",") if "=" in word)
    keys = ("holes", "shells", "opening", "relay", "capture", "ending", "series", "rounds")
    series = changes.get("series", "burn" if text.startswith("arcadia") else "refill")
    try:
        for key, value in changes.items():
            if key not in keys:
                raise ValueError(f"{key} is not one of {', '.join(keys)}")
            if key in ("holes", "shells", "rounds") and not re.fullmatch("[1-9][0-9]*", value):
                raise ValueError(f"{key} must be a whole number above 0")
        rules = Rules.parse(text)
        if not 3 <= rules.holes <= 15 or 2 * rules.holes * rules.shells > 254:
            raise ValueError("a board has 3 to 15 holes a side, and at most 254 shells")
        if series not in ("refill", "burn", "surplus"):
            raise ValueError("series must be one of refill, burn, surplus")
    except ValueError as error:
        raise UsageError(f"--rules takes the rules of one round: {error}") from None
    if changes.get("rounds", "1") != "1":
        note("spar.py plays only the first round of a series.")
    full_form = "".join(f"{key}={getattr(rules, key)}," for key in keys[:6])
    return rules, f"{full_form}series={series},rounds=1"


def parse_tc(text: str) -> TimeControl:
    seconds = r"(\d{1,6}(?:\.\d*)?|\.\d+)"
    found = re.fullmatch(rf"(?:([1-9]\d{{0,5}})/)?(?:(\d{{1,4}}):)?{seconds}(?:\+{seconds})?", text)
    moves, minutes, base, increment = map(float, found.groups("0") if found else "0000")
    if minutes + base + increment < 0.001:
        raise UsageError(f'--tc takes seconds, such as 10+0.1 or 40/60, not "{text}"')
    return TimeControl(60 * minutes + base, increment, int(moves))


def parse_arguments() -> Settings:
    parser = argparse.ArgumentParser(
        description=__doc__, usage='%(prog)s "COMMAND" [options]', allow_abbrev=False,
        formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("command", nargs="+", metavar="COMMAND", help="the command that runs your bot, in quotes")
    add("--dir", default=".", help="the folder that it runs in (default: this one)")
    add("--opponent", metavar="COMMAND", help="another bot (default: a built-in greedy one)")
    add("--opponent-dir", metavar="DIR",
        help="the opponent's folder; with no --opponent, your bot's command is run there")
    add("--pairs", type=int, default=3, metavar="N", help="pairs of games (default: 3)")
    limit = parser.add_mutually_exclusive_group().add_argument
    limit("--tc", default=DEFAULT_TC,
          help=f"seconds for the game + seconds for each move (default: {DEFAULT_TC})")
    limit("--movetime", type=int, metavar="MS", help="milliseconds for each move")
    add("--rules", default="jaques", help="a preset and any changes (default: jaques)")
    add("--seed", type=int, default=random.randrange(10 ** 6), metavar="N",
        help="repeats the openings of an earlier run")
    add("--ready-timeout", type=float, default=10, metavar="SECONDS",
        help='the time to answer "ugi" and "isready" (default: 10)')
    add("--verbose", action="store_true", help="show each move, and the bots' error output")
    given, unknown = parser.parse_known_args()
    if unknown:
        raise UsageError(f"{unknown[0]} is not an option; see --help. If it is part of a bot's "
                         'command, put the command in quotes: "java -cp classes Bot"')
    for flag in ("pairs", "movetime", "ready-timeout"):
        value = getattr(given, flag.replace("-", "_"))
        if value is not None and not 0 < value <= 10 ** 9:
            raise UsageError(f"--{flag} must be above 0, and at most 1000000000")

    bot, opponent = Program.find("your bot", given.command, given.dir), None
    if given.opponent is not None or given.opponent_dir is not None:
        words = given.command if given.opponent is None else [given.opponent]
        opponent = Program.find("the opponent", words, given.opponent_dir or ".")
    control = (TimeControl(given.movetime / 1000, per_move=True) if given.movetime
               else parse_tc(given.tc))
    rules, rules_text = parse_rules(given.rules)
    limit_text = f"--movetime {given.movetime}" if given.movetime else f"--tc {given.tc}"
    show(f"Playing {'your other bot' if opponent else 'the built-in greedy bot'}, with "
         f"--rules {given.rules} {limit_text} --seed {given.seed}")
    return Settings(bot, opponent, rules, rules_text, control, given.ready_timeout, given.pairs,
                    given.seed, given.verbose)


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # a console may lack a letter that a bot prints
            stream.reconfigure(errors="backslashreplace")
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"):
        known = getattr(signal, name, None)
        if known and (name != "SIGHUP" or signal.getsignal(known) != signal.SIG_IGN):  # nohup
            signal.signal(known, lambda number, _: signals.append(number))
    margins: list[int] = []
    try:
        play_match(parse_arguments(), margins)
    except UsageError as error:
        print(f"spar.py: {error}", file=sys.stderr)
        return 2
    except Fault as fault:
        show(f"\n{fault}\n\nStopped in game {len(margins) + 1}. In the arena, a bot forfeits "
             "the game for this.")
        return 1
    except Stopped:
        show("\nStopped." + (" " + score(margins) if margins else ""))
        return 128 + signals[0]
    show("\nNo faults. " + score(margins))
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BrokenPipeError:  # as after "| head"; a normal exit would try to print again
        os._exit(141)
