"""The index: which theories are checked, what they are made from, and the lemmas they must hold."""

import json
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import jinja2

import maskproof.easycrypt
from maskproof.verify.assembly.programs import Fault, render_text
from maskproof.verify.easycrypt import record
from maskproof.verify.easycrypt.text import required
from maskproof.verify.shipped import ciphers, routines
from maskproof.verify.shipped.jasminc import SAFETY_FILE, Job, Unit, digest

HOME = Path(maskproof.easycrypt.__file__).resolve().parent
_PASSES = ("inline", "unroll", "arrexp")


@dataclass(frozen=True)
class Lemma:
    """An entry of the index."""

    theory: str
    name: str
    kind: str  # "correctness" or "security"
    claim: str
    routine: str | None  # None for a theorem about an algorithm
    procedure: str | None  # of the routine's extraction; the statement must mention it
    uses: tuple[str, ...]  # the theorems about algorithms that it carries over to the routine


@dataclass(frozen=True)
class Extraction:
    """What jasmin2ec makes of the sources of a shipped routine."""

    name: str
    job: Job
    after: str | None  # a pass of the compiler, or None for the program as it is written
    recorded: bool = False  # whether record.py then makes it return a trace

    @property
    def command(self) -> list[str]:
        _, *arguments = self.job.commands["constant_time"]
        after = ["--after", self.after] if self.after else []
        return ["jasmin2ec", "--array-model", "barray", *after, *arguments]

    @property
    def digest(self) -> str:
        recorder = [Path(record.__file__).read_text(encoding="utf-8")] if self.recorded else []
        sources = {name: text for name, text in self.job.files.items() if name != SAFETY_FILE}
        return digest(json.dumps([sources, self.command, *recorder]))


@dataclass(frozen=True)
class Theory:
    """One file that EasyCrypt checks."""

    name: str
    source: str  # its file or template, under `HOME`
    text: str
    lemmas: tuple[Lemma, ...] = ()

    @property
    def file(self) -> str:
        return self.name + (".eca" if self.source.endswith(".eca") else ".ec")

    @cached_property
    def requires(self) -> list[str]:
        return required(self.text)


def extraction_name(unit: Unit) -> str:
    """The theory that holds the extraction of a routine, such as Armv7m_isw_n3."""
    return f"{unit.target.capitalize()}_{unit.stem}"


