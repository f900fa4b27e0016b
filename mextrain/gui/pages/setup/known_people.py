"""Keeps a person one person: in the store, in what the forms remember, and across languages."""

from mextrain.engine import name_key
from mextrain.engine.rules import CHOICES
from mextrain.gui.core.context import Context
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.setup.memory import FORMER_SEATS_KEY, SEATS_KEY, recall_seats
from mextrain.gui.widgets.names import numbered_name, showable
from mextrain.store import MatchInUse, NameClash
from mextrain.words.phrases import tr

_DEFAULT_NAMES_KEY = "default_names"


def host(settings: Settings) -> str:
    """The person whom the game calls "you"."""
    return showable(settings.player_name).strip() or tr("You")


def rename(context: Context, old: str, new: str) -> None:
    """Coming matches use the new name too. Raises what the store's `rename_person` does."""
    settings, store = context.settings, context.store
    store.rename_person(old, new)

    def was_theirs(name: str) -> bool:
        # Another spelling of the old name may have been typed for them, or be someone else's.
        is_alike = name_key(name) == name_key(old)
        return is_alike and store.person_named(name) in (None, store.person_named(new))

    for key in (SEATS_KEY, FORMER_SEATS_KEY, "pad/people"):
        if entries := recall_seats(settings, key):
            for place, entry in enumerate(entries):
                if not entry.level and was_theirs(entry.name or numbered_name(place + 1)):
                    entries[place] = entry._replace(name=new)
            settings.remember(key, entries)
    if was_theirs(host(settings)):
        settings.player_name = new


def follow_language(context: Context) -> None:
    """Those who gave no name are "You" or "Player 2". Their matches follow them to "Du"."""
    settings, store = context.settings, context.store
    names = [tr("You"), *map(numbered_name, range(1, max(CHOICES["players"]) + 1))]
    former = settings.recall(_DEFAULT_NAMES_KEY, names)
    for old, new in zip(former, names, strict=False):
        # Du is also a surname, and two people must never be merged unasked.
        if old not in (new, settings.player_name) and not store.person_named(new):
            try:
                store.rename_person(old, new)
            except (MatchInUse, NameClash):
                return  # Tried again at the next launch.
    settings.remember(_DEFAULT_NAMES_KEY, names)
