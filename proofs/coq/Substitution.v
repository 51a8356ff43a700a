(** Simplifying a tuple of terms without changing its distribution.

    If e lacks the random j, then putting [j + e] in place of j permutes the
    tapes, and turns the sum [j + e] into j. [simplify] does this once for each
    random, from the last drawn to the first. *)
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Coupling Terms Tally.

Set Implicit Arguments.
Unset Strict Implicit.

Definition first_of T (u : option T) (v : unit -> option T) :=
  if u is Some _ then u else v tt.

Fixpoint has_summand j t :=
  match t with
  | Plus (Mask k) t => if eqn j k then true else has_summand j t
  | _ => false
  end.

(** A term e without j such that [j + e] is t. *)
Definition cofactor j t :=
  if has_summand j t then
    let e := plus (single (Mask j)) t in
    if mentions (eqn j) e then None else Some e
  else None.

(** The same for some operand of a product or of a linear map within t. *)
Fixpoint inner_cofactor j t :=
  let operand s :=
    if cofactor j s is Some (Plus _ _ as e) then Some e else None in
  match t with
  | Plus s t => first_of (inner_cofactor j s) (fun=> inner_cofactor j t)
  | Times s t =>
      first_of (operand s) (fun=> first_of (operand t) (fun=>
        first_of (inner_cofactor j s) (fun=> inner_cofactor j t)))
  | Image _ t => first_of (operand t) (fun=> inner_cofactor j t)
  | _ => None
  end.

Fixpoint first_in (f : term -> option term) T :=
  if T is t :: T then first_of (f t) (fun=> first_in f T) else None.

Definition substitute j e :=
  let f k := if eqn j k then plus (single (Mask j)) e else single (Mask k) in
  fun t => if mentions (eqn j) t then replace f t else t.

(** Any choice of e is sound, so nothing is proved about the search for it. *)
Definition step j T :=
  let outer := first_in (cofactor j) T in
  match first_of outer (fun=> first_in (inner_cofactor j) T) with
  | None | Some Zero => T
  | Some e => if mentions (eqn j) e then T else map (substitute j e) T
  end.

Fixpoint simplify k T := if k is j.+1 then simplify j (step j T) else T.

Section Sound.
Variables (R : ring2) (x : nat -> nat -> R).

Lemma law_substitute k j e T : j < k -> ~~ mentions (eqn j) e ->
  perm_eq (law k x (map (substitute j e) T)) (law k x T).
Proof.
move=> lt_j fresh.
pose d r i := if eqn j i then value x r e else zero.
have others r i : ~~ eqn j i -> nth zero r i = nth zero (shift (d r) r) i.
  move=> /negPf ji; have [lt_i|ge_i] := ltnP i (size r).
    by rewrite nth_shift // /d ji addx0.
  by rewrite !nth_default ?size_shift.
apply/coupledP/(@coupled_involution _ _ (fun r => shift (d r) r));
  rewrite ?tapes_uniq //.
- by move=> r; rewrite {1}/d -(value_unmentioned x fresh (others r)) shiftK.
- by move=> r; rewrite !mem_tapes size_shift.
move=> r /[1!mem_tapes] /eqP size_r; rewrite -map_comp; apply: eq_map => t.
rewrite /= /substitute; case: ifPn => [_|lacks].
  apply: value_replace => i; case: ifPn => [|/others <-]; last exact: addx0.
  by rewrite eqnE => /eqP<-;
    rewrite value_plus nth_shift ?size_r //= /d eqnE eqxx addx0.
exact: value_unmentioned lacks (others r).
Qed.

Lemma law_step k j T : j < k -> perm_eq (law k x (step j T)) (law k x T).
Proof.
move=> lt_j; rewrite /step; case: first_of => // e.
have : perm_eq
  (law k x (if mentions (eqn j) e then T else map (substitute j e) T))
         (law k x T) by case: ifPn => //; apply: law_substitute.
by case: e.
Qed.

Lemma law_simplify k T : perm_eq (law k x (simplify k T)) (law k x T).
Proof.
suff: forall j, j <= k -> perm_eq (law k x (simplify j T)) (law k x T) by apply.
move=> j; elim: j T => //= j IH T lt_j.
exact: perm_trans (IH _ (ltnW lt_j)) (law_step _ lt_j).
Qed.

End Sound.
