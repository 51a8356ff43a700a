(** GF(16) and the AES field GF(256), as rings of characteristic 2.

      GF16, GF256      numbers of 4 and 8 bits, multiplied modulo 0x13 and 0x11B
      binary_ring      the same for any modulus whose laws compute to true
      below k          the numbers of k bits
      truncate k a     a modulo 2^k
      additive f       f commutes with XOR *)
From Coq Require Import NArith Btauto Lia.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Words WordBits.

Set Implicit Arguments.
Unset Strict Implicit.

Definition additive (f : N -> N) := {morph f : a b / N.lxor a b}.
Definition truncate k a := N.modulo a (N.pow 2 k).

Ltac xor_bits :=
  apply: N.bits_inj => ?; rewrite !N.lxor_spec ?N.bits_0; btauto.

Lemma truncate_additive k : additive (truncate k).
Proof.
move=> a b; rewrite /truncate -!N.land_ones; apply: N.bits_inj => i.
by rewrite !(N.land_spec, N.lxor_spec); btauto.
Qed.

Lemma linear_additive columns : additive (linear columns).
Proof.
elim: columns => //= column rest IH a b.
rewrite !N.div2_spec N.shiftr_lxor IH -!N.bit0_odd N.lxor_spec.
by case: (N.testbit a _) (N.testbit b _) => -[]; rewrite [xorb _ _]/=; xor_bits.
Qed.

Lemma xtime_additive k modulus : additive (xtime k modulus).
Proof.
move=> a b; have double c : N.double c = N.shiftl c 1 by case: c.
rewrite /xtime !double N.shiftl_lxor N.lxor_spec.
by do 2!case: N.testbit; rewrite [xorb _ _]/=; xor_bits.
Qed.

Lemma gf_mul_additive k modulus c : additive (gf_mul k modulus ^~ c).
Proof.
case: c => //=; elim=> //= c IH a b; rewrite xtime_additive IH //.
by xor_bits.
Qed.

Definition below k := map N.of_nat (iota 0 (N.to_nat (N.pow 2 k))).

Lemma mem_below k a : (a \in below k) = N.ltb a (N.pow 2 k).
Proof.
apply/mapP/N.ltb_spec0 => [[i]|small].
  by rewrite mem_iota add0n => /andP[_ /ltP ?] ->; lia.
exists (N.to_nat a); rewrite ?N2Nat.id // mem_iota add0n.
by apply/andP; split=> //; apply/ltP; lia.
Qed.

Lemma value_below k v e : value k v e \in below k.
Proof. by rewrite mem_below; apply/N.ltb_lt/value_lt. Qed.

Lemma truncate_fits k a : N.ltb (truncate k a) (N.pow 2 k).
Proof. by apply/N.ltb_lt/N.mod_lt/N.pow_nonzero. Qed.

Section BinaryRing.
Variables k modulus : N.

Definition element := {a : N | N.ltb a (N.pow 2 k)}.
Definition element_of a : element := exist _ (truncate k a) (truncate_fits k a).
Implicit Types u v w : element.

Let all_elements := map element_of (below k).
Let basis := [seq element_of (N.pow 2 (N.of_nat i)) | i <- iota 0 (N.to_nat k)].
Let plus u v := element_of (N.lxor (sval u) (sval v)).
Let times u v := element_of (gf_mul k modulus (sval u) (sval v)).
Let null := element_of 0.
Let unit := element_of 1.

Lemma truncate_element u : truncate k (sval u) = sval u.
Proof. by case: u => a /= /N.ltb_lt/N.mod_small. Qed.

Lemma element_ofK u : element_of (sval u) = u.
Proof. exact/val_inj/truncate_element. Qed.

Lemma val_plus u v : sval (plus u v) = N.lxor (sval u) (sval v).
Proof. by rewrite /= truncate_additive !truncate_element. Qed.

Lemma mem_all_elements u : u \in all_elements.
Proof. by rewrite -(element_ofK u) map_f // mem_below; case: u. Qed.

Let in_basis u :=
  [seq e <- basis | N.land (sval e) (sval u) == sval e].

