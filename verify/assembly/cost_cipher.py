"""What the functions of a cipher cost, beside those of its unmasked baseline."""

import random
from typing import Any

from maskproof.extraction.tools import call
from maskproof.verify.assembly.cycles import cycles, executed_bytes
from maskproof.verify.assembly.run import compare
from maskproof.verify.shipped import ciphers
from maskproof.verify.shipped.ciphers import Cipher, Function, Published
from maskproof.verify.shipped.running.arm import ArmCode, Trace
from maskproof.verify.shipped.running.avx2 import Avx2Code, program
from maskproof.verify.shipped.running.session import Session

_Figures = dict[str, float]
"""Our cost for one instance, by the units of `Published`."""


def cipher_costs(cipher: Cipher) -> list[dict[str, Any]]:
    """A row for each function. Raises `Fault` if the cipher or its baseline is wrong."""
    wanted = (cipher.baseline, cipher.target, "unmasked")
    baselines = [x for x in ciphers.shipped() if (x.name, x.target, x.variant) == wanted]
    sessions = [_tested(each) for each in (cipher, *baselines) if each.path.exists()]
    measure = _arm if cipher.target == "armv7m" else _avx2
    rows = []
    for function in cipher.functions:
        calls = [(x, f) for x in sessions for f in x.cipher.functions if f.name == function.name]
        random_bytes = function.bytes(function.tape) if function.tape else 0
        row = {
            "name": cipher.name,
            "function": function.name,
            "target": cipher.target,
            "shares": cipher.shares,
            "variant": cipher.variant,
            "instances": cipher.instances,
            "randoms": function.randoms,
            "random_bytes": random_bytes,
        }
        costs, ours = measure(calls)
        ours["random bytes"] = random_bytes / cipher.instances
        rows.append(row | costs | _beside(function, ours if cipher.variant != "hardened" else {}))
    return rows


def _beside(function: Function, ours: _Figures) -> dict[str, Any]:
    """The published figures in whose units we have one too. There is no ratio to a figure of 0."""

    def compared(*papers: Published | None) -> list[dict[str, Any]]:
        return [
            each._asdict() | {"ratio": ours[each.unit] / each.figure if each.figure else None}
            for each in papers
            if each and each.unit in ours
        ]

    return {
        "published": next(iter(compared(function.published)), None),
        "also_published": compared(*function.also_published),
    }


def _tested(cipher: Cipher) -> Session:
    session = Session(cipher, cipher.path.read_text(encoding="utf-8"), random.Random(0).randbytes)
    compare(session, 0)
    return session


def _arm(calls: list[tuple[Session, Function]]) -> tuple[dict[str, Any], _Figures]:
    rows: list[dict[str, Any]] = []
    sizes = []
    for session, function in calls:
        machine, trace = session.machine, Trace()
        assert isinstance(machine, ArmCode)
        machine.call(function.symbol, session.arguments(function), trace)
        counts = {"instructions": len(trace.addresses), "bytes": len(machine.code)}
        rows.append(counts | {"stack": trace.stack, "cycles": cycles(machine.code, trace)})
        sizes.append(executed_bytes(machine.code, trace))
    ours, instances = rows[0], calls[0][0].cipher.instances
    figures: _Figures = {
        "cycles": ours["cycles"]["cortex-m3"] / instances,
        "instructions": ours["instructions"] / instances,
        "code bytes": sizes[0],
    }
    if unmasked := rows[1]["cycles"]["cortex-m3"] if rows[1:] else None:
        figures["slowdown"] = ours["cycles"]["cortex-m3"] / unmasked
    return ours | {"unmasked_cycles": unmasked}, figures


def _avx2(calls: list[tuple[Session, Function]]) -> tuple[dict[str, Any], _Figures]:
    words = []
    for session, function in calls:
        assert isinstance(session.machine, Avx2Code)
        words += session.machine.describe(function.symbol, session.arguments(function))
    times = map(float, call([program("call_timing.c"), *words]).split())
    each = [time / x.cipher.instances for time, (x, _) in zip(times, calls, strict=True)]
    ours, plain = each[0], each[1] if each[1:] else None
    figures = {"slowdown": ours / plain} if plain else {}
    return {"nanoseconds": ours, "unmasked_nanoseconds": plain}, figures
