"""The papers' own figures for gadgets on ARM, as their authors report them."""

from typing import Any

from maskproof.verify.shipped.units import Unit

# Biryukov, Dinu, Le Corre and Udovenko, CARDIS 2017: unrolled, as (cycles, bytes).
_BIRYUKOV = {
    "biryukov_add": (173, 480),
    "biryukov_sub": (241, 692),
    "coron_add": (203, 544),
    "coron_sub": (296, 812),
}

# Goudarzi, Journault, Rivain and Standaert, COSADE 2018, Tables 10 and 11, for one 32-bit AND at
# 2, 4, 8, 16 and 32 shares: cycles with TRNG-1, cycles with TRNG-2, bytes with TRNG-1.
_SHARES = (2, 4, 8, 16, 32)
_Row = tuple[int | None, ...]
_GOUDARZI: dict[str, tuple[_Row, _Row, _Row]] = {
    "isw": (
        (58, 231, 949, 3876, 15682),
        (149, 777, 3497, 14796, 60818),
        (132, 464, 1848, 7500, 30324),
    ),
    "isw_looped": ((75, 291, 1155, 4611, 18435), (166, 837, 3703, 15531, 63571), (164,) * 5),
    "bbp": (
        (36, 161, 775, 3018, 11920),
        (127, 525, 2504, 9479, 36581),
        (100, 344, 1544, 5996, 23732),
    ),
    "bbp_looped": ((88, 274, 970, 3658, 14218), (270, 820, 2790, 10210, 38970), (428,) * 5),
    "bcpz_simple_refresh": (
        (108, 498, 2106, 8698, 35386),
        (199, 1408, 7202, 32358, 136942),
        (240, 648, 2324, 9368, 38168),
    ),
    "bcpz_simple_refresh_looped": (
        (134, 593, 2529, 10473, 42649),
        (225, 1503, 7625, 34133, 144205),
        (400, 476, 780, 1996, 6860),
    ),
    "bdf_sliced": (
        (68, 188, 648, 2384, 3840),
        (250, 552, 2104, 8208, 27136),
        (280, 356, 504, 808, 748),
    ),
    "bdf_sliced_looped": (
        (None, 308, 1168, 4560, None),
        (None, 672, 2624, 10384, None),
        (None, 248, 244, 240, None),
    ),
    "isw_refresh": ((51, 72, 239, 933, 3761), (142, 345, 2241, 10761, 46713), (236,) * 5),
    # Table 10 has 50 cycles. We take the lower figures of Table 8, which fit TRNG-2's 25 + 91.
    "bdf_refresh": ((25, 25, 25, 25, 16), (116,) * 5, (128,) * 5),
}


def published(routine: Unit, ours: dict[str, int]) -> dict[str, Any] | None:
    """What a paper reports for this algorithm, form and share count, beside our cycles by model."""

    def row(source: str, cycles: dict[str, int], size: int) -> dict[str, Any]:
        """The first model is the one to compare."""
        ratios = {model: ours[model] / figure for model, figure in cycles.items()}
        return {"source": source, "cycles": cycles, "bytes": size, "ratios": ratios}

    if routine.variant != "plain":
        return None
    if routine.name in _BIRYUKOV:
        cycles, size = _BIRYUKOV[routine.name]
        return row("Biryukov", {"cortex-m3": cycles}, size)
    rows = _GOUDARZI.get(routine.name) or _GOUDARZI.get(routine.reference)
    if rows is None or routine.shares not in _SHARES:
        return None
    first, second, length = (row[_SHARES.index(routine.shares)] for row in rows)
    if first is None or second is None or length is None:
        return None
    # Their BDF+ refresh is one pass over one word, which takes one random word: scale it.
    calls = routine.randoms if routine.reference == "bdf_refresh" else 1
    figures = {"trng-1": first * calls, "trng-2": second * calls}
    # Their ISW refresh spends under 10 cycles on a random word, so it cannot include the wait.
    if routine.reference == "isw_refresh":
        figures = {"goudarzi": first, **figures}
    return row("Goudarzi", figures, length)
