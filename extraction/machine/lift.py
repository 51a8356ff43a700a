"""Read a function of machine code into a circuit, by executing its bytes on symbols."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from maskproof.extraction.circuit import Circuit, Port, Wire
from maskproof.extraction.circuit.run import Run
from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.machine.arguments import EXAMPLE, READ_ONLY, Argument, parse_arguments
from maskproof.extraction.machine.buffers import examine_reads, refuse_inputs_in, refuse_results_in
from maskproof.extraction.machine.files import read_image
from maskproof.extraction.machine.image import Image
from maskproof.extraction.machine.memory import Memory
from maskproof.extraction.machine.processor import USUAL_LANE, OtherLanes, Processor
from maskproof.extraction.machine.targets import Loading
from maskproof.extraction.machine.values import Values
from maskproof.extraction.text import collector_paused
from maskproof.reference.ops import MAX_WIDTH

__all__ = ["lift"]


def lift(
    path: str | os.PathLike[str],
    *,
    target: str | None = None,
    function: str | None = None,
    args: str,
    word: int | None = None,
    load_address: int | None = None,
    include: Sequence[str | os.PathLike[str]] | None = None,
    define: Sequence[str] | None = None,
) -> Circuit:
    """The circuit that a function computes, with its `run`.

    If a branch or address depends on a share or a random, `run.dependence` says where, and the
    circuit ends there, without outputs.

    Args:
        path: `x.s`, `x.o`, `x.elf`, `x.axf`, `x.a`, `x.bin`, `x.hex` or `x.jazz`.
        target: "armv7m" or "avx2"; by default, what the file shows.
        function: a name, or an address such as "0x8001"; by default, the only exported one.
        args: the function's arguments in order, such as "c=out[2],a=in[2],b=in[2],r=rand[1]".
        word: the bits in each word of those buffers; by default 32 on armv7m and 256 on avx2.
        load_address, include, define: as in `Machine`.

    Raises:
        InputError: for a mistake in the set-up or an unknown instruction, with its source line.
    """
    loading = Loading(target, load_address, include, define)
    return Code(path, loading, function=function, args=args, word=word).run()


class Code:
    """A function of a file, ready to be lifted. It takes the arguments of `lift`."""

    def __init__(
        self,
        path: str | os.PathLike[str],
        loading: Loading,
        *,
        function: str | None = None,
        args: str,
        word: int | None = None,
    ) -> None:
        file = os.fspath(path)
        self._kind, self._image = read_image(file, loading)
        self._arguments = _arguments(file, self._kind, self._image.target, args, word)
        self._name, self._address = self._image.entry(function)
        self._position, self._word = Position(file, _own_line(self._image, self._address)), word

    def blank(self, kind: type[Circuit]) -> Circuit:
        return kind(self._name, self._position, run=Run(self._image.target))

    def run(
        self,
        kind: type[Circuit] = Circuit,
        equip: Callable[[Processor], None] = lambda _: None,
        only: int | None = None,
    ) -> Circuit:
        """`equip` gets the processor first. With `only`, the run ends after so many steps."""
        circuit = self.blank(kind)
        assert circuit.run is not None
        values, image = Values(circuit), self._image
        processor = self._kind(values, Memory(values, image, circuit.run), image, circuit.run)
        equip(processor)
        if any(_undivided(argument) for argument in self._arguments):
            processor.try_lanes()
        try:
            with collector_paused():
                _execute(processor, self._address, self._arguments, self._word, only)
        except OtherLanes as other:
            self._arguments = [_divided(argument, other.width) for argument in self._arguments]
            return self.run(kind, equip, only)
        return circuit


def _execute(
    processor: Processor,
    address: int,
    arguments: list[Argument],
    word: int | None,
    only: int | None,
) -> None:
    passed = [_pass(processor, argument) for argument in arguments]
    processor.enter([_as_value(processor, *pair) for pair in zip(arguments, passed, strict=True)])
    if only:
        with suppress(InputError):  # that it has not returned
            processor.follow(address, limit=only)
        return
    processor.follow(address)
    if processor.run.dependence is None:
        for argument, start in zip(arguments, passed, strict=True):
            if argument.kind in ("out", "inout"):
                _add_outputs(processor, argument, start)
        for argument, start in zip(arguments, passed, strict=True):
            if argument.kind == "out":
                refuse_inputs_in(processor.memory, processor.values, argument, start)
        for argument, start in zip(arguments, passed, strict=True):
            if argument.kind in READ_ONLY and argument.shape:
                refuse_results_in(processor.memory, processor.values, argument, start)
        for argument, start in zip(arguments, passed, strict=True):
            if argument.kind in ("in", "inout"):
                own_word = word is not None or argument.word != processor.WORD
                examine_reads(processor.memory, processor.values, argument, start, own_word)


def _undivided(argument: Argument) -> bool:
    return argument.word > MAX_WIDTH and not argument.lane


def _divided(argument: Argument, width: int) -> Argument:
    """The argument with lanes of the width that its code uses, unless it has its own."""
    if not _undivided(argument):
        return argument
    if argument.arithmetic:
        raise InputError(
            f"the code works mostly on {width}-bit lanes, so say in which lanes the shares of "
            f"{argument.name} add up: put :lane{width} or :lane{USUAL_LANE} after its :arith"
        )
    return replace(argument, lane=width)


def _arguments(
    file: str, kind: type[Processor], target: str, args: str, word: int | None
) -> list[Argument]:
    whole = Position(file)
    if word is not None and word not in kind.WORDS:
        sizes = ", ".join(map(str, kind.WORDS))
        raise InputError(f"a word on {target} has one of {sizes} bits, not {word}", whole)
    if not args.strip():
        raise InputError(f"describe the function's arguments, as in --args '{EXAMPLE}'", whole)
    return parse_arguments(args, word or kind.WORD, kind.WORDS)


def _own_line(image: Image, address: int) -> int:
    position = image.position(address)
    return position.line if position.file == image.file else 0


def _lanes(argument: Argument) -> tuple[int, list[tuple[str, int]]]:
    """The width of the values in a word, and the suffix and byte offset of each."""
    width = USUAL_LANE if _undivided(argument) else argument.lane or argument.word
    count = argument.word // width
    return width, [(f".{i}" if count > 1 else "", i * width // 8) for i in range(count)]


def _pass(processor: Processor, argument: Argument) -> int:
    """Make and fill an argument's buffer, and return its address; 0 if it has none."""
    if not argument.shape:
        return 0
    values, memory = processor.values, processor.memory
    circuit, start = values.circuit, memory.allocate(argument)
    width, lanes = _lanes(argument)
    contents: list[tuple[int, int]] = []
    if argument.kind in ("in", "inout"):
        for name, offsets in argument.sharings():
            for suffix, lane in lanes:
                names = [argument.element(offset) + suffix for offset in offsets]
                shares = circuit.add_input(
                    name + suffix, names, width, circuit.position, argument.arithmetic
                )
                if suffix:
                    circuit.inputs[-1] = circuit.inputs[-1]._replace(group=name)
                contents += zip((offset + lane for offset in offsets), shares, strict=True)
    elif argument.kind in ("rand", "public"):
        add = circuit.add_random if argument.kind == "rand" else circuit.add_public
        for offset in range(0, argument.size, argument.word // 8):
            for suffix, lane in lanes:
                name = argument.element(offset) + suffix
                contents.append((offset + lane, add(name, width, circuit.position)))
    values.adopt_sources()
    contents += [(offset, values.const(byte, 8)) for offset, byte in enumerate(argument.contents)]
    for offset, value in contents:
        memory.fill(start + offset, value)
    return start


def _as_value(processor: Processor, argument: Argument, start: int) -> int:
    bits = processor.POINTER
    if argument.shape:
        return processor.values.const(start, bits)
    if argument.kind == "public":
        return processor.values.public(argument.name, bits)
    if not -(1 << bits - 1) <= argument.number < 1 << bits:
        raise InputError(f"in --args, {argument.name}={argument.number} does not fit {bits} bits")
    return processor.values.const(argument.number, bits)


def _add_outputs(processor: Processor, argument: Argument, start: int) -> None:
    circuit, memory, steps = processor.values.circuit, processor.memory, processor.run.steps
    width, lanes = _lanes(argument)
    for name, offsets in argument.sharings():
        for suffix, lane in lanes:
            wires = []
            for offset in offsets:
                address, element = start + offset + lane, argument.element(offset)
                if not memory.filled(address, width // 8):
                    _, text, position = processor.instruction
                    raise InputError(
                        f"`{text}`: {circuit.name} returns without writing all of {element}; "
                        f"check the length of {argument.name} and the order in --args, and --word",
                        position,
                    )
                step = memory.last_store(address)
                position = circuit.position if step is None else steps[step].instruction.position
                wires.append(Wire(memory.peek(address, width // 8), position, element + suffix))
            group = name if suffix else ""
            circuit.outputs.append(Port(name + suffix, tuple(wires), argument.arithmetic, group))
