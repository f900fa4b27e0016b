"""The rules that were saved under a name, and which of them are the family's own."""

from __future__ import annotations

from mextrain.engine import Rules, name_key
from mextrain.gui.core.context import Context
from mextrain.words.phrases import tr

LONGEST_NAME = 48
_BOOKS_KEY = "house_rules/books"


class SavedRules:
    def __init__(self, context: Context) -> None:
        self._store, self._warn = context.store, context.navigator.warn
        self._settings = context.settings

    def all(self) -> dict[str, Rules]:
        return self._store.house_rules()

    def named_like(self, name: str) -> str | None:
        return next((saved for saved in self.all() if name_key(saved) == name_key(name)), None)

    def own(self) -> str:
        """The name of the rules that were saved last, or "" if there are none."""
        return (*self._store.pinned_house_rules(), *self.all(), "")[0]

    def book_of(self, name: str) -> str:
        """The book that these rules began from, or "" if that is not known."""
        return str(self._books().get(name, ""))

    def save(self, name: str, rules: Rules, book: str) -> None:
        self._warn_unless(self._store.save_house_rules(name, rules))
        for each in {name, *self._store.pinned_house_rules()}:
            self._store.pin_house_rules(each, each == name)
        self._settings.remember(_BOOKS_KEY, self._books() | {name: book})

    def delete(self, name: str) -> None:
        self._warn_unless(self._store.delete_house_rules(name))

    def _books(self) -> dict[str, object]:
        return self._settings.recall(_BOOKS_KEY, dict[str, object]())

    def _warn_unless(self, is_saved: bool) -> None:
        if not is_saved:
            self._warn(tr("The game cannot save just now, so this may last only until you quit."))
