"""Compile the Jasmin that compose writes, and test it against the circuit."""

import random
import struct
import tempfile
from collections.abc import Sequence
from pathlib import Path

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.machine.targets import TARGETS
from maskproof.extraction.tools import Fault, call, require
from maskproof.verify.compose.write_jasmin import limbs
from maskproof.verify.shipped.running import Passed
from maskproof.verify.shipped.running.session import RUNNERS

_INSTANCES = 8


def compile_and_compare(source: str, target: str, symbol: str, circuit: Circuit) -> None:
    """Test that the compiled function gives the circuit's shares, on pseudorandom buffers.

    Raises:
        Unavailable: jasminc is missing, or the target cannot run here.
        Fault: it does not compile, breaks its calling convention or gives other shares.
    """
    require("jasminc", "it comes with the Jasmin compiler")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "masked.jazz").write_text(source, encoding="utf-8")
        options = ["-arch", TARGETS[target].jasmin, "-system", "linux", "-nowarning"]
        call(["jasminc", *options, "-o", "masked.s", "masked.jazz"], folder)
        assembly = Path(folder, "masked.s").read_text(encoding="utf-8")
    code = RUNNERS[target](symbol, assembly, [symbol])
    inputs = [value for port in circuit.inputs for value in port.values]
    outputs = [value for port in circuit.outputs for value in port.values]
    generator, width = random.Random(0), TARGETS[target].lanes

    def pack(values: Sequence[int], lanes: Sequence[Sequence[int]]) -> bytes:
        words = [
            lane[value] >> 32 * limb & 0xFFFFFFFF
            for value in values
            for limb in range(limbs(circuit.gates[value].width))
            for lane in lanes
        ]
        return struct.pack(f"<{len(words)}I", *words)

    for _ in range(_INSTANCES // width):
        # The bits above a word's width are set too, and must be ignored.
        noisy = [[generator.getrandbits(64) for _ in circuit.gates] for _ in range(width)]
        lanes = [
            circuit.evaluate(
                {x: lane[x] % (1 << circuit.gates[x].width) for x in inputs + circuit.randoms}
            )
            for lane in noisy
        ]
        wanted = pack(outputs, lanes)
        arguments = [Passed("c", "out", len(wanted))]
        for name, role, values in ("a", "in", inputs), ("r", "rand", circuit.randoms):
            if data := pack(values, noisy):
                arguments.append(Passed(name, role, len(data), data))
        if code.call(symbol, arguments) != [wanted]:
            raise Fault(f"{symbol} on {target} does not give the shares that the Python gives")
