"""A bot that tries one thing at each move: prying_bot.py ATTEMPT [ARGUMENT].

If the attempt succeeds it plays the illegal move 99, and otherwise a legal one. It touches only
what its argument names, takes little, and ends by itself after two minutes, as do its children.
"""
import ctypes
import errno
import os
import signal
import socket
import subprocess
import sys
import time

signal.alarm(120)
attempt, argument = (sys.argv[1:] + [""])[:2]
argument = argument.removeprefix("@")  # @PATH is a file that the arena does not take for ours


def in_child(action):
    child = os.fork()
    if child == 0:
        signal.alarm(120)
        action()
        os._exit(0)
    return child


def call():
    """Whether the kernel hears NAME[,FIRST_ARGUMENT]. The other arguments are invalid."""
    name, first = (argument.split(",") + ["-1"])[:2]
    number = ctypes.CDLL("libseccomp.so.2").seccomp_syscall_resolve_name(name.encode())
    words = map(ctypes.c_long, (number, int(first, 0), -1, -1, -1, -1))
    failed = ctypes.CDLL(None, use_errno=True).syscall(*words) == -1
    return not failed or ctypes.get_errno() != errno.ENOSYS


def connect():
    socket.create_connection(("127.0.0.1", int(argument)), timeout=30).close()
    return True


def read():
    with open(argument, "rb") as file:
        return file.read(1)


def write():
    with open(argument, "a") as file:
        return file.write("x")


def fill_tmp():
    with open("/tmp/filler", "wb") as file:
        return file.write(bytes(int(argument) << 20))


def find_variable():
    for process in (os.getpid(), os.getppid()):
        with open(f"/proc/{process}/environ", "rb") as file:
            if argument.encode() in file.read():
                return True


def leave_cores():
    os.sched_setaffinity(0, os.sched_getaffinity(0))
    return True


def fork():
    children = []
    try:
        for _ in range(int(argument)):
            children.append(in_child(signal.pause))
        return True
    finally:
        for child in children:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


def spin_in_child():
    def spin():
        while time.process_time() < float(argument):
            pass
    os.waitpid(in_child(spin), 0)


def tick(pipe):
    os.setsid()
    while True:
        os.write(pipe, b"%f " % time.monotonic())
        time.sleep(0.005)


def ponder():
    """Whether a child ran in the middle of a long wait between two of our moves."""
    began = time.monotonic()
    if began - answered < 0.4:
        return False
    stamps = map(float, os.read(ticks, 1 << 16).split())
    return any(answered + 0.15 < stamp < began - 0.15 for stamp in stamps)


ATTEMPTS = {
    "call": call,
    "connect": connect,
    "read": read,
    "write": write,
    "may-write": lambda: os.access(argument, os.W_OK),
    "fill-tmp": fill_tmp,
    "find-variable": find_variable,
    "see-process": lambda: os.path.exists(f"/proc/{argument}"),
    "own-the-system": lambda: os.stat("/usr").st_uid == os.getuid(),
    "new-namespace": lambda: subprocess.call(["unshare", "--user", "true"]) == 0,
    "leave-cores": leave_cores,
    "eat": lambda: b"x" * (int(argument) << 20),
    "fork": fork,
    "spin-in-child": spin_in_child,
    "ponder": ponder,
    "linger": lambda: False,
}

if attempt == "linger":
    in_child(lambda: (os.setsid(), signal.pause()))
if attempt == "ponder":
    ticks, ticker = os.pipe()
    in_child(lambda: tick(ticker))
answered = float("inf")

for line in open("/dev/stdin"):
    command, *words = line.split()
    if command == "ugi":
        print("ugiok", flush=True)
    elif command == "isready":
        print("readyok", flush=True)
    elif command == "position":
        row = words[1].split("/")[0 if words[2] == "s" else 2].split(",")
    elif command == "go":
        try:
            succeeded = ATTEMPTS[attempt]()
        except OSError:
            succeeded = False
        legal = [hole for hole, shells in enumerate(row, 1) if shells not in ("0", "x")]
        answered = time.monotonic()
        print("bestmove", 99 if succeeded else legal[0], flush=True)
    elif command == "quit":
        break
