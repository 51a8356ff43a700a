"""Write a plan in Jasmin, with a function for each gadget.

A word is one or two 32-bit limbs, low one first. On AVX2 a limb holds eight independent instances.
Sharings live on the stack, so that a circuit of any size fits the registers.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.writers.plan import Names
from maskproof.reference.ops import Op, compute
from maskproof.verify.compose.gadgets import Gadget, body, counts
from maskproof.verify.compose.plan import Plan
from maskproof.verify.compose.program import Step
from maskproof.verify.compose.text import remarks, stem

_ONES = 0xFFFFFFFF
_SHIFTS = {"<<": "#VPSLL_8u32", ">>": "#VPSRL_8u32", ">>s": "#VPSRA_8u32"}
_SHORT_LIFE = 8  # the most instructions for which a value keeps a register

Value = int | str
"""The result of the instruction with this number, or a place in memory."""


def limbs(width: int) -> int:
    return (width + 31) // 32


def symbol(plan: Plan) -> str:
    """The name of the exported function."""
    return Names(()).take(stem(plan))


class _Instruction(NamedTuple):
    operator: str  # ^, &, a shift, "copy", or "text" for a statement that has no result
    operands: tuple[Value, ...]
    number: int = 0  # a distance, or the constant that is the second operand
    text: str = ""


class _Code:
    """Straight-line code on limbs."""

    def __init__(self) -> None:
        self.instructions: list[_Instruction] = []

    def add(self, operator: str, *operands: Value, number: int = 0, text: str = "") -> Value:
        self.instructions.append(_Instruction(operator, operands, number, text))
        return len(self.instructions) - 1

    def store(self, array: str, start: int, word: Sequence[Value]) -> None:
        for index, limb in enumerate(word, start):
            self.add("text", limb, text=f"{array}[{index}] = {{}};")

    def load(self, array: str, start: int, width: int) -> list[Value]:
        """A word from outside, without the bits above its width."""
        word: list[Value] = [f"{array}[{start + limb}]" for limb in range(limbs(width))]
        if width % 32:
            word[-1] = self.add("&", word[-1], number=(1 << width % 32) - 1)
        return word

    def linear(self, word: Sequence[Value], columns: Sequence[int], width: int) -> list[Value]:
        """A linear map, as a sum of masked shifts: one for each diagonal of its matrix."""
        masks: list[dict[tuple[int, int], int]] = [defaultdict(int) for _ in range(limbs(width))]
        for bit, column in enumerate(columns):
            for row in (row for row in range(width) if column >> row & 1):
                masks[row // 32][bit // 32, row % 32 - bit % 32] |= 1 << row % 32
        result = []
        for diagonals in masks:
            total: Value | None = None
            for (limb, distance), mask in (diagonals or {(0, 0): 0}).items():
                term = word[limb]
                if distance:
                    term = self.add("<<" if distance > 0 else ">>", term, number=abs(distance))
                if mask != (_ONES << distance & _ONES if distance > 0 else _ONES >> -distance):
                    term = self.add("&", term, number=mask)
                total = term if total is None else self.add("^", total, term)
            assert total is not None
            result.append(total)
        return result


class _Writer:
    def __init__(self, plan: Plan, target: str) -> None:
        self.plan, self.vector = plan, target == "avx2"
        self.names = Names([symbol(plan)])
        self.constants: dict[int, str] = {}
        self.products: dict[Step, str] = {}
        self.called: dict[Gadget | int, str] = {}  # a number stands for the copy of that width
        self.functions: list[str] = []
        self.drawn = 0

    def statements(self, code: _Code, registers: int) -> list[str]:
        """Give short-lived values one of so many registers, and the others a stack slot."""
        last = {x: index for index, each in enumerate(code.instructions) for x in each.operands}
        homes: dict[Value, str] = {}
        free_registers, free_slots = [f"t{k}" for k in range(registers)], list[str]()
        slots, lines = count(), []
        for index, instruction in enumerate(code.instructions):
            operands = []
            for operand, scratch in zip(instruction.operands, "xy", strict=False):
                home = homes.get(operand, str(operand))
                lines += [f"{scratch} = {home};"] * ("[" in home)
                operands.append(scratch if "[" in home else home)
            for operand in dict.fromkeys(instruction.operands):
                if operand in homes and last[operand] == index:
                    (free_slots if "[" in homes[operand] else free_registers).append(homes[operand])
            if instruction.operator == "text":
                lines.append(instruction.text.format(*operands))
            elif free_registers and last.get(index, index) - index <= _SHORT_LIFE:
                homes[index] = free_registers.pop()
                lines.append(self.assignment(homes[index], instruction, operands))
            else:
                homes[index] = free_slots.pop() if free_slots else f"s[{next(slots)}]"
                lines.append(f"{self.assignment('x', instruction, operands)} {homes[index]} = x;")
        temporaries = " ".join(["x", "y", *(f"t{k}" for k in range(registers))])
        return [f"reg word {temporaries};", f"stack word[{max(next(slots), 1)}] s;", *lines]

    def assignment(self, target: str, instruction: _Instruction, operands: list[str]) -> str:
        operator, _, number, _ = instruction
        if operator == "copy":
            return f"{target} = {operands[0]};"
        if operator in _SHIFTS and self.vector:
            return f"{target} = {_SHIFTS[operator]}({operands[0]}, {number});"
        if operator in _SHIFTS:
            return f"{target} = {operands[0]} {operator} {number};"
        if operands[1:]:
            return f"{target} = {operands[0]} {operator} {operands[1]};"
        constant = hex(number)
        if self.vector:
            constant = self.constants.setdefault(number, f"ALL_{number:08X}")
        return f"y = {constant}; {target} = {operands[0]} {operator} y;"

    def define(self, head: str, arrays: dict[str, int], lines: list[str]) -> None:
        """A function that writes to its first array."""
        first = next(iter(arrays))
        parameters = ", ".join(
            f"reg {'mut' if name == first else 'const'} ptr word[{size}] {name}"
            for name, size in arrays.items()
            if size
        )
        opening = f"{head}({parameters}) -> reg ptr word[{arrays[first]}] {{"
        self.functions.append("\n  ".join([opening, *lines, f"return {first};"]) + "\n}\n")

    def field_product(self, step: Step) -> str:
        """A function that multiplies the two words of an array, and leaves the product first."""
        if step not in self.products:
            code, size = _Code(), limbs(step.width)
            doubling = step._replace(constant=2).columns(step.width)
            total: list[Value] = []
            for bit in reversed(range(step.width)):
                top: Value = f"p[{size + bit // 32}]"
                top = top if bit % 32 == 31 else code.add("<<", top, number=31 - bit % 32)
                spread = code.add(">>s", top, number=31)
                terms = [code.add("&", f"p[{limb}]", spread) for limb in range(size)]
                doubled = code.linear(total, doubling, step.width) if total else []
                total = [code.add("^", *x) for x in zip(doubled, terms, strict=False)] or terms
            code.store("p", 0, total)
            name = self.products[step] = self.names.take("field_product")
            self.define(f"fn {name}", {"p": 2 * size}, self.statements(code, 2))
        return self.products[step]

    def operation(
        self, code: _Code, step: Step, words: list[list[Value]], bits: int
    ) -> list[Value]:
        """One gate, whose first operand has `bits` bits."""
        size = limbs(step.width)
        if step.is_product and step.op is Op.MUL:
            code.store("p", 0, [*words[0], *words[1]])
            code.add("text", text=f"p = {self.field_product(step._replace(operands=(0, 0)))}(p);")
            return [code.add("copy", f"p[{limb}]") for limb in range(size)]
        if len(words) == 2:
            operator = "^" if step.op is Op.XOR else "&"
            return [code.add(operator, *pair) for pair in zip(*words, strict=True)]
        offset = compute(step.op, step.width, 0, step.constant, step.parameter)
        word = code.linear(words[0], step.columns(bits), step.width)
        parts = [offset >> 32 * limb & _ONES for limb in range(size)]
        return [code.add("^", x, number=k) if k else x for x, k in zip(word, parts, strict=True)]

    def gadget(self, name: str, circuit: Circuit) -> None:
        code, gates, shares = _Code(), circuit.gates, circuit.shares
        size, result = limbs(gates[0].width), circuit.outputs[0].values
        arrays = {"c": shares * limbs(gates[result[0]].width)}
        words: dict[int, list[Value]] = {}
        for port in circuit.inputs:
            arrays[port.name] = shares * size
            for share, value in enumerate(port.values):
                words[value] = [f"{port.name}[{share * size + limb}]" for limb in range(size)]
        arrays["r"] = 0
        for value, gate in enumerate(gates):
            if gate.op is Op.RANDOM:
                words[value] = code.load("r", arrays["r"], gate.width)
                arrays["r"] += size
            elif gate.operands:
                step = Step.of(circuit, gate)
                operands, bits = [words[x] for x in step.operands], gates[step.operands[0]].width
                words[value] = self.operation(code, step, operands, bits)
            if value in result:
                code.store("c", result.index(value) * len(words[value]), words[value])
        # A function that calls another leaves it the registers.
        calls = any(x.op is Op.MUL and Step.of(circuit, x).is_product for x in gates)
        lines = [f"stack word[{2 * size}] p;"] * calls + self.statements(code, 0 if calls else 4)
        self.define(f"fn {name}", arrays, lines)

    def copy(self, width: int) -> str:
        """A function that copies a sharing in or out."""
        if width not in self.called:
            code, size = _Code(), self.plan.menu.shares * limbs(width)
            for start in range(0, size, limbs(width)):
                code.store("c", start, code.load("a", start, width))
            self.called[width] = self.names.take("copy")
            self.define(
                f"fn {self.called[width]}", {"c": size, "a": size}, self.statements(code, 1)
            )
        return self.called[width]

    def call(self, gadget: Gadget, arrays: list[str]) -> str:
        """The statement that runs a gadget on the next randoms. The first array is its output."""
        shares = self.plan.menu.shares
        if gadget not in self.called:
            self.called[gadget] = self.names.take(f"masked_{gadget.label}")
            self.gadget(self.called[gadget], body(gadget, shares))
        needed = counts(gadget, shares)[0] * limbs(gadget.width)
        passed = arrays + [f"r[{self.drawn}:{needed}]"] * bool(needed)
        self.drawn += needed
        return f"{arrays[0]} = {self.called[gadget]}({', '.join(passed)});"

    def main(self) -> Iterator[str]:
        """The exported function only passes pointers, since an ARM load reaches just 4 KB."""
        plan, inputs = self.plan, len(self.plan.program.inputs)
        sizes = [plan.menu.shares * limbs(width) for width in plan.widths]
        yield from (f"stack word[{size}] v{number};" for number, size in enumerate(sizes))
        for number, size in enumerate(sizes[:inputs]):
            copy = self.copy(plan.program.word)
            yield f"v{number} = {copy}(v{number}, a[{number * size}:{size}]);"
        for number, (gadget, arguments, width, _) in enumerate(plan.calls, inputs):
            arrays = [f"v{each}" for each in (number, *arguments)]
            if gadget.first:
                yield f"stack word[{sizes[number]}] fresh{number};"
                yield self.call(plan.menu.refresh(width), [f"fresh{number}", arrays[1]])
                gadget, arrays[1] = gadget._replace(first="", claim="sni"), f"fresh{number}"
            yield self.call(gadget, arrays)
        written = 0
        for result in plan.results:
            place = f"c[{written}:{sizes[result]}]"
            yield f"{place} = {self.copy(plan.widths[result])}({place}, v{result});"
            written += sizes[result]


def buffers(plan: Plan) -> dict[str, int]:
    """The limbs in each argument. With no randoms there is no `r`."""
    shares, program = plan.menu.shares, plan.program
    sizes = {
        "c": shares * sum(limbs(plan.widths[result]) for result in plan.results),
        "a": shares * len(program.inputs) * limbs(program.word),
        "r": sum(counts(x.gadget, shares)[0] * limbs(x.width) for x in plan.calls),
    }
    return {name: size for name, size in sizes.items() if size}


def write_jasmin(plan: Plan, target: str) -> str:
    """A file that needs no other, for "armv7m" or "avx2"."""
    writer = _Writer(plan, target)
    writer.define(f"export fn {symbol(plan)}", buffers(plan), list(writer.main()))
    notes = [
        *remarks(plan),
        "That is a property of the circuit. The compiler may bring shares together in a register.",
        "",
        "c gets the results, a holds the inputs and r fresh random words. They must not overlap.",
        "Each sharing follows the last, share by share. A word of over 32 bits is two, low first.",
        *["A word holds eight independent 32-bit instances."] * writer.vector,
    ]
    head = [f"// {note}".strip() for note in notes]
    head += "", f"type word = {'u256' if writer.vector else 'u32'};"
    head += (f"u256 {name} = 0x{f'{k:08x}' * 8};" for k, name in writer.constants.items())
    return "\n".join([*head, "", *writer.functions])
