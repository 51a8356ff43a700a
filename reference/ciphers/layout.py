"""The check on the shape of a cipher's arguments."""

from collections.abc import Sequence

from maskproof.reference.gadget import Sharing


def require(name: str, words: Sequence[Sharing], count: int, width: int, shares: int) -> None:
    """Raise ValueError unless there are `count` sharings, each of `shares` words of this width."""
    if len(words) != count:
        raise ValueError(f"the {name} has {count} words, not {len(words)}")
    for sharing in words:
        if len(sharing) != shares:
            raise ValueError(f"a word of the {name} needs {shares} shares, not {len(sharing)}")
        for share in sharing:
            if share.width != width:
                raise ValueError(f"a word of the {name} has {width} bits, not {share.width}")


def share_count(words: Sequence[Sharing]) -> int:
    """The number of shares of the first word, which the others must match."""
    return max(len(words[0]), 1) if words else 1
