"""Plain Python versions of what native.pxd and Cython give the compiled kernel."""

from contextlib import nullcontext

nogil = nullcontext()
whole = int


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def size(bits: int) -> int:
    return bits.bit_count()
