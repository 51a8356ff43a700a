"""HMAC-SHA-1 in assembly: lengths, the masks that one call hands to the next, and its cost."""

import hmac
import random

import pytest

from maskproof.extraction.machine.lift import lift
from maskproof.reference.ops import Op
from maskproof.verify.assembly.cost import costs
from maskproof.verify.commands.cli import main
from maskproof.verify.shipped.running.families import Task, family_of
from maskproof.verify.shipped.table import find
from maskproof.verify.shipped.whole import wholes_of
from tests.verify.shipped.test_cipher_assembly import each, session_of

PLAIN = find("hmac_sha1", "armv7m")


@each(lambda cipher: cipher.name == "hmac_sha1")
def test_lengths_at_the_edges_of_a_block(cipher):
    source = random.Random(0)
    for sizes in (0, 0), (1, 55), (63, 56), (64, 63), (65, 64), (119, 119), (120, 120), (128, 300):
        tasks = [Task(*map(source.randbytes, sizes)) for _ in range(cipher.instances)]
        wanted = [hmac.digest(*task, "sha1") for task in tasks]
        assert family_of(cipher).assembly(session_of(cipher), tasks, False) == wanted


@each(lambda cipher: cipher.name == "hmac_sha1" and cipher.shares == 2)
def test_the_zeros_after_a_hashed_key_are_shared(cipher, monkeypatch):
    session, given = session_of(cipher), {}
    call = session.call
    monkeypatch.setattr(session, "call", lambda name, **x: given.update(x) or call(name, **x))
    family_of(cipher).assembly(session, [Task(bytes(65), b"")] * cipher.instances, False)
    assert given["key"].combined().endswith(bytes(44 * cipher.instances))
    assert bytes(4) not in given["key"].data


@pytest.mark.parametrize("target", ["armv7m", "python"])
def test_run_takes_an_empty_key_and_message(target, capsys):
    assert (
        main(
            [
                "run",
                "hmac_sha1",
                "--target",
                target,
                "--variant",
                "plain",
                "--key",
                "",
                "--input",
                "",
            ]
        )
        == 0
    )
    assert capsys.readouterr().out == hmac.digest(b"", b"", "sha1").hex() + "\n"


def unrotated(circuit, value):
    while circuit.gates[value].op == Op.ROL:
        value = circuit.gates[value].operands[0]
    return value


@each(lambda x: (x.name, x.target, x.shares) == ("hmac_sha1", "armv7m", 2), lambda x: x != PLAIN)
def test_every_result_is_under_masks_of_its_own(cipher):
    """So each call gets uniform, independent sharings, however many blocks came before."""
    for function in cipher.functions:
        circuit = lift(
            cipher.path, target=cipher.target, function=function.symbol, args=function.args
        )
        masks = [unrotated(circuit, port.values[1]) for port in circuit.outputs]
        given = {port.values[1] for port in circuit.inputs} if function.name == "absorb" else set()
        assert len(set(masks)) == len(masks) >= 5
        assert set(masks) <= {*circuit.randoms, *given}


def test_the_whole_cipher_has_every_step_of_a_mac():
    calls = [[function.name for function in whole.functions] for whole in wholes_of(PLAIN)]
    assert calls == [["expand_key", "absorb", "finish"], ["hash_key"]]


def test_a_short_message_takes_at_most_half_of_the_published_cycles():
    (row,) = (row for row in costs(PLAIN.id) if row["function"] == "finish")
    assert row["unmasked_cycles"] < row["cycles"]["cortex-m3"] <= 63_546 / 2
