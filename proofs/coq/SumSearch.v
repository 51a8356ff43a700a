(** The search over sums of probes that hold no random.

    Where randoms are only added, a probe is two vectors over GF(2): the randoms
    that it holds, and the random-free terms of a [table] that it holds.

      row            those vectors, and whether the probe is counted
      free S         the rows S add up to a sum without randoms
      needed S       the input shares in that sum
      good S         it needs no more shares of an input than S has counted rows
      all_good t l   every free set of at most t rows of l is good

    A set that is not yet free must grow by a row with one of its randoms, and
    a free set need not grow, since a union of good sets is good. *)
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Terms.

Set Implicit Arguments.
Unset Strict Implicit.

Notation row := (seq bool * seq bool * bool)%type.
Definition masks (q : row) := q.1.1.
Definition atoms (q : row) := q.1.2.
Definition counted (q : row) := q.2.

Fixpoint xor (u v : seq bool) :=
  match u, v with
  | [::], _ => v
  | _, [::] => u
  | a :: u, b :: v => (if a then ~~ b else b) :: xor u v
  end.

Lemma nth_xor u v j : nth false (xor u v) j = nth false u j (+) nth false v j.
Proof. by elim: u v j => [|[] u IH] [|b v] [|j] //=; rewrite ?addbF. Qed.

(** False as soon as u and v are seen to differ. *)
Fixpoint may_equal (u v : seq bool) :=
  match u, v with
  | true :: u, true :: v | false :: u, false :: v => may_equal u v
  | _ :: _, _ :: _ => false
  | _, _ => true
  end.

Lemma may_equalP u v : nth false u =1 nth false v -> may_equal u v.
Proof.
elim: u v => [|a u IH] [|b v] // E; first by case: (a).
by have /= -> := E 0; case: (b); apply: IH => j; apply: (E j.+1).
Qed.

Fixpoint last_set (v : seq bool) :=
  if v is b :: v then
    if last_set v is Some j then Some j.+1 else if b then Some 0 else None
  else None.

Lemma last_setP v :
  if last_set v is Some j then nth false v j = true
  else forall j, nth false v j = false.
Proof.
elim: v => [[]|b v] //=; case: last_set => // none.
by case: b => // -[].
Qed.

Definition bit (part : row -> seq bool) S j :=
  odd (count (fun q => nth false (part q) j) S).

Definition total (part : row -> seq bool) S := foldr (xor \o part) [::] S.

Lemma nth_total part S j : nth false (total part S) j = bit part S j.
Proof.
by elim: S => [|q S IH]; rewrite /= ?nth_nil // nth_xor IH /bit /= oddD oddb.
Qed.

Lemma bit_split part S S1 S2 j :
  perm_eq S (S1 ++ S2) -> bit part S j = bit part S1 j (+) bit part S2 j.
Proof. by move/permP => E; rewrite /bit E count_cat oddD. Qed.

Definition free S := forall j, bit masks S j = false.

Section Search.
Variable table : seq term.

Definition needed S := read_by (mask (total atoms S) table).

Lemma neededP S d : reflect
  (exists2 j, bit atoms S j & d \in reads (nth Zero table j) [::])
  (d \in needed S).
Proof.
suff E : forall v, reflect
    (exists2 j, nth false v j & d \in reads (nth Zero table j) [::])
    (d \in read_by (mask v table)).
  by apply: (iffP (E _)) => -[j]; exists j; rewrite // ?nth_total // -nth_total.
move=> v; rewrite mem_read_by; apply: (iffP idP).
  elim: v table => [|b v IH] [|t l] //; rewrite has_mask_cons.
  by case/orP=> [/andP[]|/IH[j]]; [exists 0 | exists j.+1].
case=> j; elim: v table j => [|b v IH] [|t l] [|j] //; rewrite has_mask_cons /=.
  by move=> -> ->.
by move=> /IH/[apply]->; rewrite orbT.
Qed.

Definition good S := forall a I, uniq I ->
  count (fun i => (a, i) \in needed S) I <= count counted S.

Lemma good_test S : at_most (count counted S) (needed S) -> good S.
Proof.
move=> few a I uniq_I; apply: leq_trans (at_mostP a few); rewrite -size_filter.
apply: uniq_leq_size (filter_uniq _ uniq_I) _ => i.
by rewrite mem_filter mem_indices => /andP[].
Qed.

Lemma good_union S S1 S2 : perm_eq S (S1 ++ S2) -> good S1 -> good S2 -> good S.
Proof.
move=> split good1 good2 a I uniq_I; rewrite (permP split) count_cat.
apply: leq_trans (leq_add (good1 a I uniq_I) (good2 a I uniq_I)).
rewrite -count_predUI; apply: leq_trans (leq_addr _ _); apply: sub_count => i.
case/neededP=> j; rewrite (bit_split _ _ split) => either shown.
apply/orP; move: either; case first: (bit atoms S1 j) => /= second.
  by left; apply/neededP; exists j.
by right; apply/neededP; exists j.
Qed.

(** Try each of [hit] in turn, barring it from the later tries. *)
Fixpoint branch (f : row -> seq row -> bool) hit miss :=
  if hit is q :: hit then if f q (hit ++ miss) then branch f hit miss else false
  else true.

Lemma branchP f hit miss S : branch f hit miss ->
  uniq S -> {subset S <= hit ++ miss} -> has (mem S) hit ->
  exists q l, [/\ q \in S, {subset rem q S <= l} & f q l].
