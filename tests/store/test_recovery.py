"""What counts as damage, and what comes back after it."""

import datetime
import os
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from mextrain.engine import Rules
from mextrain.store import MatchDamaged, MatchIsNewer, NoticeKind, Store, copies
from mextrain.store.daily import AttemptState, DailyRecords
from mextrain.store.schema import FILE_NAME
from tests.daily.games import DAY
from tests.store.playing import finished, new_match, played, position
from tests.store.test_disk_trouble import PAGE, fill, kinds, records
from tests.store.test_first_release import AS_READ, RELEASE

YEAR = 365 * 86400


def change(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        db.execute(statement)


def overwrite(folder, place, content):
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek(place)
        file.write(content)


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * FROM nothing_",
        "SELECT nope FROM matches",
        "INSERT INTO people VALUES (1)",
        "SELEC",
    ],
)
@pytest.mark.parametrize("way", ["read", "write"])
def test_a_wrong_query_is_no_damage(query, way, store, folder):
    saved = store.create(new_match())
    with pytest.raises(sqlite3.OperationalError):
        getattr(store, way)(lambda db: db.execute(query))
    assert store.save(saved)
    assert (store.notices, list(folder.glob("damaged*"))) == ([], [])


def test_matches_whose_summaries_are_missing_are_listed(folder, open_store):
    old = fill(folder, 3)
    change(folder, "DELETE FROM summaries WHERE id = (SELECT min(id) FROM summaries)")
    store = open_store()
    assert (len(store.matches()), records(store), store.notices) == (3, old, [])


def test_text_with_bad_bytes_costs_only_its_own_row(folder, open_store):
    old = fill(folder, 2)
    change(folder, "UPDATE summaries SET seats = CAST(x'ff' AS TEXT)")
    change(folder, "UPDATE house_rules SET rules = CAST(x'ff' AS TEXT)")
    store = open_store()
    assert (records(store), store.house_rules()) == (old, {})


@pytest.mark.parametrize(
    "lose", [os.unlink, lambda path: os.truncate(path, 0)], ids=["gone", "empty"]
)
@pytest.mark.parametrize("has_copy", [True, False])
def test_a_database_that_was_deleted_or_emptied_is_news_once(lose, has_copy, folder, open_store):
    old = fill(folder, 2)
    assert not has_copy or copies.keep(folder / FILE_NAME)
    lose(folder / FILE_NAME)
    store = open_store()
    assert kinds(store) == [NoticeKind.MISSING, *[NoticeKind.RESTORED] * has_copy]
    assert records(store) == (old if has_copy else {})
    assert open_store().notices == []


@pytest.mark.parametrize(
    "statement", ["DELETE FROM matches", "UPDATE matches SET record = substr(record, 1, 40)"]
)
def test_a_ranked_daily_whose_match_is_lost_cannot_be_continued(statement, folder, open_store):
    with closing(Store.open(folder)) as store:
        lost = DailyRecords(store).match_to_play(DAY, "Jo", DAY)
    change(folder, statement)
    daily = DailyRecords(store := open_store())
    if store.matches():
        with pytest.raises(MatchDamaged):
            store.claim(lost)
    assert daily.attempt(DAY, "Jo").state is AttemptState.GIVEN_UP
    assert not store.load(daily.match_to_play(DAY, "Jo", DAY)).ranked


@pytest.mark.parametrize("has_summary", [True, False])
def test_an_unknown_rule_means_a_newer_version_and_nothing_is_dropped(
    has_summary, folder, open_store
):
    def everything():
        with closing(sqlite3.connect(folder / FILE_NAME)) as db:
            return list(db.iterdump())

    newer, known = fill(folder, 2)
    later = """replace({}, '"ties"', '"chicken_foot": true, "ties"')"""
    change(folder, f"UPDATE matches SET record = {later.format('record')} WHERE id = {newer}")
    change(folder, f"UPDATE summaries SET rules = {later.format('rules')} WHERE id = {newer}")
    change(folder, f"DELETE FROM summaries WHERE id = {newer} AND NOT {has_summary}")
    change(folder, f"UPDATE house_rules SET rules = {later.format('rules')}")
    before = everything()
    store = open_store()
    assert [game.id for game in store.games()] == [known]
    assert (kinds(store), store.house_rules()) == ([NoticeKind.NEWER_RULES], {})
    with pytest.raises(MatchIsNewer):
        store.claim(newer)
    assert store.is_saving and everything() == before


