(** Formulas in a form that a checker can simplify. A simplified term is a
    sorted sum, ended by [Zero], of terms that are not sums.

      value x r t    the value of t, as [eval] gives that of an expr
      plus, times    simplifying sum and product; [expand] also distributes
      replace f t    t with each random k replaced by [f k], simplified
      term_of e      a simplified term with the value of e
      mentions p t   t has a random that satisfies p
      reads t D      D and the input shares in t, as pairs (input, index) *)
From Coq Require Import NArith.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics.

Set Implicit Arguments.
Unset Strict Implicit.

Inductive term :=
| Zero
| One
| Input (input index : nat)
| Mask (index : nat)
| Literal (bits : N)
| Plus (s t : term)
| Times (s t : term)
| Image (columns : seq N) (t : term).

Definition rank t :=
  match t with
  | Mask _ => 0 | Zero => 1 | One => 2 | Input _ _ => 3
  | Literal _ => 4 | Plus _ _ => 5 | Times _ _ => 6 | Image _ _ => 7
  end.

Local Notation "c 'or_else' d" :=
  (match c with Eq => d | Lt => Lt | Gt => Gt end)
  (at level 60, right associativity).

Fixpoint compare_columns (u v : seq N) :=
  match u, v with
  | [::], [::] => Eq
  | m :: u, n :: v => N.compare m n or_else compare_columns u v
  | [::], _ => Lt
  | _, _ => Gt
  end.

Fixpoint compare s t :=
  match s, t with
  | Zero, Zero | One, One => Eq
  | Input a i, Input b j => Nat.compare a b or_else Nat.compare i j
  | Mask k, Mask l => Nat.compare k l
  | Literal m, Literal n => N.compare m n
  | Plus s s', Plus t t' | Times s s', Times t t' =>
      compare s t or_else compare s' t'
  | Image u s, Image v t => compare_columns u v or_else compare s t
  | _, _ => if Nat.ltb (rank s) (rank t) then Lt else Gt
  end.

Lemma or_else_eq c d : (c or_else d) = Eq -> c = Eq /\ d = Eq.
Proof. by case: c. Qed.

Lemma compare_columns_eq u v : compare_columns u v = Eq -> u = v.
Proof.
by elim: u v => [|m u IH] [|n v] //= /or_else_eq[/N.compare_eq-> /IH->].
Qed.

Lemma compare_eq s t : compare s t = Eq -> s = t.
Proof.
have nat_eq := PeanoNat.Nat.compare_eq.
elim: s t => [||a i|k|m|s IH s' IH'|s IH s' IH'|u s IH] [] //=.
- by move=> b j /or_else_eq[/nat_eq-> /nat_eq->].
- by move=> l /nat_eq->.
- by move=> n /N.compare_eq->.
- by move=> t t' /or_else_eq[/IH-> /IH'->].
- by move=> t t' /or_else_eq[/IH-> /IH'->].
by move=> v t /or_else_eq[/compare_columns_eq-> /IH->].
Qed.

Definition same s t := if compare s t is Eq then true else false.

Lemma same_eq s t : same s t -> s = t.
Proof. by rewrite /same; case E: compare => // _; apply: compare_eq. Qed.

Definition single t := Plus t Zero.

