"""Time whole `maskproof check` commands, and maskVerif and IronMask on the same questions."""

import json
import os
import platform
import sys
import tempfile
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from maskproof.extraction.errors import InputError
from maskproof.extraction.load import load
from maskproof.extraction.writers.mv import write_mv
from maskproof.verify import peers
from maskproof.verify.peers.meter import measure

OURS, MASKVERIF, IRONMASK = TOOLS = "maskproof", "maskVerif", "IronMask"
OUR_LIMIT = 60


class Case(NamedTuple):
    """A built-in gadget on single bits, and a property that it has at full order."""

    gadget: str
    property: str
    model: str
    shares: int
    maskverif: float = 0  # the seconds that a peer is given; 0 leaves it out
    ironmask: float = 0
    target: str = ""  # if set, `check` reads this Python gadget, on its own words
    expected: str = "holds"

    def name(self) -> str:
        model = "" if self.model == "value" else f"-{self.model}"
        return f"{self.gadget}-{self.property}{model}-{self.shares}"


def _composed(gadget: str, shares: int, expected: str = "holds") -> Case:
    is_chain = "chain" in gadget or "x10" in gadget
    target = f"{Path(__file__).parent / 'claims' / 'chains.py'}:{gadget}" if is_chain else gadget
    return Case(gadget, "probing", "value", shares, target=target, expected=expected)


# A peer is left out where it lacks the property, or runs out of time at fewer shares.
CASES = (
    Case("isw", "sni", "value", 2, maskverif=10, ironmask=10),
    Case("isw", "sni", "value", 6, maskverif=90, ironmask=10),
    Case("isw", "sni", "value", 7, maskverif=15, ironmask=20),
    Case("isw", "sni", "value", 10),
    Case("isw", "sni", "value", 11),
    Case("isw", "sni", "value", 32),
    Case("pini1", "pini", "value", 32),
    Case("bbp", "ni", "value", 10),
    Case("dom", "ni", "glitch", 6, maskverif=15, ironmask=10),
    Case("dom", "ni", "glitch", 7, maskverif=40),
    Case("dom", "ni", "glitch", 8),
    Case("dom", "ni", "glitch", 16),
    Case("isw_refresh", "sni", "value", 8, maskverif=10, ironmask=10),
    Case("isw_refresh", "sni", "value", 11),
    Case("hpc2", "pini", "glitch", 3),
    Case("hpc2", "pini", "glitch", 4),
    Case("hpc2", "pini", "glitch", 16),
    *(_composed(cipher, 2) for cipher in ("simon64", "speck64", "rectangle")),
    *(_composed(cipher, shares) for cipher in ("aes128", "ascon_p12") for shares in (2, 3, 4, 8)),
    _composed("aes128", 32),
    _composed("aes128_x10", 3),
    _composed("ascon_p12_x10", 8),
    _composed("chain", 6),
    _composed("chain_x10", 6),
    _composed("flawed_chain", 6, "broken"),
    _composed("late_flaw_chain", 6, "broken"),
)

# Our time on the first case is set against maskVerif's on the second, with the aim for the ratio.
COMPARISONS = (
    ("isw-sni-10", "isw-sni-6", 0.1),
    ("isw-sni-11", "isw-sni-6", 2.0),
    ("dom-ni-glitch-8", "dom-ni-glitch-7", 1.0),
)


class Timing(NamedTuple):
    """One process, from start to exit."""

    case: str
    tool: str
    verdict: str  # in the tool's own terms, or "timeout" or "error"
    seconds: float
    megabytes: float
    detail: str = ""  # after an error, what the tool said
    cpu_seconds: float = 0.0  # over all threads. Unlike `seconds`, other work hardly changes it.


class Ratio(NamedTuple):
    """Our time on `case` over maskVerif's on `against`."""

    case: str
    against: str
    ratio: float
    upper_bound: bool  # maskVerif was stopped, so the true ratio is smaller
    aim: float


def bench(pattern: str = "", progress: Callable[[str], object] = lambda _: None) -> list[Timing]:
    """Run the cases whose names contain `pattern`, one process at a time.

    Every tool reads a file exported from one circuit, and may use all cores. A peer that is not on
    the PATH is left out. `progress` is told what is about to run.

    Raises:
        InputError: nothing matches.
    """
    cases = [case for case in CASES if fnmatchcase(case.name(), f"*{pattern.lower()}*")]
    if not cases:
        names = ", ".join(case.name() for case in CASES)
        raise InputError(f"no benchmark matches {pattern!r}; choose from {names}")
    timings = []
    for case in cases:
        wanted = {
            OURS: True,
            MASKVERIF: case.maskverif and peers.find_maskverif(),
            IRONMASK: case.ironmask and peers.find_ironmask(),
        }
        for tool in filter(wanted.get, TOOLS):
            progress(f"{case.name()}: {tool}")
            before = _children_seconds()
            timing = _time(case, tool)
            timings.append(timing._replace(cpu_seconds=_children_seconds() - before))
    return timings


def _children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _time(case: Case, tool: str) -> Timing:
    if case.target:
        return _time_check(case, case.target, "--shares", str(case.shares))
    circuit = load(case.gadget, shares=case.shares, word=1).circuit
    if tool == OURS:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, f"{case.gadget}.mv")
            file.write_text(write_mv(circuit), encoding="utf-8")
            return _time_check(case, str(file))
    if tool == MASKVERIF:
        run = peers.run_maskverif(circuit, case.property, model=case.model, timeout=case.maskverif)
    else:
        run = peers.run_ironmask(
            circuit, case.property, model=case.model, timeout=case.ironmask, jobs=_cores()
        )
    return Timing(case.name(), tool, run.verdict, run.seconds, run.megabytes, run.detail)


def _time_check(case: Case, *target: str) -> Timing:
    start = "import sys; from maskproof.verify.commands.cli import main; sys.exit(main())"
    words = [sys.executable, "-P", "-c", start, "check", *target, "--json"]
    words += "--property", case.property, "--model", case.model
    process, seconds, megabytes = measure(words, "", OUR_LIMIT)
    verdict, detail = "timeout", ""
    if process:
        try:
            verdict = json.loads(process.stdout)["results"][0]["verdict"]
        except (ValueError, LookupError):
            verdict, detail = "error", process.stderr.strip().rpartition("\n")[2]
    return Timing(case.name(), OURS, verdict, seconds, megabytes, detail)


def surprises(timings: Iterable[Timing]) -> set[str]:
    """Our verdicts that are not the ones expected."""
    expected = {case.name(): case.expected for case in CASES}
    return {t.verdict for t in timings if t.tool == OURS and t.verdict != expected.get(t.case)}


def ratios(timings: Iterable[Timing]) -> list[Ratio]:
    """Those of `COMPARISONS` for which we reached a verdict and maskVerif did not give up."""
    by_name = {(timing.case, timing.tool): timing for timing in timings}
    found = []
    for case, against, aim in COMPARISONS:
        ours, theirs = by_name.get((case, OURS)), by_name.get((against, MASKVERIF))
        if ours and theirs and ours.verdict == "holds" and theirs.verdict in ("secure", "timeout"):
            stopped = theirs.verdict == "timeout"
            found.append(Ratio(case, against, ours.seconds / theirs.seconds, stopped, aim))
    return found


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def machine() -> str:
    """The system and the number of cores that the figures come from."""
    return f"{platform.system()} {platform.machine()}, {_cores()} cores"
