(** The gadgets that work on whole vectors of shares, wire for wire as in
    maskproof.reference.parallel and maskproof.reference.refresh.

      vector             an expression for each lane
      turn n i v         lane p is lane p - i of v, for i <= n
      fresh n k          the vector of randoms number k
      lane_gadget        output p is [first p] plus lane p of each term in turn
      turning_b, turning_a
                         the lane-wise product of a and b, with one turned by i
      bdf, uma           the two multiplications
      bdf_refresh passes, hpc_refresh *)
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq div.
From Maskproof Require Import Definitions Gadgets.

Definition vector := nat -> expr.

Definition turn n i (v : vector) : vector := fun p => v ((p + (n - i)) %% n).
Definition fresh n k : vector := fun p => Rand (k * n + p).
Definition lane p (terms : seq vector) := [seq term p | term : vector <- terms].

Definition lane_gadget n m k (first : vector) terms :=
  {| shares := n; inputs := m; randoms := k;
     wires := sources n m k ++ flatten
       [seq partials (first p) (lane p terms) ++ lane p terms | p <- iota 0 n];
     outputs := [:: [seq chain (first p) (lane p terms) | p <- iota 0 n]] |}.

Definition turning_b n i : vector :=
  fun p => Mul (Share 0 p) (turn n i (Share 1) p).
Definition turning_a n i : vector :=
  fun p => Mul (turn n i (Share 0) p) (Share 1 p).

(** Three shares of zero from two randoms. *)
Definition zero_of_three : vector :=
  fun p => if p == 2 then Add (Rand 0) (Rand 1) else Rand p.

Definition bdf_line n i :=
  let r := fresh n i./2 in
  [:: turning_b n i; turning_a n i; if odd i then turn n 1 r else r].

Definition bdf_terms n :=
  if n == 2 then [:: fresh n 0; turning_b n 1; turn n 1 (fresh n 0)]
  else if n == 3 then fresh n 0 :: bdf_line n 1
  else fresh n 0 :: flatten [seq bdf_line n i.+1 | i <- iota 0 n./2.-1]
       ++ [:: turning_b n n./2].

Definition bdf n :=
  lane_gadget n 2 ((n + 2) %/ 4 * n) (fun p => product p p) (bdf_terms n).

Definition uma_line n k :=
  let i := k.*2.+1 in
  [:: fresh n k; turning_b n i; turning_a n i; turn n 1 (fresh n k);
      turning_b n i.+1; turning_a n i.+1].

(** What follows k whole lines when the order is 4 k + rest. *)
Definition uma_tail n k rest : seq vector :=
  let i := k.*2.+1 in
  match rest, k with
  | 0, _ => [::]
  | 1, _ => [:: fun p => fresh n k (p %% i); turning_b n i]
  | 2, 0 => [:: zero_of_three; turning_b n 1; turning_a n 1]
  | 2, _ => [:: fresh n k; turning_b n i; turn n i.+1 (fresh n k);
                turning_b n i.+1]
  | _, _ => take 5 (uma_line n k)
  end.

Definition uma n :=
  let k := n.-1 %/ 4 in
  let rest := n.-1 %% 4 in
  let more := if n == 3 then 2 else nth n [:: 0; n./2] rest in
  lane_gadget n 2 (k * n + more) (fun p => product p p)
    (flatten (map (uma_line n) (iota 0 k)) ++ uma_tail n k rest).

Definition bdf_refresh passes n :=
  lane_gadget n 1 (passes * n) (Share 0)
    (flatten [seq [:: fresh n k; turn n 1 (fresh n k)] | k <- iota 0 passes]).

Definition hpc_pairs n :=
  let opposite := [seq (i, i + n./2) | i <- iota 0 n./2] in
  match n with
  | 6 => [:: (0, 3)]
  | 7 => [:: (0, 4); (2, 6)]
  | 8 => [:: (0, 4); (1, 5); (2, 6)]
  | 9 => [:: (0, 4); (1, 6); (3, 7)]
  | 10 => opposite
  | 11 => rcons opposite (7, 10)
  | 12 => opposite ++ [:: (2, 5); (8, 11)]
  | _ => [::]
  end.

(** The sharing of zero has lane p = [hpc_first n p] + [hpc_terms n p]. *)
Definition hpc_first n : vector :=
  if n == 2 then fun _ => Rand 0 else if n == 3 then zero_of_three
  else fun p => Add (fresh n 0 p) (turn n 1 (fresh n 0) p).

Definition hpc_terms n p :=
  let ends k := nth (0, 0) (hpc_pairs n) k in
  [seq Rand (n + k) | k <- iota 0 (size (hpc_pairs n))
                    & (p == (ends k).1) (+) (p == (ends k).2)].

Definition hpc_refresh n :=
  let k := if n < 4 then n.-1 else n + size (hpc_pairs n) in
  let masked p := Add (Share 0 p) (chain (hpc_first n p) (hpc_terms n p)) in
  {| shares := n; inputs := 1; randoms := k;
     wires := sources n 1 k ++ flatten
       [seq masked p :: partials (hpc_first n p) (hpc_terms n p)
       | p <- iota 0 n];
     outputs := [:: map masked (iota 0 n)] |}.
