(** What the lists of Gadgets.v contain. *)
From Coq Require Import List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Gadgets.

Set Implicit Arguments.
Unset Strict Implicit.

Lemma mem_others n i j : (j \in others n i) = (j != i) && (j < n).
Proof. by rewrite mem_filter mem_iota. Qed.

Lemma other_neq n i j : j \in others n i -> j != i.
Proof. by rewrite mem_others => /andP[]. Qed.

Lemma other_lt n i j : j \in others n i -> j < n.
Proof. by rewrite mem_others => /andP[]. Qed.

Lemma mem_pairs n i j : ((i, j) \in pairs n) = (i < j < n).
Proof.
apply/allpairsPdep/andP => [[k [l [+ + [-> ->]]]]|[ij jn]].
  by rewrite !mem_iota => /andP[_ kn]; rewrite subnKC // => /andP.
have lt_i := ltn_trans ij jn.
by exists i, j; rewrite !mem_iota subnKC // ij.
Qed.

Lemma pairs_uniq n : uniq (pairs n).
Proof.
apply: allpairs_uniq_dep => [|i _|[i j] [k l] _ _ /= [-> ->]] //;
  exact: iota_uniq.
Qed.

Lemma eval_chain (R : ring2) x (r : seq R) e terms :
  eval x r (chain e terms) = add (eval x r e) (sum (map (eval x r) terms)).
Proof.
by elim: terms e => [|f terms IH] e /=; rewrite ?addx0 // IH addA.
Qed.

Lemma partials_ind (good : expr -> Prop) e terms :
  good e -> (forall f g, good f -> In g terms -> good (Add f g)) ->
  forall f, In f (partials e terms) -> good f.
Proof.
elim: terms e => [|g terms IH] e good_e step f [<-|] //.
by apply: IH => [|f' g' ? ?]; apply: step => //; [left | right].
Qed.

Lemma chain_partial e terms : In (chain e terms) (partials e terms).
Proof. by elim: terms e => [|f terms IH] e; [left | right; apply: IH]. Qed.

Lemma In_sources n m k e : In e (sources n m k) ->
  (exists a i, e = Share a i) \/ exists2 j, j < k & e = Rand j.
Proof.
case/In_cat=> [/In_union[a _ /In_image[i _ ->]]|/In_image[j]].
  by left; exists a, i.
by rewrite mem_iota; right; exists j.
Qed.

Definition pair_index n i j := index (minn i j, maxn i j) (pairs n).

Lemma pair_indexC n i j : pair_index n i j = pair_index n j i.
Proof. by rewrite /pair_index minnC maxnC. Qed.

Lemma pair_indexE n i j : i < j -> pair_index n i j = index (i, j) (pairs n).
Proof.
by move/ltnW => ij; rewrite /pair_index (minn_idPl ij) (maxn_idPr ij).
Qed.

Lemma pair_of_index n k : k < size (pairs n) ->
  exists i j, [/\ i < n, j \in others n i & k = pair_index n i j].
Proof.
move=> lt_k; have := index_uniq (0, 0) lt_k (pairs_uniq n).
case: (nth _ _ _) (mem_nth (0, 0) lt_k) => i j /[1!mem_pairs] /andP[ij lt_j] <-.
by exists i, j; rewrite mem_others gtn_eqF // (ltn_trans ij lt_j) pair_indexE.
Qed.

Lemma nth_pair_index T (d : nat -> nat -> T) n i j :
  (forall i j, d i j = d j i) -> i < n -> j \in others n i ->
  let k := pair_index n i j in
  k < size (pairs n) /\ uncurry d (nth (0, 0) (pairs n) k) = d i j.
Proof.
move=> sym lt_i /[1!mem_others] /andP[ji lt_j] /=.
have listed : (minn i j, maxn i j) \in pairs n.
  by rewrite mem_pairs; case: (ltngtP j i) ji => // ->.
by rewrite index_mem nth_index //=; split=> //; case: leqP; rewrite // sym.
Qed.
