"""Code that plainly leaks, under harnesses that are nearly right."""

import pytest

from maskproof import InputError, check
from maskproof.verify.check.report import describe
from tests.extraction.machine.test_lift import write

pytestmark = pytest.mark.filterwarnings("ignore::maskproof.verify.check.ReadingNote")

GENERATOR = 0x50060808


def result(tmp_path, body, harness, model="value"):
    (only,) = check(write(tmp_path, body), ["probing"], harness=harness, model=model, jobs=1)
    return only


def array(bits):
    def harness(m):
        m.call("f", m.buffer([m.sharing(f"s[{i}]", 2, bits) for i in range(4)]))

    return harness


def unmasking(load, size):
    pairs = [(2 * size * i, 2 * size * i + size) for i in range(4)]
    return "".join(f"{load} r1, [r0, #{a}]; {load} r2, [r0, #{b}]; eor r1, r2; " for a, b in pairs)


@pytest.mark.parametrize(
    ("body", "real", "declared"),
    [
        (unmasking("ldrb", 1), 8, 32),
        (unmasking("ldrh", 2), 16, 32),
        (unmasking("ldr", 4), 32, 64),
        ("ldm r0, {r1, r2}; eor r1, r1, r1, lsr #8; eor r2, r2, r2, lsr #8;", 8, 32),
    ],
)
def test_shares_that_are_declared_too_wide_are_refused(tmp_path, body, real, declared):
    assert result(tmp_path, f"{body} bx lr", array(real)).verdict == "broken"
    with pytest.raises(InputError, match=r"takes s\[0\]\[0\] apart.*bits="):
        result(tmp_path, f"{body} bx lr", array(declared))


def test_code_may_work_on_the_first_sharings_only(tmp_path):
    assert result(tmp_path, "ldm r0, {r1, r2}; ror r1, #3; bx lr", array(32)).verdict == "holds"


@pytest.mark.parametrize("by_call", [False, True])
@pytest.mark.parametrize(("repeats", "expected"), [(1, "holds"), (2, "unknown")])
def test_rejections_may_not_shift_a_generator_that_repeats(tmp_path, by_call, repeats, expected):
    draw = "bl draw" if by_call else "ldr r0, [r5]"
    body = f"""push {{r4-r6, lr}}; mov r4, r0; mov r5, r1; mov r0, #0
        1: {draw}; and r0, #3; cmp r0, #3; beq 1b
        ldr r6, [r4]; {draw}; eor r6, r0; {draw}; eor r6, r0; ldr r0, [r4, #4]; eor r6, r0
        pop {{r4-r6, pc}}"""

    def harness(m):
        def words():
            yield m.random()
            while True:
                yield from [m.random()] * repeats

        answer = words().__next__
        if by_call:
            m.on_call("draw", lambda: answer())
        else:
            m.on_read(GENERATOR, lambda: answer())
        m.call("f", m.buffer(m.sharing("a", 2)), GENERATOR)

    found = result(tmp_path, body, harness)
    assert found.verdict == expected
    assert expected == "holds" or "drawn earlier" in found.reason


@pytest.mark.parametrize("second", [0, 4])
def test_a_verdict_says_if_it_takes_a_pool_to_be_refilled(tmp_path, second):
    body = f"""ldr r1, =pool; ldr r2, [r0]; ldr r3, [r1]; eor r2, r3; ldr r3, [r1, #{second}]
        eor r2, r3; ldr r3, [r0, #4]; eor r2, r3; bx lr; .ltorg; .comm pool, 16, 4"""

    def harness(m):
        m.on_read("pool", m.random, size=16)
        m.call("f", m.buffer(m.sharing("a", 2)))

    assert ("pool is refilled" in describe(result(tmp_path, body, harness))) == (second == 0)