@pytest.mark.parametrize("has_summary", [True, False])
@pytest.mark.parametrize(
    "changes",
    [
        ("record = replace(record, 'easy', 'master')", "seats = replace(seats, 'easy', 'master')"),
        ("kind = 'league'", "kind = 'league'"),
    ],
    ids=["level", "kind"],
)
def test_an_unknown_level_or_kind_of_game_means_a_newer_version_too(
    changes, has_summary, folder, open_store
):
    newer, known = fill(folder, 2)
    for table, assignment in zip(("matches", "summaries"), changes, strict=True):
        change(folder, f"UPDATE {table} SET {assignment} WHERE id = {newer}")
    change(folder, f"DELETE FROM summaries WHERE id = {newer} AND NOT {has_summary}")
    store = open_store()
    assert [game.id for game in store.games()] == [known]
    assert kinds(store) == [NoticeKind.NEWER_RULES]
    with pytest.raises(MatchIsNewer):
        store.claim(newer)


def test_no_bad_byte_in_the_header_loses_a_match(tmp_path):
    old = fill(tmp_path / "sound", 2)
    for place in range(100):
        folder = shutil.copytree(tmp_path / "sound", tmp_path / str(place))
        overwrite(folder, place, b"\xfe")
        with closing(Store.open(folder)) as store:
            assert store.save_house_rules("New", Rules()), place
            assert {game.id for game in store.games()} == old.keys(), place


def test_a_damaged_file_of_the_first_release_is_rescued(folder, open_store):
    shutil.copytree(RELEASE / "home", folder)
    overwrite(folder, 0, bytes(100))
    store = open_store()
    assert kinds(store) == [NoticeKind.DAMAGED]
    assert [match.id for match in store.matches()] == [each["id"] for each in AS_READ["matches"]]
    assert DailyRecords(store).streak("Jo", DAY + datetime.timedelta(1)) == 2


def copy_and_play_on(folder):
    """The ids of a match that went on after the copy, and of one begun after it."""
    with closing(Store.open(folder)) as store:
        going_on = store.create(played(new_match(), 5))
        store.save_house_rules("Cabin", Rules())
        assert copies.keep(store.path)
        played(going_on.match, 5)
        store.save(going_on)
        store.rename_person("Ann", "Annie")
        return going_on.id, store.create(finished("later", ("Annie", "Bob"))).id


def test_with_its_first_page_destroyed_a_database_comes_back_as_of_the_last_copy(
    folder, open_store
):
    going_on, _ = copy_and_play_on(folder)
    overwrite(folder, 0, b"\xff" * PAGE)
    store = open_store()
    assert kinds(store) == [NoticeKind.DAMAGED, NoticeKind.RESTORED]
    assert [position(store.load(game.id).match) for game in store.games()] == [5]
    assert (store.games()[0].id, list(store.house_rules())) == (going_on, ["Cabin"])


@pytest.mark.parametrize(("is_garbled", "reached"), [(False, 10), (True, 5)])
def test_what_can_still_be_read_is_added_to_the_copy(is_garbled, reached, folder, open_store):
    going_on, later = copy_and_play_on(folder)
    change(folder, f"UPDATE matches SET record = '{{' WHERE id = {going_on} AND {is_garbled}")
    overwrite(folder, 0, bytes(100))
    store = open_store()
    assert {game.id for game in store.games()} == {going_on, later}
    assert position(store.load(going_on).match) == reached
    assert store.people() == ["Annie", "Bob"]


