"""Which instances of a claim its Coq theorem proves.

Nothing here runs Coq. `make coq` checks each built-in instance that `in_scope` accepts against
the theorem that its claim names, and fails otherwise.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from maskproof.extraction.errors import InputError
from maskproof.extraction.table import Table, positive, several

if TYPE_CHECKING:
    from maskproof.verify.audit.claim import Instance

BUILT_IN = Path(__file__).parent.parent / "claims"
MAX_LINKED_SHARES = 8

_SIZES = ("shares", "word")


class Theorem(NamedTuple):
    """The value of a claim's `theorem` key."""

    name: str
    sizes: Mapping[str, list[int]]  # the only share counts or word sizes that it is cited for


def read_theorem(claim: Table) -> Theorem | None:
    """The theorem of a `[[claim]]` table: a name, or a table with a name and sizes."""
    if not isinstance(claim.values.get("theorem"), dict):
        name = claim.get("theorem", _name, None)
        return Theorem(name, {}) if name else None
    table = claim.table("theorem")
    table.allow(("name", *_SIZES), "theorem")
    if "name" not in table.values:
        table.fail("theorem: expected a name")
    for key in _SIZES:
        if key in table.values and key not in claim.values:
            table.fail(f"theorem: the claim has no {key!r} to choose from", key)
    sizes = {key: table.need(key, several(positive)) for key in _SIZES if key in table.values}
    return Theorem(table.need("name", _name), sizes)


def _name(value: object) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"[A-Za-z]\w*", value, re.ASCII):
        raise InputError(f"expected the name of a Coq theorem, such as 'isw_sni', not {value!r}")
    return value


def in_scope(instance: Instance) -> bool:
    """Whether the claim cites a theorem for this instance, and Coq's definitions reach it."""
    theorem, parameters = instance.claim.theorem, instance.parameters
    return (
        theorem is not None
        and all(parameters[key] in sizes for key, sizes in theorem.sizes.items())
        and parameters.get("model", "value") == "value"
        and parameters.get("shares", 1) <= MAX_LINKED_SHARES
    )


def proved_by(instance: Instance) -> str | None:
    """The theorem that proves the recorded verdict. `make coq` sees built-in claims only."""
    claim = instance.claim
    if not claim.theorem or not in_scope(instance):
        return None
    built_in = Path(claim.position.file).resolve().parent == BUILT_IN.resolve()
    return claim.theorem.name if built_in else None
