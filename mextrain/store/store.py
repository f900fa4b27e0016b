"""Matches, score pads, people and house rules."""

from __future__ import annotations

import datetime
import json
import logging
import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from mextrain.engine import PRESETS, Match, Rules, ScoreSheet, Seat
from mextrain.engine.checks import check_optional, check_type, listed
from mextrain.engine.names import check_name
from mextrain.engine.notes import MAX_LABEL_LENGTH
from mextrain.store import (
    copies,
    daily_tables,
    damage,
    house_rules,
    people,
    recognition,
    recovery,
    rows,
    summaries,
)
from mextrain.store.claims import Claims
from mextrain.store.database import Database
from mextrain.store.errors import (
    MatchDamaged,
    MatchInUse,
    MatchIsNewer,
    MatchIsSecret,
    Notice,
    NoticeKind,
    StoreError,
)
from mextrain.store.files import check_path
from mextrain.store.saved import GameKind, SavedMatch, fingerprint
from mextrain.store.schema import FILE_NAME, Change
from mextrain.store.summaries import GameSummary, Selection

if TYPE_CHECKING:
    from mextrain.pad.stored import SavedPad
    from mextrain.store.standings import Result

T = TypeVar("T")
Saved = TypeVar("Saved", SavedMatch, "SavedPad")
_log = logging.getLogger(__name__)


