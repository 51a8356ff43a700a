"""The exit statuses of every command. docs/check.md lists them for users."""

from collections.abc import Iterable

ESTABLISHED = 0  # everything that was asked for
BROKEN = 1  # also a flagged t-test, or a verdict that contradicts the recorded one
BAD_INPUT = 2
NOT_ESTABLISHED = 3
FAILURE = 70  # of maskproof or of the machine; EX_SOFTWARE in sysexits.h
INTERRUPTED = 130  # as a shell reports SIGINT
PIPE_CLOSED = 141  # as a shell reports SIGPIPE

OF_VERDICT = {"holds": ESTABLISHED, "broken": BROKEN, "unknown": NOT_ESTABLISHED}

_RANKED = (ESTABLISHED, NOT_ESTABLISHED, BROKEN, BAD_INPUT, FAILURE, PIPE_CLOSED, INTERRUPTED)


def worst(statuses: Iterable[int]) -> int:
    """The status of a command whose parts have these. Without a part, nothing is established."""
    return max(statuses, key=_RANKED.index, default=NOT_ESTABLISHED)
