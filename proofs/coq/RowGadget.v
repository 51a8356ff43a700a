(** One security argument for ISW's family: a gadget whose wires are all
    [classified] is SNI, and PINI if it has no cross wire. *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Coupling Gadgets GadgetFacts.
From Maskproof Require Import PairMasks RowWires.

Set Implicit Arguments.
Unset Strict Implicit.

Record pair_probe := PairProbe { near : nat; far : nat; probed : expr }.

Section RowGadget.
Variables (R : ring2) (L : layout R) (k : nat) (cross : bool) (c : circuit).
Notation n := (width L).

Hypothesis is_masked : masked L.
Hypothesis is_movable : movable L k.
Hypothesis c_wires : forall e, In e (wires c) -> classified L cross e.
Hypothesis c_randoms : randoms c = base L + k.
Hypothesis c_outputs : outputs c = [:: mkseq (output L) n].

Lemma alike_moved x y P :
  (forall p, let s := Setting p x y in exists2 d, symmetrical d &
     forall r r' e, moved L s d r r' -> In e P -> same L s r r' e) ->
  perm_eq (distribution c x P) (distribution c y P).
Proof.
move=> choose; apply/alikeP; rewrite c_randoms.
apply: coupled_perm (tapes_cat _ _ _) (tapes_cat _ _ _) _.
apply/coupled_flatten/coupled_refl => p /[1!mem_tapes] /eqP size_p.
have [d /(is_movable (Setting p x y)) matched agrees] := choose p.
apply: coupled_map; apply: coupled_weaken matched _ => r r' _ _ move_r e.
by move/(agrees _ _ _ move_r); rewrite /same /run -size_p mkseq_nth.
Qed.

Definition valid p :=
  [/\ near p < n, far p \in others n (near p)
    & pair_wire L (near p) (far p) (probed p)].

Definition sorted_into (rows : seq nat) probes (crossed : seq (nat * nat)) e :=
  [\/ exists2 i, i \in rows & row_wire L i e,
      exists2 p, In p probes & e = probed p
    | exists2 ij, ij \in crossed & cross_wire L ij.1 ij.2 e].

Lemma sort_probes P : incl P (wires c) ->
  exists rows probes crossed,
  [/\ size P = size rows + size probes + size crossed,
      cross || nilp crossed, forall p, In p probes -> valid p
    & forall e, In e P -> sorted_into rows probes crossed e].
Proof.
elim: P => [|e P IH]; first by exists [::], [::], [::]; rewrite orbT.
case/(@incl_cons_inv expr) => /c_wires kind.
case/IH=> rows [probes [crossed [/= -> none all_valid sorted]]].
case: kind => [i row|i j lt_i other pair|i j -> crossing].
- exists (i :: rows), probes, crossed; split=> // f [<-|/sorted[[l]||]].
  + by constructor 1; exists i; rewrite ?mem_head.
  + by constructor 1; exists l; rewrite // inE; apply/orP; right.
  + by constructor 2.
  by constructor 3.
- exists rows, (PairProbe i j e :: probes), crossed.
  split=> // [|p [<-|/all_valid] //|f [<-|/sorted[|[p]|]]].
  + by rewrite /= addnS.
  + by constructor 2; exists (PairProbe i j e); first left.
  + by constructor 1.
  + by constructor 2; exists p; first right.
  by constructor 3.
exists rows, probes, ((i, j) :: crossed).
split=> // [|f [<-|/sorted[||[ij]]]]; first by rewrite /= addnS.
- by constructor 3; exists (i, j); rewrite ?mem_head.
- by constructor 1.
- by constructor 2.
by constructor 3; exists ij; rewrite // inE; apply/orP; right.
Qed.

Definition row_move s i j : R * R :=
  (if (i < n) && (j < n) then gap L s (term L i j) else zero, zero).

(** The moves d settle the wires of [rows] and [probes]. *)
Definition settled s d (rows : seq nat) probes :=
  (forall i, i \in rows ->
     known s i /\ forall j, d i j = row_move s i j) /\
  forall p, In p probes ->
    valid p /\ settles L s (d (near p) (far p)) (near p) (far p) (probed p).

Lemma settle rows probes : (forall p, In p probes -> valid p) ->
  exists2 V : seq nat, size V = size probes &
  forall s, (forall i, i \in V ++ rows -> known s i) ->
  exists2 d, symmetrical d & settled s d rows probes.
Proof.
move=> all_valid.
have [V [size_V _ choose]] :=
  settle_probes near far (zero : R, zero : R) rows probes.
exists V => // s knownU.
pose ok w p := settles L s w (near p) (far p) (probed p).
have [//|||d [sym _ on_rows on_probes]] :=
  choose (fun i => i \in V ++ rows) (row_move s) ok.
- move=> i j /knownU ki /knownU kj; rewrite /row_move.
  by case: andP => // -[? ?]; rewrite gap_known.
- move=> p /all_valid[_ _ pair] /knownU/pair[w ok_w w0].
  by exists w => // /knownU.
exists d => //; split=> [i row_i|p listed]; split; auto.
  by apply: knownU; rewrite mem_cat row_i orbT.
exact: on_probes.
Qed.

Lemma settled_same s d rows probes (crossed : seq (nat * nat)) r r' e :
  settled s d rows probes -> moved L s d r r' ->
  (forall ij, ij \in crossed ->
     before s 0 ij.1 = after s 0 ij.1 /\ before s 1 ij.2 = after s 1 ij.2) ->
  sorted_into rows probes crossed e -> same L s r r' e.
Proof.
move=> [on_rows on_probes] move_r on_crossed.
case=> [[i /on_rows[ki gaps] row]|[p /on_probes[[? ? _] ok] ->]|[ij]].
- apply: row => // j lt_i other; have := move_r i j lt_i other; rewrite gaps.
  by rewrite /row_move lt_i (other_lt other); apply: gap_settles.
- exact/ok/move_r.
by case/on_crossed=> ? ?; apply.
Qed.

Theorem row_gadget_pini t : ~~ cross -> PINI R t c.
Proof.
move=> /negPf uncrossed P A /sort_probes[rows [probes [crossed []]]].
rewrite uncrossed => -> /nilP-> all_valid sorted _.
have [V size_V choose] := settle (rows ++ A) all_valid.
exists (V ++ rows) => [|x y seen]; first by rewrite size_cat /=; arith.
apply: alike_moved => p s; have [i|d sym on_all] := choose s.
  by rewrite catA mem_cat orbC -mem_cat => listed a; apply: seen.
exists d => // r r' e move_r mem_e.
apply: (@settled_same _ _ _ _ [::] _ _ _ on_all move_r) => //.
case/In_cat: mem_e => [/sorted[[i row_i]||]|].
- by constructor 1; exists i; rewrite // mem_cat row_i.
- by constructor 2.
- by constructor 3.
rewrite /outputs_at c_outputs => /In_cat[/In_image[i iA ->]|//]; constructor 1.
exists i; first by rewrite mem_cat iA orbT.
have [lt_i|ge_i] := ltnP i n; last by rewrite nth_default // size_mkseq.
by rewrite nth_mkseq //; apply: output_row_wire.
Qed.

Lemma output_names O : incl O (flatten (outputs c)) ->
  exists2 A, all (fun i => i < n) A & O = map (output L) A.
Proof.
rewrite c_outputs; elim: O => [|e O IH]; first by exists [::].
case/(@incl_cons_inv expr) => /In_cat[/In_image[i + ->]|//] /IH[A in_range ->].
by rewrite mem_iota => lt_i; exists (i :: A) => //; apply/andP.
Qed.

Theorem row_gadget_sni : SNI R n.-1 c.
Proof.
move=> P O /sort_probes[rows [probes [crossed [-> _ all_valid sorted]]]].
case/output_names=> A /allP in_range -> /[1!size_map] few.
have [V size_V choose] := settle rows all_valid.
exists (fun a => (V ++ rows) ++ map (if a is 0 then fst else snd) crossed).
  by move=> a; rewrite !size_cat size_map; arith.
move=> x y seen; apply: alike_moved => p s.
have [i listed a|d0 sym0 [rows0 probes0]] := choose s.
  by apply: seen; rewrite mem_cat listed.
have [||d1 [sym1 on_rows on_probes totals]] :=
  @settle_outputs _ near far R n rows probes A (fun i j => (d0 i j).1)
    (fun i => gap L s (output L i)); [by move=> i j; rewrite sym0 | by arith |].
pose d i j := (d1 i j, (d0 i j).2).
have on_all : settled s d rows probes.
  split=> [i row_i|q listed].
    by have [ki gaps] := rows0 i row_i; split=> // j; rewrite /d on_rows ?gaps.
  by rewrite /d on_probes // -surjective_pairing; apply: probes0.
exists d => [i j|r r' e move_r]; first by rewrite /d sym0 sym1.
have internal f : sorted_into rows probes crossed f -> same L s r r' f.
  apply: settled_same on_all move_r _ => ij listed.
  by rewrite /= !seen // mem_cat map_f ?orbT.
case/In_cat=> [/sorted/internal //|/In_image[i iA ->]].
have lt_i := in_range i iA; have [row_i|free_i] := boolP (i \in rows).
  by apply: internal; constructor 1; exists i; last apply: output_row_wire.
exact: (output_moved is_masked lt_i move_r (totals i iA free_i)).
Qed.

End RowGadget.
