(** The refreshes and multiplications, for every share count n at order n - 1.

      simple_refresh_ni  isw_refresh_sni  isw_sni  pini1_pini
      simple_refresh_pini  isw_refresh_pini  pini1_sni *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Notions Gadgets GadgetFacts.
From Maskproof Require Import Sharewise RowWires RowGadget.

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

Lemma isw_refresh_sharewise n : sharewise (isw_refresh n).
Proof.
have row i e : In e (partials (Share 0 i) (map (pair_rand n i) (others n i))) ->
    at_index i e.
  by move: e; apply: partials_ind => //= e _ -> /In_image[j _ ->].
split=> [e|_ i [<-|//]]; last exact/mkseq_at_index/row/chain_partial.
case/In_cat=> [/sources_at_index //|/In_cat[/In_union[i _ /row]|]].
  by exists i.
by case/In_flatten=> _ /In_union[i _ /In_image[j _ ->]].
Qed.

Section Security.
Variables (R : ring2) (n : nat).

Theorem simple_refresh_pini : PINI R n.-1 (simple_refresh n).
Proof. exact/sharewise_pini/simple_refresh_sharewise. Qed.

Theorem simple_refresh_ni : NI R n.-1 (simple_refresh n).
Proof. exact/pini_ni/simple_refresh_pini. Qed.

Theorem isw_refresh_pini : PINI R n.-1 (isw_refresh n).
Proof. exact/sharewise_pini/isw_refresh_sharewise. Qed.

Lemma plain_gadget_secure cross m f t local (L := plain_layout R n 0 f t) :
  masked L ->
  (forall i j e, i < n -> j \in others n i -> In e (local i j) ->
     classified L cross e) ->
  SNI R n.-1 (row_gadget n m f t local) /\
  (~~ cross -> PINI R n.-1 (row_gadget n m f t local)).
Proof.
move=> is_masked on_local; have is_movable := @plain_movable R n 0 f t.
have on_wires := row_gadget_classified is_masked (m := m)
  (plain_random R 0 f t cross) on_local.
split; first exact: (row_gadget_sni is_masked is_movable on_wires).
exact: (row_gadget_pini is_masked is_movable on_wires).
Qed.

Theorem isw_refresh_sni : SNI R n.-1 (isw_refresh n).
Proof.
apply: (proj1 (plain_gadget_secure (cross := false) _ _ _)) => //.
split=> // [s r r' i _ /(_ 0) //|x p r i j _ _].
by rewrite /run /= nth_nil addx0.
Qed.

Let isw_layout := plain_layout R n 0 (fun i => product i i) (isw_term n).

Lemma isw_masked : masked isw_layout.
Proof.
split=> [s r r' i _ ki|x p r i j _ _|s i j _ _ ki kj];
  rewrite /same /run /= /isw_term.
- by rewrite !ki.
- by case: ifP => _ /=; rewrite nth_nil add0n; cancel.
by case: ifP; rewrite //= !ki !kj.
Qed.

Lemma isw_half_pair_wire i j :
  pair_wire isw_layout i j (Add (pair_rand n i j) (product i j)).
Proof.
move=> s ki; exists (gap isw_layout s (product i j), zero) => [r r' []|kj].
  by rewrite /same /gap /run /= add0n => -> _; cancel.
by rewrite /gap /run /= ki kj addxx.
Qed.

Theorem isw_sni : SNI R n.-1 (isw n).
Proof.
apply: (proj1 (plain_gadget_secure (cross := true) _ isw_masked _)).
move=> i j e lt_i other [<-|[<-|//]].
  by apply: (CrossWire (i := i) (j := j)) => // s r r';
    rewrite /same /run /= => -> ->.
apply: (@PairWire _ isw_layout _ _ i j) => //.
case: ifP => _; first exact: isw_half_pair_wire.
exact: (term_pair_wire isw_masked lt_i other).
Qed.

Let pini1_layout := plain_layout R n 0 (fun i => product i i) (pini1_term n).

Lemma pini1_layout_masked : masked pini1_layout.
Proof.
split=> [s r r' i _ ki|x p r i j _ _|s i j _ _ ki kj];
  rewrite /same /run /= ?ki ?kj //.
by rewrite nth_nil add0n !mulDl !mulDr !mul1x mulx0; cancel.
Qed.

Lemma pini1_wires i j e : i < n -> j \in others n i ->
  In e (pini1_local n i j) -> classified pini1_layout false e.
Proof.
have unmask (u v w : R) : add v (add w (add u v)) = add u w by cancel.
move=> lt_i other [<-|local].
  by apply: (RowWire _ (i := i)) => s r r' ki _; rewrite /same /run /= ki.
apply: (@PairWire _ pini1_layout _ _ i j) => //.
case: local => [|[|[|[|//]]]] <-; last first.
- exact: (term_pair_wire pini1_layout_masked lt_i other).
- move=> s ki; exists (add (before s 1 j) (after s 1 j), zero) => [r r' []|->].
    by rewrite /same /run /= => ->; rewrite unmask ki.
  by rewrite addxx.
- move=> s ki; exists (zero, zero) => // r r' [].
  by rewrite /same /run /= addx0 ki => ->.
move=> s _; exists (add (before s 1 j) (after s 1 j), zero) => [r r' []|->].
  by rewrite /same /run /= => ->; rewrite unmask.
by rewrite addxx.
Qed.

Theorem pini1_pini : PINI R n.-1 (pini1 n).
Proof.
exact: (proj2 (plain_gadget_secure 2 pini1_layout_masked pini1_wires)).
Qed.

Theorem pini1_sni : SNI R n.-1 (pini1 n).
Proof.
exact: (proj1 (plain_gadget_secure 2 pini1_layout_masked pini1_wires)).
Qed.

End Security.
