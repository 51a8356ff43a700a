"""Random programs with masked tables, branches and rejection loops, and an oracle for them.

Words have two bits. The oracle runs a program on every input and tape, path by path, with up to
two rejections. It shares no code with the lifter or the methods.
"""

from collections import deque
from itertools import combinations, count

import numpy as np

SBOX = (2, 0, 0, 3)
REGISTERS = range(6)
MAX_REJECTIONS = 2
_DRAWS = 2  # that a program accepts


def program(rng, shares):
    """Registers begin with the shares, and then zeros. An instruction is a name and numbers."""
    code, draws, branches = [], 0, 0
    if rng.random() < 0.7:
        code.append(("draw", shares, None))
        draws += 1
    for _ in range(rng.randint(2, 7)):
        a, b = rng.choice(REGISTERS), rng.randrange(shares + 2)
        name = rng.choice(
            ["xor"] * 3 + ["and", "add", "mov", "sbox", "load", "store"] * 2 + ["draw", "skip"] * 3
        )
        if name == "draw" and draws < _DRAWS:
            code.append((name, rng.choice(REGISTERS[shares:]), rng.choice([None, 2, 3, 3])))
            draws += 1
        elif name == "skip" and branches < 2:
            code += [(name, rng.choice([b, shares]), rng.randint(1, 3)), ("xor", a, b)]
            branches += 1
        elif name in ("load", "store"):
            # Several accesses whose indices differ by constants, as when a table is recomputed.
            is_sum = rng.random() < 0.4
            for offset in rng.sample(range(4), rng.choice([1, 2, 3, 4])):
                code.append((name, rng.choice([a, rng.choice(REGISTERS)]), b, offset, is_sum))
        elif name not in ("draw", "skip"):
            code.append((name, a, b))
    return code


def thumb(code, shares, size):
    """For `a=in[n],r=rand[8],s=bytes:...,t=scratch[4]`, with entries of `size` bytes in t."""
    r = [f"r{4 + number}" for number in REGISTERS]
    suffix, scale = ("b", "") if size == 1 else ("", ", lsl #2")
    lines = [f"mov {each}, #0" for each in [*r, "r12"]]
    lines += [f"str{suffix} r12, [r3, #{size * at}]" for at in range(4)]
    for share in range(shares):
        lines += [f"ldr {r[share]}, [r0, #{4 * share}]", f"and {r[share]}, #3"]
    after = []
    for name, a, b, *rest in code:
        closing, after = after, []
        if name == "draw":
            lines += [f"1: ldr {r[a]}, [r1], #4", f"and {r[a]}, #3"]
            lines += [f"cmp {r[a]}, #{b}", "bhs 1b"] if b else []
        elif name == "skip":
            lines, after = [*lines, f"cmp {r[a]}, #{b}", "bhs 2f"], ["2:"]
        elif name == "sbox":
            lines.append(f"ldrb {r[a]}, [r2, {r[b]}]")
        elif name in ("load", "store"):
            mnemonic = {"load": "ldr", "store": "str"}[name] + suffix
            lines.append(f"{'add' if rest[1] else 'eor'} r12, {r[b]}, #{rest[0]}")
            lines += ["and r12, #3", f"{mnemonic} {r[a]}, [r3, r12{scale}]"]
        else:
            lines.append(f"{name.replace('xor', 'eor')}.w {r[a]}, {r[b]}")
            lines += [f"and {r[a]}, #3"] if name == "add" else []
        lines += closing
    return ".syntax unified\n.thumb\n.global f\nf:\n" + "\n".join(lines) + "\nbx lr\n"


def x86(code, shares, size):
    r = [f"r{8 + number}d" for number in REGISTERS]
    lines = [f"mov {each}, 0" for each in r] + [
        f"mov dword ptr [rcx+{4 * at}], 0" for at in range(4)
    ]
    for share in range(shares):
        lines += [f"mov {r[share]}, [rdi+{4 * share}]", f"and {r[share]}, 3"]
    after = []
    for name, a, b, *rest in code:
        closing, after = after, []
        if name == "draw":
            lines += [f"1: mov {r[a]}, [rsi]", "add rsi, 4", f"and {r[a]}, 3"]
            lines += [f"cmp {r[a]}, {b}", "jae 1b"] if b else []
        elif name == "skip":
            lines, after = [*lines, f"cmp {r[a]}, {b}", "jae 2f"], ["2:"]
        elif name == "sbox":
            lines.append(f"movzx {r[a]}, byte ptr [rdx+{r[b][:-1]}]")
        elif name in ("load", "store"):
            lines += [
                f"mov eax, {r[b]}",
                f"{'add' if rest[1] else 'xor'} eax, {rest[0]}",
                "and eax, 3",
            ]
            at = "byte ptr [rcx+rax]" if size == 1 else "[rcx+4*rax]"
            if name == "load":
                lines.append(f"{'movzx' if size == 1 else 'mov'} {r[a]}, {at}")
            else:
                lines.append(f"mov {at}, {r[a][:-1] + 'b' if size == 1 else r[a]}")
        else:
            lines.append(f"{name} {r[a]}, {r[b]}")
            lines += [f"and {r[a]}, 3"] if name == "add" else []
        lines += closing
    return ".intel_syntax noprefix\n.global f\nf:\n" + "\n".join(lines) + "\nret\n"


