"""Masked loads and stores compute what the same code does on numbers, down to the bus."""

import random

import pytest

from maskproof.extraction.machine.lift import lift
from tests.extraction.machine.test_lift import write

SIZES = {"b": 1, "h": 2, "": 4}


def program(rng):
    """Runs of accesses to 16 entries, at indices that are a register XOR or plus a constant."""
    lines = ["ldm r0, {r4-r7}"]
    for _ in range(rng.randint(2, 4)):
        suffix, mix, key = rng.choice("bbbh "), rng.choice(["eor", "add", "sub"]), rng.choice("45")
        size = SIZES[suffix := suffix.strip()]
        lines.append(f"add r2, r1, #{size * rng.choice([0, 0, 0, 1, 4])}")
        for number in rng.sample(range(16), rng.choice([1, 2, 5, 16])):
            lines += [f"{mix} r3, r{key}, #{number}", "and r3, #15"]
            at = f"[r2, r3, lsl #{size.bit_length() - 1}]"
            if rng.random() < 0.3:
                lines += [f"ldr{suffix} r8, {at}", "eor r6, r8"]
            else:
                lines += [
                    f"eor r8, r{rng.choice('67')}, #{rng.randrange(256)}",
                    f"str{suffix} r8, {at}",
                ]
        lines += [f"ldrb r8, [r1, #{rng.randrange(20)}]"] * (rng.random() < 0.3)
    return "; ".join([*lines, "ldm r1, {r2-r11}", "bx lr"])


def shown(circuit, sources):
    numbers = circuit.evaluate(dict.fromkeys(circuit.names, 0) | sources)
    return [
        [numbers[value] for content in contents for value in content]
        for step in circuit.run.steps
        for contents in [(*step.bus, *(side for w in step.writes for side in (w.old, w.new)))]
    ]


@pytest.mark.parametrize("seeds", [range(15), pytest.param(range(15, 200), marks=pytest.mark.full)])
def test_against_known_indices(seeds, tmp_path):
    for seed in seeds:
        rng = random.Random(seed)
        path, table = write(tmp_path, program(rng)), rng.randbytes(80)

        def lifted(words, path=path, table=table):
            def harness(m):
                m.call("f", m.buffer(words or [m.random() for _ in range(4)]), m.buffer(table))

            return lift(path, harness=harness)

        masked = lifted(None)
        assert masked.run.dependence is None
        for _ in range(2):
            words = [rng.getrandbits(32) for _ in range(4)]
            given = dict(zip(masked.randoms, words, strict=True))
            assert shown(masked, given) == shown(lifted(words), {}), seed