class Index:
    """The `[[proof]]` tables of all the TOML files under a folder."""

    def __init__(self, home: Path = HOME, jasmin: Path = routines.HOME) -> None:
        self.home, self._jasmin = home, jasmin
        units: list[Unit] = [*routines.shipped(), *ciphers.shipped()]
        self._units = {extraction_name(unit): unit for unit in units}
        self._files = {path.stem: path for path in self.sources() if path.suffix != ".j2"}
        self._theories: dict[str, Theory] = {}
        self.extraction = cache(self._extraction)

    def sources(self) -> list[Path]:
        return sorted(path for end in ("ec", "eca", "j2") for path in self.home.rglob(f"*.{end}"))

    def listed(self, pattern: str = "") -> list[Theory]:
        """The theories of the tables whose file, or whose theory's name, contains `pattern`."""
        return [
            theory
            for theory in self._listed
            if fnmatchcase(f"{theory.source} {theory.name}".lower(), f"*{pattern.lower()}*")
        ]

    @property
    def lemmas(self) -> list[Lemma]:
        return [lemma for theory in self._listed for lemma in theory.lemmas]

    @cached_property
    def _listed(self) -> list[Theory]:
        found: list[Theory] = []
        for path in sorted(self.home.rglob("*.toml")):
            try:
                for table in tomllib.loads(path.read_text(encoding="utf-8-sig"))["proof"]:
                    found += self._expand(path.parent / table["file"], table)
            except (tomllib.TOMLDecodeError, KeyError, OSError, jinja2.TemplateError) as error:
                raise Fault(f"{path}: {type(error).__name__}: {error}") from error
        for theory in found:
            clash = self._files.get(theory.name, self.home / theory.source)
            if theory.name in self._theories or clash != self.home / theory.source:
                raise Fault(f"two theories are called {theory.name}")
            self._theories[theory.name] = theory
        return found

    def closure(self, theories: Iterable[Theory]) -> list[Theory]:
        """These and all of ours that they require, each after those that it requires."""
        seen: set[str] = set()

        def visit(theory: Theory) -> Iterator[Theory]:
            if theory.name not in seen:
                seen.add(theory.name)
                for name in theory.requires:
                    if name in self._theories or name in self._files:
                        yield from visit(self._theory(name))
                yield theory

        return [each for theory in theories for each in visit(theory)]

    def extractions(self, theories: Iterable[Theory]) -> list[Extraction]:
        """Those that these theories require directly."""
        names = dict.fromkeys(name for theory in theories for name in theory.requires)
        return [found for name in names if (found := self.extraction(name))]

    def _extraction(self, name: str) -> Extraction | None:
        stem, _, ending = name.rpartition("_")
        if ending == "recorded" and stem in self._units:
            return Extraction(name, Job.of(self._units[stem], self._jasmin), "arrexp", True)
        stem, after = (stem, ending) if ending in _PASSES else (name, None)
        unit = self._units.get(stem)
        return Extraction(name, Job.of(unit, self._jasmin), after) if unit else None

    def _theory(self, name: str) -> Theory:
        if name not in self._theories:
            path = self._files[name]
            source = path.relative_to(self.home).as_posix()
            self._theories[name] = Theory(name, source, path.read_text(encoding="utf-8-sig"))
        return self._theories[name]

    def _expand(self, path: Path, table: dict[str, Any]) -> Iterator[Theory]:
        stem, source = path.name.partition(".")[0], path.relative_to(self.home).as_posix()
        text, units = path.read_text(encoding="utf-8-sig"), self._select(table.get("routines", []))
        if path.suffix != ".j2":
            yield Theory(stem, source, text, _lemmas(stem, table, units))
            return
        if "macros" in table:
            text = (path.parent / table["macros"]).read_text(encoding="utf-8-sig") + text
        groups: dict[str, list[Unit]] = {}
        for unit in units:
            ending = unit.target if table.get("each") == "target" else unit.id.replace("/", "_")
            groups.setdefault(f"{table.get('name', stem)}_{ending}", []).append(unit)
        for name, group in groups.items():
            values = {"routine": group[0], "routines": group, "target": group[0].target}
            filled = render_text(text, **values, **table.get("values", {}), **_HELPERS)
            yield Theory(name, source, filled, _lemmas(name, table, group))

    def _select(self, patterns: list[str]) -> list[Unit]:
        found: dict[str, Unit] = {}
        for pattern in patterns:
            chosen = {x.id: x for x in self._units.values() if fnmatchcase(x.id, pattern)}
            if not chosen:
                raise Fault(f"the index names {pattern!r}, which matches no shipped routine")
            found |= chosen
        return list(found.values())


_HELPERS = {"extraction": extraction_name}


def _lemmas(theory: str, table: dict[str, Any], units: list[Unit]) -> tuple[Lemma, ...]:
    def lemma(entry: dict[str, Any], unit: Unit | None) -> Lemma:
        def filled(text: str) -> str:
            return render_text(text, routine=unit, **table.get("values", {}))

        name, claim = filled(entry["name"]), filled(entry["claim"])
        procedure = filled(entry.get("procedure", "{{ routine.symbol }}")) if unit else None
        uses = tuple(map(filled, entry.get("uses", [])))
        return Lemma(theory, name, entry["kind"], claim, unit.id if unit else None, procedure, uses)

    subjects: list[Unit | None] = [*units] or [None]
    return tuple(lemma(entry, unit) for unit in subjects for entry in table.get("lemma", []))
