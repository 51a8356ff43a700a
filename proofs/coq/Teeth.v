(** The definitions can fail: each notion is refuted for a known weak gadget. *)
From Coq Require Import NArith.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions GF2 Gadgets BranchFreeBbp.
From Maskproof Require Import Checker Witness.

(** The input whose share i is 1 and whose other shares are 0. *)
Definition only i : seq N := rcons (nseq i 0%num) 1%num.

(** The wire a0 + r0 and the output a1 + r0 add up to a0 + a1. *)
Theorem simple_refresh_not_sni : ~ SNI GF2 2 (simple_refresh 3).
Proof.
pose needs i := Distinction (0, i) [::] 1 (Add (Rand 0) (Rand 1)).
pose attack := Witness [:: 6] [:: 1] [:: needs 0; needs 1].
by apply: (@refutes_sound GF2 0 _ sni 2 attack); vm_compute.
Qed.

(** The wire a0 b1 needs two share indices. *)
Theorem isw_not_pini : ~ PINI GF2 2 (isw 3).
Proof.
pose needs_a0 := Distinction (0, 0) [:: [::]; only 1] 1 (Rand 0).
pose needs_b1 := Distinction (1, 1) [:: only 0] 1 (Rand 0).
pose attack := Witness [:: 18] [::] [:: needs_a0; needs_b1].
by apply: (@refutes_sound GF2 0 _ pini 2 attack); vm_compute.
Qed.

(** Three wires add up to a sum without randoms that needs all four shares of
    b: share j of b shows when share i of a is 1. *)
Theorem faulty_bbp_printed_not_ni : ~ NI GF2 3 faulty_bbp_printed_4.
Proof.
pose total := Add (Add (Rand 0) (Rand 1)) (Rand 2).
pose needs j i := Distinction (1, j) [:: only i] 1 total.
pose attack :=
  Witness [:: 30; 42; 43] [::] [:: needs 0 0; needs 1 0; needs 2 1; needs 3 1].
by apply: (@refutes_sound GF2 0 _ ni 3 attack); vm_compute.
Qed.

(** The simple refresh hides nothing from as many probes as it has shares. *)
Theorem simple_refresh_not_probing : ~ Probing GF2 2 (simple_refresh 2).
Proof.
pose secret := Distinction (0, 0) [::] 1 (Add (Rand 0) (Rand 1)).
pose attack := Witness [::] [:: 0; 1] [:: secret].
by apply: (@refutes_sound GF2 2 _ probing 2 attack); vm_compute.
Qed.
