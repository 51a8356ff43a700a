"""The compiled Coq library: which theorems it has, and whether Coq accepts a file that uses it."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from maskproof.extraction.tools import TimedOut, run

SECONDS_PER_FILE = 600

_STATEMENT = re.compile(r"^(Theorem|Corollary|Lemma) ([\w']+)", re.MULTILINE)
_CLOSED = "Closed under the global context"


class LinkError(Exception):
    """A theorem is missing, rests on an axiom, or is not about what ships."""


@dataclass(frozen=True)
class Library:
    """The modules listed in `folder`/_CoqProject. Generated files go to `build`."""

    folder: Path
    build: Path

    @cached_property
    def statements(self) -> dict[str, str]:
        """Every theorem and lemma, as `Module.name`, with its keyword."""
        project = (self.folder / "_CoqProject").read_text(encoding="utf-8")
        return {
            f"{Path(file).stem}.{name}": keyword
            for file in project.split()
            if file.endswith(".v")
            for keyword, name in _STATEMENT.findall((self.folder / file).read_text("utf-8"))
        }

    def find(self, name: str) -> str:
        """The one theorem of this name, as `Module.name`."""
        found = [
            theorem
            for theorem, keyword in self.statements.items()
            if keyword != "Lemma" and theorem.endswith(f".{name}")
        ]
        if not found:
            raise LinkError(f"there is no theorem {name} in {self.folder}")
        if len(found) > 1:
            raise LinkError(f"{name} may mean {' or '.join(found)}")
        return found[0]

    def compile(self, name: str, text: str) -> str:
        """Write `name`.v, run Coq on it, and return what Coq prints."""
        file = self.build / f"{name}.v"
        self.build.mkdir(parents=True, exist_ok=True)
        file.write_text(f"(* Written by `python -m proofs.links`. *)\n{text}", encoding="utf-8")
        command = ["coqc", "-noglob", "-w", "-all", "-Q", str(self.folder), "Maskproof", str(file)]
        try:
            coq = run(command, timeout=SECONDS_PER_FILE)
        except TimedOut as error:
            raise LinkError(f"{file} took more than {SECONDS_PER_FILE} s") from error
        if coq.returncode:
            line = re.search(r"line (\d+)", coq.stderr)
            passed = file.read_text(encoding="utf-8").splitlines()[: int(line[1]) if line else 0]
            titles = [text.strip("(*) ") for text in passed if text.startswith("(** ")]
            raise LinkError(f"Coq rejects {titles[-1] if titles else file}\n{coq.stderr[:1000]}")
        return coq.stdout

    def require_closed(self, theorems: list[str]) -> None:
        """Fail unless `Print Assumptions` is closed for each of `theorems`."""
        modules = dict.fromkeys(theorem.partition(".")[0] for theorem in theorems)
        lines = [f"From Maskproof Require {module}." for module in modules]
        # One term holds them all, so that Coq visits each lemma once.
        lines += "Definition all :=", *(f"  let _ := @{theorem} in" for theorem in theorems)
        answer = self.compile(
            "Assumptions", "\n".join([*lines, "  tt.", "Print Assumptions all.\n"])
        )
        if answer.strip() == _CLOSED:
            return
        if half := len(theorems) // 2:
            self.require_closed(theorems[:half])
            self.require_closed(theorems[half:])
        raise LinkError(f"{', '.join(theorems)} is not closed:\n{answer}")
