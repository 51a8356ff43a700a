(** The gadgets of maskproof.reference.field_gadgets, on sharings of words.

      call               the output of a circuit on sharings of words, with
                         randoms numbered from [first]
      masked_mul, masked_h, masked_refresh
                         calls of [isw], [sec_h] and [isw_refresh]
      masked_linear, masked_power, masked_xor   share-wise operations
      splits k v n s u   s is a sharing of u in n shares of k bits *)
From Coq Require Import NArith Btauto.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Gadgets Sums Correctness SecH.
From Maskproof Require Import Words WordBits Fields Barrett.

Section Gadgets.
Variables k modulus : N.

Fixpoint embed product (args : seq (seq word)) tape (e : expr) : word :=
  let embed := embed product args tape in
  match e with
  | Share a i => nth (WConst 0) (nth [::] args a) i
  | Rand j => nth (WConst 0) tape j
  | Const bits => WConst bits
  | Not e => WXor (embed e) (WConst 1)
  | Add e f => WXor (embed e) (embed f)
  | Mul e f => product (embed e) (embed f)
  | Linear columns e => WLinear k columns (embed e)
  end.

Definition call product c first args :=
  map (embed product args (map WRand (iota first (randoms c))))
    (head [::] (outputs c)).

Definition gf_power a exponent := iter exponent (gf_mul k modulus a) 1%num.

(** The matrix of f, if f is linear. *)
Definition columns_of (f : N -> N) :=
  [seq f (N.pow 2 (N.of_nat i)) | i <- iota 0 (N.to_nat k)].

Definition masked_linear columns (x : seq word) := map (WLinear k columns) x.

Definition masked_power x exponent :=
  masked_linear (columns_of (gf_power^~ exponent)) x.

Definition masked_xor (x y : seq word) := [seq WXor p.1 p.2 | p <- zip x y].

Definition masked_mul_by product first x y :=
  call product (isw (size x)) first [:: x; y].

Definition masked_mul := masked_mul_by (WMul modulus).

Definition masked_h first x exponent :=
  call (WMul modulus) (sec_h (columns_of (gf_power^~ exponent)) (size x))
    first [:: x].

Definition masked_refresh first x :=
  call (WMul modulus) (isw_refresh (size x)) first [:: x].

End Gadgets.

Definition field_modulus k : N := if N.eqb k 4 then 0x13%num else 0x11B%num.

Definition sec_mult_barrett k :=
  masked_mul_by k (if N.eqb k 4 then barrett_mul16 else barrett_mul256) 0.

Definition splits k v n (s : seq word) u := size s = n /\ unmask k v s = u.

Lemma unmask_cons k v e s :
  unmask k v (e :: s) = N.lxor (value k v e) (unmask k v s).
Proof. by []. Qed.

Lemma unmask_below k v s : unmask k v s \in below k.
Proof.
suff -> : unmask k v s = value k v (foldr WXor (WConst 0) s).
  exact: value_below.
by elim: s => // e s IH; rewrite unmask_cons IH -value_xor.
Qed.

Lemma splits_linear from k v n columns x u : splits from v n x u ->
  splits k v n (masked_linear from columns x) (truncate k (linear columns u)).
Proof.
case=> <- <-; split; first exact: size_map.
elim: x => [|e x IH]; rewrite ?unmask_cons ?linear_additive.
  by rewrite -[unmask from v _]/(N.lxor 0 0) linear_additive N.lxor_nilpotent.
by rewrite truncate_additive -IH.
Qed.

Lemma splits_xor k v n x y u w : splits k v n x u -> splits k v n y w ->
  splits k v n (masked_xor x y) (N.lxor u w).
Proof.
move=> [<- <-] [same <-]; split; first by rewrite size_map size_zip same minnn.
elim: x y same => [|e x IH] [|f y] // [/IH{}IH].
by rewrite [masked_xor _ _]/= !unmask_cons IH value_xor /=; xor_bits.
Qed.

Section Calls.
Variables (k modulus : N) (laws : ring_laws k modulus) (v : valuation).
Let R := binary_ring laws.
Let element e : R := of_bits (value k v e).
Let shares_of args a i := element (nth (WConst 0) (nth [::] args a) i).

Lemma to_bits_element e : to_bits (element e) = value k v e.
Proof. exact: value_mod. Qed.

