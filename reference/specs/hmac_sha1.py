"""SHA-1 (FIPS 180-4) and HMAC (FIPS 198-1)."""

import struct

from maskproof.reference.specs._bits import rotate_left


def _f_and_k(t: int, b: int, c: int, d: int) -> int:
    if t < 20:
        return (b & c ^ ~b & d) + 0x5A827999
    if t < 40:
        return (b ^ c ^ d) + 0x6ED9EBA1
    if t < 60:
        return (b & c ^ b & d ^ c & d) + 0x8F1BBCDC
    return (b ^ c ^ d) + 0xCA62C1D6


def sha1(message: bytes) -> bytes:
    """The 20-byte digest."""
    padded = message + b"\x80" + bytes((55 - len(message)) % 64) + (8 * len(message)).to_bytes(8)
    h = [0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0]
    for block in struct.iter_unpack(">16I", padded):
        w = list(block)
        for t in range(16, 80):
            w.append(rotate_left(w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1, 32))
        a, b, c, d, e = h
        for t in range(80):
            total = (rotate_left(a, 5, 32) + _f_and_k(t, b, c, d) + e + w[t]) % 2**32
            a, b, c, d, e = total, a, rotate_left(b, 30, 32), c, d
        h = [(old + new) % 2**32 for old, new in zip(h, (a, b, c, d, e), strict=True)]
    return struct.pack(">5I", *h)


def authenticate(key: bytes, message: bytes) -> bytes:
    """The 20-byte tag."""
    k0 = (sha1(key) if len(key) > 64 else key).ljust(64, b"\0")
    inner = sha1(bytes(byte ^ 0x36 for byte in k0) + message)
    return sha1(bytes(byte ^ 0x5C for byte in k0) + inner)
