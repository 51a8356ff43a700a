"""Write a plan in maskVerif's language, with a procedure for each gadget.

That language has only bitwise operations. A circuit with any other is written bit by bit: each
word is computed silently, and a `leak` of all its bits stands for the probe on it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from maskproof.extraction.circuit import Circuit, Gate
from maskproof.extraction.readers.mv.tree import RESERVED
from maskproof.extraction.writers import mv
from maskproof.extraction.writers.plan import Names
from maskproof.reference.ops import Op, compute
from maskproof.verify.compose.gadgets import body
from maskproof.verify.compose.plan import Plan
from maskproof.verify.compose.program import Step
from maskproof.verify.compose.text import remarks, stem

_WIDTHS = (1, 8, 16, 32, 64)


def by_bits(plan: Plan) -> bool:
    """Whether the file needs a variable for each bit."""
    bitwise = all(step.op in (Op.SHARE, Op.XOR, Op.NOT, Op.AND) for step in plan.program.steps)
    return not bitwise or plan.program.word not in _WIDTHS


def write_mv(plan: Plan) -> str:
    """The procedures, then commands that check the gadgets and the whole."""
    shares, names, bits = plan.menu.shares, Names(RESERVED), by_bits(plan)
    main = names.take(stem(plan))
    procedures = {gadget: names.take(gadget.label) for gadget in plan.gadgets}
    notes = remarks(plan)
    if bits:
        notes.append("Word x is the bits x_0, x_1, ..., lowest first. A leak is one word probe.")
    if plan.property == "pini":
        notes.append("maskVerif has no PINI, so the last command asks for NI, which PINI implies.")
    parts = ["".join(f"(* {note.encode('ascii', 'replace').decode()} *)\n" for note in notes)]
    commands = []
    for gadget, name in procedures.items():
        circuit = replace(body(gadget, shares), name=name)
        parts.append(_bit_procedure(circuit) if bits else mv.write_mv(circuit, commands=[]))
        if gadget.name and not bits:
            commands.append(f"noglitch {mv.PROPERTIES.get(gadget.claim, 'NI')} {name}\n")
    commands.append(f"noglitch {mv.PROPERTIES.get(plan.property, 'NI')} {main}\n")

    def vectors(name: str, width: int) -> list[str]:
        wanted = [f"{name}_{bit}" for bit in range(width)] if bits else [name]
        return [names.take(each, shares) for each in wanted]

    count = len(plan.program.inputs)
    wanted = [*plan.program.inputs, *(f"v{number}_" for number in range(len(plan.calls)))]
    sharings = [vectors(name, width) for name, width in zip(wanted, plan.widths, strict=True)]
    outputs = [vectors(f"out{k}_", plan.widths[x]) for k, x in enumerate(plan.results)]
    lines = [
        f"leak {names.take('seen')} ({', '.join(f'{bit}[{share}]' for bit in word)})"
        for word in sharings[:count] * bits
        for share in range(shares)
    ]
    for result, call in zip(sharings[count:], plan.calls, strict=True):
        arguments = ", ".join(name for each in call.arguments for name in sharings[each])
        lines.append(f"({', '.join(result)}) = {procedures[call.gadget]}({arguments})")
    for output, number in zip(outputs, plan.results, strict=True):
        lines += (f"{x} := {y}" for x, y in zip(output, sharings[number], strict=True))
    typed = "" if bits or plan.program.word == 1 else f"w{plan.program.word} "
    header = {"inputs": sharings[:count], "outputs": outputs, "shares": sharings[count:]}
    declared = {key: _declared(words, shares, typed) for key, words in header.items()}
    return "\n".join([*parts, _procedure(main, declared, lines), "".join(commands)])


def _declared(words: Iterable[Sequence[str]], shares: int, typed: str = "") -> list[str]:
    return [f"{typed}{name}[0:{shares - 1}]" for word in words for name in word]


def _procedure(name: str, header: dict[str, list[str]], lines: Iterable[str]) -> str:
    sections = "\n".join(f"  {key}: {', '.join(items)}" for key, items in header.items() if items)
    return f"proc {name}:\n{sections};\n\n" + "".join(f"  {line};\n" for line in lines) + "end\n"


def _bit_procedure(circuit: Circuit) -> str:
    def bits(name: str, value: int) -> list[str]:
        return [f"{name}_{bit}_" for bit in range(circuit.gates[value].width)]

    inputs = [bits(port.name, port.values[0]) for port in circuit.inputs]
    words = [[f"{bit}[{i}]" for bit in word] for word in inputs for i in range(circuit.shares)]
    lines, randoms = [], []
    for value, gate in enumerate(circuit.gates[len(words) :], len(words)):
        word = bits("r" if gate.op is Op.RANDOM else "t", value)
        words.append([f"{name}{value}" for name in word])
        if gate.op is Op.RANDOM:
            randoms += words[value]
        else:
            sums = _sums(circuit, gate, [words[operand] for operand in gate.operands])
            for name, terms in zip(words[value], sums, strict=True):
                lines.append(f"{name} <- {' + '.join(terms) or '(0d0 : w1)'}")
        if gate.op is not Op.CONST:
            lines.append(f"leak seen{value} ({', '.join(words[value])})")
    result = circuit.outputs[0].values
    output = bits("c", result[0])
    for share, value in enumerate(result):
        lines += (f"{x}[{share}] := {y}" for x, y in zip(output, words[value], strict=True))
    header = {
        "inputs": _declared(inputs, circuit.shares),
        "outputs": _declared([output], circuit.shares),
        "randoms": randoms,
    }
    return _procedure(circuit.name, header, lines)


def _sums(circuit: Circuit, gate: Gate, operands: list[list[str]]) -> Iterator[list[str]]:
    """The terms of each bit of a gate."""
    op, width, _, parameter = gate
    step = Step.of(circuit, gate)
    if op is Op.CONST:
        yield from (
            ["(0d1 : w1)"] * (compute(op, width, 0, 0, parameter) >> k & 1) for k in range(width)
        )
    elif op is Op.NOT:
        yield from ([f"~{bit}"] for bit in operands[0])
    elif op is Op.XOR:
        yield from map(list, zip(*operands, strict=True))
    elif not step.is_product:
        columns = step.columns(len(operands[0]))
        yield from (_picked(operands[0], columns, k) for k in range(width))
    else:
        a, b = operands
        tables = [step._replace(constant=1 << i).columns(width) for i in range(width)]
        for k in range(width):
            rows = (_picked(b, table, k) for table in tables)
            yield [f"{x} * ({' + '.join(row)})" for x, row in zip(a, rows, strict=True) if row]


def _picked(bits: list[str], columns: Sequence[int], row: int) -> list[str]:
    return [bit for bit, column in zip(bits, columns, strict=True) if column >> row & 1]
