"""Whole x86-64 functions: compiled C, the choice of lanes, leaks and refusals."""

import platform
import random
import shutil
import subprocess
from collections import Counter
from functools import reduce
from operator import xor

import pytest

from maskproof.extraction.errors import InputError
from maskproof.extraction.leakage import observe
from maskproof.extraction.machine.lift import lift
from maskproof.reference.ops import Op
from maskproof.verify.check import check_circuit
from maskproof.verify.methods import lanes
from maskproof.verify.shipped.table import find

pytestmark = pytest.mark.skipif(
    platform.machine() != "x86_64" or not shutil.which("gcc"), reason="needs gcc for x86-64"
)

# The empty asm statement keeps the compiler from reordering the XORs.
ISW = """
#include <immintrin.h>
#include <stdint.h>
#define KEEP(x) __asm__ volatile("" : CONSTRAINT(x))
static word __attribute__((noinline)) add(word x, word y) { x ^= y; KEEP(x); return x; }
void isw(word *c, const volatile word *a, const volatile word *b, const volatile word *r, int n) {
    word t[4];
    for (int i = 0; i < n; i++) { word p = a[i] & b[i]; KEEP(p); t[i] = p; }
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++) {
            word s = *r++;
            t[i] = add(t[i], s);
            t[j] = add(t[j], add(add(s, a[i] & b[j]), a[j] & b[i]));
        }
    for (int i = 0; i < n; i++) { word p = t[i]; KEEP(p); ((volatile word *) c)[i] = p; }
}
"""
WORDS = {8: "uint8_t", 32: "uint32_t", 64: "uint64_t", 128: "__m128i", 256: "__m256i"}

INTRINSICS = """
#include <immintrin.h>
#define ROW(...) _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__)
void doubling(__m256i c[2], const __m256i a[2]) {
    const __m256i low = ROW(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    const __m256i top = ROW(0, 32, 64, 96, 128, 160, 192, 224, 27, 59, 91, 123, 155, 187, 219, 251);
    const __m256i rows = ROW(0, 5, 10, 15, 4, 9, 14, 3, 8, 13, 2, 7, 12, 1, 6, 11);
    const __m256i nibble = _mm256_set1_epi8(15);
    for (int i = 0; i < 2; i++) {
        __m256i x = _mm256_shuffle_epi8(a[i], rows);
        c[i] = _mm256_shuffle_epi8(low, x & nibble)
            ^ _mm256_shuffle_epi8(top, _mm256_srli_epi16(x, 4) & nibble);
    }
}
void rotating(__m256i c[2], const __m256i a[2]) {
    const __m256i by_8 = ROW(1, 2, 3, 0, 5, 6, 7, 4, 9, 10, 11, 8, 13, 14, 15, 12);
    for (int i = 0; i < 2; i++)
        c[i] = _mm256_shuffle_epi8(a[i], by_8) ^ _mm256_slli_epi32(a[i], 3);
}
void diffusing(__m256i c[2], const __m256i a[2]) {
    for (int i = 0; i < 2; i++)
        c[i] = _mm256_permute4x64_epi64(a[i], 0x39) ^ _mm256_srli_epi64(a[i], 19);
}
"""
UNARY = "c=out[2],a=in[2]"


def compiled(folder, source, *options):
    (folder / "code.c").write_text(source)
    subprocess.run(["gcc", "-g", "-w", "-c", *options, "code.c"], cwd=folder, check=True)
    return folder / "code.o"


def written(folder, body):
    path = folder / "code.s"
    path.write_text(".intel_syntax noprefix\n.global f\nf:\n" + body.replace("; ", "\n") + "\nret")
    return path


def secrets(circuit, rng):
    """The secrets of a random run, by the name of each port."""
    sources = [*circuit.randoms, *circuit.publics, *(v for p in circuit.inputs for v in p.values)]
    values = circuit.evaluate({v: rng.getrandbits(circuit.gates[v].width) for v in sources})
    ports = circuit.inputs + circuit.outputs
    return {port.name: reduce(xor, (values[v] for v in port.values)) for port in ports}


@pytest.mark.parametrize(
    ("word", "options"),
    [
        (8, "-O2"),
        (32, "-O0 -fstack-protector-all -fcf-protection"),
        (32, "-Os"),
        (64, "-O3 -mbmi -mbmi2 -fno-tree-vectorize"),
        (128, "-O2"),
        (256, "-O2 -mavx2 -fPIC"),
    ],
)
def test_compiled_multiplication(word, options, tmp_path):
    defines = [f"-Dword={WORDS[word]}", f'-DCONSTRAINT="+{"r" if word <= 64 else "x"}"']
    path = compiled(tmp_path, ISW, *defines, *options.split())
    circuit = lift(path, function="isw", args="c=out[3],a=in[3],b=in[3],r=rand[3],n=3", word=word)
    found = secrets(circuit, random.Random(word))
    for port in circuit.outputs:
        assert found[port.name] == found["a" + port.name[1:]] & found["b" + port.name[1:]]
    assert len(circuit.run.calls) == 12
    assert check_circuit(circuit, "sni", model="value").verdict == "holds"
    assert check_circuit(circuit, "pini", model="value").verdict == "broken"


