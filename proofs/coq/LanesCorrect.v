(** BDF+, UMA and their refreshes are correct for every share count allowed.

      total n v     the sum of the lanes of v
      diagonal n k  the sum of the products a_p b_(p + k)
      band n h      the diagonals from -h to h

    Turning a vector keeps its total, so the randoms cancel in pairs. What is
    left is a band that covers the matrix of products. *)
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq div.
From Maskproof Require Import Definitions Basics Sums Gadgets GadgetFacts.
From Maskproof Require Import Correctness Lanes.

Set Implicit Arguments.
Unset Strict Implicit.

Section Correctness.
Variables (R : ring2) (x : nat -> nat -> R) (r : seq R).

Definition total n (v : vector) := \sum_(p < n) eval x r (v p).
Definition totals n terms := sum (map (total n) terms).

Definition diagonal n k := \sum_(p < n) mul (x 0 p) (x 1 ((p + k) %% n)).

Definition band n h := add (diagonal n 0)
  (\sum_(i < h) add (diagonal n (n - i.+1)) (diagonal n i.+1)).

Lemma lane_gadget_unmasked n m k first terms :
  unmasked (lane_gadget n m k first terms) x r
  = [:: add (total n first) (totals n terms)].
Proof.
rewrite /unmasked /= eval_vector; congr [:: _].
under eq_sum do rewrite eval_chain.
rewrite sumD; congr add; elim: terms => [|v terms IH]; first exact: sum_zero.
by rewrite /= sumD IH.
Qed.

Lemma totals_cons n v terms :
  totals n (v :: terms) = add (total n v) (totals n terms).
Proof. by []. Qed.

Lemma totals_cat n terms more :
  totals n (terms ++ more) = add (totals n terms) (totals n more).
Proof. by rewrite /totals map_cat sum_cat. Qed.

Lemma totals_lines n line k :
  totals n (flatten (map line (iota 0 k))) = \sum_(i < k) totals n (line i).
Proof. by rewrite /totals map_flatten sum_flatten -!map_comp. Qed.

Lemma total_turn n i v : total n (turn n i v) = total n v.
Proof. exact: (sum_rotate n _ (fun p => eval x r (v p))). Qed.

Lemma total_products n : total n (fun p => product p p) = diagonal n 0.
Proof. by apply: eq_sum => p lt_p; rewrite addn0 modn_small. Qed.

Lemma total_turning_b n i : total n (turning_b n i) = diagonal n (n - i).
Proof. by []. Qed.

Lemma total_turning_a n i : i <= n -> total n (turning_a n i) = diagonal n i.
Proof.
move=> le_i; rewrite /total -(sum_rotate n i); apply: eq_sum => p lt_p /=.
by rewrite modnDml -addnA subnKC // modnDr modn_small.
Qed.

Lemma total_zero_of_three : total 3 zero_of_three = zero.
Proof. by rewrite /total /sum_below /=; cancel. Qed.

Lemma all_diagonals n :
  mul (secret x n 0) (secret x n 1) = \sum_(k < n) diagonal n k.
Proof.
rewrite mul_sums [RHS]exchange_sum; apply: eq_sum => p _.
by rewrite -(sum_rotate n p); apply: eq_sum => k _; rewrite addnC.
Qed.

(** The band of height h leaves out the m diagonals in the middle. *)
Lemma product_band n h m : n = (h.*2 + m).+1 ->
  mul (secret x n 0) (secret x n 1)
  = add (band n h) (\sum_(k < m) diagonal n (h.+1 + k)).
Proof.
rewrite all_diagonals /band; elim: h m => [|h IH] m def_n.
  by rewrite sum0 addx0 [in sum_below n]def_n sum_first.
rewrite (IH m.+2) ?addnS // sum_first !sum_last addn0.
have -> : n - h.+1 = h.+1 + m.+1 by rewrite def_n -addnn -addnA -!addnS addKn.
under [\sum_(i < m) diagonal n (h.+1 + i.+1)]eq_sum do rewrite -addSnnS.
by cancel.
Qed.

Lemma product_odd n h : n = h.*2.+1 ->
  mul (secret x n 0) (secret x n 1) = band n h.
Proof. by move=> def_n; rewrite (@product_band n h 0) ?addn0 ?addx0. Qed.

Lemma product_even n h : n = h.*2.+2 ->
  mul (secret x n 0) (secret x n 1) = add (band n h) (diagonal n (n - h.+1)).
Proof.
move=> def_n; rewrite (@product_band n h 1) ?addn1 // sum_first sum0 addx0.
by congr (add _ (diagonal _ _)); rewrite def_n -doubleS -addnn addKn addn0.
Qed.

Lemma bandS n h : band n h.+1
  = add (band n h) (add (diagonal n (n - h.+1)) (diagonal n h.+1)).
Proof. by rewrite /band sum_last addA. Qed.

Lemma totals_bdf_line n i : i <= n -> totals n (bdf_line n i)
  = add (add (diagonal n (n - i)) (diagonal n i)) (total n (fresh n i./2)).
Proof.
move=> le_i; rewrite /totals /= total_turning_b total_turning_a //.
by case: odd; rewrite ?total_turn; cancel.
Qed.

Theorem bdf_correct n : (n == 2) || (n == 3) || (0 < n) && (4 %| n) ->
  unmasked (bdf n) x r = [:: mul (secret x n 0) (secret x n 1)].
Proof.
rewrite lane_gadget_unmasked total_products /bdf_terms.
case: eqP => [-> _|_].
  rewrite (@product_even 2 0) // /band sum0 /totals /= total_turn.
  by rewrite total_turning_b; congr [:: _]; cancel.
