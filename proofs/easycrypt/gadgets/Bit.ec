(* Single bits as a Boolean ring. *)
require import AllCore Bool.
require BitwiseCorrect.

op xor (x y : bool) = x ^^ y.
op and (x y : bool) = x /\ y.

clone BitwiseCorrect as Gadget with
  type t <- bool, op zero <- false, op ones <- true,
  op (+^) <- xor, op (`&`) <- and
  proof * by smt().
