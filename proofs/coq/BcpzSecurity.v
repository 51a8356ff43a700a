(** BCPZ is SNI for every power of two, with any share-wise refresh.

    Once the randoms of the refreshes are fixed, each entry of its matrix is a
    function of one share of each input, and the argument for ISW applies.

      lane_wire a i e  e reads only share i of input a, and those randoms *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Gadgets GadgetFacts Sharewise.
From Maskproof Require Import RowWires RowGadget GadgetSecurity Compose Extend.
From Maskproof Require Import Bcpz.

Set Implicit Arguments.
Unset Strict Implicit.

Section Products.
Variables (R : ring2) (L : layout R) (refresh : nat -> circuit).
Hypothesis refresh_sharewise : forall n, sharewise (refresh n).

Definition lane_wire a i e :=
  forall s r r', before s a i = after s a i -> same L s r r' e.

Lemma early_random s r r' k : k < base L -> same L s r r' (Rand k).
Proof. by move=> lt_k; rewrite /same /run /= !nth_cat size_mkseq lt_k. Qed.

Lemma place_lane_wire a l v h offset count i e :
  offset + count <= base L -> lane_wire a l (v i) -> at_index i e ->
  lane_wire a l (place [:: mkseq v h] offset count e).
Proof.
move=> early lane local s r r' /(lane s r r'); rewrite /same /run => same_v.
elim: e local => //= [b j /eqP->|k _|e IH /IH->|e IHe f IHf /andP[/IHe-> /IHf->]
                     |e IHe f IHf /andP[/IHe-> /IHf->]|columns e IH /IH->] //.
  rewrite /share_of; case: b => [|b] /=; last by rewrite !nth_nil.
  have [lt_i|ge_i] := ltnP i h; first by rewrite nth_mkseq.
  by rewrite nth_default ?size_mkseq.
case: ltnP => [lt_k|_]; last by rewrite /= !addxx.
by apply: early_random; arith.
Qed.

Definition lanes a from (v : nat -> expr) :=
  forall i, lane_wire a (from + i) (v i).

Definition all_cross s := forall e, In e s -> exists i j, cross_wire L i j e.

Lemma all_cross_cat s s' : all_cross s -> all_cross s' -> all_cross (s ++ s').
Proof. by move=> on_s on_s' e /In_cat[/on_s|/on_s']. Qed.

Lemma upper_lanes a from v h : lanes a from v -> lanes a (from + h) (upper h v).
Proof. by move=> on_v i; rewrite -addnA; apply: on_v. Qed.

Lemma refreshed_lanes a from v h offset (c := refresh h) :
  a < 2 -> lanes a from v -> offset + randoms c <= base L ->
  lanes a from (refreshed c h v offset).1 /\
    all_cross (refreshed c h v offset).2.
Proof.
move=> lt_a on_v early; have [local aligned] := refresh_sharewise h.
split=> [i|_ /In_map[e /local[i at_i] ->]].
  rewrite /= (nth_map_default (place _ _ _) (Const 0)).
  apply: place_lane_wire early (on_v i) _.
  by case: outputs aligned => [|o ?]; [rewrite nth_nil | apply; left].
exists (from + i), (from + i) => s r r' same0 same1.
by apply: (place_lane_wire h early (on_v i) at_i); case: (a) lt_a => [|[|]].
Qed.

Lemma products_cross depth a b offset from_a from_b
    (m := products refresh depth a b offset) :
  lanes 0 from_a a -> lanes 1 from_b b ->
  offset + product_randoms refresh depth <= base L ->
  (forall i j, i < 2 ^ depth -> j < 2 ^ depth ->
     cross_wire L (from_a + i) (from_b + j) (m.1 i j)) /\ all_cross m.2.
