"""Rotation of plain integers."""


def rotate_left(value: int, distance: int, width: int) -> int:
    """A negative distance rotates right."""
    distance %= width
    return (value << distance | value >> (width - distance)) % (1 << width)
