"""Write a circuit in IronMask's format."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.readers.builder import Kind
from maskproof.extraction.writers.plan import Names, Plan, Statement, place_of, refuse
from maskproof.reference.ops import Op

MAX_SHARINGS = 2
MAX_SHARES = 31

_ZERO, _ONE = "1 0", "1 1"  # IronMask takes a constant only after a coefficient
_PRODUCTS = (Op.AND, Op.OR)


def write_sage(circuit: Circuit) -> str:
    """The text of an IronMask file that offers the same observations as `circuit`.

    The format has no step that is free of glitches. Where the circuit has one, the file says that
    it shows more in the glitch model.

    Raises:
        InputError: naming what the format cannot express, or what IronMask would not take.
    """
    plan = Plan(circuit, "IronMask", (), (1,), always_glitches=True)
    _check_interface(circuit)
    for kind, _, gate, _ in plan.statements:
        if kind is Kind.SILENT and gate.op is not Op.REGISTER:
            refuse(circuit, "IronMask", "an intermediate result that cannot be probed")
    copy = "{}"
    if any(statement.gate.op in _PRODUCTS for statement in plan.statements):
        _check_products(circuit)
        # Beside products, a plain copy makes IronMask crash on exit. Adding zero does not.
        copy = f"{{}} + {_ZERO}"
    remarks = list(plan.remarks)
    if not all(wire.glitches for wire in circuit.wires):
        remarks.append(
            "With glitches this shows more than its source, in which some steps have none."
        )
    randoms = [name for name, _ in plan.randoms] or [plan.names.take("unused")]
    lines = [f"# {remark}" for remark in remarks]
    lines += (
        f"#SHARES {circuit.shares}",
        f"#IN {' '.join(plan.inputs)}",
        f"#RANDOMS {' '.join(randoms)}",
        f"#OUT {' '.join(plan.outputs)}",
        "",
    )
    for statement in plan.statements:
        lines += _lines(statement, plan.names, copy)
    return "\n".join(lines) + "\n"


def _check_interface(circuit: Circuit) -> None:
    lacking = {
        "public inputs": circuit.publics,
        "a leak statement": circuit.leaks,
        f"more than {MAX_SHARINGS} inputs": len(circuit.inputs) > MAX_SHARINGS,
        f"more than {MAX_SHARINGS} outputs": len(circuit.outputs) > MAX_SHARINGS,
        "a gadget with no output": not circuit.outputs,
        f"more than {MAX_SHARES} shares": circuit.shares > MAX_SHARES,
        "an output with its own number of shares": any(
            len(port.wires) != circuit.shares for port in circuit.outputs
        ),
    }
    for feature, present in lacking.items():
        if present:
            refuse(circuit, "IronMask", feature)


def _check_products(circuit: Circuit) -> None:
    """IronMask multiplies one input, perhaps refreshed, by the other, and then only adds."""
    # Each value gets a set of bits: one for each input, one for products, and one for each random.
    first, second, product, inputs = 1, 2, 4, 3
    parts = {value: 8 << index for index, value in enumerate(circuit.randoms)}
    for bit, port in zip((first, second), circuit.inputs, strict=False):
        parts.update(dict.fromkeys(port.values, bit))
    met = {first: 0, second: 0, product: 0}  # the randoms that are added to each
    for value, (op, _, operands, _) in enumerate(circuit.gates):
        if value in parts:
            continue
        feature = ""
        parts[value] = reduce(or_, (parts[operand] for operand in operands), 0)
        if op in _PRODUCTS:
            if parts[value] & product:
                feature = "a product of products"
            elif {parts[operand] & inputs for operand in operands} != {first, second}:
                feature = "a product whose factors are not one from each of two inputs"
            parts[value] = product
        elif parts[value] & product and parts[value] & inputs:
            feature = "a share that is added to a product"
        for role in (product,) if parts[value] & product else (first, second):
            if parts[value] & role:
                met[role] |= parts[value] >> 3
        if met[first] & met[second] or met[product] & (met[first] | met[second]):
            feature = "a random that does more than refresh one input or mask products"
        if feature:
            refuse(circuit, "IronMask", feature, place_of(circuit, value))


def _lines(statement: Statement, names: Names, copy: str) -> Iterator[str]:
    kind, target, (op, _, _, parameter), operands = statement
    if op is Op.OR:
        # Each step is the complement of an operand or of the result, so it shows nothing new.
        left, right, both = (names.take("not") for _ in range(3))
        yield f"{left} = {operands[0]} + {_ONE}"
        yield f"{right} = {operands[1]} + {_ONE}"
        yield f"{both} = {left} * {right}"
        op, operands = Op.NOT, (both,)
    forms = {
        # With glitches, IronMask crashes on a constant that is not in a register.
        Op.CONST: f"![ {copy.format(_ONE if parameter else _ZERO)} ]",
        Op.REGISTER: f"![ {copy} ]" if kind is Kind.REGISTER else copy,
        Op.NOT: f"{{}} + {_ONE}",
        Op.XOR: "{} + {}",
        Op.AND: "{} * {}",
    }
    yield f"{target} = {forms[op].format(*operands)}"
