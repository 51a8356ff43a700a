(* Speck64/128, from Beaulieu et al., "The Simon and Speck Families of
   Lightweight Block Ciphers" (2013), section 4.

     block            the words (x, y)
     key              the words (l2, l1, l0, k0), in the paper's order
     round_key k i    the paper's k_i
     encrypt k b, decrypt k b

   The paper's S^j is `|<<<|` j, and its S^-j is `|>>>|` j. *)
require import AllCore.
from Jasmin require import JWord.

type block = W32.t * W32.t.
type key = W32.t * W32.t * W32.t * W32.t.

op [opaque] round (k : W32.t) (b : block) : block =
  let (x, y) = b in
  let x = ((x `|>>>|` 8) + y) +^ k in
  (x, (y `|<<<|` 3) +^ x).

op [opaque] inverse_round (k : W32.t) (b : block) : block =
  let (x, y) = b in
  let y = (x +^ y) `|>>>|` 3 in
  (((x +^ k) - y) `|<<<|` 8, y).

(* From (l_i+2, l_i+1, l_i, k_i) to the same for i + 1. *)
op [opaque] next_key (i : int) (k : key) : key =
  let (l2, l1, l0, k0) = k in
  let (l3, k1) = round (W32.of_int i) (l0, k0) in
  (l3, l2, l1, k1).

op round_key (k : key) (i : int) = (iteri i next_key k).`4.

op encrypt (k : key) (b : block) = iteri 27 (fun i => round (round_key k i)) b.

op decrypt (k : key) (b : block) =
  iteri 27 (fun i => inverse_round (round_key k (26 - i))) b.
