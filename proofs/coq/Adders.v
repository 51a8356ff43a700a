(** The two-share adders, subtractors and arithmetic-to-Boolean conversions of
    maskproof.reference.{coron,biryukov,komano}, and their correctness for
    every word size k. Each takes k, its inputs, then its random words in the
    order drawn. *)
From Coq Require Import NArith Bool Btauto.
From mathcomp Require Import ssreflect ssrfun.
From Maskproof Require Import Words WordBits TwoShare KoggeStone.
Local Open Scope N_scope.
Local Open Scope word_scope.

(** ** Coron, Großschädl, Tibouchi and Vadnala *)

Definition shift_under (x : two) d mask : two :=
  (mask (+) (x.1 (<<) d) (+) (x.2 (<<) d), mask).

Definition coron_level (carry_in : bool) v u : level := fun p g d =>
  (remask (and_under p (shift_under p d v) u, u) p.2,
   if carry_in then
     let filled := ((shift_under g d v).1 (+) WConst (N.ones d), v) in
     remask (or_under g (and_under p filled u, u) v, v) g.2
   else xor_keeping_mask g (and_under p (shift_under g d v) u, u)).

Definition coron_carries k carry_in v u :=
  network (coron_level carry_in v u) (levels k carry_in).

Definition coron_a2b k (x : two) s v u :=
  let p := x.1 (+) s (+) x.2 in
  let g := s (+) (x.1 (+) v (&) x.2) (+) (v (&) x.2) in
  with_carries false x (coron_carries k false v u (p, s) (g, s)).

Definition coron_sum k carry_in x y v u :=
  with_carries carry_in (xor_keeping_mask y x)
    (coron_carries k carry_in v u (xor_keeping_mask x y)
       (remask (and_under x y u, u) x.2)).

Definition coron_add k := coron_sum k false.
Definition coron_sub k x y := coron_sum k true x (invert y).

(** ** Biryukov, Dinu, Le Corre and Udovenko *)

Definition biryukov_level (carry_in : bool) (x y : two) : level := fun p g d =>
  let shift := if carry_in then shift_in_ones else shl in
  (remask (biryukov_and p (remask (shl p d) x.2)) y.2,
   xor_keeping_mask g (biryukov_and p (shift g d))).

Definition biryukov_carries k carry_in x y :=
  network (biryukov_level carry_in x y) (levels k carry_in)
    (xor_keeping_mask y x) (remask (biryukov_and x y) x.2).

Definition biryukov_sum k carry_in x y :=
  with_carries carry_in (xor_keeping_mask y x)
    (biryukov_carries k carry_in x y).

Definition biryukov_add k := biryukov_sum k false.
Definition biryukov_sub k x y := invert (biryukov_add k (invert x) y).
Definition biryukov_sub_carry_in k x y := biryukov_sum k true x (invert y).

Definition biryukov_a2b k (x : two) m w :=
  with_carries false x (biryukov_carries k false (x.1 (+) m, m) (x.2 (+) w, w)).

(** ** Komano, Shimizu and Miyake *)

Definition shift_and x d y := and_under y (shl x d).

Definition komano_level u : level := fun p g d =>
  ((shift_and (p.1 (+) u, g.2) d p g.2, g.2),
   (g.1 (+) shift_and g d p u, p.2)).

Definition komano_carries k u := network (komano_level u) (levels k false).

Definition komano_a2b k (x : two) s u :=
  let v := s (+) u in
  let p := x.1 (+) s in
  let g := v (+) (p (&) x.2) (+) (s (&) x.2) in
  with_carries false x (komano_carries k u (p (+) x.2, s) (g, v)).

Definition komano_add k (x y : two) u :=
  let v := y.2 (+) u in
  let z := x.1 (+) y.1 in
  with_carries false (z (+) y.2, x.2)
    (komano_carries k u (z (+) x.2, y.2) (and_under x y v, v)).

Section Correctness.
Variables (k : N) (env : valuation).
Local Notation bit := (bit k env).
Local Notation secret := (secret k env).
Local Notation arithmetic := (arithmetic k env).
Local Notation level_correct := (level_correct k env).

