"""The addresses that a harness answers for: peripherals, pools of randoms, and plain memory."""

from collections.abc import Callable
from typing import NamedTuple

from maskproof.extraction.errors import InputError
from maskproof.extraction.machine.memory import Answer, Memory
from maskproof.extraction.machine.paths import Paths


class Hook(NamedTuple):
    span: range
    act: Callable[[int, int], None]  # gets the address and size of the part that lies in the span


class Devices:
    """See `memory.Devices`."""

    def __init__(self, memory: Memory, paths: Paths) -> None:
        self._memory, self._paths = memory, paths
        self._mapped: set[int] = set()  # the bytes that may be read and written
        self.answered: dict[tuple[int, int], Answer] = {}
        self.readers: list[Hook] = []
        self.writers: list[Hook] = []

    def map(self, span: range) -> None:
        self._mapped.update(span)

    def hook(self, hooks: list[Hook], hook: Hook) -> None:
        """A later hook replaces an earlier one at the same place."""
        hooks[:] = [each for each in hooks if each.span != hook.span]
        if any(_overlap(each.span, hook.span.start, len(hook.span)) for each in hooks):
            raise InputError(f"{self._memory.place(hook.span.start)} overlaps an earlier range")
        hooks.append(hook)
        self.answered.clear()
        self.map(hook.span)

    def covers(self, address: int, size: int) -> bool:
        return self._mapped.issuperset(range(address, address + size))

    def answers(self, address: int, size: int) -> bool:
        return any(_overlap(span, address, size) for span, _ in self.readers + self.writers)

    def before_load(self, address: int, size: int) -> None:
        self._act(self.readers, address, size)

    def after_store(self, address: int, size: int) -> None:
        self._act(self.writers, address, size)

    def _act(self, hooks: list[Hook], address: int, size: int) -> None:
        for span, act in hooks:
            if address < span.stop and (part := _overlap(span, address, size)):
                self._paths.hooks_called += 1
                act(part.start, len(part))


def _overlap(span: range, address: int, size: int) -> range:
    return range(max(span.start, address), min(span.stop, address + size))
