(** Decides whether two formulas on words are the same. The files that
    proofs/links/words.py writes use it to compare a theorem's program with
    the one traced from Python. *)
From Coq Require Import NArith.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Link Words.

Fixpoint word_eqb (e e' : word) : bool :=
  match e, e' with
  | WShare a i, WShare a' i' => eqn a a' && eqn i i'
  | WRand i, WRand i' => eqn i i'
  | WConst c, WConst c' => N.eqb c c'
  | WNot e, WNot e' => word_eqb e e'
  | WXor e f, WXor e' f' | WAnd e f, WAnd e' f'
  | WOr e f, WOr e' f' | WSub e f, WSub e' f' => word_eqb e e' && word_eqb f f'
  | WShl e d, WShl e' d' | WShr e d, WShr e' d'
  | WResize d e, WResize d' e' => N.eqb d d' && word_eqb e e'
  | WMul m e f, WMul m' e' f' => N.eqb m m' && (word_eqb e e' && word_eqb f f')
  | WLinear k columns e, WLinear k' columns' e' =>
      N.eqb k k' && (all2 N.eqb columns columns' && word_eqb e e')
  | _, _ => false
  end.

Lemma word_eqb_eq e e' : word_eqb e e' -> e = e'.
Proof.
have number a b : N.eqb a b -> a = b by move/N.eqb_eq.
have columns := all2_equal number.
have index a b : eqn a b -> a = b by move/eqnP.
by elim: e e'; intros until e'; case: e' => //= *;
  repeat match goal with H : is_true (_ && _) |- _ => case/andP: H => ? ? end;
  f_equal; auto.
Qed.

Lemma same_words s s' : all2 word_eqb s s' = true -> s = s'.
Proof. exact: (all2_equal word_eqb_eq). Qed.

Lemma same_two (x x' : word * word) :
  word_eqb x.1 x'.1 && word_eqb x.2 x'.2 = true -> x = x'.
Proof.
by case: x x' => ? ? [? ?] /andP[/word_eqb_eq/= -> /word_eqb_eq/= ->].
Qed.
