(** The field gadgets that use SecH are SNI for every share count.

    Each follows the function of that name in maskproof.reference, call by
    call. The number in a comment is that of the call's result.

      sec_exp254 n  x^254 in GF(256)
      aes_sbox n    that, then the affine map
      sec_inv4 n    x^14 in GF(16) *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Notions Gadgets Sharewise Fields.
From Maskproof Require Import SecH SecHSecurity Compose SniCompose Sboxes.

Section Programs.
Variable n : nat.
Let POWER columns a := (IsNI, Call (linear_map columns n) [:: a]).
Let H columns a := (IsSNI, Call (sec_h columns n) [:: a]).
Let MUL a b := (IsSNI, Call (isw n) [:: a; b]).

Definition sec_exp254_program :=
  [:: POWER power2 0;               (* 1: x^2 *)
      H power2 0;                   (* 2: x^3 *)
      POWER power4 2;               (* 3: x^12 *)
      H power4 2;                   (* 4: x^15 *)
      POWER power16 4; MUL 5 3;     (* 6: x^252 *)
      MUL 6 1].                     (* 7: x^254 *)

Definition sec_exp254 := compose n 1 (unzip2 sec_exp254_program) [:: 7].

Definition aes_sbox :=
  compose n 1 (unzip2 (sec_exp254_program ++ affine_program n 7)) [:: 9].

Definition sec_inv4_program :=
  let square := [:: 1; 4; 3; 12]%num in
  [:: POWER square 0;                   (* 1: x^2 *)
      H square 0;                       (* 2: x^3 *)
      POWER [:: 1; 3; 5; 15]%num 2;     (* 3: x^12 *)
      MUL 3 1].                         (* 4: x^14 *)

Definition sec_inv4 := compose n 1 (unzip2 sec_inv4_program) [:: 4].

End Programs.

Theorem sec_h_gf16_sni columns n : SNI GF16 n.-1 (sec_h columns n).
Proof. by apply: sec_h_sni; apply: binary_linear_additive. Qed.

Theorem sec_h_gf256_sni columns n : SNI GF256 n.-1 (sec_h columns n).
Proof. by apply: sec_h_sni; apply: binary_linear_additive. Qed.

#[local] Hint Resolve sec_h_gf16_sni sec_h_gf256_sni : secure.

Theorem sec_inv4_sni n : SNI GF16 n.-1 (sec_inv4 n).
Proof. by apply: sni_compose_isolated; first each_gadget. Qed.

Theorem sec_exp254_sni n : SNI GF256 n.-1 (sec_exp254 n).
Proof. by apply: sni_compose_isolated; first each_gadget. Qed.

Theorem aes_sbox_sni n : SNI GF256 n.-1 (aes_sbox n).
Proof. by apply: sni_compose_isolated; first each_gadget. Qed.

Theorem aes_sbox_probing n : 0 < n -> Probing GF256 n.-1 (aes_sbox n).
Proof.
move=> shared; apply: ni_probing (sni_ni (aes_sbox_sni n)).
by rewrite ltn_predL.
Qed.
