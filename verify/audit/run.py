"""Choose instances and decide them."""

import importlib
import time
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase

from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.load import suggestion
from maskproof.verify.audit.claim import Instance, Limits, Row
from maskproof.verify.audit.reader import read_claims
from maskproof.verify.audit.theorem import BUILT_IN


def audit(
    target: str = "", *, full: bool = False, timeout: float | None = None, jobs: int | None = None
) -> list[Row]:
    """Decide the claims in a `.toml` file, or the built-in claims that match a pattern.

    A pattern is matched, ignoring case, against any part of an instance's id, paper or gadget, and
    may hold `*` and `?`. The empty pattern matches everything.

    Args:
        full: include the larger instances.
        timeout: the seconds after which one instance is given up as unknown.
        jobs: the number of threads, by default one for each core.

    Raises:
        InputError: a claim or its gadget is malformed, or nothing matches.
    """
    return list(decide_each(select(target, full=full), Limits(timeout, jobs)))


def select(target: str, *, full: bool) -> list[Instance]:
    """The instances that `audit` decides, with those of one paper together."""
    if target.lower().endswith(".toml"):
        instances = read_claims(target, full=full)
        if not instances:
            raise InputError("every claim here needs --full", Position(target))
    else:
        instances = _matching(target, full)
    papers = list(dict.fromkeys(instance.claim.paper for instance in instances))
    return sorted(instances, key=lambda instance: papers.index(instance.claim.paper))


def _matching(pattern: str, full: bool) -> list[Instance]:
    files = sorted(BUILT_IN.glob("*.toml"), key=lambda file: (file.stem != "core", file.stem))
    known = [instance for file in files for instance in read_claims(file, full=full)]
    matches = [
        instance
        for instance in known
        if any(
            fnmatchcase(name.lower(), f"*{pattern.lower()}*")
            for name in (instance.id, instance.claim.paper, instance.claim.gadget)
        )
    ]
    if matches:
        return matches
    if not full and _matching(pattern, True):
        raise InputError(f"the claims that match {pattern!r} need --full")
    hint = suggestion(pattern, {instance.claim.id for instance in known})
    raise InputError(f"no claim matches {pattern!r}{hint or ' (a claims file ends in .toml)'}")


def decide_each(instances: Iterable[Instance], limits: Limits) -> Iterator[Row]:
    """Compute each verdict in turn. The recorded verdict plays no part in it."""
    for instance in instances:
        claim = instance.claim
        kind = importlib.import_module(f"maskproof.verify.audit.{claim.kind}")
        started = time.perf_counter()
        try:
            outcome = kind.decide(instance, limits)
        except InputError as error:
            raise InputError(f"claim {instance.id}: {error}", claim.position) from error
        yield Row(instance, outcome, time.perf_counter() - started)


def exit_status(rows: Iterable[Row]) -> int:
    """1 if a verdict contradicts the recorded one, else 3 if one is unknown, else 0."""
    surprises = {row.outcome.verdict for row in rows if not row.agrees}
    return 1 if surprises - {"unknown"} else 3 if surprises else 0
