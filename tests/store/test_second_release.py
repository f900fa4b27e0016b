"""A data folder that the second release wrote. `as-read.json` is what that release read from it.

`tables.json` has each table's id and tokens, and the state that each guest last got.
"""

import datetime
import json
import shutil
from contextlib import closing
from hashlib import sha256

import pytest

from mextrain.engine import Rules, Tile, rule_text
from mextrain.pad import Scorer, Share
from mextrain.server.leaderboard.database import BoardDatabase
from mextrain.store import backup, summaries
from mextrain.store.daily import DailyRecords
from mextrain.store.daily_board import BoardRecords
from mextrain.store.puzzles import PuzzleRecords
from tests.daily.games import DAY, result
from tests.store.test_processes import assert_sound
from tests.store.test_record import FIXTURES

RELEASE = FIXTURES / "release-2"
AS_READ = json.loads((RELEASE / "as-read.json").read_bytes())
GRANS = Rules(highest=9, hand_size=9, rounds=4, hunt="fetch")
FACTS = "id totals places pips is_over ended_early ranked rules_name assisted_seats"


@pytest.fixture
def store(folder, open_store):
    shutil.copytree(RELEASE / "home", folder)
    return open_store()


def as_read(store, game):
    found = {fact: getattr(game, fact) for fact in FACTS.split()}
    found |= {"kind": game.kind.value, "day": str(game.updated.date())}
    found["names"] = [seat.name for seat in game.seats]
    if found["kind"] == "pad":
        pad = Scorer(store, game.id).pad
        cells = [[plain(cell) for cell in line.cells] for line in pad.lines]
        return found | {"cells": cells, "away": list(map(plain, pad.away))}
    saved = store.load(game.id)
    digest = sha256(saved.match.to_json().encode()).hexdigest()
    return found | {"sha256": digest, "extras": saved.notes | saved.layout}


def plain(cell):
    return cell.value if isinstance(cell, Share) else cell and list(cell)


def test_every_game_opens_as_it_was_with_no_notice(store):
    assert [as_read(store, game) for game in store.games()] == AS_READ["games"]
    assert store.people() == AS_READ["people"]
    assert store.house_rules() == {
        "Cabin": Rules.preset("family", double_blank=50),
        "Gran’s": GRANS,
    }
    assert store.pinned_house_rules() == ["Gran’s"]
    assert_sound(store)


def test_the_stored_summaries_are_those_that_replaying_gives(store):
    stored = store.games()
    store.write(lambda db: summaries.rebuild(db, [game.id for game in stored]))
    assert store.games() == stored


def test_dailies_puzzles_and_the_board_are_kept(store, folder):
    daily, board = DailyRecords(store), BoardRecords(store)
    assert [each.state.name for each in daily.attempts_by("Jo")] == ["DONE", "DONE", "UNDER_WAY"]
    assert [each.rounds for each in daily.practice(DAY)] == [result(seed=3).rounds]
    assert daily.friends(DAY) == [result(name="O’Neil", seed=2)]
    assert daily.rivals(DAY, "1") == {"hard": result().rounds}
    outcome, *rest = PuzzleRecords(store, "Jo").on(DAY)
    assert (outcome.value, *rest) == ("solved", 2, (Tile(12, 5), Tile(5, 3)))
    (waiting,) = board.waiting()
    assert (waiting.token, waiting.result.day) == (AS_READ["token"], DAY + datetime.timedelta(1))
    with closing(BoardDatabase(folder / "board.sqlite3")) as server:
        assert {each.name for each in server.day(DAY).top} == {"Jo B", "O’Neil", "D'Arcy", "D’Arcy"}
        assert server.add(waiting.result, waiting.token)


def test_rules_that_were_sent_as_text_are_read():
    assert rule_text.from_text((RELEASE / "rules.txt").read_text("utf-8")) == (GRANS, "Gran’s")


def test_its_backup_fills_a_new_folder_and_adds_nothing_to_its_own(store, folder, tmp_path):
    with backup.read(RELEASE / "before-merge.mextrain-backup", folder) as found:
        assert not found.restore(folder)
        added = found.restore(tmp_path / "new")
    assert (added.matches, added.pads, added.settings) == (12, 4, True)
    assert {"Ann", "Bill", "William", "D'Arcy", "D’Arcy"} <= set(added.people)
