"""Slips planted in one round of a shipped AVX2 cipher, by editing a copy of its assembly.

The code is looped, so an edit is guarded by a counter that lets it run once. No cipher keeps
flags across a vector instruction, and only `aes128` at 8 shares uses ymm15.
"""

import random
import re
from functools import cached_property, reduce
from operator import xor

from maskproof.reference.ops import Op
from maskproof.verify.methods.composed.indices import assign
from maskproof.verify.methods.composed.network import cut, probes_of
from maskproof.verify.methods.composed.sharings import Sharings
from maskproof.verify.methods.composed.ties import accumulations

SLIPS = ("dropped", "reused", "added", "reordered")
ROUNDS = {"first": 0.01, "middle": 0.5, "last": 0.93}  # how far into the last function

_ADDRESS = re.compile(r"-?\d*\(%\w+(,%\w+(,\d)?)?\)")
_SPARE = ("%r11", "%r10", "%r9", "%r8", "%rbx", "%r12")
_PRODUCTS = (Op.AND, Op.OR, Op.LOOKUP)


class Planter:
    """Each slip yields copies of the assembly, with the slip in one place after another."""

    def __init__(self, whole, circuit):
        self.circuit, self.symbol = circuit, whole.functions[-1].symbol
        self.probe = whole.unit.probe
        self.lines = whole.unit.path.read_text().splitlines()
        unused = (r for r in _SPARE if not any(r in line for line in self.lines))
        self.counter, self.address = next(unused), next(unused)
        first = circuit.run.calls[-1].steps.start if whole.functions[1:] else 0
        self.steps = circuit.run.steps[first:]

    def plant(self, slip, round):
        return getattr(self, slip)(int(ROUNDS[round] * len(self.steps)))

    def line(self, at):
        return self.lines[self.steps[at].instruction.position.line - 1]

    def registers(self, at):
        return re.findall(r"%ymm\d+", self.line(at))

    def edited(self, changes):
        """The assembly, where each of these steps runs the given text instead."""
        lines = self.lines[:]
        by_line = {}
        for at, text in changes.items():
            by_line.setdefault(self.steps[at].instruction.position.line - 1, {})[at] = text
        runs = [at for at, s in enumerate(self.steps) if s.instruction.position.line - 1 in by_line]
        for number, texts in by_line.items():
            guarded = [f"incq {self.counter}"]
            for at, text in texts.items():
                test = f"cmpq ${runs.index(at) + 1}, {self.counter}"
                guarded += [test, "jne 1f", text, "jmp 2f", "1:"]
            lines[number] = "; ".join([*guarded, lines[number], "2:"])
        lines[lines.index(f"{self.symbol}:")] += f" movq $0, {self.counter}"
        return "\n".join(lines) + "\n"

    def draws(self, start):
        """The loads of the first two randoms of each gadget, which mask its first pairs of shares.

        A later pair of PINI1 can do without its random in some ciphers.
        """
        randoms, loads = set(self.circuit.randoms), {}
        for at, step in enumerate(self.steps):
            if step.bus and step.bus[0][0] in randoms:
                loads.setdefault(self.network.owner[step.bus[0][0]], []).append(at)
        found = [steps[:2] for steps in loads.values()]
        return sorted(found, key=lambda steps: (steps[0] < start, abs(steps[0] - start)))

    def dropped(self, start):
        """A random is zero."""
        for at, *_ in self.draws(start):
            *others, result = self.registers(at)
            kept = others and "xor" in self.line(at)
            zero = f"vpxor {result}, {result}, {result}"
            yield self.edited({at: f"vmovdqa {others[0]}, {result}" if kept else zero})

    def reused(self, start):
        """A random is read from the address of the one before it."""
        for first, second in (steps for steps in self.draws(start) if len(steps) == 2):
            line = self.line(first)
            noted = f"leaq {_ADDRESS.search(line)[0]}, {self.address}; {line}"
            yield self.edited(
                {first: noted, second: _ADDRESS.sub(f"({self.address})", self.line(second))}
            )

    def added(self, start):
        """Two shares of a value are added."""
        latest, one, two = {}, self.run(1, 0), self.run(2, 0)
        for at, value in self.results(start):
            key = self.sharing[value]
            first, other = latest.setdefault(key, (at, value))
            if key is not None and one[value] ^ one[other] != two[value] ^ two[other]:
                yield self.joined(first, at)

    def reordered(self, start):
        """Two products are added to each other before the mask is added."""
        gates, made = self.circuit.gates, {}
        for at, value in self.results(start):
            made.setdefault(value, at)
            if gates[value].op is Op.XOR:
                for total, last in gates[value].operands, gates[value].operands[::-1]:
                    terms = gates[total].operands if gates[total].op is Op.XOR else ()
                    for first in terms if gates[last].op in _PRODUCTS and last in made else ():
                        if gates[first].op in _PRODUCTS and first in made:
                            steps = sorted([made[first], made[last]])
                            yield self.joined(*steps)

    def joined(self, first, second):
        """The result of one step is kept, and added to that of a later one."""
        keep = f"{self.line(first)}; vmovdqa {self.registers(first)[-1]}, %ymm15"
        meet = f"{self.line(second)}; vpxor {self.registers(second)[-1]}, %ymm15, %ymm15"
        return self.edited({first: keep, second: meet})

    def results(self, start):
        """The steps that write a vector register, each with the value in its lowest lane."""
        for at in range(start, len(self.steps)):
            writes = self.steps[at].writes
            if writes and writes[0].place.startswith("ymm"):
                yield at, writes[0].new[0]

    @cached_property
    def network(self):
        indices = assign(self.circuit, {})
        probes = probes_of(self.circuit, indices, "value", self.probe)
        return cut(self.circuit, indices, probes, accumulations(self.circuit, indices))

    @cached_property
    def sharing(self):
        """For each value, what the other shares of its sharing have too, or None."""
        circuit = self.circuit
        if circuit.shares > 2:
            sharings = Sharings(self.network).complete
            numbers = {v: k for k, shares in sharings.items() for v in shares}
            return [numbers.get(value) for value in range(len(circuit.gates))]
        # Two shares change alike when the masks change and the secrets stay.
        runs = [self.run(0, tape) for tape in range(6)]
        changes = [tuple(x ^ values[0] for x in values) for values in zip(*runs, strict=True)]
        return [change if any(change) else None for change in changes]

    def run(self, secrets, tape):
        """All values, with each of the two drawn from its own seed."""
        gates, secret, mask = self.circuit.gates, random.Random(secrets), random.Random(~tape * 99)
        given = {v: mask.getrandbits(g.width) for v, g in enumerate(gates) if g.op is Op.RANDOM}
        given |= dict.fromkeys(self.circuit.publics, 0)
        for first, *others in (port.values for port in self.circuit.inputs):
            given |= {share: mask.getrandbits(gates[share].width) for share in others}
            given[first] = reduce(
                xor, map(given.get, others), secret.getrandbits(gates[first].width)
            )
        return self.circuit.evaluate(given)
