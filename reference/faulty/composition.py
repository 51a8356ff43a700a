"""Secure gadgets put together insecurely."""

from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.multiplication import isw
from maskproof.reference.refresh import simple_refresh


@gadget()
def flawed_refresh_multiply(a: Sharing, rand: Rand) -> Sharing:
    """a AND a by ISW, with only the simple refresh between the two uses of a.

    This is the bitwise core of the flaw in Rivain and Prouff's S-box (CHES 2010) that Coron,
    Prouff, Rivain and Roche found (FSE 2013). `refresh_multiply` is the repair.
    """
    return isw(simple_refresh(a, rand), a, rand)
