"""The player's matches, house rules and results, in one SQLite file. docs/api.md explains it."""

from mextrain.store.errors import (
    MatchDamaged,
    MatchInUse,
    MatchIsNewer,
    MatchIsSecret,
    MatchNotFound,
    NameClash,
    Notice,
    NoticeKind,
    StoreError,
)
from mextrain.store.files import MATCH_SUFFIX, read_match_file, write_match_file
from mextrain.store.saved import GameKind, SavedMatch
from mextrain.store.store import Store
from mextrain.store.summaries import GameSummary

__all__ = ["MatchInUse", "Store", "StoreError", "write_match_file"]
