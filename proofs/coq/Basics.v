(** Small facts on numbers, lists, sums and tapes.

      arith      linear arithmetic on ssrnat's operations
      cancel     equalities of sums in which every term occurs twice
      shift d r  the tape r with d k added to its random k *)
From Coq Require Import List Lia.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions.

Set Implicit Arguments.
Unset Strict Implicit.

Ltac arith :=
  intros; apply/leP;
  repeat match goal with H : is_true (_ <= _) |- _ => move/leP in H end;
  repeat match goal with H : le _ _ |- _ => revert H end;
  rewrite -?plusE -?minusE -?multE; lia.

Lemma InP (T : eqType) (u : T) s : reflect (In u s) (u \in s).
Proof.
elim: s => [|v s IH]; first by right.
rewrite inE; apply: (iffP predU1P) => -[->|/IH]; by [left | right].
Qed.

Lemma In_cat T (u : T) s s' : In u (s ++ s') <-> In u s \/ In u s'.
Proof. exact: in_app_iff. Qed.

Lemma In_map T U (f : T -> U) v s :
  In v (map f s) <-> exists2 u, In u s & v = f u.
Proof.
split=> [/in_map_iff[u [<- us]]|[u us ->]]; [by exists u | exact: in_map].
Qed.

Lemma In_image (T : eqType) U (f : T -> U) v s :
  In v (map f s) <-> exists2 u, u \in s & v = f u.
Proof. by rewrite In_map; split=> -[u /InP]; exists u. Qed.

Lemma In_flatten T (u : T) ss :
  In u (flatten ss) <-> exists2 s, In s ss & In u s.
Proof.
by split=> [/in_concat[s []]|[s ? ?]]; [exists s | apply/in_concat; exists s].
Qed.

Lemma In_union (T : eqType) U (f : T -> seq U) v s :
  In v (flatten (map f s)) <-> exists2 u, u \in s & In v (f u).
Proof.
rewrite In_flatten; split=> [[_ /In_image[u us ->]]|[u us]]; first by exists u.
by exists (f u) => //; apply/In_image; exists u.
Qed.

Lemma In_nth T (d u : T) s :
  In u s <-> exists2 i, i < size s & u = nth d s i.
Proof.
rewrite -{1}(mkseq_nth d s) In_image.
by split=> -[i lt_i ->]; exists i; rewrite // mem_iota in lt_i *.
Qed.

Lemma eq_In_map T U (f g : T -> U) s :
  (forall u, In u s -> f u = g u) <-> map f s = map g s.
Proof. exact: iff_sym map_ext_in_iff. Qed.

Lemma incl_split T (s l l' : seq T) : incl s (l ++ l') ->
  exists p p', [/\ incl p l, incl p' l', size s = size p + size p'
                 & incl s (p ++ p')].
Proof.
elim: s => [|u s IH]; first by exists [::], [::]; split=> // ? [].
case/(@incl_cons_inv T) => /In_cat ul /IH[p [p' [pl pl' /= -> sp]]].
case: ul => ul; [exists (u :: p), p' | exists p, (u :: p')];
  split; rewrite /= ?addnS //; try by move=> v [<-|]; auto.
  by move=> v [|/sp]; [left | right].
by move=> v [|/sp/In_cat]; rewrite In_cat /=; tauto.
Qed.

Lemma free_index n (s : seq nat) : size s < n -> exists2 j, j < n & j \notin s.
Proof.
have [/allP full|/allPn[j]] := boolP (all (mem s) (iota 0 n)).
  by rewrite ltnNge -{1}(size_iota 0 n) (uniq_leq_size (iota_uniq 0 n) full).
by rewrite mem_iota; exists j.
Qed.

Section Ring.
Variable R : ring2.
Implicit Types u v w : R.

Lemma addx0 u : add u zero = u.
Proof. by rewrite addC add0x. Qed.

Lemma addKx u v : add u (add u v) = v.
Proof. by rewrite addA addxx add0x. Qed.

