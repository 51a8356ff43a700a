"""Draw a plan as SVG, with a box for each gadget."""

from itertools import accumulate
from xml.etree import ElementTree

from maskproof.reference.ops import Op
from maskproof.verify.audit.diagram import grid
from maskproof.verify.compose.plan import Call, Plan
from maskproof.verify.compose.text import describe, remarks

_CHARACTER, _GAP, _ROW, _MARGIN = 7.3, 36, 32, 20
_FILLS = {
    "input or result": "#ffffff",
    "share-wise": "#e8e8e8",
    "refresh": "#ffd98a",
    "NI product": "#bfe6c4",
    "SNI product": "#b5d3f5",
    "PINI product": "#dcc6f0",
}


def _box(call: Call) -> tuple[str, str]:
    """Its label and its kind."""
    gadget, step = call.gadget, call.gadget.step
    if step is None:
        return describe(
            gadget
        ), "refresh" if gadget.is_refresh else f"{gadget.claim.upper()} product"
    label = gadget.label
    if step.op in (Op.SHL, Op.SHR, Op.ROL):
        label += f" {step.parameter}"
    elif step.op in (Op.XOR, Op.AND, Op.MUL) and len(step.operands) == 1:
        label += f" {step.constant:#x}"
    return label, "share-wise"


def draw(plan: Plan) -> str:
    """The circuit from left to right, under a key to its colours."""
    inputs = plan.program.inputs
    boxes = [(name, "input or result") for name in inputs] + [_box(call) for call in plan.calls]
    boxes += ((f"result {k}", "input or result") for k in range(len(plan.results)))
    feeds = [*[()] * len(inputs), *(call.arguments for call in plan.calls)]
    feeds += ((result,) for result in plan.results)
    lines = {index: call.line for index, call in enumerate(plan.calls, len(inputs))}
    cells = grid(dict(enumerate(feeds)))
    widths = [0] * (1 + max(column for column, _ in cells.values()))
    for index, (column, _) in cells.items():
        widths[column] = max(widths[column], _width(boxes[index][0]))
    lefts = list(accumulate((width + _GAP for width in widths), initial=_MARGIN))
    places = {x: (lefts[column], _MARGIN + (row + 3) * _ROW) for x, (column, row) in cells.items()}

    svg = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg")
    svg.attrib |= {"font-family": "monospace", "font-size": "12"}
    title = remarks(plan)[0]
    _add(svg, "title", title)
    _add(svg, "rect", width="100%", height="100%", fill="white")
    _add(svg, "text", title, x=_MARGIN, y=_MARGIN + 4)
    right = _MARGIN
    for kind in _FILLS:
        _add_box(svg, kind, kind, right, _MARGIN + _ROW)
        right += _width(kind) + 8
    for index, operands in enumerate(feeds):
        for operand in operands:
            (x, y), (end_x, end_y) = places[operand], places[index]
            x += _width(boxes[operand][0])
            # An edge that passes other columns sags, to keep clear of the boxes in its row.
            sag = 22 if y == end_y and cells[index][0] - cells[operand][0] > 1 else 0
            path = f"M{x} {y}C{x + 30} {y + sag} {end_x - 30} {end_y + sag} {end_x} {end_y}"
            _add(svg, "path", d=path, fill="none", stroke="#777")
    for index, (label, kind) in enumerate(boxes):
        group = _add(svg, "g", id=f"box{index}")
        if lines.get(index):
            _add(group, "title", f"line {lines[index]}")
        _add_box(group, label, kind, *places[index])
    width = max(lefts[-1], right + _MARGIN, _width(title) + _MARGIN)
    height = max(y for _, y in places.values()) + _ROW
    svg.attrib |= {"width": str(width), "height": str(height), "viewBox": f"0 0 {width} {height}"}
    ElementTree.indent(svg)
    return ElementTree.tostring(svg, encoding="unicode") + "\n"


def _width(label: str) -> int:
    return round(len(label) * _CHARACTER) + 14


def _add(
    parent: ElementTree.Element, tag: str, text: str | None = None, **attributes: object
) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag, {k: str(v) for k, v in attributes.items()})
    element.text = text
    return element


def _add_box(parent: ElementTree.Element, label: str, kind: str, x: int, y: int) -> None:
    size = {"width": _width(label), "height": 20, "rx": 6}
    _add(parent, "rect", None, x=x, y=y - 10, fill=_FILLS[kind], stroke="#333", **size)
    _add(parent, "text", label, x=x + 7, y=y + 4)
