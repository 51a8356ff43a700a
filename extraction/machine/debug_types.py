"""The layout of C types, from a file's debug information."""

from functools import lru_cache
from typing import Any, NamedTuple

from maskproof.extraction.errors import InputError
from maskproof.extraction.machine.image import Image
from maskproof.extraction.text import suggest

_RECORDS = ("DW_TAG_structure_type", "DW_TAG_union_type", "DW_TAG_class_type")
_ALIASES = ("typedef", "const_type", "volatile_type", "restrict_type", "atomic_type")
_MAX_DEPTH = 64


class CType(NamedTuple):
    """A scalar, an array of `element`, or a struct or union of `fields`."""

    size: int  # in bytes
    element: "CType | None" = None
    fields: "tuple[Field, ...]" = ()

    def path(self, offset: int) -> str:
        """The name of the part that holds a byte, such as `.key[3]`."""
        if self.element and self.element.size:
            index, within = divmod(offset, self.element.size)
            return f"[{index}]{self.element.path(within)}"
        for name, start, kind in self.fields:
            if kind and start <= offset < start + kind.size:
                return f".{name}{kind.path(offset - start)}"
        return f"{offset:+}" if offset else ""


class Field(NamedTuple):
    name: str
    offset: int
    type: CType | None  # None for a bit-field


def type_named(image: Image, name: str) -> CType:
    """A typedef, or a struct or union by its tag."""
    tag = name.removeprefix("struct ").removeprefix("union ")
    try:
        tables = [_named(elf) for elf in image.objects]
        found = {_layout(entry, 0) for table in tables for entry in table.get(tag, ())} - {None}
    except Exception as error:  # pyelftools raises all kinds on a damaged file
        raise InputError(f"the debug information of {image.file} is damaged: {error}") from None
    if len(found) > 1:
        raise InputError(f"{image.file} has several different types named {tag}; use m.buffer")
    if kind := next(iter(found), None):
        return kind
    if not any(tables):
        raise InputError(f"{image.file} describes no types; build it with -g, or use m.buffer")
    hint = suggest(tag, {known for table in tables for known in table} - {tag})
    raise InputError(f"{image.file} does not define the type {tag!r}{hint}")


@lru_cache(maxsize=64)
def _named(elf: Any) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {}
    if elf.get_section_by_name(".debug_info"):
        for unit in elf.get_dwarf_info(follow_links=False).iter_CUs():
            for entry in unit.get_top_DIE().iter_children():
                if entry.tag in (*_RECORDS, "DW_TAG_typedef") and (name := _name(entry)):
                    found.setdefault(name, []).append(entry)
    return found


def _value(entry: Any, attribute: str, default: Any = None) -> Any:
    found = entry.attributes.get(f"DW_AT_{attribute}")
    return default if found is None else found.value


def _name(entry: Any) -> str:
    return str(_value(entry, "name", b"").decode(errors="replace"))


def _inner(entry: Any, depth: int) -> CType | None:
    if "DW_AT_type" not in entry.attributes:
        return None
    return _layout(entry.get_DIE_from_attribute("DW_AT_type"), depth + 1)


def _layout(entry: Any, depth: int) -> CType | None:
    """None for a type that is only declared."""
    if depth > _MAX_DEPTH:
        raise ValueError("a type contains itself")
    if entry.tag.removeprefix("DW_TAG_") in _ALIASES:
        return _inner(entry, depth)
    if entry.tag == "DW_TAG_array_type":
        kind = _inner(entry, depth)
        for span in reversed(list(entry.iter_children())):
            length = _value(span, "count", _value(span, "upper_bound", -1) + 1)
            kind = kind and CType(kind.size * length, kind)
        return kind
    if entry.tag == "DW_TAG_pointer_type":
        return CType(_value(entry, "byte_size", entry.cu["address_size"]))
    if (size := _value(entry, "byte_size")) is None:
        return None
    members = [each for each in entry.iter_children() if each.tag == "DW_TAG_member"]
    return CType(size, None, tuple([field for each in members for field in _fields(each, depth)]))


def _fields(member: Any, depth: int) -> list[Field]:
    """A member, or those of an anonymous one."""
    offset = _value(member, "data_member_location", 0)
    if isinstance(offset, list):  # DWARF 2 has DW_OP_plus_uconst and then a LEB128 number
        offset = sum((byte & 127) << 7 * index for index, byte in enumerate(offset[1:]))
    kind = None if _value(member, "bit_size") else _inner(member, depth)
    if name := _name(member):
        return [Field(name, offset, kind)]
    return [each._replace(offset=offset + each.offset) for each in (kind.fields if kind else ())]
