(* The specifications of Simon and Speck on their designers' vectors.

     simon_vector, speck_vector    the two results
     value32 w               the number w, in a form that reduces bit by bit
     reached ... n k' b'     n rounds leave the key state k' and the block b' *)
require import AllCore BitEncoding IntDiv List.
from Jasmin require import JUtils JWord.
require SimonSpec SpeckSpec.
import BS2Int.

abbrev w32 = W32.of_int.

op value32 (w : W32.t) = bs2int (map (fun i => w.[i]) (iotared 0 32)).

lemma value32K w : w32 (value32 w) = w.
proof.
by rewrite -{2}(W32.to_uintK w) W32.to_uintE W32.w2bitsE /value32 iotaredE.
qed.

lemma bit32 n i :
  (w32 n).[i] = (0 <= i < 32 /\ n %% 4294967296 %/ 2 ^ i %% 2 <> 0).
proof. exact W32.of_intwE. qed.

hint simplify bs2int_nil, bs2int_cons, bit32.

op reached ['k 'b] next (round : 'k -> 'b -> 'b) k b n k' b' =
  0 <= n /\ iteri n next k = k'
  /\ iteri n (fun i => round (iteri i next k)) b = b'.

lemma reached0 ['k 'b] next (round : 'k -> 'b -> 'b) k b :
  reached next round k b 0 k b.
proof. by rewrite /reached !iteri0. qed.

lemma reachedS ['k 'b] next (round : 'k -> 'b -> 'b) k b n k' b' :
  reached next round k b n k' b' =>
  reached next round k b (n + 1) (next n k') (round k' b').
proof. by rewrite /reached => [#] ge0_n <- <-; rewrite !iteriS //= /#. qed.

theory Simon.
import SimonSpec.

op [opaque] at = reached next_key (fun (k : key) => round k.`4).

lemma step k b n k' b' : at k b n k' b' =>
  at k b (n + 1) (w32 (value32 (next_key n k').`1), k'.`1, k'.`2, k'.`3)
     (w32 (value32 (round k'.`4 b').`1), b'.`1).
proof.
rewrite !value32K /at => /reachedS; case: k' b' => ? ? ? ? [? ?].
by rewrite /= /next_key /round.
qed.

(* 1b1a1918 13121110 0b0a0908 03020100, 656b696c 20646e75: 44c8fc20 b9dfa07a *)
lemma simon_vector :
  encrypt (w32 454695192, w32 319951120, w32 185207048, w32 50462976)
          (w32 1701538156, w32 543452789)
  = (w32 1154022432, w32 3118440570).
proof.
pose k := (w32 454695192, _, _, _); pose b := (w32 1701538156, _).
have : at k b 0 k b by rewrite /at reached0.
rewrite {2}/k {2}/b.
do 44!(move/step; rewrite /next_key /round /f /c /z3 /value32 /b2i /=; cbv b2i).
by rewrite /at /reached => [#] _ _ <-.
qed.
end Simon.

theory Speck.
import SpeckSpec.

lemma add_values (x y : W32.t) n :
  (x `|>>>|` n) + y = w32 (value32 (x `|>>>|` n) + value32 y).
proof. by rewrite W32.of_intD !value32K. qed.

op [opaque] at = reached next_key (fun (k : key) => round k.`4).

lemma step k b n k' b' : at k b n k' b' =>
  let t = next_key n k' in let c = round k'.`4 b' in
  at k b (n + 1) (w32 (value32 t.`1), t.`2, t.`3, w32 (value32 t.`4))
     (w32 (value32 c.`1), w32 (value32 c.`2)).
proof.
rewrite /= !value32K /at => /reachedS /=.
by case: (next_key n k') (round k'.`4 b') => ? ? ? ? [? ?].
qed.

(* 1b1a1918 13121110 0b0a0908 03020100, 3b726574 7475432d: 8c6fa548 454e028b *)
lemma speck_vector :
  encrypt (w32 454695192, w32 319951120, w32 185207048, w32 50462976)
          (w32 997352820, w32 1953841965)
  = (w32 2356127048, w32 1162740363).
proof.
pose k := (w32 454695192, _, _, _); pose b := (w32 997352820, _).
have : at k b 0 k b by rewrite /at reached0.
rewrite {2}/k {2}/b.
do 27!(move/step; rewrite /next_key /round /= !add_values /value32; cbv b2i).
by rewrite /at /reached => [#] _ _ <-.
qed.
end Speck.
