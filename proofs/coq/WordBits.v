(** The bits of words, sums and differences.

      bit k v e i      bit i of e, for i < k, in a form that computes
      ripple a b c     c i is the carry into bit i of a sum of a and b
      bitwise          proves an equality of formulas over bits *)
From Coq Require Import NArith Bool Btauto Lia.
From mathcomp Require Import ssreflect.
From Maskproof Require Import Words.
Local Open Scope N_scope.

Section Bits.
Variables (k : N) (v : valuation).
Local Notation value := (value k v).

Fixpoint bit (e : word) (i : N) : bool :=
  match e with
  | WConst bits => N.testbit bits i
  | WNot e => negb (bit e i)
  | WXor e f => xorb (bit e i) (bit f i)
  | WAnd e f => bit e i && bit f i
  | WOr e f => bit e i || bit f i
  | WShl e d => (d <=? i) && bit e (i - d)
  | _ => N.testbit (value e) i
  end.

Lemma modulus_nonzero : 2 ^ k <> 0.
Proof. exact: N.pow_nonzero. Qed.

Lemma value_lt e : value e < 2 ^ k.
Proof. by case: e => *; apply: N.mod_lt modulus_nonzero. Qed.

Lemma value_mod e : value e mod 2 ^ k = value e.
Proof. exact: N.mod_small (value_lt e). Qed.

Lemma testbit_value e i : i < k -> N.testbit (value e) i = bit e i.
Proof.
elim: e i => //= [c|e IH|e IH f IH'|e IH f IH'|e IH f IH'|e IH d] i low;
  rewrite N.mod_pow2_bits_low // ?N.lxor_spec ?N.land_spec ?N.lor_spec;
  rewrite ?N.ones_spec_low ?IH ?IH' ?xorb_true_r //.
case: N.leb_spec => ?; last exact: N.shiftl_spec_low.
by rewrite N.shiftl_spec_high' // IH //; lia.
Qed.

Lemma testbit_high e i : k <= i -> N.testbit (value e) i = false.
Proof. by rewrite -value_mod; apply: N.mod_pow2_bits_high. Qed.

Lemma value_by_bits e n :
  (forall i, i < k -> bit e i = N.testbit n i) -> value e = n mod 2 ^ k.
Proof.
move=> same; apply: N.bits_inj => i; case: (N.lt_ge_cases i k) => ?.
  by rewrite N.mod_pow2_bits_low // testbit_value // same.
by rewrite testbit_high // N.mod_pow2_bits_high.
Qed.

Lemma same_value e f :
  (forall i, i < k -> bit e i = bit f i) -> value e = value f.
Proof.
move=> same; rewrite -(value_mod f); apply: value_by_bits => i low.
by rewrite testbit_value ?same.
Qed.

Lemma value_xor e f : value (WXor e f) = N.lxor (value e) (value f).
Proof.
apply: N.bits_inj => i; rewrite N.lxor_spec.
by case: (N.lt_ge_cases i k) => ?;
  [rewrite !testbit_value | rewrite !testbit_high].
Qed.

Lemma value_and e f : value (WAnd e f) = N.land (value e) (value f).
Proof.
apply: N.bits_inj => i; rewrite N.land_spec.
by case: (N.lt_ge_cases i k) => ?;
  [rewrite !testbit_value | rewrite !testbit_high].
Qed.

Lemma value_or e f : value (WOr e f) = N.lor (value e) (value f).
Proof.
apply: N.bits_inj => i; rewrite N.lor_spec.
by case: (N.lt_ge_cases i k) => ?;
  [rewrite !testbit_value | rewrite !testbit_high].
Qed.

Lemma value_not e : value (WNot e) + value e + 1 = 2 ^ k.
Proof.
have disjoint : N.land (value (WNot e)) (value e) = 0.
  rewrite -value_and (value_by_bits _ 0) => [|i _ /=]; last by btauto.
  exact: N.mod_0_l modulus_nonzero.
rewrite (N.add_nocarry_lxor _ _ disjoint) -value_xor.
rewrite (value_by_bits _ (N.ones k)) => [|i low]; last first.
  by rewrite N.ones_spec_low //=; btauto.
by have := modulus_nonzero; rewrite N.ones_equiv => ?; rewrite N.mod_small; lia.
Qed.

Definition ripple (a b : word) (c : N -> bool) := forall i, i < k ->
  c (i + 1) = xorb (bit a i && bit b i) (xorb (bit a i) (bit b i) && c i).

Lemma add_bits a b carry_in : exists c, c 0 = carry_in /\ ripple a b c /\
  forall i, i < k -> N.testbit (value a + value b + N.b2n carry_in) i
                     = xorb (xorb (bit a i) (bit b i)) (c i).
Proof.
have [c [-> [next first]]] := N.add_carry_bits (value a) (value b) carry_in.
exists (N.testbit c); split=> //; split=> i low.
  rewrite N.add_1_r -N.div2_bits next !(N.lor_spec, N.land_spec).
  by rewrite !testbit_value //; btauto.
by rewrite !N.lxor_spec !testbit_value.
Qed.

Lemma sub_as_add a b :
  value a + 2 ^ k - value b = value a + value (WNot b) + N.b2n true.
Proof. by have := value_not b; rewrite [N.b2n _]/=; lia. Qed.

Lemma sub_bits a b : exists c, c 0 = true /\ ripple a (WNot b) c /\
  forall i, i < k -> N.testbit (value (WSub a b)) i
                     = xorb (xorb (bit a i) (negb (bit b i))) (c i).
Proof.
have [c [first [next sum]]] := add_bits a (WNot b) true.
exists c; do 2!split=> //; move=> i low.
by rewrite -[RHS]sum // -sub_as_add; apply: N.mod_pow2_bits_low.
Qed.

Lemma sub_add a b : (value (WSub a b) + value b) mod 2 ^ k = value a.
Proof.
have ? := modulus_nonzero; have ? := value_lt b.
rewrite /= N.add_mod_idemp_l //.
have -> : value a + 2 ^ k - value b + value b = value a + 1 * 2 ^ k by lia.
by rewrite N.mod_add // value_mod.
Qed.

(** a - b = ~(~a + b) *)
Lemma sub_by_not a b e : value e = (value (WNot a) + value b) mod 2 ^ k ->
  value (WNot e) = value (WSub a b).
Proof.
move=> sum; have := N.div_mod (value (WNot a) + value b) _ modulus_nonzero.
rewrite -sum; move: (_ / _) => q quotient.
have not_a := value_not a; have not_e := value_not e; have ? := value_lt b.
have q_small : q = 0 \/ q = 1 by nia.
apply: (N.mod_unique _ _ (1 - q)); first exact: value_lt.
by rewrite -!/(Words.value _ _ _); case: q_small quotient => ->; lia.
Qed.

End Bits.

Lemma testbit_ones d i : N.testbit (N.ones d) i = negb (d <=? i).
Proof.
by case: N.leb_spec; [apply: N.ones_spec_high | apply: N.ones_spec_low].
Qed.

Ltac bitwise :=
  cbn -[N.testbit N.ones N.leb N.sub]; rewrite ?testbit_ones; btauto.
