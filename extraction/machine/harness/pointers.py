"""Pointers and buffers, and the words that a harness's Python values stand for."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, overload

from maskproof.extraction.errors import InputError
from maskproof.extraction.machine.harness.state import State
from maskproof.extraction.machine.harness.words import STALE, Word
from maskproof.extraction.machine.memory import Region

Items = Any
"""A word, an integer, bytes, a pointer, or lists of those."""


class Pointer:
    """An address. Adding a number moves it by so many bytes."""

    def __init__(self, address: int, within: range | None = None) -> None:
        self.address = address
        self.within = within  # the object that it points into, if its size is known

    def __add__(self, offset: int) -> "Pointer":
        return Pointer(self.address + int(offset), self.within)

    def __sub__(self, offset: int) -> "Pointer":
        return self + -int(offset)

    def __repr__(self) -> str:
        return f"<a pointer to {self.address:#x}>"

    def require(self, size: int) -> int:
        """The address, if so many bytes from there lie inside the object."""
        if self.within is not None:
            offset = self.address - self.within.start
            if not 0 <= offset <= len(self.within) - size:
                raise InputError(
                    f"{size} bytes at offset {offset} do not fit the {len(self.within)} that "
                    "are there"
                )
        return self.address


@dataclass(frozen=True)
class Layout:
    """Where the items of a buffer lie. See `memory.Region`."""

    name: str
    starts: Sequence[int]  # of each item, and then the end
    is_read_only: bool = False

    @property
    def size(self) -> int:
        return self.starts[-1]

    def element(self, offset: int) -> str:
        index = max(bisect_right(self.starts, offset) - 1, 0)
        within = offset - self.starts[index]
        return f"{self.name}[{index}]" + (f"{within:+}" if within else "")

    def overrun(self, offset: int, size: int, verb: str) -> InputError:
        if offset < 0:
            return InputError(
                f"it {verb} {-offset} bytes before the start of {self.name}; if the function "
                "expects a pointer into a buffer, add a number of bytes to the buffer"
            )
        return InputError(
            f"it {verb} {size} bytes at offset {offset} of {self.name}, which has {self.size}; "
            f"give it at least {offset + size} bytes, or check the order of the arguments"
        )


class Holder(Pointer, Iterable[Items]):
    """A pointer that knows what it points to. Iteration gives that."""


class Buffer(Holder):
    """A pointer to items. Indexing gives what an item holds now, and assignment replaces it."""

    def __init__(
        self,
        state: State,
        name: str | Region,
        widths: Sequence[tuple[int, ...]],
        at: int | None = None,
    ) -> None:
        """`widths` has those of the values in each item."""
        self._state, self._widths = state, widths
        self._starts = [0, *accumulate(sum(item) // 8 for item in widths)]
        region = Layout(name, self._starts) if isinstance(name, str) else name
        start = state.memory.allocate(region) if at is None else at
        super().__init__(start, range(start, start + self._starts[-1]))

    def __len__(self) -> int:
        return len(self._widths)

    def __iter__(self) -> Iterator[Word]:
        return iter(self[:])

    @overload
    def __getitem__(self, index: int) -> Word: ...

    @overload
    def __getitem__(self, index: slice) -> list[Word]: ...

    def __getitem__(self, index: int | slice) -> Word | list[Word]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return self._state.get(self.at(index).address, self._widths[index])

    def __setitem__(self, index: int, item: Items) -> None:
        start, bits = self.at(index).address, sum(self._widths[index])
        words = words_of(self._state, item, bits)
        if (given := sum(word.bits for word in words)) != bits:
            raise InputError(f"this item has {bits} bits, not {given}")
        self._state.put(start, words)

    def at(self, index: int) -> Pointer:
        """A pointer to an item."""
        if not -len(self) <= index < len(self):
            raise InputError(f"the buffer has {len(self)} items, so none at index {index}")
        return self + self._starts[index % len(self)]


def word_of(state: State, item: Items, bits: int) -> Word:
    """One word. Only an integer takes the width `bits`."""
    if isinstance(item, Word):
        if not item.belongs_to(state.values):
            raise InputError(STALE)
        return item
    if isinstance(item, Pointer):
        return Word.of(state.values, item.address, state.cpu.POINTER)
    if isinstance(item, bytes | bytearray):
        return Word(state.values, [state.values.const(byte, 8) for byte in item])
    if hasattr(item, "__index__"):
        return Word.of(state.values, int(item), bits)
    hint = "; put several words in m.buffer" if isinstance(item, list | tuple) else ""
    hint = "; is a pair of parentheses missing?" if callable(item) else hint
    raise InputError(f"expected a word, an integer or a buffer, not {item!r:.60}{hint}")


def words_of(state: State, items: Items, bits: int) -> list[Word]:
    """The words in nested lists."""
    if isinstance(items, Word | Pointer | bytes | bytearray | str) or not isinstance(
        items, Iterable
    ):
        return [word_of(state, items, bits)]
    return [word for item in items for word in words_of(state, item, bits)]


def contents_of(state: State, items: Items) -> list[Word]:
    """The words in nested lists, where a buffer stands for what it holds."""
    if isinstance(items, Pointer) and not isinstance(items, Holder):
        raise InputError("expected words, not a pointer; m.read gives the word that it points to")
    if isinstance(items, Word | bytes | bytearray | str) or not isinstance(items, Iterable):
        return [word_of(state, items, 32)]
    return [word for item in items for word in contents_of(state, item)]
