"""Small circuits, each with a question, for comparing the engine with the oracle.

Everything is drawn from a `random.Random`: Hypothesis supplies one that it can shrink, and the long
run supplies a seeded one. Arbitrary circuits nearly all fall to one probe, so the families here
mostly keep shares apart, and `sharpen` and `isolate` then hide the wires that make the answer easy.
"""

from dataclasses import replace
from functools import partial, reduce
from itertools import combinations, islice
from math import comb
from typing import NamedTuple

from hypothesis import strategies as st

from maskproof.extraction.circuit import SOURCES, Circuit, Gate, Leak, Port, Wire
from maskproof.extraction.errors import Position
from maskproof.reference.ops import Op
from tests.support import oracle

PROPERTIES = ["probing", "ni", "sni", "pini"]
MODELS = ["value", "transition", "glitch", "glitch+transition"]
BINARY = [Op.XOR, Op.AND, Op.OR, Op.ADD, Op.SUB, Op.MUL]
UNARY = [Op.NOT, Op.REGISTER, Op.SHL, Op.SHR, Op.ROL, Op.RESIZE, Op.LINEAR, Op.LOOKUP]
HERE = Position("generated")


class Case(NamedTuple):
    circuit: Circuit
    property: str
    order: int
    model: str
    probe: str


class Builder:
    """Writes a circuit, with registers and overwrites sprinkled in."""

    def __init__(self, rng, name, shares, inputs, width=1, arithmetic=0.0):
        self.rng, self.width = rng, width
        self.circuit = Circuit(name, HERE)
        self.overwrites = rng.choice([0, 0.1, 0.4])
        self.steady = rng.choice([0, 0, 0.2, 0.8])
        self.inputs = [
            self.circuit.add_input(
                letter, [f"{letter}{i}" for i in range(shares)], width, HERE, self.odds(arithmetic)
            )
            for letter in "abc"[:inputs]
        ]

    def odds(self, probability):
        return self.rng.random() > 1 - probability

    def random(self, width=None):
        return self.circuit.add_random(f"r{len(self.circuit.randoms)}", width or self.width, HERE)

    def wire(self, value):
        gates = self.circuit.gates
        candidates = [*gates[value].operands, self.rng.randrange(len(gates))]
        previous = self.rng.choice(candidates) if self.odds(self.overwrites) else None
        return Wire(value, HERE, f"v{value}", not self.odds(self.steady), previous)

    def gate(self, op, *operands, width=None, parameter=0):
        width = width or self.circuit.gates[operands[0]].width
        value = self.circuit.add_gate(op, width, operands, parameter)
        self.circuit.wires.append(self.wire(value))
        return value

    def xor(self, *values):
        return reduce(partial(self.gate, Op.XOR), values)

    def times(self, a, b):
        if self.width == 1:
            return self.gate(Op.AND, a, b)
        return self.gate(Op.MUL, a, b, parameter=3)

    def register(self, value):
        return self.gate(Op.REGISTER, value)

    def constant(self, width):
        return self.circuit.add_gate(Op.CONST, width, (), self.rng.randrange(1 << width))

    def anything(self, op, a, b):
        """`op` on one or both of the operands, with any parameter that fits."""
        rng, width = self.rng, self.circuit.gates[a].width
        if op in BINARY:
            if self.circuit.gates[b].width != width:
                b = self.gate(Op.RESIZE, b, width=width)
            return self.gate(op, a, b, parameter=rng.randrange(1 << width) if op == Op.MUL else 0)
        if op in (Op.SHL, Op.SHR, Op.ROL):
            return self.gate(op, a, parameter=rng.randrange(width + (op != Op.ROL)))
        if op in (Op.NOT, Op.REGISTER):
            return self.gate(op, a)
        result = rng.choice([width, rng.randint(1, 3)])
        if op == Op.RESIZE:
            return self.gate(op, a, width=result)
        if op == Op.LOOKUP and result == width and self.odds(0.5):
            entries = rng.sample(range(1 << width), 1 << width)
        else:
            count = width if op == Op.LINEAR else 1 << width
            entries = [rng.randrange(1 << result) for _ in range(count)]
        return self.gate(op, a, width=result, parameter=tuple(entries))

    def output(self, values):
        name = f"out{len(self.circuit.outputs)}"
        self.circuit.outputs.append(Port(name, tuple(map(self.wire, values))))


