"""Thumb programs that call shipped gadgets, with share-wise glue between the calls."""

import re

from maskproof.extraction.machine.lift import lift
from maskproof.verify.shipped.table import find

FLUSH = ["str sp, [sp, #-252]", "ldr sp, [sp, #-252]", "add sp, sp, #0", "mov sp, sp"]
"""Fills every latch and bus of `cortex-m` with a public value, and needs no free register."""

CLEAR = ["mov r0, #0", "mov r1, #0", *FLUSH]
SPARE = [line for line in CLEAR if line != FLUSH[0]]  # without the store, `sp` would be lost


def flushed(assembly):
    """The lines of a routine, with `FLUSH` after each instruction."""
    lines = []
    for line in assembly.splitlines():
        lines += [line, *FLUSH] if re.match(r"\t[A-Za-z]", line) else [line]
    return lines


class Program:
    """`main(c, a, r, t)`. A sharing is a base register and an offset."""

    def __init__(self, shares, inputs):
        self.shares, self.randoms, self.slots = shares, 0, 0
        self.inputs = [("r5", 4 * shares * k) for k in range(inputs)]
        self.lines, self.callees = [], {}

    def slot(self):
        self.slots += 1
        return "r7", 4 * self.shares * (self.slots - 1)

    def call(self, name, *operands, variant="hardened", into=None):
        routine = find(name, "armv7m", self.shares, variant=variant)
        self.callees[routine.symbol] = flushed(routine.path.read_text())
        result = into or self.slot()
        for number, (base, offset) in enumerate([result, *operands, ("r6", 4 * self.randoms)]):
            self.lines += [f"movw r{number}, #{offset}", f"add r{number}, r{number}, {base}"]
        self.lines.append(f"bl {routine.symbol}")
        self.randoms += routine.randoms
        return result

    def glue(self, x, y=None, rotation=0, into=None, reverse=False):
        """x, or x XOR a rotation of y, one share index at a time."""
        result = into or self.slot()
        for number, (base, offset) in zip((8, 9, 10), (result, x, y or x), strict=True):
            self.lines += [f"movw r{number}, #{offset}", f"add r{number}, r{number}, {base}"]
        for i in range(self.shares):
            j = self.shares - 1 - i if reverse else i
            self.lines.append(f"ldr r0, [r9, #{4 * i}]")
            if y:
                self.lines += [f"ldr r1, [r10, #{4 * j}]", f"eor r0, r0, r1, ror #{rotation}"]
            self.lines += [f"str r0, [r8, #{4 * i}]", *CLEAR]
        return result

    def finish(self, result):
        self.glue(result, into=("r4", 0))

    @property
    def args(self):
        n = self.shares
        buffers = f"r=rand[{self.randoms or 1}],t=scratch[{n * self.slots or 1}]"
        return f"c=out[{n}],a=in[{len(self.inputs)}][{n}],{buffers}"

    def write(self, folder):
        entry = [".syntax unified", ".thumb", ".global main", ".thumb_func", "main:"]
        entry += ["push {r4-r10, lr}", *(f"mov r{4 + k}, r{k}" for k in range(4))]
        lines = [*entry, *self.lines, "pop {r4-r10, pc}"]
        for callee in self.callees.values():
            lines += [".text", *callee]
        path = folder / "program.s"
        path.write_text("\n".join(lines).replace(", ror #0", "") + "\n")
        return path

    def lift(self, folder):
        return lift(str(self.write(folder)), target="armv7m", function="main", args=self.args)


def random_program(rng):
    """A few steps on random operands, with at most one slip."""
    program = Program(rng.choice([2, 2, 3]), rng.choice([1, 2, 2]))
    slip = rng.choice(["", "", "", "clearing", "callee", "random", "plain", "slot", "reverse"])
    sharings = [*program.inputs]
    for _ in range(rng.randint(2, 5 if program.shares == 2 else 3)):
        x, y = sharings[-1], rng.choice(sharings)
        now = slip if rng.random() < 0.5 else ""
        into = rng.choice(sharings[len(program.inputs) :] or [None]) if now == "slot" else None
        name = rng.choice(["isw", "pini1", "isw_refresh", "isw_refresh", "glue"])
        if name == "glue":
            sharings.append(program.glue(x, y, 0, into, now == "reverse"))
            continue
        if now == "random":
            program.randoms = max(0, program.randoms - 1)
        operands = [x] if name == "isw_refresh" else [x, y]
        variant = "plain" if now == "plain" else "hardened"
        sharings.append(program.call(name, *operands, variant=variant, into=into))
    program.finish(sharings[-1])
    if slip == "clearing":
        del program.lines[rng.choice([k for k, x in enumerate(program.lines) if x in SPARE])]
    if slip == "callee" and program.callees:
        lines = rng.choice([*program.callees.values()])
        clearing = [k for k, x in enumerate(lines) if x in FLUSH[1:] or x.endswith("#0")]
        del lines[rng.choice(clearing)]
    return program