(** A merge in which equal summands cancel. *)
Fixpoint plus s :=
  match s with
  | Zero => id
  | Plus a s' =>
      fix merge t :=
        match t with
        | Zero => s
        | Plus b t' =>
            match compare a b with
            | Eq => plus s' t'
            | Lt => Plus a (plus s' t)
            | Gt => Plus b (merge t')
            end
        | _ => Plus s t
        end
  | _ => Plus s
  end.

Definition times s t :=
  if same s Zero || same t Zero then Zero
  else if same s (single One) then t
  else if same t (single One) then s
  else single (Times s t).

Fixpoint map_sum f t :=
  match t with
  | Zero => Zero
  | Plus a t => plus (f (single a)) (map_sum f t)
  | _ => f t
  end.

Definition expand s t := map_sum (fun a => map_sum (times a) t) s.

Fixpoint replace (f : nat -> term) t :=
  match t with
  | Zero => Zero
  | Mask k => f k
  | Plus s t => plus (replace f s) (replace f t)
  | Times s t => times (replace f s) (replace f t)
  | Image columns t => single (Image columns (replace f t))
  | _ => single t
  end.

Fixpoint mentions (p : pred nat) t :=
  match t with
  | Mask k => p k
  | Plus s t | Times s t => if mentions p s then true else mentions p t
  | Image _ t => mentions p t
  | _ => false
  end.

Fixpoint listed a i (D : seq (nat * nat)) :=
  if D is (b, j) :: D then
    if (if eqn i j then eqn a b else false) then true else listed a i D
  else false.

Fixpoint reads t D :=
  match t with
  | Input a i => if listed a i D then D else (a, i) :: D
  | Plus s t | Times s t => reads s (reads t D)
  | Image _ t => reads t D
  | _ => D
  end.

Definition read_by (T : seq term) := foldr reads [::] T.

Definition indices (D : seq (nat * nat)) a := [seq d.2 | d <- D & eqn d.1 a].

(** D has at most n shares of each input. *)
Definition at_most n D := all (fun d => size (indices D d.1) <= n) D.

Fixpoint mask_count t :=
  match t with
  | Mask _ => 1
  | Plus s t | Times s t => mask_count s + mask_count t
  | Image _ t => mask_count t
  | _ => 0
  end.

(** Multiplying out a sum of two products can take a random out of both, as in
    (a + 1) r + a (b + r). Otherwise factors are best left whole. *)
Definition plus_products s t :=
  let u := plus s t in
  if u is Plus (Times a b) (Plus (Times c d) Zero) then
    let v := plus (expand a b) (expand c d) in
    if mask_count v < mask_count u then v else u
  else u.

Fixpoint term_of e :=
  match e with
  | Share a i => single (Input a i)
  | Rand k => single (Mask k)
  | Const bits => single (Literal bits)
  | Not e => plus (term_of e) (single One)
  | Add e f => plus_products (term_of e) (term_of f)
  | Mul e f => times (term_of e) (term_of f)
  | Linear columns e => single (Image columns (term_of e))
  end.

Lemma listedE a i D : listed a i D = ((a, i) \in D).
Proof.
elim: D => //= -[b j] D ->; rewrite inE xpair_eqE !eqnE.
by case: (i == j); case: (a == b).
Qed.

Lemma mem_reads t D d : (d \in reads t D) = (d \in reads t [::]) || (d \in D).
Proof.
elim: t D => //= [a i|s IH t IH'|s IH t IH'] D.
- by rewrite listedE inE; case: ifP; rewrite ?inE //; case: eqP => // ->.
- by rewrite IH IH' [in RHS]IH orbA.
by rewrite IH IH' [in RHS]IH orbA.
Qed.

Lemma mem_read_by T d : (d \in read_by T) = has (fun t => d \in reads t [::]) T.
Proof. by elim: T => //= t T <-; rewrite mem_reads. Qed.

Lemma mem_indices D a i : (i \in indices D a) = ((a, i) \in D).
Proof.
elim: D => // -[b j] D IH; rewrite /indices /= inE xpair_eqE eqnE (eq_sym a).
by case: (b == a); rewrite /= ?inE -IH.
Qed.

Lemma at_mostP n D a : at_most n D -> size (indices D a) <= n.
Proof.
case E: (indices D a) => [|i I] // /allP/(_ (a, i)).
by rewrite -mem_indices E mem_head; apply.
Qed.

Section Value.
Variable R : ring2.
Implicit Types (x y : nat -> nat -> R) (r : seq R).

Fixpoint value x r t : R :=
  match t with
  | Zero => zero
  | One => one
  | Input a i => x a i
  | Mask k => nth zero r k
  | Literal bits => of_bits bits
  | Plus s t => add (value x r s) (value x r t)
  | Times s t => mul (value x r s) (value x r t)
  | Image columns t => of_bits (linear columns (to_bits (value x r t)))
  end.

Lemma value_single x r t : value x r (single t) = value x r t.
Proof. exact: addx0. Qed.

Lemma value_plus x r s t : value x r (plus s t) = value x r (Plus s t).
Proof.
elim: s t => // [t|a _ s IH t]; first by rewrite /= add0x.
elim: t => // [|b _ t IH']; first by rewrite /= addx0.
rewrite [plus _ _]/=; case E: compare.
- by rewrite IH (compare_eq E) /=; cancel.
- by rewrite /= IH /=; cancel.
by rewrite [LHS]/= [X in add _ X]IH' /=; cancel.
Qed.

Lemma value_times x r s t : value x r (times s t) = value x r (Times s t).
Proof.
rewrite /times; case: ifP => [/orP[]/same_eq->|_]; rewrite /= ?mul0x ?mulx0 //.
case: ifP => [/same_eq->|_]; first by rewrite /= addx0 mul1x.
by case: ifP => [/same_eq->|_]; rewrite /= addx0 ?mulx1.
Qed.

Lemma value_map_sum x r f (g : R -> R) t :
  (forall u v, g (add u v) = add (g u) (g v)) ->
  (forall s, value x r (f s) = g (value x r s)) ->
  value x r (map_sum f t) = g (value x r t).
Proof.
move=> gD fg; elim: t => [|||||a _ t IH||]; try by move=> *; apply: fg.
  by rewrite /= -{2}(addxx zero) gD addxx.
by rewrite /= value_plus /= fg value_single IH gD.
Qed.

Lemma value_expand x r s t : value x r (expand s t) = value x r (Times s t).
Proof.
apply: (@value_map_sum x r _ (fun u => mul u _)) => [u v|a].
  exact: mulDl.
by apply: value_map_sum => [u v|b]; rewrite ?mulDr ?value_times.
Qed.

Lemma value_plus_products x r s t :
  value x r (plus_products s t) = value x r (Plus s t).
Proof.
rewrite -value_plus /plus_products.
case: (plus s t) => // -[] // a b [] // [] // c d [] //.
by case: ifP => // _; rewrite value_plus /= !value_expand addx0.
Qed.

Lemma value_term_of x r e : value x r (term_of e) = eval x r e.
Proof.
elim: e => /= [a i|k|bits|e <-|e <- f <-|e <- f <-|columns e <-];
  by rewrite ?value_plus ?value_plus_products ?value_times /= ?addx0.
Qed.

Lemma value_replace x r r' f t :
  (forall k, value x r (f k) = nth zero r' k) ->
  value x r (replace f t) = value x r' t.
Proof.
move=> fE; elim: t => /= [||a i|k|bits|s <- t <-|s <- t <-|columns t <-];
  by rewrite ?value_plus ?value_times /= ?addx0.
Qed.

Lemma value_unmentioned p x r r' t : ~~ mentions p t ->
  (forall k, ~~ p k -> nth zero r k = nth zero r' k) ->
  value x r t = value x r' t.
Proof.
move=> + others; elim: t => //= [s IH t IH'|s IH t IH'|columns t IH /IH-> //];
  by case: mentions IH => // -> // /IH'->.
Qed.

Definition equal_on (D : seq (nat * nat)) x y :=
  forall a i, (a, i) \in D -> x a i = y a i.

Lemma value_reads x y r t D : equal_on (reads t D) x y ->
  value x r t = value y r t /\ equal_on D x y.
Proof.
move=> xy; split=> [|a i iD]; last by apply: xy; rewrite mem_reads iD orbT.
elim: t D xy => //= [a i|s IH t IH'|s IH t IH'|columns t IH] D xy.
- by apply: xy; rewrite listedE; case: ifP; rewrite ?mem_head.
- by rewrite (IH _ xy) (IH' D) // => a i iD; apply: xy;
    rewrite mem_reads iD orbT.
- by rewrite (IH _ xy) (IH' D) // => a i iD; apply: xy;
    rewrite mem_reads iD orbT.
by rewrite (IH _ xy).
Qed.

Lemma value_read_by x y r T :
  equal_on (read_by T) x y -> map (value x r) T = map (value y r) T.
Proof. by elim: T => //= t T IH /(value_reads r)[-> /IH->]. Qed.

End Value.