def test_a_database_copied_over_the_folder_after_a_crash_keeps_its_matches(folder, tmp_path):
    copied = fill(tmp_path / "stick", 12)
    fill(tmp_path / "running", 30)
    with closing(Store.open(tmp_path / "running")) as running:
        running.create(finished())
        shutil.copytree(tmp_path / "running", folder)
    shutil.copy(tmp_path / "stick" / FILE_NAME, folder)
    with closing(Store.open(folder)) as store:
        # Ids are random, so the damage may show only when a page of the log is read.
        assert {game.id for game in store.games()} >= copied.keys()
        assert {each: store.load(each).match.to_json() for each in copied} == copied
        assert kinds(store) == [NoticeKind.DAMAGED]


def copy_at(store, when):
    """A copy made while the clock showed `when`."""
    for path in (store.path, f"{store.path}-wal"):
        os.utime(path, (when, when))
    return copies.keep(store.path)


def test_the_last_copy_and_three_older_are_kept_and_never_one_of_damage(folder, open_store):
    store, made, alarms = open_store(), [None], []
    for number in range(1, 87):
        store.save_house_rules(str(number), Rules())
        made.append(copy_at(store, 2e9 - number))  # The clock runs backwards.
        assert copies.keep(store.path) is None
    store.close()
    overwrite(folder, 3 * PAGE, b"\xff" * PAGE)
    assert copies.keep(store.path, lambda: alarms.append("damage")) is None
    assert alarms == ["damage"]
    assert sorted((folder / "copies").iterdir()) == [made[n] for n in (64, 80, 84, 86)]
    os.truncate(made[86], PAGE)
    assert copies.newest_sound(folder) == made[84]


@pytest.mark.parametrize("is_named_by_date", [False, True])
def test_a_copy_made_while_the_clock_was_ahead_is_not_the_newest(
    is_named_by_date, folder, open_store
):
    with closing(Store.open(folder)) as store:
        for count, ahead, day in ((1, YEAR, "2031-01-01"), (9, 0, "2030-01-01")):
            for _ in range(count):
                store.create(new_match())
            made = copy_at(store, time.time() + ahead)
            if is_named_by_date:
                made.rename(made.with_name(f"mextrain-{day}.sqlite3"))
    (folder / FILE_NAME).unlink()
    assert open_store().game_count() == 10


def test_a_match_saved_while_the_clock_was_ahead_does_not_beat_its_later_moves(folder, open_store):
    going_on, _ = copy_and_play_on(folder)
    change(folder, f"UPDATE matches SET updated = updated - {YEAR}")
    overwrite(folder, 0, bytes(100))
    assert position(open_store().load(going_on).match) == 10


def test_a_garbled_match_does_not_push_its_good_copy_out(folder, open_store):
    old = fill(folder, 2)
    assert copies.keep(folder / FILE_NAME)
    change(folder, "UPDATE matches SET record = replace(record, 'seed', 'sexd')")
    os.utime(folder / FILE_NAME, (2e9, 2e9))
    assert [copies.keep(folder / FILE_NAME)] == copies.newest_first(folder)
    (folder / FILE_NAME).unlink()
    assert records(open_store()) == old


def test_commits_wait_for_the_disk_and_for_a_macs_full_sync(store):
    query = "SELECT * FROM pragma_synchronous, pragma_fullfsync"
    assert store.read(lambda db: db.execute(query).fetchone()) == (2, 1)


def test_tidying_a_rack_is_saved_without_waiting_and_the_next_move_waits(store, open_store):
    def waited():
        return store.read(lambda db: db.execute("PRAGMA synchronous").fetchone()) == (2,)

    saved = store.create(new_match())
    saved.layout["racks_round"] = 1
    store.save_layout(saved)
    assert not waited() and open_store().load(saved.id).layout == {"racks_round": 1}
    played(saved.match, 1)
    assert store.save(saved) and waited()
