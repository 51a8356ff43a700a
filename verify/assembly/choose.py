"""Whether a unit may be handed over."""

from maskproof.extraction.errors import InputError
from maskproof.verify.evidence import recorded
from maskproof.verify.shipped.table import PLAIN_ADVICE
from maskproof.verify.shipped.units import Unit

DEFAULT_VARIANT = "hardened"


class NotEstablished(InputError):
    """The code exists, but does not meet its claim."""


def require_usable(unit: Unit) -> None:
    """Raise `NotEstablished` for a hardened variant that is not recorded to meet its claim."""
    if unit.variant == "hardened" and (verdict := recorded.verdict(unit)) != "holds":
        raise refusal(unit, "is broken" if verdict == "broken" else "has no verdict")


def refusal(unit: Unit, outcome: str) -> NotEstablished:
    """The error for code whose claim, as `outcome` says, is broken or has no verdict."""
    code = f"the {unit.variant} {unit.name} with {unit.shares} shares on {unit.target}"
    cause = f"{code} {outcome} in the {unit.model} model ({unit.claim}, {unit.probe} probes)"
    return NotEstablished(f"{cause}; {PLAIN_ADVICE}" if unit.variant == "hardened" else cause)
