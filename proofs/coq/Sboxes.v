(** Compositions that are secure for every share count n, at order n - 1.

    Each follows the function of that name in maskproof.reference, call by
    call. The number in a comment is that of the call's result.

      refresh_isw n           ISW with its first operand refreshed
      refresh_multiply n      the same, on one sharing
      ascon_sbox_with mul n   Ascon's S-box with the multiplication mul
      ascon_sbox n            the same with [refresh_isw]
      sec_exp254_refreshed n  x^254 in GF(256), with ISW refreshes
      aes_sbox_refreshed n    that, then the affine map *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Notions Gadgets Sharewise.
From Maskproof Require Import GadgetSecurity Compose SniCompose PiniCompose.

Definition refresh_isw_program n other :=
  [:: (IsSNI, Call (isw_refresh n) [:: 0]);
      (IsSNI, Call (isw n) [:: other.+1; other])].

Definition refresh_isw n :=
  compose n 2 (unzip2 (refresh_isw_program n 1)) [:: 3].

Definition refresh_multiply n :=
  compose n 1 (unzip2 (refresh_isw_program n 0)) [:: 2].

Definition ascon_sbox_with multiply n :=
  let XOR a b := Call (xor n) [:: a; b] in
  let NOT a := Call (invert n) [:: a] in
  let AND a b := Call multiply [:: a; b] in
  compose n 5
    [:: XOR 0 4; XOR 2 1; XOR 4 3;                          (* 5 to 7 *)
        NOT 5; AND 8 1; NOT 1; AND 10 6; NOT 6; AND 12 3;   (* 8 to 13 *)
        NOT 3; AND 14 7; NOT 7; AND 16 5;                   (* 14 to 17 *)
        XOR 5 11; XOR 1 13; XOR 6 15; XOR 3 17; XOR 7 9;    (* 18 to 22 *)
        XOR 18 22; XOR 19 18; NOT 20; XOR 21 20]            (* 23 to 26 *)
    [:: 23; 24; 25; 26; 22].

Definition ascon_sbox n := ascon_sbox_with (refresh_isw n) n.

Definition power2 := [:: 1; 4; 16; 64; 27; 108; 171; 154]%num.
Definition power4 := [:: 1; 16; 27; 171; 94; 151; 179; 197]%num.
Definition power16 := [:: 1; 94; 228; 232; 77; 145; 29; 108]%num.
Definition affine_columns := [:: 31; 62; 124; 248; 241; 227; 199; 143]%num.

Definition exp254_program (refresh_claim : claim) refresh n :=
  let POWER columns a := (IsNI, Call (linear_map columns n) [:: a]) in
  let REFRESH a := (refresh_claim, Call refresh [:: a]) in
  let MUL a b := (IsSNI, Call (isw n) [:: a; b]) in
  [:: POWER power2 0; REFRESH 1;    (* 2: x^2 *)
      MUL 2 0;                      (* 3: x^3 *)
      POWER power4 3; REFRESH 4;    (* 5: x^12 *)
      MUL 3 5;                      (* 6: x^15 *)
      POWER power16 6; MUL 7 5;     (* 8: x^252 *)
      MUL 8 2].                     (* 9: x^254 *)

Definition affine_program n a :=
  [:: (IsNI, Call (linear_map affine_columns n) [:: a]);
      (IsNI, Call (xor_public 99 n) [:: a.+1])].

Definition sec_exp254_refreshed n :=
  compose n 1 (unzip2 (exp254_program IsSNI (isw_refresh n) n)) [:: 9].

Definition aes_sbox_refreshed n :=
  compose n 1
    (unzip2 (exp254_program IsSNI (isw_refresh n) n ++ affine_program n 9))
    [:: 11].

(** The typing check refuses Rivain and Prouff's flawed original. *)
Example exp254_simple_refresh_ill_typed n :
  well_typed 1 (exp254_program IsNI (simple_refresh n) n) = false.
Proof. by []. Qed.

Create HintDb secure.
#[export] Hint Resolve isw_sni isw_refresh_sni linear_map_ni xor_public_ni
  xor_pini invert_pini : secure.

Ltac each_gadget :=
  repeat (apply: Forall_cons; first by rewrite /=; auto with secure);
  exact: Forall_nil.

Section Security.
Variables (R : ring2) (n : nat).

Theorem refresh_isw_pini : PINI R n.-1 (refresh_isw n).
Proof. by apply: sni_compose_pini; first each_gadget. Qed.

Theorem refresh_multiply_sni : SNI R n.-1 (refresh_multiply n).
Proof. by apply: sni_compose_isolated; first each_gadget. Qed.

Theorem ascon_sbox_with_pini multiply :
  PINI R n.-1 multiply -> PINI R n.-1 (ascon_sbox_with multiply n).
Proof. by move=> pini; apply: pini_compose; each_gadget. Qed.

Theorem ascon_sbox_pini : PINI R n.-1 (ascon_sbox n).
Proof. exact/ascon_sbox_with_pini/refresh_isw_pini. Qed.

Theorem ascon_sbox_probing : 0 < n -> Probing R n.-1 (ascon_sbox n).
Proof.
by move=> shared; apply: ni_probing (pini_ni ascon_sbox_pini);
  rewrite ltn_predL.
Qed.

Theorem sec_exp254_refreshed_sni : SNI R n.-1 (sec_exp254_refreshed n).
Proof. by apply: sni_compose_isolated; first each_gadget. Qed.

Theorem aes_sbox_refreshed_sni : SNI R n.-1 (aes_sbox_refreshed n).
Proof. by apply: sni_compose_isolated; first each_gadget. Qed.

Theorem aes_sbox_refreshed_probing :
  0 < n -> Probing R n.-1 (aes_sbox_refreshed n).
Proof.
move=> shared; apply: ni_probing (sni_ni aes_sbox_refreshed_sni).
by rewrite ltn_predL.
Qed.

End Security.
