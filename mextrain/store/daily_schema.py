"""The daily match's tables, and how they follow the saved matches."""

import sqlite3

from mextrain.store.saved import SavedMatch

SCHEMA: tuple[str, ...] = ()


def match_saved(db: sqlite3.Connection, saved: SavedMatch) -> None: ...


def match_deleted(db: sqlite3.Connection, match_id: int) -> None: ...


def person_renamed(db: sqlite3.Connection, old: str, new: str) -> None: ...
