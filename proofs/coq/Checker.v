(** The verified checker. To prove [SNI R t c], apply [checker_sound] and
    compute. An answer of [false] says nothing.

      secure notion R t c        [Probing], [NI], [SNI] or [PINI]
      checker R limit notion t c enumerates at most [limit] shares and randoms
                                 at a time; with 0, R may be a variable *)
From Coq Require Import NArith List.
From mathcomp Require Import ssreflect ssrfun ssrbool eqtype ssrnat seq.
From Maskproof Require Import Definitions Notions SumChecker SetChecker.

Inductive notion := probing | ni | sni | pini.

Definition secure notion :=
  match notion with
  | probing => Probing | ni => NI | sni => SNI | pini => PINI
  end.

(** The circuit in which a probe sees one of the w bits of a wire. The outputs
    that PINI reveals stay whole. *)
Definition bits_of w (P : seq expr) :=
  [seq Linear (rcons (nseq i 0%num) 1%num) e | e <- P, i <- iota 0 w].

Definition with_bit_probes notion w c :=
  Circuit (shares c) (inputs c) (randoms c) (bits_of w (wires c))
    (if notion is pini then outputs c else map (bits_of w) (outputs c)).

(** NI is SNI with every probe counted as internal. *)
Definition all_internal c :=
  Circuit (shares c) (inputs c) (randoms c) (wires c ++ flatten (outputs c))
    [::].

Lemma all_internal_ni R t c : SNI R t (all_internal c) -> NI R t c.
Proof.
move=> holds P probes few.
by have := holds P [::] probes (incl_refl _); rewrite addn0 cats0; apply.
Qed.

Definition sni_checker R limit t c :=
  if sni_by_sums t c then true else sni_by_sets R limit t c.

Lemma sni_checker_sound R limit t c : sni_checker R limit t c -> SNI R t c.
Proof.
rewrite /sni_checker; case: ifP => [/sni_by_sums_sound //|_].
exact: sni_by_sets_sound.
Qed.

Definition checker R limit notion t c :=
  match notion with
  | probing =>
      if (if t < shares c then sni_by_sums t (all_internal c) else false)
      then true else probing_by_sets R limit c t
  | ni => sni_checker R limit t (all_internal c)
  | sni => sni_checker R limit t c
  | pini => pini_by_sets R limit t c
  end.

Theorem checker_sound R limit notion t c :
  checker R limit notion t c = true -> secure notion R t c.
Proof.
case: notion => /=.
- case: ifP => [+ _|_]; last exact: probing_by_sets_sound.
  by case: ifP => // lt_t /(sni_by_sums_sound R)/all_internal_ni;
    apply: ni_probing.
- by move/sni_checker_sound/all_internal_ni.
- exact: sni_checker_sound.
exact: pini_by_sets_sound.
Qed.
