(** In the AES field, SecH with the squaring map computes cubes. *)
From Coq Require Import NArith.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Fields Sboxes Correctness SecH.

Lemma power2_squares (u : GF256) : linear_of GF256 power2 u = mul u u.
Proof.
have /allP squares :
    all (fun v => linear_of GF256 power2 v == mul v v) (elements GF256).
  by vm_compute.
by apply/eqP/squares; rewrite -has_pred1 has_count elements_once.
Qed.

Theorem sec_h_cube_correct x (r : seq GF256) n (u := secret x n 0) :
  unmasked (sec_h power2 n) x r = [:: mul u (mul u u)].
Proof.
by rewrite sec_h_correct ?power2_squares //; apply: binary_linear_additive.
Qed.
