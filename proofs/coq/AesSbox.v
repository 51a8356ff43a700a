(** The masked AES S-boxes of maskproof.reference.aes_sbox compute the S-box
    of FIPS 197, for every share count.

      inverse k modulus a  the b with a * b = 1, found by search; 0 for 0
      sbox                 FIPS 197, section 5.1.1

    Each gadget takes one sharing. It draws randoms from number 0, or from
    [first], in batches of one for each pair of shares. *)
From Coq Require Import NArith.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Gadgets.
From Maskproof Require Import Words WordBits Fields FieldGadgets.

Section Standard.
Local Open Scope N_scope.

Definition inverse k modulus a :=
  head 0 [seq b <- below k | gf_mul k modulus a b =? 1].

Definition sbox (byte : N) : N :=
  let inverted := inverse 8 0x11B byte in
  let b i := N.testbit inverted (i mod 8) in
  let b' i := foldr xorb (N.testbit 0x63 i)
                [:: b i; b (i + 4); b (i + 5); b (i + 6); b (i + 7)] in
  foldr N.add 0 [seq 2 ^ i | i <- below 3 & b' i].

Example sbox_first_row : map sbox (below 4) =
  [:: 0x63; 0x7C; 0x77; 0x7B; 0xF2; 0x6B; 0x6F; 0xC5;
      0x30; 0x01; 0x67; 0x2B; 0xFE; 0xD7; 0xAB; 0x76].
Proof. by vm_compute. Qed.

Example sbox_53 : sbox 0x53 = 0xED.
Proof. by vm_compute. Qed.

End Standard.

Definition batches count (x : seq word) := count * size (pairs (size x)).

Local Notation mul256 := (masked_mul 8 0x11B).
Local Notation power256 := (masked_power 8 0x11B).
Local Notation mul16 := (masked_mul 4 0x13).
Local Notation power16 := (masked_power 4 0x13).

Definition finish_chain x15 x12 x2 :=
  mul256 (batches 5 x2) (mul256 (batches 4 x2) (power256 x15 16) x12) x2.

Definition sec_exp254 x :=
  let x3 := masked_h 8 0x11B 0 x 2 in
  finish_chain (masked_h 8 0x11B (batches 2 x) x3 4) (power256 x3 4)
    (power256 x 2).

Definition sec_exp254_refreshed x :=
  let x2 := masked_refresh 8 0x11B 0 (power256 x 2) in
  let x3 := mul256 (batches 1 x) x2 x in
  let x12 := masked_refresh 8 0x11B (batches 2 x) (power256 x3 4) in
  finish_chain (mul256 (batches 3 x) x3 x12) x12 x2.

Definition sec_inv4_from first x :=
  mul16 (first + batches 2 x) (power16 (masked_h 4 0x13 first x 2) 4)
    (power16 x 2).

Definition sec_inv4 := sec_inv4_from 0.

Definition to_tower := [:: 0x01; 0x21; 0x44; 0x4E; 0x34; 0xDA; 0x3C; 0xE2]%num.
Definition from_tower :=
  [:: 0x01; 0x5C; 0xE0; 0x50; 0xF3; 0x03; 0xE4; 0x3B]%num.

Definition tower_inverse x :=
  let high := masked_linear 8 (map (N.shiftr^~ 4%num) to_tower) x in
  let low := masked_linear 8 (map (N.land^~ 15%num) to_tower) x in
  let both := masked_xor high low in
  let scaled := masked_linear 4 (columns_of 4 (gf_mul 4 0x13 0xC)) in
  let norm := masked_xor (scaled (power16 high 2)) (mul16 0 both low) in
  let inverted := sec_inv4_from (batches 1 x) norm in
  masked_xor
    (masked_linear 4 (drop 4 from_tower) (mul16 (batches 4 x) inverted high))
    (masked_linear 4 (take 4 from_tower) (mul16 (batches 5 x) inverted both)).

Definition affine_columns :=
  [:: 0x1F; 0x3E; 0x7C; 0xF8; 0xF1; 0xE3; 0xC7; 0x8F]%num.

Definition affine x :=
  if masked_linear 8 affine_columns x is first :: rest
  then WXor first (WConst 0x63) :: rest else [::].

Definition aes_sbox x := affine (sec_exp254 x).
Definition aes_sbox_refreshed x := affine (sec_exp254_refreshed x).
Definition aes_sbox_tower x := affine (tower_inverse x).

Section Correctness.
Variables (v : valuation) (x : seq word).

Lemma by_all_inputs k y (f spec : N -> N) :
  (forall u, splits k v (size x) x u -> splits k v (size x) y (f u)) ->
  all (fun u => f u == spec u) (below k) ->
  unmask k v y = spec (unmask k v x).
Proof.
move=> run /allP/(_ _ (unmask_below k v x))/eqP <-.
by case: (run (unmask k v x)).
Qed.

Lemma splits_affine n y u : 0 < n -> splits 8 v n y u ->
  splits 8 v n (affine y) (N.lxor (truncate 8 (linear affine_columns u)) 0x63).
Proof.
move=> + /(splits_linear _ 8 _ _ affine_columns)[sized <-].
rewrite -sized /affine; case: masked_linear => // first rest _; split=> //.
by rewrite !unmask_cons value_xor -[value 8 v (WConst _)]/0x63%num; xor_bits.
Qed.

(** Follows the secret through each step, then tries all its values. *)
Local Ltac follow :=
  eapply by_all_inputs;
  [intros u input_splits;
   cbv beta zeta delta [sec_exp254 sec_exp254_refreshed finish_chain sec_inv4
                        sec_inv4_from tower_inverse masked_power aes_sbox
                        aes_sbox_refreshed aes_sbox_tower];
   repeat lazymatch goal with
   | |- splits _ _ _ x _ => exact input_splits
   | |- splits _ _ _ (masked_linear _ _ _) _ => eapply splits_linear
   | |- splits _ _ _ (masked_xor _ _) _ => eapply splits_xor
   | |- splits _ _ _ (masked_mul _ _ _ _ _) _ => eapply splits_mul
   | |- splits _ _ _ (masked_h _ _ _ _ _) _ => eapply splits_h
   | |- splits _ _ _ (masked_refresh _ _ _ _) _ => eapply splits_refresh
   | |- splits _ _ _ (affine _) _ => eapply splits_affine; [assumption |]
   | |- is_true (ring_laws 4 _) => exact GF16_laws
   | |- is_true (ring_laws 8 _) => exact GF256_laws
   end
  | vm_cast_no_check (erefl true)].

Theorem sec_inv4_correct :
  unmask 4 v (sec_inv4 x) = inverse 4 0x13 (unmask 4 v x).
Proof. by follow. Qed.

Theorem sec_exp254_correct :
  unmask 8 v (sec_exp254 x) = inverse 8 0x11B (unmask 8 v x).
Proof. by follow. Qed.

Theorem sec_exp254_refreshed_correct :
  unmask 8 v (sec_exp254_refreshed x) = inverse 8 0x11B (unmask 8 v x).
Proof. by follow. Qed.

Theorem tower_inverse_correct :
  unmask 8 v (tower_inverse x) = inverse 8 0x11B (unmask 8 v x).
Proof. by follow. Qed.

Theorem aes_sbox_correct : 0 < size x ->
  unmask 8 v (aes_sbox x) = sbox (unmask 8 v x).
Proof. by move=> some_share; follow. Qed.

Theorem aes_sbox_refreshed_correct : 0 < size x ->
  unmask 8 v (aes_sbox_refreshed x) = sbox (unmask 8 v x).
Proof. by move=> some_share; follow. Qed.

Theorem aes_sbox_tower_correct : 0 < size x ->
  unmask 8 v (aes_sbox_tower x) = sbox (unmask 8 v x).
Proof. by move=> some_share; follow. Qed.

End Correctness.
