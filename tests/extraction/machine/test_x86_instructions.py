"""Every lifted x86-64 instruction form against the real processor.

The assembler says which forms exist: each mnemonic of the lifter's tables is offered to it with
every shape of operands. The cases make up one function, in which each fills 32 bytes.
"""

import random
import re
import subprocess
from itertools import product

import pytest

from maskproof.extraction.machine.isa import x86
from maskproof.extraction.machine.isa.x86.control import CONTROL
from maskproof.extraction.machine.isa.x86.operands import Disassembler
from maskproof.extraction.machine.lift import lift
from maskproof.extraction.tools import Unavailable
from maskproof.verify.shipped.running.avx2 import require_avx2

TRIALS = 6
INPUT = 192  # bytes: ymm0 to ymm3, a memory operand, and four scalars
HEADER = ".intel_syntax noprefix\n.arch .noavx512f\n.arch .notbm\n.arch .novpclmulqdq\n"
DRIVER = """
#include <stdio.h>
void cases(void *, void *);
_Alignas(32) char in[INPUT], out[OUTPUT];
int main(void) {
    while (fread(in, sizeof in, 1, stdin)) cases(out, in), fwrite(out, sizeof out, 1, stdout);
}
"""

SIZES = ["byte", "word", "dword", "qword"]
FIRST, SECOND = ["al", "ax", "eax", "rax"], ["dl", "dx", "edx", "rdx"]
THIRD = ["cl", "cx", "ecx", "rcx"]
IMMEDIATES = [5, 0, 1, 8, 13, 16, 27, 40, 0x72, 0xB1, 0xD8]


def scalar_shapes():
    places = [f"{size} ptr [rdi]" for size in SIZES]
    sources = [*SECOND, "dh", *places]
    yield []
    for first in [*FIRST, "ah", *places]:
        yield [first]
        yield from ([first, second] for second in [*sources, "cl", "IMM", "-77"])
    for size in range(1, 4):
        for first, second, third in product(
            (FIRST[size], places[size]),
            (SECOND[size], places[size]),
            (THIRD[size], places[size], "IMM"),
        ):
            yield [first, second, third]


def vector_shapes():
    sizes = [*SIZES, "xmmword", "ymmword"]
    loads = [f"{size} ptr [rsi+128]" for size in sizes]
    yield ["xmm1", "IMM"]
    for mm, last in product(("xmm", "ymm"), ([], ["IMM"])):
        for source in ["xmm3", "ymm3", "edx", "rdx", *loads]:
            yield [f"{mm}1", source, *last]
            yield [f"{mm}1", f"{mm}2", source, *last]
            if not last:
                yield [f"{mm}1", f"{mm}2", source, f"{mm}0"]
        for target in ["eax", "rax", *(f"{size} ptr [rdi]" for size in sizes)]:
            yield [target, f"{mm}3", *last]


