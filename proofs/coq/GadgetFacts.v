(** What the lists of Gadgets.v contain. *)
From Coq Require Import List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Gadgets.

Set Implicit Arguments.
Unset Strict Implicit.

Lemma mem_others n i j : (j \in others n i) = (j != i) && (j < n).
Proof. by rewrite mem_filter mem_iota. Qed.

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
