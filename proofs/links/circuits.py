"""The generators of type `circuit` that the theorems speak of, and their Python references."""

from collections.abc import Callable, Iterator

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.load import load
from maskproof.extraction.readers.python import trace
from maskproof.extraction.writers.coq import coq_list, write_coq
from maskproof.reference import catalog, sharewise
from maskproof.reference.field_gadgets import sec_power
from maskproof.reference.gadget import Rand, Sharing, gadget, signature_of
from maskproof.reference.multiplication import isw
from maskproof.reference.refresh import isw_refresh
from maskproof.verify.audit.theorem import MAX_LINKED_SHARES

HEADER = """\
From Coq Require Import NArith.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Gadgets Sharewise Sboxes Correctness.
From Maskproof Require Import SecH Lanes Bbp Bcpz FieldSecurity Link.
"""

SAME = "vm_cast_no_check (erefl true)"
"""Proves `same_circuit c c' = true`. The kernel runs the comparison at `Qed`."""

GENERATORS = {
    "isw": "isw {n}",
    "sec_mult": "isw {n}",
    "pini1": "pini1 {n}",
    "hpc2": "pini1 {n}",
    "bbp": "bbp {n}",
    "bcpz": "bcpz {depth}",
    "bcpz_simple_refresh": "bcpz_simple_refresh {depth}",
    "bdf": "bdf {n}",
    "uma": "uma {n}",
    "sec_h": "sec_h {columns} {n}",
    "sec_h_grouped": "sec_h_grouped {columns} {n}",
    "simple_refresh": "simple_refresh {n}",
    "isw_refresh": "isw_refresh {n}",
    "bdf_refresh": "bdf_refresh {passes} {n}",
    "hpc_refresh": "hpc_refresh {n}",
    "xor": "xor {n}",
    "invert": "invert {n}",
    "xor_public": "xor_public 99 {n}",
    "linear_map": "linear_map {columns} {n}",
    "refresh_isw": "refresh_isw {n}",
    "refresh_multiply": "refresh_multiply {n}",
    "ascon_sbox": "ascon_sbox {n}",
    "sec_exp254_refreshed": "sec_exp254_refreshed {n}",
    "aes_sbox_refreshed": "aes_sbox_refreshed {n}",
    "sec_inv4": "sec_inv4 {n}",
    "sec_exp254": "sec_exp254 {n}",
    "aes_sbox": "aes_sbox {n}",
}

# Coq compares formulas as trees, and four products in a row make these grow as n^6.
_LARGEST = {"sec_exp254": 4, "aes_sbox": 4}


def _refresh_isw(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    return isw(isw_refresh(a, rand), b, rand)


_PIECES: dict[str, Callable[..., object]] = {
    "xor": lambda a, b: sharewise.xor(a, b),
    "invert": sharewise.invert,
    "xor_public": lambda a: sharewise.xor_public(a, 0x63),
    "linear_map": gadget(word=8)(lambda a: sec_power(a, 2)),
    "refresh_isw": _refresh_isw,
}
"""The references that are parts of gadgets, and so are not in the catalog."""


def generator(name: str, circuit: Circuit) -> str:
    """The Coq term that must equal `circuit`, a trace of the gadget `name`."""
    n = circuit.shares
    maps = (gate.parameter for gate in circuit.gates if isinstance(gate.parameter, tuple))
    term = GENERATORS[name].format(
        n=n,
        depth=n.bit_length() - 1,
        passes=len(circuit.randoms) // n,
        columns=f"{coq_list(next(maps, ()))}%num",
    )
    return f"({term})"


def traces(name: str) -> Iterator[Circuit]:
    """The reference at each share count from 2 to 8 that it and `_LARGEST` allow."""
    counts = range(2, _LARGEST.get(name, MAX_LINKED_SHARES) + 1)
    if name in _PIECES:
        yield from (trace(_PIECES[name], n) for n in counts)
        return
    allowed = signature_of(catalog.gadgets()[name]).shares
    allowed = [allowed] if isinstance(allowed, int) else allowed or counts
    yield from (load(name, shares=n).circuit for n in counts if n in allowed)


class Script:
    """A Coq file about traced circuits, in which each is written once."""

    def __init__(self, header: str = HEADER) -> None:
        self.text = header
        self._names: dict[str, str] = {}

    def define(self, circuit: Circuit) -> str:
        """The name of `circuit` in this file."""
        key = write_coq(circuit, "traced")
        if key not in self._names:
            self._names[key] = f"traced{len(self._names)}"
            self.text += write_coq(circuit, self._names[key])
        return self._names[key]

    def add(self, title: str, text: str) -> None:
        """Append `text`. If Coq rejects it, the error begins with `title`."""
        self.text += f"(** {title} *)\n{text}\n"

    def link(self, name: str, circuit: Circuit) -> None:
        """Append the check that `circuit` is what the generator of the gadget `name` gives."""
        goal = f"same_circuit {generator(name, circuit)} {self.define(circuit)} = true"
        title = f"the link of {name} at {circuit.shares} shares"
        self.add(title, f"Goal {goal}. Proof. {SAME}. Qed.")
