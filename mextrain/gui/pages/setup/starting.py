"""Starting a match: the offer to go on with one like it, and seeds that people can read out."""

import random
import re
import unicodedata
from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QMessageBox, QWidget

from mextrain.engine import Rules, Seat
from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.text.progress_words import ProgressWords
from mextrain.store import GameKind
from mextrain.words.phrases import tr

# No 0 and o, no 1, i and l, and no u, which looks like v: 30 signs, so 12 of them hold 58 bits.
_SIGNS = "23456789abcdefghjkmnpqrstvwxyz"
_LENGTH = 12
_LONGEST = 200
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
_FOUR = f"[{_SIGNS}]{{4}}"
_DASH = r"\s*-\s*"  # A line may have been broken there.
_OURS = (
    _DASH.join([_FOUR] * 3),
    _DASH.join(["daily/[0-9]{4}", "[0-9]{2}", "[0-9]{2}"]),
    "[0-9a-f]{32}",  # of a table with guests
)
# Neither a letter, a digit nor a further group may touch it.
_OURS_IN_TEXT = rf"(?<![^\W_])(?<![^\W_]-)(?:{'|'.join(_OURS)})(?!-?[^\W_])"
_LABEL = re.compile(r"^.*:")


def start_or_continue(
    context: Context,
    parent: QWidget,
    rules: Rules,
    seats: Sequence[Seat],
    start: Callable[[], object],
) -> None:
    """Call `start`, but ask first if the same players have a match under way with these rules."""
    alike = (
        game
        for game in context.store.games(is_over=False)
        if game.kind is GameKind.LOCAL and not game.daily
        if game.rules == rules and _party(game.seats) == _party(seats)
    )
    waiting = next(alike, None)
    if waiting is None:
        start()
        return
    words = ProgressWords(waiting, context.today())
    notice = tr("A match like this is already under way.")
    box = widgets.ask(
        parent,
        f"{notice}\n\n{words.progress()}",
        tr("New game"),
        start,
    )
    go_on = box.addButton(tr("Continue"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(go_on)
    go_on.setFocus()
    go_on.clicked.connect(lambda: context.navigator.resume(waiting.id))


def _party(seats: Sequence[Seat]) -> list[tuple[bool, str]]:
    """The people by name and the computers by level, in whatever order they sit."""
    return sorted((s.is_person, s.name if s.is_person else str(s.level)) for s in seats)


def new_seed() -> str:
    """An unguessable seed such as `k7mq-2xhd-9tpe`."""
    return _in_fours("".join(random.SystemRandom().choices(_SIGNS, k=_LENGTH)))


def tidy_seed(typed: str) -> str:
    """The seed that was meant, whatever its case and whatever a chat program did to it.

    One of the game's own is found in any text around it. In any other, spaces go altogether, so
    that no stray one can change the deal.
    """
    text = unicodedata.normalize("NFKC", typed).casefold().translate(_DASHES)
    text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    if found := re.search(_OURS_IN_TEXT, text):
        return "".join(found[0].split())
    text = "".join(sign for sign in text if unicodedata.category(sign)[0] not in "CZ")
    # Someone who takes down one of our seeds by ear may leave out its dashes.
    bare = re.sub(r"^[\W_]+|(?<![\W_])[\W_]+$|-", "", _LABEL.sub("", text))
    is_ours = len(bare) == _LENGTH and set(bare) <= set(_SIGNS)
    return _in_fours(bare) if is_ours else text[:_LONGEST]


def _in_fours(signs: str) -> str:
    return "-".join(signs[start : start + 4] for start in range(0, len(signs), 4))
