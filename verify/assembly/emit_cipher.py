"""What `emit` hands over for a cipher."""

import random
import shlex
from typing import Any

from maskproof.extraction.lock import digest
from maskproof.extraction.tools import Unavailable
from maskproof.verify.assembly.programs import render, render_text
from maskproof.verify.assembly.run import compare
from maskproof.verify.easycrypt.proved import proved_of
from maskproof.verify.evidence.recorded import audit_command
from maskproof.verify.shipped.ciphers import Cipher, Function
from maskproof.verify.shipped.dist import Dist, Record
from maskproof.verify.shipped.jasminc import Job
from maskproof.verify.shipped.running.session import Session
from maskproof.verify.shipped.whole import wholes_of

SAMPLES = 4
_C_TYPES = {bits: f"uint{bits}_t" for bits in (8, 16, 32, 64)} | {256: "maskproof_u32x8"}
_LIMITS = (
    "The machine code is tested against the unmasked specification, on samples.",
    "The claim is about the functions in the order shown, on uniform and independent sharings.",
    "No leakage was measured on hardware.",
)


def cipher_texts(cipher: Cipher, commands: list[str]) -> tuple[dict[str, str], dict[str, Any]]:
    """The text of each file of code, by the end of its name, and the evidence."""
    assembly, record = Dist().read(cipher)
    known = _evidence(cipher, record, _tested(cipher, assembly))
    header = render(
        "cipher.h", routine=cipher, claim=known["claim"], jasmin=known["jasmin"], types=_C_TYPES
    )

    def call(name: str, arguments: str) -> str:
        function = cipher.function(name)
        if cipher.variant != "hardened":
            return _statement(function, arguments)
        outputs = zip(arguments.split(", "), function.outputs, strict=False)
        clearing = "".join(f"clear({text}, {function.bytes(each)});\n" for text, each in outputs)
        return clearing + _statement(function, arguments)

    body = render_text(cipher.example, cipher=cipher, call=call)
    example = render("cipher_example.c", routine=cipher, commands=commands, body=body)
    return {".s": assembly, ".h": header, "_example.c": example}, known


def check_command(cipher: Cipher, function: Function) -> list[str]:
    """The command that decides the claim for one function alone, in the folder of `emit`."""
    return [
        *("maskproof", "check", f"{cipher.symbol}.s", "--target", cipher.target),
        *("--function", function.symbol, "--args", function.args, "--property", cipher.claim),
        *("--order", str(cipher.shares - 1), "--model", cipher.model, "--probe", cipher.probe),
    ]


def _statement(function: Function, arguments: str) -> str:
    """A call in C, with fresh random words if it takes any."""
    if not (tape := function.tape):
        return f"{function.symbol}({arguments});"
    return (
        f"{{\n    {_C_TYPES[tape.bits]} r[{function.symbol.upper()}_RANDOM_WORDS];\n"
        "    fill_random(r, sizeof r, &generator);\n"
        f"    {function.symbol}({arguments}, r);\n}}"
    )


def _tested(cipher: Cipher, assembly: str) -> dict[str, Any]:
    try:
        session = Session(cipher, assembly, random.Random(0).randbytes)
    except Unavailable as reason:
        return {"evidence": None, "reason": f"not run here: {reason}"}
    for seed in range(SAMPLES):
        compare(session, seed)
    return {
        "evidence": "tested",
        "samples": SAMPLES,
        "on": "Unicorn's Cortex-M3" if cipher.target == "armv7m" else "this processor",
        "statement": "The recombined output equals the specification's. Only the buffers and the "
        "stack are touched, and callee-saved registers survive.",
    }


def _verdicts(cipher: Cipher) -> tuple[list[dict[str, Any]], str]:
    """The claim, decided afresh on the bytes, and a sentence on the outcome."""
    rows: list[dict[str, Any]] = []
    for whole in wholes_of(cipher):
        result = whole.check()
        rows.append(
            {
                "calls": [function.symbol for function in whole.functions],
                "evidence": None if result.verdict == "unknown" else "checked",
                "verdict": result.verdict,
                "method": result.method,
                "reason": result.reason,
                "to_check": audit_command(whole),
            }
        )
    if failed := [row for row in rows if row["verdict"] != "holds"]:
        return rows, f"NOT ESTABLISHED: {failed[0]['calls'][-1]} is {failed[0]['verdict']}."
    return rows, "Checked on the machine code of the whole cipher."


def _evidence(cipher: Cipher, record: Record, tested: dict[str, Any]) -> dict[str, Any]:
    job, masked = Job.of(cipher), cipher.variant != "unmasked"
    skipped = [] if record["safety"] == "accepted" else ["safety"]
    ran = {stage: shlex.join(words) for stage, words in job.commands.items()}
    verdicts, status = _verdicts(cipher) if masked else ([], "")
    claim = {
        "property": cipher.claim,
        "order": cipher.shares - 1,
        "model": cipher.model,
        "probe": cipher.probe,
        "status": status,
        "rests_on": "machine_code" if all(x["verdict"] == "holds" for x in verdicts) else None,
    }
    return {
        "schema": 1,
        "symbol": cipher.symbol,
        "target": cipher.target,
        "variant": cipher.variant,
        "shares": cipher.shares,
        "claim": claim if masked else None,
        "whole_ciphers": verdicts,
        "functions": [
            {
                "symbol": function.symbol,
                "args": function.args,
                "random_words": function.randoms,
                "random_bits_per_probe": tape.bits // tape.parts if (tape := function.tape) else 0,
                "to_check": shlex.join(check_command(cipher, function)) if masked else None,
            }
            for function in cipher.functions
        ],
        "machine_code": {"file": f"{cipher.symbol}.s", "sha256": record["assembly"], **tested},
        "jasmin": {
            "version": record["jasminc"],
            "sha256": {name: digest(text) for name, text in job.files.items()},
            "succeeded": {stage: words for stage, words in ran.items() if stage not in skipped},
            "not_run": skipped,
        },
        "easycrypt": proved_of(cipher.id).to_json(),
        "limits": [*_LIMITS, *filter(None, [cipher.caveat])],
    }
