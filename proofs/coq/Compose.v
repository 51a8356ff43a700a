(** Circuits made of gadgets, and the typing check for NI and SNI gadgets.

    A program numbers its sharings: the inputs first, then the outputs of each
    call in turn.

      Call g args     run the gadget g on the sharings numbered args, with
                      fresh randoms
      extend c call   c followed by that call. Every sharing stays an output
      compose n m calls results
                      the circuit of the calls on m inputs of n shares, whose
                      outputs are the sharings numbered results
      meets R t claim g   g is NI or SNI, as claimed
      well_typed m program
                      the typing check, on a list of claims and calls
      isolated m program results
                      each path from an input to a result meets an SNI gadget
      pini_typed m program result
                      both checks, with the inputs counted as one *)
From Coq Require Import NArith.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Gadgets.

Record call := Call { callee : circuit; arguments : seq nat }.

Definition share_of (sharings : seq (seq expr)) a i :=
  nth (Const 0) (nth [::] sharings a) i.

(** The wire e of a gadget that reads [args] and whose [count] randoms start
    at [offset]. A random beyond them is zero, as it is in [eval]. *)
Fixpoint place args offset count e :=
  let here := place args offset count in
  match e with
  | Share a i => share_of args a i
  | Rand k => if k < count then Rand (offset + k) else Add (Rand 0) (Rand 0)
  | Const bits => Const bits
  | Not e => Not (here e)
  | Add e f => Add (here e) (here f)
  | Mul e f => Mul (here e) (here f)
  | Linear columns e => Linear columns (here e)
  end.

Definition select c numbers := map (nth [::] (outputs c)) numbers.

Definition placed c k :=
  place (select c (arguments k)) (randoms c) (randoms (callee k)).

Definition extend c k :=
  {| shares := shares c; inputs := inputs c;
     randoms := randoms c + randoms (callee k);
     wires := wires c ++ map (placed c k) (wires (callee k));
     outputs := outputs c ++ map (map (placed c k)) (outputs (callee k)) |}.

Definition start n m :=
  {| shares := n; inputs := m; randoms := 0;
     wires := sources n m 0; outputs := mkseq (sharing n) m |}.

Definition compose n m calls results :=
  let c := foldl extend (start n m) calls in
  {| shares := n; inputs := m; randoms := randoms c;
     wires := wires c; outputs := select c results |}.

Inductive claim := IsNI | IsSNI.

Definition meets R t claim g := if claim is IsSNI then SNI R t g else NI R t g.

(** The type of a sharing lists the inputs and calls that must each give up one
    share to simulate one share of it. An NI gadget passes that cost on to its
    arguments and an SNI gadget stops it. A call is named by the number of its
    first output. *)
Definition cost (types : seq (seq nat)) k :=
  flatten (map (nth [::] types) (arguments k)).

Definition result_type types claim k :=
  size types :: if claim is IsNI then cost types k else [::].

Definition extend_types types (step : claim * call) :=
  let: (claim, k) := step in
  types ++ nseq (size (outputs (callee k))) (result_type types claim k).

Definition input_types m := mkseq (fun a => [:: a]) m.

(** No call may charge the same input or call through two of its arguments. *)
Fixpoint typed_from types (program : seq (claim * call)) :=
  if program is step :: rest then
    uniq (cost types step.2) && typed_from (extend_types types step) rest
  else true.

Definition well_typed m := typed_from (input_types m).

Definition isolated m program results :=
  let types := foldl extend_types (input_types m) program in
  all (fun v => all (leq m) (nth [::] types v)) results.

Definition pini_typed m program result :=
  let joint := nseq m [:: 0] in
  typed_from joint program &&
  (0 \notin nth [::] (foldl extend_types joint program) result).
