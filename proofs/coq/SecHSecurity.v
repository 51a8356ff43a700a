(** SecH is SNI for every share count, when its map g is additive. *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Coupling Gadgets GadgetFacts.
From Maskproof Require Import RowWires RowGadget SecH.

Set Implicit Arguments.
Unset Strict Implicit.

Section SecH.
Variables (R : ring2) (columns : seq N) (n : nat).
Notation g := (linear_of R columns).
Hypothesis g_additive : forall u v, g (add u v) = add (g u) (g v).

Section AnyOrder.
Variable total : expr -> expr -> expr -> expr -> expr -> expr.
Hypothesis total_adds : forall x (r : seq R) e a b c d,
  eval x r (total e a b c d) = sum (map (eval x r) [:: e; a; b; c; d]).

Definition sec_h_layout : layout R :=
  Layout n 0 (fun i => Mul (Share 0 i) (Linear columns (Share 0 i)))
    (sec_h_term total columns n) (fun i j => Rand (pair_index n i j).*2)
    (fun w i j r r' => let k := (pair_index n i j).*2.+1 in
                       nth zero r' k = add (nth zero r k) w).
Notation L := sec_h_layout.

Lemma sec_h_movable : movable L (size (pairs n)).*2.
Proof.
move=> s d sym; pose entry k := uncurry d (nth (0, 0) (pairs n) k./2).
apply: (@coupled_shift _ (fun k => if odd k then (entry k).2 else (entry k).1)).
move=> r size_r i j lt_i /(nth_pair_index sym lt_i)[lt_k found].
rewrite /moves /run /= !nth_shift ?size_r ?ltn_double ?ltn_Sdouble //.
by rewrite /entry /= odd_double uphalf_double doubleK found.
Qed.

Lemma eval_cross x (r : seq R) i j : i < j ->
  eval x r (sec_h_cross columns n total i j) =
  add (nth zero r (pair_index n i j).*2)
      (add (mul (x 0 i) (g (x 0 j))) (mul (x 0 j) (g (x 0 i)))).
Proof.
move=> ij; rewrite /sec_h_cross total_adds pair_indexE //=.
by rewrite -!/(linear_of _ _ _) g_additive mulDl mulDr; cancel.
Qed.

Lemma sec_h_masked : masked L.
Proof.
split=> [s r r' i _ ki|x p r i j _ /other_neq|s i j _ _ ki kj];
  rewrite /same /run /= /sec_h_term.
- by rewrite ki.
- rewrite neq_ltn => /orP[ji|ij];
    last by rewrite ij /= nth_nil addx0 pair_indexE.
  rewrite ltnNge (ltnW ji) /=.
  by rewrite !eval_cross // nth_nil add0x pair_indexC.
by case: ifP; rewrite // /sec_h_cross !total_adds /= ki kj.
Qed.

Section Pair.
Variables i j : nat.
Hypothesis ij : i < j.
Let r := Rand (index (i, j) (pairs n)).*2.
Let s := Rand (index (i, j) (pairs n)).*2.+1.

(** Wires that leave share j alone need no move. *)
Lemma near_pair_wire e :
  (forall (x y : nat -> nat -> R) t t', x 0 i = y 0 i ->
     eval x t r = eval y t' r -> eval x t s = eval y t' s ->
     eval x t e = eval y t' e) -> pair_wire L i j e.
Proof.
move=> reads z ki; exists (zero, zero) => // t t' [].
by rewrite /run /= !addx0 pair_indexE // => ? ?; apply: reads.
Qed.

(** Wires that see share j only under s are settled by moving s. *)
Lemma far_pair_wire e :
  (forall (x y : nat -> nat -> R) t t', x 0 i = y 0 i ->
     add (x 0 j) (eval x t s) = add (y 0 j) (eval y t' s) ->
     eval x t e = eval y t' e) -> pair_wire L i j e.
Proof.
move=> reads z ki; exists (zero, add (before z 0 j) (after z 0 j)) => [t t'|->].
  case=> _; rewrite /= pair_indexE // => move_s.
  by apply: reads; rewrite //= move_s; cancel.
by rewrite addxx.
Qed.

(** Wires that are r plus a function of s and both shares, by moving r. *)
Lemma masked_pair_wire e (f : R -> R -> R) (h : R -> R -> R) :
  (forall x t, eval x t e =
     add (add (eval x t r) (h (x 0 i) (eval x t s))) (f (x 0 i) (x 0 j))) ->
  pair_wire L i j e.
Proof.
move=> shape z ki; pose part x := f (x 0 i) (x 0 j).
exists (add (part (before z)) (part (after z)), zero) => [t t' []|kj].
  rewrite /same /run !shape /= addx0 pair_indexE // => -> ->.
  by rewrite /part ki; cancel.
by rewrite /part ki kj addxx.
Qed.

Lemma cross_pair_wire : pair_wire L i j (sec_h_cross columns n total i j).
Proof.
apply: (@masked_pair_wire _ (fun u v => add (mul u (g v)) (mul v (g u)))
                            (fun _ _ => zero)).
by move=> x t; rewrite eval_cross // pair_indexE // addx0.
Qed.

End Pair.

Lemma sec_h_random k : k < (size (pairs n)).*2 -> classified L false (Rand k).
Proof.
move=> lt_k.
have /pair_of_index[i [j [lt_i other half]]] : k./2 < size (pairs n).
  by rewrite -ltn_double; apply: leq_ltn_trans lt_k;
    rewrite -{2}[k]odd_double_half leq_addl.
apply: (@PairWire _ L _ _ i j) => // s _; exists (zero, zero) => // r r' [].
by rewrite /same /run /= !addx0 -half -{5 6}[k]odd_double_half; case: odd.
Qed.

Lemma sec_h_with_sni steps :
  (forall i j e, i < j -> In e (sec_h_cross columns n steps i j) ->
     pair_wire L i j e) ->
  SNI R n.-1 (sec_h_with total steps columns n).
Proof.
move=> on_steps.
apply: (row_gadget_sni (cross := false) sec_h_masked sec_h_movable) => // e.
case/In_cat=> [/In_image[k /[1!mem_iota] lt_k ->]|]; first exact: sec_h_random.
case/In_cat=> [/In_map[_ /In_image[i _ ->] ->]|].
  by apply: (RowWire _ (i := i)) => s r r' ki _; rewrite /same /run /= ki.
move: e; apply: (row_gadget_classified sec_h_masked)
  => [k lt_k|i j e lt_i other].
  by apply: sec_h_random; rewrite -addnn ltn_addr.
rewrite /sec_h_local; case: ifP => // ij local.
apply: (@PairWire _ L _ _ i j) => //.
case: local => [<-|[<-|[<-|[<-|[<-|[<-|[<-|[<-|]]]]]]]]; last exact: on_steps.
all: try exact: cross_pair_wire.
all: try by apply: near_pair_wire => // x y t t' /= + _ -> => // ->.
all: by apply: far_pair_wire => // x y t t' /= + -> => // ->.
Qed.

End AnyOrder.

Theorem sec_h_sni : SNI R n.-1 (sec_h columns n).
Proof.
apply: sec_h_with_sni => [x r e a b c d|i j e ij]; first by rewrite /=; cancel.
case=> [<-|[<-|[<-|[<-|//]]]];
  try by apply: near_pair_wire => // x y t t' /= same_i -> same_s;
         rewrite ?same_i ?same_s.
apply: (masked_pair_wire _ ij (f := fun u v => mul u (g v))
                              (h := fun u s => mul s (g u))) => x t /=.
by rewrite -!/(linear_of _ _ _) g_additive mulDr; cancel.
Qed.

Theorem sec_h_grouped_sni : SNI R n.-1 (sec_h_grouped columns n).
Proof.
apply: sec_h_with_sni => [x r e a b c d|i j e ij]; first by rewrite /=; cancel.
case=> [<-|[<-|[<-|//]]]; last by apply: far_pair_wire => // x y t t' /= -> ->.
  by apply: near_pair_wire => // x y t t' /= -> _ ->.
by apply: near_pair_wire => // x y t t' /= -> -> ->.
Qed.

End SecH.
