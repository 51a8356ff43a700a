"""The small questions that the sweep asks: is this window safe, and is it zero?"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial, reduce

from maskproof.extraction.circuit import Circuit, Leak
from maskproof.extraction.errors import Position
from maskproof.reference.ops import Op
from maskproof.verify.limits import LimitHit, Limits
from maskproof.verify.limits.watch import aside
from maskproof.verify.methods import flat

_USUAL_NODES = 1 << 19  # enough for a 32-bit conversion, and quick to set up
_CONFLICTS = 20_000  # what the SAT solver may spend on an identity

Sum = Sequence[int]
"""Indices of terms, ascending."""

Window = tuple[Sequence[tuple[str, Sequence[Sum]]], Sequence[Sum]]
"""Terms, and the sums that are asked about. A term is a kind and, for "and", its two operands."""


def _circuit(window: Window, position: Position) -> tuple[Circuit, list[int]]:
    """The window on one-bit gates with no wires, and its roots. A secret has one share."""
    circuit = Circuit("window", position)
    zero = circuit.add_gate(Op.CONST, 1)
    values: list[int] = []
    sums: dict[tuple[int, int], int] = {}

    def add(total: int, term: int) -> int:
        if (total, term) not in sums:
            sums[total, term] = circuit.add_gate(Op.XOR, 1, (total, values[term]))
        return sums[total, term]

    terms, roots = window
    for kind, operands in terms:
        name = f"{kind}{len(values)}"
        match kind:
            case "one":
                values.append(circuit.add_gate(Op.CONST, 1, (), 1))
            case "public":
                values.append(circuit.add_public(name, 1, position))
            case "secret":
                values += circuit.add_input(name, [name], 1, position)
            case "mask":
                values.append(circuit.add_random(name, 1, position))
            case _:
                factors = tuple(reduce(add, operand, zero) for operand in operands)
                values.append(circuit.add_gate(Op.AND, 1, factors))
    circuit.wires.clear()
    return circuit, [reduce(add, root, zero) for root in roots]


def telling_roots(window: Window, position: Position, limits: Limits) -> list[int] | None:
    """Roots whose XOR depends on the window's secrets, or None if the roots together do not.

    Raises `LimitHit` for neither.
    """
    circuit, roots = _circuit(window, position)
    circuit.leaks.append(Leak(tuple(roots), position))
    witness = flat.decide(circuit, "probing", 1, "value", "word", limits)
    if witness is None:
        return None
    return [roots.index(value) for value, _ in witness.distinctions[0].parity]


def vanishes(window: Window, position: Position, limits: Limits) -> bool:
    """True if every root is shown to be zero for all values of the masks, its only variables."""
    from maskproof.verify.witness.probability import NODE_LIMITS

    question = _circuit(window, position)
    # A product of many bits may have a huge diagram, and yet be easy for the solver.
    answer = _zero_by_diagram(*question, _USUAL_NODES, limits)
    if answer is None:
        answer = aside(partial(_zero_by_solver, *question))
    if answer is None:
        answer = _zero_by_diagram(*question, NODE_LIMITS[-1], limits)
    return answer is True


def _zero_by_diagram(circuit: Circuit, roots: list[int], nodes: int, limits: Limits) -> bool | None:
    """Whether the roots are always zero, or None if that takes more than so many nodes."""
    from oxidd.bdd import BDDManager
    from oxidd.util import DDMemoryError

    from maskproof.verify.limits.nodes import with_nodes

    def is_zero(nodes: int) -> bool:
        manager = BDDManager(nodes, nodes // 4, 1)
        masks = iter(manager.add_vars(len(circuit.randoms)))
        values = []
        for op, _, operands, parameter in circuit.gates:
            limits.tick()
            if op == Op.CONST:
                values.append(manager.true() if parameter else manager.false())
            elif op == Op.RANDOM:
                values.append(manager.var(next(masks)))
            else:
                a, b = (values[operand] for operand in operands)
                values.append(a & b if op == Op.AND else a ^ b)
        return not any(values[root].satisfiable() for root in roots)

    with suppress(DDMemoryError, LimitHit):
        return with_nodes(is_zero, nodes)
    limits.tick()
    return None


def _zero_by_solver(circuit: Circuit, roots: list[int]) -> bool | None:
    """Whether the roots are always zero, or None if a short search does not tell."""
    from pysat.solvers import Glucose4

    with Glucose4() as sat:
        for v, (op, _, operands, parameter) in enumerate(circuit.gates, 1):
            if op == Op.CONST:
                sat.add_clause([v if parameter else -v])
            elif operands:
                a, b = (operand + 1 for operand in operands)
                sat.append_formula(
                    [[-v, a], [-v, b], [v, -a, -b]]
                    if op == Op.AND
                    else [[-v, a, b], [-v, -a, -b], [v, -a, b], [v, a, -b]]
                )
        sat.add_clause([root + 1 for root in roots])
        sat.conf_budget(_CONFLICTS)
        found = sat.solve_limited(expect_interrupt=True)
    return None if found is None else not found
