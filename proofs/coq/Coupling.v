(** Equal distributions, shown by matching tapes one to one.

      coupled rel s s'  s and s' can be matched so that each pair is in rel
      agree x r y r' P  the probes P show the same on (x, r) and on (y, r')
      alike k x y P     the tapes of k randoms can be matched to agree on P *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics.

Set Implicit Arguments.
Unset Strict Implicit.

Definition coupled (T : eqType) (rel : T -> T -> Prop) s s' :=
  exists c, [/\ perm_eq (unzip1 c) s, perm_eq (unzip2 c) s'
              & forall u v, (u, v) \in c -> rel u v].

Section Coupled.
Variables (T : eqType) (rel : T -> T -> Prop).

Lemma coupled_perm s1 s1' s2 s2' :
  perm_eq s1 s2 -> perm_eq s1' s2' -> coupled rel s1 s1' -> coupled rel s2 s2'.
Proof.
by move=> /permPr e /permPr e' [c []]; exists c; rewrite -e -e'.
Qed.

Lemma coupled_weaken (rel' : T -> T -> Prop) s s' : coupled rel' s s' ->
  (forall u v, u \in s -> v \in s' -> rel' u v -> rel u v) -> coupled rel s s'.
Proof.
case=> c [cs cs' related] weaken; exists c; split=> // u v uv.
apply: weaken (related _ _ uv).
  by rewrite -(perm_mem cs) (map_f fst uv).
by rewrite -(perm_mem cs') (map_f snd uv).
Qed.

Lemma coupled_graph (h : T -> T) s :
  (forall u, u \in s -> rel u (h u)) -> coupled rel s (map h s).
Proof.
move=> related; exists [seq (u, h u) | u <- s].
rewrite /unzip1 /unzip2 -!map_comp map_id.
by split=> // u v /mapP[w /related ? [-> ->]].
Qed.

Lemma coupled_refl s : (forall u, u \in s -> rel u u) -> coupled rel s s.
Proof. by move/(@coupled_graph id); rewrite map_id. Qed.

Lemma coupled_involution h s s' :
  involutive h -> uniq s -> uniq s' -> (forall u, (h u \in s') = (u \in s)) ->
  (forall u, u \in s -> rel u (h u)) -> coupled rel s s'.
Proof.
move=> hK uniq_s uniq_s' onto /coupled_graph; apply: coupled_perm => //.
apply: uniq_perm => // [|u]; first by rewrite (map_inj_uniq (inv_inj hK)).
by rewrite -(hK u) (mem_map (inv_inj hK)) onto.
Qed.

Lemma coupled_cat s1 s1' s2 s2' : coupled rel s1 s1' -> coupled rel s2 s2' ->
  coupled rel (s1 ++ s2) (s1' ++ s2').
Proof.
case=> c [? ? rel_c] [d [? ? rel_d]]; exists (c ++ d).
rewrite /unzip1 /unzip2 !map_cat !perm_cat //; split=> // u v.
by rewrite mem_cat => /orP[/rel_c|/rel_d].
Qed.

Lemma coupled_flatten (U : eqType) (f g : U -> seq T) s s' :
  coupled (fun u v => coupled rel (f u) (g v)) s s' ->
  coupled rel (flatten (map f s)) (flatten (map g s')).
Proof.
case=> c [/(perm_map f)/perm_flatten cs /(perm_map g)/perm_flatten cs' related].
apply: coupled_perm cs cs' _.
elim: c related => [|[u v] c IH] related; first by exists [::].
apply: coupled_cat; first exact/related/mem_head.
by apply: IH => u' v' uv; apply: related; rewrite inE uv orbT.
Qed.

End Coupled.

Lemma coupled_map (T U : eqType) rel (f g : U -> T) s s' :
  coupled (fun u v => rel (f u) (g v)) s s' -> coupled rel (map f s) (map g s').
Proof.
move=> related; rewrite -(flatten_map1 f) -(flatten_map1 g).
apply: coupled_flatten; apply: coupled_weaken related _ => u v _ _ uv.
by apply: (@coupled_graph _ _ (fun=> g v) [:: f u]) => _ /[1!inE] /eqP->.
Qed.

Lemma coupledP (T U : eqType) (f g : T -> U) s s' :
  coupled (fun u v => f u = g v) s s' <-> perm_eq (map f s) (map g s').
Proof.
split=> [[c [/(perm_map f)/permPl <- /(perm_map g)/permPr <- same]]|].
  rewrite -!map_comp (_ : map _ c = map (g \o snd) c) //.
  by apply/eq_in_map => -[u v] /same.
elim: s s' => [|u s IH] s' same.
  by case: s' same => [|v s' /perm_size] //; exists [::].
have /mapP[v /perm_to_rem vs uv] : f u \in map g s'.
  by rewrite -(perm_mem same) mem_head.
move: same; rewrite (permPr (perm_map g vs)) /= uv perm_cons => /IH rest.
rewrite perm_sym in vs; apply: coupled_perm (perm_refl _) vs _.
apply: (@coupled_cat _ _ [:: u] [:: v]) rest.
by apply: (@coupled_graph _ _ (fun=> v) [:: u]) => _ /[1!inE] /eqP->.
Qed.

Lemma coupled_eq (T : eqType) (s s' : seq T) : coupled eq s s' <-> perm_eq s s'.
Proof. by rewrite (coupledP id id) !map_id. Qed.

Section Alike.
Variable R : ring2.
Implicit Types (x y : nat -> nat -> R) (P Q : seq expr).

Definition agree x r y r' P := forall e, In e P -> eval x r e = eval y r' e.

Definition alike k x y P :=
  coupled (fun r r' => agree x r y r' P) (tapes R k) (tapes R k).

Lemma alikeP c x y P :
  alike (randoms c) x y P <-> perm_eq (distribution c x P) (distribution c y P).
Proof.
rewrite -coupledP; split=> matched; apply: coupled_weaken matched _.
  by move=> r r' _ _ /eq_In_map.
by move=> r r' _ _ /eq_In_map.
Qed.

Lemma alike_incl k x y P Q : incl P Q -> alike k x y Q -> alike k x y P.
Proof.
move=> PQ matched; apply: coupled_weaken matched _.
by move=> r r' _ _ same e /PQ/same.
Qed.

Lemma coupled_shift (d : nat -> R) k (rel : seq R -> seq R -> Prop) :
  (forall r, size r = k -> rel r (shift d r)) ->
  coupled rel (tapes R k) (tapes R k).
Proof.
move=> same; apply: (coupled_involution (shiftK d)); rewrite ?tapes_uniq //.
  by move=> r; rewrite !mem_tapes size_shift.
by move=> r /[1!mem_tapes] /eqP/same.
Qed.

Lemma alike_shift d k x y P :
  (forall r, size r = k -> agree x r y (shift d r) P) -> alike k x y P.
Proof. exact: coupled_shift. Qed.

Lemma simulable_weaken c P Q I J :
  simulable R c Q I -> incl P Q -> (forall a, {subset I a <= J a}) ->
  simulable R c P J.
Proof.
move=> sim PQ IJ x y same; apply/alikeP/(alike_incl PQ)/alikeP/sim.
by move=> a i /IJ/same.
Qed.

Lemma simulable_const c P Q I :
  simulable R c Q I -> incl P (Const 0 :: Q) -> simulable R c P I.
Proof.
move=> sim PQ x y /sim/alikeP matched; apply/alikeP.
by apply: coupled_weaken matched _ => r r' _ _ same e /PQ[<-|/same].
Qed.

End Alike.