Lemma mulx0 u : mul u zero = zero.
Proof. by rewrite -{1}(addxx zero) mulDr addxx. Qed.

Lemma mul0x u : mul zero u = zero.
Proof. by rewrite -{1}(addxx zero) mulDl addxx. Qed.

Lemma cancel_start u v : add u (add v zero) = zero -> u = v.
Proof. by rewrite addx0 => uv; rewrite -(addKx u v) uv addx0. Qed.

Lemma cancel_pair u v w : v = add u w -> w = zero -> add u v = zero.
Proof. by move=> -> ->; rewrite addKx. Qed.

Lemma cancel_skip u u' v w : v = add u w -> add u' v = add u (add u' w).
Proof. by move->; rewrite !addA (addC u). Qed.

End Ring.

Ltac cancel :=
  apply: cancel_start; rewrite -?addA ?add0x;
  repeat (eapply cancel_pair;
          [repeat (reflexivity || eapply cancel_skip); fail |]);
  reflexivity.

Section Sums.
Variable R : ring2.

Lemma sum_add T (f g : T -> R) s :
  sum [seq add (f i) (g i) | i <- s] = add (sum (map f s)) (sum (map g s)).
Proof. by elim: s => [|i s /= ->] /=; cancel. Qed.

Lemma sum_single (T : eqType) (j : T) (v : R) s : uniq s ->
  sum [seq if i == j then v else zero | i <- s] = if j \in s then v else zero.
Proof.
elim: s => //= i s IH /andP[/negPf fresh /IH ->]; rewrite inE (eq_sym j).
by case: eqP => [<-|_]; rewrite ?fresh ?addx0 ?add0x.
Qed.

Lemma mem_tapes k (r : seq R) : (r \in tapes R k) = (size r == k).
Proof.
rewrite /tapes; elim: k r => [|k IH] r; first by case: r.
apply/allpairsP/idP => [[[u r'] [_ /=]]|]; first by rewrite IH => ? ->.
case: r => // u r size_r; exists (u, r); rewrite /= IH.
by rewrite -has_pred1 has_count elements_once.
Qed.

Lemma tapes_uniq k : uniq (tapes R k).
Proof.
elim: k => // k IH; apply: allpairs_uniq => //.
  apply: count_mem_uniq => u.
  by rewrite -has_pred1 has_count elements_once.
by move=> [u r] [v r'] _ _ /= [-> ->].
Qed.

Lemma tapes_cat k l :
  perm_eq [seq r ++ r' | r <- tapes R k, r' <- tapes R l] (tapes R (k + l)).
Proof.
apply: uniq_perm (tapes_uniq _) _ => [|r].
  apply: allpairs_uniq; rewrite ?tapes_uniq // => ? ?.
  move=> /allpairsP[[r s] [/= + _ ->]] /allpairsP[[r' s'] [/= + _ ->]] /= /eqP.
  rewrite !mem_tapes => /eqP <- /eqP/esym same_size.
  by rewrite eqseq_cat // => /andP[/eqP-> /eqP->].
rewrite mem_tapes; apply/allpairsP/eqP => [[[s s'] [/= + + ->]]|size_r].
  by rewrite !mem_tapes size_cat => /eqP-> /eqP->.
exists (take k r, drop k r); rewrite /= !mem_tapes cat_take_drop.
by rewrite size_takel ?size_drop size_r ?addKn ?leq_addr.
Qed.

Definition shift (d : nat -> R) (r : seq R) :=
  mkseq (fun k => add (nth zero r k) (d k)) (size r).

Lemma size_shift d r : size (shift d r) = size r.
Proof. exact: size_mkseq. Qed.

Lemma nth_shift d r k :
  k < size r -> nth zero (shift d r) k = add (nth zero r k) (d k).
Proof. exact: nth_mkseq. Qed.

Lemma shiftK d : involutive (shift d).
Proof.
move=> r; apply: (@eq_from_nth _ zero) => [|k]; rewrite !size_shift // => lt_k.
by rewrite !nth_shift ?size_shift //; cancel.
Qed.

End Sums.
