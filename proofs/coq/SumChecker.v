(** A checker of SNI, over every ring, for circuits that only add their randoms.

    If every random-free sum of probes is good, then by averaging all of them
    together need few shares. Between inputs that agree on those shares, the
    differences of the probes are consistent, so one shift of the tape undoes
    them all. *)
From Coq Require Import List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions GF2 Basics Coupling Terms.
From Maskproof Require Import Parity SumSearch.

Set Implicit Arguments.
Unset Strict Implicit.

Fixpoint summands t := if t is Plus a t then a :: summands t else [::].

Definition table_of (P : seq expr) :=
  let insert t l := if mentions xpredT t || has (same t) l then l else t :: l in
  foldr insert [::] (flatten [seq summands (term_of e) | e <- P]).

Fixpoint selected (v : seq bool) (f : nat -> term) k :=
  if k is j.+1 then
    if nth false v j then plus (single (f j)) (selected v f j)
      else selected v f j
  else Zero.

Section Rows.
Variables (k : nat) (table : seq term).

Definition row_of (is_counted : bool) e : row :=
  let held := summands (term_of e) in
  ([seq has (same (Mask j)) held | j <- iota 0 k],
   [seq has (same t) held | t <- table], is_counted).

Definition faithful e :=
  let q := row_of true e in
  same (term_of e)
    (plus (selected (masks q) Mask k)
       (selected (atoms q) (nth Zero table) (size table))).

Variable R : ring2.
Implicit Types (x y : nat -> nat -> R) (r : seq R).

Lemma value_selected x r v f n :
  value x r (selected v f n) = dot (nth false v) (fun j => value x r (f j)) n.
Proof.
elim: n => //= n <-; case: nth; rewrite /= ?add0x //.
by rewrite -[LHS]/(value x r (plus (single (f n)) _)) value_plus /= addx0.
Qed.

Definition entry x j := value x [::] (nth Zero table j).

Lemma eval_row x r b e : ~~ has (mentions xpredT) table -> faithful e ->
  eval x r e = add (dot (nth false (masks (row_of b e))) (nth zero r) k)
                   (dot (nth false (atoms (row_of b e))) (entry x)
                     (size table)).
Proof.
rewrite -all_predC -value_term_of => /(all_nthP Zero) plain /same_eq {1}->.
rewrite value_plus [LHS]/= !value_selected; congr add;
  apply: eq_dot => j /plain fresh.
by congr scale; apply: value_unmentioned fresh _.
Qed.

(** Subsets of Q, as vectors of bits. *)
Variable Q : seq row.
Hypothesis Q_uniq : uniq Q.

Let holds (m : seq bool) q := nth false m (index q Q).
Let members m := filter (holds m) Q.
Let toggle (m m' : seq bool) : seq bool := @shift GF2 (nth false m') m.
Let subsets : seq (seq bool) := tapes GF2 (size Q).
Let is_free m := ~~ has (bit masks (members m)) (iota 0 k).
Let frees := filter is_free subsets.

Lemma mem_subsets m : (m \in subsets) = (size m == size Q).
Proof. exact: (@mem_tapes GF2). Qed.

Lemma subsets_closed m m' :
  m \in subsets -> m' \in subsets -> toggle m m' \in subsets.
Proof. by rewrite !mem_subsets (@size_shift GF2). Qed.

Lemma holds_form q : q \in Q -> form subsets toggle (holds^~ q).
Proof.
move=> qQ m m' /[1!mem_subsets] /eqP size_m _.
by apply: (@nth_shift GF2); rewrite size_m index_mem.
Qed.

