"""Refuse a function that treats a buffer otherwise than `--args` or a harness describes it."""

from collections.abc import Iterable

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.errors import InputError
from maskproof.extraction.machine.harness.arguments import Argument
from maskproof.extraction.machine.layout import word_of
from maskproof.extraction.machine.memory import Memory
from maskproof.extraction.machine.values import Values
from maskproof.reference.ops import Op

# Where a value's bits come from: for each distance that they have moved, a mask of the words.
# A table or a linear map moves them by no one distance, and gets a key of its own.
_Origins = dict[object, int]


def refuse_results_in(memory: Memory, values: Values, buffer: Argument, start: int) -> None:
    """A result that is left in an input buffer would be no output, and SNI would not see it.

    Wiping or restoring the buffer leaves no result. Randoms that were read may make room for
    anything, as a scratch buffer does.
    """
    circuit = values.circuit
    left = [at for at, value in memory.changes(start, buffer.size) if values.secret[value]]
    if left and buffer.kind == "rand":
        read = _words_read(memory, buffer, start)
        left = [at for at in left if _word_start(buffer, at) not in read]
    if not left:
        return
    step = memory.last_store(start + min(left))
    assert circuit.run is not None and step is not None
    _, text, position = circuit.run.steps[step].instruction
    remedy = "inout" if buffer.kind == "in" else "out, or scratch if it holds no result"
    raise InputError(
        f"`{text}`: {circuit.name} stores into {buffer.element(min(left))}, but {buffer.name} is "
        f"declared {buffer.kind}; declare it {remedy}",
        position,
    )


def refuse_inputs_in(memory: Memory, values: Values, buffer: Argument, start: int) -> None:
    """What an `out` buffer holds on entry counts as public, so no result may be computed from it.

    Code may load it all the same, to clear a register or the bus.
    """
    circuit = values.circuit
    loads = [load for load in memory.unset_loads if start <= load[0] < start + buffer.size]
    if not loads:
        return
    assert circuit.run is not None
    needed = values.below(value for port in circuit.outputs for value in port.values)
    for address, value, step in loads:
        if any(circuit.gates[each].op is Op.PUBLIC for each in values.below([value]) & needed):
            _, text, position = circuit.run.steps[step].instruction
            raise InputError(
                f"`{text}`: it reads {memory.place(address)} before writing it; if {buffer.name} "
                "is an input too, declare it inout, and otherwise check the order in --args",
                position,
            )


