(** Finite sums in a ring of characteristic 2.

      \sum_(i < n) f i   f 0 + ... + f (n - 1), as a [sum] over [iota 0 n] *)
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq div.
From Maskproof Require Import Definitions Basics.

Set Implicit Arguments.
Unset Strict Implicit.

Definition sum_below (R : ring2) n (f : nat -> R) := sum (map f (iota 0 n)).
Arguments sum_below : simpl never.

Notation "\sum_ ( i < n ) F" := (sum_below n (fun i => F))
  (at level 41, F at level 41, i, n at level 50).

Section Sums.
Variable R : ring2.
Implicit Types (f g : nat -> R) (u : R) (v w : seq R).

Lemma sum_cat v w : sum (v ++ w) = add (sum v) (sum w).
Proof. by elim: v => [|u v /= ->]; rewrite ?add0x ?addA. Qed.

Lemma sum_flatten (vs : seq (seq R)) : sum (flatten vs) = sum (map (@sum R) vs).
Proof. by elim: vs => //= v vs <-; rewrite sum_cat. Qed.

Lemma sum_rev v : sum (rev v) = sum v.
Proof.
by elim: v => //= u v IH; rewrite rev_cons -cats1 sum_cat IH /=; cancel.
Qed.

Lemma sum_filter T (p : pred T) (h : T -> R) s :
  sum [seq h i | i <- s & p i] = sum [seq if p i then h i else zero | i <- s].
Proof. by elim: s => //= i s <-; case: ifP; rewrite ?add0x. Qed.

Lemma sum_morph (h : R -> R) v :
  {morph h : a b / add a b} -> h (sum v) = sum (map h v).
Proof.
move=> hD; elim: v => [|u v /= <-] //=.
by rewrite -{1}(addxx zero) hD addxx.
Qed.

Lemma sum0 f : sum_below 0 f = zero.
Proof. by []. Qed.

Lemma sum_split m n f :
  sum_below (m + n) f = add (sum_below m f) (\sum_(i < n) f (m + i)).
Proof.
by rewrite /sum_below iotaD map_cat sum_cat addnC iotaDl -map_comp.
Qed.

Lemma sum_last n f : sum_below n.+1 f = add (sum_below n f) (f n).
Proof. by rewrite -addn1 sum_split /sum_below /= addn0 addx0. Qed.

Lemma sum_first n f : sum_below n.+1 f = add (f 0) (\sum_(i < n) f i.+1).
Proof. by rewrite (sum_split 1) /sum_below /= addx0. Qed.

Lemma eq_sum n f g :
  (forall i, i < n -> f i = g i) -> sum_below n f = sum_below n g.
Proof. by move=> fg; congr sum; apply/eq_in_map => i /[!mem_iota] /fg. Qed.

Lemma sumD n f g :
  \sum_(i < n) add (f i) (g i) = add (sum_below n f) (sum_below n g).
Proof. exact: sum_add. Qed.

Lemma sum_zero n f : (forall i, i < n -> f i = zero) -> sum_below n f = zero.
Proof.
by move=> f0; rewrite -(addxx (sum_below n f)) -sumD; apply: eq_sum => i /f0->;
  rewrite addxx.
Qed.

Lemma sum_below_morph (h : R -> R) n f :
  {morph h : a b / add a b} -> h (sum_below n f) = \sum_(i < n) h (f i).
Proof. by move=> hD; rewrite sum_morph // -map_comp. Qed.

Lemma exchange_sum m n (M : nat -> nat -> R) :
  \sum_(i < m) \sum_(j < n) M i j = \sum_(j < n) \sum_(i < m) M i j.
Proof.
elim: m => [|m IH]; first by rewrite sum0 sum_zero.
by rewrite sum_last IH -sumD; apply: eq_sum => j _; rewrite sum_last.
Qed.

Lemma mul_sums m n f g : mul (sum_below m f) (sum_below n g)
  = \sum_(i < m) \sum_(j < n) mul (f i) (g j).
Proof.
rewrite (@sum_below_morph (fun u => mul u _)) => [|a b]; last exact: mulDl.
by apply: eq_sum => i _; apply: sum_below_morph; apply: mulDr.
Qed.

(** A square matrix, summed by its diagonal and its unordered pairs. *)
Lemma sum_square n (M : nat -> nat -> R) :
  \sum_(i < n) \sum_(j < n) M i j
  = \sum_(j < n) add (M j j) (\sum_(i < j) add (M i j) (M j i)).
Proof.
elim: n => // n IH; rewrite [RHS]sum_last -IH sumD sum_last sum_last.
by rewrite (eq_sum (fun i _ => sum_last n (M i))) sumD; cancel.
Qed.

Lemma eq_sum_square n (M M' : nat -> nat -> R) :
  (forall i, i < n -> M i i = M' i i) ->
  (forall i j, i < j -> j < n -> add (M i j) (M j i) = add (M' i j) (M' j i)) ->
  \sum_(i < n) \sum_(j < n) M i j = \sum_(i < n) \sum_(j < n) M' i j.
Proof.
move=> diagonal crossed; rewrite !sum_square; apply: eq_sum => j lt_j.
by rewrite diagonal //; congr add; apply: eq_sum => i lt_i; apply: crossed.
Qed.

Lemma sum_at n j u : j < n -> \sum_(i < n) (if i == j then u else zero) = u.
Proof. by rewrite /sum_below sum_single ?iota_uniq // mem_iota => /= ->. Qed.

Lemma sum_rotate n k f : \sum_(i < n) f ((i + k) %% n) = sum_below n f.
Proof.
case: n => // n; elim: k => [|k <-].
  by apply: eq_sum => i lt_i; rewrite addn0 modn_small.
rewrite sum_last sum_first addC addnS -addSn modnDl; congr add.
by apply: eq_sum => i _; rewrite addnS.
Qed.

Lemma sum_double n f :
  sum_below n.*2 f = \sum_(i < n) add (f i.*2) (f i.*2.+1).
Proof. by elim: n => // n IH; rewrite doubleS !sum_last IH addA. Qed.

Lemma sum_around n i f : i < n -> sum_below n f
  = add (sum_below i f) (add (f i) (sum (map f (iota i.+1 (n - i.+1))))).
Proof.
by move/subnKC => {1}<-; rewrite addSnnS /sum_below iotaD map_cat sum_cat.
Qed.

End Sums.