@pytest.fixture(scope="module")
def intrinsics(tmp_path_factory):
    return compiled(tmp_path_factory.mktemp("intrinsics"), INTRINSICS, "-O2", "-mavx2")


@pytest.mark.parametrize(("name", "lane"), [("doubling", 8), ("rotating", 32), ("diffusing", 64)])
def test_lanes_follow_the_code_and_are_never_cut(intrinsics, name, lane):
    circuit = lift(intrinsics, function=name, args=UNARY)
    assert len(circuit.inputs) == 256 // lane
    private = {value for seen in observe(circuit) for value, _ in seen.sees}
    assert {circuit.gates[value].width for value in private} == {lane}
    assert not any(circuit.gates[value].op in (Op.RESIZE, Op.LOOKUP) for value in private)
    assert check_circuit(circuit, "pini", model="value").verdict == "holds"


def test_byte_tables_compute_on_each_byte_alone(intrinsics):
    circuit = lift(intrinsics, function="doubling", args=UNARY)
    found = secrets(circuit, random.Random(0))
    for at in range(32):
        byte = found[f"a.{at & 16 | 5 * at & 15}"]
        assert found[f"c.{at}"] == byte << 1 ^ 0x11B * (byte >> 7)
    job = lanes.reduce(circuit, [(seen,) for seen in observe(circuit)], "ni")
    assert len(job.inputs) == 2  # the 16-bit shift holds two bytes together for one instruction


@pytest.mark.parametrize(
    ("instruction", "wanted"),
    [
        ("vpminub ymm0, ymm0, ymm2", lambda x: min(x, x - 15 & 255)),
        ("vpmaxsb ymm0, ymm2, ymm0", lambda x: max(x, x - 15 & 255, key=lambda y: y ^ 128)),
        ("vpcmpgtb ymm0, ymm1, ymm2", lambda x: 255 * ((x - 15 & 255) ^ 128 < 15 ^ 128)),
        ("vpcmpeqb ymm0, ymm0, ymm1", lambda x: 255 * (x == 15)),
    ],
)
def test_a_comparison_within_one_byte_is_one_look_up(instruction, wanted, tmp_path):
    setup = "vmovdqu ymm0, [rsi]; vmovdqu ymm1, [rdx]; vpsubb ymm2, ymm0, ymm1"
    path = written(tmp_path, f"{setup}; {instruction}; vmovdqu [rdi], ymm0")
    circuit = lift(path, args=f"c=out[1]:lane8,a=in[1]:lane8,k=bytes:{'0f' * 32}")
    results = [port.values[0] for port in circuit.outputs]
    assert {circuit.gates[value].op for value in results} == {Op.LOOKUP}
    for start in range(0, 256, 32):
        given = {port.values[0]: start + at for at, port in enumerate(circuit.inputs)}
        values = circuit.evaluate(given | dict.fromkeys(circuit.publics, 0))
        assert [values[value] for value in results] == list(map(wanted, given.values()))


def test_lanes_can_be_given(intrinsics):
    circuit = lift(intrinsics, function="diffusing", args="c=out[2]:lane16,a=in[2]:arith:lane32")
    assert (len(circuit.outputs), len(circuit.inputs)) == (16, 8)
    with pytest.raises(InputError, match="put :lane64 or :lane32 after its :arith"):
        lift(intrinsics, function="diffusing", args="c=out[2],a=in[2]:arith")
    for wrong in ("a=in[2]:lane8:lane16", "a=in[2]:u32:lane64"):
        with pytest.raises(InputError, match="give one lane width"):
            lift(intrinsics, function="diffusing", args=f"c=out[2],{wrong}")


def test_a_shipped_routine_is_decided_on_one_bit():
    routine = find("isw", "avx2", 4)
    circuit = lift(routine.path, args=routine.functions[0].args)
    job = lanes.reduce(circuit, [(seen,) for seen in observe(circuit)], "sni")
    assert Counter(gate.width for gate in job.gates).keys() == {1}
    assert {len(probe.sees) for probe in job.probes} == {1}
    assert check_circuit(circuit, "sni", model="value").verdict == "holds"


LOAD = "vmovdqu ymm0, [rdi]; vmovdqu ymm1, [rdi+32]"