def examine_reads(
    memory: Memory, values: Values, buffer: Argument, start: int, own_word: bool
) -> None:
    """Refuse signs that the words of a shared buffer are narrower than declared.

    With too wide a word, all the real shares of a secret lie in one declared share, where nothing
    can leak. The function then reads at most the first half of the buffer, or one share of a
    sharing, and takes such a word apart. `own_word` says that the user chose the word size.
    """
    circuit, step = values.circuit, buffer.word // 8
    read = _words_read(memory, buffer, start)
    if len(read) in (0, buffer.size // step):
        return
    loads = memory.loads(start, buffer.size)
    widest, end = max(size for _, size in loads), max(map(sum, loads))
    reach = f"{circuit.name} reads only the first {end} of the {buffer.size} bytes of {buffer.name}"
    if not own_word and widest < step and end <= buffer.size // step * widest:
        raise InputError(
            f"{reach}, at most {8 * widest} bits at a time, so its words may be narrower than the "
            f"default of {buffer.word} bits; give --word",
            circuit.position,
        )
    if 2 * end <= buffer.size:
        suspects = sorted(read)
    else:
        used = ([at for at in offsets if at in read] for _, offsets in buffer.sharings())
        suspects = [offsets[0] for offsets in used if len(offsets) == 1]
        reach = f"{circuit.name} reads only one share of a sharing in {buffer.name}"
    word = _in_pieces(buffer, loads, suspects) or _mixed(values, [*map(buffer.element, suspects)])
    if word:
        raise InputError(
            f"{reach}, and takes {word} apart, so that word may hold several shares that are "
            f"narrower than {buffer.word} bits; give their size with --word, or else declare only "
            "the words that the function uses",
            circuit.position,
        )


def refuse_wide_shares(memory: Memory, values: Values, placed: Iterable[tuple[int, int]]) -> None:
    """As `examine_reads`, for the shares of each name. `placed` has addresses and values."""
    circuit, loads = values.circuit, memory.loads(0, 1 << 64)
    names = {wire.value: word_of(wire) for port in circuit.inputs for wire in port.wires}
    starts, loaded = {at for at, _ in loads}, {at + i for at, size in loads for i in range(size)}
    arrays: dict[str, dict[str, list[int]]] = {}  # the addresses of the bytes of each word
    for at, value in sorted(placed):
        if value in names:
            words = arrays.setdefault(names[value].partition("[")[0], {})
            words.setdefault(names[value], []).extend(range(at, at + values.width[value] // 8))
    for name, words in arrays.items():
        read = [word for word, own in words.items() if not loaded.isdisjoint(own)]
        if read != list(words)[: min(len(read), len(words) // 2)]:
            continue
        in_pieces = (word for word in read if len(starts.intersection(words[word])) > 1)
        if word := next(in_pieces, None) or _mixed(values, read):
            raise InputError(
                f"the code reads only the first {len(read)} of the {len(words)} words of {name}, "
                f"and takes {word} apart, so that word may hold several narrower shares; give "
                "their size to m.sharing as bits=, or else declare only the words in use"
            )


def _word_start(buffer: Argument, offset: int) -> int:
    return offset - offset % (buffer.word // 8)


def _words_read(memory: Memory, buffer: Argument, start: int) -> set[int]:
    """The offsets of the words of which any byte is loaded."""
    return {
        at
        for low, size in memory.loads(start, buffer.size)
        for at in range(_word_start(buffer, low), low + size, buffer.word // 8)
    }


def _in_pieces(buffer: Argument, loads: list[tuple[int, int]], words: list[int]) -> str | None:
    """One of these words that is loaded piece by piece, if there is one."""
    starts = {low for low, _ in loads}
    inner = {_word_start(buffer, low) for low in starts if low != _word_start(buffer, low)}
    return next((buffer.element(at) for at in words if at in inner and at in starts), None)


def _mixed(values: Values, words: list[str]) -> str | None:
    """One of these words of which two different parts meet in an operation, if there is one."""
    circuit = values.circuit
    origins = _lanes_of(circuit, words)
    for value, (op, width, operands, parameter) in enumerate(circuit.gates if origins else ()):
        known = [origins[operand] for operand in operands if operand in origins]
        if len(known) == 2:
            # Operands with no bit in common are only put side by side.
            overlap = values.possible(operands[0]) & values.possible(operands[1])
            if overlap and (met := _met(*known)):
                return words[met.bit_length() - 1]
            first, second = known
            origins[value] = {key: first.get(key, 0) | second.get(key, 0) for key in first | second}
        elif known and op in (Op.SHL, Op.SHR, Op.ROL, Op.LINEAR, Op.LOOKUP):
            origins[value] = {
                _moved(key, op, width, parameter): mask for key, mask in known[0].items()
            }
        elif known:
            origins[value] = known[0]
    return None


def _lanes_of(circuit: Circuit, words: list[str]) -> dict[int, _Origins]:
    masks = {word: 1 << index for index, word in enumerate(words)}
    origins: dict[int, _Origins] = {}
    for port in circuit.inputs:
        for wire in port.wires:
            if word_of(wire) in masks:
                lane = int(wire.name.partition(".")[2] or 0)
                origins[wire.value] = {lane * circuit.gates[wire.value].width: masks[word_of(wire)]}
    return origins


def _moved(distance: object, op: Op, width: int, parameter: object) -> object:
    if isinstance(distance, int) and isinstance(parameter, int):
        return distance + parameter if op is Op.SHR else distance - parameter
    return distance, op, width, parameter


def _met(first: _Origins, second: _Origins) -> int:
    """The words that both values draw on, at different distances."""
    met = 0
    for distance, mask in first.items():
        for other, others in second.items():
            if distance != other:
                met |= mask & others
    return met
