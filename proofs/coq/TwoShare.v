(** The two-share gates of maskproof.reference.two_share and Goubin's
    conversion, and their correctness for every word size k.

      two              two shares; the second is the mask
      clear x          the XOR of the two shares, as a formula
      secret k v x     its value
      arithmetic k v x the sum of the two shares modulo 2^k

    Shares and random words are arguments, and may be any formulas. *)
From Coq Require Import NArith Bool Btauto Lia.
From mathcomp Require Import ssreflect ssrfun.
From Maskproof Require Import Words WordBits.
Local Open Scope N_scope.
Local Open Scope word_scope.

Definition two := (word * word)%type.
Definition clear (x : two) := x.1 (+) x.2.
Definition secret k v (x : two) := N.lxor (value k v x.1) (value k v x.2).
Definition arithmetic k v (x : two) :=
  (value k v x.1 + value k v x.2) mod 2 ^ k.

Definition each (f : word -> word) (x : two) : two := (f x.1, f x.2).
Definition invert (x : two) : two := (WNot x.1, x.2).
Definition shl (x : two) d := each (fun share => share (<<) d) x.
Definition shift_in_ones (x : two) d : two :=
  (x.1 (<<) d (|) WConst (N.ones d), x.2 (<<) d).
Definition remask (x : two) mask : two := (x.1 (+) mask (+) x.2, mask).
Definition xor_keeping_mask (x y : two) : two := (x.1 (+) y.1 (+) y.2, x.2).

Definition biryukov_and (x y : two) :=
  each (fun share => (share (&) y.1) (+) (share (|) WNot y.2)) x.
Definition biryukov_and_dual (x y : two) :=
  each (fun share => (share (|) y.1) (+) (share (&) WNot y.2)) x.
Definition biryukov_and_sni (x y : two) r :=
  each (fun share => r (+) (share (&) y.1) (+) (share (|) WNot y.2)) x.
Definition biryukov_or (x y : two) : two :=
  ((x.1 (&) y.1) (+) (x.1 (|) y.2), (x.2 (|) y.1) (+) (x.2 (&) y.2)).
Definition biryukov_or_sni (x y : two) r : two :=
  (r (+) (x.1 (&) y.1) (+) (x.1 (|) y.2),
   r (+) (x.2 (|) y.1) (+) (x.2 (&) y.2)).

Definition and_under (x y : two) mask :=
  mask (+) (x.1 (&) y.1) (+) (x.1 (&) y.2) (+) (x.2 (&) y.1) (+) (x.2 (&) y.2).
Definition or_under (x y : two) mask :=
  and_under (x.1, WNot x.2) (y.1, WNot y.2) (WNot mask).
Definition trichina_and x y r : two := (r, and_under x y r).
Definition de_morgan_or x y r : two := (r, or_under x y r).

Definition goubin_b2a (x : two) g : two :=
  let half g := x.1 (+) g (-) g in
  (half (g (+) x.2) (+) (half g (+) x.1), x.2).

Section Correctness.
Variables (k : N) (v : valuation).
Local Notation secret := (secret k v).

Lemma secretE x : secret x = value k v (clear x).
Proof. by rewrite value_xor. Qed.

Lemma secret_invert x : secret (invert x) = value k v (WNot (clear x)).
Proof. by rewrite secretE; apply: same_value => i _; bitwise. Qed.

Local Ltac gate :=
  rewrite !secretE -?value_and -?value_or; apply: same_value => i _; bitwise.

Theorem biryukov_and_correct x y :
  secret (biryukov_and x y) = N.land (secret x) (secret y).
Proof. by gate. Qed.

Theorem biryukov_and_dual_correct x y :
  secret (biryukov_and_dual x y) = N.land (secret x) (secret y).
Proof. by gate. Qed.

Theorem biryukov_and_sni_correct x y r :
  secret (biryukov_and_sni x y r) = N.land (secret x) (secret y).
Proof. by gate. Qed.

Theorem trichina_and_correct x y r :
  secret (trichina_and x y r) = N.land (secret x) (secret y).
Proof. by gate. Qed.

Theorem biryukov_or_correct x y :
  secret (biryukov_or x y) = N.lor (secret x) (secret y).
Proof. by gate. Qed.

Theorem biryukov_or_sni_correct x y r :
  secret (biryukov_or_sni x y r) = N.lor (secret x) (secret y).
Proof. by gate. Qed.

Theorem de_morgan_or_correct x y r :
  secret (de_morgan_or x y r) = N.lor (secret x) (secret y).
Proof. by gate. Qed.

(** The borrows of (x ^ g) - g are linear in g. *)
Theorem goubin_b2a_correct x g : arithmetic k v (goubin_b2a x g) = secret x.
Proof.
rewrite secretE -(sub_add _ _ _ x.2); congr ((_ + _) mod _).
have [c [c0 [cS cE]]] := sub_bits k v (clear x) x.2.
have [a [a0 [aS aE]]] := sub_bits k v (x.1 (+) g) g.
have [b [b0 [bS bE]]] := sub_bits k v (x.1 (+) (g (+) x.2)) (g (+) x.2).
have linear i : i < k -> c i = negb (xorb (a i) (b i)).
  elim/N.peano_ind: i => [|i IH]; first by rewrite a0 b0.
  rewrite -N.add_1_r => ?; have low : i < k by lia.
  by rewrite aS // bS // cS // IH //; bitwise.
apply: same_value => i low; cbn -[value clear N.testbit].
by rewrite aE // bE // cE // linear //; bitwise.
Qed.

End Correctness.