Definition any_masks (p g : two) := True.

(** The masks of p and g XOR to u. *)
Definition komano_masks u (p g : two) :=
  forall i, bit u i = xorb (bit p.2 i) (bit g.2 i).

Lemma coron_level_correct carry_in v u :
  level_correct carry_in any_masks (coron_level carry_in v u).
Proof.
move=> p g d _; split=> // i; split=> [|apart]; first by bitwise.
case: carry_in; last by bitwise.
(* The OR is a XOR because no bit both generates and propagates. *)
set fill := if _ then _ else _.
by rewrite -[RHS]xorb_false_r -[false]/(false && fill) -apart /fill; bitwise.
Qed.

Lemma biryukov_level_correct carry_in x y :
  level_correct carry_in any_masks (biryukov_level carry_in x y).
Proof. by move=> p g d _; split=> // i; case: carry_in; split=> *; bitwise. Qed.

Lemma komano_level_correct u :
  level_correct false (komano_masks u) (komano_level u).
Proof.
move=> p g d uE; split=> i; last split=> [|_];
  by cbn -[N.leb N.sub]; rewrite !uE; btauto.
Qed.

Local Ltac by_network level_lemma :=
  by apply: (network_sum _ _ _ _ _ level_lemma) => // i; bitwise.

Lemma as_sum a b :
  value k env a + value k env b = value k env a + value k env b + N.b2n false.
Proof. by rewrite N.add_0_r. Qed.

Theorem coron_add_correct x y v u :
  secret (coron_add k x y v u) = (secret x + secret y) mod 2 ^ k.
Proof.
by rewrite 2![in RHS]secretE as_sum; by_network (coron_level_correct false v u).
Qed.

Theorem coron_sub_correct x y v u :
  secret (coron_sub k x y v u) = (secret x + 2 ^ k - secret y) mod 2 ^ k.
Proof.
rewrite 2![in RHS]secretE sub_as_add.
by_network (coron_level_correct true v u).
Qed.

Theorem coron_a2b_correct x s v u : secret (coron_a2b k x s v u) = arithmetic x.
Proof.
rewrite /TwoShare.arithmetic as_sum; by_network (coron_level_correct false v u).
Qed.

Theorem biryukov_add_correct x y :
  secret (biryukov_add k x y) = (secret x + secret y) mod 2 ^ k.
Proof.
rewrite 2![in RHS]secretE as_sum; by_network (biryukov_level_correct false x y).
Qed.

Theorem biryukov_sub_correct x y :
  secret (biryukov_sub k x y) = (secret x + 2 ^ k - secret y) mod 2 ^ k.
Proof.
rewrite secret_invert (sub_by_not _ _ (clear x) (clear y)) ?secretE //.
by rewrite -secret_invert -!secretE biryukov_add_correct.
Qed.

Theorem biryukov_sub_carry_in_correct x y :
  secret (biryukov_sub_carry_in k x y)
  = (secret x + 2 ^ k - secret y) mod 2 ^ k.
Proof.
rewrite 2![in RHS]secretE sub_as_add.
by_network (biryukov_level_correct true x (invert y)).
Qed.

Theorem biryukov_a2b_correct x m w :
  secret (biryukov_a2b k x m w) = arithmetic x.
Proof.
rewrite /TwoShare.arithmetic as_sum.
by_network (biryukov_level_correct false (x.1 (+) m, m) (x.2 (+) w, w)).
Qed.

Theorem komano_add_correct x y u :
  secret (komano_add k x y u) = (secret x + secret y) mod 2 ^ k.
Proof.
by rewrite 2![in RHS]secretE as_sum; by_network (komano_level_correct u).
Qed.

Theorem komano_a2b_correct x s u : secret (komano_a2b k x s u) = arithmetic x.
Proof.
by rewrite /TwoShare.arithmetic as_sum; by_network (komano_level_correct u).
Qed.

End Correctness.
