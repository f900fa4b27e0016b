"""Seeds that people can read to each other."""

from __future__ import annotations

import os
import re
import unicodedata

# No 0 and o, no 1, i and l, and no u, which looks like v: 30 signs, so 12 of them hold 58 bits.
_SIGNS = "23456789abcdefghjkmnpqrstvwxyz"
_LENGTH = 12
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")


def new_seed() -> str:
    """An unguessable seed such as `k7mq-2xhd-9tpe`."""
    number = int.from_bytes(os.urandom(16), "big")
    signs = "".join(
        _SIGNS[number // len(_SIGNS) ** place % len(_SIGNS)] for place in range(_LENGTH)
    )
    return "-".join(signs[start : start + 4] for start in range(0, _LENGTH, 4))


def tidy_seed(typed: str) -> str:
    """The seed that was meant, whatever its case and whatever a chat program did to it.

    Spaces go altogether, so that no stray one can change the deal.
    """
    text = unicodedata.normalize("NFKC", typed).casefold().translate(_DASHES)
    return re.sub(r"\s", "", "".join(c for c in text if unicodedata.category(c)[0] != "C"))
