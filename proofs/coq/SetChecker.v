(** A checker for any circuit, which goes through all sets of probes.

    It simplifies each set and looks at the shares that remain. If they are too
    many, and at most [limit] shares and randoms remain, it enumerates them.
    With a limit of 0 it never looks at the ring. *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Coupling Notions.
From Maskproof Require Import Terms Tally Substitution.

Set Implicit Arguments.
Unset Strict Implicit.

(** f holds of every sublist of l with at most t members. *)
Fixpoint every T (f : seq T -> bool) t l {struct l} :=
  match l, t with
  | u :: l', t'.+1 => if every (f \o cons u) t' l' then every f t l' else false
  | _, _ => f [::]
  end.

Lemma every_mask T f t (l : seq T) m :
  every f t l -> size (mask m l) <= t -> f (mask m l).
Proof.
elim: l m f t => [|u l IH] m f t; first by rewrite mask0.
case: t => [|t]; first by rewrite leqn0 => ? /nilP->.
rewrite /=; case: ifP => // with_u without; case: m => [|[] m] /=.
- by have := IH [::] _ _ without; case: (l).
- exact: IH with_u.
exact: IH without.
Qed.

Lemma everyP T f t (l P : seq T) : every f t l -> incl P l -> size P <= t ->
  exists Q, [/\ incl P Q, size Q <= size P & f Q].
Proof.
move=> all_sets Pl few.
suff [m PQ small] : exists2 m, incl P (mask m l) & size (mask m l) <= size P.
  by exists (mask m l); split=> //; apply: every_mask (leq_trans small few).
elim: l P Pl {all_sets few} => [|u l IH] P; first by exists [::].
case/(@incl_split _ _ [:: u]) => p [p' [pu /IH[m p'm small] -> Pp]].
case: p pu Pp => [|v p] pu Pp; first by exists (false :: m) => // w /Pp/p'm.
exists (true :: m); last by rewrite /= addSn ltnS (leq_trans small) ?leq_addl.
by move=> w /Pp/In_cat[/pu[|[]]|/p'm]; [left | right].
Qed.

Definition terms_of P :=
  foldr (fun t l => if has (same t) l then l else t :: l) [::] (map term_of P).

Lemma incl_terms_of P l : incl P l -> incl (map term_of P) (terms_of l).
Proof.
move=> Pl _ /In_map[e /Pl + ->]; rewrite /terms_of.
elim: l {Pl} => //= f l; move: (foldr _ _ _) => T IH [->|/IH];
  last by case: has => //; right.
case: ifP => [|_]; last by left.
by elim: T {IH} => //= t T IH /orP[/same_eq|/IH]; [left | right].
Qed.

Section Sets.
Variables (R : ring2) (limit : nat).
Implicit Types (x y : nat -> nat -> R) (T : seq term) (D : seq (nat * nat)).

Lemma law_incl T T' : incl T T' ->
  exists g, forall k x, law k x T = map g (law k x T').
Proof.
move=> sub; suff [g E] : exists g, forall f : term -> R, map f T = g (map f T').
  by exists g => k x; rewrite -map_comp; apply: eq_map => r; apply: E.
elim: T sub => [|t T IH]; first by exists (fun=> [::]).
case/(@incl_cons_inv term) => /(In_nth Zero)[i lt_i ->] /IH[g E].
by exists (fun v => nth zero v i :: g v) => f; rewrite /= E (nth_map Zero).
Qed.

Definition depends k T D :=
  forall x y, equal_on D x y -> perm_eq (law k x T) (law k y T).

Lemma depends_read_by k T : depends k T (read_by T).
Proof.
by move=> x y xy; rewrite /law (eq_map (fun r => value_read_by r xy)).
Qed.

Lemma depends_simplify k T D : depends k (simplify k T) D -> depends k T D.
Proof.
by move=> dep x y /dep;
  rewrite (permPl (law_simplify _ _ _)) (permPr (law_simplify _ _ _)).
Qed.

Lemma depends_incl k T T' D : incl T T' -> depends k T' D -> depends k T D.
Proof. by case/law_incl=> g E dep x y /dep/(perm_map g); rewrite !E. Qed.

Definition assign D (v : seq R) a i := nth zero v (index (a, i) D).
Definition keep D x a i := if listed a i D then x a i else zero.

(** By enumeration: the shares outside I can be set to zero. *)
Definition enough k T I :=
  let D := read_by T in let f := tally k T in
  all (fun v => same_counts (f (assign D v)) (f (keep I (assign D v))))
    (tapes R (size D)).

Lemma enoughP k T I : enough k T I -> depends k T I.
Proof.
move=> /allP zeroed.
have kept x : perm_eq (law k x T) (law k (keep I x) T).
  pose v := [seq x d.1 d.2 | d <- read_by T].
  have xv : equal_on (read_by T) x (assign (read_by T) v).
    by move=> a i shown; rewrite /assign (nth_map (a, i)) ?index_mem ?nth_index.
  have /zeroed : v \in tapes R (size (read_by T)) by rewrite mem_tapes size_map.
  rewrite same_countsE -perm_tally -(permPl (depends_read_by k xv))
    => /permPl->.
  by apply: depends_read_by => a i /xv; rewrite /keep => ->.
move=> x y xy; rewrite (permPl (kept x)) (permPr (kept y)).
by apply: depends_read_by => a i _; rewrite /keep listedE; case: ifP => // /xy.
Qed.

Definition affordable k T variables :=
  variables + count id (used_by k T) <= limit.

(** T depends only on a list of shares that [fits]. *)
Definition narrow k (fits : pred (seq (nat * nat))) T :=
  if fits (read_by T) then true else
  let T := simplify k T in let D := read_by T in
  if fits D then true
  else if affordable k T (size D) then
    let I := [seq d <- D | ~~ enough k T (rem d D)] in
    if fits I then enough k T I else false
  else false.

Lemma narrowP k fits T : narrow k fits T -> exists2 D, fits D & depends k T D.
Proof.
rewrite /narrow; case: ifP => [fit _|_].
  by exists (read_by T); last apply: depends_read_by.
case: ifP => [fit _|_].
  by eexists; last apply/depends_simplify/depends_read_by.
case: ifP => // _; case: ifP => // fit /enoughP/depends_simplify dep.
by eexists; last apply: dep.
Qed.

Lemma depends_simulable c P T D I :
  depends (randoms c) T D -> incl (map term_of P) T ->
  (forall a i, (a, i) \in D -> i \in I a) -> simulable R c P I.
Proof.
move=> dep /depends_incl/(_ dep) {}dep DI x y xy; rewrite !law_term_of.
by apply: dep => a i /DI/xy.
Qed.

Definition sni_by_sets t c :=
  let internal := terms_of (wires c) in
  every (fun O =>
      every (fun P => narrow (randoms c) (at_most (size P)) (P ++ O))
        (t - size O) internal)
    t (terms_of (flatten (outputs c))).

Theorem sni_by_sets_sound t c : sni_by_sets t c -> SNI R t c.
Proof.
move=> checked P O /incl_terms_of internal /incl_terms_of output few.
have [|O' [OO' /[1!size_map] small_O {}checked]] := everyP checked output.
  by rewrite size_map (leq_trans (leq_addl _ _) few).
have [|P' [PP' /[1!size_map] small_P /narrowP[D fit dep]]] :=
  everyP checked internal.
  by rewrite size_map; arith.
exists (indices D) => [a|]; first exact: leq_trans (at_mostP a fit) small_P.
apply: depends_simulable dep _ _ => [|a i]; last by rewrite mem_indices.
by rewrite map_cat; apply: incl_app_app.
Qed.

Definition indices_outside (A : seq nat) D :=
  undup [seq d.2 | d <- D & d.2 \notin A].

Definition pini_by_sets t c :=
  let internal := terms_of (wires c) in
  every (fun A =>
      let O := terms_of (Const 0 :: outputs_at c A) in
      every (fun P =>
          narrow (randoms c) (fun D => size (indices_outside A D) <= size P)
            (P ++ O))
        (t - size A) internal)
    t (iota 0 (foldr (maxn \o size) 0 (outputs c))).

Theorem pini_by_sets_sound t c : pini_by_sets t c -> PINI R t c.
Proof.
rewrite /pini_by_sets; set n := foldr _ 0 _.
move=> checked P A /incl_terms_of internal few.
pose A' := filter (mem A) (iota 0 n).
have small_A : size A' <= size A.
  by apply: uniq_leq_size (filter_uniq _ (iota_uniq 0 n)) _
    => i /[1!mem_filter] /andP[].
have := every_mask (m := map (mem A) (iota 0 n)) checked;
  rewrite -filter_mask -/A'.
move/(_ (leq_trans small_A (leq_trans (leq_addl _ _) few)))/everyP/(_ internal).
case=> [|P' [PP' /[1!size_map] small_P /narrowP[D fit dep]]].
  have room : size A' + size P <= t.
    by rewrite addnC (leq_trans _ few) ?leq_add2l.
  by rewrite size_map leq_subRL // (leq_trans (leq_addr _ _) room).
