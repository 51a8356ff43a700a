(** BCPZ at 2 ^ depth shares, wire for wire as in
    maskproof.reference.multiplication, and its correctness.

      products refresh depth a b base
                      the matrix of products of the vectors a and b, and the
                      wires that compute it. Its randoms start at base
      compress        ISW's sharing of the sum of a matrix
      bcpz, bcpz_simple_refresh
                      BCPZ with the ISW refresh, and with the simple one *)
From Coq Require Import NArith.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Sums Gadgets Compose.
From Maskproof Require Import Correctness Lanes.

Definition matrix := nat -> nat -> expr.

Definition blocks h (m11 m12 m21 m22 : matrix) : matrix := fun i j =>
  if i < h then if j < h then m11 i j else m12 i (j - h)
  else if j < h then m21 (i - h) j else m22 (i - h) (j - h).

Definition upper h (v : vector) : vector := fun i => v (h + i).

(** The result of the refresh c on the first h lanes of v, and its wires. *)
Definition refreshed c h (v : vector) base : vector * seq expr :=
  let here := place [:: mkseq v h] base (randoms c) in
  (nth (Const 0) (map here (head [::] (outputs c))), map here (wires c)).

Definition compress n base (M : matrix) more :=
  let r i j := Rand (base + index (i, j) (pairs n)) in
  let term i j := if i < j then r i j else Add (Add (r j i) (M j i)) (M i j) in
  let local i j := [:: if i < j then Add (r i j) (M i j) else term i j] in
  widened (base + size (pairs n)) more
    (row_gadget n 2 (fun i => M i i) term local).

Section Generator.
Variable refresh : nat -> circuit.

Fixpoint product_randoms depth :=
  if depth is d.+1 then 4 * (product_randoms d + randoms (refresh (2 ^ d)))
  else 0.

Fixpoint products depth (a b : vector) base : matrix * seq expr :=
  if depth is d.+1 then
    let h := 2 ^ d in
    let c := refresh h in
    let after blocks refreshes :=
      base + blocks * product_randoms d + refreshes * randoms c in
    let m11 := products d a b base in
    let a1 := refreshed c h a (after 1 0) in
    let b1 := refreshed c h b (after 1 1) in
    let m12 := products d a1.1 (upper h b) (after 1 2) in
    let m21 := products d (upper h a) b1.1 (after 2 2) in
    let a2 := refreshed c h (upper h a) (after 3 2) in
    let b2 := refreshed c h (upper h b) (after 3 3) in
    let m22 := products d a2.1 b2.1 (after 3 4) in
    (blocks h m11.1 m12.1 m21.1 m22.1,
     flatten [:: m11.2; a1.2; b1.2; m12.2; m21.2; a2.2; b2.2; m22.2])
  else (fun _ _ => Mul (a 0) (b 0), [:: Mul (a 0) (b 0)]).

Definition bcpz_with depth :=
  let m := products depth (Share 0) (Share 1) 0 in
  compress (2 ^ depth) (product_randoms depth) m.1 m.2.

End Generator.

Definition bcpz := bcpz_with isw_refresh.
Definition bcpz_simple_refresh := bcpz_with simple_refresh.

Section Correctness.
Variables (R : ring2) (x : nat -> nat -> R) (r : seq R).
Notation value := (eval x r).

Lemma eval_place args base count e :
  value (place args base count e)
  = eval (fun a i => value (share_of args a i))
         (mkseq (fun k => nth zero r (base + k)) count) e.
Proof.
elim: e => /= [a i|k|bits|e ->|e -> f ->|e -> f ->|columns e ->] //.
case: ltnP => [lt_k|ge_k] /=; first by rewrite nth_mkseq.
by rewrite addxx nth_default ?size_mkseq.
Qed.

Lemma compress_unmasked n base M more :
  unmasked (compress n base M more) x r
  = [:: \sum_(i < n) \sum_(j < n) value (M i j)].
Proof.
apply: (@row_gadget_unmasked _ _ _ n 2 _ _ (fun _ _ => [::])) => // i j ij _.
by rewrite ij ltnNge (ltnW ij) /=; cancel.
Qed.

Lemma sum_blocks h m11 m12 m21 m22 :
  let total (M : matrix) := \sum_(i < h) \sum_(j < h) value (M i j) in
  \sum_(i < h + h) \sum_(j < h + h) value (blocks h m11 m12 m21 m22 i j)
  = add (add (total m11) (total m12)) (add (total m21) (total m22)).
Proof.
have beyond i : (h + i < h) = false by rewrite ltnNge leq_addr.
rewrite /= sum_split; congr add; rewrite -sumD; apply: eq_sum => i lt_i;
  rewrite sum_split; congr add; apply: eq_sum => j lt_j;
  by rewrite /blocks ?lt_i ?lt_j ?beyond ?addKn.
Qed.

Section AnyRefresh.
Variable refresh : nat -> circuit.
Hypothesis refresh_size :
  forall n, 0 < n -> size (head [::] (outputs (refresh n))) = n.
Hypothesis refresh_correct : forall (y : nat -> nat -> R) s n,
  0 < n -> unmasked (refresh n) y s = [:: secret y n 0].

Lemma sum_refreshed h v base : 0 < h ->
  \sum_(i < h) value ((refreshed (refresh h) h v base).1 i)
  = \sum_(i < h) value (v i).
Proof.
move=> positive; rewrite -eval_vector /=; set result := map _ (head _ _).
have {1}-> : h = size result by rewrite size_map refresh_size.
rewrite -/(mkseq _ _) mkseq_nth -map_comp (eq_map (eval_place _ _ _)).
set y := fun a i => _; set s := mkseq _ _.
have := refresh_correct y s h positive; rewrite /unmasked.
case: outputs => // output rest [-> _]; apply: eq_sum => i lt_i.
by rewrite /y /share_of /= nth_mkseq.
Qed.

Lemma sum_products depth a b base :
  \sum_(i < 2 ^ depth) \sum_(j < 2 ^ depth)
     value ((products refresh depth a b base).1 i j)
  = mul (\sum_(i < 2 ^ depth) value (a i)) (\sum_(j < 2 ^ depth) value (b j)).
Proof.
elim: depth a b base => [|d IH] a b base; first by rewrite mul_sums.
rewrite expnS mul2n -addnn sum_blocks -/products !IH.
by rewrite !sum_refreshed ?expn_gt0 // !sum_split mulDl !mulDr.
Qed.

Lemma bcpz_with_correct depth (n := 2 ^ depth) :
  unmasked (bcpz_with refresh depth) x r
  = [:: mul (secret x n 0) (secret x n 1)].
Proof. by rewrite compress_unmasked sum_products. Qed.

End AnyRefresh.

Theorem bcpz_correct depth :
  unmasked (bcpz depth) x r
  = [:: mul (secret x (2 ^ depth) 0) (secret x (2 ^ depth) 1)].
Proof.
apply: bcpz_with_correct => [n|y s n] _; last exact: isw_refresh_correct.
by rewrite /= size_map size_iota.
Qed.

Theorem bcpz_simple_refresh_correct depth :
  unmasked (bcpz_simple_refresh depth) x r
  = [:: mul (secret x (2 ^ depth) 0) (secret x (2 ^ depth) 1)].
Proof.
apply: bcpz_with_correct => [n|y s n]; last exact: simple_refresh_correct.
by rewrite /= size_map size_iota => /prednK.
Qed.

End Correctness.
