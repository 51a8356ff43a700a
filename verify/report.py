"""Results as text for a person, and as an exit status."""

from collections.abc import Iterable, Iterator, Mapping

from maskproof.extraction.expression import Formulas
from maskproof.verify.check import Result
from maskproof.verify.witness import Distinction, Witness

SCHEMA = 1


def status(results: Iterable[Result]) -> int:
    """0 if all hold, 1 if anything is broken, and otherwise 3."""
    verdicts = {result.verdict for result in results}
    return 1 if "broken" in verdicts else 3 if "unknown" in verdicts else 0


def describe(result: Result) -> str:
    """A line with the verdict and the question, then the witness or the limit that was hit."""
    lines = [
        f"{result.verdict}: {result.gadget}, {result.property} at order {result.order},"
        f" {result.model} model, {result.probe} probes ({result.file}, {result.seconds:.2f} s)"
    ]
    if result.witness:
        lines += (f"  {line}" for line in witness_lines(result.witness))
    if result.reason:
        lines.append(f"  {result.reason}")
    return "\n".join(lines)


def witness_lines(witness: Witness) -> Iterator[str]:
    """The probes, what they give away, and the probabilities that show it."""
    formula = Formulas(witness.circuit)
    for number, (probe, labels) in enumerate(zip(witness.probes, witness.labels(), strict=True), 1):
        what = "leak" if probe.value is None else formula(probe.value)
        place = ["output" if probe.output is not None else ""]
        place += [probe.name if probe.name != what else ""]
        place += [f"bit {probe.bit}" if probe.bit is not None else "", f"at {probe.position}"]
        yield f"p{number} = {what}   ({' '.join(filter(None, place))})"
        sees = [formula(value) for value, _ in probe.sees]
        if sees != [what]:
            yield from (f"  shows {n} = {text}" for n, text in zip(labels, sees, strict=True))
    names = witness.input_names()
    yield _conclusion(witness, ", ".join(names[d.source] for d in witness.distinctions))
    yield from (f"  {_evidence(witness, d, names)}" for d in witness.distinctions)


def _conclusion(witness: Witness, needed: str) -> str:
    if witness.property == "probing":
        return f"What the probes see depends on the secret {needed}:"
    counted = sum(witness.property == "ni" or probe.output is None for probe in witness.probes)
    allowed = f"{counted} share{'' if counted == 1 else 's'} of each input"
    if witness.property == "pini":
        allowed = f"{counted} share {'index' if counted == 1 else 'indices'}"
        if counted < len(witness.probes):
            allowed += " besides those of the outputs"
    return f"A simulation may use {allowed}, but needs {needed}:"


def _evidence(witness: Witness, distinction: Distinction, names: Mapping[int, str]) -> str:
    def assignment(value: int, number: int) -> str:
        return f"{names[value]} = {number:#x}" if number > 9 else f"{names[value]} = {number}"

    source = distinction.source
    first, second = (
        f"{chance} for {assignment(source, given.get(source, 0))}"
        for chance, given in zip(distinction.probabilities, distinction.inputs, strict=True)
    )
    common = [assignment(v, number) for v, number in distinction.inputs[0].items() if v != source]
    if len(names) > len(common) + 1:
        common.append("other inputs 0")
    context = f"   ({', '.join(common)})" if common else ""
    return f"P[{witness.event(distinction)}] is {first}, and {second}{context}"
