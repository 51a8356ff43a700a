"""The generated files under jasmin/dist, and the lock that vouches for them."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path

from maskproof.extraction.lock import Lock, digest
from maskproof.extraction.tools import Fault
from maskproof.verify.shipped import ciphers, jasminc
from maskproof.verify.shipped.jasminc import Job, Unit
from maskproof.verify.shipped.routines import HOME

Record = dict[str, str]
"""The compiler's version and the hashes of what went in and came out, once all stages passed.

"safety" is "accepted", or "not run" for a routine that is too large for that checker by default.
"""


class Dist:
    """The generated files under one jasmin/ folder."""

    def __init__(self, home: Path = HOME) -> None:
        self.home = home
        self._lock = Lock(home / "dist" / "lock.json", "routines")

    def path(self, routine: Unit) -> Path:
        return self.home / routine.path.relative_to(HOME)

    def records(self) -> dict[str, Record]:
        return self._lock.records()

    def read(self, routine: Unit) -> tuple[str, Record]:
        """A routine's assembly and its record. Raises `Fault` unless the lock vouches for it."""
        record, path = self.records().get(routine.id), self.path(routine)
        if record is None or not path.exists():
            raise Fault(f"{routine.id} has not been built and accepted")
        if record["inputs"] != Job.of(routine, self.home).digest:
            raise Fault(f"the sources of {routine.id} have changed since it was built")
        assembly = path.read_bytes().decode(errors="replace")
        if record["assembly"] != digest(assembly):
            raise Fault(f"{path} is not what jasminc wrote")
        return assembly, record

    def build(
        self,
        routines: Sequence[Unit],
        checkers: bool = True,
        slow: bool = False,
        safety: bool = True,
    ) -> list[str]:
        """Compile those that are out of date, and return the failures.

        With `slow`, the safety checker runs at every size, and a routine that it has not accepted
        is out of date. Without `safety` it runs at no size, and the lock says so.
        """

        def is_stale(routine: Unit) -> bool:
            try:
                record = self.read(routine)[1]
            except Fault:
                return True
            wanted = safety and (slow or routine.shares <= jasminc.SAFETY_SHARES)
            unchecked = wanted and record["safety"] != "accepted"
            return unchecked or record["jasminc"] != jasminc.version()

        def keep(job: Job, assembly: str) -> None:
            self.path(job.routine).parent.mkdir(parents=True, exist_ok=True)
            self.path(job.routine).write_bytes(assembly.encode())
            if checkers:
                with self._lock.updating() as records:
                    records[job.routine.id] = record_of(job, assembly)

        return self._compile(list(filter(is_stale, routines)), keep, checkers, slow, safety)

    def prune(self, routines: Sequence[Unit]) -> None:
        """Remove the assembly and the records of all other routines. Shipped ciphers stay."""
        routines = with_ciphers(routines)
        for path in self._strays(routines):
            path.unlink()
        with self._lock.updating() as records:
            for name in set(records) - {routine.id for routine in routines}:
                del records[name]

    def changes(self, routines: Sequence[Unit]) -> list[str]:
        """How the files differ from what the lock records. This needs no jasminc."""
        routines = with_ciphers(routines)
        problems = [f"{path} is not in the table" for path in self._strays(routines)]
        used = set()
        for routine in routines:
            try:
                used |= {self.home / name for name in Job.of(routine, self.home).files}
                self.read(routine)
            except Fault as fault:
                problems.append(str(fault))
        unused = sorted(set(self.home.glob("src/**/*.jinc")) - used)
        return problems + [f"no routine uses {path}" for path in unused]

    def recompile(self, routines: Sequence[Unit], safety: bool = True) -> list[str]:
        """Run every stage afresh, write nothing, and return the failures and differences."""

        def compare(job: Job, assembly: str) -> None:
            if assembly != self.read(job.routine)[0]:
                raise Fault("jasminc now writes different assembly")

        return self._compile(routines, compare, checkers=True, safety=safety)

    def _compile(
        self,
        routines: Sequence[Unit],
        then: Callable[[Job, str], None],
        checkers: bool,
        slow: bool = False,
        safety: bool = True,
    ) -> list[str]:
        def run(routine: Unit) -> tuple[Job, str, float]:
            started, job = time.monotonic(), Job.of(routine, self.home, slow)
            job = replace(job, safety=job.safety and safety)
            return job, job.run(checkers), time.monotonic() - started

        problems = []
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            futures = {pool.submit(run, routine): routine for routine in routines}
            for future in as_completed(futures):
                try:
                    job, assembly, seconds = future.result()
                    then(job, assembly)
                    print(f"{job.routine.id}: {seconds:.1f} s", file=sys.stderr)
                except Fault as fault:
                    problems.append(f"{futures[future].id}: {fault}")
        finally:
            pool.shutdown(cancel_futures=True)
        return problems

    def _strays(self, routines: Sequence[Unit]) -> list[Path]:
        return sorted(set(self.home.glob("dist/*/*.s")) - set(map(self.path, routines)))


def with_ciphers(routines: Sequence[Unit]) -> list[Unit]:
    return list(dict.fromkeys([*routines, *ciphers.shipped()]))


def record_of(job: Job, assembly: str) -> Record:
    """The lock's entry for a job that has just passed every stage."""
    return {
        "jasminc": jasminc.version(),
        "inputs": job.digest,
        "assembly": digest(assembly),
        "safety": "accepted" if job.safety else "not run",
    }
