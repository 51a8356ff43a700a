"""Test running code: a gadget against its reference, and a cipher against its specification."""

import random
import struct
from collections.abc import Sequence

from maskproof.extraction.tools import Fault
from maskproof.verify.shipped.references import evaluate
from maskproof.verify.shipped.running import Passed
from maskproof.verify.shipped.running.families import Task, family_of
from maskproof.verify.shipped.running.session import Session
from maskproof.verify.shipped.sliced import sliced, unsliced
from maskproof.verify.shipped.units import Unit

_SAMPLE_BYTES = 150


def tested(unit: Unit, assembly: str, samples: int = 1) -> Session:
    """The code, once it has passed so many comparisons. Raises `Unavailable` or `Fault`."""
    session = Session(unit, assembly, random.Random(0).randbytes)
    for _ in range(samples):
        compare(session)
    return session


def compare(session: Session) -> None:
    """Raise `Fault` unless the code keeps its contract, and is right on one random input."""
    if session.unit.reference:
        compare_shares(session, session.arguments(session.unit.functions[0]))
    else:
        _compare_results(session)


def compare_shares(session: Session, arguments: Sequence[Passed]) -> None:
    """Raise `Fault` unless a gadget gives the shares that its reference gives."""
    unit = session.unit
    (result,) = session.machine.call(unit.symbol, arguments)
    pairs = zip(_numbers(result), expected(unit, arguments), strict=True)
    for index, (found, wanted) in enumerate(pairs):
        if found != wanted:
            word, lane = divmod(index, unit.instances)
            raise Fault(
                f"{unit.id} differs from {unit.reference} in c[{word}], lane {lane}: "
                f"{found:#010x} for {wanted:#010x}"
            )


def expected(unit: Unit, arguments: Sequence[Passed]) -> list[int]:
    """What the reference leaves in `c`: the lanes of word 0, then those of word 1, and so on."""
    operands = [_numbers(each.data) for each in arguments if each.role == "in"]
    tape = _numbers(b"".join(each.data for each in arguments if each.role == "rand"))
    lanes = unit.instances
    result = [0] * unit.shares * lanes
    for lane in range(lanes):
        sharings = [each[lane::lanes] for each in operands]
        if unit.sliced:
            sharings = [unsliced(each) for each in sharings]
        c, _ = evaluate(unit.reference, sharings, tape[lane::lanes])
        result[lane::lanes] = sliced(c) if unit.sliced else c
    return result


def _numbers(data: bytes) -> list[int]:
    return list(struct.unpack(f"<{len(data) // 4}I", data))


def _compare_results(session: Session) -> None:
    unit, family = session.unit, family_of(session.unit)
    source = random.Random(session.randomness(8))
    lengths = [
        source.randint(least, max(least, min(most, _SAMPLE_BYTES)))
        for least, most in (family.key, family.data)
    ]
    tasks = [Task(*map(source.randbytes, lengths)) for _ in range(unit.instances)]
    for decrypt in (False, True) if family.decrypts else (False,):
        results = family.assembly(session, tasks, decrypt)
        for index, (task, found) in enumerate(zip(tasks, results, strict=True)):
            if found != (wanted := family.specification(task, decrypt)):
                raise Fault(
                    f"{unit.id} differs from its specification{' in decryption' * decrypt}, in "
                    f"instance {index}: {found.hex()} for {wanted.hex()}"
                )
