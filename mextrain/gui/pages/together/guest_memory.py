"""What a guest's computer remembers of other people's tables, so that it gets its seat back."""

from __future__ import annotations

import secrets
from typing import Any

from PySide6.QtCore import QObject

from mextrain.gui.core.settings import Settings
from mextrain.gui.net.client import HttpClient

_TOKENS, _LAST, _LAYOUT = "together/tokens", "together/last_link", "together/layout"
_NAME = "together/name"
_MOST_HOSTS = 30


class GuestMemory:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def token(self, address: str) -> str:
        """This computer's token for a server, given its address or a link to one of its tables."""
        server = address.rpartition("/t/")[0] or address
        tokens = dict(self._settings.recall(_TOKENS, dict[str, Any]()))
        token = tokens.pop(server, None)
        tokens[server] = token if isinstance(token, str) else secrets.token_hex(16)
        self._settings.remember(_TOKENS, dict(list(tokens.items())[-_MOST_HOSTS:]))
        self._settings.sync()  # a token that is lost takes its seat with it
        return str(tokens[server])

    @property
    def name(self) -> str:
        """What this computer's player last went by as a guest."""
        return self._settings.recall(_NAME, "") or self._settings.player_name

    @name.setter
    def name(self, name: str) -> None:
        self._settings.remember(_NAME, "" if name == self._settings.player_name else name)

    @property
    def last_link(self) -> str:
        """The table of a match that is not over, or nothing."""
        return self._settings.recall(_LAST, "")

    @last_link.setter
    def last_link(self, link: str) -> None:
        if link != self.last_link:
            self._settings.remember(_LAST, link)

    def enter(self, link: str) -> dict[str, Any]:
        """Note the table, and give the rack as it was left there."""
        if link != self.last_link:
            self.keep_layout({})
        self.last_link = link
        return dict(self._settings.recall(_LAYOUT, dict[str, Any]()))

    def keep_layout(self, layout: dict[str, Any]) -> None:
        self._settings.remember(_LAYOUT, layout)

    def give_up_seat(self, link: str, parent: QObject) -> None:
        """Free a seat in a lobby. Nothing waits for the answer."""
        self.last_link = ""
        http = HttpClient(parent)
        http.call(f"{link}act", self.token(link), {"do": "leave"}, lambda _: http.deleteLater())
