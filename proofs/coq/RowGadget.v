(** One security argument for the gadgets built by [row_gadget].

    Two inputs x and y are compared on tapes r and r'.

      known x y i      x and y have the same shares at index i
      same x r y r' e  e has the same value in both runs
      row_wire i e     e is settled by index i and the terms of output i
      pair_wire i j e  given index i, e is settled by one move of the random of
                       {i, j}, and by no move at all given index j too
      moved d r r'     r' is r with the random of each pair moved by d

    If every wire is of these two kinds, the gadget is SNI and PINI. Bare
    products of two different indices keep it SNI. *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Coupling Gadgets GadgetFacts.
From Maskproof Require Import PairMasks.

Set Implicit Arguments.
Unset Strict Implicit.

Section RowGadget.
Variables (R : ring2) (n m : nat).
Variables (first : nat -> expr) (term : nat -> nat -> expr).
Variable local : nat -> nat -> seq expr.
Implicit Types (x y : nat -> nat -> R) (r : seq R).

Definition known x y i := forall a, x a i = y a i.
Definition same x r y r' e := eval x r e = eval y r' e.

Definition row_wire i e := forall x y r r', known x y i ->
  (forall j, i < n -> j \in others n i -> same x r y r' (term i j)) ->
  same x r y r' e.

Definition settles x y w i j e := forall r r',
  eval y r' (pair_rand n i j) = add (eval x r (pair_rand n i j)) w ->
  same x r y r' e.

Definition pair_wire i j e := forall x y, known x y i ->
  exists2 w, settles x y w i j e & known x y j -> w = zero.

Definition moved d x r y r' := forall i j, i < n -> j \in others n i ->
  eval y r' (pair_rand n i j) = add (eval x r (pair_rand n i j)) (d i j).

Lemma alike_moved d x y P : symmetrical d ->
  (forall r r', moved d x r y r' -> agree x r y r' P) ->
  alike (size (pairs n)) x y P.
Proof.
move=> sym agrees; pose pair := nth (0, 0) (pairs n).
apply: (@alike_shift _ (fun k => d (pair k).1 (pair k).2)) => r size_r.
apply: agrees => i j lt_i /[1!mem_others] /andP[ji lt_j] /=.
have listed : (minn i j, maxn i j) \in pairs n.
  by rewrite mem_pairs; case: (ltngtP j i) ji => // ->.
rewrite nth_shift ?size_r ?index_mem // /pair nth_index //=.
by case: leqP; rewrite // sym.
Qed.

Lemma rand_pair_wire i j : pair_wire i j (pair_rand n i j).
Proof. by move=> x y _; exists zero => // r r'; rewrite addx0. Qed.

Variable bare_products : bool.

Hypothesis first_local :
  forall x r y r' i, known x y i -> same x r y r' (first i).
Hypothesis term_masked : forall x r i j,
  eval x r (term i j) =
  add (eval x r (pair_rand n i j)) (eval x [::] (term i j)).
Hypothesis term_local : forall x y i j,
  known x y i -> known x y j -> same x [::] y [::] (term i j).

Definition gap x y i j :=
  add (eval x [::] (term i j)) (eval y [::] (term i j)).

Lemma gap_known x y i j : known x y i -> known x y j -> gap x y i j = zero.
Proof. by move=> ki kj; rewrite /gap (term_local ki kj) addxx. Qed.

Lemma gap_settles x y i j : settles x y (gap x y i j) i j (term i j).
Proof.
by move=> r r' move_r; rewrite /same term_masked (term_masked y) move_r /gap; cancel.
Qed.

Lemma term_pair_wire i j : pair_wire i j (term i j).
Proof.
by move=> x y ki; exists (gap x y i j); [apply: gap_settles | apply: gap_known].
Qed.

Let gadget := row_gadget n m first term local.
Let terms i := map (term i) (others n i).
Let output i := chain (first i) (terms i).

Lemma partial_row_wire i e :
  i < n -> In e (partials (first i) (terms i)) -> row_wire i e.
Proof.
move=> lt_i partial x y r r' ki same_terms; move: e partial.
apply: partials_ind => [|f _ same_f /In_image[j other ->]].
  exact: first_local.
by rewrite /same /= same_f same_terms.
Qed.

Lemma output_row_wire i : i < n -> row_wire i (output i).
Proof. by move/partial_row_wire; apply; apply: chain_partial. Qed.

Hypothesis local_wires : forall i j e, In e (local i j) ->
  [\/ row_wire i e, pair_wire i j e | bare_products /\ e = product i j].

Lemma wire_kinds e : In e (wires gadget) ->
  exists i j, [\/ row_wire i e,
                  [/\ i < n, j \in others n i & pair_wire i j e]
                | bare_products /\ e = product i j].
Proof.
case/In_cat=> [/In_sources[[a [i ->]]|[k lt_k ->]]|/In_cat[]].
- by exists i, 0; constructor 1 => x y r r' /(_ a).
- have := index_uniq (0, 0) lt_k (pairs_uniq n); have := mem_nth (0, 0) lt_k.
  case: (nth _ _ _) => i j /[1!mem_pairs] /andP[ij lt_j] <-.
  exists i, j; constructor 2; rewrite mem_others gtn_eqF // (ltn_trans ij lt_j).
  split=> //; have := @rand_pair_wire i j.
  by rewrite /pair_rand (minn_idPl (ltnW ij)) (maxn_idPr (ltnW ij)).
- case/In_union=> i /[1!mem_iota] /= lt_i /(partial_row_wire lt_i).
  by exists i, 0; constructor 1.
case/In_flatten=> _ /In_union[i /[1!mem_iota] /= lt_i /In_image[j other ->]].
by case/local_wires; exists i, j; constructor.
Qed.

Record pair_probe := PairProbe { near : nat; far : nat; probed : expr }.

Definition valid p :=
  [/\ near p < n, far p \in others n (near p)
    & pair_wire (near p) (far p) (probed p)].

Definition sorted_into (rows : seq nat) probes (products : seq (nat * nat)) e :=
  [\/ exists2 i, i \in rows & row_wire i e,
      exists2 p, In p probes & e = probed p
    | exists2 ij, ij \in products & e = product ij.1 ij.2].

Lemma sort_probes P : incl P (wires gadget) ->
  exists rows probes products,
  [/\ size P = size rows + size probes + size products,
      bare_products || nilp products, forall p, In p probes -> valid p
    & forall e, In e P -> sorted_into rows probes products e].
Proof.
elim: P => [|e P IH]; first by exists [::], [::], [::]; rewrite orbT.
case/(@incl_cons_inv expr) => /wire_kinds[i [j kind]].
case/IH=> rows [probes [products [/= -> none all_valid sorted]]].
case: kind => [row|pair|[-> ->]].
- exists (i :: rows), probes, products; split=> // f [<-|/sorted[[k]||]].
  + by constructor 1; exists i; rewrite ?mem_head.
  + by constructor 1; exists k; rewrite // inE; apply/orP; right.
  + by constructor 2.
  by constructor 3.
- exists rows, (PairProbe i j e :: probes), products.
  split=> // [|p [<-|/all_valid] //|f [<-|/sorted[|[p]|]]].
  + by rewrite /= addnS.
  + by constructor 2; exists (PairProbe i j e); first left.
  + by constructor 1.
  + by constructor 2; exists p; first right.
  by constructor 3.
exists rows, probes, ((i, j) :: products).
split=> // [|f [<-|/sorted[||[ij]]]]; first by rewrite /= addnS.
- by constructor 3; exists (i, j); rewrite ?mem_head.
- by constructor 1.
- by constructor 2.
by constructor 3; exists ij; rewrite // inE; apply/orP; right.
Qed.

(** The moves d settle the wires of [rows] and [probes]. *)
Definition settled x y d (rows : seq nat) probes :=
  (forall i, i \in rows -> known x y i /\ forall j, d i j = gap x y i j) /\
  forall p, In p probes ->
    valid p /\ settles x y (d (near p) (far p)) (near p) (far p) (probed p).

Lemma settle rows probes : (forall p, In p probes -> valid p) ->
  exists2 V : seq nat, size V = size probes &
  forall x y, (forall i, i \in V ++ rows -> known x y i) ->
  exists2 d, symmetrical d & settled x y d rows probes.
Proof.
move=> all_valid.
have [V [size_V _ choose]] := settle_probes R near far rows probes.
exists V => // x y knownU.
pose ok w p := settles x y w (near p) (far p) (probed p).
have [//|||d [sym _ on_rows on_probes]] :=
  choose (fun i => i \in V ++ rows) (gap x y) ok.
- by move=> i j /knownU ki /knownU; apply: gap_known.
- move=> p /all_valid[_ _ pair] /knownU/pair[w ok_w w0].
  by exists w => // /knownU.
exists d => //; split=> [i row_i|p listed]; split; auto.
  by apply: knownU; rewrite mem_cat row_i orbT.
exact: on_probes.
Qed.

Lemma settled_same x y d rows probes (products : seq (nat * nat)) r r' e :
  settled x y d rows probes -> moved d x r y r' ->
  (forall ij, ij \in products -> same x r y r' (product ij.1 ij.2)) ->
  sorted_into rows probes products e -> same x r y r' e.
Proof.
move=> [on_rows on_probes] move_r on_products.
case=> [[i /on_rows[ki gaps] row]|[p /on_probes[[? ? _] ok] ->]|[ij ? ->]].
- by apply: row => // j lt_i other; apply: gap_settles; rewrite -gaps move_r.
- exact/ok/move_r.
exact: on_products.
Qed.

Theorem row_gadget_pini t : ~~ bare_products -> PINI R t gadget.
Proof.
move=> /negPf bare P A /sort_probes[rows [probes [products []]]].
rewrite bare => -> /nilP-> all_valid sorted _.
have [V size_V choose] := settle (rows ++ A) all_valid.
exists (V ++ rows) => [|x y seen]; first by rewrite size_cat /=; arith.
have [i|d sym on_all] := choose x y.
  by rewrite catA mem_cat orbC -mem_cat => listed a; apply: seen.
apply/alikeP/(alike_moved sym) => r r' move_r e mem_e.
apply: (@settled_same _ _ _ _ _ [::] _ _ _ on_all move_r) => //.
case/In_cat: mem_e => [/sorted[[i row_i]||]|].
- by constructor 1; exists i; rewrite // mem_cat row_i.
- by constructor 2.
- by constructor 3.
case/In_cat=> // /In_image[i iA ->]; constructor 1.
exists i; first by rewrite mem_cat iA orbT.
have [lt_i|ge_i] := ltnP i n; last by rewrite nth_default // size_mkseq.
by rewrite nth_mkseq //; apply: output_row_wire.
Qed.

Hypothesis first_unmasked : forall x r i,
  eval x r (first i) = eval x [::] (first i).

Lemma output_moved x y d r r' i : i < n -> moved d x r y r' ->
  sum (map (d i) (others n i)) =
    add (eval x [::] (output i)) (eval y [::] (output i)) ->
  same x r y r' (output i).
Proof.
have split_output (z : nat -> nat -> R) s :
    eval z s (output i) = add (eval z [::] (output i))
    (sum [seq eval z s (pair_rand n i j) | j <- others n i]).
  rewrite !eval_chain first_unmasked -!map_comp.
  by rewrite (eq_map (term_masked z s i)) sum_add; cancel.
move=> lt_i move_r total; rewrite /same split_output (split_output y).
have /eq_in_map-> := move_r i ^~ lt_i.
by rewrite sum_add total; cancel.
Qed.

Lemma output_names O : incl O (flatten (outputs gadget)) ->
  exists2 A, all (fun i => i < n) A & O = map output A.
Proof.
elim: O => [|e O IH]; first by exists [::].
case/(@incl_cons_inv expr) => /In_cat[/In_image[i + ->]|//] /IH[A in_range ->].
by rewrite mem_iota => lt_i; exists (i :: A) => //; apply/andP.
Qed.

Theorem row_gadget_sni : SNI R n.-1 gadget.
Proof.
move=> P O /sort_probes[rows [probes [products [-> _ all_valid sorted]]]].
case/output_names=> A /allP in_range -> /[1!size_map] few.
have [V size_V choose] := settle rows all_valid.
exists (fun a => (V ++ rows) ++ map (if a is 0 then fst else snd) products).
  by move=> a; rewrite !size_cat size_map; arith.
move=> x y seen; have [i listed a|d0 sym0 [rows0 probes0]] := choose x y.
  by apply: seen; rewrite mem_cat listed.
pose target i := add (eval x [::] (output i)) (eval y [::] (output i)).
have [|d [sym on_rows on_probes totals]] :=
  @settle_outputs R _ near far n rows probes A d0 target sym0; first by arith.
have on_all : settled x y d rows probes.
  split=> [i row_i|p listed]; last by rewrite on_probes //; apply: probes0.
  by have [ki gaps] := rows0 i row_i; split=> // j; rewrite on_rows.
apply/alikeP/(alike_moved sym) => r r' move_r e.
have internal f : sorted_into rows probes products f -> same x r y r' f.
  apply: settled_same on_all move_r _ => ij listed.
  by rewrite /same /= !seen // mem_cat map_f ?orbT.
case/In_cat=> [/sorted/internal //|/In_image[i iA ->]].
have lt_i := in_range i iA; have [row_i|free_i] := boolP (i \in rows).
  by apply: internal; constructor 1; exists i; last apply: output_row_wire.
exact: output_moved lt_i move_r (totals i iA free_i).
Qed.

End RowGadget.