def random_circuit(rng, name, width, shapes, ops):
    """Gates that mostly stay within one share index, or cross over behind a mask."""
    shares, inputs, most_randoms = rng.choice(shapes)
    build = Builder(rng, name, shares, inputs, width, arithmetic=0.3 if width > 1 else 0.05)
    circuit = build.circuit
    domains = [list(column) for column in zip(*build.inputs, strict=True)]
    count = max(rng.randint(0, most_randoms), rng.randint(0, most_randoms))
    randoms = [
        build.random(rng.choice([width, width, rng.randint(1, width)])) for _ in range(count)
    ]
    common = [build.constant(width) for _ in range(rng.randint(0, 1))]
    if build.odds(0.2):
        common.append(circuit.add_public("p", rng.randint(1, min(width, 2)), HERE))
    only_added = build.odds(0.5)
    masked = set(randoms)
    stray = rng.choice([0.1, 0.3, 0.6])

    def pick(values):
        return values[-1] if build.odds(0.4) else rng.choice(values)

    for _ in range(rng.randint(2, 14)):
        home = rng.choice(domains)
        a, op = pick(home), rng.choice(ops)
        if randoms and build.odds(0.35):
            b = rng.choice(randoms)
            op = op if build.odds(0.3) else Op.XOR
        elif common and build.odds(0.25):
            b = rng.choice(common)
        else:
            b = pick(rng.choice(domains) if build.odds(stray) else home)
        if only_added and masked & {a, b} and op not in (Op.NOT, Op.REGISTER):
            op = Op.XOR
        start = len(circuit.gates)
        value = build.anything(op, *rng.sample([a, b], 2))
        value = build.register(value) if build.odds(0.2) else value
        if masked & {a, b}:
            masked.update(range(start, value + 1))
        home.append(value)
    for _ in range(rng.choice([0, 0, 1, 2])):
        seen = tuple(pick(rng.choice([*domains, *[randoms] * bool(randoms)])) for _ in range(3))
        circuit.leaks.append(Leak(seen[: rng.randint(1, 3)], HERE))
    for _ in range(rng.randint(0, 2)):
        homes = rng.sample(domains, shares) if build.odds(0.15) else domains
        values = [pick(home) for home in homes]
        if len({circuit.gates[value].width for value in values}) > 1:
            values = [build.gate(Op.RESIZE, value, width=width) for value in values]
        build.output(values)
    return circuit


def bit_circuit(rng):
    # shares, inputs, most randoms
    shapes = [(3, 1, 5), (3, 2, 4), (4, 1, 5), (4, 2, 3), (2, 2, 4), (2, 3, 3), (3, 3, 2)] * 3
    ops = [Op.XOR] * 4 + [Op.AND] * 3 + [Op.OR, Op.NOT, rng.choice(BINARY + UNARY)]
    return random_circuit(rng, "bits", 1, [*shapes, (1, 2, 2), (4, 3, 0)], ops)


def word_circuit(rng):
    width = rng.choice([2, 2, 3])
    shapes = {
        2: [(2, 1, 3), (3, 1, 2), (3, 1, 2), (2, 2, 1), (2, 2, 2), (4, 1, 1), (3, 2, 0), (1, 3, 1)],
        3: [(2, 1, 1), (2, 1, 2), (3, 1, 0), (3, 1, 1), (2, 2, 0)],
    }
    return random_circuit(rng, "words", width, shapes[width], [Op.XOR] * 3 + BINARY + UNARY)


