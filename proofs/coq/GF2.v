(** The ring of one bit: [add] is XOR and [mul] is AND. *)
From Coq Require Import NArith.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions.

Lemma bits_once (u : bool) : count_mem u [:: false; true] = 1.
Proof. by case: u. Qed.

Definition GF2 : ring2 :=
  Ring2 N.odd N.b2n bits_once addbA addbC addFb addbb
    andbA andTb andbT andb_addl andb_addr.