# These need known operands or a stack, or have operands of their own.
BY_HAND = [
    "push rdx; push -5; push qword ptr [rdi]; pop rax; pop qword ptr [rdi]; pop rdx",
    "push dx; pop ax",
    "push rbp; mov rbp, rsp; sub rsp, 64; and rsp, -32; push rdx; pop rax; leave; test al, al",
    "push rdx; call 1f; jmp 2f; 1: mov rax, [rsp+8]; ret 8; 2:",
    "lea r8, [rip+1f]; call r8; lea r8, [rip+2f]; notrack jmp r8; 1: not rax; rep ret; 2:",
    "nop; nop word ptr cs:[rax+rax]; endbr64; pause; lfence; mfence; sfence; cld",
    "mov rax, fs:0x28; sub rax, fs:0x28; jne 1f; not rdx; 1:",
    "lea rax, [rdx+rcx*8-9]; lea edx, [rdx+rdx*2]",
    "lea ax, [rcx*4+7]; lea rdx, [edx+ecx-1]",
    "movabs rax, 0x8877665544332211; mov edx, 0xfffffff0",
    "mov rax, [rip+table+3]; mov r8, [rip+table@GOTPCREL]; mov edx, [r8+5]",
    "xor eax, eax; sbb edx, edx",
    "sbb rax, rax; adc edx, edx",
    "mov r9b, dl; mov r10w, cx; movzx eax, r9b; add ax, r10w; mov dh, al",
    "mov ecx, 7; shld rax, rdx, cl; shrd edx, edx, cl; shld eax, eax, 9; test eax, edx",
    *(
        f"mov eax, {low}; mov rdx, {high}; mov rcx, {by}; {name} {divisor}; test al, al"
        for divisor in THIRD
        for name, low, high, by in [("div", 1000, 0, 77), ("idiv", 1000, 0, -77)]
    ),
    *(
        f"{extend}; mov rcx, {by}; {name} {divisor}; test al, al"
        for divisor, signs in zip(THIRD[1:], ("cwd", "cdq", "cqo"), strict=True)
        for extend, name in (("xor edx, edx", "div"), (signs, "idiv"))
        for by in (3329, -7)
    ),
    "movzx eax, al; mov cl, 201; div cl; test al, al",
    "mov edx, 4000; mov ecx, -9; div ecx; test al, al",
    "mov edx, -3; mov eax, 12345; mov ecx, -99; idiv ecx; test al, al",
    "mov rdx, -3; xor eax, eax; mov ecx, 99; idiv rcx; test al, al",
    "mulx rax, rax, rcx",
    "xor edx, edx; bsf eax, edx; bsr rax, rdx; test al, al",
    "mov rax, -1000; cqo; mov qword ptr [rdi], 7; idiv qword ptr [rdi]; test al, al",
    *(
        f"push rdi; push rsi; mov ecx, {8 >> at}; {rep}{stem}{size}; sub rdi, [rsp+8];"
        f" sub rsi, [rsp]; lea rdx, [rdi+rsi*4]; add rdx, rcx; pop rsi; pop rdi"
        for rep, stem, (at, size) in product(("", "rep "), ("stos", "movs"), enumerate("bwdq"))
    ),
    *(
        f"mov r8b, {a}; cmp r8b, {b}; {name} 1f; not rax; 1:"
        for name in CONTROL
        if name.startswith("j")
        for a, b in [(1, 1), (1, 2), (2, 1), (128, 1), (1, 128), (255, 1)]
    ),
]
VECTORS_BY_HAND = [
    "vpand ymm1, ymm3, [rip+nibbles]; vmovdqu ymm7, [rip+doubling]; vpshufb ymm1, ymm7, ymm1",
    "vpsrlw ymm1, ymm3, 4; vpand ymm1, ymm1, [rip+nibbles]; vpshufb ymm1, ymm5, ymm1",
    "vpshufb ymm1, ymm2, [rip+rotation]; vpaddd ymm1, ymm1, ymm3; vpxor ymm1, ymm1, ymm2",
    "vpaddq ymm7, ymm2, ymm3; vpaddb ymm1, ymm7, ymm0; vpalignr ymm1, ymm1, ymm7, 4",
    "vpaddq ymm1, ymm2, ymm3; vmovdqu [rdi], ymm1; mov [rdi+5], edx; vmovdqu ymm1, [rdi]",
    "vpand ymm7, ymm3, [rip+nibbles]; vpsrlw ymm7, ymm7, 8; vpackuswb ymm1, ymm7, ymm7",
    *(
        f"vpmovsxb{name[0]} ymm7, [rip+indices]; vmovdqu ymm8, {mask};"
        f" vpgather{name} {mm}1, [rsi+{index}7*{scale}+64], {mm}8; vpxor ymm1, ymm1, ymm8"
        for name, mm, index in [
            *((name, "xmm", "xmm") for name in ("dd", "dq", "qd", "qq")),
            *(
                ("dd", "ymm", "ymm"),
                ("dq", "ymm", "xmm"),
                ("qd", "xmm", "ymm"),
                ("qq", "ymm", "ymm"),
            ),
        ]
        for scale, mask in ((1, "ymm5"), (8, "[rip+ones]"))
    ),
    "vzeroupper",
    "vzeroupper; vpor ymm1, ymm1, ymm2",
    "vzeroall",
]
DATA = {
    "table": random.Random(1).randbytes(32),
    "counts": bytes([3, 0, 0, 0, 0, 0, 0, 0, 33, 0, 0, 0, 17, 0, 0, 0]) * 2,
    "indices": bytes([3, 248, 0, 9, 255, 7, 7, 12]),
    "ones": b"\xff" * 32,
    "nibbles": b"\x0f" * 32,
    "doubling": bytes(2 * at % 32 ^ 0x63 for at in range(32)),
    "rotation": bytes(at & 12 | at + 1 & 3 for at in range(32)),
}
SET_UP = (
    "; ".join(f"vmovdqu ymm{number}, [rsi+{32 * number}]" for number in range(4))
    + "; vmovdqu ymm5, [rip+table]; vmovdqu ymm6, [rip+counts]"
)
# Scalars that are whole, extended with zeros, or constant take different paths in the lifter.
SCALARS = {
    8: "mov rax, [rsi+160]; mov rdx, [rsi+168]; mov rcx, [rsi+176]",
    32: "movzx eax, byte ptr [rsi+160]; mov edx, [rsi+168]; movzx ecx, word ptr [rsi+176]",
    64: "mov eax, [rsi+160]; movabs rdx, 0x8000800080008093; mov ecx, 35",
}
UNDEFINED = {
    r"i?mul": "zsp",
    r"andn|bls|bzhi": "p",
    r"bextr": "sp",
    r"[lt]zcnt": "osp",
    r"bs[fr]": "cosp",
    r"bt": "osp",
    r"sh[lr] (a[lhx]|b?yte|word).*, (?![015]$)": "oc",
    r"(sh[lr]|sar|ro[lr]) .*, (?![01]$)": "o",
    r"sh[lr]d": "o",
}