def tuple_circuit(rng):
    """Probes on tuples of short masked sums, which together may need more shares than any one."""
    shares, inputs = rng.choice([(3, 1), (4, 1), (4, 1), (4, 1), (3, 2), (4, 2)])
    build = Builder(rng, "tuples", shares, inputs)
    randoms = [build.random() for _ in range(rng.randint(2, 5 - inputs))]

    def term():
        pair = rng.sample(rng.choice(build.inputs), rng.choice([1, 2, 2, 2, 2, 2]))
        return build.gate(rng.choice([Op.XOR] * 5 + [Op.AND]), *pair) if pair[1:] else pair[0]

    tuples = []
    for _ in range(rng.randint(1, 2)):
        masks = rng.sample(randoms, rng.choice([2, 2, len(randoms)]))
        tuples.append([build.xor(mask, term()) for mask in masks])
        tuples.append([build.xor(mask, term()) if build.odds(0.2) else mask for mask in masks])
    if build.odds(0.3):
        build.output([rng.choice(rng.choice(tuples)) for _ in range(shares)])
    build.circuit.leaks = [Leak(tuple(values), HERE) for values in tuples]
    sources = build.circuit.names if build.odds(0.4) else ()
    build.circuit.wires = [wire for wire in build.circuit.wires if wire.value in sources]
    return build.circuit


def sum_circuit(rng):
    """Sums of products under a few shared masks, which cancel only in the right company."""
    shares, inputs = rng.choice([(3, 2), (3, 2), (4, 1), (4, 1), (4, 2)])
    build = Builder(rng, "sums", shares, inputs)
    randoms = [build.random() for _ in range(rng.randint(2, 6 - inputs))]
    ops = [Op.XOR] if build.odds(0.6) else [Op.XOR, Op.AND, Op.OR]
    sums = []
    for _ in range(rng.randint(3, 7)):
        total = build.xor(*rng.sample(randoms, rng.randint(1, 2)))
        for _ in range(rng.randint(1, 2)):
            factors = [rng.choice(port) for port in rng.choices(build.inputs, k=rng.randint(1, 2))]
            total = build.xor(total, reduce(build.times, factors))
        if sums and build.odds(0.3):
            total = build.gate(rng.choice(ops), total, rng.choice(sums + randoms))
        sums.append(build.register(total) if build.odds(0.7) else total)
    for _ in range(rng.randint(0, 2)):
        build.output(rng.choices(sums, k=shares))
    return build.circuit


def pairwise(build, diagonal, crossed):
    """Add a term to share i for every other share j, with one random for each pair."""
    shares = list(diagonal)
    for i, j in combinations(range(len(shares)), 2):
        r = build.random()
        shares[i] = build.xor(shares[i], crossed(i, j, r))
        shares[j] = build.xor(shares[j], crossed(j, i, r))
    return shares


def isw(build, a, b):
    def crossed(i, j, r):
        return r if i < j else build.xor(r, build.times(a[j], b[i]), build.times(a[i], b[j]))

    return pairwise(build, map(build.times, a, b), crossed)


def dom(build, a, b):
    def crossed(i, j, r):
        return build.register(build.xor(build.times(a[i], b[j]), r))

    return pairwise(build, map(build.times, a, b), crossed)


def pini1(build, a, b, hold=lambda value: value):
    def crossed(i, j, r):
        blind = hold(build.gate(Op.AND, build.gate(Op.NOT, a[i]), hold(r)))
        return build.xor(blind, hold(build.gate(Op.AND, a[i], hold(build.xor(b[j], r)))))

    return pairwise(build, map(hold, map(partial(build.gate, Op.AND), a, b)), crossed)


def hpc2(build, a, b):
    return pini1(build, a, b, build.register)


def and_without_randoms(build, a, b):
    gate = build.gate
    return [build.xor(gate(Op.AND, x, b[0]), gate(Op.OR, x, gate(Op.NOT, b[-1]))) for x in a]


def isw_refresh(build, a):
    return pairwise(build, a, lambda i, j, r: r)


def simple_refresh(build, a):
    randoms = [build.random() for _ in a[1:]]
    return [build.xor(a[0], *randoms), *map(build.xor, a[1:], randoms)]


def ring_refresh(build, a):
    randoms = [build.random() for _ in a]
    return [build.register(build.xor(x, randoms[i], randoms[i - 1])) for i, x in enumerate(a)]


def refresh_then_multiply(build, a):
    refreshed = build.rng.choice([simple_refresh, isw_refresh])(build, a)
    return build.rng.choice([isw, dom])(build, a, refreshed)


