(** Gadgets that never mix share indices are NI and PINI at every order.

      at_index i e      e reads no share of an index other than i
      sharewise c       each wire of c is at one index, and output share i is
                        at index i
      sharewise_gadget  output share i is [result i], with no random
      xor, invert, xor_public, linear_map
                        x + y, x + 1, x + a constant, and a GF(2)-linear map *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Basics Coupling Notions Gadgets.
From Maskproof Require Import GadgetFacts.

Set Implicit Arguments.
Unset Strict Implicit.

Fixpoint at_index i e :=
  match e with
  | Share _ j => j == i
  | Rand _ | Const _ => true
  | Not e | Linear _ e => at_index i e
  | Add e f | Mul e f => at_index i e && at_index i f
  end.

Definition sharewise c :=
  (forall e, In e (wires c) -> exists i, at_index i e) /\
  forall o i, In o (outputs c) -> at_index i (nth (Const 0) o i).

Definition sharewise_gadget n m (result : nat -> expr) :=
  {| shares := n; inputs := m; randoms := 0;
     wires := sources n m 0 ++ mkseq result n;
     outputs := [:: mkseq result n] |}.

Definition on_first_share (f : expr -> expr) i :=
  if i is 0 then f (Share 0 0) else Share 0 i.

Definition xor n := sharewise_gadget n 2 (fun i => Add (Share 0 i) (Share 1 i)).
Definition invert n := sharewise_gadget n 1 (on_first_share Not).
Definition xor_public bits n :=
  sharewise_gadget n 1 (on_first_share (Add^~ (Const bits))).
Definition linear_map columns n :=
  sharewise_gadget n 1 (fun i => Linear columns (Share 0 i)).

Lemma eval_at_index (R : ring2) (x y : nat -> nat -> R) r i e :
  at_index i e -> (forall a, x a i = y a i) -> eval x r e = eval y r e.
Proof.
move=> local known; elim: e local => //=.
- by move=> a j /eqP->.
- by move=> e IH /IH->.
- by move=> e IHe f IHf /andP[/IHe-> /IHf->].
- by move=> e IHe f IHf /andP[/IHe-> /IHf->].
by move=> columns e IH /IH->.
Qed.

Lemma indices_of P : (forall e, In e P -> exists i, at_index i e) ->
  exists2 B : seq nat, size B = size P &
    forall e, In e P -> exists2 i, i \in B & at_index i e.
Proof.
elim: P => [|e P IH] local; first by exists [::].
have [i at_i] := local e (or_introl erefl).
have [B /= <- found] := IH (fun f later => local f (or_intror later)).
exists (i :: B) => // f [<-|/found[j jB]]; first by exists i; rewrite ?mem_head.
by exists j; rewrite // inE jB orbT.
Qed.

Lemma sources_at_index n m k e : In e (sources n m k) -> exists i, at_index i e.
Proof.
by case/In_sources=> [[a [i ->]]|[j _ ->]]; [exists i => /= | exists 0].
Qed.

Lemma mkseq_at_index f n i :
  at_index i (f i) -> at_index i (nth (Const 0) (mkseq f n) i).
Proof.
have [lt_i|ge_i] := ltnP i n; first by rewrite nth_mkseq.
by rewrite nth_default // size_mkseq.
Qed.

Lemma gadget_sharewise n m result :
  (forall i, at_index i (result i)) -> sharewise (sharewise_gadget n m result).
Proof.
move=> local; split=> [e|_ i [<-|//]]; last exact: mkseq_at_index.
by case/In_cat=> [/sources_at_index //|/In_image[i _ ->]]; exists i.
Qed.

Section Theorems.
Variables (R : ring2) (t : nat).

Theorem sharewise_pini c : sharewise c -> PINI R t c.
Proof.
move=> [local aligned] P A internal _.
have [B <- found] := indices_of (fun e probed => local e (internal e probed)).
exists B => // x y seen; apply/alikeP/coupled_refl => r _ e.
case/In_cat=> [/found[i iB at_i]|/In_outputs_at[o [i [/aligned at_i iA ->]]]].
  by apply: eval_at_index at_i _ => a; rewrite seen // mem_cat iB orbT.
by apply: eval_at_index (at_i i) _ => a; rewrite seen // mem_cat iA.
Qed.

Theorem sharewise_ni c : sharewise c -> NI R t c.
Proof. by move/sharewise_pini/pini_ni. Qed.

Theorem linear_map_pini columns n : PINI R t (linear_map columns n).
Proof. by apply/sharewise_pini/gadget_sharewise => i /=. Qed.

Theorem linear_map_ni columns n : NI R t (linear_map columns n).
Proof. exact/pini_ni/linear_map_pini. Qed.

Theorem xor_pini n : PINI R t (xor n).
Proof. by apply/sharewise_pini/gadget_sharewise => i /=; rewrite eqxx. Qed.

Theorem xor_ni n : NI R t (xor n).
Proof. exact/pini_ni/xor_pini. Qed.

Theorem invert_pini n : PINI R t (invert n).
Proof. by apply/sharewise_pini/gadget_sharewise => -[|i] /=. Qed.

Theorem invert_ni n : NI R t (invert n).
Proof. exact/pini_ni/invert_pini. Qed.

Theorem xor_public_pini bits n : PINI R t (xor_public bits n).
Proof. by apply/sharewise_pini/gadget_sharewise => -[|i] /=. Qed.

Theorem xor_public_ni bits n : NI R t (xor_public bits n).
Proof. exact/pini_ni/xor_public_pini. Qed.

End Theorems.
