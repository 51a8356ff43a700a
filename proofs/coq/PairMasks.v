(** Choosing how far to move the random of each pair of shares.

    The gadgets of ISW's family draw one random for each pair {i, j}. To hide
    a change of the unseen input shares, we move that random by [d i j].

      symmetrical d    d i j = d j i
      on_pair i j k l  {k, l} is the pair {i, j}

    In both main lemmas, [rows] lists the output shares whose accumulation is
    probed, and [probes] lists the probes that concern a single pair. *)
From Coq Require Import List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Gadgets GadgetFacts.

Set Implicit Arguments.
Unset Strict Implicit.

Definition symmetrical M (d : nat -> nat -> M) := forall i j, d i j = d j i.

Definition on_pair (i j k l : nat) :=
  (k == i) && (l == j) || (k == j) && (l == i).

Lemma on_pairC i j k l : on_pair i j k l = on_pair i j l k.
Proof. by rewrite /on_pair orbC (andbC (k == j)) (andbC (k == i)). Qed.

Lemma off_row i j k l : k != i -> k != j -> on_pair i j k l = false.
Proof. by rewrite /on_pair => /negPf-> /negPf->. Qed.

Lemma off_column i j k l : k != j -> l != j -> on_pair i j k l = false.
Proof. by rewrite /on_pair => /negPf-> /negPf->; rewrite andbF. Qed.

Section PairMasks.
Variables (T : Type) (near far : T -> nat).
Implicit Types (rows : seq nat) (probes : seq T).

(** One index for each probe is enough. A pair that is constrained twice has
    both of its indices known, and then no move is needed. A pair that is
    constrained once gets the move that its constraint asks for. *)
Lemma settle_probes M (rest : M) rows probes :
  exists V, let U := V ++ rows in [/\ size V = size probes,
    forall p, In p probes -> near p \in U &
    forall (known : pred nat) gap (ok : M -> T -> Prop),
      (forall i, i \in U -> known i) ->
      (forall i j, known i -> known j -> gap i j = rest) ->
      (forall p, In p probes -> known (near p) ->
         exists2 w, ok w p & known (far p) -> w = rest) ->
    exists d, [/\ symmetrical d,
      forall i j, known i -> known j -> d i j = rest,
      forall i j, i \in rows -> d i j = gap i j &
      forall p, In p probes -> ok (d (near p) (far p)) p]].
Proof.
elim: probes => [|p probes [V [size_V nearU IH]]].
  exists [::]; split=> //= known gap ok all_known no_gap _.
  exists (fun i j => if i \in rows then gap i j
                     else if j \in rows then gap j i else rest).
  split=> // [i j|i j ki kj|i j ->] //; last by rewrite !no_gap // !if_same.
  case: ifP => [/all_known ki|]; case: ifP => // /all_known kj.
  by rewrite !no_gap.
set U := V ++ rows in nearU IH.
have rowsU i : i \in rows -> i \in U by rewrite mem_cat orbC => ->.
pose new := if near p \in U then far p else near p.
have near_new : near p \in new :: U.
  by rewrite inE /new; case: ifP; rewrite ?eqxx ?orbT.
have old i : i \in U -> i \in new :: U by rewrite inE orbC => ->.
exists (new :: V); split=> [|q [<-|/nearU/old]|] //; first by rewrite /= size_V.
move=> known gap ok all_known no_gap wants.
have knownU i : i \in U -> known i by move/old/all_known.
have [d [sym still on_rows settled]] :=
  IH known gap ok knownU no_gap (fun q later => wants q (or_intror later)).
have near_known := all_known _ near_new.
have [w ok_w w0] := wants p (or_introl erefl) near_known.
have [far_known|far_unknown] := boolP (known (far p)).
  by exists d; split=> // q [<-|/settled] //; rewrite still // -w0.
have not_far i : known i -> i != far p by apply: contraTneq => ->.
have not_near i : i \in U -> i != near p.
  apply: contraTneq => ->; apply: contra far_unknown => nearpU.
  by apply: all_known; rewrite /new nearpU mem_head.
exists (fun i j => if on_pair (near p) (far p) i j then w else d i j); split.
- by move=> i j; rewrite on_pairC sym.
- by move=> i j ki kj; rewrite off_column ?not_far ?still.
- move=> i j row_i.
  by rewrite off_row ?not_near ?not_far ?knownU ?rowsU ?on_rows.
move=> q [<-|later]; first by rewrite /on_pair !eqxx.
by rewrite off_row ?not_near ?not_far ?knownU ?nearU //; apply: settled.
Qed.

(** With fewer than n probes in all, each probed output has a pair that
    nothing else touches. That pair absorbs whatever its row still lacks. *)
Lemma settle_outputs (R : ring2) n rows probes (A : seq nat) d
    (target : nat -> R) :
  symmetrical d -> size rows + size probes + size A <= n.-1 ->
  exists d', [/\ symmetrical d',
    forall i j, i \in rows -> d' i j = d i j,
    forall p, In p probes -> d' (near p) (far p) = d (near p) (far p) :> R &
    forall i, i \in A -> i \notin rows ->
      sum (map (d' i) (others n i)) = target i].
Proof.
move=> sym; elim: A => [|i A IH] /= few; first by exists d.
have [|d' [sym' on_rows on_probes sums]] := IH; first by arith.
have [row_i|free_i] := boolP (i \in rows).
  by exists d'; split=> // k /predU1P[-> /negP|/sums].
pose partner p := if near p == i then far p else near p.
have [|j lt_j] := @free_index n (i :: rows ++ map partner probes ++ A).
  by rewrite /= !size_cat size_map; arith.
rewrite inE !mem_cat => /norP[ji /norP[j_rows /norP[/InP j_probes jA]]].
pose v := add (sum (map (d' i) (others n i))) (target i).
exists (fun k l => add (d' k l) (if on_pair i j k l then v else zero)); split.
- by move=> k l; rewrite on_pairC sym'.
- move=> k l row_k.
  by rewrite off_row ?addx0 ?on_rows ?(memPn free_i) ?(memPn j_rows).
- move=> p probed; rewrite on_probes //.
  case: ifP; rewrite ?addx0 // => touched; case: j_probes; apply/In_map.
  exists p => //; rewrite /partner.
  by case/orP: touched => /andP[/eqP-> /eqP->]; rewrite ?eqxx ?(negPf ji).
move=> k; rewrite inE; have [-> _ _|ki /= kA free_k] := eqVneq k i.
  rewrite sum_add /on_pair eqxx (eq_sym i) (negPf ji) /=.
  rewrite (eq_map (fun l => congr1 (fun b => if b then v else zero) (orbF _))).
  by rewrite sum_single ?filter_uniq ?iota_uniq // mem_others ji lt_j addKx.
rewrite -sums //; congr sum; apply: eq_map => l.
by rewrite off_row ?addx0 ?(memPn jA).
Qed.

End PairMasks.
