"""What the writers share: names, and the remarks at the head of each file."""

from maskproof.verify.compose.gadgets import Gadget
from maskproof.verify.compose.plan import Plan

PROPERTY_NAMES = {"probing": "probing secure", "ni": "NI", "sni": "SNI", "pini": "PINI"}


def stem(plan: Plan) -> str:
    """The name of the masked function, and of its files."""
    return f"{plan.program.name}_n{plan.menu.shares}"


def remarks(plan: Plan) -> list[str]:
    shares = plan.menu.shares
    return [
        f"{plan.program.name} on {shares} shares of {plan.program.word}-bit words, "
        "written by `maskproof compose`.",
        f"Built to be {PROPERTY_NAMES[plan.property]} at order {shares - 1}, "
        "against word probes in the value model.",
        f"It takes {plan.randoms} random words. Its inputs must be independent sharings.",
    ]


def describe(gadget: Gadget) -> str:
    """A multiplication or a refresh, with the property that the rule relies on."""
    first = f"{gadget.first}, then " if gadget.first else ""
    return f"{first}{gadget.name} ({gadget.claim.upper()})"