case: eqP => [-> _|_ /andP[positive /dvdnP[m def_n]]].
  rewrite totals_cons totals_bdf_line // (@product_odd 3 1) // bandS.
  by rewrite /band sum0 /totals /=; congr [:: _]; cancel.
case: m def_n => [|m] def_n; first by rewrite def_n in positive.
have {}def_n : n = m.*2.+1.*2.+2 by rewrite def_n (mulnA _ 2 2) !muln2.
have -> : n./2 = m.*2.+2 by rewrite def_n -doubleS doubleK.
have masks : \sum_(i < m.+1.*2) total n (fresh n i./2) = zero.
  rewrite sum_double sum_zero // => i _ /=.
  by rewrite doubleK uphalf_double addxx.
rewrite totals_cons totals_cat totals_lines (product_even def_n) /band.
under eq_sum => i lt_i.
  rewrite totals_bdf_line; first over.
  by rewrite def_n (leq_trans lt_i) // -(addnn _.+1) -!addnS leq_addr.
rewrite sumD -[X in _ = [:: X]]addx0 -masks doubleS (sum_first m.*2.+1).
by rewrite /totals /= total_turning_b; congr [:: _]; cancel.
Qed.

Lemma totals_uma_lines n k : k.*2 <= n ->
  add (diagonal n 0) (\sum_(i < k) totals n (uma_line n i)) = band n k.*2.
Proof.
elim: k => // k IH; rewrite doubleS => le_k; have lt_k := ltnW le_k.
rewrite sum_last addA (IH (ltnW lt_k)) !bandS /totals /= total_turn.
by rewrite !total_turning_b !total_turning_a //; cancel.
Qed.

Lemma total_halves h (v : vector) : total h.*2 (fun p => v (p %% h)) = zero.
Proof.
rewrite /total -addnn sum_split -sumD sum_zero // => p _.
by rewrite modnDl addxx.
Qed.

Lemma totals_uma_tail n k rest : rest < 4 -> n = (k.*2.*2 + rest).+1 ->
  add (band n k.*2) (totals n (uma_tail n k rest))
  = mul (secret x n 0) (secret x n 1).
Proof.
case: rest => [|[|[|[|//]]]] _; rewrite ?addnS addn0 => def_n.
- by rewrite (product_odd def_n) addx0.
- have halves : total n (fun p => fresh n k (p %% k.*2.+1)) = zero.
    by rewrite [in total n]def_n -doubleS total_halves.
  by rewrite (product_even def_n) /totals /= halves total_turning_b; cancel.
- rewrite (@product_odd n k.*2.+1) // bandS; case: k def_n => [->|k def_n].
    rewrite /totals /= total_zero_of_three total_turning_b total_turning_a //.
    by cancel.
  rewrite /totals /= total_turn !total_turning_b.
  have -> : n - k.+1.*2.+2 = k.+1.*2.+1.
    by rewrite def_n -(addnn k.+1.*2) -addnS -2!addSn addKn.
  by cancel.
rewrite (@product_even n k.*2.+1) // bandS /totals /= total_turn.
rewrite !total_turning_b total_turning_a; first by cancel.
by rewrite def_n -(addnn k.*2) -3!addnS -addSn leq_addr.
Qed.

Theorem uma_correct n : 0 < n ->
  unmasked (uma n) x r = [:: mul (secret x n 0) (secret x n 1)].
Proof.
move=> positive; have def_n : n = ((n.-1 %/ 4).*2.*2 + n.-1 %% 4).+1.
  by rewrite -!muln2 -mulnA -divn_eq prednK.
rewrite lane_gadget_unmasked total_products totals_cat totals_lines addA.
rewrite totals_uma_lines ?totals_uma_tail ?ltn_mod //.
by rewrite [X in _ <= X]def_n -(addnn _.*2) -addnA -addnS leq_addr.
Qed.

Theorem bdf_refresh_correct passes n :
  unmasked (bdf_refresh passes n) x r = [:: secret x n 0].
Proof.
rewrite lane_gadget_unmasked totals_lines sum_zero ?addx0 // => k _.
by rewrite /totals /= total_turn; cancel.
Qed.

Lemma hpc_pairs_below n : all (fun e => (e.1 < n) && (e.2 < n)) (hpc_pairs n).
Proof. by do 13?case: n => [//|n]. Qed.

Lemma total_hpc_first n : total n (hpc_first n) = zero.
Proof.
rewrite /hpc_first; case: eqP => [->|_].
  by rewrite /total /sum_below /=; cancel.
case: eqP => [->|_]; first exact: total_zero_of_three.
by rewrite /total sumD (sum_rotate n _ (fun p => eval x r (fresh n 0 p))) addxx.
Qed.

Lemma sum_hpc_terms n :
  \sum_(p < n) sum (map (eval x r) (hpc_terms n p)) = zero.
Proof.
under eq_sum do rewrite -map_comp sum_filter.
rewrite (exchange_sum n (size (hpc_pairs n))) sum_zero // => k lt_k /=.
have /andP[lt_i lt_j] := all_nthP (0, 0) (hpc_pairs_below n) k lt_k.
set u := nth zero r _; rewrite -[RHS](addxx u).
rewrite -[X in add X _](sum_at u lt_i) -[X in add _ X](sum_at u lt_j) -sumD.
by apply: eq_sum => p _; do 2!case: eqP => _ /=; cancel.
Qed.

Theorem hpc_refresh_correct n :
  unmasked (hpc_refresh n) x r = [:: secret x n 0].
Proof.
rewrite /unmasked /= eval_vector /=; under eq_sum do rewrite eval_chain.
by rewrite !sumD sum_hpc_terms -/(total _ _) total_hpc_first !addx0.
Qed.

End Correctness.
