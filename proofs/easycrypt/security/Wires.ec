(* Names for the values that ISW's multiplication and refresh compute.

     Left i, Right i   share i of the first input, and of the second
     Product i j       the product of those shares i and j
     Mask i j          the random of the pair i < j
     Half i j          Mask i j + Product i j
     Whole i j         Half i j + Product j i
     Sum i k           output share i once it has taken its terms from the
                       indices below k: Whole j i from j < i, and Mask i j from
                       j > i. It starts as Product i i
     pairs n           the pairs in the order in which the tape serves them
     valid n w         w is a wire of the multiplication with n shares
     refreshing w      the refresh has that wire too
     wires f g n       f i for each share, then g i j for each pair
     isw_wires n       the wires in the order in which they are recorded
     refresh_wires n   likewise                                               *)
require import AllCore List.

type wire = [
  | Left of int
  | Right of int
  | Product of int & int
  | Mask of int & int
  | Half of int & int
  | Whole of int & int
  | Sum of int & int
].

op pairs n : (int * int) list =
  flatten (map (fun i => map (fun j => (i, j)) (range (i + 1) n)) (range 0 n)).

op valid (n : int) w =
  with w = Left i => 0 <= i < n
  with w = Right i => 0 <= i < n
  with w = Product i j => 0 <= i < n /\ 0 <= j < n
  with w = Mask i j => 0 <= i < j /\ j < n
  with w = Half i j => 0 <= i < j /\ j < n
  with w = Whole i j => 0 <= i < j /\ j < n
  with w = Sum i k => 0 <= i < n /\ 0 < k <= n /\ k <> i + 1.

op refreshing w =
  with w = Left _ => true
  with w = Right _ => false
  with w = Product _ _ => false
  with w = Mask _ _ => true
  with w = Half _ _ => false
  with w = Whole _ _ => false
  with w = Sum _ _ => true.

op over (f : int -> wire list) start below =
  flatten (map f (range start below)).

op wires f g n = over f 0 n ++ over (fun i => over (g i) (i + 1) n) 0 n.

op isw_share i = [Left i; Right i; Product i i].
op isw_pair i j = [Mask i j; Sum i (j + 1); Product i j; Half i j;
                   Product j i; Whole i j; Sum j (i + 1)].
op isw_wires = wires isw_share isw_pair.

op refresh_share i = [Left i].
op refresh_pair i j = [Mask i j; Sum i (j + 1); Sum j (i + 1)].
op refresh_wires = wires refresh_share refresh_pair.

lemma over0 f i : over f i i = [].
proof. by rewrite /over range_geq. qed.

lemma overS f i j : i <= j => over f i (j + 1) = over f i j ++ f j.
proof. by move=> le; rewrite /over rangeSr // map_rcons flatten_rcons. qed.

lemma mem_over f i j w :
  w \in over f i j <=> exists k, i <= k < j /\ w \in f k.
proof. by rewrite /over -flatten_mapP; smt(mem_range). qed.

lemma mem_wires f g n w : w \in wires f g n <=>
  (exists i, 0 <= i < n /\ w \in f i) \/
  (exists i j, 0 <= i < j /\ j < n /\ w \in g i j).
proof. by rewrite /wires mem_cat !mem_over /=; smt(mem_over). qed.

lemma mem_isw_wires n w : w \in isw_wires n <=> valid n w.
proof.
rewrite /isw_wires mem_wires /isw_share /isw_pair.
case: w => [i|i|i j|i j|i j|i j|i k] /=; 1..6: smt().
split=> [/#|ok].
by exists (min i (k - 1)) (max i (k - 1)) => /#.
qed.

lemma mem_refresh_wires n w :
  w \in refresh_wires n <=> valid n w /\ refreshing w.
proof.
rewrite /refresh_wires mem_wires /refresh_share /refresh_pair.
case: w => [i|i|i j|i j|i j|i j|i k] /=; 1..6: smt().
split=> [/#|ok].
by exists (min i (k - 1)) (max i (k - 1)) => /#.
qed.

lemma mem_pairs n i j : (i, j) \in pairs n <=> 0 <= i < j /\ j < n.
proof.
rewrite /pairs -flattenP; split=> [[row] [/mapP[k] [hk ->] /mapP[l] [hl]]|h].
+ by move: hk hl; rewrite !mem_range /#.
exists (map (fun j => (i, j)) (range (i + 1) n)); split; apply/mapP.
+ by exists i; rewrite mem_range /#.
by exists j; rewrite mem_range /#.
qed.