def boolean_to_arithmetic(build, a):
    def step(mask):
        return build.gate(Op.SUB, build.xor(a[0], mask), mask)

    r = build.random()
    return [build.xor(step(r), a[0], step(build.xor(r, a[1]))), a[1]]


def arithmetic_refresh(build, a):
    build.circuit.inputs[0] = build.circuit.inputs[0]._replace(arithmetic=True)
    randoms = [build.random() for _ in a[1:]]
    rest = map(partial(build.gate, Op.SUB), a[1:], randoms)
    return [reduce(partial(build.gate, Op.ADD), randoms, a[0]), *rest]


# gadget, inputs, (shares, width) to choose from
GADGETS = [
    *((each, 2, [(2, 1), (2, 2)] + [(3, 1)] * 5) for each in (isw, dom, pini1, hpc2)),
    (isw, 2, [(3, 1)] * 6 + [(4, 1)]),
    (and_without_randoms, 2, [(2, 1), (2, 2), (2, 3)]),
    (isw_refresh, 1, [(3, 1), (4, 1), (4, 1), (3, 2)]),
    (simple_refresh, 1, [(3, 1), (4, 1), (4, 1), (3, 2), (2, 3)]),
    (ring_refresh, 1, [(3, 1), (4, 1), (4, 1), (2, 2)]),
    (refresh_then_multiply, 1, [(2, 1), (2, 2), (3, 1), (3, 1), (3, 1)]),
    (boolean_to_arithmetic, 1, [(2, 2), (2, 3)]),
    (arithmetic_refresh, 1, [(2, 3), (3, 2)]),
]


def mutate(rng, circuit):
    """Make one of the slips that a programmer might."""
    gates = circuit.gates
    index = rng.choice([index for index, gate in enumerate(gates) if gate.op not in SOURCES])
    op, width, operands, _ = gates[index]
    slip = rng.choice(["random", "operand", "operation", "order", "leak", "register"])
    if slip == "random" and circuit.randoms:
        old, new = sorted(rng.choices(circuit.randoms, k=2), reverse=True)
        for user, gate in enumerate(gates):
            if old in gate.operands and rng.random() < 0.8:
                reused = tuple(new if value == old else value for value in gate.operands)
                gates[user] = gate._replace(operands=reused)
    elif slip == "operand":
        rewired = (rng.randrange(index), *rng.sample(operands, len(operands) - 1))
        gates[index] = gates[index]._replace(operands=rewired)
    elif slip == "order" and op == gates[operands[0]].op == Op.XOR:
        # (x ^ y) ^ z becomes (z ^ y) ^ x, where z comes early enough.
        (x, y), z = gates[operands[0]].operands, operands[1]
        if z < operands[0]:
            gates[operands[0]] = Gate(op, width, (z, y))
            gates[index] = Gate(op, width, (operands[0], x))
        else:
            circuit.wires.append(Wire(circuit.add_gate(op, width, (z, y)), HERE))
    elif slip == "leak":
        circuit.leaks.append(Leak((index, rng.randrange(index)), HERE))
    elif slip == "register":
        gates[index] = Gate(Op.NOT if op == Op.REGISTER else Op.REGISTER, width, operands[:1])
    else:
        ops = [Op.XOR, Op.AND, Op.OR, Op.ADD] if operands[1:] else [Op.NOT, Op.REGISTER]
        gates[index] = Gate(rng.choice(ops), width, operands)


def mutated_gadget(rng):
    gadget, inputs, sizes = rng.choice(GADGETS)
    shares, width = rng.choice(sizes)
    build = Builder(rng, gadget.__name__, shares, inputs, width)
    result = gadget(build, *build.inputs)
    build.output([build.register(value) for value in result] if build.odds(0.3) else result)
    for _ in range(rng.choice([0, 1, 1, 1, 2, 3])):
        mutate(rng, build.circuit)
    return build.circuit


def cells(case):
    """How many table entries the oracle needs for a case that holds."""
    circuit = case.circuit
    probes = len(oracle.Attacker(circuit, case.model, case.probe).probes(case.property))
    sets = sum(comb(probes, size + 1) for size in range(case.order))
    return sets << sum(gate.width for gate in circuit.gates if gate.op in SOURCES)