@pytest.mark.parametrize(
    ("body", "model", "probing", "ni"),
    [
        (LOAD, "transition", "holds", "holds"),
        (f"{LOAD}; vmovdqa ymm0, ymm1", "value", "holds", "holds"),
        (f"{LOAD}; vmovdqa ymm0, ymm1", "transition", "broken", "broken"),
        (f"{LOAD}; vpxor xmm0, xmm0, xmm0; vmovdqa ymm0, ymm1", "transition", "holds", "holds"),
        # Without VEX, the upper half stays.
        (f"{LOAD}; pxor xmm0, xmm0; vmovdqa ymm0, ymm1", "transition", "broken", "broken"),
        (f"{LOAD}; vzeroupper; vmovdqa ymm0, ymm1", "transition", "broken", "broken"),
        (f"{LOAD}; vzeroall; vmovdqu ymm0, [rdi+32]", "transition", "holds", "holds"),
        (f"{LOAD}; vmovdqu [rsp-32], ymm0; vmovdqu [rsp-32], ymm1", "transition", *["broken"] * 2),
        # Two shares of different lanes meet, and then two of the same.
        (f"{LOAD}; vpblendd ymm2, ymm0, ymm1, 0x80", "value", "holds", "broken"),
        (f"{LOAD}; vpunpckhdq ymm2, ymm0, ymm1", "value", "broken", "broken"),
        ("mov eax, [rdi]; mov al, [rdi+33]", "value", "holds", "holds"),
        ("mov eax, [rdi]; mov al, [rdi+33]", "transition", "broken", "broken"),
        ("mov eax, [rdi]; mov ecx, [rdi+32]; cmp eax, ecx", "value", "broken", "broken"),
        ("test byte ptr [rdi], 1; test byte ptr [rdi+32], 1", "transition", "broken", "broken"),
    ],
)
def test_leaks(body, model, probing, ni, tmp_path):
    circuit = lift(written(tmp_path, body), args="a=in[2]")
    verdicts = [check_circuit(circuit, name, model=model).verdict for name in ("probing", "ni")]
    assert verdicts == [probing, ni]


@pytest.mark.parametrize(
    ("body", "kind", "text"),
    [
        (f"{LOAD}; vptest ymm0, ymm0; je 1f; 1:", "branch", "je "),
        ("movzx eax, byte ptr [rdi]; mov al, [rdi+rax]", "address", "movb (%rdi, %rax), %al"),
        ("mov ecx, [rdi]; rep stosb", "branch", "rep stosb"),
    ],
)
def test_a_share_that_is_seen_for_free_leaves_one_to_probe(body, kind, text, tmp_path):
    circuit = lift(written(tmp_path, body), args="a=in[2]")
    assert circuit.run.shown[0].kind == kind
    assert circuit.run.shown[0].instruction.text.startswith(text)
    assert check_circuit(circuit, "probing").verdict == "broken"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("vaesenc xmm0, xmm1, xmm2", r"code.s:4: `vaesenc %xmm2, %xmm1, %xmm0`: .* not supported"),
        ("vpaddd ymm0{k1}, ymm1, ymm2", "vpaddd.* not supported"),
        ("vpermq ymm0, ymm1, ymm2", "vpermq.* not supported"),
        ("pxor mm0, mm1", "pxor.* not supported"),
        ("lock add [rdi], eax", "lock add.* not supported"),
        ("mov rax, gs:[8]", "gs.* not supported"),
        (".byte 6", "0x06.* not supported"),
        ("imul eax, eax; sete al", "reads ZF, which an earlier instruction left undefined"),
        ("mov ecx, [rdi]; div ecx", "shares or randoms may decide whether it faults"),
        ("mov eax, [rdi]; cdq; mov ecx, -1; idiv ecx", "may decide whether it faults"),
        ("xor ecx, ecx; div ecx", "the divisor is zero"),
        ("mov edx, 1; xor eax, eax; mov ecx, 2; idiv ecx", "the quotient too large"),
        ("shld eax, edx, cl", "needs a known count"),
        ("bt [rdi], eax", "bit string"),
        ("vmovdqu ymm0, [rdi+48]", "past the end of a=in"),
        ("vmovdqu [rdi+48], ymm0", "past the end of a=in"),
        ("call rng", "rng is not defined in this file"),
    ],
)
def test_refusals_name_the_instruction_and_the_cause(body, message, tmp_path):
    with pytest.raises(InputError, match=message):
        lift(written(tmp_path, body), args="a=in[2]")


def test_arguments_past_the_sixth_are_on_the_stack(tmp_path):
    body = "mov rax, [rsp+16]; mov ecx, [rax]; add ecx, [rsp+8]; mov [rdi], ecx"
    args = "c=out[1],p=0,q=0,r=0,s=0,t=0,n=5,a=in[1]"
    circuit = lift(written(tmp_path, body), args=args, word=32)
    found = secrets(circuit, random.Random(0))
    assert found["c"] == found["a"] + 5


@pytest.mark.parametrize("offset", range(1, 8))
def test_a_load_across_two_shares_of_64_bits_sees_both(tmp_path, offset):
    file = tmp_path / "across.s"
    file.write_text(f".global f\nf: movq {offset}(%rdi), %rax\nmovq %rax, (%rsi)\nret\n")
    circuit = lift(file, word=64, args="a=in[2],t=scratch[1]")
    low, high = 0x0706050403020100, 0x0F0E0D0C0B0A0908
    sources = dict.fromkeys(circuit.publics, 0)
    numbers = circuit.evaluate(
        sources | dict(zip(circuit.inputs[0].values, (low, high), strict=True))
    )
    (loaded,) = circuit.run.steps[0].writes[0].new
    assert numbers[loaded] == (high << 64 | low) >> 8 * offset & (1 << 64) - 1
    assert check_circuit(circuit, "ni", model="value").verdict == "broken"
