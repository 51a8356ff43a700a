(** A well-typed circuit of NI and SNI gadgets is NI, and SNI if its results
    are isolated from its inputs. If that holds with the inputs counted as one,
    it is PINI.

    The proof walks back through the calls, replacing the probes inside each by
    demands (v, i) for share i of sharing v.

      shown c D         the shares that the demands D name
      weight types l D  how many of the demands charge the input or call l
      sound c types     probes and demands that overcharge nothing can be
                        simulated at the price that [types] states. The m inputs
                        of the typing are [spread] over those of c *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Coupling Gadgets.
From Maskproof Require Import Sharewise Compose Extend.

Set Implicit Arguments.
Unset Strict Implicit.

Notation demands := (seq (nat * nat)) (only parsing).

Definition shown c (D : demands) := [seq share_of (outputs c) d.1 d.2 | d <- D].

Definition weight (types : seq (seq nat)) l (D : demands) :=
  count (fun d => l \in nth [::] types d.1) D.

Fixpoint needs (args : seq nat) (I : nat -> seq nat) : demands :=
  if args is v :: rest then map (pair v) (I 0) ++ needs rest (I \o succn)
  else [::].

Lemma needs_shown c args I a i : i \in I a ->
  In (share_of (select c args) a i) (Const 0 :: shown c (needs args I)).
Proof.
rewrite share_of_select; case: ifP => [lt_a|]; last by left.
move=> wanted; right; apply/In_image; exists (nth 0 args a, i) => //.
elim: args a I lt_a wanted => // v args IH [|a] I lt_a wanted /=.
  by rewrite mem_cat map_f.
by rewrite mem_cat IH ?orbT.
Qed.

Lemma needs_weight types l args I p : (forall a, size (I a) <= p) ->
  weight types l (needs args I) <=
  count_mem l (flatten (map (nth [::] types) args)) * p.
Proof.
elim: args I => //= v args IH I small.
rewrite /weight !count_cat mulnDl leq_add //; last exact: IH (fun a => small _).
rewrite count_map /preim /=; have [|] := boolP (l \in _);
  last by rewrite count_pred0.
rewrite count_predT -has_pred1 has_count => charged.
exact: leq_trans (small 0) (leq_pmull _ charged).
Qed.

Lemma split_demands c types claim k D : size types = size (outputs c) ->
  exists old O, [/\ incl O (flatten (outputs (callee k))),
    forall l, weight types l old + (l \in result_type types claim k) * size O <=
              weight (extend_types types (claim, k)) l D &
    incl (shown (extend c k) D) (Const 0 :: shown c old ++ map (placed c k) O)].
Proof.
move=> sizes; elim: D => [|[v i] D [old [O [out light covered]]]].
  by exists [::], [::]; split=> // l; rewrite muln0.
rewrite [shown _ _]/shown map_cons -/(shown _ D) share_of_extend -sizes.
rewrite [(_, _).1]/= [(_, _).2]/=; have [lt_v|ge_v] := ltnP v (size types).
  exists ((v, i) :: old), O; split=> // [l|e [|/covered]]; try by simpl; tauto.
  by rewrite /= nth_cat lt_v -addnA leq_add2l light.
set w := v - _; have [lt_w|ge_w] := ltnP w (size (outputs (callee k))).
  case: (share_of_In (outputs (callee k)) w i) => [<-|listed].
    exists old, O; split=> // [l|e [|/covered]] //; last by left.
    exact: leq_trans (light l) (leq_addl _ _).
  exists old, (share_of (outputs (callee k)) w i :: O).
  split=> [|l|e [|/covered]]; first exact: incl_cons.
  - rewrite /= nth_cat ltnNge ge_v /= nth_nseq lt_w mulnS addnCA leq_add2l.
    exact: light.
  - by rewrite /= In_cat /=; tauto.
  by rewrite /= !In_cat /=; tauto.
rewrite /share_of (nth_default [::] ge_w) nth_nil.
exists old, O; split=> // [l|e [|/covered]] //; last by left.
exact: leq_trans (light l) (leq_addl _ _).
Qed.

Lemma result_demands c results O : incl O (flatten (select c results)) ->
  exists2 D : demands, all (fun d => d.1 \in results) D & O = shown c D.
Proof.
elim: O => [|e O IH]; first by exists [::].
case/(@incl_cons_inv expr) => /In_union[v result /(In_nth (Const 0))[i _ ->]].
by case/IH=> D all_results ->; exists ((v, i) :: D); rewrite //= result.
Qed.

Section Soundness.
Variables (R : ring2) (t m : nat) (spread : (nat -> seq nat) -> nat -> seq nat).

Definition sound c types := forall P D, incl P (wires c) ->
  (forall l, size P + weight types l D <= t) ->
  exists2 I, forall a, size (I a) <= size P + (a < m) * weight types a D &
    simulable R c (P ++ shown c D) (spread I).

Lemma meets_simulable claim g Q O : meets R t claim g ->
  incl Q (wires g) -> incl O (flatten (outputs g)) -> size Q + size O <= t ->
  exists2 I,
    forall a, size (I a) <= size Q + if claim is IsNI then size O else 0
    & simulable R g (Q ++ O) I.
Proof.
case: claim => [ni|sni] internal out; last by rewrite addn0; apply: sni.
by rewrite -size_cat; apply/ni/incl_app_app.
Qed.

Lemma extend_sound c types claim k :
  closed R c -> size types = size (outputs c) -> sound c types ->
  meets R t claim (callee k) -> uniq (cost types k) ->
  sound (extend c k) (extend_types types (claim, k)).
Proof.
move=> closed_c sizes sound_c gadget typed P D.
case/extend_probes=> old [new [in_c in_k -> covered]] few.
have [D1 [O [out light demanded]]] := split_demands claim k D sizes.
have [|I small inner] := meets_simulable gadget in_k out.
  have := few (size types); have := light (size types).
  by rewrite mem_head mul1n; arith.
pose D2 := needs (arguments k) I.
have lighter l : weight types l (D1 ++ D2) <=
                 size new + weight (extend_types types (claim, k)) l D.
  apply: leq_trans (leq_add (leqnn _) (light l)).
  rewrite /weight count_cat addnCA leq_add2l.
  apply: leq_trans (needs_weight _ _ _ small) _.
  rewrite (count_uniq_mem _ typed) inE; case: (claim); last first.
    by case: (l \in cost _ _); rewrite //= mul1n leq_add2l.
  by case: (l \in cost _ _); rewrite // orbT !mul1n.
have [l|J small_J outer] := sound_c old (D1 ++ D2) in_c.
  by have := few l; have := lighter l; arith.
exists J => [a|].
  by have := small_J a; have := lighter a; case: (a < m);
    rewrite [nat_of_bool _]/=; arith.
have: simulable R (extend c k)
    ((old ++ shown c D1) ++ map (placed c k) (new ++ O)) (spread J).
  apply: (extend_simulable (needed := shown c D2) closed_c _ inner).
  - have [on_wires on_outputs] := closed_c.
    by move=> e /In_cat[/in_c/on_wires|/In_map[d _ ->]].
  - exact: needs_shown.
  by rewrite -catA -map_cat.
move/simulable_const; apply=> e /In_cat[/covered|/demanded];
  by rewrite map_cat /= !In_cat; tauto.
Qed.

Lemma program_sound n program types :
  Forall (fun s => meets R t s.1 (callee s.2)) program ->
  typed_from types program -> sound (start n (size types)) types ->
  sound (foldl extend (start n (size types)) (unzip2 program))
        (foldl extend_types types program).
Proof.
move=> gadgets; set c := start _ _.
have: size types = size (outputs c) by rewrite size_mkseq.
have: closed R c by apply: closed_start.
elim: gadgets types c => // -[claim k] rest gadget _ IH types c closed_c sizes.
move=> /andP[typed_k typed_rest] sound_c.
apply: IH => //; [exact: closed_extend | | exact: extend_sound].
by rewrite /= !size_cat size_nseq size_map sizes.
Qed.

Lemma sound_simulable c types P D :
  sound c types -> incl P (wires c) -> size P + size D <= t ->
  exists2 I, forall a, size (I a) <= size P + (a < m) * weight types a D &
    simulable R c (P ++ shown c D) (spread I).
Proof.
move=> sound_c internal few; apply: sound_c => // l.
by apply: leq_trans few; rewrite leq_add2l count_size.
Qed.

End Soundness.

Section SniCompose.
Variables (R : ring2) (t n m : nat) (program : seq (claim * call)).
Hypothesis gadgets : Forall (fun s => meets R t s.1 (callee s.2)) program.

Let whole := foldl extend (start n m) (unzip2 program).

Lemma start_simulable P : incl P (wires (start n m)) ->
  exists2 B : seq nat, size B = size P & forall (D : demands) I,
    (forall v i, (v, i) \in D -> v < m -> i \in (I v : seq nat)) ->
    simulable R (start n m) (P ++ shown (start n m) D) (fun a => B ++ I a).
Proof.
move=> internal.
have [B <- found] := indices_of (fun e p => sources_at_index (internal e p)).
exists B => // D I supplied x y seen; apply/alikeP/coupled_refl => r _ e.
case/In_cat=> [/found[i iB at_i]|/In_image[[v i] demanded ->]].
  by apply: eval_at_index at_i _ => a; rewrite seen // mem_cat iB.
rewrite share_of_start /=; case: andP => // -[lt_v _].
by apply: seen; rewrite mem_cat supplied ?orbT.
Qed.

Lemma start_sound : sound R t m id (start n m) (input_types m).
Proof.
move=> P D /start_simulable[B <- sim] _.
exists (fun a => B ++ if a < m then [seq d.2 | d <- D & d.1 == a] else [::]).
  move=> a; rewrite size_cat leq_add2l; case: ltnP => // lt_a.
  rewrite mul1n size_map size_filter; apply: sub_count => d /eqP->.
  by rewrite nth_mkseq ?mem_head.
apply: sim => v i demanded ->; apply/mapP; exists (v, i) => //.
by rewrite mem_filter eqxx.
Qed.

Lemma typed_sound : well_typed m program ->
  sound R t m id whole (foldl extend_types (input_types m) program).
Proof.
move/(program_sound gadgets); rewrite size_mkseq; apply.
exact: start_sound.
Qed.

Theorem sni_compose results : well_typed m program ->
  NI R t (compose n m (unzip2 program) results).
Proof.
move=> /typed_sound sound_c Q.
case/incl_split=> P [_ [internal /result_demands[D _ ->] -> covered]].
rewrite size_map => /(sound_simulable sound_c internal)[I small sim].
exists I => [a|]; last by apply: simulable_weaken sim covered _ => a i.
apply: leq_trans (small a) _; rewrite leq_add2l.
by case: (a < m); rewrite // mul1n count_size.
Qed.

Theorem sni_compose_isolated results :
  well_typed m program -> isolated m program results ->
  SNI R t (compose n m (unzip2 program) results).
Proof.
move=> /typed_sound sound_c /allP apart P O internal.
case/result_demands=> D /allP all_results ->.
rewrite size_map => /(sound_simulable sound_c internal)[I small sim].
exists I => // a; apply: leq_trans (small a) _.
case: (ltnP a m) => [lt_a|]; rewrite ?addn0 //.
rewrite /weight (@eq_in_count _ _ pred0) ?count_pred0 ?addn0 // => d.
move/all_results/apart/allP => late.
by apply: contraTF lt_a => /late; rewrite -leqNgt.
Qed.

Lemma start_sound_joint :
  sound R t 1 (fun I _ => I 0) (start n m) (nseq m [:: 0]).
Proof.
move=> P D /start_simulable[B <- sim] _.
exists (fun a => if a is 0 then B ++ [seq d.2 | d <- D & d.1 < m] else [::]).
  case=> //; rewrite size_cat leq_add2l mul1n size_map size_filter.
  by apply: sub_count => d /=; rewrite nth_nseq => ->.
apply: sim => v i demanded lt_v; apply/mapP; exists (v, i) => //.
by rewrite mem_filter lt_v.
Qed.

Theorem sni_compose_pini result : pini_typed m program result ->
  PINI R t (compose n m (unzip2 program) [:: result]).
Proof.
case/andP=> /(program_sound gadgets) + apart P A internal.
rewrite size_nseq -(size_map (pair result) A) => /(_ _ _ _ start_sound_joint).
move=> /sound_simulable/(_ internal)/[apply] -[I small sim].
exists (I 0).
  apply: leq_trans (small 0) _.
  by rewrite /weight count_map /preim /= (negPf apart) count_pred0 addn0.
apply: simulable_weaken sim _ _ => [|a i iI]; last by rewrite mem_cat iI orbT.
by rewrite /outputs_at /= cats0 /shown -map_comp.
Qed.

End SniCompose.
