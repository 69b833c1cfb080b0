"""A bot that misbehaves on request: mock_bot.py [FAULT] [key=value ...].

on=COMMAND   the command at which the fault strikes (default go)
after=N      let that many such commands pass first
once=FILE    strike only if FILE does not exist yet, and make it
log=FILE     append every line received
pids=FILE    append our process id, and that of any child
seconds=S    how long a slow fault takes

It ends by itself after five minutes, whatever it is doing.
"""
import os
import signal
import sys
import time

signal.alarm(300)
settings = dict(word.split("=", 1) for word in sys.argv[1:] if "=" in word)
fault = next((word for word in sys.argv[1:] if "=" not in word), "none")
seconds = float(settings.get("seconds", 1))


def say(text, stream=1):
    os.write(stream, text if isinstance(text, bytes) else text.encode())


def append(key, text):
    if key in settings:
        with open(settings[key], "a") as file:
            file.write(text)


def forever(action):
    while True:
        action()


def spin():
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass


def in_child(action):
    child = os.fork()
    if child == 0:
        signal.alarm(300)
        action()
        os._exit(0)
    append("pids", f"{child}\n")
    return child


def crash():
    say("out of cheese\n", 2)
    os._exit(3)


def await_resume():
    """Goes by the name "awaiting" until it gets SIGCONT or `seconds` pass, and then thinks on."""
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCONT])
    with open("/proc/self/comm", "w") as name:
        name.write("awaiting")
    signal.sigtimedwait([signal.SIGCONT], seconds)
    with open("/proc/self/comm", "w") as name:
        name.write("resumed")
    time.sleep(0.2)
    settings["on"] = ""


def stop_self():
    bot = os.getpid()
    in_child(lambda: (time.sleep(seconds), os.kill(bot, signal.SIGCONT)))
    os.kill(bot, signal.SIGSTOP)


# Each takes the right answer, and may send it or not.
FAULTS = {
    "none": say,
    "illegal": lambda answer: say("bestmove 99\n"),
    "garbage": lambda answer: (say(b"\xff\xfe\x1b[2J\n", 2), say(b"bestmove \xff\x1b[2J\"\n")),
    "crash": lambda answer: crash(),
    "segfault": lambda answer: os.kill(os.getpid(), signal.SIGSEGV),
    "close-output": lambda answer: (os.close(1), signal.pause()),
    "crash-leaving-child": lambda answer: (in_child(signal.pause), crash()),
    "hang": lambda answer: signal.pause(),
    "hang-with-child": lambda answer: (in_child(signal.pause), signal.pause()),
    "late": lambda answer: (time.sleep(seconds), say(answer)),
    "await-resume": lambda answer: (await_resume(), say(answer)),
    "stop-self": lambda answer: (stop_self(), say(answer)),
    "tstp": lambda answer: (os.kill(os.getpid(), signal.SIGTSTP), say(answer)),
    "spin": lambda answer: (spin(), say(answer)),
    "spin-in-child": lambda answer: (os.waitpid(in_child(spin), 0), say(answer)),
    "chatter": lambda answer: forever(lambda: (say("info depth 1\n"), time.sleep(0.05))),
    "flood-lines": lambda answer: forever(lambda: say("info string flood\n" * 1000)),
    "flood-bytes": lambda answer: forever(lambda: say("x" * 10000)),
    "flood-errors": lambda answer: forever(lambda: say("x" * 10000, 2)),
    "loud": lambda answer: (say("x" * 300000, 2), say(answer)),
    "twice": lambda answer: say(answer + "bestmove 99\n"),
    "half-line": lambda answer: say(answer.strip()),
    "trailing-half": lambda answer: say(answer + "bestmove 9"),
}


def strikes(command):
    if command != settings.get("on", "go"):
        return False
    settings["after"] = int(settings.get("after", 0)) - 1
    if settings["after"] >= 0:
        return False
    if "once" in settings:
        try:
            # Exclusive, since two slots can get here at the same moment.
            with open(settings["once"], "x") as file:
                file.write("struck\n")
        except FileExistsError:
            return False
    return True


append("pids", f"{os.getpid()}\n")
for line in sys.stdin:
    append("log", line)
    command, *words = line.split() or [""]
    answer = ""
    if command == "ugi":
        answer = ("option name Seed type spin default 0 min 0 max 2147483647\n"
                  "option name Move Overhead type spin default 1 min 0 max 10\nugiok\n")
    elif command == "isready":
        answer = "readyok\n"
    elif command == "position":
        row = words[1].split("/")[0 if words[2] == "s" else 2].split(",")
    elif command == "go":
        legal = [hole for hole, shells in enumerate(row, 1) if shells not in ("0", "x")]
        answer = f"info depth 2 score cp -150 nodes 42\nbestmove {legal[0]}\n"
    elif command == "quit":
        break
    FAULTS[fault if strikes(command) else "none"](answer)
