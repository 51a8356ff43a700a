(* RECTANGLE-64/128, from Zhang et al., "RECTANGLE: a bit-slice lightweight
   block cipher suitable for multiple platforms" (2015), section 2.

     block            four rows of 16 bits, from row 0
     key              four rows of 32 bits, from row 0
     column           one bit of each row; row 0 has the lowest of an S-box
     round_key k i    the paper's K_i
     encrypt k b, decrypt k b *)
require import AllCore IntDiv List.
from Jasmin require import JWord.

type block = W16.t * W16.t * W16.t * W16.t.
type key = W32.t * W32.t * W32.t * W32.t.
type column = bool * bool * bool * bool.

op sbox = [6; 5; 12; 10; 1; 14; 7; 9; 11; 0; 3; 13; 8; 15; 4; 2].
op inverse_sbox = [9; 4; 15; 10; 14; 1; 0; 6; 12; 7; 3; 8; 2; 11; 5; 13].

op [opaque smt_opaque] substitute (table : int list) (c : column) : column =
  let y = nth 0 table (b2i c.`1 + 2 * b2i c.`2 + 4 * b2i c.`3 + 8 * b2i c.`4) in
  (y %% 2 = 1, y %/ 2 %% 2 = 1, y %/ 4 %% 2 = 1, y %/ 8 %% 2 = 1).

op block_column (a : block) j = (a.`1.[j], a.`2.[j], a.`3.[j], a.`4.[j]).
op key_column (k : key) j = (k.`1.[j], k.`2.[j], k.`3.[j], k.`4.[j]).

op [opaque smt_opaque] add_round_key (k a : block) : block =
  (a.`1 +^ k.`1, a.`2 +^ k.`2, a.`3 +^ k.`3, a.`4 +^ k.`4).

op [opaque smt_opaque] sub_column table (a : block) : block =
  let c = fun j => substitute table (block_column a j) in
  (W16.init (fun j => (c j).`1), W16.init (fun j => (c j).`2),
   W16.init (fun j => (c j).`3), W16.init (fun j => (c j).`4)).

op [opaque smt_opaque] shift_row (a : block) : block =
  (a.`1, a.`2 `|<<<|` 1, a.`3 `|<<<|` 12, a.`4 `|<<<|` 13).

op [opaque smt_opaque] inverse_shift_row (a : block) : block =
  (a.`1, a.`2 `|>>>|` 1, a.`3 `|>>>|` 12, a.`4 `|>>>|` 13).

(* A register of 5 bits that takes in its bit 4 XOR its bit 2. *)
op round_constant (i : int) =
  iter i (fun c => 2 * c %% 32 + (c %/ 16 + c %/ 4) %% 2) 1.

(* The S-box on the 8 lowest columns. *)
op [opaque smt_opaque] sub_key (k : key) : key =
  let c = fun j => if j < 8 then substitute sbox (key_column k j)
                   else key_column k j in
  (W32.init (fun j => (c j).`1), W32.init (fun j => (c j).`2),
   W32.init (fun j => (c j).`3), W32.init (fun j => (c j).`4)).

op [opaque smt_opaque] feistel (constant : W32.t) (k : key) : key =
  ((k.`1 `|<<<|` 8) +^ k.`2 +^ constant, k.`3, (k.`3 `|<<<|` 16) +^ k.`4, k.`1).

op next_key i k = feistel (W32.of_int (round_constant i)) (sub_key k).

op [opaque smt_opaque] low_columns (k : key) : block =
  (k.`1 \bits16 0, k.`2 \bits16 0, k.`3 \bits16 0, k.`4 \bits16 0).

op round_key (k : key) (i : int) = low_columns (iteri i next_key k).

op round k i a = shift_row (sub_column sbox (add_round_key (round_key k i) a)).

(* Undoes round 24 - i, but for its key, after the key that follows it. *)
op inverse_round k i a =
  sub_column inverse_sbox
    (inverse_shift_row (add_round_key (round_key k (25 - i)) a)).

op encrypt (k : key) (b : block) =
  add_round_key (round_key k 25) (iteri 25 (round k) b).

op decrypt (k : key) (b : block) =
  add_round_key (round_key k 0) (iteri 25 (inverse_round k) b).
