(** Distributions of terms, and how to compute them.

      law k x T      what the terms T show, once for each tape of k randoms
      tally k x T    the same, with every random that T lacks fixed at zero
      mixed f n s    the lists [f x], joined over all sharings x of secrets s
      proportional m s s'  s holds each member of s' exactly m times as often *)
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Terms.

Set Implicit Arguments.
Unset Strict Implicit.

Section Proportional.
Variable T : eqType.
Implicit Types s : seq T.

Definition proportional m s s' := forall p, count p s = m * count p s'.

Lemma proportional_perm m s1 s1' s2 s2' : 0 < m ->
  proportional m s1 s1' -> proportional m s2 s2' ->
  perm_eq s1 s2 = perm_eq s1' s2'.
Proof.
move=> m_gt0 E1 E2; apply/permP/permP => E p; last by rewrite E1 E2 E.
by apply/eqP; rewrite -(eqn_pmul2l m_gt0) -E1 -E2 E.
Qed.

Lemma proportional_flatten U m (f g : U -> seq T) l :
  (forall u, proportional m (f u) (g u)) ->
  proportional m (flatten (map f l)) (flatten (map g l)).
Proof.
by move=> E p; elim: l => [|u l IH];
  rewrite /= ?muln0 // !count_cat IH E mulnDr.
Qed.

(** [perm_eq], in time linear in the length when few members are distinct. *)
Definition same_counts s s' :=
  let seen := foldl (fun l v => if v \in l then l else v :: l) [::] (s ++ s') in
  all (fun v => count_mem v s == count_mem v s') seen.

Lemma same_countsE s s' : same_counts s s' = perm_eq s s'.
Proof.
apply: eq_all_r => v; elim/last_ind: (s ++ s') v => // l u IH v.
rewrite foldl_rcons mem_rcons inE -IH.
by case: ifP; rewrite ?inE //; case: eqP => // ->.
Qed.

End Proportional.

Section Tally.
Variable R : ring2.
Implicit Types (x y : nat -> nat -> R) (T : seq term).

Definition law k x T := [seq map (value x r) T | r <- tapes R k].

Lemma law_term_of c x P :
  distribution c x P = law (randoms c) x (map term_of P).
Proof.
apply: eq_map => r; rewrite -map_comp.
by apply: eq_map => e; rewrite /= value_term_of.
Qed.

Definition sparse_tapes (used : seq bool) :=
  choices [seq if b then elements R else [:: zero] | b : bool <- used].

Definition used_by k T := [seq has (mentions (eqn j)) T | j <- iota 0 k].

Definition tally k T :=
  let rs := sparse_tapes (used_by k T) in
  fun x => [seq map (value x r) T | r <- rs].

Definition skipped used := size (elements R) ^ count negb used.

Lemma skipped_gt0 used : 0 < skipped used.
Proof. by rewrite expn_gt0; case: elements (@elements_once R zero). Qed.

Lemma count_sparse used (p : pred (seq R)) :
  (forall r r', (forall j, nth true used j -> nth zero r j = nth zero r' j) ->
     p r = p r') ->
  count p (tapes R (size used)) = skipped used * count p (sparse_tapes used).
Proof.
elim: used p => [|b used IH] p blind; first by rewrite mul1n.
have {}IH u : count p (map (cons u) (tapes R (size used))) =
    skipped used * count p (map (cons u) (sparse_tapes used)).
  rewrite !count_map IH // => r r' rr'.
  by apply: blind => -[|j] //= /rr'.
rewrite /skipped /tapes /sparse_tapes /= -/(tapes R _) -/(sparse_tapes _).
case: b blind => blind /=.
  rewrite -/(skipped used); elim: (elements R) => [|u l IHl];
    first by rewrite muln0.
  by rewrite /= !count_cat IHl IH mulnDr.
rewrite cats0 expnS -mulnA -IH.
elim: (elements R) => //= u l IHl; rewrite count_cat IHl mulSn !count_map.
by congr (_ + _); apply: eq_count => r; apply: blind => -[].
Qed.

Lemma mentions_ex p t : mentions p t -> exists2 j, p j & mentions (eqn j) t.
Proof.
elim: t => //= [j|s IH t IH'|s IH t IH']; first by exists j; rewrite ?eqnE.
  by case: ifP => [/IH[j ? E] _|_ /IH'[j ? E]]; exists j; rewrite // E ?if_same.
by case: ifP => [/IH[j ? E] _|_ /IH'[j ? E]]; exists j; rewrite // E ?if_same.
Qed.

Lemma law_tally k x T :
  proportional (skipped (used_by k T)) (law k x T) (tally k T x).
Proof.
move=> p; rewrite !count_map -count_sparse ?size_map ?size_iota // => r r' rr'.
congr (p _).
have {rr'}: forall j, has (mentions (eqn j)) T -> nth zero r j = nth zero r' j.
  move=> j used; apply: rr'; have [lt_j|ge_j] := ltnP j k.
    by rewrite nth_mkseq.
  by rewrite nth_default // size_mkseq.
elim: T => //= t T IH rr'; congr (_ :: _).
  apply: (@value_unmentioned _ (fun j => ~~ mentions (eqn j) t)).
    by apply/negP => /mentions_ex[j /negP].
  by move=> j /negPn used; apply: rr'; rewrite used.
by apply: IH => j used; apply: rr'; rewrite used orbT.
Qed.

Lemma perm_tally k x y T :
  perm_eq (law k x T) (law k y T) = perm_eq (tally k T x) (tally k T y).
Proof.
exact: proportional_perm (skipped_gt0 _) (law_tally _ _ _) (law_tally _ _ _).
Qed.

Definition mixed (f : (nat -> nat -> R) -> seq (seq R)) n (secrets : seq R) :=
  flatten [seq f (share v) | v <- sharings n secrets].

Lemma perm_mixed_tally k n s s' T :
  perm_eq (mixed (fun x => law k x T) n s) (mixed (fun x => law k x T) n s') =
  perm_eq (mixed (tally k T) n s) (mixed (tally k T) n s').
Proof.
by apply: proportional_perm (skipped_gt0 (used_by k T)) _ _;
  apply: proportional_flatten => x; apply: law_tally.
Qed.

Lemma perm_mixed f g n s :
  (forall x, perm_eq (f x) (g x)) -> perm_eq (mixed f n s) (mixed g n s).
Proof.
by move=> fg; rewrite /mixed; elim: sharings => //= x l; apply: perm_cat.
Qed.

End Tally.
