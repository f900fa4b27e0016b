import datetime
import shutil
import sqlite3
from contextlib import closing

import pytest

from mextrain.engine import Rules
from mextrain.store import Store, read_match_file, schema
from mextrain.store.daily import DailyRecords
from mextrain.store.schema import FILE_NAME
from tests.store.test_record import FIXTURES

LATEST = len(schema.MIGRATIONS)


def install(version, folder):
    folder.mkdir()
    shutil.copyfile(FIXTURES / f"store-{version}.sqlite3", folder / FILE_NAME)


def layout(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        statements = db.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name")
        tables = [" ".join(sql.split()) for (sql,) in statements]
        return db.execute("PRAGMA user_version").fetchone()[0], tables


def assert_holds_the_fixture(store):
    (summary,) = store.games(is_over=False)
    saved = store.load(summary.id)
    assert saved.match.to_json() == read_match_file(FIXTURES / "match-1.mextrain").to_json()
    assert (saved.layout, summary.totals) == ({"open_hands": True}, [55, 45, 21])
    assert store.house_rules() == {"Cabin": Rules.preset("family", double_blank=50)}
    day, daily = datetime.date(2025, 3, 14), DailyRecords(store)
    attempt = daily.attempt(day, "Jo")
    assert sum(attempt.rounds) == store.load(attempt.match_id).match.totals()[0] > 0
    assert [friend.name for friend in daily.friends(day)] == ["Sam"]


@pytest.mark.parametrize("version", range(1, LATEST + 1))
def test_the_fixture_of_each_version_becomes_what_a_new_file_is(version, folder, tmp_path):
    install(version, folder)
    with closing(Store.open(folder)) as store:
        assert store.notices == []
        assert_holds_the_fixture(store)
    Store.open(tmp_path / "new").close()
    assert layout(folder) == layout(tmp_path / "new")


def test_later_steps_run_in_order_and_once(folder, open_store, monkeypatch):
    install(1, folder)
    steps = [("CREATE TABLE later (n)",), ("INSERT INTO later SELECT count(*) FROM matches",)]
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + steps)
    open_store()
    store = open_store()
    assert_holds_the_fixture(store)
    assert store.read(lambda db: db.execute("SELECT n FROM later").fetchall()) == [(2,)]
    assert layout(folder)[0] == LATEST + 2


def test_a_step_that_runs_out_of_room_leaves_the_old_version_whole(folder, monkeypatch):
    install(1, folder)
    before = layout(folder)
    step = ("DROP TABLE house_rules", "CREATE TABLE later AS SELECT zeroblob(100000)")
    with monkeypatch.context() as release, closing(sqlite3.connect(folder / FILE_NAME)) as db:
        release.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
        db.execute("PRAGMA max_page_count = 1")
        with pytest.raises(sqlite3.OperationalError, match="full"):
            schema.migrate(db)
    assert layout(folder) == before
    with closing(Store.open(folder)) as store:
        assert_holds_the_fixture(store)
