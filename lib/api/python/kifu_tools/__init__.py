"""Starts the command-line tools. It stands apart from the package kifu, whose import takes longer than most runs."""

import os
import signal
import sys


def main() -> None:
    """Replaces this process by the program, which knows the tool from the name of the script."""
    # Python ignores these two, and the program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    program = os.path.join(os.path.dirname(__file__), "kifu")
    os.execv(program, [os.path.realpath(sys.argv[0]), *sys.argv[1:]])
