(** NI, SNI and PINI gadgets in one circuit. This is the rule that
    [maskproof check] applies. A share-wise step is a PINI gadget.

    The check follows one probe back through the calls. It asks for shares
    (v, l) of sharings v, where the label l stands for an unknown index, and
    label 0 for the probe's own. It may never ask one call or one input for
    two shares.

      obeys R t r g       g is NI, SNI or PINI, as the rule r says
      inside r k          what a probe inside the call k asks of its arguments
      single r base S     S asks the call whose outputs start at base for one
                          share, or for one index if the call is PINI
      back r k base S     what S asks for before that call
      at_inputs m joint paid S
                          S asks each input for one share, or with [joint] all
                          for one index. A probe that is not [paid] for gets no
                          share, or with [joint] those of its own index
      mixed_ni, mixed_sni, mixed_pini   the three checks *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Coupling Notions Gadgets.
From Maskproof Require Import Sharewise Compose Extend PiniCompose SniCompose.

Set Implicit Arguments.
Unset Strict Implicit.

Inductive rule := ByNI | BySNI | ByPINI.

Definition obeys R t r g :=
  match r with ByNI => NI R t g | BySNI => SNI R t g | ByPINI => PINI R t g end.

Definition by_index r := if r is ByPINI then true else false.

Definition ports k (label : nat -> nat) : demands :=
  mkseq (fun a => (nth 0 (arguments k) a, label a)) (size (arguments k)).

Definition port_label r (a : nat) := if by_index r then 0 else a.

Definition inside r k := ports k (port_label r).

Definition hits base (S : demands) := [seq d <- S | base <= d.1].

Definition single r base S :=
  if hits base S is d :: others then
    all (fun e => (e.2 == d.2) && (by_index r || (e.1 == d.1))) others
  else true.

Definition fresh (S : demands) := (foldr maxn 0 (unzip2 S)).+1.

Definition back r k base S :=
  [seq d <- S | d.1 < base] ++
  match hits base S, r with
  | d :: _, ByPINI => ports k (fun=> d.2)
  | _ :: _, ByNI => ports k (addn (fresh S))
  | _, _ => [::]
  end.

Definition at_inputs m joint paid (S : demands) :=
  let S := [seq d <- S | d.1 < m] in
  if paid then
    all (fun d => all (fun e => joint || (e.1 == d.1) ==> (e.2 == d.2)) S) S
  else all (fun d => joint && (d.2 == 0)) S.

Notation check := (bool -> demands -> bool) (only parsing).

Definition after r k base (ok : check) : check :=
  fun paid S => single r base S && ok paid (back r k base S).

Fixpoint mixed_from base (ok : check) program (finish : check -> bool) :=
  if program is (r, k) :: rest then
    ok true (inside r k) &&
    mixed_from (base + size (outputs (callee k))) (after r k base ok) rest
      finish
  else finish ok.

Definition each_result paid m program (results : seq nat) :=
  mixed_from m (at_inputs m false) program
    (fun ok => all (fun v => ok paid [:: (v, 0)]) results).

Definition mixed_ni := each_result true.
Definition mixed_sni := each_result false.

Definition mixed_pini m program (results : seq nat) :=
  mixed_from m (at_inputs m true) program
    (fun ok => ok false [seq (v, 0) | v <- results]).

(** The proof follows all probes at once, each with an index for each label. *)
Record thread := Thread { paid : bool; asked : demands; index_of : nat -> nat }.

Definition wanted T := [seq (d.1, index_of T d.2) | d <- asked T].
Definition all_wanted Ts := flatten (map wanted Ts).

Lemma all_wanted_cons T Ts : all_wanted (T :: Ts) = wanted T ++ all_wanted Ts.
Proof. by []. Qed.

Lemma all_wanted_cat Ts Us :
  all_wanted (Ts ++ Us) = all_wanted Ts ++ all_wanted Us.
Proof. by rewrite /all_wanted map_cat flatten_cat. Qed.

Lemma below_fresh S d : d \in S -> d.2 < fresh S.
Proof.
rewrite /fresh ltnS; elim: S => //= e S IH; rewrite inE leq_max.
by case/predU1P=> [->|/IH->]; rewrite ?leqnn ?orbT.
Qed.

Lemma mem_ports k label a :
  a < size (arguments k) -> (nth 0 (arguments k) a, label a) \in ports k label.
Proof. by move=> lt_a; apply/mapP; exists a; rewrite ?mem_iota. Qed.

Definition shown_by r g (D : demands) :=
  if by_index r then outputs_at g (unzip2 D) else shown g D.

Definition passed r (D : demands) (J : nat -> seq nat) a :=
  match r with
  | ByNI => take (size D) (J a) | BySNI => [::] | ByPINI => unzip2 D
  end.

Lemma shown_outputs g D : exists O,
  [/\ incl O (flatten (outputs g)), size O <= size D &
      forall Q, incl (Q ++ shown g D) (Const 0 :: Q ++ O)].
Proof.
suff [O [out small covered]] : exists O, [/\ incl O (flatten (outputs g)),
    size O <= size D & incl (shown g D) (Const 0 :: O)].
  by exists O; split=> // Q e /In_cat[|/covered]; rewrite /= In_cat; tauto.
elim: D => [|[v i] D [O [out small covered]]].
  by exists [::]; split=> // ?.
rewrite /shown /=; case: (share_of_In (outputs g) v i) => [<-|listed].
  by exists O; split=> [||e [|/covered]] //; [apply: leqW | left].
exists (share_of (outputs g) v i :: O).
by split=> [||e [|/covered]] //=; [apply: incl_cons | tauto..].
Qed.

Lemma obeys_simulable R t r g Q D :
  obeys R t r g -> incl Q (wires g) -> size Q + size D <= t ->
  exists I J, simulable R g (Q ++ shown_by r g D)
    (fun a => take (size Q) (I (port_label r a)) ++ passed r D J a).
Proof.
move=> gadget internal few; have [O [out small covered]] := shown_outputs g D.
case: r gadget => [ni|sni|pini].
- have [|I bound sim] := meets_simulable (claim := IsNI) ni internal out.
    by arith.
  exists I, (fun a => drop (size Q) (I a)).
  apply: simulable_const (covered Q); apply: simulable_weaken sim _ _ => // a i.
  rewrite /= [take (size D) _]take_oversize ?cat_take_drop // size_drop.
  by have := bound a; arith.
- have [|I bound sim] := sni Q O internal out; first by arith.
  exists I, I; apply: simulable_const (covered Q).
  by apply: simulable_weaken sim _ _ => // a i; rewrite cats0 take_oversize.
have [|B bound sim] := pini Q (unzip2 D) internal; first by rewrite size_map.
exists (fun=> B), (fun=> B); apply: simulable_weaken sim _ _ => // a i.
by rewrite take_oversize // !mem_cat orbC.
Qed.

Section Soundness.
Variables (R : ring2) (t : nat) (joint : bool) (A : seq nat).

Definition fine (ok : check) T :=
  ok (paid T) (asked T) && (paid T || (joint ==> (index_of T 0 \in A))).

Definition threads_sound c ok := forall P Ts,
  incl P (wires c) -> all (fine ok) Ts -> size P + size Ts <= t ->
  exists2 I : nat -> seq nat, forall a, size (I a) <= size P + count paid Ts &
    simulable R c (P ++ shown c (all_wanted Ts))
      (fun a => A ++ I (if joint then 0 else a)).

Section Call.
Variables (r : rule) (k : call) (base : nat) (ok : check).

Definition hit T : demands :=
  if hits base (asked T) is d :: _ then [:: (d.1 - base, index_of T d.2)]
  else [::].

Definition all_hit Ts := flatten (map hit Ts).

Lemma size_all_hit Ts : size (all_hit Ts) <= size Ts.
Proof.
rewrite /all_hit; elim: Ts => //= T Ts IH; rewrite size_cat {1}/hit.
by case: hits => //=; apply: leqW.
Qed.

Lemma hit_shown Ts v i :
  all (fine (after r k base ok)) Ts -> (v, i) \in all_wanted Ts -> base <= v ->
  In (share_of (outputs (callee k)) (v - base) i)
     (Const 0 :: shown_by r (callee k) (all_hit Ts)).
Proof.
move=> all_fine demanded late.
suff [d listed /andP[/eqP <-]] : exists2 d, d \in all_hit Ts &
    (d.2 == i) && (by_index r || (v - base == d.1)).
  rewrite /shown_by; case: by_index => [_|/eqP->].
    exact/share_outputs_at/map_f.
  by right; apply/In_image; exists d.
elim: Ts all_fine demanded => // T Ts IH /andP[/andP[/andP[one _] _] rest].
rewrite all_wanted_cons mem_cat => /orP[|/(IH rest)[d listed ?]]; last first.
  by exists d; rewrite // /all_hit /= mem_cat listed orbT.
case/mapP=> e asked_e [same_v ->]; rewrite same_v in late *.
have: e \in hits base (asked T) by rewrite mem_filter late.
move: one; rewrite /single /all_hit /= {1}/hit; case: hits => // d others.
move=> /allP alike listed; exists (d.1 - base, index_of T d.2).
  exact: mem_head.
case/predU1P: listed => [->|/alike/andP[/eqP-> /orP[->|/eqP->]]];
  by rewrite /= !eqxx ?orbT.
Qed.

Definition step T (f : nat -> nat) :=
  let new := fresh (asked T) in
  Thread (paid T) (back r k base (asked T))
    (fun l => if l < new then index_of T l else f (l - new)).

Lemma step_keeps T f d :
  d \in wanted T -> d.1 < base -> d \in wanted (step T f).
Proof.
case/mapP=> e listed -> /= early; apply/mapP; exists e.
  by rewrite mem_cat mem_filter early listed.
by rewrite /= below_fresh.
Qed.

Lemma step_passes T J a i : a < size (arguments k) ->
  i \in passed r (hit T) J a ->
  (nth 0 (arguments k) a, i) \in wanted (step T (fun a => head 0 (J a))).
Proof.
move=> lt_a; rewrite /wanted /= /back /hit.
have: {subset hits base (asked T) <= asked T}.
  by move=> d; rewrite mem_filter => /andP[].
case: hits => [|d others] listed; first by case: (r); rewrite /= ?take0.
case: (r) => //=.
  case J_a: (J a) => [|j rest] //=; rewrite take0 inE => /eqP->; apply/mapP.
  exists (nth 0 (arguments k) a, fresh (asked T) + a).
    by rewrite mem_cat mem_ports ?orbT.
  by rewrite [(_, _).2]/= ltnNge leq_addr addKn J_a.
rewrite inE => /eqP->; apply/mapP; exists (nth 0 (arguments k) a, d.2).
  by rewrite mem_cat (mem_ports (fun=> d.2)) ?orbT.
by rewrite [(_, _).2]/= below_fresh // listed ?mem_head.
Qed.

Lemma passed_cat D E J a : passed r (D ++ E) J a =
  passed r D J a ++ passed r E (fun a => drop (size D) (J a)) a.
Proof. by case: r; rewrite /= ?size_cat ?takeD /unzip2 ?map_cat. Qed.

Lemma step_all Ts J : all (fine (after r k base ok)) Ts -> exists Vs,
  [/\ size Vs = size Ts, count paid Vs = count paid Ts, all (fine ok) Vs,
      forall d, d \in all_wanted Ts -> d.1 < base -> d \in all_wanted Vs &
      forall a i, a < size (arguments k) -> i \in passed r (all_hit Ts) J a ->
        (nth 0 (arguments k) a, i) \in all_wanted Vs].
Proof.
elim: Ts J => [|T Ts IH] J.
  by exists [::]; split=> // a i _; case: (r); rewrite /= ?take0.
case/andP=> /andP[/andP[_ ok_T] free].
move/(IH (fun a => drop (size (hit T)) (J a))).
case=> Vs [sizes counts all_fine kept passes].
exists (step T (fun a => head 0 (J a)) :: Vs); split.
- by rewrite /= sizes.
- by rewrite /= counts.
- by rewrite /= all_fine /fine /= ok_T free.
- move=> d; rewrite !all_wanted_cons !mem_cat => /orP[] listed early.
    by rewrite step_keeps.
  by rewrite kept ?orbT.
move=> a i lt_a; rewrite [all_hit _]/all_hit [flatten _]/= passed_cat.
rewrite all_wanted_cons !mem_cat => /orP[/(step_passes lt_a)->//|].
by move/(passes _ _ lt_a)->; rewrite orbT.
Qed.

Lemma probe_all p I : ok true (inside r k) -> exists Us,
  [/\ size Us = p, all (fine ok) Us &
      forall a i, a < size (arguments k) -> i \in take p (I (port_label r a)) ->
        (nth 0 (arguments k) a, i) \in all_wanted Us].
Proof.
move=> typed; elim: p I => [|p IH] I.
  by exists [::]; split=> // a i; rewrite take0.
have [Us [<- all_fine passes]] := IH (behead \o I).
exists (Thread true (inside r k) (head 0 \o I) :: Us); split=> //.
  by rewrite /= all_fine /fine /= typed.
move=> a i lt_a; rewrite all_wanted_cons mem_cat; move: (passes a i lt_a) => /=.
case I_a: (I _) => [|j rest] //= later /predU1P[->|/later->]; last exact: orbT.
apply/orP; left; apply/mapP; exists (nth 0 (arguments k) a, port_label r a).
  exact: mem_ports.
by rewrite /= I_a.
Qed.

End Call.

Lemma extend_threads c ok r k :
  closed R c -> threads_sound c ok -> obeys R t r (callee k) ->
  ok true (inside r k) ->
  threads_sound (extend c k) (after r k (size (outputs c)) ok).
Proof.
move=> closed_c sound_c gadget typed P Ts; set base := size (outputs c).
case/extend_probes=> old [new [in_c in_k -> covered]] all_fine few.
have [|I [J inner]] := obeys_simulable (D := all_hit base Ts) gadget in_k.
  by have := size_all_hit base Ts; arith.
have [Us [size_U fine_U for_probes]] := probe_all (size new) I typed.
have [Vs [size_V count_V fine_V kept for_hits]] := step_all J all_fine.
have [||K small outer] := sound_c old (Us ++ Vs) in_c.
- by rewrite all_cat fine_U.
- by rewrite size_cat size_U size_V addnA.
exists K => [a|].
  apply: leq_trans (small a) _; rewrite count_cat count_V addnA leq_add2r.
  by rewrite leq_add2l -size_U count_size.
pose needed := shown c (all_wanted (Us ++ Vs)).
have: simulable R (extend c k)
    ((old ++ needed) ++
     map (placed c k) (new ++ shown_by r (callee k) (all_hit base Ts)))
    (fun a => A ++ K (if joint then 0 else a)).
  apply: (extend_simulable (needed := needed) closed_c _ inner).
  - have [on_wires on_outputs] := closed_c.
    by move=> e /In_cat[/in_c/on_wires|/In_map[d _ ->]].
  - move=> a i asked_i; rewrite share_of_select.
    case: ifP => [lt_a|]; last by left.
    right; apply/In_image; exists (nth 0 (arguments k) a, i) => //.
    move: asked_i; rewrite all_wanted_cat !mem_cat.
    by case/orP=> [/(for_probes _ _ lt_a)|/(for_hits _ _ lt_a)]->;
      rewrite ?orbT.
  by apply: simulable_const outer _ => e; rewrite /= !In_cat; tauto.
move/simulable_const; apply=> e; rewrite map_cat /= !In_cat.
case=> [/covered/In_cat|/In_image[[v i] demanded ->]]; first by tauto.
rewrite share_of_extend /=; case: ltnP => [early|late].
  right; left; right; apply/In_image; exists (v, i) => //.
  by rewrite all_wanted_cat mem_cat kept ?orbT.
case: (hit_shown all_fine demanded late) => [<-|]; first by left.
by move/(in_map (placed c k)); auto.
Qed.

Lemma inputs_supplied m Ts : all (fine (at_inputs m joint)) Ts ->
  exists2 I : nat -> seq nat, forall a, size (I a) <= count paid Ts &
    forall v i, (v, i) \in all_wanted Ts -> v < m ->
      i \in A ++ I (if joint then 0 else v).
Proof.
elim: Ts => [|T Ts IH]; first by exists (fun=> [::]).
case/andP=> + /IH[I small supplied]; rewrite /fine /at_inputs [count _ _]/=.
set S := filter _ _; have asks v i : (v, i) \in wanted T -> v < m ->
    exists2 l, (v, l) \in S & i = index_of T l.
  case/mapP=> -[w l] listed [-> ->] lt_w.
  by exists l; rewrite // mem_filter lt_w.
case: (paid T) => /andP[/allP once free]; last first.
  exists I => // v i; rewrite all_wanted_cons mem_cat => /orP[|/supplied//].
  move=> /asks/[apply] -[l /once/andP[/(implyP free) in_A /eqP/= ->] ->].
  by rewrite mem_cat in_A.
pose about a (e : nat * nat) := joint || (e.1 == a).
exists (fun a => index_of T (nth (0, 0) S (find (about a) S)).2 :: I a) => //.
move=> v i; rewrite all_wanted_cons mem_cat => /orP[|/supplied/[apply]];
  last by rewrite !mem_cat inE => /orP[]->; rewrite ?orbT.
move=> /asks/[apply] -[l listed ->].
have -> : about (if joint then 0 else v) = about v.
  by rewrite /about; case: joint.
have found : has (about v) S.
  by apply/hasP; exists (v, l); rewrite // /about eqxx orbT.
have /allP/(_ (nth (0, 0) S (find (about v) S))) := once _ listed.
rewrite mem_nth -?has_find // => /(_ isT)/implyP/(_ (nth_find _ found))/eqP->.
by rewrite mem_cat mem_head orbT.
Qed.

Lemma start_threads n m : threads_sound (start n m) (at_inputs m joint).
Proof.
move=> P Ts /(start_simulable R)[B <- sim] /inputs_supplied[I small supplied] _.
exists (fun a => B ++ I a) => [a|]; first by rewrite size_cat leq_add2l.
apply: simulable_weaken (sim _ _ supplied) _ _ => // a i.
by rewrite !mem_cat orbCA.
Qed.

Lemma program_threads n m program finish :
  Forall (fun s => obeys R t s.1 (callee s.2)) program ->
  mixed_from m (at_inputs m joint) program finish ->
  exists2 ok, finish ok &
    threads_sound (foldl extend (start n m) (unzip2 program)) ok.
Proof.
move=> gadgets; have := @start_threads n m; have := closed_start R n m.
have: m = size (outputs (start n m)) by rewrite size_mkseq.
move: (start n m) (at_inputs m joint) => c ok.
elim: gadgets c ok m => [|[r k] rest gadget _ IH] c ok _ -> closed_c sound_c.
  by exists ok.
case/andP=> typed; apply: IH; first by rewrite /= size_cat size_map.
  exact: closed_extend.
exact: extend_threads.
Qed.

End Soundness.

Section MixedCompose.
Variables (R : ring2) (t n m : nat) (program : seq (rule * call)).
Variable results : seq nat.
Hypothesis gadgets : Forall (fun s => obeys R t s.1 (callee s.2)) program.

Let composed := compose n m (unzip2 program) results.

Lemma results_simulable counted P O : each_result counted m program results ->
  incl P (wires composed) -> incl O (flatten (outputs composed)) ->
  size P + size O <= t ->
  exists2 I, forall a, size (I a) <= size P + counted * size O &
    simulable R composed (P ++ O) I.
Proof.
case/(program_threads [::] n gadgets) => ok /allP typed sound_c internal.
case/result_demands=> D /allP all_results ->; rewrite size_map => few.
pose Ts := [seq Thread counted [:: (d.1, 0)] (fun=> d.2) | d <- D].
have [||I small] := sound_c P Ts internal; rewrite ?size_map //.
  rewrite all_map; apply/allP=> d /all_results/typed.
  by rewrite /= /fine /= orbT => ->.
have -> : all_wanted Ts = D.
  rewrite /Ts; elim: (D) => // -[v i] E IH.
  by rewrite map_cons all_wanted_cons IH.
exists I => // a; apply: leq_trans (small a) _; rewrite leq_add2l count_map.
case: (counted); rewrite ?mul1n ?count_size //.
by rewrite (@eq_count _ _ pred0) ?count_pred0.
Qed.

Theorem mixed_compose_ni : mixed_ni m program results -> NI R t composed.
Proof.
move=> typed Q /incl_split[P [O [internal out -> covered]]] few.
have [I small sim] := results_simulable typed internal out few.
exists I => [a|]; first by have := small a; rewrite mul1n.
by apply: simulable_weaken sim covered _ => a i.
Qed.

Theorem mixed_compose_sni : mixed_sni m program results -> SNI R t composed.
Proof.
move=> typed P O internal out few.
have [I small sim] := results_simulable typed internal out few.
by exists I => // a; have := small a; rewrite addn0.
Qed.

Theorem mixed_compose_pini : mixed_pini m program results -> PINI R t composed.
Proof.
move=> typed P A internal few.
have [ok ok_results sound_c] := program_threads A n gadgets typed.
pose Ts := [seq Thread false [seq (v, 0) | v <- results] (fun=> i) | i <- A].
have [||I small sim] := sound_c P Ts internal; rewrite ?size_map //.
  by rewrite all_map; apply/allP=> i in_A; rewrite /= /fine /= ok_results.
exists (I 0).
  apply: leq_trans (small 0) _.
  by rewrite count_map (@eq_count _ _ pred0) ?count_pred0 ?addn0.
apply: simulable_weaken sim _ _ => [e|a i //]; move/In_cat=> probed.
apply/In_cat; case: probed; first by left.
case/In_outputs_at=> _ [i [/In_image[v result ->] in_A ->]].
right; apply/In_image; exists (v, i) => //.
rewrite /all_wanted -map_comp; apply/flatten_mapP; exists i => //.
by apply/mapP; exists (v, 0); first exact: map_f.
Qed.

End MixedCompose.

(** x + x * y, times x again: sharing 3 is the sum and 4 a copy of x. *)
Definition sum_times_copy refresh_rule refresh n :=
  [:: (BySNI, Call (isw n) [:: 0; 1]); (ByPINI, Call (xor n) [:: 0; 2]);
      (refresh_rule, Call refresh [:: 0]); (BySNI, Call (isw n) [:: 3; 4])].

Example refreshed_copy_accepted n :
  mixed_sni 2 (sum_times_copy BySNI (isw_refresh n) n) [:: 5].
Proof. by []. Qed.

Example simple_refresh_refused n :
  mixed_ni 2 (sum_times_copy ByPINI (simple_refresh n) n) [:: 5] = false.
Proof. by []. Qed.
