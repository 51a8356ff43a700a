(** What a circuit computes, and the gadgets of ISW's family.

      secret x n a      the sum of the n shares of input a
      unmasked c x r    the sum of the shares of each output of c
      widened k more c  c with k randoms in all, and [more] wires

    Each theorem holds for every tape r, even a short one. *)
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Sums Gadgets GadgetFacts.

Set Implicit Arguments.
Unset Strict Implicit.

Definition secret (R : ring2) (x : nat -> nat -> R) n a := \sum_(i < n) x a i.

Definition unmasked (R : ring2) c (x : nat -> nat -> R) r :=
  [seq sum (map (eval x r) output) | output <- outputs c].

Definition widened k more c :=
  {| shares := shares c; inputs := inputs c; randoms := k;
     wires := map Rand (iota 0 k) ++ more ++ wires c; outputs := outputs c |}.

Lemma pair_randC n i j : pair_rand n i j = pair_rand n j i.
Proof. by rewrite /pair_rand minnC maxnC. Qed.

Section Correctness.
Variables (R : ring2) (x : nat -> nat -> R) (r : seq R).
Notation value := (eval x r).

Lemma eval_vector n (v : nat -> expr) :
  sum (map value [seq v i | i <- iota 0 n]) = \sum_(i < n) value (v i).
Proof. by rewrite -map_comp. Qed.

(** Rows add up to the matrix M if each pair of terms makes up for its two
    entries. *)
Lemma sum_rows n first term (M : nat -> nat -> R) :
  (forall i, i < n -> value (first i) = M i i) ->
  (forall i j, i < j -> j < n ->
     add (value (term i j)) (value (term j i)) = add (M i j) (M j i)) ->
  \sum_(i < n) value (chain (first i) (map (term i) (others n i)))
  = \sum_(i < n) \sum_(j < n) M i j.
Proof.
move=> diagonal crossed.
pose entry i j := value (if j == i then first i else term i j).
rewrite -(@eq_sum_square _ n entry M) => [|i|i j ij]; first last.
- by rewrite /entry (ltn_eqF ij) (gtn_eqF ij); apply: crossed.
- by rewrite /entry eqxx; apply: diagonal.
apply: eq_sum => i lt_i; rewrite eval_chain -map_comp sum_filter.
rewrite -(sum_at (value (first i)) lt_i) -sumD; apply: eq_sum => j _.
by rewrite /entry; case: eqP; rewrite /= ?addx0 ?add0x.
Qed.

Lemma row_gadget_unmasked n m first term local (M : nat -> nat -> R) :
  (forall i, i < n -> value (first i) = M i i) ->
  (forall i j, i < j -> j < n ->
     add (value (term i j)) (value (term j i)) = add (M i j) (M j i)) ->
  unmasked (row_gadget n m first term local) x r
  = [:: \sum_(i < n) \sum_(j < n) M i j].
Proof.
move=> diagonal crossed.
by rewrite /unmasked /= eval_vector (sum_rows diagonal).
Qed.

Theorem isw_correct n :
  unmasked (isw n) x r = [:: mul (secret x n 0) (secret x n 1)].
Proof.
rewrite mul_sums; apply: row_gadget_unmasked => // i j ij _.
by rewrite /isw_term ij ltnNge (ltnW ij) (pair_randC n j) /=; cancel.
Qed.

Theorem pini1_correct n :
  unmasked (pini1 n) x r = [:: mul (secret x n 0) (secret x n 1)].
Proof.
rewrite mul_sums; apply: row_gadget_unmasked => // i j _ _.
by rewrite /= (minnC j) (maxnC j) !mulDl !mulDr !mul1x; cancel.
Qed.

Theorem isw_refresh_correct n :
  unmasked (isw_refresh n) x r = [:: secret x n 0].
Proof.
pose M i j := if j == i then x 0 i else zero.
rewrite (@row_gadget_unmasked _ _ _ _ _ M) => [|i _|i j ij _].
- by congr [:: _]; apply: eq_sum => i; apply: sum_at.
- by rewrite /M eqxx.
by rewrite /M (ltn_eqF ij) (gtn_eqF ij) pair_randC !addxx.
Qed.

Theorem simple_refresh_correct n : 0 < n ->
  unmasked (simple_refresh n) x r = [:: secret x n 0].
Proof.
case: n => // n _; rewrite /unmasked /= eval_chain !eval_vector /= sumD.
by rewrite /secret sum_first; congr [:: _]; cancel.
Qed.

End Correctness.
