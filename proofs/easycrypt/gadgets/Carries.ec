(* Addition of 32-bit words, bit by bit.

     carry x y c i      the carry into bit i of x + y + c
     level c l (p, g)   level l of the Kogge-Stone network, with carry-in c
     spans ...          what p and g mean once they span d bits *)
require import AllCore Bool IntDiv.
from Jasmin require import JUtils JWord.

op majority (a b c : bool) = if a = b then a else c.

op carry (x y : W32.t) (c : bool) (i : int) =
  iteri i (fun k c => majority x.[k] y.[k] c) c.

lemma carry0 x y c : carry x y c 0 = c.
proof. by rewrite /carry iteri0. qed.

lemma carryS x y c i : 0 <= i =>
  carry x y c (i + 1) = majority x.[i] y.[i] (carry x y c i).
proof. by move=> ge0_i; rewrite /carry iteriS. qed.

lemma carry_div (x y : W32.t) c i : 0 <= i =>
  (to_uint x + to_uint y + b2i c) %/ 2 ^ i
  = to_uint x %/ 2 ^ i + to_uint y %/ 2 ^ i + b2i (carry x y c i).
proof.
elim: i => [| i ge0_i IH]; first by rewrite carry0.
rewrite Ring.IntID.exprSr // !divz_mul; 1..3: exact StdOrder.IntOrder.expr_ge0.
rewrite IH carryS //.
have := W32.b2i_get x i ge0_i; have := W32.b2i_get y i ge0_i.
move: (to_uint x %/ 2 ^ i) (to_uint y %/ 2 ^ i) x.[i] y.[i] (carry x y c i).
by clear; smt().
qed.

lemma add_bits (x y : W32.t) c i : 0 <= i < 32 =>
  (x + y + W32.of_int (b2i c)).[i] = x.[i] ^^ y.[i] ^^ carry x y c i.
proof.
move=> bounds; have ge0_i : 0 <= i by smt().
have -> : x + y + W32.of_int (b2i c)
          = W32.of_int (to_uint x + to_uint y + b2i c).
+ by rewrite 2!W32.of_intD !W32.to_uintK.
rewrite W32.of_intwE bounds /int_bit (modz_pow2_div 32) 1:/#.
rewrite (modz_dvd_pow 1 (32 - i) _ 2) 1:/# carry_div //=.
have := W32.b2i_get x i ge0_i; have := W32.b2i_get y i ge0_i.
move: (to_uint x %/ 2 ^ i) (to_uint y %/ 2 ^ i) x.[i] y.[i] (carry x y c i).
by clear; smt().
qed.

lemma sub_as_add (x y : W32.t) : x - y = x + invw y + W32.of_int (b2i true).
proof. by rewrite W32.twos_compl W32.WRingA.addrA. qed.

lemma complement_sub (x y : W32.t) : invw (invw x + y) = x - y.
proof.
have flip : forall (w : W32.t), invw w = - w - W32.one.
+ by move=> w; rewrite W32.twos_compl W32.WRingA.addrK.
by rewrite !flip; ring.
qed.

(* Goubin, CHES 2001, Theorem 1: (x ^ r) - r is affine in r. *)
lemma goubin_identity (x r g : W32.t) :
  ((x +^ (g +^ r)) - (g +^ r)) +^ (((x +^ g) - g) +^ x) = (x +^ r) - r.
proof.
pose c w := carry (x +^ w) (invw w) true.
have affine : forall i, 0 <= i => i < 32 =>
  c (g +^ r) i ^^ c g i = !c r i.
+ elim => [| i ge0_i IH] below; first by rewrite /c !carry0.
  have inside : 0 <= i < 32 by smt().
  move: (IH _); first by smt().
  rewrite /c !carryS //= inside /=.
  move: x.[i] g.[i] r.[i] (carry _ _ _ i) (carry _ _ _ i) (carry _ _ _ i).
  by clear; smt().
apply W32.wordP => i inside; have := affine i _ _; 1,2: smt().
rewrite !sub_as_add 2!W32.xorwE !add_bits // /c /= inside /=.
move: x.[i] g.[i] r.[i] (carry _ _ _ i) (carry _ _ _ i) (carry _ _ _ i).
by clear; smt().
qed.

op level (c : bool) (l : int) (s : W32.t * W32.t) =
  let d = 2 ^ l in
  (s.`1 `&` (s.`1 `<<<` d),
   if c then s.`2 `|` (s.`1 `&` ((s.`2 `<<<` d) +^ W32.of_int (2 ^ d - 1)))
   else s.`2 +^ (s.`1 `&` (s.`2 `<<<` d))).

op spans (x y : W32.t) c d (s : W32.t * W32.t) =
  forall i, 0 <= i < 32 =>
    carry x y c (i + 1) = (s.`2.[i] \/ s.`1.[i] /\ carry x y c (i + 1 - d))
    /\ (s.`1.[i] => !s.`2.[i] /\ d <= i + 1).

lemma level_spans x y c l s :
  spans x y c (2 ^ l) s => spans x y c (2 * 2 ^ l) (level c l s).
proof.
have := gt0_pow2 l; rewrite /level /=; move: (2 ^ l) => d gt0_d before i inside.
have here := before i inside; have below := before (i - d).
have start := carry0 x y c.
have p_out := W32.get_out s.`1 (i - d); have g_out := W32.get_out s.`2 (i - d).
have low := W32.of_int_powm1 d i _; first by smt().
clear before; move: here below start.
by case c => _ /=; rewrite ?low inside /=; smt().
qed.

lemma kogge_stone_correct (x y : W32.t) c :
  x +^ y +^ ((iteri 5 (level c) (x +^ y, x `&` y)).`2 `<<<` 1)
  +^ W32.of_int (b2i c) = x + y + W32.of_int (b2i c).
proof.
have all_levels : forall l, 0 <= l =>
  spans x y c (2 ^ l) (iteri l (level c) (x +^ y, x `&` y)).
+ elim => [| l ge0_l IH].
  + by rewrite iteri0 // => i inside /=; rewrite carryS /#.
  by rewrite iteriS // Ring.IntID.exprS //; apply level_spans.
apply W32.wordP => i inside; rewrite add_bits //.
have /= := all_levels 5 _ (i - 1); first done.
move: (iteri 5 _ _) => s.
have -> : (W32.of_int (b2i c)).[i] = (c /\ i = 0).
+ by case c => _; rewrite /b2i /= ?W32.nth_one.
by have := W32.get_out s.`2 (i - 1); have := carry0 x y c; smt().
qed.
