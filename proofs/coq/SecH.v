(** SecH: a sharing of x * g(x) from one sharing of x, for a linear g.

      sec_h columns n     wire for wire as in maskproof.reference.field_gadgets,
                          where g is [Linear columns]
      sec_h_grouped       the same, with its products summed in pairs
      linear_of R columns g, as a function on R *)
From Coq Require Import NArith.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Sums Gadgets Correctness.

Section Generator.
(** [total] adds a random to four products, through the wires [steps]. *)
Variables (total : expr -> expr -> expr -> expr -> expr -> expr).
Variables (steps : expr -> expr -> expr -> expr -> expr -> seq expr).
Variables (columns : seq N) (n : nat).
Let g := Linear columns.
Let x := Share 0.
Let r i j := Rand (index (i, j) (pairs n)).*2.
Let s i j := Rand (index (i, j) (pairs n)).*2.+1.
Let u i j := Add (x j) (s i j).

Definition sec_h_cross {T}
    (f : expr -> expr -> expr -> expr -> expr -> T) i j :=
  f (r i j) (Mul (x i) (g (s i j))) (Mul (s i j) (g (x i)))
    (Mul (x i) (g (u i j))) (Mul (u i j) (g (x i))).

Definition sec_h_term i j := if i < j then r i j else sec_h_cross total j i.

Definition sec_h_local i j :=
  if i < j then
    [:: u i j, g (s i j), g (u i j), sec_h_cross total i j
      & sec_h_cross (fun r a b c d => [:: a, b, c, d & steps r a b c d]) i j]
  else [::].

Definition sec_h_with :=
  widened (size (pairs n)).*2 (map g (sharing n 0))
    (row_gadget n 1 (fun i => Mul (x i) (g (x i))) sec_h_term sec_h_local).

End Generator.

Definition sec_h :=
  sec_h_with (fun r a b c d => chain r [:: a; b; c; d])
    (fun r a b c _ => partials r [:: a; b; c]).

Definition sec_h_grouped :=
  sec_h_with (fun r a b c d => Add (Add r (Add a b)) (Add c d))
    (fun r a b c d => [:: Add a b; Add r (Add a b); Add c d]).

Definition linear_of (R : ring2) columns (u : R) : R :=
  of_bits (linear columns (to_bits u)).

Section Correctness.
Variables (R : ring2) (x : nat -> nat -> R) (r : seq R) (columns : seq N).
Notation g := (linear_of R columns).
Hypothesis g_additive : forall u v, g (add u v) = add (g u) (g v).

Lemma sec_h_with_correct total steps n :
  (forall e a b c d, eval x r (total e a b c d)
                     = sum (map (eval x r) [:: e; a; b; c; d])) ->
  unmasked (sec_h_with total steps columns n) x r
  = [:: mul (secret x n 0) (g (secret x n 0))].
Proof.
move=> adds; rewrite /secret (sum_below_morph _ _ g_additive) mul_sums.
apply: (@row_gadget_unmasked _ _ _ n 1 _ _ (fun _ _ => [::])) => // i j ij _.
rewrite /sec_h_term ij ltnNge (ltnW ij) /= /sec_h_cross adds /=.
by rewrite -!/(linear_of _ _ _) g_additive mulDl mulDr; cancel.
Qed.

Theorem sec_h_correct n :
  unmasked (sec_h columns n) x r = [:: mul (secret x n 0) (g (secret x n 0))].
Proof. by apply: sec_h_with_correct => * /=; cancel. Qed.

Theorem sec_h_grouped_correct n :
  unmasked (sec_h_grouped columns n) x r
  = [:: mul (secret x n 0) (g (secret x n 0))].
Proof. by apply: sec_h_with_correct => * /=; cancel. Qed.

End Correctness.
