"""A stretch of code, executed once on symbols so that it can stand for other executions too.

The registers and memory that it starts from are its *parameters*. One that holds a pointer or a
counter is a public symbol, whose present number steers the execution. Each branch that such a
number decides becomes a *guard*, and each address is noted as an offset from its *base*, the symbol
that it was computed from. `Segment.replay` applies only where the same path would be taken and the
same bytes would coincide.
"""

from collections.abc import Container, Iterable, Sequence
from functools import partial
from typing import Literal, NamedTuple, NoReturn

from maskproof.extraction.circuit import Circuit, Gate
from maskproof.extraction.circuit.run import Content, Run, Write
from maskproof.extraction.errors import InputError
from maskproof.extraction.leakage import observe
from maskproof.extraction.leakage.events import latch_events
from maskproof.extraction.leakage.models import find_model
from maskproof.extraction.machine.harness.calls import convention_of, leave
from maskproof.extraction.machine.memory import Answer, Memory
from maskproof.extraction.machine.processor import Processor
from maskproof.extraction.machine.values import Values
from maskproof.reference.ops import Op, compute

ABSOLUTE = -1
"""The base of an address that is a constant."""

Origin = str | int
"""A register, or the address of the instruction that first touches some memory."""


class Held(NamedTuple):
    """A register or flag, and the values in it."""

    place: str
    content: Content


class Stored(NamedTuple):
    """A value in memory, at the address that it had in the recording."""

    base: int
    address: int
    size: int
    value: int
    origin: int = 0


class Recording:
    """Runs a new processor from the state of another, which it leaves as it is."""

    def __init__(self, outer: Processor, varying: Container[Origin], is_loop: bool) -> None:
        """A constant stays a constant, unless it looks like a pointer or comes from `varying`."""
        self._outer, self._varying, self._is_loop = outer, varying, is_loop
        self.run = Run(outer.run.target)
        self.circuit = Circuit("segment", outer.instruction.position, run=self.run)
        self.values = Values(self.circuit)
        self.numbers: dict[int, int | None] = {}  # of public values, in this execution
        self.guards: set[int] = set()
        self.base = ABSOLUTE  # of the latest address
        self.memory = _Borrowed(self, outer.memory)
        self.cpu = type(outer)(self.values, self.memory, outer.image, self.run)
        self.cpu.steering = self._steer
        self.cpu.stand_ins = {at: partial(self._stand_in, at) for at in outer.stand_ins}
        # The hooks of a harness in the order of their calls, each with what stands for its answer.
        self.asked: list[tuple[Answer, Content]] = []
        self.cpu.undefined.update(outer.FLAGS)
        self.entry = [self._enter(place) for place in outer.PLACES]
        self._evaluated = 0
        self._bases: dict[int, int] = {}

    def _enter(self, place: str) -> Held:
        held, is_fixed = self._outer.held(place), place not in self._varying
        # These steer nothing, so they may as well stand for anything, secrets included.
        is_data = place in self._outer.FLAGS or (len(held) > 1 and not is_fixed)
        content = tuple([self.parameter(value, is_fixed, is_data) for value in held])
        self.cpu.hold(place, content)
        return Held(place, content)

    def parameter(self, value: int, is_fixed: bool, is_data: bool = False) -> int:
        """What stands here for a value of the outer processor. Only a number stays public."""
        outer = self._outer.values
        width, number = outer.width[value], None if is_data else outer.known[value]
        if is_fixed and number is not None and not self._outer.memory.is_pointer(number):
            return self.values.const(number, width)
        own = self.circuit.add_gate(Op.SHARE if number is None else Op.PUBLIC, width)
        self.values.adopt_sources()
        if number is not None:
            self.numbers[own] = number
        return own

    def ask(self, address: int, size: int) -> Content:
        """What stands here for the next answer of a hook. A constant is taken to come again."""
        devices, outer = self._outer.memory.devices, self._outer.values
        answer = devices.answered.get((address, size)) if devices else None
        if answer is None:
            _leave_to_harness()
        content = tuple(
            self.parameter(value, False, True)
            if (number := outer.known[value]) is None
            else self.values.const(number, outer.width[value])
            for value in answer.last
        )
        self.asked.append((answer, content))
        return content

    def _stand_in(self, address: int) -> int:
        cpu, place = self.cpu, convention_of(self.cpu).results[0]
        writes: tuple[Write, ...] = ()
        if content := self.ask(address, 0):
            writes = (Write("register", place, cpu.held(place), content),)
            cpu.hold(place, content)
        cpu.record("other", writes)
        return leave(cpu)

    def is_fixed(self, address: int, size: int) -> bool:
        """Whether a constant that is being loaded is likely to be the same in each execution."""
        if self.cpu.instruction.address in self._varying:
            return False
        if self.base == ABSOLUTE or not self._is_loop:
            return True
        # A loop may keep its counter in memory, or step through a table of round constants.
        is_indexed = self.circuit.gates[self.base].operands and self._outer.image.section(address)
        return size > 8 and not is_indexed

    def number(self, value: int) -> int | None:
        """What a public value is in this execution, if that is known."""
        gates, numbers = self.circuit.gates, self.numbers
        for each in range(self._evaluated, value + 1):
            if each not in numbers and not self.values.secret[each]:
                numbers[each] = evaluate(gates[each], numbers)
        self._evaluated = max(self._evaluated, value + 1)
        return numbers.get(value)

    def _steer(self, value: int, use: Literal["branch", "address"]) -> int:
        if (number := self.number(value)) is None:
            raise InputError(f"the {use} is not known")
        if use == "address":
            self.base = self._base_of(value)
        elif self.values.known[value] is None:
            self.guards.add(value)
        return number

    def _base_of(self, address: int) -> int:
        """The value that is left when constant summands are taken away."""
        known, base = self.values.known, address
        while base not in self._bases:
            op, _, operands, _ = self.circuit.gates[base]
            if op in (Op.ADD, Op.SUB) and known[operands[1]] is not None:
                base = operands[0]
            elif op is Op.ADD and known[operands[0]] is not None:
                base = operands[1]
            else:
                self._bases[base] = ABSOLUTE if op is Op.CONST else base
        self._bases[address] = self._bases[base]
        return self._bases[base]

    def probes(self, model: str, probe: str) -> list[tuple[int, ...]]:
        """What each probe sees, apart from the first change of each latch."""
        observed = observe(self.circuit, model, "lane" if probe == "lane" else "word")
        return [tuple([value for value, _ in each.sees]) for each in observed]

    def latched(self, model: str) -> list[tuple[int, Content, Content]]:
        """See `Step.latched`."""
        first: dict[int, Content] = {}
        last: dict[int, Content] = {}
        found = find_model(model)
        latches = [effect for effect in found.effects if effect.kind == "latch"]
        numbers = {id(latch): number for number, latch in enumerate(latches)}
        for event in latch_events(self.run, found) if latches else ():
            number = numbers[id(event.effect)]
            first.setdefault(number, event.new)
            last[number] = event.new
        return [(number, first[number], last[number]) for number in first]


