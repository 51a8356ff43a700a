"""How the shares that a harness declares make a secret."""

from typing import NamedTuple

from maskproof.extraction.errors import InputError


class Encoding(NamedTuple):
    """Shares of `bits` bits, which XOR to the secret or else add up to it modulo `modulus`."""

    bits: int
    modulus: int | None = None

    @property
    def is_arithmetic(self) -> bool:
        return self.modulus is not None

    @staticmethod
    def of(bits: int, modulus: int | None, called: str = "modulus") -> "Encoding":
        """The encoding of shares that lie in the low bits of words of this width."""
        if modulus is None:
            return Encoding(bits)
        if not isinstance(modulus, int) or not 2 <= modulus <= 1 << bits:
            raise InputError(f"{called} must be from 2 to 2**{bits}, not {modulus!r:.40}")
        if modulus & modulus - 1:
            raise InputError(
                f"{called}={modulus} is no power of two: every share and random of a circuit is "
                "uniform in all its bits, so a verdict would be about another distribution"
            )
        return Encoding(modulus.bit_length() - 1, modulus)
