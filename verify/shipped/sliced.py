"""The share-sliced layout: with the words laid end to end, bit `k * n + i` is bit k of share i."""

from collections.abc import Callable, Sequence

from maskproof.extraction.machine.harness import Harness, Word
from maskproof.verify.shipped.units import Unit


def sliced(shares: list[int]) -> list[int]:
    n = len(shares)
    bits = sum((shares[i] >> k & 1) << k * n + i for i in range(n) for k in range(32))
    return [bits >> 32 * word & 0xFFFFFFFF for word in range(n)]


def unsliced(words: list[int]) -> list[int]:
    n = len(words)
    bits = sum(word << 32 * index for index, word in enumerate(words))
    return [sum((bits >> k * n + i & 1) << k for k in range(32)) for i in range(n)]


def call_sliced(unit: Unit, m: Harness) -> None:
    """The harness of a share-sliced gadget. Each 32-bit lane of a word is an instance of it."""
    n, bits, (function,) = unit.shares, unit.bits, unit.functions
    buffers = {}
    for argument in function.arguments:
        name, words = argument.name, function.words(argument)
        if argument.role == "in":
            shares = m.sharing(name, n, bits, lane=32, names=[f"{name}{i}" for i in range(n)])
            items = _in_lanes(shares, lambda own: own[0].interleave(*own[1:]).split(32))
        elif argument.role == "rand":
            items = [m.random(bits, name=f"{name}[{i}]", lane=32) for i in range(words)]
        else:
            buffers[name] = m.buffer(words, bits, name=name, lane=32)
            continue
        buffers[name] = m.buffer(items, name=name)
    m.call(function.symbol, *buffers.values(), returns=0)
    for argument in function.outputs:
        shares = _in_lanes(
            buffers[argument.name][:], lambda own: [own[0].concat(*own[1:])[i::n] for i in range(n)]
        )
        m.output(argument.name, shares, lane=32)


def _in_lanes(words: list[Word], change: Callable[[Sequence[Word]], list[Word]]) -> list[Word]:
    lanes = [change(own) for own in zip(*(word.split(32) for word in words), strict=True)]
    return [first.concat(*others) for first, *others in zip(*lanes, strict=True)]
