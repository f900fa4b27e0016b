import shutil
import threading
from contextlib import closing

import pytest
from PySide6.QtWidgets import QMessageBox

from mextrain.gui.app import rolling_copies
from mextrain.gui.core.context import Context
from mextrain.gui.core.settings import Settings
from mextrain.store import NoticeKind, Store, backup, copies, database
from tests.gui.pages.history.dialogs import answer, choose_file
from tests.gui.robot import Robot
from tests.store.playing import finished
from tests.store.test_backup import backed_up
from tests.store.test_disk_trouble import PAGE, fill, kinds, spoil, write_lock
from tests.store.test_first_release import AS_READ, RELEASE
from tests.store.test_recovery import overwrite


def reply(robot, text=None):
    robot.dialog(QMessageBox)
    return answer(robot.window, text)


@pytest.fixture
def old_laptop(qapp, tmp_path, open_window):
    """A window on the data folder that the first release wrote."""
    folder = shutil.copytree(RELEASE / "home", tmp_path / "old")
    with closing(Store.open(folder)) as store:
        yield Robot(open_window(Context(Settings(folder), store)))


def test_the_first_releases_folder_opens_with_its_settings_racks_and_redo(old_laptop):
    robot, newest = old_laptop, AS_READ["matches"][0]
    settings = robot.window.context.settings
    assert (settings.theme, settings.size, settings.player_name) == ("dark", 125, "Jo")
    assert not robot.warning_bar.isVisible()
    robot.click(robot.page.buttons["continue"])
    robot.wait_for_people()
    spare = robot.game.controller.arrangement().to_data()["spare"]
    assert [list(tile) for tile in spare] == newest["extras"]["racks"]["0"]["spare"]
    before = len(robot.match.round.moves)
    robot.commands.redo.trigger()
    assert list(map(str, robot.match.round.moves[before:])) == newest["extras"]["redo"][0]


def test_a_new_laptop_is_told_what_a_backup_adds_and_then_has_it(old_laptop, robot, tmp_path):
    old_laptop.commands.back_up.trigger()
    choose_file(old_laptop.window, tmp_path / "all")
    assert "has been backed up" in reply(old_laptop)
    file, context = tmp_path / "all.mextrain-backup", robot.window.context
    for verb in ("Cancel", "Restore a backup"):
        assert context.store.game_count() == 0
        robot.show_page("history").files_menu.actions()[-1].trigger()
        choose_file(robot.window, file)
        offer = reply(robot, verb)
    for line in (f"{len(AS_READ['matches'])} matches", "7 people: Al, ", "Cabin", "preferences"):
        assert line in offer
    assert "has been restored" in reply(robot)
    assert robot.page.model.count == len(AS_READ["matches"])
    assert (context.settings.player_name, context.settings.theme) == ("Jo", "dark")
    robot.window.open_file(file)
    assert "here already" in reply(robot)


def test_a_bad_backup_is_refused_by_name(robot, tmp_path):
    (tmp_path / "diary.sqlite3").write_text("Dear diary")
    robot.commands.restore.trigger()
    choose_file(robot.window, tmp_path / "diary.sqlite3")
    message = reply(robot)
    assert "diary.sqlite3" in message and "not a Mexican Train backup" in message


def test_a_backup_holds_what_could_not_be_saved(robot, context, home, tmp_path):
    with write_lock(home):
        context.store.create(finished())
        robot.commands.back_up.trigger()
        choose_file(robot.window, tmp_path / "all.mextrain-backup")
        assert "has been backed up" in reply(robot)
    with backup.read(tmp_path / "all.mextrain-backup", tmp_path / "new") as found:
        assert found.restore(tmp_path / "new").matches == 1


def test_the_game_copies_its_database_off_the_windows_thread_and_at_the_end(
    window, context, home, qtbot, monkeypatch
):
    threads, keep = [], copies.keep
    monkeypatch.setattr(rolling_copies, "FIRST_AFTER_MS", 0)
    monkeypatch.setattr(
        copies, "keep", lambda *a: threads.append(threading.get_ident()) or keep(*a)
    )
    context.store.create(finished("before"))
    rolling = rolling_copies.RollingCopies(context, window)
    qtbot.waitUntil(lambda: copies.newest_sound(home) is not None)
    assert threads != [threading.get_ident()]
    context.store.create(finished("after"))
    rolling.close_store()
    assert not list(home.glob("*-wal"))
    overwrite(home, 0, bytes(PAGE))
    with closing(Store.open(home)) as store:
        assert kinds(store) == [NoticeKind.DAMAGED, NoticeKind.RESTORED]
        assert [game.seed for game in store.games()] == ["after", "before"]


@pytest.fixture
def damage_unseen(home, monkeypatch):
    """A backed-up database with a bad page, which is too large to be checked at the launch."""
    monkeypatch.setattr(database, "_CHECK_UP_TO_BYTES", 0)
    fill(home)
    file = backed_up(home).rename(home.with_name("all.1.mextrain-backup"))
    spoil(home, "daily_sent")
    return file


def test_backing_up_after_damage_says_so_and_keeps_the_older_file(damage_unseen, robot):
    older = damage_unseen.read_bytes()
    robot.commands.back_up.trigger()
    choose_file(robot.window, damage_unseen.with_name("all.1"))
    reply(robot, "Replace")
    assert "kept as “all.1.mextrain-backup.before-damage”" in reply(robot)
    assert damage_unseen.with_name("all.1.mextrain-backup.before-damage").read_bytes() == older


def test_damage_that_stops_the_copies_is_mended(damage_unseen, window, context, qtbot, monkeypatch):
    monkeypatch.setattr(rolling_copies, "FIRST_AFTER_MS", 0)
    assert kinds(context.store) == []
    rolling = rolling_copies.RollingCopies(context, window)
    qtbot.waitUntil(lambda: kinds(context.store) == [NoticeKind.DAMAGED])
    rolling.close_store()
    assert copies.newest_sound(context.store.path.parent)
