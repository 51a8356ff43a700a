(** Any circuit of PINI gadgets is PINI. *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Coupling Notions Gadgets.
From Maskproof Require Import Sharewise Compose Extend.

Set Implicit Arguments.
Unset Strict Implicit.

Lemma outputs_at_share c A e : In e (outputs_at c A) ->
  exists v, exists2 i, i \in A & e = share_of (outputs c) v i.
Proof.
by case/In_outputs_at=> o [i [/(In_nth [::])[v _ ->] iA ->]]; exists v, i.
Qed.

Lemma share_outputs_at c (A : seq nat) v i : i \in A ->
  In (share_of (outputs c) v i) (Const 0 :: outputs_at c A).
Proof.
rewrite /share_of => iA; case: (nth_or_default [::] (outputs c) v) => [<-|out].
  by rewrite nth_nil; left.
by right; apply/In_outputs_at; exists (nth [::] (outputs c) v), i.
Qed.

Lemma select_outputs_at c numbers (A : seq nat) a i : i \in A ->
  In (share_of (select c numbers) a i) (Const 0 :: outputs_at c A).
Proof.
by rewrite share_of_select; case: ifP => _; [apply: share_outputs_at | left].
Qed.

Section PiniCompose.
Variables (R : ring2) (t : nat).

Lemma start_pini n m : PINI R t (start n m).
Proof.
apply: sharewise_pini; split; first exact: sources_at_index.
by move=> _ i /In_image[a _ ->]; apply: mkseq_at_index => /=.
Qed.

Lemma extend_pini c k :
  closed R c -> PINI R t c -> PINI R t (callee k) -> PINI R t (extend c k).
Proof.
move=> closed_c pini_c pini_k P A.
case/extend_probes=> old [new [in_c in_k -> covered]] few.
have [|B small_B inner] := pini_k new A in_k; first by arith.
have [|C small_C outer] := pini_c old (A ++ B) in_c.
  by rewrite size_cat; arith.
exists (B ++ C); first by rewrite size_cat; arith.
have: simulable R (extend c k)
    ((old ++ outputs_at c A) ++
     map (placed c k) (new ++ outputs_at (callee k) A))
    (fun=> A ++ B ++ C).
  apply: (extend_simulable (needed := outputs_at c (A ++ B)) closed_c _ inner).
  - have [on_wires on_outputs] := closed_c.
    by move=> e /In_cat[/in_c/on_wires|/outputs_at_share[v [i _ ->]]].
  - by move=> a i; apply: select_outputs_at.
  rewrite catA; apply: simulable_const outer _ => e.
  rewrite /= !In_cat => -[[|/outputs_at_share[v [i iA ->]]]|]; auto.
  have /(share_outputs_at c v)[] : i \in A ++ B; auto.
  by rewrite mem_cat iA.
move/simulable_const; apply=> e; rewrite map_cat /= !In_cat.
case=> [/covered/In_cat|/outputs_at_share[v [i iA ->]]]; first by tauto.
rewrite share_of_extend; case: ifP => _.
  by case: (share_outputs_at c v iA); auto.
case: (share_outputs_at (callee k) (v - size (outputs c)) iA) => [<-|]; auto.
by move/(in_map (placed c k)); auto.
Qed.

Theorem pini_compose n m calls results :
  Forall (fun k => PINI R t (callee k)) calls ->
  PINI R t (compose n m calls results).
Proof.
move=> gadgets; have: PINI R t (foldl extend (start n m) calls).
  elim: gadgets (start n m) (closed_start R n m) (@start_pini n m) => //.
  move=> k rest pini_k _ IH c closed_c pini_c.
  by apply: IH; [apply: closed_extend | apply: extend_pini].
move=> pini P A internal /(pini P A internal)[B small sim]; exists B => //.
apply: simulable_const sim _ => e; rewrite /= !In_cat.
case=> [|/outputs_at_share[a [i iA ->]]]; first by auto.
by case: (select_outputs_at (foldl extend (start n m) calls) results a iA);
  auto.
Qed.

End PiniCompose.