Lemma bit_form part j : form subsets toggle (fun m => bit part (members m) j).
Proof.
move=> m m' Vm Vm'; rewrite /bit /members.
have /allP : {subset Q <= Q} by [].
elim: {-1}Q => //= q l IH /andP[/holds_form-> // /IH{}IH].
case: (holds m q); case: (holds m' q); rewrite /= ?oddD IH //;
  by case: nth; rewrite /= ?addbN ?addNb ?negbK.
Qed.

Lemma frees_closed m m' : m \in frees -> m' \in frees -> toggle m m' \in frees.
Proof.
rewrite !mem_filter => /andP[/hasPn free_m Vm] /andP[/hasPn free_m' Vm'].
rewrite subsets_closed // andbT; apply/hasPn => j lt_j.
by rewrite bit_form // (negPf (free_m j lt_j)) free_m'.
Qed.

Lemma frees_form h : form subsets toggle h -> form frees toggle h.
Proof. by move=> hD m m' /[!mem_filter] /andP[_ ?] /andP[_ ?]; apply: hD. Qed.

Definition all_needed := flatten [seq needed table (members m) | m <- frees].

Lemma few_needed a :
  (forall p, ~~ has (bit masks (filter p Q)) (iota 0 k) ->
    good table (filter p Q)) ->
  size (undup (indices all_needed a)) <= count counted Q.
Proof.
move=> all_good; rewrite -size_filter.
apply: (@averaging _ frees toggle frees_closed _ _ _ _
  (fun m i => (a, i) \in needed table (members m)) holds).
- exact/filter_uniq/(@tapes_uniq GF2).
- by move=> m; apply: (@shiftK GF2).
- rewrite size_filter -has_count; apply/hasP; exists (nseq (size Q) false).
    by rewrite mem_subsets size_nseq.
  rewrite /is_free /members (@eq_filter _ _ pred0) ?filter_pred0;
    first exact/hasPn.
  by move=> q; rewrite /holds nth_nseq if_same.
- by move=> q /[1!mem_filter] /andP[_ /holds_form/frees_form].
- move=> i; rewrite mem_undup mem_indices
    => /flatten_mapP[m Vm /neededP[j mj shown]].
  exists (fun m => bit atoms (members m) j); split.
  + exact/frees_form/bit_form.
  + by apply/hasP; exists m.
  by move=> m' m'j; apply/neededP; exists j.
move=> m /[1!mem_filter] /andP[/all_good/(_ a _ (undup_uniq _)) few _].
apply: leq_trans (few _) _; rewrite !count_filter.
by apply: sub_count => q /=; rewrite andbC.
Qed.

Lemma differences_solvable x y : equal_on all_needed x y ->
  exists d, forall q, q \in Q ->
    dot (nth false (masks q)) d k =
    dot (nth false (atoms q)) (fun j => add (entry x j) (entry y j))
      (size table).
Proof.
move=> xy; set delta := fun j => add _ _.
have [||m Vm free_m|d solved] := @solvable _ subsets toggle subsets_closed R
    (fun m => bit masks (members m))
    (fun m => dot (bit atoms (members m)) delta (size table)) k.
- exact: bit_form.
- by move=> m m' *; rewrite -dot_xor; apply: eq_dot => j _; rewrite bit_form.
- elim: (size table) => //= j ->; case mj: bit;
    rewrite /= addx0 // /delta /entry.
  have [|-> _] := @value_reads R x y [::] (nth Zero table j) [::];
    last exact: addxx.
  move=> a i shown; apply/xy/flatten_mapP; exists m;
    last by apply/neededP; exists j.
  by rewrite mem_filter Vm andbT.
exists d => q qQ; have := solved (map (pred1 q) Q).
have -> : members (map (pred1 q) Q) = [:: q].
  rewrite -(filter_pred1_uniq Q_uniq qQ); apply: eq_in_filter => p pQ.
  by rewrite /holds (nth_map p) ?index_mem ?nth_index.
have alone part f n :
  @dot R (bit part [:: q]) f n = dot (nth false (part q)) f n.
  by apply: eq_dot => j _; rewrite /bit /= addn0 oddb.
by rewrite mem_subsets size_map !alone; apply.
Qed.

End Rows.

(** A wire that equals one of the outputs O need not be counted. *)
Definition internal_row k table O :=
  let uncounted := map (row_of k table false) O in
  fun e => row_of k table (row_of k table false e \notin uncounted) e.

Definition sni_by_sums t c :=
  let P := wires c in let O := flatten (outputs c) in let k := randoms c in
  let table := table_of (P ++ O) in
  if ~~ has (mentions xpredT) table && all (faithful k table) (P ++ O) then
    let internal := map (internal_row k table O) P in
    all_good table t (undup (map (row_of k table false) O ++ internal))
  else false.

Lemma all_In T (p : pred T) s u : all p s -> In u s -> p u.
Proof. by elim: s => //= v s IH /andP[pv /IH ?] [<-|]. Qed.

Lemma incl_rows (f : expr -> row) P l : incl P l -> {subset map f P <= map f l}.
Proof. by move=> Pl q /InP/In_map[e /Pl el ->]; apply/InP/In_map; exists e. Qed.

Theorem sni_by_sums_sound R t c : sni_by_sums t c -> SNI R t c.
Proof.
rewrite /sni_by_sums; move: (table_of _) => table; set k := randoms c.
case: ifP => // /andP[plain encoded] searched P O internal output few.
pose l := map (row_of k table false) O
  ++ map (internal_row k table (flatten (outputs c))) P.
exists (fun a => undup (indices (all_needed k table (undup l)) a))
  => [a|x y xy].
  apply: leq_trans (@few_needed k table (undup l) a _) _ => [p /hasPn free_p|].
    apply: all_goodP searched _ _ _ _; first exact/filter_uniq/undup_uniq.
    - move=> q; rewrite mem_filter !mem_undup !mem_cat.
      by case/andP=> _ /orP[/(incl_rows output)|/(incl_rows internal)]->;
        rewrite ?orbT.
    - rewrite size_filter (leq_trans (count_size _ _)) //
        (leq_trans (size_undup _)) //.
      by rewrite size_cat !size_map addnC.
    move=> j; have [lt_j|ge_j] := ltnP j k.
      by apply/negbTE/free_p; rewrite mem_iota.
    rewrite /bit (@eq_in_count _ _ pred0) ?count_pred0 // => q.
    rewrite mem_filter mem_undup mem_cat => /andP[_ /orP[]] /InP/In_map[e _ ->];
      by rewrite nth_default // size_map size_iota.
  apply: leq_trans (leq_count_subseq _ (undup_subseq l)) _.
  by rewrite count_cat !count_map count_pred0 count_size.
have [|d solved] := @differences_solvable k table R _ (undup_uniq l) x y.
  by move=> a i shown; apply: xy; rewrite mem_undup mem_indices.
apply/alikeP/(@alike_shift _ d) => r size_r e /In_cat probed.
have fine : faithful k table e.
  by apply/(all_In encoded)/In_cat; case: probed => [/internal|/output];
    [left | right].
have [b /solved] : exists b, row_of k table b e \in undup l.
  by case: probed; eexists; rewrite mem_undup; apply/InP/In_cat;
    [right | left]; apply/In_map; exists e; last reflexivity.
rewrite !(eval_row _ _ b plain fine) dot_add.
set v := nth false (masks _) => shifted.
rewrite (@eq_dot _ v v (nth zero (shift d r))
  (fun j => add (nth zero r j) (d j))).
  by rewrite dot_add shifted; cancel.
by move=> j lt_j; rewrite nth_shift ?size_r.
Qed.
