"""The exit statuses of every command. docs/checking.md lists them for users."""

import errno
from collections.abc import Iterable, Iterator

from maskproof.extraction.errors import InputError

ESTABLISHED = 0  # everything that was asked for
BROKEN = 1  # also a flagged t-test, or a verdict that contradicts the recorded one
BAD_INPUT = 2
NOT_ESTABLISHED = 3
FAILURE = 70  # of maskproof or of the machine; EX_SOFTWARE in sysexits.h
INTERRUPTED = 130  # as a shell reports SIGINT
PIPE_CLOSED = 141  # as a shell reports SIGPIPE

OF_VERDICT = {"holds": ESTABLISHED, "broken": BROKEN, "unknown": NOT_ESTABLISHED}

_RANKED = (ESTABLISHED, NOT_ESTABLISHED, BROKEN, BAD_INPUT, FAILURE, PIPE_CLOSED, INTERRUPTED)
_EXHAUSTED = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.ENOMEM, errno.EMFILE)


def worst(statuses: Iterable[int]) -> int:
    """The status of a command whose parts have these. Without a part, nothing is established."""
    return max(statuses, key=_RANKED.index, default=NOT_ESTABLISHED)


def of_error(error: BaseException) -> tuple[int, str]:
    """The status of a command that this exception ends, and a line that says why."""
    chain = list(_chain(error))
    if any(isinstance(each, MemoryError) for each in chain):
        return FAILURE, "out of memory"
    if isinstance(error, InputError):
        # A reader blames its input for whatever goes wrong, but a full disk is no bad input.
        exhausted = any(isinstance(each, OSError) and each.errno in _EXHAUSTED for each in chain)
        return FAILURE if exhausted else BAD_INPUT, str(error)
    if isinstance(error, OSError):
        return FAILURE, f"reading or writing failed: {error}"
    where, frames = "", error.__traceback__
    while frames is not None:
        where = f" ({frames.tb_frame.f_code.co_filename}:{frames.tb_lineno})"
        frames = frames.tb_next
    said = " ".join(str(error).split())[:200]
    return FAILURE, f"maskproof failed with {type(error).__name__}: {said}{where}"


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """An exception, and those that were being handled when it was raised."""
    while error is not None:
        yield error
        error = error.__context__
