"""Claims about a whole masked cipher, key schedule included."""

import inspect
from collections.abc import Callable
from typing import NamedTuple

from maskproof.extraction.circuit.outline import Asked
from maskproof.extraction.errors import InputError
from maskproof.extraction.load import load
from maskproof.reference.aes_sbox import aes_sbox, aes_sbox_refreshed
from maskproof.reference.ciphers import aes, ascon, rectangle, simon
from maskproof.reference.ciphers.gates import REFRESHED_ISW
from maskproof.reference.gadget import Rand, Sharing
from maskproof.reference.sharewise import resize
from maskproof.verify.audit.claim import Outcome
from maskproof.verify.audit.procedure import procedure
from maskproof.verify.check import check_circuit


class _Cipher(NamedTuple):
    words: int  # of the key, then the block
    width: int
    run: Callable[[list[Sharing], Rand], list[Sharing]]


def _simon(direction: Callable[..., list[Sharing]]) -> _Cipher:
    return _Cipher(6, 32, lambda words, rand: direction(words[:4], words[4:], rand, REFRESHED_ISW))


def _rectangle(direction: Callable[..., list[Sharing]]) -> _Cipher:
    def run(words: list[Sharing], rand: Rand) -> list[Sharing]:
        return direction(words[:4], [resize(row, 16) for row in words[4:]], rand, REFRESHED_ISW)

    return _Cipher(8, 32, run)


def _aes(sbox: Callable[[Sharing, Rand], Sharing]) -> _Cipher:
    return _Cipher(32, 8, lambda words, rand: aes.encrypt(words[:16], words[16:], rand, sbox))


_CIPHERS = {
    "simon-encrypt": _simon(simon.encrypt),
    "simon-decrypt": _simon(simon.decrypt),
    "rectangle-encrypt": _rectangle(rectangle.encrypt),
    "rectangle-decrypt": _rectangle(rectangle.decrypt),
    "ascon": _Cipher(5, 64, ascon.permute),
    "aes": _aes(aes_sbox),
    "aes-refreshed": _aes(aes_sbox_refreshed),
}


@procedure
def probing_secure(
    cipher: str, shares: int, timeout: float | None = None, jobs: int | None = None
) -> Outcome:
    """The engine's verdict on word probes, with each word of the key and the block a secret."""
    if cipher not in _CIPHERS:
        raise InputError(f"no cipher {cipher!r}; choose from {', '.join(_CIPHERS)}")
    words, width, run = _CIPHERS[cipher]

    def whole(rand: Rand, *inputs: Sharing) -> list[Sharing]:
        return run(list(inputs), rand)

    # The tracer makes one input for each named parameter.
    names = ["rand", *(f"word{index}" for index in range(words))]
    parameters = [inspect.Parameter(name, inspect.Parameter.POSITIONAL_ONLY) for name in names]
    whole.__dict__["__signature__"] = inspect.Signature(parameters)
    circuit = load(whole, shares=shares, word=width, outline=Asked("value", "word")).circuit
    result = check_circuit(circuit, "probing", timeout=timeout, jobs=jobs)
    return Outcome(result.verdict, "checked", result.reason or "", {"gadget": cipher}, result)
