"""Full, read-only, locked, damaged and newer files, all of them real."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from mextrain.engine import Rules
from mextrain.store import MatchInUse, NoticeKind, Store, StoreError, database
from mextrain.store.hosted import HostedTable
from mextrain.store.schema import FILE_NAME
from tests.server.hosting import ROOT
from tests.store.playing import finished, new_match, played, step

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no such limit or mode")
PAGE = 4096


def kinds(store):
    return [notice.kind for notice in store.notices]


def play(store, saved, steps=3):
    """Whether each move was saved."""
    return [(step(saved.match), store.save(saved))[1] for _ in range(steps)]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def fill(folder, count=12):
    """A closed database, and the record of each match in it."""
    match = finished()
    records = {}
    with closing(Store.open(folder)) as store:
        for number in range(count):
            match.assisted = bool(number % 2)
            records[store.create(match, {"padding": "x" * 600}).id] = match.to_json()
        store.save_house_rules("Cabin", Rules())
    return records


@contextmanager
def write_lock(folder):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def run_apart(scenario, folder):
    """For limits that bind a whole process, and would break the test runner's own files."""
    code = f"import sys, pathlib, {__name__} as t; t.{scenario.__name__}(pathlib.Path(sys.argv[1]))"
    done = subprocess.run(
        [sys.executable, "-B", "-c", code, str(folder)], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


@contextmanager
def no_room():
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    yield
    resource.setrlimit(resource.RLIMIT_FSIZE, before)


def disk_fills_in_mid_match(folder):
    old = fill(folder, 2)
    store = Store.open(folder)
    first = store.create(new_match("first"))
    assert play(store, first) == [True] * 3
    with no_room():
        assert play(store, first) == [False] * 3
        assert (store.is_saving, kinds(store)) == (False, [NoticeKind.CANNOT_WRITE])
        store.release(first.id)
        second = store.create(new_match("second"))
        store.rename_person("Bob", "Robert")
        assert [match.id for match in store.games(is_over=False)] == [second.id, first.id]
        assert len(store.matches()) == len(old) + 2
    assert play(store, second, 1) == [True]
    assert (store.is_saving, store.notices) == (True, [])
    other = Store.open(folder)
    assert other.claim(first.id).match.round.moves == first.match.round.moves
    assert other.people() == ["Ann", "Robert"]


def disk_is_full_from_the_start(folder):
    old = fill(folder, 2)
    with no_room():
        store = Store.open(folder)
        saved = store.create(new_match())
        assert play(store, saved) == [False] * 3
        assert {match.id for match in store.matches()} == {*old, saved.id}
    store.close()
    assert Store.open(folder).load(saved.id).match.to_json() == saved.match.to_json()


def disk_is_full_after_a_crash(folder):
    running = Store.open(folder / "running")
    saved = running.create(played(new_match(), 5))
    crashed = shutil.copytree(folder / "running", folder / "crashed")
    with no_room():
        assert Store.open(crashed).load(saved.id).match.to_json() == saved.match.to_json()


def read_only(folder_mode):
    if os.getuid() == 0:
        os.setuid(65534)  # Modes do not bind root.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        old = fill(folder, 2)
        (folder / FILE_NAME).chmod(0o444)
        folder.chmod(folder_mode)
        before = contents(folder)
        store = Store.open(folder)
        assert kinds(store) == [NoticeKind.CANNOT_WRITE]
        saved = store.create(new_match())
        assert play(store, saved) == [False] * 3
        assert {match.id for match in store.matches()} == {*old, saved.id}
        assert contents(folder) == before
        folder.chmod(0o755)
        (folder / FILE_NAME).chmod(0o644)
        assert play(store, saved, 1) == [True]
        assert Store.open(folder).load(saved.id).match.to_json() == saved.match.to_json()


def folder_is_read_only(_):
    read_only(0o555)


def only_the_file_is_read_only(_):
    read_only(0o755)


@posix_only
@pytest.mark.parametrize(
    "scenario",
    [
        disk_fills_in_mid_match,
        disk_is_full_from_the_start,
        disk_is_full_after_a_crash,
        folder_is_read_only,
        only_the_file_is_read_only,
    ],
)
def test_play_goes_on_and_is_saved_once_the_disk_allows(scenario, folder):
    run_apart(scenario, folder)


def test_a_folder_that_cannot_be_made_means_playing_in_memory(folder, open_store):
    folder.write_text("a file is in the way")
    store = open_store()
    saved = store.create(new_match())
    assert play(store, saved) == [False] * 3
    assert kinds(store) == [NoticeKind.CANNOT_WRITE]
    assert store.claim(saved.id).match.to_json() == saved.match.to_json()
    folder.unlink()
    assert store.save(saved)
    assert open_store().load(saved.id).match.to_json() == saved.match.to_json()


def test_a_lock_that_is_never_released_stops_no_move(store, folder, open_store):
    saved = store.create(new_match())
    with write_lock(folder):
        assert play(store, saved) == [False] * 3
        assert len(open_store().matches()) == 1
        store.release(saved.id)
    with pytest.raises(MatchInUse):
        open_store().claim(saved.id)
    store.close()
    assert open_store().claim(saved.id).match.to_json() == saved.match.to_json()


def test_a_change_that_is_not_to_be_queued_is_stored_or_forgotten(folder):
    def named(name):
        return lambda db: db.execute("INSERT INTO house_rules VALUES (?, '{}', 0)", (name,))

    def names(db):
        return [name for (name,) in db.execute("SELECT name FROM house_rules")]

    with closing(database.Database(folder / FILE_NAME)) as file:
        with write_lock(folder):
            assert not file.write(named("refused"), queue=False)
            assert not file.write(named("refused again"), queue=False)
            assert file.read(names) == []
        assert file.write(named("stored"), queue=False)
    with closing(database.Database(folder / FILE_NAME)) as file:
        assert file.read(names) == ["stored"]


def test_what_a_hosted_table_could_not_save_is_not_saved_later(store, folder):
    match = new_match()
    with closing(HostedTable(folder)) as table:
        with write_lock(folder), pytest.raises(OSError):
            table.save([({"id": "id"}, new_match("refused"))])
        table.save([({"id": "id"}, match)])
        told = match.to_json()
        with write_lock(folder), pytest.raises(OSError):
            table.save([({"id": "id"}, played(match, 1))])
    assert records(store) == {table.match_id: told}


def test_a_watcher_hears_of_trouble_and_of_its_end(store, folder):
    heard = []
    store.watch(lambda: heard.append((store.is_saving, kinds(store))))
    with write_lock(folder):
        play(store, store.create(new_match()))
    store.save_house_rules("Cabin", Rules())
    assert heard == [(False, [NoticeKind.CANNOT_WRITE]), (True, [])]


def test_catching_up_keeps_what_another_copy_wrote_meanwhile(store, folder, open_store):
    def add_rules(db):
        db.execute("INSERT INTO house_rules SELECT 'Cabin', rules, 0 FROM summaries LIMIT 1")

    saved = store.create(new_match())
    with write_lock(folder):
        assert not store.write(add_rules)
    other = open_store()
    theirs = other.create(new_match("theirs"))
    other.save_house_rules("Cabin", Rules())
    assert play(store, saved, 1) == [True]
    assert {match.id for match in store.matches()} == {saved.id, theirs.id}
    assert store.house_rules() == {"Cabin": Rules()}


def test_a_faulty_change_raises_and_blocks_no_later_one(store):
    with pytest.raises(sqlite3.IntegrityError):
        store.write(lambda db: db.execute("INSERT INTO house_rules VALUES ('a', NULL, 0)"))
    assert store.save_house_rules("a", Rules())


@pytest.mark.parametrize(
    "content", [b"\0" * 5000, b"Dear diary" * 99, b"SQLite format 3\0", b"x"], ids=len
)
def test_a_file_that_is_no_database_is_set_aside_whole(content, folder, open_store):
    folder.mkdir()
    for _ in range(2):
        (folder / FILE_NAME).write_bytes(content)
        store = open_store()
        (notice,) = store.notices
        assert (notice.kind, notice.path.read_bytes()) == (NoticeKind.DAMAGED, content)
        assert store.save(store.create(new_match()))
        store.close()
    assert len(list(folder.glob("damaged-*.sqlite3"))) == 2


def test_another_programs_database_is_set_aside(folder, open_store):
    folder.mkdir()
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.execute("CREATE TABLE recipes (name)")
        db.execute("PRAGMA user_version = 99")
    before = (folder / FILE_NAME).read_bytes()
    assert open_store().notices[0].path.read_bytes() == before


def spoil(folder, table):
    """Overwrite the table's first page."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)
        ).fetchone()
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)
    return (folder / FILE_NAME).read_bytes()


def records(store):
    return {match.id: store.load(match.id).match.to_json() for match in store.matches()}


def test_the_matches_in_a_damaged_file_are_rescued(folder, open_store):
    old = fill(folder)
    damaged = spoil(folder, "summaries")
    store = open_store()
    assert store.notices[0].path.read_bytes() == damaged
    assert records(store) == old
    assert list(store.house_rules()) == ["Cabin"]


def test_a_file_cut_short_gives_up_the_matches_that_are_left(folder, open_store):
    old = fill(folder, 30)
    os.truncate(folder / FILE_NAME, (folder / FILE_NAME).stat().st_size - 2 * PAGE)
    store = open_store()
    assert kinds(store) == [NoticeKind.DAMAGED]
    assert records(store).items() <= old.items()
    assert len(store.matches()) >= 20


@pytest.mark.parametrize("first_to_meet_it", ["read", "save"])
def test_damage_met_in_mid_session(first_to_meet_it, folder, open_store, monkeypatch):
    monkeypatch.setattr(database, "_CHECK_UP_TO_BYTES", 0)  # as for a large file
    old = fill(folder)
    spoil(folder, "summaries")
    store = open_store()
    assert store.notices == []
    if first_to_meet_it == "read":
        assert len(store.matches()) == len(old)
    saved = store.create(new_match())
    assert (store.is_saving, kinds(store)) == (True, [NoticeKind.DAMAGED])
    assert records(open_store()) == {**old, saved.id: saved.match.to_json()}


@pytest.mark.parametrize("column", ["standing", "seats", "rules", "updated", "daily", "people"])
def test_a_garbled_summary_is_rebuilt_from_its_match(column, store):
    store.create(finished())
    before = store.matches()
    store.write(lambda db: db.execute(f"UPDATE summaries SET {column} = '[1, 2'"))
    assert (store.matches(), store.notices) == (before, [])


def test_random_damage_never_stops_the_game(tmp_path):
    fill(tmp_path / "sound", 6)
    sound = (tmp_path / "sound" / FILE_NAME).read_bytes()
    chance = random.Random(1)
    noticed = 0
    for attempt in range(30):
        damaged = bytearray(sound)
        for _ in range(chance.choice((1, 10, 100))):
            damaged[chance.randrange(100, len(damaged))] = chance.randrange(256)
        folder = tmp_path / str(attempt)
        folder.mkdir()
        (folder / FILE_NAME).write_bytes(damaged)
        with closing(Store.open(folder)) as store:
            for summary in store.matches():
                with suppress(StoreError):
                    store.load(summary.id)
            store.people(), store.house_rules(), store.games(is_over=False)
            saved = store.create(new_match())
            assert play(store, saved, 1) == [True], attempt
            noticed += bool(store.notices)
    assert noticed


@posix_only
def test_a_file_deleted_or_set_aside_by_another_is_not_written_into_the_void(store, open_store):
    saved = store.create(new_match())
    for path in store.path.parent.glob(f"{FILE_NAME}*"):
        path.unlink()
    assert play(store, saved, 1) == [True]
    assert open_store().load(saved.id).match.to_json() == saved.match.to_json()


def raise_version(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 99")


def test_a_newer_file_is_refused_untouched(folder, open_store):
    fill(folder, 2)
    raise_version(folder)
    before = contents(folder)
    store = open_store()
    saved = store.create(new_match())
    assert play(store, saved) == [False] * 3
    assert kinds(store) == [NoticeKind.NEWER_VERSION]
    assert [match.id for match in store.matches()] == [saved.id]
    store.close()
    assert contents(folder) == before


def test_a_file_that_a_newer_copy_migrates_meanwhile_is_left_alone(store, folder):
    saved = store.create(new_match())
    text = saved.match.to_json()
    raise_version(folder)
    assert play(store, saved) == [False] * 3
    assert kinds(store) == [NoticeKind.NEWER_VERSION]
    with closing(sqlite3.connect(store.path)) as db:
        assert db.execute("SELECT record FROM matches").fetchall() == [(text,)]


def test_only_changes_that_still_wait_count_as_unsaved(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        with write_lock(tmp_path):
            store.create(new_match())
            assert store.has_unsaved
        assert not store.has_unsaved and store.is_saving
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 99")
    with closing(Store.open(tmp_path)) as store:
        assert not store.is_saving and not store.has_unsaved
        store.create(new_match())
        assert store.has_unsaved
