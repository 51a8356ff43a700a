"""Seeded assembly that calls one function of random instructions from ever different states.

The pointers overlap or not, accesses are narrow and unaligned, and registers hold secrets in one
call and constants in the next.
"""


def thumb(rng):
    def data():
        return rng.choice(["r2", "r4", "r5", "r6", "r12"])

    def place():
        return f"[{rng.choice(['r0', 'r1'])}, #{rng.choice([0, 0, 4, 4, 1, 2, 6])}]"

    def instruction():
        alu = rng.choice(["eor", "eors", "and", "adds", "adc", "adcs", "orr", "sbc"])
        return rng.choice(
            [
                *[f"{rng.choice(['ldr', 'ldr', 'ldrb', 'ldrh', 'ldrsb'])} {data()}, {place()}"] * 3,
                *[f"{rng.choice(['str', 'str', 'strb', 'strh'])} {data()}, {place()}"] * 2,
                *[f"{alu} {data()}, {data()}, {data()}"] * 3,
                f"mov {data()}, {rng.choice([data(), '#0', '#5', 'r3'])}",
                f"cmp r3, #1; ite eq; eoreq {data()}, {data()}, r2; movne {data()}, {data()}",
                f"push {{{data()}}}; pop {{{data()}}}",
                f"{rng.choice(['ldr', 'str', 'ldrb'])} {data()}, [r1, r3, lsl #2]",
                f"{rng.choice(['str', 'ldr'])} {data()}, [r9, #{rng.choice([0, 4])}]",
                f"rrx {data()}, {data()}",
                f"lsls {data()}, {data()}, r3",
                f"bfi {data()}, {data()}, #4, #8",
            ]
        )

    def disturbance():
        load = f"ldr {data()}, [r8, #{4 * rng.randrange(16)}]"
        wipe = f"str r3, [r8, #{4 * rng.randrange(10)}]"
        return rng.choice([f"mov {data()}, #1", f"str {data()}, [r9]", "cmp r2, #1", load, wipe])

    offsets = rng.choice([[0, 8, 16, 24, 32], [0, 4, 8, 32], [0, 1, 2, 4, 16, 17], [0, 16, 32]])
    lines = [".syntax unified", ".thumb", ".global run", ".thumb_func", "run:", "mov r8, r0"]
    lines += [
        "mov r11, lr",
        *(f"mov r{k}, #0" for k in (1, 2, 3, 4, 5, 6, 7, 10, 12)),
        "cmp r1, #0",
    ]
    lines += ["push {r1-r7, r10}", "pop {r1-r7, r10}", "sub sp, #16", "mov r9, sp"]
    lines += [f"ldr r2, [r8, #{4 * k}]" for k in range(16)]
    for _ in range(14):
        lines += [f"add r{k}, r8, #{rng.choice(offsets)}" for k in (0, 1)]
        lines.append(f"mov r3, #{rng.choice([0, 0, 1, 1, 2])}")
        lines += [*(disturbance() for _ in range(rng.randrange(3))), "bl callee"]
    lines += ["mov r0, r8", f"add r1, r8, #{rng.choice(offsets)}", "mov r3, #0", "mov r7, #5", "1:"]
    lines += [*(instruction() for _ in range(4)), "add r0, #4", "subs r7, #1", "bne 1b"]
    lines += ["add sp, #16", "bx r11", ".thumb_func", "callee:"]
    lines += [*(instruction() for _ in range(rng.randrange(3, 9))), "bx lr"]
    word = rng.choice([8, 16, 64])
    return lines, f"s=inout[{256 // word}][2]", word


def x86(rng):
    names = [("rax", "eax", "ax", "al"), ("rbx", "ebx", "bx", "bl"), ("rcx", "ecx", "cx", "cl")]

    def scalar(size):
        return rng.choice(names)[size]

    def vector(kind="y"):
        return f"{kind}mm{rng.randrange(3)}"

    def instruction():
        size, kind = rng.randrange(4), rng.choice("xy")
        place = f"[{rng.choice(['rdi', 'rsi'])}+{rng.choice([0, 0, 0, 4, 8, 1, 16])}]"
        wide = rng.choice(["vpxor", "vpand", "vpunpckldq", "vpaddd", "vpunpckhqdq"])
        return rng.choice(
            [
                *[f"mov {scalar(size)}, {place}"] * 2,
                *[f"{rng.choice(['xor', 'and', 'add', 'mov'])} {scalar(size)}, {scalar(size)}"] * 2,
                *[f"{rng.choice(['mov', 'xor', 'add'])} {place}, {scalar(size)}"] * 2,
                f"vmovdqu {vector(kind)}, {place}",
                f"vmovdqu {place}, {vector(kind)}",
                f"{wide} {vector(kind)}, {vector(kind)}, {vector(kind)}",
                f"{rng.choice(['pxor', 'movdqa'])} {vector('x')}, {vector('x')}",
                rng.choice([f"vmovd {vector('x')}, eax", f"vmovq rbx, {vector('x')}"]),
                rng.choice(["vzeroupper", "vpsrlq ymm0, ymm1, 8", "vpermq ymm2, ymm0, 0x4e"]),
                f"cmp edx, 1; cmove {scalar(0)}, {scalar(0)}",
                f"push {scalar(0)}; pop {scalar(0)}",
                f"mov {scalar(size)}, [rdi+rdx*4]",
                f"cmp edx, 1; je 2f; xor {scalar(size)}, {scalar(size)}; 2:",
            ]
        )

    def disturbance():
        loads = [f"mov {scalar(1)}, [r8+{4 * rng.randrange(20)}]", f"vmovdqu {vector()}, [r8+32]"]
        wipe = f"mov [r8+{4 * rng.randrange(10)}], edx"
        return rng.choice([f"mov {scalar(1)}, 1", "vpxor ymm1, ymm1, ymm1", wipe, *loads])

    offsets = rng.choice([[0, 32], [0, 4, 8, 32], [0, 1, 16, 17], [0, 16, 32, 48]])
    lines = [".intel_syntax noprefix", ".global run", "run:", "mov r8, rdi"]
    lines += [f"mov {name}, 0" for name in ("rax", "rbx", "rcx", "rdx", "rsi", "rbp", "r9")]
    lines += [*["push rax"] * 3, "add rsp, 24", *(f"vpxor ymm{k}, ymm0, ymm0" for k in range(16))]
    lines += [f"vmovdqu ymm{k}, [r8+{32 * k}]" for k in range(4)]
    for _ in range(12):
        lines += [f"lea {name}, [r8+{rng.choice(offsets)}]" for name in ("rdi", "rsi")]
        lines.append(f"mov edx, {rng.choice([0, 0, 1, 2])}")
        lines += [*(disturbance() for _ in range(rng.randrange(3))), "call callee"]
    lines += ["mov rdi, r8", "mov edx, 0", "mov r9d, 5", "1:", *(instruction() for _ in range(3))]
    lines += [f"add rdi, {rng.choice([1, 4, 8])}", "dec r9d", "jnz 1b", "ret", "callee:"]
    lines += [*(instruction() for _ in range(rng.randrange(3, 7))), "ret"]
    word = rng.choice([8, 16, 64, 64, 128, 256])
    lanes = rng.choice([":lane8", ":lane32", ":lane64"]) if word > 64 else ""
    return lines, f"s=inout[{512 // word}][2]{lanes}", word
