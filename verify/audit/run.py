"""Choose instances and decide them."""

import importlib
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase

from maskproof.extraction.errors import InputError, Position, suggestion
from maskproof.verify import status
from maskproof.verify.audit.claim import Instance, Limits, Outcome, Row
from maskproof.verify.audit.reader import read_claims
from maskproof.verify.audit.theorem import BUILT_IN
from maskproof.verify.limits.budget import Budget, LimitHit


def audit(
    target: str = "",
    *,
    full: bool = False,
    timeout: float | None = None,
    jobs: int | None = None,
    memory: int | None = None,
) -> list[Row]:
    """Decide the claims in a `.toml` file, or the built-in claims that match a pattern.

    A pattern is matched, ignoring case, against any part of an instance's id, paper or gadget, and
    may hold `*` and `?`. The empty pattern matches everything.

    Args:
        full: include the larger instances.
        timeout: the seconds after which one instance is given up as unknown.
        jobs: the number of threads, by default one for each core.
        memory: the megabytes past which an instance is unknown, as for `check_circuit`. The
            circuits in the rows before it count too.

    Raises:
        InputError: a claim or its gadget is malformed, or nothing matches.
    """
    return list(decide_each(select(target, full=full), Limits(timeout, jobs), memory))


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


def decide_each(
    instances: Iterable[Instance], limits: Limits, memory: int | None = None
) -> Iterator[Row]:
    """Compute each verdict in turn. The recorded verdict plays no part in it.

    Each instance has the timeout to itself, reading included. `memory` is for all together.
    """
    whole = Budget.of(limits.timeout, memory)
    for instance in instances:
        yield _decide(instance, limits, whole.again())


def _decide(instance: Instance, limits: Limits, budget: Budget) -> Row:
    claim = instance.claim
    kind = importlib.import_module(f"maskproof.verify.audit.{claim.kind}")
    try:
        outcome = budget.run(lambda: kind.decide(instance, limits))
    except LimitHit as limit:
        outcome = Outcome("unknown", "checked", str(limit), _question(instance))
    except InputError as error:
        raise InputError(f"claim {instance.id}: {error}", claim.position) from error
    return Row(instance, outcome, budget.spent)


def _question(instance: Instance) -> dict[str, object]:
    """What a security claim asks, as far as that can be told without its circuit."""
    if instance.claim.kind != "security":
        return {}
    asked = {"model": "value", "probe": "word"}
    if routine := instance.routine():
        unit = routine.unit
        asked = {"property": unit.claim, "model": unit.model, "probe": unit.probe}
    given = {**asked, **instance.parameters}
    order = given.get("order", given.get("shares", 1) - 1)
    named = {key: given[key] for key in ("property", "model", "probe")}
    return named | {"order": order if isinstance(order, int) else 0}


def exit_status(rows: Iterable[Row]) -> int:
    """1 if a verdict contradicts the recorded one, else 3 if one is unknown, else 0."""
    surprises = {row.outcome.verdict for row in rows if not row.agrees}
    if surprises - {"unknown"}:
        return status.BROKEN
    return status.NOT_ESTABLISHED if surprises else status.ESTABLISHED