exists (indices_outside A' D); first exact: leq_trans fit small_P.
apply: depends_simulable dep _ _ => [|a i shown]; last first.
  rewrite mem_cat mem_undup; case: (boolP (i \in A)) => // outside.
  by apply/mapP; exists (a, i); rewrite // !mem_filter /= (negPf outside).
rewrite map_cat; apply: incl_app_app => //; apply: incl_terms_of.
move=> _ /In_outputs_at[o [i [out iA ->]]].
have [lt_i|ge_i] := ltnP i (size o); last by left; rewrite nth_default.
right; apply/In_outputs_at; exists o, i; rewrite mem_filter mem_iota /= iA;
  split=> //.
rewrite /n; elim: (outputs c) out => //= o' l IH [->|/IH];
  rewrite leq_max ?lt_i //.
by move->; rewrite orbT.
Qed.

End Sets.

Section Probing.
Variables (R : ring2) (limit : nat) (c : circuit).
Let k := randoms c.
Let n := shares c.

Definition hidden T :=
  forall s s' : seq R, size s = inputs c -> size s' = inputs c ->
  perm_eq (mixed (fun x => law k x T) n s) (mixed (fun x => law k x T) n s').

Definition hides T :=
  if narrow R 0 k (fun D => (0 < n) && at_most n.-1 D) T then true else
  let T := simplify k T in
  if affordable limit k T (inputs c * n) then
    let f := mixed (tally k T) n in
    let first := f (nseq (inputs c) zero) in
    all (fun s => same_counts (f s) first) (tapes R (inputs c))
  else false.

Lemma hidesP T : hides T -> hidden T.
Proof.
rewrite /hides;
  case: ifP => [/narrowP[D /andP[n_gt0 fit] dep] _|_] => [s s' size_s size_s'|].
  apply/coupled_eq/coupled_flatten.
  apply: coupled_weaken (@sharings_coupled _ _ (indices D) _ _ _ _) _
    => [|a|x y _ _ xy].
  - by rewrite size_s.
  - by rewrite -(prednK n_gt0) ltnS at_mostP.
  by apply/coupled_eq/dep => a i; rewrite -mem_indices => /xy.
case: ifP => // _ /allP alike s s' /eqP + /eqP;
  rewrite -!mem_tapes => /alike + /alike.
have simpler v :=
  perm_mixed n v (fun x : nat -> nat -> R => law_simplify x k T).
rewrite -(permPl (simpler s)) -(permPr (simpler s')) perm_mixed_tally
  !same_countsE.
by move=> /permPl-> /permPr->.
Qed.

Lemma leakage_mixed (s : seq R) P g T :
  (forall x, law k x (map term_of P) = map g (law k x T)) ->
  leakage c s P = map g (mixed (fun x => law k x T) n s).
Proof.
move=> E; rewrite map_flatten -map_comp; congr flatten.
by apply: eq_map => x; rewrite law_term_of E.
Qed.

Definition probing_by_sets t :=
  every hides t (terms_of (wires c ++ flatten (outputs c))).

Theorem probing_by_sets_sound t : probing_by_sets t -> Probing R t c.
Proof.
move=> checked P /incl_terms_of probes few s s' size_s size_s'.
have [|T [/(law_incl R)[g E] _ /hidesP hid]] :=
  everyP checked probes; first by rewrite size_map.
by rewrite !(leakage_mixed _ (E k)); apply/perm_map/hid.
Qed.

End Probing.