def assemble(folder, name, text):
    (folder / f"{name}.s").write_text(HEADER + text + "\n")
    command = ["as", "--64", "-o", f"{name}.o", f"{name}.s"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.fixture(scope="module")
def forms(tmp_path_factory):
    try:
        require_avx2()
    except Unavailable as error:
        pytest.skip(str(error))
    special = r"lea|i?div|(rep )?(stos|movs)[bwdq]"
    scalar = [n for n in x86.SCALARS if n not in CONTROL and not re.fullmatch(special, n)]
    offered = [
        f"{name} {', '.join(shape)}".strip()
        for names, shapes in ((scalar, scalar_shapes), (x86.VECTORS, vector_shapes))
        for name in names
        for shape in shapes()
    ]
    unsupported = r"bt[src]? \w+ ptr \[rdi\], [a-z]|sh[lr]d (?!.*IMM)"
    offered = [form for form in offered if not re.match(unsupported, form)]
    text = "\n".join(offered).replace("IMM", "3")
    said = assemble(tmp_path_factory.mktemp("forms"), "forms", text).stderr
    refused = {int(line) - 1 - HEADER.count("\n") for line in re.findall(r"forms\.s:(\d+): ", said)}
    return [form for index, form in enumerate(offered) if index not in refused]


def variants(form):
    """The form with several immediates, and with constant or equal registers."""
    if "IMM" in form:
        allowed = IMMEDIATES[:6] if re.match(r"sh[lr]d ", form) else IMMEDIATES
        return [form.replace("IMM", str(number)) for number in allowed]
    if "mm3" in form and "mm1" in form:
        others = [("mm3", "mm2"), ("mm3", "mm5"), ("mm3", "mm6"), ("mm2", "mm5")]
        return [*dict.fromkeys([form, *(form.replace(*pair) for pair in others)])]
    return [form]


def framed(case, lane):
    """The case, after code that sets what it reads and before code that stores what it writes."""
    if re.search(r"^\w+ [xy]mm|vzero", case) and "ptest" not in case:
        scalars = SCALARS[lane] if "dx" in case else ""
        again = SET_UP if "vzero" in case else ""
        return f"{scalars}; vmovdqu ymm1, [rsi+32]; {case}; vmovdqu [rdi], ymm1; {again}"
    if re.search(r"\[rdi\], [xy]mm", case):
        return f"vmovdqu [rdi], ymm0; {case}"
    undefined = next((flags for start, flags in UNDEFINED.items() if re.match(start, case)), "")
    flags = [f"set{f} [rdi+{24 + at}]" for at, f in enumerate("czsop") if f not in undefined]
    before = f"vmovdqu [rdi], ymm0; {SCALARS[lane]}; mov r8d, [rsi+184]; add r8d, [rsi+188]"
    return "; ".join([before, case, "mov [rdi+8], rax; mov [rdi+16], rdx", *flags])


def inputs(rng):
    """Bytes in which equal elements, small counts and the edges of each range are common."""
    common = rng.randbytes(8)
    styles = [
        lambda: rng.randbytes(8),
        lambda: rng.randbytes(8),
        lambda: common,
        lambda: rng.randrange(rng.choice([16, 70])).to_bytes(8, "little"),
        lambda: bytes(rng.choices([0, 0, 1, 127, 128, 255, 255], k=8)),
    ]
    return b"".join(rng.choice(styles)() for _ in range(INPUT // 8))


@pytest.mark.parametrize("every", [False, pytest.param(True, marks=pytest.mark.full)])
@pytest.mark.parametrize("lane", SCALARS)
def test_every_form_agrees_with_the_processor(forms, lane, every, tmp_path, monkeypatch):
    rng = random.Random(lane)
    cases = BY_HAND + VECTORS_BY_HAND
    for choices in map(variants, forms):
        cases += choices if every else [choices[0] if lane == 32 else rng.choice(choices)]
    lines = [".global cases", "cases:", SET_UP]
    lines += [f"{framed(case, lane)}; lea rdi, [rdi+32]" for case in cases]
    lines += ["ret", '.section .note.GNU-stack, ""', ".section .rodata"]
    lines += [f"{name}: .byte {', '.join(map(str, data))}" for name, data in DATA.items()]
    assembled = assemble(tmp_path, "cases", "\n".join(lines))
    assert not assembled.stderr, assembled.stderr[:2000]
    (tmp_path / "driver.c").write_text(DRIVER)
    sizes = [f"-DINPUT={INPUT}", f"-DOUTPUT={32 * len(cases)}"]
    subprocess.run(["cc", *sizes, "-o", "run", "driver.c", "cases.o"], cwd=tmp_path, check=True)

    executed, decode = set(), Disassembler.at

    def noting(self, address):
        executed.add((found := decode(self, address)).mnemonic)
        return found

    monkeypatch.setattr(Disassembler, "at", noting)
    args = f"y=out[{len(cases)}][1]:lane64,x=rand[{INPUT // 32}]:lane{lane}"
    circuit = lift(tmp_path / "cases.o", args=args)
    assert not circuit.run.dependence
    assert executed == {*x86.SCALARS, *x86.VECTORS}

    step = lane // 8
    for _ in range(TRIALS * (3 if every else 1)):
        data = inputs(rng)
        real = subprocess.run(tmp_path / "run", input=data, capture_output=True, check=True).stdout
        tape = [int.from_bytes(data[at : at + step], "little") for at in range(0, INPUT, step)]
        sources = dict(zip(circuit.randoms, tape, strict=True))
        sources |= {value: rng.getrandbits(circuit.gates[value].width) for value in circuit.publics}
        values = circuit.evaluate(sources)
        lifted = b"".join(values[port.values[0]].to_bytes(8, "little") for port in circuit.outputs)
        wrong = [
            case
            for index, case in enumerate(cases)
            if real[32 * index : 32 * index + 32] != lifted[32 * index : 32 * index + 32]
        ]
        assert not wrong, "\n".join(wrong[:40])

    for step in circuit.run.steps:
        for write in step.writes:
            old, new = ([circuit.gates[v].width for v in side] for side in (write.old, write.new))
            assert old == new, step.instruction
