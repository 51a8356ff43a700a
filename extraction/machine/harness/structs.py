"""Memory that is laid out as a C type, with its fields by name."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from maskproof.extraction.errors import InputError
from maskproof.extraction.machine.debug_types import CType
from maskproof.extraction.machine.harness.pointers import Holder, Items, Layout, words_of
from maskproof.extraction.machine.harness.state import State
from maskproof.extraction.machine.harness.words import Word
from maskproof.extraction.text import suggest


@dataclass(frozen=True, kw_only=True)
class Fields(Layout):
    """Names each byte of a struct after its field."""

    type: CType

    def element(self, offset: int) -> str:
        return self.name + self.type.path(offset)


class Struct(Holder):
    """A pointer to a struct or an array. `s["key"][3]` is a word, or a pointer to a larger part."""

    def __init__(self, state: State, kind: CType, address: int, name: str) -> None:
        super().__init__(address, range(address, address + kind.size))
        self._state, self._type, self._name = state, kind, name

    def __len__(self) -> int:
        size, element, fields = self._type
        return size // max(element.size, 1) if element else len(fields)

    def at(self, key: str | int) -> "Struct":
        """A pointer to a field, or to an element of an array."""
        _, element, fields = self._type
        if isinstance(key, int) and element:
            if not -len(self) <= key < len(self):
                raise InputError(f"{self._name} has {len(self)} elements, so none at index {key}")
            address = self.address + key % len(self) * element.size
            return Struct(self._state, element, address, f"{self._name}[{key}]")
        for name, offset, kind in fields:
            if name == key:
                if kind is None:
                    raise InputError(f"{key} is a bit-field; set its whole word with m.write")
                return Struct(self._state, kind, self.address + offset, f"{self._name}.{key}")
        names = [field.name for field in fields]
        hint = suggest(str(key), names) or (f"; it has {', '.join(names)}" if names else "")
        raise InputError(f"{self._name} has no field {key!r:.40}{hint}")

    def _parts(self) -> list["Struct"]:
        keys = range(len(self)) if self._type.element else [name for name, *_ in self._type.fields]
        return [self.at(key) for key in keys]

    def _value(self) -> "Word | Struct":
        if self._type.element or self._type.fields:
            return self
        return self._state.get(self.address, self._state.widths(8 * self._type.size))

    def __getitem__(self, key: str | int) -> "Word | Struct":
        return self.at(key)._value()

    def __iter__(self) -> Iterator["Word | Struct"]:
        return (part._value() for part in self._parts())

    def __setitem__(self, key: str | int, items: Items) -> None:
        self.at(key).assign(items)

    def assign(self, items: Items) -> None:
        """A struct takes a dictionary, or a list in the order of its fields, as an array does."""
        scalar = self._type
        while scalar.element:
            scalar = scalar.element
        if isinstance(items, Mapping):
            for key, item in items.items():
                self[key] = item
        elif not scalar.fields:
            words = words_of(self._state, items, 8 * scalar.size)
            if (bits := sum(word.bits for word in words)) != 8 * self._type.size:
                raise InputError(f"{self._name} has {8 * self._type.size} bits, not {bits}")
            self._state.put(self.address, words)
        elif isinstance(items, list | tuple) and len(items) == len(self):
            for part, item in zip(self._parts(), items, strict=True):
                part.assign(item)
        else:
            raise InputError(f"{self._name} takes a dictionary, or a list of {len(self)} items")