Lemma unmask_sum s : unmask k v s = to_bits (sum (map element s)).
Proof.
rewrite to_bits_sum; elim: s => // e s IH.
by rewrite unmask_cons IH -to_bits_element.
Qed.

Lemma secret_args args a n u : splits k v n (nth [::] args a) u ->
  to_bits (secret (shares_of args) n a) = u.
Proof.
case=> <- <-; rewrite unmask_sum.
by rewrite -[in RHS](mkseq_nth (WConst 0) (nth _ _ _)) -map_comp.
Qed.

Section Product.
Variable product : word -> word -> word.
Hypothesis productE : forall a b,
  value k v (product a b) = value k v (WMul modulus a b).

Lemma value_embed args tape e : value k v (embed k product args tape e)
  = to_bits (eval (shares_of args) (map element tape) e).
Proof.
elim: e => [a i|j|//|e IH|e IH f IH'|e IH f IH'|columns e IH];
  rewrite [embed _ _ _ _ _]/= ?productE; try by rewrite /= IH ?IH'.
  by rewrite -to_bits_element.
by elim: tape j => [|e tape IH] [|j] //; [rewrite -to_bits_element | apply: IH].
Qed.

Lemma splits_call c first args n u :
  size (head [::] (outputs c)) = n ->
  (forall r,
     exists2 w, unmasked c (shares_of args) r = [:: w] & to_bits w = u) ->
  splits k v n (call k product c first args) u.
Proof.
move=> <-; rewrite /call; move: (map WRand _) => tape.
case/(_ (map element tape)) => w; rewrite /unmasked.
case: (outputs c) => // output ? [<- _] <-; split; first exact: size_map.
rewrite to_bits_sum [head _ _]/=; elim: output => // e output IH.
by rewrite map_cons unmask_cons IH value_embed.
Qed.

Lemma splits_mul_by n first x y u w : splits k v n x u -> splits k v n y w ->
  splits k v n (masked_mul_by k product first x y)
    (truncate k (gf_mul k modulus u w)).
Proof.
move=> xu yw; rewrite /masked_mul_by xu.1.
apply: splits_call => [|r]; first by rewrite /= size_map size_iota.
eexists; first exact: isw_correct.
by rewrite -(secret_args [:: x; y] 0 _ _ xu) -(secret_args [:: x; y] 1 _ _ yw).
Qed.

End Product.

Lemma splits_mul n first x y u w : splits k v n x u -> splits k v n y w ->
  splits k v n (masked_mul k modulus first x y)
    (truncate k (gf_mul k modulus u w)).
Proof. exact: splits_mul_by. Qed.

Lemma splits_h n first x exponent u : splits k v n x u ->
  let g := linear (columns_of k (gf_power k modulus ^~ exponent)) in
  splits k v n (masked_h k modulus first x exponent)
    (truncate k (gf_mul k modulus u (truncate k (g u)))).
Proof.
move=> xu g; rewrite /masked_h xu.1.
apply: splits_call => // [|r]; first by rewrite /= size_map size_iota.
eexists; first by apply: sec_h_correct; apply: binary_linear_additive.
by rewrite -(secret_args [:: x] 0 _ _ xu).
Qed.

Lemma splits_refresh n first x u :
  splits k v n x u -> splits k v n (masked_refresh k modulus first x) u.
Proof.
move=> xu; rewrite /masked_refresh xu.1.
apply: splits_call => // [|r]; first by rewrite /= size_map size_iota.
by eexists; [apply: isw_refresh_correct | apply: (secret_args [:: x] 0)].
Qed.

End Calls.

Theorem sec_mult_barrett_correct k v x y :
  k \in [:: 4; 8]%num -> size y = size x ->
  unmask k v (sec_mult_barrett k x y)
  = truncate k (gf_mul k (field_modulus k) (unmask k v x) (unmask k v y)).
Proof.
rewrite !inE => /orP[]/eqP-> same.
  case: (splits_mul_by _ _ GF16_laws v barrett_mul16 _ (size x) 0 x y
           (unmask 4 v x) (unmask 4 v y)) => // a b.
  by rewrite -value_mod barrett_mul16_correct.
case: (splits_mul_by _ _ GF256_laws v barrett_mul256 _ (size x) 0 x y
         (unmask 8 v x) (unmask 8 v y)) => // a b.
by rewrite -value_mod barrett_mul256_correct.
Qed.