(** Associativity on a basis is enough, since products are bilinear. *)
Definition ring_laws := [&&
  all (fun u => count_mem u all_elements == 1) all_elements,
  all (fun u => foldr plus null (in_basis u) == u) all_elements,
  all (fun u => times u unit == u) all_elements,
  allrel (fun u v => times u v == times v u) all_elements all_elements &
  all (fun w => allrel (fun u v => times u (times v w) == times (times u v) w)
                  basis basis) basis].

Hypothesis laws : ring_laws.

Lemma all_elements_once u : count_mem u all_elements = 1.
Proof. by case/and5P: laws => /allP/(_ u (mem_all_elements u))/eqP. Qed.

Lemma plusA : associative plus.
Proof.
move=> u v w; apply: val_inj.
by rewrite [LHS]val_plus [RHS]val_plus !val_plus N.lxor_assoc.
Qed.

Lemma plusC : commutative plus.
Proof. by move=> u v; rewrite /plus N.lxor_comm. Qed.

Lemma plus0x : left_id null plus.
Proof. exact: element_ofK. Qed.

Lemma plusxx u : plus u u = null.
Proof. by rewrite /plus N.lxor_nilpotent. Qed.

Lemma timesC : commutative times.
Proof.
move=> u v; case/and5P: laws => _ _ _ /allrelP swap _.
by apply/eqP/swap; apply: mem_all_elements.
Qed.

Lemma timesx1 : right_id unit times.
Proof.
by move=> u; case/and5P: laws => _ _ /allP/(_ u (mem_all_elements u))/eqP.
Qed.

Lemma times1x : left_id unit times.
Proof. by move=> u; rewrite timesC timesx1. Qed.

Lemma timesDl : left_distributive times plus.
Proof.
move=> u v w; apply: val_inj; rewrite [RHS]val_plus /times val_plus /=.
by rewrite gf_mul_additive truncate_additive.
Qed.

Lemma timesDr : right_distributive times plus.
Proof. by move=> u v w; rewrite !(timesC u) timesDl. Qed.

Lemma eq_on_basis (f g : element -> element) :
  {morph f : u v / plus u v} -> {morph g : u v / plus u v} ->
  {in basis, f =1 g} -> f =1 g.
Proof.
move=> fD gD same u.
case/and5P: laws => _ /allP/(_ u (mem_all_elements u))/eqP <- _ _ _.
have : {subset in_basis u <= basis} by move=> e /[!mem_filter] /andP[].
elim: (in_basis u) => [_|e s IH sub] /=.
  by rewrite -(plusxx u) fD gD !plusxx.
rewrite fD gD same ?sub ?mem_head // IH // => e' in_s.
by rewrite sub // inE in_s orbT.
Qed.

Lemma timesA : associative times.
Proof.
case/and5P: laws => _ _ _ _ /allP on_basis u v w.
move: u; apply: eq_on_basis => [? ?|? ?|u ?]; rewrite ?timesDl //.
move: v; apply: eq_on_basis => [? ?|? ?|v ?]; rewrite ?(timesDl, timesDr) //.
move: w; apply: eq_on_basis => [? ?|? ?|w ?]; rewrite ?timesDr //.
by apply/eqP; apply: (allrelP (on_basis w _)).
Qed.

Definition binary_ring : ring2 :=
  Ring2 element_of sval all_elements_once plusA plusC plus0x plusxx
    timesA times1x timesx1 timesDl timesDr.

Lemma binary_mulC : commutative (@mul binary_ring).
Proof. exact: timesC. Qed.

Lemma to_bits_sum (s : seq binary_ring) :
  to_bits (sum s) = foldr N.lxor N0 (map (@to_bits _) s).
Proof. by elim: s => // u s IH; rewrite [LHS]val_plus; congr N.lxor. Qed.

Lemma binary_linear_additive columns :
  {morph (fun u : binary_ring =>
            of_bits (linear columns (to_bits u)) : binary_ring)
     : u v / add u v}.
Proof.
move=> u v; apply: val_inj; rewrite [RHS]val_plus [to_bits _]val_plus /=.
by rewrite linear_additive truncate_additive.
Qed.

End BinaryRing.

Lemma GF16_laws : ring_laws 4 0x13.
Proof. by vm_cast_no_check (erefl true). Qed.

Lemma GF256_laws : ring_laws 8 0x11B.
Proof. by vm_cast_no_check (erefl true). Qed.

Definition GF16 := binary_ring GF16_laws.
Definition GF256 := binary_ring GF256_laws.
