"""Write a plan as a Python gadget."""

from collections.abc import Iterator
from itertools import count

from maskproof.reference.ops import Op
from maskproof.verify.compose.gadgets import BUILT_IN, Gadget, body
from maskproof.verify.compose.plan import Call, Plan
from maskproof.verify.compose.program import Step
from maskproof.verify.compose.text import describe, remarks, stem


def write_python(plan: Plan) -> str:
    """The text of a module whose last function is the masked one."""
    return _Writer(plan).module()


class _Writer:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.taken = {stem(plan), *plan.program.inputs}
        self.imports: dict[tuple[str, str], str] = {}
        self.defined: dict[Gadget, str] = {}
        self.functions: list[str] = []

    def fresh(self, name: str) -> str:
        """A name that hides none of the user's."""
        while name in self.taken:
            name += "_"
        self.taken.add(name)
        return name

    def imported(self, module: str, name: str) -> str:
        key = (f"maskproof.reference.{module}", name)
        if key not in self.imports:
            self.imports[key] = self.fresh(name)
        return self.imports[key]

    def define(self, name: str, parameters: list[str], word: int, lines: list[str]) -> str:
        declaration = (
            f"{self.imported('gadget', 'gadget')}(word={word}, shares={self.plan.menu.shares})"
        )
        head = f"@{declaration}\ndef {name}({', '.join(parameters)}, rand):"
        self.functions.append("\n    ".join([head, *lines]))
        return name

    def module(self) -> str:
        plan, program = self.plan, self.plan.program
        inputs = list(program.inputs)
        names = inputs + [self.fresh(f"v{number}") for number in range(len(plan.calls))]
        lines = [
            f"{name} = {self.expression(call, [names[each] for each in call.arguments])}"
            + (f"  # line {call.line}" if call.line else "")
            for name, call in zip(names[len(inputs) :], plan.calls, strict=True)
        ]
        results = ", ".join(names[result] for result in plan.results)
        lines.append(f"return [{results}]" if plan.results[1:] else f"return {results}")
        self.define(stem(plan), inputs, program.word, lines)
        first, *others = remarks(plan)
        head = "\n".join([f'"""{first}', "", *others, '"""', ""])
        for (module, name), alias in sorted(self.imports.items()):
            head += f"\nfrom {module} import {name}" + (f" as {alias}" if alias != name else "")
        return "\n\n\n".join([head, *self.functions]) + "\n"

    def expression(self, call: Call, arguments: list[str]) -> str:
        gadget = call.gadget
        if gadget.step:
            return self.sharewise(gadget.step, arguments)
        rand = "rand"
        if gadget.width != self.plan.program.word:
            rand = f"{self.imported('randomness', 'sized')}(rand, {gadget.width})"
        return f"{self.function(gadget)}({', '.join(arguments)}, {rand})"

    def function(self, gadget: Gadget) -> str:
        if not gadget.modulus and not gadget.first:
            return self.imported(BUILT_IN[gadget.name].__module__.rpartition(".")[2], gadget.name)
        if gadget not in self.defined:
            ring = f"The product modulo {gadget.modulus:#x}" if gadget.modulus else "AND"
            lines = [f'"""{ring} by {describe(gadget)}."""']
            if gadget.first:
                multiply = self.function(gadget._replace(first="", claim="sni"))
                refresh = self.function(Gadget(gadget.first, gadget.width))
                lines.append(f"return {multiply}({refresh}(a, rand), b, rand)")
            else:
                lines += self.field_product(gadget)
            name = self.fresh(gadget.label)
            self.defined[gadget] = self.define(name, ["a", "b"], gadget.width, lines)
        return self.defined[gadget]

    def field_product(self, gadget: Gadget) -> Iterator[str]:
        shares = self.plan.menu.shares
        circuit, numbers = body(gadget, shares), count()
        names = [f"{port}[{index}]" for port in "ab" for index in range(shares)]
        forms = {Op.RANDOM: "rand()", Op.XOR: "{} ^ {}"}
        forms[Op.MUL] = f"{{}}.gf_mul({{}}, {gadget.modulus:#x})"
        for op, _, operands, parameter in circuit.gates[len(names) :]:
            if op is Op.CONST:
                names.append(str(parameter))
            else:
                names.append(f"t{next(numbers)}")
                yield f"{names[-1]} = {forms[op].format(*(names[each] for each in operands))}"
        yield f"return [{', '.join(names[share] for share in circuit.outputs[0].values)}]"

    def sharewise(self, step: Step, arguments: list[str]) -> str:
        op, width, _, parameter, constant, _ = step
        if op in (Op.XOR, Op.NOT):
            name = "invert" if op is Op.NOT else "xor" if arguments[1:] else "xor_public"
            arguments += [hex(constant)] * (name == "xor_public")
            return f"{self.imported('sharewise', name)}({', '.join(arguments)})"
        if isinstance(parameter, tuple):
            each = f"s.linear([{', '.join(map(hex, parameter))}], {width})"
        else:
            each = {
                Op.AND: f"s & {constant:#x}",
                Op.MUL: f"s.gf_mul({constant:#x}, {1 << width | parameter:#x})",
                Op.SHL: f"s << {parameter}",
                Op.SHR: f"s >> {parameter}",
                Op.ROL: f"s.rol({parameter})",
                Op.RESIZE: f"s.resize({width})",
            }[op]
        return f"[{each} for s in {arguments[0]}]"
