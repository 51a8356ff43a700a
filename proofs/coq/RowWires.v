(** The kinds of wire in a gadget of ISW's family.

    Output i of such a gadget adds up [first i] and one [term i j] for each
    other index j. The terms of the pair {i, j} are hidden by [mask i j]. The
    pair may own a second random, and [base] randoms may come before the masks.

    We compare two runs, on tapes r and r' that follow those first randoms.

      setting            the first randoms, and the two inputs
      known s i          the inputs have the same shares at index i
      same s r r' e      e has the same value in both runs
      moves s w i j r r' the randoms of {i, j} differ by the pair of values w
      row_wire i e       e is settled by index i and the terms of output i
      pair_wire i j e    given index i, e is settled by one move of the randoms
                         of {i, j}, and by no move at all given index j too
      cross_wire i j e   e is settled by share i of input 0 and share j of
                         input 1
      classified cross e e is of one of these kinds, the last only if [cross] *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Coupling Gadgets GadgetFacts.
From Maskproof Require Import PairMasks.

Set Implicit Arguments.
Unset Strict Implicit.

Record setting (R : ring2) := Setting {
  drawn : seq R;
  before : nat -> nat -> R;
  after : nat -> nat -> R
}.

Record layout (R : ring2) := Layout {
  width : nat;
  base : nat;
  first : nat -> expr;
  term : nat -> nat -> expr;
  mask : nat -> nat -> expr;
  second_moves : R -> nat -> nat -> seq R -> seq R -> Prop
}.

Section RowWires.
Variables (R : ring2) (L : layout R).
Implicit Types (s : setting R) (r : seq R).
Notation n := (width L).

Definition run x p r := eval x (mkseq (nth zero p) (base L) ++ r).

Definition known s i := forall a, before s a i = after s a i.

Definition same s r r' e :=
  run (before s) (drawn s) r e = run (after s) (drawn s) r' e.

Definition moves s (w : R * R) i j r r' :=
  run (after s) (drawn s) r' (mask L i j) =
    add (run (before s) (drawn s) r (mask L i j)) w.1 /\
  second_moves L w.2 i j r r'.

Definition moved s d r r' :=
  forall i j, i < n -> j \in others n i -> moves s (d i j) i j r r'.

(** Any moves can be made by matching the tapes of k randoms. *)
Definition movable k := forall s d,
  symmetrical d -> coupled (moved s d) (tapes R k) (tapes R k).

Definition settles s w i j e :=
  forall r r', moves s w i j r r' -> same s r r' e.

Definition row_wire i e := forall s r r', known s i ->
  (forall j, i < n -> j \in others n i -> same s r r' (term L i j)) ->
  same s r r' e.

Definition pair_wire i j e := forall s, known s i ->
  exists2 w, settles s w i j e & known s j -> w = (zero, zero).

Definition cross_wire i j e := forall s r r',
  before s 0 i = after s 0 i -> before s 1 j = after s 1 j -> same s r r' e.

Variant classified (cross : bool) e : Prop :=
| RowWire i of row_wire i e
| PairWire i j of i < n & j \in others n i & pair_wire i j e
| CrossWire i j of cross & cross_wire i j e.

(** A term is its mask plus a function of the shares at its two indices. *)
Record masked : Prop := Masked {
  first_local : forall s r r' i, i < n -> known s i -> same s r r' (first L i);
  term_masked : forall x p r i j, i < n -> j \in others n i ->
    run x p r (term L i j) =
    add (run x p r (mask L i j)) (run x p [::] (term L i j));
  term_local : forall s i j, i < n -> j < n ->
    known s i -> known s j -> same s [::] [::] (term L i j)
}.

Definition gap s e :=
  add (run (before s) (drawn s) [::] e) (run (after s) (drawn s) [::] e).

Definition terms i := map (term L i) (others n i).
Definition output i := chain (first L i) (terms i).

Lemma mask_pair_wire i j : pair_wire i j (mask L i j).
Proof. by move=> s _; exists (zero, zero) => // r r' []; rewrite addx0. Qed.

Hypothesis is_masked : masked.

Lemma gap_known s i j : i < n -> j < n ->
  known s i -> known s j -> gap s (term L i j) = zero.
Proof. by move=> *; rewrite /gap (term_local is_masked) // addxx. Qed.

Lemma gap_settles s i j w : i < n -> j \in others n i ->
  settles s (gap s (term L i j), w) i j (term L i j).
Proof.
move=> lt_i other r r' [move_r _]; rewrite /same.
rewrite (term_masked is_masked _ _ r) // (term_masked is_masked _ _ r') //.
by rewrite move_r /gap /=; cancel.
Qed.

Lemma term_pair_wire i j :
  i < n -> j \in others n i -> pair_wire i j (term L i j).
Proof.
move=> lt_i other s ki; exists (gap s (term L i j), zero).
  exact: gap_settles.
by move=> kj; rewrite gap_known ?(other_lt other).
Qed.

Lemma partial_row_wire i e :
  i < n -> In e (partials (first L i) (terms i)) -> row_wire i e.
Proof.
move=> lt_i partial s r r' ki same_terms; move: e partial.
apply: partials_ind => [|f _ same_f /In_image[j other ->]].
  exact: first_local.
by congr add; last apply: same_terms.
Qed.

Lemma output_row_wire i : i < n -> row_wire i (output i).
Proof. by move/partial_row_wire; apply; apply: chain_partial. Qed.

Lemma output_moved s d r r' i : i < n -> moved s d r r' ->
  sum [seq (d i j).1 | j <- others n i] = gap s (output i) ->
  same s r r' (output i).
Proof.
move=> lt_i.
have split_output x p r0 : run x p r0 (output i) =
    add (run x p [::] (output i))
        (sum [seq run x p r0 (mask L i j) | j <- others n i]).
  rewrite {1 2}/run !eval_chain -!/(run _ _ _) -!map_comp.
  rewrite (@first_local is_masked (Setting p x x) r0 [::]) //= -addA -sum_add.
  congr (add _ (sum _)); apply/eq_in_map => j other /=.
  by rewrite (term_masked is_masked _ _ r0) // addC.
move=> move_r total; rewrite /same split_output (split_output _ _ r').
have /eq_in_map-> := fun j other => proj1 (move_r i j lt_i other).
by rewrite sum_add total /gap; cancel.
Qed.

Lemma row_gadget_classified cross m local :
  (forall k, k < size (pairs n) -> classified cross (Rand k)) ->
  (forall i j e, i < n -> j \in others n i -> In e (local i j) ->
     classified cross e) ->
  forall e, In e (wires (row_gadget n m (first L) (term L) local)) ->
  classified cross e.
Proof.
move=> on_randoms on_local e.
case/In_cat=> [/In_sources[[a [i ->]]|[k /on_randoms ? -> //]]|/In_cat[]].
- by apply: (@RowWire _ _ i) => s r r' /(_ a).
- case/In_union=> i /[1!mem_iota] /= lt_i /(partial_row_wire lt_i).
  exact: RowWire.
case/In_flatten=> _ /In_union[i /[1!mem_iota] /= lt_i /In_image[j other ->]].
exact: on_local.
Qed.

End RowWires.

(** The usual layout: one random for each pair, in the order of [pairs]. *)
Definition plain_layout R n base first term : layout R :=
  Layout n base first term (fun i j => Rand (base + pair_index n i j))
    (fun _ _ _ _ _ => True).

Section Plain.
Variables (R : ring2) (n b : nat) (f : nat -> expr) (t : nat -> nat -> expr).
Let L := plain_layout R n b f t.

Lemma run_later x p r k : run L x p r (Rand (b + k)) = nth zero r k.
Proof. by rewrite /run /= nth_cat size_mkseq ltnNge leq_addr addKn. Qed.

Lemma plain_movable : movable L (size (pairs n)).
Proof.
move=> s d sym.
apply: (@coupled_shift _ (fun k => (uncurry d (nth (0, 0) (pairs n) k)).1)).
move=> r size_r i j lt_i /(nth_pair_index sym lt_i)[lt_k entry].
by split; rewrite // !run_later nth_shift ?size_r ?entry.
Qed.

Lemma plain_random cross k :
  k < size (pairs n) -> classified L cross (Rand (b + k)).
Proof.
case/pair_of_index=> i [j [lt_i other ->]].
exact: (@PairWire _ L _ _ i j lt_i other (@mask_pair_wire _ L i j)).
Qed.

End Plain.
