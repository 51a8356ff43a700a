"""Which routine or cipher a request means, and whether it may be handed over."""

from difflib import get_close_matches

from maskproof.extraction.errors import InputError
from maskproof.verify.evidence import recorded
from maskproof.verify.shipped import ciphers, routines
from maskproof.verify.shipped.jasminc import Unit

DEFAULT_VARIANT = "hardened"
_PLAIN = "`--variant plain` gives code whose claim is in the value model only"


class NotEstablished(InputError):
    """The code exists, but does not meet its claim."""


def find_unit(
    name: str, target: str, shares: int | None = None, variant: str = DEFAULT_VARIANT
) -> Unit:
    """The cipher or the routine of this name."""
    is_routine = any(each.name == name for each in routines.shipped())
    is_cipher = not is_routine and get_close_matches(name, ciphers.names())
    if variant == "hardened":
        require_hardened(name, target, shares)
    return (ciphers.find if is_cipher else routines.find)(name, target, shares, variant)


def require_hardened(name: str, target: str, shares: int | None) -> None:
    """Raise `InputError` if this code has a plain variant and no hardened one."""
    units: list[Unit] = [*routines.shipped(), *ciphers.shipped()]
    named = [each for each in units if (each.name, each.target) == (name, target)]
    counts = [each.shares for each in named if each.variant == "hardened"]
    if not named or shares in counts or (counts and shares is None):
        return
    if shares is not None:
        find_unit(name, target, shares, "plain")  # the advice must work
    others = f" with {shares} shares, only with {', '.join(map(str, counts))}" if counts else ""
    raise InputError(f"{name} has no hardened variant on {target}{others}; {_PLAIN}")


def require_usable(unit: Unit) -> None:
    """Raise `NotEstablished` for a hardened variant that is not recorded to meet its claim."""
    if unit.variant == "hardened" and (verdict := recorded.verdict(unit)) != "holds":
        raise refusal(unit, "is broken" if verdict == "broken" else "has no verdict")


def refusal(unit: Unit, outcome: str) -> NotEstablished:
    """The error for code whose claim, as `outcome` says, is broken or has no verdict."""
    code = f"the {unit.variant} {unit.name} with {unit.shares} shares on {unit.target}"
    cause = f"{code} {outcome} in the {unit.model} model ({unit.claim}, {unit.probe} probes)"
    return NotEstablished(f"{cause}; {_PLAIN}" if unit.variant == "hardened" else cause)
