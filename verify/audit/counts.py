"""Count a circuit's operations and randoms, and compare them with a claim's figures."""

from collections import Counter
from collections.abc import Collection

from maskproof.extraction.circuit import SOURCES, Circuit
from maskproof.reference.ops import Op
from maskproof.verify.audit.claim import Instance, Limits, Outcome
from maskproof.verify.audit.formula import sizes

_FREE = SOURCES | {Op.CONST, Op.REGISTER}
_WITH_NOT = {Op.AND: "bic", Op.OR: "orn"}

OPERATIONS = (*(op.name.lower() for op in Op if op not in _FREE), *_WITH_NOT.values())
FIGURES = (*OPERATIONS, "shift", "operations", "registers", "randoms", "random_bits")


def count(
    circuit: Circuit, *, fold_nots: bool = False, ignore: Collection[str] = ()
) -> dict[str, int]:
    """The circuit's value for each of `FIGURES`.

    Args:
        fold_nots: count `x & ~y` as one "bic" and `x | ~y` as one "orn". A NOT is still counted if
            anything else uses it.
        ignore: the kinds that "operations" leaves out.
    """
    gates = circuit.gates
    kinds: Counter[str] = Counter()
    folded: set[int] = set()
    needed = {value for port in circuit.outputs for value in port.values}
    for op, _, operands, _ in gates:
        negated = [operand for operand in operands if gates[operand].op is Op.NOT]
        if fold_nots and op in _WITH_NOT and negated:
            folded.add(negated.pop())
            kinds[_WITH_NOT[op]] += 1
        else:
            kinds[op.name.lower()] += 1
        needed.update(negated)
    kinds["not"] -= len(folded - needed)
    return {
        **{kind: kinds[kind] for kind in OPERATIONS},
        "shift": kinds["shl"] + kinds["shr"],
        "operations": sum(kinds[kind] for kind in OPERATIONS if kind not in ignore),
        "registers": kinds["register"],
        "randoms": len(circuit.randoms),
        "random_bits": sum(gates[value].width for value in circuit.randoms),
    }


def decide(instance: Instance, limits: Limits) -> Outcome:
    """Whether every figure of a counts claim is right."""
    circuit, options = instance.circuit(), instance.claim.options
    counted = count(circuit, fold_nots=options["fold_nots"], ignore=options["ignore"])
    known = sizes(circuit.shares, circuit.gates[circuit.inputs[0].values[0]].width)
    right, wrong = [], []
    for key, wording in (("counts", "claimed"), ("at_most", "claimed at most")):
        for name, formula in options[key].items():
            figure = formula.compiled()(known)
            if counted[name] == figure or (key == "at_most" and counted[name] < figure):
                right.append(f"{name}: {counted[name]}")
            else:
                wrong.append(f"{name}: {counted[name]}, {wording} {figure}")
    verdict = "broken" if wrong else "holds"
    data = {"shares": known["n"], "word": known["k"], "counts": counted}
    return Outcome(verdict, "checked", "; ".join(wrong or right), data)
