"""Unmasked S-boxes as circuits on words, for `maskproof compose` to mask."""

from maskproof.reference.aes_sbox import AFFINE_COLUMNS, AFFINE_CONSTANT
from maskproof.reference.field import multiply, power, require_width
from maskproof.reference.word import Word


def aes_sbox(x: Word) -> Word:
    """The AES S-box on a byte, through Rivain and Prouff's four products for x^254."""
    require_width(x, 8)
    x2 = power(x, 2)
    x3 = multiply(x2, x)
    x12 = power(x3, 4)
    x15 = multiply(x3, x12)
    x252 = multiply(power(x15, 16), x12)
    return multiply(x252, x2).linear(AFFINE_COLUMNS) ^ AFFINE_CONSTANT


def aes_sbox_bitsliced(
    x0: Word, x1: Word, x2: Word, x3: Word, x4: Word, x5: Word, x6: Word, x7: Word
) -> list[Word]:
    """The AES S-box on every column, with the high bit first in both the inputs and the result.

    This is the circuit of Boyar and Peralta (SEA 2010), under their names for its wires. It has
    32 ANDs, 83 XORs and 4 NOTs.
    """
    # Into the tower field.
    y14, y13, y9, y8, t0 = x3 ^ x5, x0 ^ x6, x0 ^ x3, x0 ^ x5, x1 ^ x2
    y1, y12 = t0 ^ x7, y13 ^ y14
    y4, y2, y5, t1 = y1 ^ x3, y1 ^ x0, y1 ^ x6, x4 ^ y12
    y3, y15, y20 = y5 ^ y8, t1 ^ x5, t1 ^ x1
    y6, y10, y11 = y15 ^ x7, y15 ^ t0, y20 ^ y9
    y7, y17, y19, y16 = x7 ^ y11, y10 ^ y11, y10 ^ y8, t0 ^ y11
    y21, y18 = y13 ^ y16, x0 ^ y16

    # The norm, in GF(16).
    t2, t7, t12 = y12 & y15, y13 & y16, y9 & y11
    t4, t6 = (y3 & y6) ^ t2, (y4 & x7) ^ t2
    t9, t11 = (y5 & y1) ^ t7, (y2 & y7) ^ t7
    t14, t16 = (y14 & y17) ^ t12, (y8 & y10) ^ t12
    t21, t22, t23, t24 = t4 ^ t14 ^ y20, t6 ^ t16 ^ y19, t9 ^ t14 ^ y21, t11 ^ t16 ^ y18

    # Its inverse.
    t25, t26 = t21 ^ t22, t21 & t23
    t27 = t24 ^ t26
    t29 = (t25 & t27) ^ t22
    t33 = ((t22 ^ t26) & (t23 ^ t24)) ^ t24
    t36 = t24 & (t27 ^ t33)
    t37 = t36 ^ (t23 ^ t33)
    t40 = t25 ^ (t29 & (t27 ^ t36))

    # The inverse times the conjugate.
    t41, t42, t43, t44 = t40 ^ t37, t29 ^ t33, t29 ^ t40, t33 ^ t37
    t45 = t42 ^ t41
    z0, z1, z2, z3, z4, z5 = t44 & y15, t37 & y6, t33 & x7, t43 & y16, t40 & y1, t29 & y7
    z6, z7, z8, z9, z10, z11 = t42 & y11, t45 & y17, t41 & y10, t44 & y12, t37 & y3, t33 & y4
    z12, z13, z14, z15, z16, z17 = t43 & y13, t40 & y5, t29 & y2, t42 & y9, t45 & y14, t41 & y8

    # Out of the tower field, and the affine map.
    t46, t48, t49, t52, t53 = z15 ^ z16, z5 ^ z13, z9 ^ z10, z7 ^ z8, z0 ^ z3
    t55, t56 = z16 ^ z17, z12 ^ t48
    t57, t58, t59 = z2 ^ z12 ^ t53, z4 ^ t46, z3 ^ (z6 ^ z7)
    t60, t61, t62, t63, t64 = t46 ^ t57, z14 ^ t57, t52 ^ t58, t49 ^ t58, z4 ^ t59
    t65, t66 = t61 ^ t62, z1 ^ t63
    s3 = t53 ^ t66
    return [
        t59 ^ t63,
        ~(t64 ^ s3),
        ~(t55 ^ (t64 ^ t65)),
        s3,
        z2 ^ z5 ^ t66,
        z10 ^ z11 ^ t65,
        ~(t56 ^ t62),
        ~(t48 ^ t60),
    ]


def ascon_sbox(x0: Word, x1: Word, x2: Word, x3: Word, x4: Word) -> list[Word]:
    """Ascon's S-box on every column, with the high bit first. It has 5 ANDs."""
    x = [x0 ^ x4, x1, x2 ^ x1, x3, x4 ^ x3]
    x0, x1, x2, x3, x4 = (x[i] ^ (~x[(i + 1) % 5] & x[(i + 2) % 5]) for i in range(5))
    return [x0 ^ x4, x1 ^ x0, ~x2, x3 ^ x2, x4]