@pytest.mark.parametrize("last", ["nop", "mvn r2, r2", "eor r2, r2, r3", "add r2, r2, r3"])
def test_a_public_result_may_not_give_a_secret_away(tmp_path, last):
    body = f"ldm r0, {{r0, r2}}; eor r2, r0; {last}; str r2, [r1]; bx lr"

    def harness(m):
        c = m.buffer(4, bits=8)
        m.call("f", m.buffer(m.sharing("k", 2)), c, 0, m.public("p"))
        m.reveal("c", c)

    with pytest.raises(InputError, match="the secret k can be computed"):
        result(tmp_path, body, harness)


@pytest.mark.parametrize(("kept", "expected"), [("r4", "broken"), ("r11", "broken"), ("", "holds")])
def test_memcpy_may_borrow_a_register_that_holds_the_other_share(tmp_path, kept, expected):
    load = f"ldr {kept}, [r3]" if kept else "ldr r4, [r3]; mov r4, #0"
    body = f"push {{r4, r11, lr}}; {load}; bl memcpy; pop {{r4, r11, pc}}"

    def harness(m):
        a = m.sharing("a", 2)
        m.call("f", m.buffer(1), m.buffer(a[:1]), 4, m.buffer(a[1:]))

    assert result(tmp_path, body, harness, "transition").verdict == expected


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        *((step, "holds") for step in ("rev r2, r2", "rev16 r2, r2", "ror r2, #8")),
        *((step, "broken") for step in ("rbit r2, r2", "ror r2, #4", "eor r2, r2, r2, ror #8")),
    ],
)
def test_the_bytes_of_an_unobserved_secret_may_be_reordered(tmp_path, step, expected):
    def harness(m):
        k = m.secret("k")
        m.unobserved(k)
        m.call("f", m.buffer([k]), m.random())

    assert result(tmp_path, f"ldr r2, [r0]; {step}; eor r2, r1; bx lr", harness).verdict == expected


@pytest.mark.parametrize(("third", "is_complete"), [("", False), ("ldr r0, [r0, #8]", True)])
def test_a_list_of_leaks_is_not_complete_while_a_share_is_unused(tmp_path, third, is_complete):
    body = f"""ldm r0, {{r2, r3}}; eor r2, r3; {third}; ror r0, #1
        ldm r1, {{r1, r2, r3}}; eor r1, r2; eor r1, r3; bx lr"""

    def harness(m):
        m.call("f", m.buffer(m.sharing("a", 3)), m.buffer(m.sharing("b", 3)))

    options = {"order": 1, "model": "value", "all_leaks": True}
    (found,) = check(write(tmp_path, body), ["probing"], harness=harness, **options)
    assert (found.verdict, found.leaks.is_complete) == ("broken", is_complete)
    assert ("never a[2]" in describe(found)) != is_complete


@pytest.mark.parametrize("reduction", ["", "uxtb r2, r2; uxtb r3, r3"])
def test_a_verdict_says_if_an_output_has_private_bits_above_its_modulus(tmp_path, reduction):
    def harness(m):
        c = m.buffer(m.sharing("a", 2, modulus=256))
        m.call("f", c, m.random(8))
        m.output("c", c, modulus=256)

    body = f"ldm r0, {{r2, r3}}; add r2, r1; sub r3, r1; {reduction}; stm r0, {{r2, r3}}; bx lr"
    assert ("above its modulus" in describe(result(tmp_path, body, harness))) == (not reduction)


def test_a_mask_that_only_the_harness_adds_to_an_output_is_refused(tmp_path):
    def harness(m):
        c, r = m.buffer(2), m.random()
        m.call("f", c, m.buffer(m.sharing("a", 2)))
        m.output("c", [c[0] ^ r, c[1] ^ r])

    copy = write(tmp_path, "ldm r1, {r2, r3}; stm r0, {r2, r3}; bx lr")
    with pytest.raises(InputError, match="which the code never gets"):
        check(copy, ["sni"], harness=harness, model="value")
