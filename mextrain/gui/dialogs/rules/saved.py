"""The rules that were saved under a name, and which of them are pinned to the start screen."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from mextrain.engine import Rules, name_key
from mextrain.gui.core.context import Context
from mextrain.gui.core.settings import Settings

LONGEST_NAME = 48
FULL_GAME = 0  # in place of a number of rounds


def remember_rules(settings: Settings, key: str, rules: Rules, name: str) -> None:
    """Make the set-up with this `key` show these rules next, with nothing laid over them."""
    remember_choice(settings, key, rules, name)
    settings.remember(f"{key}/length", FULL_GAME)
    settings.remember(f"{key}/fetch", False)


def remember_choice(settings: Settings, key: str, rules: Rules, name: str) -> None:
    settings.remember(f"{key}/rules", rules.to_dict())
    settings.remember(f"{key}/rules_name", name)


class SavedRules:
    def __init__(self, context: Context) -> None:
        self._store, self._warn = context.store, context.navigator.warn

    def all(self) -> dict[str, Rules]:
        return self._store.house_rules()

    def named_like(self, name: str) -> str | None:
        return next((saved for saved in self.all() if name_key(saved) == name_key(name)), None)

    def pinned(self) -> dict[str, Rules]:
        pins = self._store.pinned_house_rules()
        return {name: rules for name, rules in self.all().items() if name in pins} if pins else {}

    def pin(self, name: str, is_pinned: bool) -> None:
        self._store.pin_house_rules(name, is_pinned)

    def save(self, name: str, rules: Rules) -> None:
        self._warn_unless(self._store.save_house_rules(name, rules))

    def delete(self, name: str) -> None:
        self._warn_unless(self._store.delete_house_rules(name))

    def _warn_unless(self, is_saved: bool) -> None:
        if not is_saved:
            self._warn(
                QCoreApplication.translate(
                    "SavedRules",
                    "The game cannot save just now, so this may last only until you quit.",
                )
            )
