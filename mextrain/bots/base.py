"""The base class of the computer players, and their seeded randomness."""

from abc import ABC, abstractmethod
from hashlib import sha256
from numbers import Number
from typing import ClassVar, Protocol, runtime_checkable

from mextrain.engine import Move, View


@runtime_checkable
class Cancel(Protocol):
    """A flag that another thread raises, such as a `threading.Event`."""

    def is_set(self) -> bool: ...


class Cancelled(Exception):
    """The error that a hint or a review raises when it is stopped before it has an answer."""


class Bot(ABC):
    """A computer player. It keeps nothing between calls, so threads may share one."""

    level: ClassVar[str]

    def __init__(self, seed: int | str = 0) -> None:
        if not isinstance(seed, Number | str | None):
            raise ValueError(f"seed must be a number or text, not {seed!r:.40}")
        self.seed = seed

    def choose(self, view: View, cancel: Cancel | None = None) -> Move:
        """A legal move. Once `cancel` is set, a search stops and gives its best move so far."""
        check_request(view, cancel)
        if len(view.legal) == 1:
            return view.legal[0]
        return self._decide(view.without_other_openings(), cancel)

    @abstractmethod
    def _decide(self, view: View, cancel: Cancel | None) -> Move:
        """One of two or more legal moves."""

    def __repr__(self) -> str:
        return f"<{self.level} computer, seed {self.seed!r}>"


def check_request(view: View, cancel: Cancel | None) -> None:
    """Raise a ValueError that names the cause, unless a move can be chosen with these."""
    if not isinstance(view, View):
        raise ValueError(f"view must be a View, as round.view(seat) gives, not {view!r:.60}")
    if cancel is not None and not isinstance(cancel, Cancel):
        raise ValueError(f"cancel must have is_set(), as a threading.Event has, not {cancel!r:.40}")
    if not view.legal:
        raise ValueError("there is no move to choose: it is not this seat's turn")


def random_bits(seed: int | str, view: View) -> int:
    """64 bits fixed by a seed and a position, the same on every machine and Python version."""
    hand = " ".join(map(str, view.hand))
    ends = " ".join(str(train.end) for train in view.trains)
    text = f"{seed}/{view.round_number}/{view.seat}/{len(view.history)}/{hand}/{ends}"
    return int.from_bytes(sha256(text.encode(errors="replace")).digest()[:8], "big")