def _leave_to_harness() -> NoReturn:
    """A hook that reads or changes the machine must run in its turn, so it is never folded."""
    raise InputError("the harness takes part")


def evaluate(gate: Gate, numbers: dict[int, int | None]) -> int | None:
    op, width, operands, parameter = gate
    a, b = (numbers[operands[0]], numbers[operands[-1]]) if operands else (0, 0)
    if a is None or b is None or op is Op.PUBLIC:
        return None
    return compute(op, width, a, b, parameter)


def cone(gates: Sequence[Gate], roots: Iterable[int]) -> list[int]:
    """The values and all that they are computed from, ascending."""
    found = set(roots)
    for value in range(len(gates) - 1, -1, -1):
        if value in found:
            found.update(gates[value].operands)
    return sorted(found)


class _Borrowed(Memory):
    """Takes each byte from another memory when it is first touched. The replay checks accesses."""

    def __init__(self, recording: Recording, outer: Memory) -> None:
        super().__init__(recording.values, outer._image, recording.run)
        self._recording, self._outer = recording, outer
        self.imports: list[Stored] = []
        self.loaded: set[int] = set()  # the bytes that are read before they are written
        self.bases: dict[int, int] = {}  # of each byte that is touched
        self.linked: set[tuple[int, int]] = set()  # bases through which one byte is touched
        self._written: set[int] = set()

    def _touch(self, address: int, size: int, loads: bool) -> None:
        base, bases = self._recording.base, self.bases
        if self._outer.devices and self._outer.devices.answers(address, size):
            _leave_to_harness()
        for at in range(address, address + size):
            if at not in bases:
                self._import(at, loads and self._recording.is_fixed(address, size))
            elif bases[at] != base:
                self.linked.add((bases[at], base))
            if loads and at not in self._written:
                self.loaded.add(at)

    def _import(self, address: int, is_fixed: bool) -> None:
        """The whole value that a byte belongs to, if it is intact."""
        recording = self._recording
        span = self._outer.span_of(address)
        if not self.bases.keys().isdisjoint(span):
            span = range(address, address + 1)
        given = self._outer.peek(span.start, len(span))
        value = recording.parameter(given, is_fixed)
        origin = recording.cpu.instruction.address
        self.imports.append(Stored(recording.base, span.start, len(span), value, origin))
        self.bases.update(dict.fromkeys(span, recording.base))
        self.fill(span.start, value)

    def exports(self) -> list[Stored]:
        """What the bytes that were written hold now."""
        found, left = [], set(self._written)
        for address in sorted(left):
            if address in left:
                span, base = self.span_of(address), self.bases[address]
                if not left.issuperset(span) or any(self.bases[at] != base for at in span):
                    span = range(address, address + 1)
                left.difference_update(span)
                found.append(
                    Stored(base, span.start, len(span), super().peek(span.start, len(span)))
                )
        return found

    def _answer(self, address: int, size: int) -> Content:
        """Empty, unless a harness answers this read. A replay must then read the same address."""
        devices, recording = self._outer.devices, self._recording
        if not devices or not devices.answers(address, size):
            return ()
        recording.guards |= {recording.base} - {ABSOLUTE}
        return recording.ask(address, size)

    def load(self, address: int, size: int) -> int:
        if answer := self._answer(address, size):
            return answer[0]
        self._touch(address, size, True)
        return super().peek(address, size)

    def load_pieces(self, address: int, size: int) -> tuple[int, ...]:
        if answer := self._answer(address, size):
            return answer
        self._touch(address, size, True)
        return super().load_pieces(address, size)

    def peek(self, address: int, size: int) -> int:
        self._touch(address, size, False)
        return super().peek(address, size)

    def _note_store(self, address: int, size: int) -> None:
        self._touch(address, size, False)
        self._written.update(range(address, address + size))

    def place(self, address: int) -> str:
        return ""
