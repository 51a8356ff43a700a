"""Runs shipped code, in an emulator or on this processor."""

from typing import NamedTuple


class Passed(NamedTuple):
    """An argument of one call, in the form that every target takes."""

    name: str
    role: str  # one of `units.ROLES`
    number: int  # the bytes in a buffer, or the value of an integer
    data: bytes = b""  # what an input holds
