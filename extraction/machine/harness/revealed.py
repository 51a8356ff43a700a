"""Which values follow from the results that a harness declares public.

Such a value tells a probe nothing that the result does not. The others must be independent of the
secrets as before. If the result is a function of the secrets and public inputs alone, any probes
can then be simulated from it. That it is such a function is tested on samples.
"""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from maskproof.extraction.circuit import SOURCES, Circuit, Gate
from maskproof.extraction.circuit.bitflow import ones
from maskproof.extraction.errors import InputError
from maskproof.extraction.machine.layout import decoded, remasked
from maskproof.extraction.machine.values import Values
from maskproof.reference.ops import Op, compute

# A bit that varies with a mask half of the time goes unnoticed once in 2^32.
_CASES, _REMASKINGS = 4, 8
_LINEAR = (Op.NOT, Op.SHL, Op.SHR, Op.ROL, Op.RESIZE, Op.LINEAR)
_LEAST_BITS = 8  # of a secret that is known by its numbers. Another value has them once in 2^32.

_Numbers = tuple[int, ...]


def determined(values: Values, results: Mapping[str, Sequence[int]]) -> set[int]:
    """The private values that can be computed from the results and the public inputs."""
    steady, secrets = _steady(values.circuit)
    for name, parts in results.items():
        if not all(value in steady for value in parts):
            raise InputError(
                f"{name} varies with the masks or the randoms, so it is a share and no public "
                "result; declare it with m.output, or check its buffer and the encodings"
            )
        if secret := _first_secret(parts, steady, secrets):
            raise InputError(f"{name} holds the secret {secret} itself, which is not public")
    # What leaves the steady values out only hides less, so the samples need not be trusted here.
    span = _Span(values, sorted(value for value in steady if values.secret[value]))
    for parts in results.values():
        span.learn(parts)
    known = span.closure()
    if secret := _first_secret(sorted(known), steady, secrets):
        raise InputError(
            f"the secret {secret} can be computed from what m.reveal declares public, so no leak "
            "of it could be found; if the code is only part of a cipher, leave its result shared"
        )
    return known


def _first_secret(
    among: Iterable[int], steady: Mapping[int, _Numbers], secrets: Mapping[_Numbers, str]
) -> str | None:
    return next((secrets[steady[value]] for value in among if steady[value] in secrets), None)


def _steady(circuit: Circuit) -> tuple[dict[int, _Numbers], dict[_Numbers, str]]:
    """The values that no mask changes, and the secrets, each with its numbers in a few cases."""
    rng, cases = Random(0), []
    kept: Iterable[int] = range(len(circuit.gates))
    for _ in range(_CASES):
        runs = remasked(circuit, rng, 1 + _REMASKINGS)
        cases.append(first := next(runs))
        for numbers in runs:
            kept = [value for value in kept if numbers[value] == first[value]]
    wide = [port for port in circuit.inputs if circuit.gates[port.values[0]].width >= _LEAST_BITS]
    secrets = {tuple([decoded(circuit, port, case) for case in cases]): port.name for port in wide}
    return {value: tuple([case[value] for case in cases]) for value in kept}, secrets


class _Span:
    """Linear algebra on bits. Each is an XOR of unknowns, up to something that is public."""

    def __init__(self, values: Values, among: list[int]) -> None:
        self._values, self._gates, self._among = values, values.circuit.gates, among
        self._forms: dict[int, list[int]] = {}
        self._basis: dict[int, int] = {}  # of what is known, by the highest unknown
        unknowns = 0
        for value in among:
            forms = self._linear(self._gates[value])
            if forms is None:
                forms = [1 << unknowns + bit for bit in range(values.width[value])]
                unknowns += len(forms)
            self._forms[value] = forms

    def _bits(self, value: int) -> list[int] | None:
        return self._forms.get(value) if self._values.secret[value] else [0] * 64

    def _linear(self, gate: Gate) -> list[int] | None:
        op, width, operands, parameter = gate
        given = [bits for operand in operands if (bits := self._bits(operand)) is not None]
        if op in SOURCES or len(given) < len(operands):
            return None
        if op is Op.XOR:
            return [given[0][bit] ^ given[1][bit] for bit in range(width)]
        for side in (0, 1) if op in (Op.AND, Op.OR) else ():
            if (mask := self._values.known[operands[side]]) is not None:
                passed = mask if op is Op.AND else ~mask
                return [given[1 - side][bit] if passed >> bit & 1 else 0 for bit in range(width)]
        if op not in _LINEAR:
            return None
        forms, zero = [0] * width, compute(op, width, 0, 0, parameter)
        for source in range(self._values.width[operands[0]]):
            for bit in ones(compute(op, width, 1 << source, 0, parameter) ^ zero):
                forms[bit] ^= given[0][source]
        return forms

    def _rest(self, form: int) -> int:
        while form and form.bit_length() in self._basis:
            form ^= self._basis[form.bit_length()]
        return form

    def learn(self, known: Iterable[int]) -> None:
        for value in known:
            for form in self._forms.get(value, ()):
                if rest := self._rest(form):
                    self._basis[rest.bit_length()] = rest

    def _knows(self, value: int) -> bool:
        bits = self._bits(value)
        return bits is not None and not any(map(self._rest, bits))

    def closure(self) -> set[int]:
        """Follow any operation forwards, and sums backwards too, until nothing more is learnt."""
        rank = -1
        while rank < len(self._basis):
            rank = len(self._basis)
            for value in self._among:
                op, _, operands, _ = self._gates[value]
                if operands and all(map(self._knows, operands)):
                    self.learn([value])
                elif op in (Op.ADD, Op.SUB) and self._knows(value):
                    self.learn(operands if any(map(self._knows, operands)) else ())
        return set(filter(self._knows, self._among))
