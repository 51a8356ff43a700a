(** Circuits, their distributions, and the four security notions.

    Every security theorem is stated in these terms alone. A probe sees one
    whole value: this is the [value] model with [word] probes.

      ring2               a finite ring of characteristic 2
      expr                the value on a wire, as a formula
      circuit             the wires that can be probed, and the outputs
      eval x r e          the value of e on input shares x and random tape r
      tapes R k           every tape of k randoms, once each
      distribution c x P  what the probes P show, once for each tape. Tapes are
                          uniform, so two distributions are equal exactly when
                          these lists are permutations of each other (perm_eq)
      simulable R c P I   the distribution of P is a function of the shares
                          I a of each input a
      sharings n secrets  every way to split each secret into n shares
      Probing R t c, NI R t c, SNI R t c, PINI R t c
                          c has that property at order t over R

    Inputs, shares and randoms are numbered from 0. [incl P l] says that each
    member of P is in l. *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.

Set Implicit Arguments.
Unset Strict Implicit.

Record ring2 := Ring2 {
  carrier :> eqType;
  elements : seq carrier;
  zero : carrier;
  one : carrier;
  add : carrier -> carrier -> carrier;
  mul : carrier -> carrier -> carrier;
  (* How elements are written as numbers. Only [Const] and [Linear] use it. *)
  of_bits : N -> carrier;
  to_bits : carrier -> N;
  elements_once : forall u, count_mem u elements = 1;
  addA : associative add;
  addC : commutative add;
  add0x : left_id zero add;
  addxx : forall u, add u u = zero;
  mulA : associative mul;
  mul1x : left_id one mul;
  mulx1 : right_id one mul;
  mulDl : left_distributive mul add;
  mulDr : right_distributive mul add
}.
Arguments zero {_}.
Arguments one {_}.
Arguments of_bits {_}.

Inductive expr :=
| Share (input index : nat)
| Rand (index : nat)
| Const (bits : N)
| Not (e : expr)                        (* e + 1 *)
| Add (e f : expr)
| Mul (e f : expr)
| Linear (columns : seq N) (e : expr).  (* the image of each bit of e *)

Record circuit := Circuit {
  shares : nat;              (* of each input *)
  inputs : nat;
  randoms : nat;
  wires : seq expr;          (* input shares and randoms included *)
  outputs : seq (seq expr)   (* the shares of each output *)
}.

(** Every list that takes one member from each of [options]. *)
Fixpoint choices T (options : seq (seq T)) : seq (seq T) :=
  if options is first :: rest then
    let tails := choices rest in [seq u :: tail | u <- first, tail <- tails]
  else [:: [::]].

Fixpoint linear (columns : seq N) (bits : N) : N :=
  if columns is column :: rest then
    N.lxor (if N.odd bits then column else N0) (linear rest (N.div2 bits))
  else N0.

Definition tapes (R : ring2) k : seq (seq R) := choices (nseq k (elements R)).

Section Semantics.
Variable R : ring2.

Fixpoint eval (x : nat -> nat -> R) (r : seq R) (e : expr) : R :=
  match e with
  | Share a i => x a i
  | Rand k => nth zero r k
  | Const bits => of_bits bits
  | Not e => add (eval x r e) one
  | Add e f => add (eval x r e) (eval x r f)
  | Mul e f => mul (eval x r e) (eval x r f)
  | Linear columns e => of_bits (linear columns (to_bits (eval x r e)))
  end.

Definition distribution c x (P : seq expr) : seq (seq R) :=
  [seq map (eval x r) P | r <- tapes R (randoms c)].

Definition sum (v : seq R) : R := foldr (@add R) zero v.

Definition sharings n (secrets : seq R) : seq (seq (seq R)) :=
  choices [seq [seq v <- tapes R n | sum v == s] | s <- secrets].

Definition share (x : seq (seq R)) a i : R := nth zero (nth [::] x a) i.

(** The distribution of P when each secret is shared uniformly. *)
Definition leakage c secrets P : seq (seq R) :=
  flatten [seq distribution c (share x) P | x <- sharings (shares c) secrets].

End Semantics.

Definition simulable (R : ring2) c P (I : nat -> seq nat) :=
  forall x y : nat -> nat -> R,
    (forall a i, i \in I a -> x a i = y a i) ->
    perm_eq (distribution c x P) (distribution c y P).

Definition Probing (R : ring2) t c :=
  forall P, incl P (wires c ++ flatten (outputs c)) -> size P <= t ->
  forall s s' : seq R, size s = inputs c -> size s' = inputs c ->
    perm_eq (leakage c s P) (leakage c s' P).

Definition NI R t c :=
  forall P, incl P (wires c ++ flatten (outputs c)) -> size P <= t ->
  exists2 I, forall a, size (I a) <= size P & simulable R c P I.

Definition SNI R t c :=
  forall P O, incl P (wires c) -> incl O (flatten (outputs c)) ->
    size P + size O <= t ->
  exists2 I, forall a, size (I a) <= size P & simulable R c (P ++ O) I.

(** The shares of all outputs at the indices A. *)
Definition outputs_at c (A : seq nat) : seq expr :=
  [seq nth (Const 0) output i | output <- outputs c, i <- A].

Definition PINI R t c :=
  forall P A, incl P (wires c) -> size P + size A <= t ->
  exists2 B, size B <= size P &
    simulable R c (P ++ outputs_at c A) (fun _ => A ++ B).
