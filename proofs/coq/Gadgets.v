(** The basic gadgets at n shares, wire for wire as in maskproof.reference.

      pairs n          the pairs i < j < n, in the order that draws randoms
      pair_rand n i j  the random of the pair {i, j}
      others n i       the indices below n except i
      chain e terms    e + terms_0 + terms_1 + ..., from left to right
      partials e terms e and each partial sum of that chain
      sources n m k    the shares of m inputs, then k randoms
      row_gadget       output i is the chain of [first i] and each [term i j]
      simple_refresh, isw_refresh, isw, pini1 *)
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions.

Definition pairs n := [seq (i, j) | i <- iota 0 n, j <- iota i.+1 (n - i.+1)].
Definition pair_rand n i j := Rand (index (minn i j, maxn i j) (pairs n)).
Definition others n i := [seq j <- iota 0 n | j != i].

Definition chain e terms := foldl Add e terms.
Definition partials e terms := e :: scanl Add e terms.

Definition sharing n a := [seq Share a i | i <- iota 0 n].
Definition sources n m k :=
  flatten [seq sharing n a | a <- iota 0 m] ++ map Rand (iota 0 k).

Definition simple_refresh n :=
  let masks := map Rand (iota 0 n.-1) in
  let rest := [seq Add (Share 0 k.+1) (Rand k) | k <- iota 0 n.-1] in
  {| shares := n; inputs := 1; randoms := n.-1;
     wires := sources n 1 n.-1 ++ partials (Share 0 0) masks ++ rest;
     outputs := [:: chain (Share 0 0) masks :: rest] |}.

(** [local i j] lists the wires that compute [term i j]. *)
Definition row_gadget n m (first : nat -> expr) (term : nat -> nat -> expr)
    (local : nat -> nat -> seq expr) :=
  let terms i := map (term i) (others n i) in
  {| shares := n; inputs := m; randoms := size (pairs n);
     wires := sources n m (size (pairs n))
       ++ flatten [seq partials (first i) (terms i) | i <- iota 0 n]
       ++ flatten [seq local i j | i <- iota 0 n, j <- others n i];
     outputs := [:: [seq chain (first i) (terms i) | i <- iota 0 n]] |}.

Definition isw_refresh n :=
  row_gadget n 1 (Share 0) (pair_rand n) (fun _ _ => [::]).

Definition product i j := Mul (Share 0 i) (Share 1 j).

Definition isw_term n i j :=
  if i < j then pair_rand n i j
  else Add (Add (pair_rand n i j) (product j i)) (product i j).

Definition isw_local n i j :=
  [:: product i j;
      if i < j then Add (pair_rand n i j) (product i j) else isw_term n i j].

Definition isw n :=
  row_gadget n 2 (fun i => product i i) (isw_term n) (isw_local n).

Definition pini1_masked n i j := Add (Share 1 j) (pair_rand n i j).
Definition pini1_left n i j := Mul (Not (Share 0 i)) (pair_rand n i j).
Definition pini1_right n i j := Mul (Share 0 i) (pini1_masked n i j).
Definition pini1_term n i j := Add (pini1_left n i j) (pini1_right n i j).

Definition pini1_local n i j :=
  [:: Not (Share 0 i); pini1_masked n i j; pini1_left n i j;
      pini1_right n i j; pini1_term n i j].

Definition pini1 n :=
  row_gadget n 2 (fun i => product i i) (pini1_term n) (pini1_local n).
