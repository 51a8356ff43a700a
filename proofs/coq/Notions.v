(** How the notions relate: SNI and PINI each imply NI, and NI implies probing
    security at every order below the number of shares. *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Coupling.

Set Implicit Arguments.
Unset Strict Implicit.

Section Notions.
Variable R : ring2.

(** A share that nobody sees can absorb any change of the secret. *)
Lemma sharing_coupled n (seen : seq nat) (s s' : R) : size seen < n ->
  coupled (fun v v' => forall i, i \in seen -> nth zero v i = nth zero v' i)
    [seq v <- tapes R n | sum v == s] [seq v <- tapes R n | sum v == s'].
Proof.
case/free_index=> j lt_j unseen.
pose d i := if i == j then add s s' else zero.
apply: (coupled_involution (shiftK d)); rewrite ?filter_uniq ?tapes_uniq //.
  move=> v; rewrite !mem_filter !mem_tapes size_shift.
  case: (size v =P n) => [size_v|]; rewrite ?andbF // !andbT.
  rewrite sum_add -/(mkseq _ _) mkseq_nth sum_single ?iota_uniq //.
  rewrite mem_iota size_v lt_j /=; apply/eqP/eqP => [moved|->]; last by cancel.
  by rewrite -[s](addKx s') -{1}moved; cancel.
move=> v _ i seen_i; have [lt_i|ge_i] := ltnP i (size v).
  by rewrite nth_shift // /d (negPf (memPn unseen i seen_i)) addx0.
by rewrite !nth_default ?size_shift.
Qed.

Lemma sharings_coupled n (I : nat -> seq nat) (s s' : seq R) :
  size s = size s' -> (forall a, size (I a) < n) ->
  coupled (fun x y => forall a i, i \in I a -> share x a i = share y a i)
    (sharings n s) (sharings n s').
Proof.
elim: s s' I => [|u s IH] [|u' s'] // I; first by move=> *; apply: coupled_refl.
move=> [same_size] small; apply: coupled_flatten.
apply: coupled_weaken (sharing_coupled u u' (small 0)) _ => v v' _ _ first.
apply: coupled_map.
apply: coupled_weaken (IH s' (I \o succn) same_size (fun a => small a.+1)) _.
by move=> x y _ _ rest [|a]; [apply: first | apply: rest].
Qed.

Theorem ni_probing t c : t < shares c -> NI R t c -> Probing R t c.
Proof.
move=> lt_t ni P probes few s s' size_s size_s'.
have [I small sim] := ni P probes few.
apply/coupled_eq/coupled_flatten.
apply: coupled_weaken (@sharings_coupled _ I _ _ _ _) _.
- by rewrite size_s.
- by move=> a; apply: leq_ltn_trans lt_t; apply: leq_trans few.
by move=> x y _ _ /sim/coupled_eq.
Qed.

Theorem sni_ni t c : SNI R t c -> NI R t c.
Proof.
move=> sni Q /incl_split[P [O [internal output -> QPO]]] few.
have [I small sim] := sni P O internal output few.
exists I => [a|]; first exact: leq_trans (leq_addr _ _).
by apply: simulable_weaken sim QPO _ => a i.
Qed.

Lemma In_outputs_at c A e : In e (outputs_at c A) <->
  exists o i, [/\ In o (outputs c), i \in A & e = nth (Const 0) o i].
Proof.
rewrite In_flatten; split=> [[_ /In_map[o ? ->] /In_image[i]]|[o [i [? ? ?]]]].
  by exists o, i.
exists [seq nth (Const 0) o i | i <- A]; first by apply/In_map; exists o.
by apply/In_image; exists i.
Qed.

Lemma output_indices c O : incl O (flatten (outputs c)) ->
  exists2 A, size A = size O & incl O (outputs_at c A).
Proof.
elim: O => [|e O IH]; first by exists [::].
case/(@incl_cons_inv expr) => /In_flatten[o out /(In_nth (Const 0))[i _ ->]].
case/IH=> A /= <- covered; exists (i :: A) => // f mem_f; apply/In_outputs_at.
case: mem_f => [<-|/covered/In_outputs_at[o' [j [? jA ?]]]].
  by exists o, i; rewrite mem_head.
by exists o', j; rewrite inE jA orbT.
Qed.

Theorem pini_ni t c : PINI R t c -> NI R t c.
Proof.
move=> pini Q /incl_split[P [O [internal /output_indices[A <- OA] -> QPO]]] few.
have [B small sim] := pini P A internal few.
exists (fun=> A ++ B) => [_|]; first by rewrite size_cat addnC leq_add2r.
apply: simulable_weaken sim _ _ => [e /QPO|a i //].
by rewrite !In_cat => -[|/OA]; [left | right].
Qed.

End Notions.
