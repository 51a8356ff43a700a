"""The levels of a Kogge-Stone carry network, which all the masked adders share."""


def levels(width: int, carry_in: bool = False) -> list[tuple[int, bool]]:
    """The shift distance of each level, and whether another level follows.

    A carry crosses at most `width - 1` bits, or `width` if one comes in at the bottom.

    >>> levels(5), levels(5, carry_in=True)
    ([(1, True), (2, False)], [(1, True), (2, True), (4, False)])
    """
    span = width if carry_in else width - 1
    count = max((span - 1).bit_length(), 1)
    return [(1 << level, level < count - 1) for level in range(count)]
