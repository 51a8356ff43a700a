"""The record of what EasyCrypt has accepted, and the lemmas that it vouches for today."""

import json
from dataclasses import asdict
from typing import Any

from maskproof.extraction import lock
from maskproof.extraction.lock import digest
from maskproof.verify.easycrypt.index import Index, Theory

Record = dict[str, Any]


class Lock:
    """lock.json, beside the proofs. It has a record for each theory."""

    def __init__(self, index: Index) -> None:
        self.index = index
        file = lock.Lock(index.home / "lock.json", "theories")
        self.records, self.updating = file.records, file.updating

    def describe(self, theory: Theory) -> Record:
        """All that decides whether a theory is accepted, but for the tools."""
        closure = self.index.closure([theory])
        return {
            "source": theory.source,
            "proofs": {each.name: digest(each.text) for each in closure},
            "jasmin": {each.name: each.digest for each in self.index.extractions(closure)},
            "lemmas": [each.name for each in theory.lemmas],
            "index": digest(json.dumps([asdict(each) for each in theory.lemmas])),
        }

    def stale(self, theories: list[Theory], tools: dict[str, str] | None = None) -> list[Theory]:
        """Those that were not accepted as they are now (by these tools, if any are given)."""
        records = self.records()

        def is_current(theory: Theory) -> bool:
            record = records.get(theory.name, {})
            return record == self.describe(theory) | {"tools": tools or record.get("tools")}

        return [theory for theory in theories if not is_current(theory)]

    def changes(self) -> list[str]:
        """How the files differ from what the lock records. This needs no tool."""
        theories = self.index.closure(self.index.listed())
        used = {self.index.home / theory.source for theory in theories}
        gone = set(self.records()) - {theory.name for theory in theories}
        general = {lemma.name for lemma in self.index.lemmas if not lemma.routine}
        cited = {name for lemma in self.index.lemmas for name in lemma.uses}
        return [
            *(
                f"{x.name} ({x.source}) has not been accepted as it is"
                for x in self.stale(theories)
            ),
            *(f"no proof uses {path}" for path in self.index.sources() if path not in used),
            *(f"{name} is in the lock but not in the index" for name in sorted(gone)),
            *(f"{name} is cited but is not in the index" for name in sorted(cited - general)),
        ]
