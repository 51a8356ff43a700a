(** Two facts on a finite space over GF(2), given as a list V that is closed
    under a sum [xor]: consistent linear equations have a solution, and a linear
    form is 1 on none of V or on exactly half. *)
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics.

Set Implicit Arguments.
Unset Strict Implicit.

Definition scale (R : ring2) (b : bool) (u : R) := if b then u else zero.

Lemma scaleD (R : ring2) b b' (u : R) :
  scale (b (+) b') u = add (scale b u) (scale b' u).
Proof. by case: b b' => -[] /=; cancel. Qed.

(** The sum of [d j] over the j below k that [row] selects. *)
Fixpoint dot (R : ring2) (row : pred nat) (d : nat -> R) k : R :=
  if k is j.+1 then add (scale (row j) (d j)) (dot row d j) else zero.

Lemma eq_dot (R : ring2) row row' (d d' : nat -> R) k :
  (forall j, j < k -> scale (row j) (d j) = scale (row' j) (d' j)) ->
  dot row d k = dot row' d' k.
Proof. by elim: k => //= k IH E; rewrite E // IH // => j /ltnW/E. Qed.

Lemma dot_xor (R : ring2) row row' (d : nat -> R) k :
  dot (fun j => row j (+) row' j) d k = add (dot row d k) (dot row' d k).
Proof. by elim: k => [|k /= ->] /=; rewrite ?scaleD; cancel. Qed.

Lemma dot_add (R : ring2) row (d d' : nat -> R) k :
  dot row (fun j => add (d j) (d' j)) k = add (dot row d k) (dot row d' k).
Proof. by elim: k => [|k /= ->] /=; last case: (row k) => /=; cancel. Qed.

Lemma count_exchange T U (rel : T -> U -> bool) s l :
  sumn [seq count (rel u) l | u <- s] = sumn [seq count (rel^~ v) s | v <- l].
Proof.
elim: s => [|u s /= ->] /=; first by elim: l.
by elim: l => //= v l <-; rewrite addnACA.
Qed.

Lemma leq_sumn (T : eqType) (f g : T -> nat) s :
  (forall u, u \in s -> f u <= g u) -> sumn (map f s) <= sumn (map g s).
Proof.
move=> fg; have: all (fun u => f u <= g u) s by apply/allP.
by elim: s {fg} => //= u s IH /andP[? /IH]; apply: leq_add.
Qed.

Lemma sumn_double T (f : T -> nat) s :
  (sumn (map f s)).*2 = sumn [seq (f u).*2 | u <- s].
Proof. by elim: s => //= u s <-; rewrite doubleD. Qed.

Lemma sumn_const T n (s : seq T) : sumn [seq n | _ <- s] = size s * n.
Proof. by elim: s => //= u s ->. Qed.

Section Space.
Variables (T : eqType) (V : seq T) (xor : T -> T -> T).
Hypothesis closed : forall u v, u \in V -> v \in V -> xor u v \in V.

Definition form (h : pred T) :=
  forall u v, u \in V -> v \in V -> h (xor u v) = h u (+) h v.

Lemma solvable (R : ring2) (row : T -> pred nat) (target : T -> R) k :
  (forall j, form (row^~ j)) ->
  (forall u v, u \in V -> v \in V ->
    target (xor u v) = add (target u) (target v)) ->
  (forall u, u \in V -> ~~ has (row u) (iota 0 k) -> target u = zero) ->
  exists d, forall u, u \in V -> dot (row u) d k = target u.
Proof.
move=> rowD targetD consistent.
suff /(_ k 0 (addn0 k))[d solved] : forall l m, l + m = k -> exists d,
    forall u, u \in V -> ~~ has (row u) (iota l m) ->
      dot (row u) d l = target u.
  by exists d => u /solved; apply.
elim=> [m|l IH m].
  by rewrite add0n => ->; exists (fun=> zero) => u *; rewrite consistent.
rewrite addSnnS => /IH[d /= solved].
pose pivot v := row v l && ~~ has (row v) (iota l.+1 m).
have [/hasP[v Vv /andP[vl /hasPn v_rest]]|/hasPn none] :=
  boolP (has pivot V); last first.
  exists d => u Vu rest; have := none u Vu; rewrite /pivot rest andbT => ul.
  by rewrite (negPf ul) add0x solved // negb_or ul.
exists (fun j => if j == l then add (target v) (dot (row v) d l) else d j)
  => u Vu rest.
rewrite /= eqxx (@eq_dot _ (row u) (row u) _ d) => [|j /ltn_eqF-> //].
case ul: (row u l) => /=; last by rewrite add0x solved // ul.
have : dot (row (xor u v)) d l = target (xor u v).
  apply: solved; rewrite ?closed // rowD // ul vl /=; apply/hasPn => j mem_j.
  by rewrite rowD // (negPf (v_rest j mem_j)) addbF (hasPn rest).
rewrite targetD //
  (@eq_dot _ (row (xor u v)) (fun j => row u j (+) row v j) d d) => [|j _];
  last by rewrite rowD.
by rewrite dot_xor -addA (addC (dot _ _ _)) => ->; cancel.
Qed.

Hypothesis V_uniq : uniq V.
Hypothesis xorK : forall v, involutive (xor^~ v).

Lemma half h : form h -> (count h V).*2 = if has h V then size V else 0.
Proof.
move=> hD; case: ifPn => [/hasP[v Vv hv]|];
  last by rewrite has_count lt0n negbK => /eqP->.
have /permP moved : perm_eq (map (xor^~ v) V) V.
  apply: uniq_perm => // [|u];
    first by rewrite (map_inj_uniq (inv_inj (xorK v))).
  apply/mapP/idP => [[w Vw ->]|Vu]; first exact: closed.
  by exists (xor u v); rewrite ?closed ?xorK.
rewrite -addnn -{2}moved count_map -(count_predC h); congr (_ + _).
by apply: eq_in_count => u Vu; rewrite /= hD // hv addbT.
Qed.

(** If each vector needs no more shares than it has probes, then all vectors
    together need no more shares than there are probes. *)
Lemma averaging (S P : eqType) (needs : T -> pred S) (holds : T -> pred P) D Q :
  0 < size V -> (forall q, q \in Q -> form (holds^~ q)) ->
  (forall i, i \in D ->
     exists h, [/\ form h, has h V & subpred h (needs^~ i)]) ->
  (forall u, u \in V -> count (needs u) D <= count (holds u) Q) ->
  size D <= size Q.
Proof.
move=> nonempty holdsD needed /leq_sumn; rewrite -leq_double.
rewrite (count_exchange needs) (count_exchange holds) !sumn_double => total.
rewrite -(leq_pmul2r nonempty) -!sumn_const.
apply: leq_trans (leq_trans total _); apply: leq_sumn.
  move=> i /needed[h [/half + some sub]]; rewrite some => <-.
  by rewrite leq_double sub_count.
by move=> q /holdsD/half->; case: ifP.
Qed.

End Space.
