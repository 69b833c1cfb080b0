"""Runs a command as on a kernel with no pidfd_open: without_pidfd.py COMMAND [ARGUMENT ...]."""
import ctypes
import errno
import os
import struct
import sys

PIDFD_OPEN = 434  # on every architecture
RULES = [
    (0x20, 0, 0, 0),  # load the call's number
    (0x15, 0, 1, PIDFD_OPEN),  # skip the next unless it is this
    (0x06, 0, 0, 0x00050000 | errno.ENOSYS),  # fail
    (0x06, 0, 0, 0x7FFF0000),  # allow
]
PR_SET_SECCOMP, SECCOMP_MODE_FILTER, PR_SET_NO_NEW_PRIVS = 22, 2, 38

rules = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *rule) for rule in RULES))
program = struct.pack("HP", len(RULES), ctypes.addressof(rules))
prctl = ctypes.CDLL(None).prctl
assert prctl(PR_SET_NO_NEW_PRIVS, *map(ctypes.c_ulong, (1, 0, 0, 0))) == 0
assert prctl(PR_SET_SECCOMP, ctypes.c_ulong(SECCOMP_MODE_FILTER), program) == 0
os.execv(sys.argv[1], sys.argv[1:])
