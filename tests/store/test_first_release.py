"""A data folder that the first release wrote. `as-read.json` is what that release read from it."""

import datetime
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from hashlib import sha256

import pytest

from benchmarks.many_matches import fill
from mextrain.engine import Rules
from mextrain.server.leaderboard.database import BoardDatabase
from mextrain.store import GameKind, NameClash, Store, read_match_file, schema, summaries
from mextrain.store.daily import AttemptState, DailyRecords
from mextrain.store.daily_board import BoardRecords
from tests.daily.games import DAY, result
from tests.server.hosting import ROOT
from tests.store.test_processes import assert_sound
from tests.store.test_record import FIXTURES

RELEASE = FIXTURES / "release-1"
AS_READ = json.loads((RELEASE / "as-read.json").read_bytes())


@pytest.fixture
def store(folder, open_store):
    shutil.copytree(RELEASE / "home", folder)
    return open_store()


def test_every_match_opens_as_it_was_with_no_notice(store):
    found = [
        {
            "id": each.id,
            "updated": each.updated.timestamp(),
            "names": [seat.name for seat in each.seats],
            "totals": each.totals,
            "winners": each.winners,
            "is_over": each.is_over,
            "ranked": each.ranked,
            "extras": store.load(each.id).notes | store.load(each.id).layout,
            "sha256": sha256(store.load(each.id).match.to_json().encode()).hexdigest(),
        }
        for each in store.matches()
    ]
    assert found == AS_READ["matches"]
    assert store.people() == AS_READ["people"]
    assert store.house_rules() == {"Cabin": Rules.preset("family", double_blank=50)}
    assert [game.seed for game in store.games() if game.kind is GameKind.OPENED] == ["opened"]
    assert_sound(store)


def test_the_migrated_summaries_are_those_that_replaying_gives(store):
    migrated = store.games()
    store.write(lambda db: summaries.rebuild(db, [game.id for game in migrated]))
    assert store.games() == migrated
    (tie,) = [game for game in migrated if game.rules.ties == "zero_rounds"]
    assert (tie.totals, sorted(tie.places)) == ([65, 65, 48], [1, 2, 3])


def test_daily_attempts_tokens_and_waiting_results_are_kept(store, folder):
    daily, board = DailyRecords(store), BoardRecords(store)
    states = [attempt.state for attempt in daily.attempts_by("Jo")]
    assert states == [AttemptState.DONE, AttemptState.DONE, AttemptState.UNDER_WAY]
    assert daily.attempt(DAY, "Al").result == result(name="Al", seed=1)
    assert [each.person for each in daily.practice(DAY)] == ["Jo"]
    assert daily.friends(DAY) == [result(name="Sam", seed=2)]
    assert board.sent(DAY) == {"Jo": ("Jo B", None)}
    (waiting,) = board.waiting()
    assert (waiting.token, waiting.result.day) == (AS_READ["token"], DAY + datetime.timedelta(1))
    with closing(BoardDatabase(folder / "board.sqlite3")) as server:
        assert [each.name for each in server.day(DAY).top] == ["Jo B"]
        assert server.add(waiting.result, waiting.token)


def test_two_people_whose_names_now_clash_stay_two(store):
    assert [store.person_named(name) for name in ("Bill", "bill")] == ["Bill", "bill"]
    with pytest.raises(NameClash):
        store.rename_person("bill", "Bill")
    store.delete([game.id for game in store.games() if game.seed == "bills"])
    store.rename_person("bill", "Bill")
    assert "bill" not in store.people()
    assert [game.seats[0].name for game in store.games() if game.seed == "bill alone"] == ["Bill"]


def test_a_file_from_before_two_renames_is_known_again(store):
    store.rename_person("Annie", "Anna")
    known = store.import_match(read_match_file(RELEASE / "before-rename.mextrain"))
    assert store.load(known).match.sheet().names[0] == "Anna"
    assert store.game_count() == len(AS_READ["matches"])


def test_two_migrations_give_the_same_identities(store, tmp_path):
    def identities(db):
        games = db.execute("SELECT id, identity FROM matches ORDER BY id").fetchall()
        return games, db.execute("SELECT * FROM people").fetchall()

    with closing(Store.open(shutil.copytree(RELEASE / "home", tmp_path / "other"))) as other:
        assert other.read(identities) == store.read(identities)
    assert len({identity for _, identity in store.read(identities)[0]}) == store.game_count()


# A small cache makes SQLite write half-done work to its log, as it does for a large file.
DIES_AT_A_STATEMENT = """
import itertools, os, sqlite3, sys
from mextrain.store import Store
connect, statements = sqlite3.connect, itertools.count(int(sys.argv[2]), -1)
def doomed(*arguments, **options):
    db = connect(*arguments, **options)
    db.execute("PRAGMA cache_size = 5")
    db.set_trace_callback(lambda _: next(statements) or os._exit(9))
    return db
sqlite3.connect = doomed
Store.open(sys.argv[1])
"""


def test_a_kill_during_the_migration_loses_nothing(folder, tmp_path):
    fill(folder, 100, originals=1)
    with closing(Store.open(shutil.copytree(folder, tmp_path / "undisturbed"))) as store:
        expected = store.games()
    half_done = 0
    for statements in range(150, 10_000, 150):
        command = [sys.executable, "-c", DIES_AT_A_STATEMENT, folder, str(statements)]
        status = subprocess.run(command, cwd=ROOT).returncode
        assert status in (0, 9)
        left = shutil.copytree(folder, tmp_path / str(statements))
        has_log = any(log.stat().st_size for log in left.glob("*-wal"))
        with closing(sqlite3.connect(left / schema.FILE_NAME)) as db:
            half_done += has_log and schema.checked_version(db) == 1
        with closing(Store.open(left)) as store:
            assert store.games() == expected
            assert_sound(store)
        if status == 0:
            break
    assert half_done >= 2
