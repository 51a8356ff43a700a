"""Claims about the cheapest first-order gadgets, each decided by a complete search."""

from maskproof.verify.audit.claim import Outcome
from maskproof.verify.audit.procedure import procedure
from maskproof.verify.search import search


@procedure
def cheapest(
    target: str,
    gates: str,
    cost: int,
    unique: bool = False,
    timeout: float | None = None,
    jobs: int | None = None,
) -> Outcome:
    """Whether the least cost is `cost` and, if `unique`, only one gadget up to symmetry has it."""
    found = search(target, gates, timeout=timeout, jobs=jobs)
    if found.status == "unknown":
        return Outcome("unknown", "checked", found.reason)
    holds = found.cost == cost and (len(found.gadgets) == 1 or not unique)
    detail = f"least cost: {found.cost}; gadgets up to symmetry: {len(found.gadgets)}"
    return Outcome("holds" if holds else "broken", "checked", detail, {"search": found.to_json()})