Proof.
move=> + uniq_S; elim: hit => //= q hit IH; case: ifP => // fq /IH{}IH sub.
case: (boolP (q \in S)) => [qS _|qS]; last first.
  by apply: IH => p pS; have /predU1P[E|//] := sub p pS; rewrite -E pS in qS.
exists q, (hit ++ miss); split=> // p.
by rewrite mem_rem_uniq // inE => /andP[/negPf pq /sub]; rewrite inE pq.
Qed.

(** The rows of l that hold the random j, and the others. *)
Fixpoint separate j (l : seq row) :=
  if l is q :: l then
    let: (hit, miss) := separate j l in
    if nth false q.1.1 j then (q :: hit, miss) else (hit, q :: miss)
  else ([::], [::]).

Lemma separateE j l : separate j l =
  ([seq q <- l | nth false (masks q) j],
    [seq q <- l | ~~ nth false (masks q) j]).
Proof. by elim: l => //= q l ->; rewrite /masks; case: nth. Qed.

(** The last row of a set must cancel all the randoms v that are left. *)
Definition eligible d v (l : seq row) :=
  if d is 0 then [seq q <- l | may_equal q.1.1 v] else l.

Lemma eligibleP d chosen l S : {subset S <= l} -> size S <= d.+1 ->
  free (S ++ chosen) -> {subset S <= eligible d (total masks chosen) l}.
Proof.
case: d S => [|//] [|q [|//]] // sub _ free_S _ /[1!inE] /eqP->.
rewrite mem_filter sub ?mem_head // andbT; apply: may_equalP => j.
have := free_S j; rewrite nth_total /bit /= oddD oddb /masks.
by case: nth; case: odd.
Qed.

(** v sums the randoms of [chosen], and d more rows of l may follow. *)
Fixpoint search d v chosen l :=
  if last_set v is Some j then
    if d is d.+1 then
      let: (hit, miss) := separate j (eligible d v l) in
      branch (fun q => search d (xor (masks q) v) (q :: chosen)) hit miss
    else true
  else at_most (count counted chosen) (needed chosen).

Lemma searchP d chosen l S : search d (total masks chosen) chosen l ->
  uniq S -> {subset S <= l} -> size S <= d -> free (S ++ chosen) ->
  exists S1 S2,
    [/\ perm_eq S (S1 ++ S2), free (S1 ++ chosen) & good (S1 ++ chosen)].
Proof.
elim: d chosen l S => [|d IH] chosen l S + uniq_S sub small free_S;
  rewrite [search _ _ _ _]/=;
  have := last_setP (total masks chosen); case: last_set => [j|none];
  try by move/good_test; exists [::], S; split=> // j; rewrite -nth_total.
  by case: S small free_S {uniq_S sub} => // _ /(_ j); rewrite nth_total => ->.
have {}sub := eligibleP sub small free_S.
rewrite separateE nth_total => open /branchP/(_ uniq_S)[].
- by move=> q /sub ql; rewrite mem_cat !mem_filter ql; case: nth.
- have := free_S j; rewrite (bit_split _ _ (perm_refl _)) open addbT.
  move/negbFE/odd_gt0; rewrite -has_count => /hasP[q qS qj].
  by apply/hasP; exists q; rewrite // mem_filter qj sub.
move=> q [l' [qS sub' /(IH (q :: chosen) l' (rem q S))[] //]].
- exact: rem_uniq.
- by rewrite size_rem //; case: size small.
- move=> i; rewrite -(free_S i); congr odd; apply/permP.
  by rewrite -cat_rcons perm_cat2r perm_rcons perm_sym perm_to_rem.
move=> S1 [S2 [split ? ?]]; exists (rcons S1 q), S2; rewrite !cat_rcons;
  split=> //.
by rewrite (permPl (perm_to_rem qS)) perm_sym -cat1s perm_catCA perm_cons
  perm_sym.
Qed.

Definition all_good t l :=
  if t is d.+1 then
    branch (fun q => search d (total masks [:: q]) [:: q]) l [::]
  else true.

Theorem all_goodP t l S : all_good t l ->
  uniq S -> {subset S <= l} -> size S <= t -> free S -> good S.
Proof.
move=> searched; have [n] := ubnP (size S); elim: n S => // n IH S.
have [-> *|] := eqVneq S [::]; first exact: good_test.
rewrite -size_eq0 -lt0n => nonempty lt_n uniq_S sub small free_S.
case: t searched small IH => [|d searched] => [_|small IH].
  by rewrite leqNgt nonempty.
have [||q [l' [qS sub' found]]] := branchP searched uniq_S; rewrite ?cats0 //.
  by rewrite has_sym; apply/(has_nthP ([::], [::], false)); exists 0;
    last apply/sub/mem_nth.
have moved : perm_eq S (rem q S ++ [:: q]).
  by rewrite perm_sym perm_catC perm_sym perm_to_rem.
have [||S1 [S2 [split free1 good1]]] := searchP found (rem_uniq q uniq_S) sub'.
- by rewrite size_rem //; case: size small.
- by move=> j; rewrite -(free_S j) /bit (permP moved).
have {}split : perm_eq S ((S1 ++ [:: q]) ++ S2).
  by rewrite (permPl moved) perm_sym -catA perm_catCA perm_catC perm_cat2r
    perm_sym.
have shorter : size S2 < size S.
  by rewrite (perm_size split) !size_cat addn1 ltnS leq_addl.
apply: (good_union split good1); apply: IH.
- exact: leq_trans shorter _.
- by move: uniq_S; rewrite (perm_uniq split) cat_uniq => /and3P[].
- by move=> p pS; apply: sub; rewrite (perm_mem split) mem_cat pS orbT.
- exact: leq_trans (ltnW shorter) small.
by move=> j; rewrite -(free_S j) (bit_split _ _ split) free1.
Qed.

End Search.
