"""A score as it is typed: a number, a sum such as 12+7+30, or a bonus such as -10."""

from __future__ import annotations

import re

# All that can be typed on the way to a sum. A space between numbers adds them.
TYPABLE = r"[ +-]*(?:[0-9]{1,6}[ +-]+)*[0-9]{0,6}"
_TERM = re.compile(r"(-?) *([0-9]+)")


def add_up(text: str) -> int | None:
    """What `text` comes to, or None if it is no sum. A sign left at its end is passed over."""
    terms = _TERM.findall(text) if re.fullmatch(TYPABLE, text) else []
    return sum(int(sign + digits) for sign, digits in terms) if terms else None
