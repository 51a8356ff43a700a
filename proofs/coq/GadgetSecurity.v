(** The refreshes and multiplications, for every share count n at order n - 1.

      simple_refresh_ni  isw_refresh_sni  isw_sni  pini1_pini
      simple_refresh_pini  isw_refresh_pini  pini1_sni *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Notions Gadgets GadgetFacts.
From Maskproof Require Import Sharewise RowGadget.

Set Implicit Arguments.
Unset Strict Implicit.

Lemma simple_refresh_sharewise n : sharewise (simple_refresh n).
Proof.
have first_share e :
    In e (partials (Share 0 0) (map Rand (iota 0 n.-1))) -> at_index 0 e.
  by move: e; apply: partials_ind => //= e _ -> /In_image[k _ ->].
split=> [e|_ [|i] [<-|//]].
- case/In_cat=> [/sources_at_index //|/In_cat[/first_share|/In_image[k _ ->]]].
    by exists 0.
  by exists k.+1; rewrite /= eqxx.
- exact/first_share/chain_partial.
have [lt_i|ge_i] /= := ltnP i n.-1; last by rewrite nth_default ?size_mkseq.
by rewrite nth_mkseq //= eqxx.
Qed.

Section Security.
Variables (R : ring2) (n : nat).
Implicit Types (x y : nat -> nat -> R) (r : seq R).

Theorem simple_refresh_pini : PINI R n.-1 (simple_refresh n).
Proof. exact/sharewise_pini/simple_refresh_sharewise. Qed.

Theorem simple_refresh_ni : NI R n.-1 (simple_refresh n).
Proof. exact/pini_ni/simple_refresh_pini. Qed.

Lemma refresh_masked x r i j :
  eval x r (pair_rand n i j) =
  add (eval x r (pair_rand n i j)) (eval x [::] (pair_rand n i j)).
Proof. by rewrite /= nth_nil addx0. Qed.

Theorem isw_refresh_sni : SNI R n.-1 (isw_refresh n).
Proof.
apply: (row_gadget_sni (bare_products := false) _ refresh_masked) => //.
by move=> x r y r' i /(_ 0).
Qed.

Theorem isw_refresh_pini : PINI R n.-1 (isw_refresh n).
Proof.
apply: (row_gadget_pini (bare_products := false) _ refresh_masked) => //.
by move=> x r y r' i /(_ 0).
Qed.

Lemma diagonal_local x r y r' i : known x y i -> same x r y r' (product i i).
Proof. by move=> ki; rewrite /same /= !ki. Qed.

Lemma isw_masked x r i j :
  eval x r (isw_term n i j) =
  add (eval x r (pair_rand n i j)) (eval x [::] (isw_term n i j)).
Proof. by rewrite /isw_term; case: ifP => _ /=; rewrite nth_nil; cancel. Qed.

Lemma isw_term_local x y i j :
  known x y i -> known x y j -> same x [::] y [::] (isw_term n i j).
Proof. by move=> ki kj; rewrite /same /isw_term; case: ifP; rewrite //= !ki !kj. Qed.

Lemma isw_half_pair_wire i j :
  pair_wire R n i j (Add (pair_rand n i j) (product i j)).
Proof.
move=> x y ki; exists (add (mul (x 0 i) (x 1 j)) (mul (y 0 i) (y 1 j))).
  by move=> r r'; rewrite /same /= => ->; cancel.
by move=> kj; rewrite ki kj addxx.
Qed.

Theorem isw_sni : SNI R n.-1 (isw n).
Proof.
apply: (row_gadget_sni (bare_products := true)
          diagonal_local isw_masked isw_term_local) => // i j e [<-|[<-|//]].
  by constructor 3.
constructor 2; case: ifP => _; first exact: isw_half_pair_wire.
exact: (term_pair_wire isw_masked isw_term_local).
Qed.

Lemma eval_pini1_term x r i j :
  eval x r (pini1_term n i j) =
  add (eval x r (pair_rand n i j)) (mul (x 0 i) (x 1 j)).
Proof. by rewrite /= mulDl mulDr mul1x; cancel. Qed.

Lemma pini1_term_masked x r i j :
  eval x r (pini1_term n i j) =
  add (eval x r (pair_rand n i j)) (eval x [::] (pini1_term n i j)).
Proof. by rewrite !eval_pini1_term /= nth_nil add0x. Qed.

Lemma pini1_term_local x y i j :
  known x y i -> known x y j -> same x [::] y [::] (pini1_term n i j).
Proof. by move=> ki kj; rewrite /same /= ki kj. Qed.

Lemma pini1_wires i j e : In e (pini1_local n i j) ->
  [\/ row_wire R n (pini1_term n) i e, pair_wire R n i j e
    | false /\ e = product i j].
Proof.
have unmask (u v w : R) : add v (add w (add u v)) = add u w by cancel.
case=> [<-|local]; first by constructor 1 => x y r r' ki _; rewrite /same /= ki.
constructor 2; case: local => [|[|[|[|//]]]] <-.
- move=> x y _; exists (add (x 1 j) (y 1 j)) => [r r'|->]; last exact: addxx.
  by rewrite /same /= => ->; rewrite unmask.
- move=> x y ki; exists zero => // r r'.
  by rewrite /same /= addx0 ki => ->.
- move=> x y ki; exists (add (x 1 j) (y 1 j)) => [r r'|->]; last exact: addxx.
  by rewrite /same /= => ->; rewrite unmask ki.
exact: (term_pair_wire pini1_term_masked pini1_term_local).
Qed.

Theorem pini1_pini : PINI R n.-1 (pini1 n).
Proof.
exact: (row_gadget_pini diagonal_local pini1_term_masked pini1_term_local
          pini1_wires).
Qed.

Theorem pini1_sni : SNI R n.-1 (pini1 n).
Proof.
exact: (row_gadget_sni diagonal_local pini1_term_masked pini1_term_local
          pini1_wires).
Qed.

End Security.
