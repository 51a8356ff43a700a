(** The verified checker of witnesses: [refutes_sound] proves that a property
    fails.

    A witness lists probes, and one distinction for each share that they need.
    A distinction is two inputs that differ in that share alone, and a formula
    on the probes whose distribution differs between them. Against probing
    security, share 0 of an input stands for its secret. *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Terms Tally SetChecker Checker.

Set Implicit Arguments.
Unset Strict Implicit.

Record distinction := Distinction {
  varied : nat * nat;        (* an input and an index *)
  first_input : seq (seq N); (* the shares of each input *)
  second_value : N;          (* of the varied share *)
  statistic : expr           (* in which [Rand j] stands for probe j *)
}.

Record witness := Witness {
  on_wires : seq nat;        (* positions in [wires] *)
  on_outputs : seq nat;      (* in [flatten outputs]; for PINI, share indices *)
  distinctions : seq distinction
}.

Definition pick (l : seq expr) positions :=
  [seq nth (Const 0) l i | i <- positions & i < size l].

Lemma incl_pick l positions : incl (pick l positions) l.
Proof.
move=> _ /In_image[i /[1!mem_filter] /andP[lt_i _] ->].
by apply/(In_nth (Const 0)); exists i.
Qed.

Section Refute.
Variables (R : ring2) (limit : nat) (c : circuit).
Let k := randoms c.

Definition first_shares d a i : R :=
  of_bits (nth N0 (nth [::] (first_input d) a) i).

Definition second_shares d a i :=
  if (a, i) == varied d then of_bits (second_value d) else first_shares d a i.

(** The statistic as a term, in which randoms may cancel. *)
Definition observed P d :=
  let test := term_of (statistic d) in
  if nilp (reads test [::]) then [:: replace (nth Zero (map term_of P)) test]
    else [::].

Lemma law_observed P d : exists g, forall x : nat -> nat -> R,
  law k x (observed P d) = map g (distribution c x P).
Proof.
rewrite /observed; move: (term_of _) => test; case: nilP => [no_shares|_];
  last first.
  by exists (fun=> [::]) => x; rewrite -map_comp.
exists (fun v => [:: value (fun _ _ => zero) v test]) => x.
rewrite -map_comp; apply: eq_map => r /=; congr [:: _].
rewrite (@value_replace _ x r (map (eval x r) P)).
  by case: (@value_reads R x (fun _ _ => zero) (map (eval x r) P) test [::]);
    rewrite ?no_shares.
by elim: P => [|e P IH] [|j] //=; rewrite value_term_of.
Qed.

Definition distinguishes P d :=
  let T := observed P d in
  if affordable limit k T 0 then
    ~~ same_counts (tally k T (first_shares d)) (tally k T (second_shares d))
  else false.

Lemma distinguishesP P I ds a i :
  all (distinguishes P) ds -> simulable R c P I ->
  (a, i) \in map varied ds -> i \in I a.
Proof.
move=> + sim; elim: ds => //= d ds IH /andP[+ /IH{}IH] /predU1P[E|//].
rewrite /distinguishes; case: ifP => // _; apply: contraR => unseen.
rewrite same_countsE -perm_tally; have [g gE] := law_observed P d.
rewrite !gE; apply/perm_map/sim => b j; rewrite /second_shares -E.
by case: eqP => // -[-> ->]; rewrite (negPf unseen).
Qed.

Definition secrets_of (x : nat -> nat -> R) := mkseq (x^~ 0) (inputs c).

Definition leaks P d :=
  let T := observed P d in
  if affordable limit k T (maxn (inputs c * (shares c).-1) (shares c)) then
    let f x := mixed (tally k T) (shares c) (secrets_of x) in
    ~~ same_counts (f (first_shares d)) (f (second_shares d))
  else false.

Lemma leaksP P d : leaks P d ->
  ~~ perm_eq (leakage c (secrets_of (first_shares d)) P)
    (leakage c (secrets_of (second_shares d)) P).
Proof.
rewrite /leaks; case: ifP => // _; apply: contra.
have [g gE] := law_observed P d.
rewrite same_countsE -perm_mixed_tally => /(perm_map g).
by rewrite !map_flatten -!map_comp /mixed !(eq_map (fun x => gE (share x))).
Qed.

Definition needs_more n P ds :=
  all (distinguishes P) ds && ~~ at_most n (undup (map varied ds)).

Lemma needs_moreP n P ds : needs_more n P ds ->
  ~ exists2 I, forall a, size (I a) <= n & simulable R c P I.
Proof.
case/andP=> shown /allPn[[a _] _ /= /negP many] [I few sim]; apply: many.
apply: leq_trans (few a); apply: uniq_leq_size => [|i]; last first.
  by rewrite mem_indices mem_undup; apply: distinguishesP shown sim.
rewrite map_inj_in_uniq ?filter_uniq ?undup_uniq // => -[b i] [b' j].
by rewrite !mem_filter !eqnE /= => /andP[/eqP-> _] /andP[/eqP-> _] ->.
Qed.

Definition refutes notion t w :=
  let P := pick (wires c) (on_wires w) in
  let O := pick (flatten (outputs c)) (on_outputs w) in
  let A := on_outputs w in let ds := distinctions w in
  match notion with
  | probing =>
      (size (P ++ O) <= t) && if ds is d :: _ then leaks (P ++ O) d else false
  | ni => (size (P ++ O) <= t) && needs_more (size (P ++ O)) (P ++ O) ds
  | sni => (size P + size O <= t) && needs_more (size P) (P ++ O) ds
  | pini =>
      [&& size P + size A <= t, all (distinguishes (P ++ outputs_at c A)) ds
        & size P < size (indices_outside A (map varied ds))]
  end.

Theorem refutes_sound notion t w :
  refutes notion t w = true -> ~ secure notion R t c.
Proof.
have internal := @incl_pick (wires c) (on_wires w).
have output := @incl_pick (flatten (outputs c)) (on_outputs w).
have both := incl_app_app internal output.
case: notion => /andP[few].
- case: distinctions => // d _ /leaksP/negP differ holds.
  by apply/differ/holds; rewrite ?size_mkseq.
- by move=> /needs_moreP many holds; apply/many/holds.
- by move=> /needs_moreP many holds; apply/many/holds.
case/andP=> shown;
  rewrite ltnNge => /negP many /(_ _ _ internal few)[B small sim].
apply/many/(leq_trans _ small)/(uniq_leq_size (undup_uniq _)) => i.
rewrite mem_undup => /mapP[[a j] /[1!mem_filter] /= /andP[outside needed] ->].
by have := distinguishesP shown sim needed; rewrite mem_cat (negPf outside).
Qed.

End Refute.
