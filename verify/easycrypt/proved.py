"""The lemmas that `audit` and `emit` may name: those that the lock vouches for today."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from itertools import groupby
from typing import Any

from maskproof.verify.easycrypt.index import Index, Lemma
from maskproof.verify.easycrypt.lock import Lock


@dataclass(frozen=True)
class Proved:
    """Lemmas that EasyCrypt accepted for the present sources, and theories that it has not."""

    lemmas: list[Lemma]
    stale: list[str]
    tools: list[dict[str, str]]

    def to_json(self) -> dict[str, Any]:
        keys = ("name", "theory", "kind", "claim", "routine", "procedure", "uses")
        rows = [{key: getattr(lemma, key) for key in keys} for lemma in self.lemmas]
        return {
            "lemmas": [row | {"uses": list(row["uses"]), "evidence": "proved"} for row in rows],
            "stale": self.stale,
            "tools": self.tools,
        }

    def lines(self, each: bool) -> list[str]:
        """For the terminal: the number of lemmas and, with `each`, their names by theory."""
        found = [f"Lemmas proved in EasyCrypt: {len(self.lemmas)}"] if self.lemmas else []
        for theory, lemmas in groupby(self.lemmas if each else (), key=lambda lemma: lemma.theory):
            found.append(f"  {theory}: {', '.join(lemma.name for lemma in lemmas)}")
        if self.stale:
            found.append(f"Changed since EasyCrypt accepted them: {', '.join(self.stale)}")
        return found


def proved(pattern: str = "", index: Index | None = None) -> Proved:
    """The lemmas with `pattern` in their name or routine. Case is ignored; `*` and `?` are wild."""
    index = index or _shipped()

    def matches(lemma: Lemma) -> bool:
        names = lemma.name.lower(), lemma.routine or ""
        return any(fnmatchcase(name, f"*{pattern.lower()}*") for name in names)

    return _vouched(index, list(filter(matches, index.lemmas)))


def proved_of(routine: str, index: Index | None = None) -> Proved:
    """The lemmas about the routine with this id, and the general theorems that they use."""
    index = index or _shipped()
    own = [lemma for lemma in index.lemmas if lemma.routine == routine]
    used = {name for lemma in own for name in lemma.uses}
    return _vouched(index, own + [x for x in index.lemmas if not x.routine and x.name in used])


@cache
def _shipped() -> Index:
    return Index()


def _vouched(index: Index, lemmas: list[Lemma]) -> Proved:
    lock, names = Lock(index), {lemma.theory for lemma in lemmas}
    stale = [each.name for each in lock.stale([x for x in index.listed() if x.name in names])]
    records = lock.records()
    versions = [records[name]["tools"] for name in sorted(names - set(stale))]
    return Proved(
        [lemma for lemma in lemmas if lemma.theory not in stale],
        stale,
        [each for place, each in enumerate(versions) if each not in versions[:place]],
    )
