"""What a reader returns."""

from dataclasses import dataclass

from maskproof.extraction.circuit import Circuit


@dataclass(frozen=True)
class Command:
    """A check that a file asks for itself."""

    circuit: Circuit
    property: str  # "probing", "ni" or "sni"
    order: int | None  # None for one less than the number of shares
    model: str  # a key of `leakage.MODELS`


@dataclass(frozen=True)
class Source:
    """A file's last gadget, its own commands, and remarks for the user about how it was read."""

    circuit: Circuit
    commands: tuple[Command, ...] = ()
    notes: tuple[str, ...] = ()
