"""The relocations of Thumb-2 object files, by their numbers in ARM's ELF specification."""

from maskproof.extraction.machine.image import Relocation

_ABSOLUTE = frozenset({2, 38, 47, 48})  # ABS32, TARGET1, THM_MOVW_ABS_NC, THM_MOVT_ABS
_TOP = frozenset({48, 50})  # THM_MOVT_ABS, THM_MOVT_PREL
_LONG_BRANCH = frozenset({10, 30})  # THM_CALL, THM_JUMP24
_BYTES = range(132, 136)  # THM_ALU_ABS_G0_NC to G3, with which ARMv6-M builds an address
_LITERAL = 54  # THM_PC12

# Where the bits of the number lie, from its lowest up, in the four bytes read as one word.
# None is a bit that is not stored.
_WORD = [*range(32)]
_HALF = [*range(16, 24), 28, 29, 30, 10, 0, 1, 2, 3]
_BRANCH = [None, *range(16, 27), *range(10), 27, 29, 10]
_FIELDS: dict[int, list[int] | list[int | None]] = {
    **dict.fromkeys((2, 3, 38), _WORD),  # 3 is REL32
    **dict.fromkeys((47, 48, 49, 50), _HALF),  # 49 is THM_MOVW_PREL_NC
    **dict.fromkeys(_LONG_BRANCH, _BRANCH),
    51: [None, *range(16, 27), *range(6), 29, 27, 10],  # THM_JUMP19
    102: [None, *range(11)],  # THM_JUMP11
    103: [None, *range(8)],  # THM_JUMP8
    _LITERAL: [*range(16, 28), None],
}


def relocate(data: bytearray, relocation: Relocation) -> bool:
    """See `image.Relocate`."""
    kind, offset, place, symbol, addend = relocation
    if kind in _BYTES:
        whole = symbol + (data[offset] if addend is None else addend)
        data[offset] = whole >> 8 * _BYTES.index(kind) & 0xFF
        return True
    if kind not in _FIELDS:
        return False
    field, old = _FIELDS[kind], data[offset : offset + 4]
    word, half = int.from_bytes(old, "little"), 1 << len(field) - 1
    if addend is None:
        bits = _unscrambled(kind, word)
        addend = sum((bits >> at & 1) << bit for bit, at in enumerate(field) if at is not None)
        addend = -addend if kind == _LITERAL and not word & 0x80 else (addend ^ half) - half
    result = symbol + addend - (0 if kind in _ABSOLUTE else place)
    if kind == _LITERAL:
        result += place & 3
        word, result = word & ~0x80 | (result >= 0) << 7, abs(result)
    if None in field and not -half <= result < half:
        return False
    if kind in _TOP:
        result >>= 16
    for bit, at in enumerate(field):
        if at is not None:
            word = word & ~(1 << at) | (result >> bit & 1) << at
    data[offset : offset + 4] = _unscrambled(kind, word).to_bytes(len(old), "little")
    return True


def _unscrambled(kind: int, word: int) -> int:
    """A long branch forwards stores two of its bits inverted. This is its own inverse."""
    return word ^ (1 << 27 | 1 << 29) if kind in _LONG_BRANCH and not word >> 10 & 1 else word
