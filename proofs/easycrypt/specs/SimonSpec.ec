(* Simon64/128, from Beaulieu et al., "The Simon and Speck Families of
   Lightweight Block Ciphers" (2013), section 3.

     block            the words (x, y)
     key              the words (k3, k2, k1, k0), in the paper's order
     round_key k i    the paper's k_i
     encrypt k b, decrypt k b

   The paper's S^j is `|<<<|` j, and its S^-j is `|>>>|` j. *)
require import AllCore List.
from Jasmin require import JWord.

type block = W32.t * W32.t.
type key = W32.t * W32.t * W32.t * W32.t.

op f (x : W32.t) = ((x `|<<<|` 1) `&` (x `|<<<|` 8)) +^ (x `|<<<|` 2).

op [opaque] round (k : W32.t) (b : block) : block =
  let (x, y) = b in (y +^ f x +^ k, x).

op [opaque] inverse_round (k : W32.t) (b : block) : block =
  let (x, y) = b in (y, x +^ f y +^ k).

(* The 40 terms of the sequence z3 that 44 rounds use. *)
op z3 = [1; 1; 0; 1; 1; 0; 1; 1; 1; 0; 1; 0; 1; 1; 0; 0; 0; 1; 1; 0;
         0; 1; 0; 1; 1; 1; 1; 0; 0; 0; 0; 0; 0; 1; 0; 0; 1; 0; 0; 0].

(* 2^32 - 4 *)
op c = invw (W32.of_int 3).

(* From (k_i+3, k_i+2, k_i+1, k_i) to the same for i + 1. *)
op [opaque] next_key (i : int) (k : key) : key =
  let (k3, k2, k1, k0) = k in
  let t = (k3 `|>>>|` 3) +^ k1 in
  (c +^ W32.of_int (nth 0 z3 i) +^ k0 +^ t +^ (t `|>>>|` 1), k3, k2, k1).

op round_key (k : key) (i : int) = (iteri i next_key k).`4.

op encrypt (k : key) (b : block) = iteri 44 (fun i => round (round_key k i)) b.

op decrypt (k : key) (b : block) =
  iteri 44 (fun i => inverse_round (round_key k (43 - i))) b.
