(** Computations on unsigned words of any size, as in maskproof.reference.ops.

    The correctness theorems for adders, conversions, Barrett reduction and
    the AES S-box are stated in these terms.

      word           a formula, with a constructor for each operation
      valuation      a number for each input share and each random
      value k v e    the k-bit value of e. Operands have k bits too, except
                     under [WResize] and [WLinear], which give their width
      gf_mul k m a b the product of polynomials over GF(2), modulo m of degree k
      unmask k v s   the XOR of the values of the shares s
      input n a      the n shares of input a *)
From Coq Require Import NArith List.
From Maskproof Require Definitions.
Local Open Scope N_scope.

Inductive word :=
| WShare (input index : nat)
| WRand (index : nat)
| WConst (bits : N)
| WNot (e : word)
| WXor (e f : word)
| WAnd (e f : word)
| WOr (e f : word)
| WSub (e f : word)
| WShl (e : word) (distance : N)
| WShr (e : word) (distance : N)
| WResize (from : N) (e : word)
| WMul (modulus : N) (e f : word)
| WLinear (from : N) (columns : list N) (e : word).

Record valuation := { share_value : nat -> nat -> N; rand_value : nat -> N }.

(** a * X, for a modulus of degree k and a below 2^k. *)
Definition xtime k modulus a :=
  let shifted := N.double a in
  if N.testbit shifted k then N.lxor shifted modulus else shifted.

Fixpoint shift_and_add k modulus a (b : positive) :=
  match b with
  | xH => a
  | xO b => shift_and_add k modulus (xtime k modulus a) b
  | xI b => N.lxor a (shift_and_add k modulus (xtime k modulus a) b)
  end.

Definition gf_mul k modulus a b :=
  match b with 0 => 0 | N.pos b => shift_and_add k modulus a b end.

Fixpoint value (k : N) (v : valuation) (e : word) : N :=
  match e with
  | WShare a i => share_value v a i
  | WRand i => rand_value v i
  | WConst bits => bits
  | WNot e => N.lxor (value k v e) (N.ones k)
  | WXor e f => N.lxor (value k v e) (value k v f)
  | WAnd e f => N.land (value k v e) (value k v f)
  | WOr e f => N.lor (value k v e) (value k v f)
  | WSub e f => value k v e + 2 ^ k - value k v f
  | WShl e distance => N.shiftl (value k v e) distance
  | WShr e distance => N.shiftr (value k v e) distance
  | WResize from e => value from v e
  | WMul modulus e f => gf_mul k modulus (value k v e) (value k v f)
  | WLinear from columns e => Definitions.linear columns (value from v e)
  end mod 2 ^ k.

Definition unmask k v (s : list word) :=
  fold_right N.lxor 0 (map (value k v) s).

Definition input n a := map (WShare a) (seq 0 n).

(** Python's operators, all on one level: a chain runs from left to right. *)
Declare Scope word_scope.
Delimit Scope word_scope with word.
Bind Scope word_scope with word.
Notation "e (+) f" := (WXor e f) (at level 50, left associativity) : word_scope.
Notation "e (&) f" := (WAnd e f) (at level 50, left associativity) : word_scope.
Notation "e (|) f" := (WOr e f) (at level 50, left associativity) : word_scope.
Notation "e (-) f" := (WSub e f) (at level 50, left associativity) : word_scope.
Notation "e (<<) d" := (WShl e d)
  (at level 50, left associativity) : word_scope.
Notation "e (>>) d" := (WShr e d)
  (at level 50, left associativity) : word_scope.
