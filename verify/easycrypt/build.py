"""`make easycrypt`: extract the Jasmin sources, check every proof, and write the lock."""

import argparse
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from maskproof.extraction.errors import InputError
from maskproof.extraction.tools import Fault, Unavailable
from maskproof.verify.easycrypt import tools
from maskproof.verify.easycrypt.index import Index, Theory
from maskproof.verify.easycrypt.lock import Lock

BUILD = Path("build/easycrypt")


def prepare(index: Index, theories: Sequence[Theory], folder: Path) -> None:
    """Fill `folder` with these theories, ours that they require, and fresh extractions."""
    folder.mkdir(parents=True, exist_ok=True)
    closure = index.closure(theories)
    for theory in closure:
        (folder / theory.file).write_text(theory.text, encoding="utf-8")
    for extraction in index.extractions(closure):
        tools.extract(extraction, folder)


def prove(index: Index, theories: Sequence[Theory], folder: Path, jobs: int = 1) -> list[str]:
    """Check these theories in an empty folder, and return the failures."""

    def attempt(theory: Theory) -> str | None:
        started = time.monotonic()
        try:
            tools.check(theory, folder)
        except Fault as fault:
            return f"{theory.name} ({theory.source}): {fault}"
        print(f"{theory.name}: {time.monotonic() - started:.1f} s", file=sys.stderr)
        return None

    prepare(index, theories, folder)
    pool = ThreadPoolExecutor(jobs)
    try:
        return [problem for problem in pool.map(attempt, theories) if problem]
    finally:
        pool.shutdown(cancel_futures=True)


def run(index: Index, pattern: str, write: bool, jobs: int, build: Path = BUILD) -> list[str]:
    """Check all proofs, or those that match, and record them if every one is accepted.

    With a pattern, a theory that is only required is skipped if the lock vouches for it.
    """
    lock, versions, chosen = Lock(index), tools.versions(), _matching(index, pattern)
    theories = index.closure(chosen)
    if pattern:
        wanted = [*chosen, *lock.stale(theories, versions)]
        theories = [theory for theory in theories if theory in wanted]
    accepted = {theory.name: lock.describe(theory) | {"tools": versions} for theory in theories}
    build.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="run-", dir=build))
    if problems := prove(index, theories, folder, jobs):
        return [*problems, f"the files that were checked are in {folder}"]
    shutil.rmtree(folder)
    if write:
        with lock.updating() as records:
            if not pattern:
                records.clear()
            records |= accepted
    lemmas = sum(len(theory.lemmas) for theory in theories)
    named = ", ".join(f"{name} {version}" for name, version in versions.items())
    print(f"easycrypt: accepted {len(theories)} theories with {lemmas} indexed lemmas ({named})")
    return [] if pattern else lock.changes()


def _matching(index: Index, pattern: str) -> list[Theory]:
    if not (chosen := index.listed(pattern)):
        raise InputError(f"no proof matches {pattern!r}")
    return chosen


def main(argv: Sequence[str] | None = None, index: Index | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="part of a file's or theory's name")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="files at a time")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="write nothing; fail on a stale lock")
    mode.add_argument("--prepare", type=Path, metavar="FOLDER", help="only put the files there")
    args, index = parser.parse_args(argv), index or Index()
    problems: list[str] = []
    try:
        if args.prepare:
            prepare(index, _matching(index, args.pattern), args.prepare)
        elif not (args.check and (problems := Lock(index).changes())):
            problems = run(index, args.pattern, not args.check, max(args.jobs, 1))
    except Unavailable as reason:
        problems = Lock(index).changes()
        print(f"easycrypt: skipped ({reason})" + ("" if problems else "; the lock is current"))
    except InputError as error:
        problems = [str(error)]
    for problem in problems:
        print(f"easycrypt: {problem}", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
