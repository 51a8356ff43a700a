(** One call at the end of a circuit: the step shared by both composition
    theorems.

      within R k e  e reads only the first k randoms
      closed R c    c reads only the randoms that it draws *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Coupling Gadgets GadgetFacts.
From Maskproof Require Import Compose.

Set Implicit Arguments.
Unset Strict Implicit.

Lemma nth_map_default T U (f : T -> U) d s i :
  nth (f d) (map f s) i = f (nth d s i).
Proof. by elim: s i => [|u s IH] [|i] /=. Qed.

Lemma nth_or_default T (d : T) s i : In (nth d s i) (d :: s).
Proof.
have [lt_i|/(nth_default d)->] := ltnP i (size s); last by left.
by right; apply/(In_nth d); exists i.
Qed.

Lemma share_of_In ss a i : In (share_of ss a i) (Const 0 :: flatten ss).
Proof.
rewrite /share_of; case: (nth_or_default [::] ss a) => [<-|listed].
  by rewrite nth_nil; left.
case: (nth_or_default (Const 0) (nth [::] ss a) i); first by left.
by right; apply/In_flatten; exists (nth [::] ss a).
Qed.

Lemma share_of_select c numbers a i :
  share_of (select c numbers) a i =
  if a < size numbers then share_of (outputs c) (nth 0 numbers a) i
  else Const 0.
Proof.
rewrite /share_of; have [lt_a|ge_a] := ltnP a; first by rewrite (nth_map 0).
by rewrite (nth_default [::]) ?nth_nil ?size_map.
Qed.

Lemma incl_map_inv T U (f : T -> U) s l :
  incl s (map f l) -> exists2 p, incl p l & s = map f p.
Proof.
elim: s => [|v s IH]; first by exists [::].
case/(@incl_cons_inv U) => /In_map[u ul ->] /IH[p pl ->].
by exists (u :: p) => //; apply: incl_cons.
Qed.

Lemma extend_probes c k P : incl P (wires (extend c k)) ->
  exists old new, [/\ incl old (wires c), incl new (wires (callee k)),
    size P = size old + size new & incl P (old ++ map (placed c k) new)].
Proof.
case/incl_split=> old [_ [? /incl_map_inv[new ? ->] /[1!size_map] ? ?]].
by exists old, new.
Qed.

Section Extend.
Variable R : ring2.

Definition within k e := forall x (r r' : seq R),
  k <= size r -> eval x (r ++ r') e = eval x r e.

Definition closed c :=
  (forall e, In e (wires c) -> within (randoms c) e) /\
  forall v i, within (randoms c) (share_of (outputs c) v i).

Lemma within_more k l e : within k e -> within (k + l) e.
Proof. by move=> inside x r r' long; apply: inside; arith. Qed.

Lemma closed_select c numbers a i :
  closed c -> within (randoms c) (share_of (select c numbers) a i).
Proof. by case=> _ inside; rewrite share_of_select; case: ifP. Qed.

Lemma within_placed c k e :
  closed c -> within (randoms (extend c k)) (placed c k e).
Proof.
move=> closed_c x r r' /= long; rewrite /placed.
elim: e => /= [a i|j|bits|e ->|e -> f ->|e -> f ->|columns e ->] //.
  exact: within_more (closed_select _ _ _ closed_c) _ _ _ long.
case: ltnP => [lt_j|_] /=; last by rewrite !addxx.
by rewrite nth_cat ifT //; arith.
Qed.

Lemma share_of_extend c k v i :
  share_of (outputs (extend c k)) v i =
  if v < size (outputs c) then share_of (outputs c) v i
  else placed c k (share_of (outputs (callee k)) (v - size (outputs c)) i).
Proof.
rewrite /share_of nth_cat; case: ifP => // _.
rewrite (nth_map_default (map _) [::]).
exact: (nth_map_default (placed c k) (Const 0)).
Qed.

Lemma closed_extend c k : closed c -> closed (extend c k).
Proof.
move=> closed_c; have [on_wires on_outputs] := closed_c; split=> [e|v i].
  case/In_cat=> [/on_wires|/In_map[f _ ->]]; first exact: within_more.
  exact: within_placed.
rewrite share_of_extend; case: ifP => _; first exact: within_more.
exact: within_placed.
Qed.

Lemma share_of_start n m v i :
  share_of (outputs (start n m)) v i =
  if (v < m) && (i < n) then Share v i else Const 0.
Proof.
rewrite /share_of; have [lt_v|ge_v] /= := ltnP v m.
  rewrite nth_mkseq //; have [lt_i|ge_i] := ltnP i n; first exact: nth_mkseq.
  by rewrite nth_default ?size_mkseq.
by rewrite (nth_default [::]) ?nth_nil ?size_mkseq.
Qed.

Lemma closed_start n m : closed (start n m).
Proof.
split=> [e /In_sources[[a [i ->]]|[]]|v i] //.
by rewrite share_of_start; case: ifP.
Qed.

Lemma eval_placed c k x (r r' : seq R) e :
  closed c -> size r = randoms c -> size r' = randoms (callee k) ->
  eval x (r ++ r') (placed c k e) =
  eval (fun a i => eval x r (share_of (select c (arguments k)) a i)) r' e.
Proof.
move=> closed_c size_r size_r'; rewrite /placed.
elim: e => /= [a i|j|bits|e ->|e -> f ->|e -> f ->|columns e ->] //.
  by rewrite closed_select ?size_r.
case: ltnP => [lt_j|ge_j] /=; last by rewrite addxx nth_default ?size_r'.
by rewrite nth_cat size_r ltnNge leq_addr addKn.
Qed.

(** To simulate probes inside the last call, simulate the shares of its
    arguments that they need. *)
Lemma extend_simulable c k old needed new I J :
  closed c -> (forall e, In e old -> within (randoms c) e) ->
  simulable R (callee k) new I ->
  (forall a i, i \in I a ->
     In (share_of (select c (arguments k)) a i) (Const 0 :: needed)) ->
  simulable R c (old ++ needed) J ->
  simulable R (extend c k) (old ++ map (placed c k) new) J.
Proof.
move=> closed_c inside inner supplied outer x y /outer/alikeP matched.
apply/alikeP; apply: coupled_perm (tapes_cat _ _ _) (tapes_cat _ _ _) _.
apply: coupled_flatten; apply: coupled_weaken matched _ => r r'.
rewrite !mem_tapes => /eqP size_r /eqP size_r' same; apply: coupled_map.
pose args z s a i : R := eval z s (share_of (select c (arguments k)) a i).
have /inner/alikeP matched : forall a i, i \in I a ->
  args x r a i = args y r' a i.
  move=> a i /supplied[|listed]; first by rewrite /args => <-.
  by apply/same/In_cat; right.
apply: coupled_weaken matched _ => s s'.
rewrite !mem_tapes => /eqP size_s /eqP size_s' same_new e.
case/In_cat=> [listed|/In_map[f listed ->]].
  by rewrite !inside ?size_r ?size_r' //; apply/same/In_cat; left.
by rewrite !eval_placed //; apply: same_new.
Qed.

End Extend.
