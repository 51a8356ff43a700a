"""Which instances of a claim its Coq theorem proves.

Nothing here runs Coq. `make coq` checks each built-in instance that `in_scope` accepts against
the theorem that its claim names, and fails otherwise.
"""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from maskproof.extraction.errors import InputError

if TYPE_CHECKING:
    from maskproof.verify.audit.claim import Instance

BUILT_IN = Path(__file__).parent.parent / "claims"
MAX_LINKED_SHARES = 8


def theorem_name(value: object) -> str:
    """The value of a claim's `theorem` key."""
    if not isinstance(value, str) or not re.fullmatch(r"[A-Za-z]\w*", value, re.ASCII):
        raise InputError(f"expected the name of a Coq theorem, such as 'isw_sni', not {value!r}")
    return value


def in_scope(instance: Instance) -> bool:
    """Whether the claim names a theorem, and Coq's definitions and links reach this instance."""
    parameters = instance.parameters
    return (
        bool(instance.claim.theorem)
        and parameters.get("model", "value") == "value"
        and parameters.get("probe", "word") == "word"
        and parameters.get("shares", 1) <= MAX_LINKED_SHARES
    )


def proved_by(instance: Instance) -> str | None:
    """The theorem that proves the recorded verdict. No one has checked those of other files."""
    if (
        in_scope(instance)
        and Path(instance.claim.position.file).resolve().parent == BUILT_IN.resolve()
    ):
        return instance.claim.theorem
    return None
