"""Run maskVerif and IronMask, where they are installed, on a circuit.

Their answers are theirs: docs/formats.md says where their definitions differ from ours.
"""

import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.errors import InputError
from maskproof.extraction.source import Command
from maskproof.extraction.writers.mv import write_mv
from maskproof.extraction.writers.plan import refuse
from maskproof.extraction.writers.sage import write_sage

Verdict = Literal["secure", "rejected", "timeout", "error"]

_IRONMASK_MODELS = {"value": [], "glitch": ["--glitch"], "transition": ["--transition"]}
_MASKVERIF_PROOF = re.compile(r"^(\w+ is NI at order \d+|\w+ is SNI|t-threshold secure)$", re.M)


class PeerResult(NamedTuple):
    """What a tool said. From maskVerif, "rejected" only means that it found no proof."""

    verdict: Verdict
    seconds: float  # wall time of the whole process
    detail: str = ""  # after an error, the tool's own words


def find_maskverif() -> str | None:
    """The path of maskVerif, if it is on the PATH."""
    return shutil.which("maskverif") or shutil.which("mask-verif")


def find_ironmask() -> str | None:
    """The path of IronMask, if it is on the PATH."""
    return shutil.which("ironmask")


def run_maskverif(
    circuit: Circuit,
    property: str,
    *,
    order: int | None = None,
    model: str = "value",
    timeout: float = 60,
) -> PeerResult:
    """Ask maskVerif about "probing", "ni" or "sni", and stop it after `timeout` seconds.

    Raises:
        InputError: the tool is missing, or its language cannot express the question.
    """
    return run_maskverif_commands([Command(circuit, property, order, model)], timeout)[0]


def run_maskverif_commands(commands: Sequence[Command], timeout: float) -> list[PeerResult]:
    """Ask several questions about one circuit, in one process whose time they all report."""
    text = write_mv(commands[0].circuit, commands)
    process, seconds = _run([_installed(find_maskverif(), "maskVerif")], text, timeout)
    if process is None:
        return [PeerResult("timeout", seconds)] * len(commands)
    # It exits with 0 whatever happens, so every answer has to be found in what it prints.
    sections = re.split(r"^>*Checking \w+ for ", process.stdout, flags=re.M)[1:]
    proofs = [bool(_MASKVERIF_PROOF.search(section)) for section in sections]
    failures = len(re.findall("^Cannot check$", process.stderr, re.M))
    if process.returncode or len(proofs) != len(commands) or failures != proofs.count(False):
        return [_error(process, seconds)] * len(commands)
    return [PeerResult("secure" if proof else "rejected", seconds) for proof in proofs]


def run_ironmask(
    circuit: Circuit,
    property: str,
    *,
    order: int | None = None,
    model: str = "value",
    timeout: float = 60,
    jobs: int = 1,
) -> PeerResult:
    """Ask IronMask about "ni", "sni" or "pini", and stop it after `timeout` seconds.

    Raises:
        InputError: the tool is missing, or its format cannot express the question.
    """
    if property not in ("ni", "sni", "pini"):
        refuse(circuit, "IronMask", f"the property {property}")
    if model not in _IRONMASK_MODELS:
        refuse(circuit, "IronMask", f"the model {model}")
    text = write_sage(circuit)
    words = [_installed(find_ironmask(), "IronMask"), property.upper(), *_IRONMASK_MODELS[model]]
    words += "-t", str(circuit.shares - 1 if order is None else order), "-j", str(jobs)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "gadget.sage")
        file.write_text(text, encoding="utf-8")
        process, seconds = _run([*words, str(file)], "", timeout)
    if process is None:
        return PeerResult("timeout", seconds)
    answer = re.search(r"^Gadget is (not )?\d+-", process.stdout, re.M)
    if process.returncode or not answer:
        return _error(process, seconds)
    return PeerResult("rejected" if answer[1] else "secure", seconds)


def _installed(path: str | None, tool: str) -> str:
    if path is None:
        raise InputError(f"{tool} is not on the PATH")
    return path


def _run(
    words: list[str], text: str, timeout: float
) -> tuple[subprocess.CompletedProcess[str] | None, float]:
    """The finished process, or None if time ran out, and its wall time."""
    start = time.perf_counter()
    try:
        process = subprocess.run(
            words, input=text, capture_output=True, errors="replace", timeout=timeout, check=False
        )
    except subprocess.TimeoutExpired:
        process = None
    except OSError as error:
        raise InputError(f"cannot run {words[0]}: {error.strerror}") from None
    return process, time.perf_counter() - start


def _error(process: subprocess.CompletedProcess[str], seconds: float) -> PeerResult:
    words = " ".join(process.stderr.split())[-300:]
    return PeerResult("error", seconds, f"exit status {process.returncode}: {words}")