def thin(rng, case):
    """Hide wires until the oracle can afford the case."""
    budget = rng.choice([1 << 18] * 8 + [1 << 20] * 7 + [1 << 22])
    while case.circuit.wires and cells(case) > budget:
        wires = case.circuit.wires
        kept = sorted(rng.sample(range(len(wires)), len(wires) * 3 // 4))
        case = case._replace(circuit=replace(case.circuit, wires=[wires[at] for at in kept]))
    return case


def hide(case, views):
    """Remove each wire and leak that offers one of these views, and calm each such output."""
    circuit = case.circuit
    attacker = oracle.Attacker(circuit, case.model, case.probe)

    def stays(view, place):
        return not any(view(place, bit) in views for bit in (None, 0, 1, 2))

    def calm(wire):
        return wire if stays(attacker.on_wire, wire) else Wire(wire.value, HERE, glitches=False)

    wires = [wire for wire in circuit.wires if stays(attacker.on_wire, wire)]
    leaks = [leak for leak in circuit.leaks if stays(attacker.on_leak, leak)]
    outputs = [port._replace(wires=tuple(map(calm, port.wires))) for port in circuit.outputs]
    return case._replace(circuit=replace(circuit, wires=wires, leaks=leaks, outputs=outputs))


def sharpen(rng, case):
    """Hide what falls to a single probe."""
    fatal = [probe for (probe,) in oracle.attacks(*case._replace(order=1))]
    if any(probe.output is not None for probe in fatal) and rng.random() < 0.7:
        case = case._replace(circuit=replace(case.circuit, outputs=[]))
    return hide(case, {probe.sees for probe in fatal})


def isolate(rng, case, attacks):
    """Try to leave just one of the attacks, so that an engine which misses it says "holds"."""
    minimal = []
    for attack in attacks:
        if not any(set(smaller) <= set(attack) for smaller in minimal):
            minimal.append(attack)
    kept, hidden = max(rng.choices(minimal, k=3), key=len), set()
    for attack in minimal:
        others = [probe.sees for probe in attack if probe not in kept and probe.output is None]
        if others and hidden.isdisjoint(others):
            hidden.add(rng.choice(others))
    return hide(case, hidden)


def meaningful(case):
    """The case, or the nearest one that is not refused for holding by its letter alone."""
    if case.circuit.shares == 1:
        return case._replace(property="probing")
    if case.property != "probing":
        case = case._replace(order=min(case.order, case.circuit.shares - 1))
    if case.property in ("sni", "pini") and not case.circuit.outputs:
        circuit = replace(case.circuit, gates=[*case.circuit.gates])
        zero = Wire(circuit.add_gate(Op.CONST, 1), HERE)
        circuit.outputs = [Port("zero", (zero,) * circuit.shares)]
        return case._replace(circuit=circuit)
    return case


def draw_case(rng, family, redraws=3):
    """A circuit of one family, and a question about it."""
    circuit = family(rng)
    usual = max(circuit.shares - 1, 1)
    order = rng.choice([usual] * 5 + [max(usual - 1, 1), rng.randint(1, 4)])
    words = any(gate.width > 1 for gate in circuit.gates)
    probe = rng.choice(["word", "bit"] if words else ["word"] * 4 + ["bit"])
    case = Case(circuit, rng.choice(PROPERTIES), order, rng.choice(["value", *MODELS]), probe)
    if order > 1 and rng.random() < 0.8:
        case = sharpen(rng, case)
    case = thin(rng, meaningful(case))
    if redraws and rng.random() < 0.6:
        attacks = list(islice(oracle.attacks(*case), 200))
        return isolate(rng, case, attacks) if attacks else draw_case(rng, family, redraws - 1)
    return case


FAMILIES = [bit_circuit, word_circuit, sum_circuit, tuple_circuit, mutated_gadget]


def cases(family):
    """The Hypothesis strategy for one of `FAMILIES`."""
    return st.randoms(note_method_calls=False).map(lambda rng: draw_case(rng, family))
