(** BBP+ at an even number n of shares, wire for wire as in
    maskproof.reference.multiplication, and its correctness.

    Rows and columns go in pairs: block p holds 2 p and 2 p + 1.

      later m p       the blocks after p, from the last one down
      bbp_rand m i j  the random r[i, j] when there are m blocks
      bbp_short, bbp_long
                      the terms of a row inside its own block, and in block q.
                      Each is a random followed by what is added to it *)
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Sums Gadgets GadgetFacts.
From Maskproof Require Import Correctness.

Definition later m p := rev (iota p.+1 (m - p.+1)).

Definition bbp_draws m :=
  flatten [seq (p.*2, p.*2.+1)
               :: [seq (i, q.*2.+1) | i <- [:: p.*2; p.*2.+1], q <- later m p]
          | p <- iota 0 m].

(** The m - 1 randoms s[j] are drawn first. *)
Definition bbp_rand m i j := Rand (m.-1 + index (i, j) (bbp_draws m)).

Definition bbp_short m i j := (bbp_rand m i j, [:: product i j; product j i]).

Definition bbp_long m i q :=
  (bbp_rand m i q.*2.+1,
   [:: product i q.*2.+1; product q.*2.+1 i; Rand q.-1;
       product i q.*2; product q.*2 i]).

Definition bbp_corrections m p :=
  [seq (bbp_rand m i p.*2.+1, [::] : seq expr) | i <- rev (iota 0 p.*2.+1)].

Definition bbp_row m i :=
  let p := i./2 in
  map (bbp_long m i) (later m p)
  ++ if odd i then bbp_corrections m p else [:: bbp_short m i i.+1].

Definition bbp_terms m i := [seq chain t.1 t.2 | t <- bbp_row m i].

Definition bbp n :=
  let m := n./2 in
  let k := m.-1 + size (bbp_draws m) in
  {| shares := n; inputs := 2; randoms := k;
     wires := sources n 2 k
       ++ flatten [seq partials (product i i) (bbp_terms m i) | i <- iota 0 n]
       ++ flatten [seq partials t.1 t.2 ++ t.2
                  | i <- iota 0 n, t <- bbp_row m i];
     outputs :=
       [:: [seq chain (product i i) (bbp_terms m i) | i <- iota 0 n]] |}.

Section Correctness.
Variables (R : ring2) (x : nat -> nat -> R) (r : seq R).
Let value t := eval x r (chain t.1 t.2).
Let entry i j := mul (x 0 i) (x 1 j).

(** What the two rows of block p get on account of block q. *)
Let block m p q :=
  if q == p then
    add (add (entry p.*2 p.*2) (entry p.*2.+1 p.*2.+1))
        (add (entry p.*2 p.*2.+1) (entry p.*2.+1 p.*2))
  else if p < q then
    add (value (bbp_long m p.*2 q)) (value (bbp_long m p.*2.+1 q))
  else
    add (eval x r (bbp_rand m q.*2 p.*2.+1))
        (eval x r (bbp_rand m q.*2.+1 p.*2.+1)).

Let row m i := eval x r (chain (product i i) (bbp_terms m i)).

Lemma bbp_rows m p : p < m ->
  add (row m p.*2) (row m p.*2.+1) = \sum_(q < m) block m p q.
Proof.
move=> lt_p; rewrite (sum_around _ lt_p).
have -> : sum_below p (block m p)
          = \sum_(i < p.*2) eval x r (bbp_rand m i p.*2.+1).
  rewrite sum_double; apply: eq_sum => q lt_q.
  by rewrite /block (ltn_eqF lt_q) ltnNge (ltnW lt_q).
have -> : sum (map (block m p) (iota p.+1 (m - p.+1)))
          = add (sum (map value (map (bbp_long m p.*2) (later m p))))
                (sum (map value (map (bbp_long m p.*2.+1) (later m p)))).
  rewrite -!map_comp -sum_add map_rev sum_rev; congr sum.
  apply/eq_in_map => q; rewrite mem_iota => /andP[pq _].
  by rewrite /block pq (gtn_eqF pq).
have corrections : sum (map value (bbp_corrections m p))
                   = \sum_(i < p.*2.+1) eval x r (bbp_rand m i p.*2.+1).
  by rewrite -map_comp map_rev sum_rev.
rewrite /row !eval_chain /bbp_terms -!(map_comp (eval x r)) -/(map value _).
rewrite /bbp_row oddS odd_double [~~ _]/= [_.+1./2]/= doubleK uphalf_double.
rewrite !map_cat !sum_cat corrections sum_last /block eqxx /entry /=.
by rewrite /value /=; cancel.
Qed.

Theorem bbp_correct n : ~~ odd n ->
  unmasked (bbp n) x r = [:: mul (secret x n 0) (secret x n 1)].
Proof.
move=> /negPf even; rewrite /unmasked /= eval_vector mul_sums; congr [:: _].
have : n = n./2.*2 by rewrite -[LHS]odd_double_half even.
move: n./2 => m ->; rewrite !sum_double (eq_sum (bbp_rows m)).
under [RHS]eq_sum do rewrite -sumD sum_double.
apply: eq_sum_square => [p _|p q pq _]; rewrite /block.
  by rewrite eqxx /entry; cancel.
rewrite (ltn_eqF pq) (gtn_eqF pq) pq ltnNge (ltnW pq) /value /=.
by cancel.
Qed.

End Correctness.
