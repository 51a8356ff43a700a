(** Choosing how far to move the random of each pair of shares.

    The gadgets of ISW's family draw one random for each pair {i, j}. To hide
    a change of the unseen input shares, we move that random by [d i j].

      symmetrical d  d i j = d j i
      bump d i j v   d with v added at the pair {i, j}

    In both main lemmas, [rows] lists the output shares whose accumulation is
    probed, and [probes] lists the probes that concern a single pair. *)
From Coq Require Import List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Gadgets GadgetFacts.

Set Implicit Arguments.
Unset Strict Implicit.

Section PairMasks.
Variables (R : ring2) (T : Type) (near far : T -> nat).
Implicit Types (d : nat -> nat -> R) (rows : seq nat) (probes : seq T).

Definition symmetrical d := forall i j, d i j = d j i.

Definition bump d i j v k l :=
  add (d k l) (if (k == i) && (l == j) || (k == j) && (l == i) then v else zero).

Lemma bump_symmetrical d i j v : symmetrical d -> symmetrical (bump d i j v).
Proof.
by move=> sym k l; rewrite /bump sym orbC (andbC (k == j)) (andbC (k == i)).
Qed.

Lemma bump_row d i j v k l : k != i -> k != j -> bump d i j v k l = d k l.
Proof. by rewrite /bump => /negPf-> /negPf->; rewrite addx0. Qed.

Lemma bump_far d i j v k l : k != j -> l != j -> bump d i j v k l = d k l.
Proof. by rewrite /bump => /negPf-> /negPf->; rewrite andbF addx0. Qed.

(** One index for each probe is enough. A pair that is constrained twice has
    both of its indices known, and then no move is needed. A pair that is
    constrained once gets the move that its constraint asks for. *)
Lemma settle_probes rows probes :
  exists V, let U := V ++ rows in [/\ size V = size probes,
    forall p, In p probes -> near p \in U &
    forall (known : pred nat) gap (ok : R -> T -> Prop),
      (forall i, i \in U -> known i) ->
      (forall i j, known i -> known j -> gap i j = zero) ->
      (forall p, In p probes -> known (near p) ->
         exists2 w, ok w p & known (far p) -> w = zero) ->
    exists d, [/\ symmetrical d,
      forall i j, known i -> known j -> d i j = zero,
      forall i j, i \in rows -> d i j = gap i j &
      forall p, In p probes -> ok (d (near p) (far p)) p]].
Proof.
elim: probes => [|p probes [V [size_V nearU IH]]].
  exists [::]; split=> //= known gap ok all_known no_gap _.
  exists (fun i j => if i \in rows then gap i j
                     else if j \in rows then gap j i else zero).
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
have outside v i j : i \in U -> bump d (near p) (far p) v i j = d i j.
  by move=> iU; rewrite bump_row ?not_near ?not_far ?knownU.
exists (bump d (near p) (far p) (add (d (near p) (far p)) w)); split.
- exact: bump_symmetrical.
- by move=> i j ki kj; rewrite bump_far ?not_far ?still.
- by move=> i j row_i; rewrite outside ?rowsU ?on_rows.
move=> q [<-|later]; first by rewrite /bump !eqxx addKx.
by rewrite outside ?nearU //; apply: settled.
Qed.

(** With fewer than n probes in all, each probed output has a pair that
    nothing else touches. That pair absorbs whatever its row still lacks. *)
Lemma settle_outputs n rows probes (A : seq nat) d (target : nat -> R) :
  symmetrical d -> size rows + size probes + size A <= n.-1 ->
  exists d', [/\ symmetrical d',
    forall i j, i \in rows -> d' i j = d i j,
    forall p, In p probes -> d' (near p) (far p) = d (near p) (far p) &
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
exists (bump d' i j v); split.
- exact: bump_symmetrical.
- move=> k l row_k.
  by rewrite bump_row ?on_rows ?(memPn free_i) ?(memPn j_rows).
- move=> p probed; rewrite /bump on_probes //.
  case: ifP; rewrite ?addx0 // => on_pair; case: j_probes; apply/In_map.
  exists p => //; rewrite /partner.
  by case/orP: on_pair => /andP[/eqP-> /eqP->]; rewrite ?eqxx ?(negPf ji).
move=> k; rewrite inE; have [-> _ _|ki /= kA free_k] := eqVneq k i.
  rewrite sum_add eqxx (eq_sym i) (negPf ji) /=.
  rewrite (eq_map (fun l => congr1 (fun b => if b then v else zero) (orbF _))).
  by rewrite sum_single ?filter_uniq ?iota_uniq // mem_others ji lt_j addKx.
rewrite -sums //; congr sum; apply: eq_map => l.
by rewrite bump_row ?(memPn jA).
Qed.

End PairMasks.