class Store:
    """Everything that is saved in a data folder, but for the settings. For one thread only.

    Trouble with the disk never raises: see `is_saving` and `notices`.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._database = Database(self.path)
        self._claims = Claims(folder / "locks")
        self._owned: dict[int, SavedMatch | SavedPad] = {}
        self._last_stamp = 0.0
        self._repair_tried: set[int] = set()
        self._repair(self.read(summaries.out_of_step))

    @classmethod
    def open(cls, folder: str | os.PathLike[str]) -> Store:
        check_path(folder)
        return cls(Path(folder).absolute())

    def close(self) -> None:
        self._database.watchers.clear()
        for match_id in list(self._owned):
            self.release(match_id)
        self._database.close()
        for match_id in self._claims.held():
            self._claims.drop(match_id)

    @property
    def notices(self) -> list[Notice]:
        return list(self._database.notices)

    @property
    def is_saving(self) -> bool:
        """False while changes are kept in memory only. They reach the file when it next works."""
        return self._database.is_saving

    @property
    def has_unsaved(self) -> bool:
        """Whether quitting now would lose something. The file is tried once more first."""
        return not self._database.catch_up() and self._database.has_waiting

    def watch(self, callback: Callable[[], object]) -> None:
        """Call back when `notices` or `is_saving` changes. It may read those two, and no more."""
        self._database.watchers.append(callback)

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Run `query`, which fetches all that it needs before it returns."""
        return self._database.read(query)

    def write(self, change: Change, *, queue: bool = True) -> bool:
        """Run `change` in a transaction. `queue` is as for `save`."""
        return self._database.write(change, queue=queue)

    def select(self, decode: Callable[..., T], query: str, *values: object) -> list[T]:
        """`decode(*row)` for each row. One that it refuses is passed over, and left in the file."""
        decoded = []
        for row in self.read(lambda db: db.execute(query, values).fetchall()):
            try:
                decoded.append(decode(*row))
            except (ValueError, TypeError) as error:
                _log.warning("Passed over a damaged row: %s", error)
        return decoded

    def execute(self, statement: str, *values: object) -> bool:
        """`write` for one statement."""
        return self.write(lambda db: db.execute(statement, values))

    # Matches

    def create(
        self,
        match: Match,
        notes: dict[str, Any] | None = None,
        daily: datetime.date | None = None,
        ranked: bool = False,
        kind: GameKind = GameKind.LOCAL,
        *,
        layout: dict[str, Any] | None = None,
        queue: bool = True,
    ) -> SavedMatch:
        """Store a new match, owned by this copy. `queue` is as for `save`."""
        check_type("match", match, Match)
        check_optional("notes", notes, dict)
        check_optional("daily", daily, datetime.date)
        check_type("kind", kind, GameKind)
        check_optional("layout", layout, dict)
        saved = SavedMatch(self.read(rows.new_id), match, {}, daily, bool(ranked), kind)
        saved.notes, saved.layout = notes or {}, layout or {}
        if not self.save(saved, queue=queue) and not queue:
            self._owned.pop(saved.id, None)
        return saved

    def save(self, saved: SavedMatch | SavedPad, *, queue: bool = True) -> bool:
        """Commit the match or pad as it stands, and say whether it reached the disk.

        If it did not, it is written when the file next works, or with `queue` off never.
        """
        from mextrain.pad.stored import SavedPad

        if isinstance(saved, SavedPad):
            change = rows.saving_pad(saved, self._now())
        else:
            check_type("saved", saved, SavedMatch)
            change = rows.saving_match(saved, self._now())
        try:
            self._claims.take(saved.id)
        except MatchInUse:
            return False
        self._owned[saved.id] = saved
        is_saved = self._database.write(change, key=saved.id, queue=queue)
        self._drop_spare_claims()
        return is_saved

    def save_layout(self, saved: SavedMatch) -> None:
        """`save` when only the layout has changed. It does not wait, as a tile is in motion."""
        with self._database.unsynced():
            self.save(saved)

    def claim(self, match_id: int) -> SavedMatch:
        """Load a match to play on. No other copy can claim it until it is released."""
        try:
            return self._claim(match_id, self.load)
        except MatchDamaged:
            # Or the daily's page would offer to continue it for ever.
            self.write(lambda db: daily_tables.match_lost(db, match_id))
            raise

    def release(self, match_id: int) -> None:
        """Let other copies have this match or pad."""
        saved = self._owned.pop(_checked(match_id), None)
        # Until its moves reach the file, another copy would resume from an older position.
        if self._database.catch_up():
            is_done = isinstance(saved, SavedMatch) and saved.match.is_over
            self._claims.drop(match_id, for_good=is_done)

    def load(self, match_id: int) -> SavedMatch:
        return self._load(_checked(match_id), rows.load_match)

    def matches(self, limit: int = -1) -> list[GameSummary]:
        """Every match, or at most `limit`, the last played first. `games` has the pads too."""
        return self.games_where("kind != 'pad'", limit=limit)

    def export(self, match_id: int) -> Match:
        """The match as it should go into a file: with its identity, date and rules' name."""
        saved = self.load(match_id)
        match, label = saved.match, self.read(lambda db: rows.label(db, match_id))
        if saved.kind is GameKind.HOSTED and not match.is_over:
            raise MatchIsSecret("a match with guests can be exported once it is over")
        match.label = label
        name = match.rules.preset_name or house_rules.name_of(match.rules, self.house_rules())
        with suppress(ValueError):  # Saved rules may have a name that no label can bear.
            match.label = replace(
                label, rules_name=(name or label.rules_name or "")[:MAX_LABEL_LENGTH]
            )
        return match

    def import_match(self, match: Match, kind: GameKind = GameKind.OPENED) -> int:
        """The id of the stored match that this is a copy of, or else of a new one.

        A copy with further moves advances the stored match, unless that is a ranked daily, is
        hosted here, or is open in another copy of the game.
        """
        check_type("match", match, Match)
        check_type("kind", kind, GameKind)
        text = match.to_json()
        known = self.read(lambda db: recognition.relatives(db, match))
        for row in sorted(known, key=lambda row: row.record != text):
            if recognition.covers(row.record, text):
                return row.id
        incoming = SavedMatch(self.read(rows.new_id), Match.from_json(text), kind=kind)
        if match.label.rules_name in PRESETS:  # which the window names in the player's language
            incoming.match.label = replace(match.label, rules_name=None)
        if known:
            ids = known[0].people
            incoming.match.seats = self.read(lambda db: people.named_as_today(db, match.seats, ids))
        for row in known:
            if recognition.covers(text, row.record):
                if not row.ranked and row.kind != GameKind.HOSTED.value:
                    with suppress(StoreError):
                        self._advance(row.id, incoming)
                return row.id
        origin = None if match.label.id else fingerprint(text)
        self.write(rows.saving_match(incoming, self._played_at(match), origin))
        return incoming.id

    # Score pads, which `save`, `release` and `delete` serve too

    def create_pad(
        self, sheet: ScoreSheet, day: datetime.date, rules_name: str | None = None
    ) -> SavedPad:
        """Store a new score pad, owned by this copy."""
        from mextrain.pad import Pad
        from mextrain.pad.stored import SavedPad

        check_type("sheet", sheet, ScoreSheet)
        check_type("day", day, datetime.date)
        check_optional("rules_name", rules_name, str)
        pad = SavedPad(self.read(rows.new_id), Pad.from_sheet(sheet, day), rules_name)
        self.save(pad)
        return pad

    def claim_pad(self, pad_id: int) -> SavedPad:
        return self._claim(pad_id, self.load_pad)

    def load_pad(self, pad_id: int) -> SavedPad:
        return self._load(_checked(pad_id), rows.load_pad)

    # Games of every kind

    def games(self, limit: int = -1, *, is_over: bool | None = None) -> list[GameSummary]:
        """Matches and pads, the last played first."""
        check_optional("is_over", is_over, bool)
        condition = {None: "1", True: "is_over", False: "NOT is_over"}[is_over]
        return self.games_where(condition, limit=limit)

    def game(self, game_id: int) -> GameSummary | None:
        return next(iter(self.games_where("id = ?", [_checked(game_id)])), None)

    def games_where(
        self, condition: str, values: Sequence[object] = (), limit: int = -1
    ) -> list[GameSummary]:
        """Those whose summaries meet an SQL condition, the last played first."""
        check_type("limit", limit, int)
        return self._listed(lambda db: summaries.select(db, condition, values, limit))

    def results(self) -> list[Result]:
        """The finished games, oldest first, for the standings."""
        from mextrain.store import standings

        return self._listed(standings.select)

    def game_count(self) -> int:
        return int(self.read(lambda db: db.execute("SELECT count(*) FROM summaries").fetchone())[0])

    def delete(self, match_ids: Iterable[int]) -> None:
        """Delete all of these, or none if one is open. A daily's result outlives its match."""
        doomed = set(map(_checked, listed("match_ids", match_ids)))

        def change(db: sqlite3.Connection) -> None:
            rows.delete(db, doomed)
            people.forget_the_unused(db)

        with self.borrowing(doomed):
            self.write(change)
            for match_id in doomed:
                self._owned.pop(match_id, None)
                self._claims.drop(match_id, for_good=True)

    @contextmanager
    def borrowing(self, match_ids: set[int]) -> Iterator[None]:
        """Keep other copies from these games for a moment, or raise MatchInUse."""
        try:
            for match_id in match_ids & self._claims.may_be_held():
                self._claims.take(match_id)
            yield
        finally:
            self._drop_spare_claims()

    # People

    def people(self) -> list[str]:
        """The names of everyone who has played here, the most recent first."""
        return self.read(people.most_recent_first)

    def person_id(self, name: str) -> int | None:
        return self.read(lambda db: people.find(db, name))

    def person_named(self, name: str) -> str | None:
        """The name of the person whom a seat called `name` would belong to, if anyone has it."""
        check_type("name", name, str)
        return self.read(people.present_names).get(self.person_id(name) or 0)

    def rename_person(self, old: str, new: str) -> None:
        """Rename in every game. If `new` is someone already, the two become one person."""
        check_type("old", old, str)
        person = self.person_named(old)
        if person in (None, check_name(new)):
            return
        self.read(lambda db: people.check_rename(db, old, new))
        in_play = self.read(lambda db: people.sits_in(db, old, self._claims.may_be_held()))
        seated = {seat for saved in self._owned.values() for seat in _seats(saved)}
        theirs = {
            seat for seat in seated if seat.is_person and self.person_named(seat.name) == person
        }
        with self.borrowing(in_play):
            self.write(lambda db: people.rename(db, old, new))
        name = self.person_named(new) or new
        for saved in self._owned.values():
            seats = tuple(replace(s, name=name) if s in theirs else s for s in _seats(saved))
            if isinstance(saved, SavedMatch):
                saved.match.seats = seats
            else:
                saved.rename([seat.name for seat in seats])

    # House rules

    def house_rules(self) -> dict[str, Rules]:
        """The saved rules, in the order of their names."""
        saved, has_newer = self.read(house_rules.read)
        if has_newer:
            self._tell_of_newer_rules()
        return saved

    def save_house_rules(self, name: str, rules: Rules) -> bool:
        """Replaces any rules of the same name, which stay pinned if they were."""
        check_type("name", name, str)
        check_type("rules", rules, Rules)
        if not name.strip():
            raise ValueError("house rules need a name")
        statement = (
            "INSERT INTO house_rules (name, rules) VALUES (?, ?) "
            "ON CONFLICT (name) DO UPDATE SET rules = excluded.rules"
        )
        return self.execute(statement, name, json.dumps(rules.to_dict()))

    def delete_house_rules(self, name: str) -> bool:
        check_type("name", name, str)
        return self.execute("DELETE FROM house_rules WHERE name = ?", name)

    def pinned_house_rules(self) -> list[str]:
        """The names of the saved rules that come first."""
        pinned = self.select(str, "SELECT name FROM house_rules WHERE pinned")
        return [name for name in self.house_rules() if name in pinned]

    def pin_house_rules(self, name: str, is_pinned: bool = True) -> bool:
        check_type("name", name, str)
        check_type("is_pinned", is_pinned, bool)
        return self.execute("UPDATE house_rules SET pinned = ? WHERE name = ?", is_pinned, name)

    def _load(self, game_id: int, load: Callable[[sqlite3.Connection, int], Saved]) -> Saved:
        if right := self.read(lambda db: rows.correction(db, game_id)):
            self.execute("UPDATE matches SET record = ? WHERE id = ? AND crc = ?", *right)
        try:
            return self.read(lambda db: load(db, game_id))
        except (MatchDamaged, MatchIsNewer):
            self._mend_from_copies({game_id})
            return self.read(lambda db: load(db, game_id))

    def _mend_from_copies(self, game_ids: set[int]) -> None:
        """Give each damaged one of these games its row from the newest copy that has it whole."""
        found = self.read(lambda db: [rows.fetch(db, each) for each in game_ids])
        damaged = {(row.id, row.identity) for row in found if row and row.is_damaged}
        for path in copies.newest_first(self.path.parent) if damaged else []:
            with suppress(*damage.FAULTS), closing(recovery.opened(path)) as copy:
                for game in list(damaged):
                    for row in rows.select(copy, "id = ? AND identity = ?", *game):
                        if not row.is_damaged:
                            self.write(partial(rows.mend, sound=row))
                            damaged.remove(game)
            if not damaged:
                return

    def _claim(self, game_id: int, load: Callable[[int], Saved]) -> Saved:
        self._claims.take(_checked(game_id))
        try:
            self._database.catch_up()
            self._owned[game_id] = saved = load(game_id)
        finally:
            self._drop_spare_claims()
        return saved

    def _advance(self, match_id: int, further: SavedMatch) -> None:
        with self.borrowing({match_id}):
            owned = self._owned.get(match_id)
            saved = owned if isinstance(owned, SavedMatch) else self.load(match_id)
            # Help that was had here stays on record, whatever the file says.
            further.match.note_aids_of(saved.match)
            saved.match, saved.kind = further.match, further.kind
            # The rest belongs to the old position: racks, and moves to redo.
            saved.notes, saved.layout = {}, {"open_hands": saved.layout.get("open_hands") is True}
            self.write(rows.saving_match(saved, self._played_at(saved.match)))

    def _played_at(self, match: Match) -> datetime.datetime:
        """A finished match counts for the day in its file. An unfinished one goes on today."""
        now, date = self._now(), match.label.date
        with suppress(ValueError, OverflowError, OSError):
            if match.is_over and date is not None and 86400 < date.timestamp() < now.timestamp():
                return date
        return now

    def _now(self) -> datetime.datetime:
        # Some clocks tick slowly, and the order of saves must show.
        now = time.time()
        is_same_tick = 0 <= self._last_stamp - now < 1
        self._last_stamp = self._last_stamp + 1e-5 if is_same_tick else now
        return datetime.datetime.fromtimestamp(self._last_stamp)

    def _listed(self, query: Callable[[sqlite3.Connection], Selection[T]]) -> list[T]:
        found = self.read(query)
        if self._repair(found.garbled | self.read(summaries.out_of_step)):
            return self._listed(query)
        if found.newer:
            self._tell_of_newer_rules()
        return found.games

    def _repair(self, match_ids: set[int]) -> bool:
        """Derive these summaries anew, each once, and say whether there were any."""
        untried = match_ids - self._repair_tried
        self._repair_tried |= untried
        if untried:
            self.write(lambda db: summaries.rebuild(db, untried))
            self._mend_from_copies(untried & self.read(summaries.out_of_step))
            unlisted = self.read(summaries.out_of_step)
            if any(self.read(lambda db: [rows.is_newer_game(db, each) for each in unlisted])):
                self._tell_of_newer_rules()
        return bool(untried)

    def _tell_of_newer_rules(self) -> None:
        self._database.tell(Notice(NoticeKind.NEWER_RULES, self.path, ""))

    def _drop_spare_claims(self) -> None:
        if self.is_saving:
            for match_id in self._claims.held() - self._owned.keys():
                self._claims.drop(match_id)


def _checked(match_id: int) -> int:
    check_type("an id", match_id, int)
    return match_id


def _seats(saved: SavedMatch | SavedPad) -> tuple[Seat, ...]:
    return saved.match.seats if isinstance(saved, SavedMatch) else saved.sheet.seats
