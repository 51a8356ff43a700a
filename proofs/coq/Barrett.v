(** Barrett reduction, as in maskproof.reference.field, gives the products of
    GF(256) and GF(16). Each proof runs through all pairs of operands. *)
From Coq Require Import NArith.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Words WordBits Fields.
Local Open Scope N_scope.
Local Open Scope word_scope.

(** The carry-less product, truncated to k bits. *)
Definition clmul k := WMul (2 ^ k).

Definition barrett_mul256 a b :=
  let product := clmul 16 (WResize 8 a) (WResize 8 b) in
  let quotient := clmul 16 (product (>>) 8) (WConst 0x46) (>>) 6 in
  WResize 16 (product (+) clmul 16 quotient (WConst 0x1B)).

Definition barrett_mul16 a b :=
  let product := clmul 8 (WResize 4 a) (WResize 4 b) in
  WResize 8 (product (+) clmul 8 (product (>>) 4) (WConst 0x13)).

Lemma by_all_pairs k modulus f v a b :
  value k v (f (WConst (value k v a)) (WConst (value k v b)))
  = value k v (f a b) ->
  allrel
    (fun a b => value k v (f (WConst a) (WConst b)) =? gf_mul k modulus a b)
    (below k) (below k) ->
  value k v (f a b) = gf_mul k modulus (value k v a) (value k v b).
Proof.
by move=> <- /allrelP same; apply/N.eqb_eq/same; apply: value_below.
Qed.

Theorem barrett_mul256_correct v a b :
  value 8 v (barrett_mul256 a b) = gf_mul 8 0x11B (value 8 v a) (value 8 v b).
Proof.
apply: by_all_pairs; last by vm_cast_no_check (erefl true).
by cbn [value barrett_mul256 clmul]; rewrite !value_mod.
Qed.

Theorem barrett_mul16_correct v a b :
  value 4 v (barrett_mul16 a b) = gf_mul 4 0x13 (value 4 v a) (value 4 v b).
Proof.
apply: by_all_pairs; last by vm_cast_no_check (erefl true).
by cbn [value barrett_mul16 clmul]; rewrite !value_mod.
Qed.