def _packed(*words):
    total = 0
    for word in words:
        total = total * 8 + word
    return total


def _run(code, sources, shares, choices, size, transitions, caches):
    """The rows that take a path, what they show for free and to probes, and the choices made."""
    zero, rows = np.zeros_like(sources[0]), np.arange(len(sources[0]))
    places = {**dict(enumerate(sources[:shares])), "flags": zero, "bus": zero}
    table, tape = np.zeros((4, len(rows)), int), iter(sources[shares:])
    taken, free, probes, made = zero == 0, [zero], list(sources[:shares]), []

    def write(place, new):
        probes.append(_packed(places.get(place, zero), new) if transitions else new)
        places[place] = new

    def branches(value, bound, is_loop):
        nonlocal taken
        write("flags", 2 * (value < bound) + (value == bound))
        made.append((len(made) < len(choices) and choices[len(made)], is_loop))
        taken = taken & ((value >= bound) == made[-1][0])
        return made[-1][0]

    def locate(index):
        write("bus", index)
        free.extend([index] if caches else [])
        return index, rows

    steps = iter(code)
    for name, a, b, *rest in steps:
        x, y = places.get(a, zero), places.get(b, zero)
        if name == "draw":
            for _ in count():
                write(a, next(tape))
                places["bus"] = zero
                if not (b and branches(places[a], b, True)):
                    break
        elif name == "skip":
            if branches(x, b, False):
                next(steps)
        elif name == "sbox":
            write(a, np.array(SBOX)[locate(y)[0]])
        elif name in ("load", "store"):
            write("index", y + rest[0] if rest[1] else y ^ rest[0])
            write("index", places["index"] & 3)
            at = locate(places["index"])
            if name == "load":
                write(a, table[at])
                continue
            old = _packed(*table) if size == 1 else table[at]
            table[at] = x
            new = _packed(*table) if size == 1 else x
            probes.append(old * 8**4 + new if transitions else x)
        else:
            write(a, {"xor": x ^ y, "and": x & y, "add": x + y, "mov": y}[name])
            if name == "add":
                write(a, places[a] & 3)
    return taken, free, probes, made


def _ranks(columns):
    """A small number for each row, which is the same exactly where all columns are."""
    total = 0
    for column in columns:
        total = np.unique(total * (column.max() + 1) + column, return_inverse=True)[1]
    return total


def broken(code, shares, size, *, transitions, caches):
    """Those of probing security and NI that some path breaks, at the order `shares` - 1."""
    loops = any(name == "draw" and rest[1] for name, *rest in code)
    words = shares + sum(name == "draw" for name, *_ in code) + MAX_REJECTIONS * loops
    sources = list(np.indices((4,) * words).reshape(words, -1))
    inputs = np.ravel_multi_index(sources[:shares], (4,) * shares)
    secrets = np.bitwise_xor.reduce(np.indices((4,) * shares)).ravel()
    found, pending = set(), deque([()])
    while pending:
        choices = pending.popleft()
        taken, free, probes, made = _run(code, sources, shares, choices, size, transitions, caches)
        for at in range(len(choices), len(made)):
            if sum(went and is_loop for went, is_loop in made[:at]) + made[at][1] <= MAX_REJECTIONS:
                pending.append((*(went for went, _ in made[:at]), True))
        if not taken.any():
            continue
        shown = _ranks([each[taken] for each in free])
        distinct = {(ranks := _ranks([each[taken]])).tobytes(): ranks for each in probes}
        for chosen in (c for n in range(shares) for c in combinations(distinct.values(), n)):
            seen = shown
            for ranks in chosen:
                seen = seen * (ranks.max() + 1) + ranks
            width = seen.max() + 1
            counts = np.bincount(inputs[taken] * width + seen, minlength=4**shares * width)
            counts = counts.reshape(-1, width)
            by_secret = np.array([counts[secrets == secret].sum(0) for secret in range(4)])
            found |= {"probing"} if np.ptp(by_secret, axis=0).any() else set()
            counts = counts.reshape(*(4,) * shares, width)
            needed = sum(np.ptp(counts, axis=share).any() for share in range(shares))
            found |= {"ni"} if needed > len(chosen) else set()
            if len(found) == 2:
                return found
    return found