Proof.
rewrite {}/m; elim: depth a b offset from_a from_b => [|d IH] a b offset fa fb.
  move=> on_a on_b _.
  have entry : cross_wire L (fa + 0) (fb + 0) (Mul (a 0) (b 0)).
    by move=> s r r' ? ?; congr mul; [apply: on_a | apply: on_b].
  by split=> [[|//] [|//]|_ [<-|//]] //; exists (fa + 0), (fb + 0).
move=> on_a on_b; rewrite [product_randoms _ _]/= => early.
cbn [products fst snd]; set h := 2 ^ d in early *.
have on_a' := upper_lanes (h := h) on_a.
have on_b' := upper_lanes (h := h) on_b.
set a1 := refreshed _ _ a _; set b1 := refreshed _ _ b _.
set a2 := refreshed _ _ (upper h a) _; set b2 := refreshed _ _ (upper h b) _.
have [on_a1 wires_a1] : lanes 0 fa a1.1 /\ all_cross a1.2.
  by apply: refreshed_lanes => //; arith.
have [on_b1 wires_b1] : lanes 1 fb b1.1 /\ all_cross b1.2.
  by apply: refreshed_lanes => //; arith.
have [on_a2 wires_a2] : lanes 0 (fa + h) a2.1 /\ all_cross a2.2.
  by apply: refreshed_lanes => //; arith.
have [on_b2 wires_b2] : lanes 1 (fb + h) b2.1 /\ all_cross b2.2.
  by apply: refreshed_lanes => //; arith.
split; last first.
  repeat apply: all_cross_cat => //.
  - by apply: (proj2 (IH _ _ _ _ _ on_a on_b _)); arith.
  - by apply: (proj2 (IH _ _ _ _ _ on_a1 on_b' _)); arith.
  - by apply: (proj2 (IH _ _ _ _ _ on_a' on_b1 _)); arith.
  by apply: (proj2 (IH _ _ _ _ _ on_a2 on_b2 _)); arith.
move=> i j; rewrite expnS -/h /blocks => lt_i lt_j.
have second from k : h <= k -> from + k = from + h + (k - h).
  by move=> ge_k; rewrite -addnA subnKC.
case: (ltnP i h) => [low_i|/[dup] high_i /second->];
  case: (ltnP j h) => [low_j|/[dup] high_j /second->].
- by apply: (proj1 (IH _ _ _ _ _ on_a on_b _)); rewrite -/h; arith.
- by apply: (proj1 (IH _ _ _ _ _ on_a1 on_b' _)); rewrite -/h; arith.
- by apply: (proj1 (IH _ _ _ _ _ on_a' on_b1 _)); rewrite -/h; arith.
by apply: (proj1 (IH _ _ _ _ _ on_a2 on_b2 _)); rewrite -/h; arith.
Qed.

End Products.

Section Compress.
Variables (R : ring2) (n early : nat) (M : matrix).
Let r i j := Rand (early + index (i, j) (pairs n)).

Definition compress_layout := plain_layout R n early (fun i => M i i)
  (fun i j => if i < j then r i j else Add (Add (r j i) (M j i)) (M i j)).
Notation L := compress_layout.

Hypothesis entries : forall i j, i < n -> j < n -> cross_wire L i j (M i j).

Lemma entry_fixed x p t i j : i < n -> j < n ->
  run L x p t (M i j) = run L x p [::] (M i j).
Proof.
by move=> lt_i lt_j; apply: (entries lt_i lt_j (s := Setting p x x)).
Qed.

Lemma run_Add x p t e f :
  run L x p t (Add e f) = add (run L x p t e) (run L x p t f).
Proof. by []. Qed.

Lemma compress_masked : masked L.
Proof.
split=> [s t t' i lt_i ki|x p t i j lt_i|s i j lt_i lt_j ki kj].
- exact: entries.
- rewrite mem_others andbC => /andP[lt_j].
  rewrite neq_ltn [term _ _ _]/= [mask _ _ _]/= => /orP[ji|ij].
    rewrite ltnNge (ltnW ji) /= pair_indexC pair_indexE // !run_Add !run_later.
    by rewrite !(entry_fixed _ _ t) // nth_nil; cancel.
  by rewrite ij pair_indexE // !run_later nth_nil addx0.
rewrite /same [term _ _ _]/=; case: ifP => _; rewrite ?run_Add !run_later //.
by congr (add (add _ _) _); apply: entries.
Qed.

Lemma compress_half_pair_wire i j :
  i < j -> j < n -> pair_wire L i j (Add (r i j) (M i j)).
Proof.
move=> ij lt_j s ki; have lt_i := ltn_trans ij lt_j.
exists (gap L s (M i j), zero) => [t t' []|kj].
  rewrite [mask _ _ _]/= pair_indexE // /same !run_Add => -> _.
  by rewrite (entry_fixed _ _ t) // (entry_fixed _ _ t') // /gap /=; cancel.
by rewrite /gap (entries lt_i lt_j [::] [::] (ki 0) (kj 1)) addxx.
Qed.

Lemma compress_sni more : all_cross L more ->
  SNI R n.-1 (compress n early M more).
Proof.
move=> on_more.
have on_randoms k : k < early + size (pairs n) -> classified L true (Rand k).
  have [lt_k _|/subnKC <-] := ltnP k early; last first.
    by rewrite ltn_add2l; apply: plain_random.
  by apply: (CrossWire (i := 0) (j := 0)) => // s t t' _ _; apply: early_random.
apply: (row_gadget_sni (cross := true) compress_masked
          (@plain_movable _ _ _ _ _)) => // e.
case/In_cat=> [/In_image[k /[1!mem_iota] lt_k ->]|]; first exact: on_randoms.
case/In_cat=> [/on_more[i [j]]|]; first exact: CrossWire.
move: e; apply: (row_gadget_classified compress_masked) => [k lt_k|].
  exact/on_randoms/ltn_addl.
move=> i j _ lt_i other [<-|//]; apply: (@PairWire _ L _ _ i j) => //.
have := term_pair_wire compress_masked lt_i other; rewrite [term _ _ _]/=.
by case: ifP => // ij _; apply: compress_half_pair_wire (other_lt other).
Qed.

End Compress.

Section Security.
Variables (R : ring2) (depth : nat).

Theorem bcpz_with_sni refresh : (forall n, sharewise (refresh n)) ->
  SNI R (2 ^ depth).-1 (bcpz_with refresh depth).
Proof.
move=> local; rewrite /bcpz_with; set m := products _ _ _ _ _.
pose L := compress_layout R (2 ^ depth) (product_randoms refresh depth) m.1.
have inputs a : lanes L a 0 (Share a) by move=> i s r r'.
have [entries on_wires] :=
  products_cross (offset := 0) local (inputs 0) (inputs 1) (leqnn _).
exact: compress_sni.
Qed.

Theorem bcpz_sni : SNI R (2 ^ depth).-1 (bcpz depth).
Proof. exact/bcpz_with_sni/isw_refresh_sharewise. Qed.

Theorem bcpz_simple_refresh_sni :
  SNI R (2 ^ depth).-1 (bcpz_simple_refresh depth).
Proof. exact/bcpz_with_sni/simple_refresh_sharewise. Qed.

End Security.
