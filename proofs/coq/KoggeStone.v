(** Why a Kogge-Stone network finds the carries of a sum, at every word size.

      levels k carry_in  the distance of each level, and whether another
                         follows, as in maskproof.reference.kogge_stone
      network            runs a masked level function over those levels
      level_correct      what one level must do to the propagate bits p and
                         the generate bits g, under an invariant on the masks
      with_carries c z g z ^ (g << 1), with the incoming carry c as bit 0 *)
From Coq Require Import NArith List Bool Btauto Lia.
From mathcomp Require Import ssreflect ssrfun.
From Maskproof Require Import Words WordBits TwoShare.
Local Open Scope N_scope.
Local Open Scope word_scope.

Fixpoint doublings (more : nat) (distance : N) : list (N * bool) :=
  if more is S more then (distance, true) :: doublings more (2 * distance)
  else (distance, false) :: nil.

Definition levels k (carry_in : bool) :=
  let span := if carry_in then k else k - 1 in
  doublings (N.to_nat (N.size (span - 1) - 1)) 1.

(** From p, g and a distance: the next p and the next g. *)
Definition level := two -> two -> N -> two * two.

Fixpoint network (step : level) (todo : list (N * bool)) (p g : two) : two :=
  if todo is (distance, more) :: todo then
    let next := step p g distance in
    network step todo (if more then next.1 else p) next.2
  else g.

Definition moved (carry_in : bool) g :=
  if carry_in then g (<<) 1 (|) WConst (N.ones 1) else g (<<) 1.

Definition with_carries carry_in (z g : two) : two :=
  (z.1 (+) moved carry_in g.1 (+) (g.2 (<<) 1), z.2).

Section Network.
Variables (k : N) (v : valuation) (carry_in : bool).
Variables (masks : two -> two -> Prop) (step : level).
Local Notation bit := (bit k v).
Local Notation clear_bit x := (bit (clear x)).

Definition level_correct := forall p g d, masks p g ->
  let next := step p g d in
  masks next.1 next.2 /\ forall i,
    clear_bit next.1 i = clear_bit p i && bit (clear p (<<) d) i /\
    (clear_bit p i && clear_bit g i = false ->
     clear_bit next.2 i = xorb (clear_bit g i)
       (clear_bit p i && if d <=? i then clear_bit g (i - d) else carry_in)).

Hypothesis step_correct : level_correct.

Section Carries.
Variable c : N -> bool.
Hypothesis c0 : c 0 = carry_in.

(** Bit i of p and g sums up the d bits that end at i. *)
Definition covers d p g := forall i, i < k ->
  c (i + 1) = xorb (clear_bit g i) (clear_bit p i && c (i + 1 - d)) /\
  (clear_bit p i = true -> d <= i + 1 /\ clear_bit g i = false).

Lemma covers_double d p g : masks p g -> covers d p g ->
  covers (2 * d) (step p g d).1 (step p g d).2.
Proof.
move=> /(step_correct _ _ d)[_ next] old i low.
have [sum apart] := old i low; have [-> ->] := next i; last first.
  by case: (clear_bit p i) apart => // /(_ eq_refl)[].
rewrite sum -[bit (_ (<<) d) i]/((d <=? i) && clear_bit p (i - d)).
case: N.leb_spec => far; last first.
  have -> : i + 1 - d = 0 by lia.
  by rewrite c0 andb_false_r; split=> //; btauto.
have [|sum' apart'] := old (i - d); first by lia.
have -> : i + 1 - 2 * d = i - d + 1 - d by lia.
have -> : i + 1 - d = i - d + 1 by lia.
split; first by rewrite sum'; btauto.
case/andb_prop => /apart[_ ->] /apart'[? ->].
by rewrite andb_false_r; split=> //; lia.
Qed.

Lemma covers_network more d p g : masks p g -> covers d p g -> exists p',
  covers (2 ^ N.of_nat more * (2 * d)) p' (network step (doublings more d) p g).
Proof.
elim: more d p g => [|more IH] d p g ok /(covers_double _ _ _ ok) next.
  by rewrite N.mul_1_l; exists (step p g d).1.
rewrite Nat2N.inj_succ N.pow_succ_r' (N.mul_comm 2) -N.mul_assoc.
by apply: IH next; case: (step_correct _ _ d ok).
Qed.

Lemma network_carries p g i : masks p g -> covers 1 p g -> i + 1 < k ->
  clear_bit (network step (levels k carry_in) p g) i = c (i + 1).
Proof.
rewrite /levels; set span := (if _ then _ else _); set more := N.to_nat _.
move=> ok /(covers_network more _ _ _ ok)[p'] + low.
set reach := _ * _; have : span <= reach.
  have := N.size_gt (span - 1); rewrite /reach /more N2Nat.id.
  move: (N.size _) => size; have := N.pow_le_mono_r 2 size (N.succ (size - 1)).
  by rewrite N.pow_succ_r'; lia.
rewrite /span => enough /(_ i)[|->]; first by lia.
case: (clear_bit p' i) => [/(_ eq_refl)[near _]|_]; last by btauto.
have -> : i + 1 - reach = 0 by case: (carry_in) enough; lia.
by rewrite c0; case: (carry_in) enough => ?; [lia | btauto].
Qed.

End Carries.

Theorem network_sum a b p g z :
  masks p g ->
  (forall i, clear_bit p i = xorb (bit a i) (bit b i)) ->
  (forall i, clear_bit g i = bit a i && bit b i) ->
  (forall i, clear_bit z i = xorb (bit a i) (bit b i)) ->
  secret k v (with_carries carry_in z (network step (levels k carry_in) p g))
  = (value k v a + value k v b + N.b2n carry_in) mod 2 ^ k.
Proof.
move=> ok pE gE zE; set carries := network _ _ _ _.
rewrite secretE; apply: value_by_bits => i low.
have [c [c0 [cS ->]]] // := add_bits k v a b carry_in.
have start : covers c 1 p g.
  move=> j ?; rewrite pE gE N.add_sub cS //; split=> // differ.
  by split; [lia | case: (bit a j) (bit b j) differ => -[]].
have -> : c i = if 1 <=? i then clear_bit carries (i - 1) else carry_in.
  case: N.leb_spec => ?; last by have -> : i = 0 by lia.
  by rewrite (network_carries c) // N.sub_add.
by rewrite -zE; move: carries => ?; case: (carry_in); bitwise.
Qed.

End Network.
