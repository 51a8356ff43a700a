"""What the functions of a cipher cost, beside those of its unmasked baseline."""

import random
from typing import Any

from maskproof.verify.assembly import ciphers
from maskproof.verify.assembly.arm import ArmCode, Trace
from maskproof.verify.assembly.avx2 import Avx2Code, program
from maskproof.verify.assembly.ciphers import Cipher, Function
from maskproof.verify.assembly.cycles import cycles
from maskproof.verify.assembly.programs import call
from maskproof.verify.assembly.run import compare
from maskproof.verify.assembly.session import Session


def cipher_costs(cipher: Cipher) -> list[dict[str, Any]]:
    """A row for each function. Raises `Fault` if the cipher or its baseline is wrong."""
    wanted = (cipher.baseline, cipher.target, "unmasked")
    baselines = [x for x in ciphers.shipped() if (x.name, x.target, x.variant) == wanted]
    sessions = [_tested(each) for each in (cipher, *baselines) if each.path.exists()]
    measure = _arm if cipher.target == "armv7m" else _avx2
    rows = []
    for function in cipher.functions:
        calls = [(x, f) for x in sessions for f in x.cipher.functions if f.name == function.name]
        row = {
            "name": cipher.name,
            "function": function.name,
            "target": cipher.target,
            "shares": cipher.shares,
            "variant": cipher.variant,
            "instances": cipher.instances,
            "randoms": function.randoms,
            "random_bytes": function.bytes(function.tape) if function.tape else 0,
        }
        rows.append(row | measure(calls))
    return rows


def _tested(cipher: Cipher) -> Session:
    session = Session(cipher, cipher.path.read_text(encoding="utf-8"), random.Random(0).randbytes)
    compare(session, 0)
    return session


def _arm(calls: list[tuple[Session, Function]]) -> dict[str, Any]:
    rows: list[dict[str, Any]] = []
    for session, function in calls:
        machine, trace = session.machine, Trace()
        assert isinstance(machine, ArmCode)
        machine.call(function.symbol, session.arguments(function), trace)
        counts = {"instructions": len(trace.addresses), "bytes": len(machine.code)}
        rows.append(counts | {"stack": trace.stack, "cycles": cycles(machine.code, trace)})
    ours, (session, function), theirs = rows[0], calls[0], None
    if (paper := function.published) and session.cipher.variant != "hardened":
        figure = ours["cycles"]["cortex-m3"] if paper.unit == "cycles" else ours["instructions"]
        theirs = paper._asdict() | {"ratio": figure / session.cipher.instances / paper.figure}
    unmasked = rows[1]["cycles"]["cortex-m3"] if rows[1:] else None
    return ours | {"unmasked_cycles": unmasked, "published": theirs}


def _avx2(calls: list[tuple[Session, Function]]) -> dict[str, Any]:
    words = []
    for session, function in calls:
        assert isinstance(session.machine, Avx2Code)
        words += session.machine.describe(function.symbol, session.arguments(function))
    times = map(float, call([program("call_timing.c"), *words]).split())
    each = [time / x.cipher.instances for time, (x, _) in zip(times, calls, strict=True)]
    ours, plain, theirs = each[0], each[1] if each[1:] else None, None
    if plain and (paper := calls[0][1].published) and paper.unit == "slowdown":
        theirs = paper._asdict() | {"ratio": ours / plain / paper.figure}
    return {"nanoseconds": ours, "unmasked_nanoseconds": plain, "published": theirs}
