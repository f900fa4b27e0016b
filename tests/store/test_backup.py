import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import zipfile
from contextlib import closing
from datetime import date, timedelta
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mextrain.cli import main
from mextrain.engine import Rules
from mextrain.pad import Pad
from mextrain.server.tables.tables import TableDatabase, path_beside
from mextrain.store import (
    GameKind,
    MatchInUse,
    NameClash,
    Store,
    backup,
    copies,
    database,
    read_match_file,
)
from mextrain.store.daily import AttemptState, DailyRecords
from mextrain.store.daily_board import BoardRecords
from mextrain.store.mistakes import Mistake, MistakeRecords
from mextrain.store.puzzles import PuzzleRecords, PuzzleState, PuzzleTry
from mextrain.store.schema import FILE_NAME
from tests.daily.games import DAY, finish, result
from tests.server.hosting import ROOT
from tests.store.playing import finished, new_match, played
from tests.store.test_disk_trouble import fill, records, spoil
from tests.store.test_first_release import AS_READ, RELEASE
from tests.store.test_pads import sheet
from tests.store.test_recovery import change

NAMES = st.sampled_from(["Ann", "ann", "Bob", "Cy"])
ACTS = st.lists(
    st.tuples(
        st.sampled_from(["match", "play", "pad", "score", "rename", "delete", "rules", "join"]),
        NAMES,
        NAMES,
        st.integers(0, 3),
    ),
    max_size=6,
)


def act(store, verb, name, other, number):
    games = store.games()
    game = games[number % len(games)] if games else None
    if verb == "match":
        store.create(played(new_match(str(number), (name, other)), number))
    elif verb == "pad":
        store.create_pad(sheet([name, other], (number, 5), is_over=False), date(2024, 1, 1))
    elif verb == "rename":
        try:
            store.rename_person(name, other)
        except NameClash:
            store.rename_person(name, f"{name} {other} {len(games)}{number}")
    elif verb == "rules":
        store.save_house_rules(name, Rules(rounds=number + 1))
    elif verb == "join":
        BoardRecords(store).join(f"https://{number}.example", name, other, DAY)
    elif game and verb == "delete":
        store.delete([game.id])
    elif game and game.kind is GameKind.PAD:
        pad = store.claim_pad(game.id)
        rounds = [round_.scores for round_ in pad.sheet.rounds]
        pad.pad = Pad.from_sheet(
            sheet(pad.sheet.names, *rounds, (number, 9), is_over=False), pad.day
        )
        store.save(pad)
    elif game:
        saved = store.claim(game.id)
        if verb == "play" or saved.match.round.is_over:
            played(saved.match, number + 1)
        else:
            saved.match.round.play(saved.match.round.legal_moves()[-1])
        store.save(saved)


def holdings(folder):
    """Each game as its seed and its moves or rounds, and the rules and the boards."""
    with closing(Store.open(folder)) as store:
        games = []
        for game in store.games():
            if game.kind is GameKind.PAD:
                games.append(["pad", *store.load_pad(game.id).sheet.rounds])
            else:
                rounds = store.load(game.id).match.rounds
                games.append([game.seed, *(move for each in rounds for move in each.moves)])
        assert (store.notices, len(games)) == ([], store.game_count())
        boards = store.read(lambda db: set(db.execute("SELECT address FROM daily_members")))
        return games, set(store.house_rules().values()), boards


def dump(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        return list(db.iterdump())


def backed_up(folder):
    with closing(Store.open(folder)) as store:
        backup.back_up(store, folder.with_suffix(".backup"))
    return folder.with_suffix(".backup")


def restore(file, folder):
    with backup.read(file, folder) as found:
        with closing(Store.open(folder)) as store:
            promised = found.preview(store)
        assert found.restore(folder) == promised
    return promised


@settings(max_examples=25)
@given(ACTS, ACTS, ACTS)
def test_restoring_loses_nothing_from_either_side_and_twice_adds_nothing(shared, ours, theirs):
    with tempfile.TemporaryDirectory() as scratch:
        here, there = Path(scratch, "here"), Path(scratch, "there")
        for folder, acts in ((here, shared), (there, theirs), (here, ours)):
            if folder == there:
                shutil.copytree(here, there)
            with closing(Store.open(folder)) as store:
                for each in acts:
                    act(store, *each)
        sides, file = (holdings(here), holdings(there)), backed_up(there)
        restore(file, here)
        games, rules, boards = holdings(here)
        for old_games, old_rules, old_boards in sides:
            assert all(any(game[: len(old)] == old for game in games) for old in old_games)
            assert len(old_games) <= len(games) and old_rules <= rules and old_boards <= boards
        assert all(game in sides[0][0] + sides[1][0] for game in games)
        before = dump(here)
        assert not restore(file, here)
        assert dump(here) == before
        restore(backed_up(here), there)
        assert sorted(holdings(there)[0], key=str) == sorted(games, key=str)


@pytest.fixture
def old_laptop(tmp_path):
    return shutil.copytree(RELEASE / "home", tmp_path / "old")


def test_the_commands_carry_everything_to_a_new_laptop(
    old_laptop, home, tmp_path, monkeypatch, capsys
):
    with monkeypatch.context() as there:
        there.setenv("MEXTRAIN_HOME", str(old_laptop))
        with closing(TableDatabase(path_beside(old_laptop / "board.sqlite3"))) as tables:
            tables.save([({"id": "club"}, None)])
        assert main(["backup", str(tmp_path / "all")]) == 0
    for _ in range(2):
        assert main(["restore", str(tmp_path / "all")]) == 0
    told = capsys.readouterr().out.splitlines()
    assert f"Matches added: {len(AS_READ['matches'])}" in told and "Nothing to add" in told[-1]
    assert sorted(dump(home)) == sorted(dump(old_laptop))
    assert copies.newest_sound(home)
    assert (home / "settings.ini").read_bytes() == (old_laptop / "settings.ini").read_bytes()
    with closing(sqlite3.connect(home / "board.sqlite3")) as board:
        assert board.execute("SELECT name FROM results").fetchall() == [("Jo B",)]
    with closing(TableDatabase(path_beside(home / "board.sqlite3"))) as tables:
        assert tables.load("club") == ({"id": "club"}, None)


def test_a_bare_database_of_the_first_release_is_known_again_after_renames(old_laptop, folder):
    bare = shutil.copy(old_laptop / FILE_NAME, old_laptop.with_name("bare"))
    assert restore(bare, folder).people == ["Al", "Annie", "Bill", "bill", "Jo", "Søren", "李"]
    assert bare.read_bytes() == (RELEASE / "home" / FILE_NAME).read_bytes()
    with closing(Store.open(old_laptop)) as store:
        store.rename_person("Jo", "Joanna")
        store.rename_person("Søren", "Al")
    assert not restore(bare, old_laptop)


def test_a_match_that_came_as_a_file_is_not_added_again(store, folder, old_laptop):
    store.import_match(read_match_file(RELEASE / "before-rename.mextrain"))
    assert restore(backed_up(old_laptop), folder).matches == len(AS_READ["matches"]) - 1


def test_settings_go_only_into_a_folder_with_no_games_and_change_no_choice(
    old_laptop, store, folder
):
    own = folder / "settings.ini"
    own.write_text('[General]\ntheme=\\"light\\"\n')
    store.create(finished())
    file = backed_up(old_laptop)
    with backup.read(file, folder) as found:
        assert not found.preview(store).settings
    store.delete([game.id for game in store.games()])
    assert restore(file, folder).settings
    assert {'theme=\\"light\\"', 'player_name=\\"Jo\\"'} <= set(own.read_text().splitlines())


def test_dailies_of_two_computers_are_merged(old_laptop, store, folder):
    daily, board, third = DailyRecords(store), BoardRecords(store), DAY + timedelta(2)
    finish(store, daily.match_to_play(DAY, "jo", DAY), seed=5)
    board.join("https://other.example", "jo", "Jo", DAY)
    restore(backed_up(old_laptop), folder)
    assert daily.attempt(DAY, "jo").rounds == result(seed=5).rounds
    assert result().rounds in [each.rounds for each in daily.practice(DAY)]
    assert (board.address(), daily.attempt(third, "jo").state) == (
        "https://other.example",
        AttemptState.UNDER_WAY,
    )
    with closing(Store.open(old_laptop)) as old:
        finish(old, DailyRecords(old).match_to_play(third, "Jo", third))
    assert restore(backed_up(old_laptop), folder).advanced == 1
    assert daily.streak("jo", third) == 3
    board.join("http://attic-pc:8612", "jo", "Jo B", DAY)
    assert {each.token for each in board.waiting()} == {AS_READ["token"]}


def test_a_solved_puzzle_beats_a_shown_one_which_beats_an_open_one(store, folder, tmp_path):
    pairs = list(product(PuzzleState, repeat=2))
    with closing(Store.open(tmp_path / "other")) as other:
        for day, outcomes in enumerate(pairs):
            for side, outcome in zip((store, other), outcomes, strict=True):
                PuzzleRecords(side, "Jo").keep(DAY + timedelta(day), PuzzleTry(outcome))
    assert restore(backed_up(tmp_path / "other"), folder).daily_results == 3
    merit = [PuzzleState.OPEN, PuzzleState.SHOWN, PuzzleState.SOLVED].index
    for day, outcomes in enumerate(pairs):
        kept = PuzzleRecords(store, "Jo").on(DAY + timedelta(day))
        assert kept.outcome is max(outcomes, key=merit)


def noted_mistakes(store):
    match, records = new_match(), MistakeRecords(store, "Jo")
    records.note_round(match, 1, DAY, 7.5)
    for count in range(3):
        records.note_mistake(Mistake(match, 0, 1, count), DAY)
    return records


def test_of_two_tries_at_a_mistake_the_later_stands(old_laptop, store, folder):
    later = DAY + timedelta(3)
    with closing(Store.open(old_laptop)) as old:
        noted_mistakes(old)
    assert restore(backed_up(old_laptop), folder).reviews == 4
    records = MistakeRecords(store, "Jo")
    assert records.given_away() == [7.5]
    records.note_try(records.due(later)[0], later, is_right=True)
    with closing(Store.open(old_laptop)) as old:
        theirs = MistakeRecords(old, "Jo")
        theirs.note_try(theirs.due(later)[1], later, is_right=False)
    assert restore(backed_up(old_laptop), folder).reviews == 1
    assert [each.move_count for each in records.due(later)] == [2]
    assert [each.move_count for each in records.due(later + timedelta(99))] == [2, 1]


def test_every_table_is_carried_over(old_laptop, folder):
    def filled(where):
        return {line.split('"')[1] for line in dump(where) if line.startswith("INSERT")}

    with closing(Store.open(old_laptop)) as old:
        PuzzleRecords(old, "Jo").keep(DAY, PuzzleTry())
        noted_mistakes(old)
        DailyRecords(old).keep_rival(DAY, "hard", "1", result().rounds)
    restore(backed_up(old_laptop), folder)
    assert len(filled(folder)) == sum(line.startswith("CREATE TABLE") for line in dump(folder))


def test_a_match_in_play_is_not_changed_under_its_window(store, folder, tmp_path):
    saved = store.create(new_match())
    restore(backed_up(folder), tmp_path / "other")
    with closing(Store.open(tmp_path / "other")) as other:
        act(other, "play", "", "", 3)
    with pytest.raises(MatchInUse):
        restore(backed_up(tmp_path / "other"), folder)
    assert store.load(saved.id).match.round.moves == []


def spoilt(kind, laptop):
    bare, whole = (laptop / FILE_NAME).read_bytes(), backed_up(laptop).read_bytes()
    if kind == "another zip":
        with zipfile.ZipFile(laptop / "zip", "w") as archive:
            archive.writestr("photo.jpg", "")
        return (laptop / "zip").read_bytes()
    return {
        "empty": b"",
        "half": whole[: len(whole) // 2],
        "all but a byte": whole[:-1],
        "a wrong byte": whole[:999] + bytes([whole[999] ^ 255]) + whole[1000:],
        "bare, less a page": bare[:-4096],
        "bare, less a byte": bare[:-1],
        "text": b"Dear diary",
        "another database": (laptop / "board.sqlite3").read_bytes(),
        "newer": bare[:63] + b"\x63" + bare[64:],
    }[kind]


@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        *((kind, "cut short") for kind in ("empty", "half", "all but a byte", "a wrong byte")),
        *((kind, "cut short") for kind in ("bare, less a page", "bare, less a byte")),
        *((kind, "not a Mexican Train") for kind in ("text", "another zip", "another database")),
        ("newer", "newer"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(kind, cause, old_laptop, home, capsys):
    (file := old_laptop.with_name("from the stick")).write_bytes(spoilt(kind, old_laptop))
    assert main(["restore", str(file)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert file.name in line and cause in line
    assert not home.exists()


@pytest.mark.parametrize("command", ["backup", "restore"])
@pytest.mark.parametrize("name", [FILE_NAME, "nowhere/file", "."])
def test_an_impossible_place_is_one_line(command, name, home, capsys):
    shutil.copytree(RELEASE / "home", home)
    assert main([command, str(home / name)]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1
    assert len(holdings(home)[0]) == len(AS_READ["matches"])


def test_a_backup_made_after_damage_keeps_the_older_one(home, tmp_path, capsys):
    shutil.copytree(RELEASE / "home", home)
    file = tmp_path / "nightly"
    assert main(["backup", str(file)]) == 0
    older = file.read_bytes()
    (home / FILE_NAME).write_bytes(b"ruined" * 1000)
    assert [main(["backup", str(file)]) for _ in range(2)] == [1, 0]
    assert file.with_name("nightly.before-damage").read_bytes() == older
    assert "nightly.before-damage" in capsys.readouterr().err


def games_in(file, tmp_path):
    folder = Path(tempfile.mkdtemp(dir=tmp_path))
    restore(file, folder)
    with closing(Store.open(folder)) as store:
        return records(store)


@pytest.mark.parametrize("who_finds_it", ["the backup", "the game"])
def test_a_good_backup_outlives_damage_to_a_large_database(
    who_finds_it, home, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(database, "_CHECK_UP_TO_BYTES", 0)
    file = tmp_path / "nightly"
    for kept in ("nightly.before-damage", "nightly.before-damage-2"):
        fill(home)
        assert main(["backup", str(file)]) == 0
        older = file.read_bytes()
        spoil(home, "matches")
        if who_finds_it == "the game":
            with closing(Store.open(home)) as store:
                store.read(lambda db: db.execute("SELECT * FROM matches").fetchall())
        assert [main(["backup", str(file)]) for _ in range(2)] == [1, 0]
        assert (tmp_path / kept).read_bytes() == older
        assert capsys.readouterr().err.count(kept) == 1
    assert len(games_in(tmp_path / "nightly.before-damage", tmp_path)) == 12


def test_a_good_backup_outlives_a_database_that_cannot_be_opened(home, tmp_path):
    old, file = fill(home, 2), tmp_path / "nightly"
    main(["backup", str(file)])
    shutil.rmtree(home)
    home.write_text("a file is in the way")
    main(["backup", str(file)])
    assert old in [games_in(each, tmp_path) for each in tmp_path.glob("nightly*")]


def test_a_garbled_match_does_not_replace_its_good_backup(folder, tmp_path):
    old = fill(folder, 2)
    backed_up(folder)
    change(folder, "UPDATE matches SET record = replace(record, 'seed', 'sexd')")
    assert games_in(backed_up(folder), tmp_path) == old


def zipped(target, files, packing=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(target, "w", packing) as archive:
        for name, path in files.items():
            archive.write(path, name)
    return target


@pytest.mark.parametrize("before", [0, 1], ids=["all in the log", "some in the file"])
@pytest.mark.parametrize("prefix", [None, "", "mextrain/", "Local\\mextrain\\"])
def test_the_files_of_a_crashed_folder_are_restored_with_their_log(
    prefix, before, folder, tmp_path
):
    if before:
        fill(folder, before)
    with (
        closing(Store.open(folder)) as store,
        closing(TableDatabase(path_beside(folder / "board.sqlite3"))) as tables,
    ):
        for _ in range(5):
            store.create(new_match())
        tables.save([({"id": "club"}, None)])
        old, crashed = records(store), shutil.copytree(folder, tmp_path / "crashed")
    if prefix is None:
        assert games_in(crashed / FILE_NAME, tmp_path) == old
        return
    file = zipped(tmp_path / "zip", {prefix + each.name: each for each in crashed.iterdir()})
    assert games_in(file, tmp_path) == old
    restore(file, tmp_path / "new")
    with closing(TableDatabase(path_beside(tmp_path / "new" / "board.sqlite3"))) as tables:
        assert tables.load("club")


@pytest.mark.parametrize(
    "names",
    [
        ["renamed"],
        ["Mail/June.mextrain-backup", "__MACOSX/Mail/._June.mextrain-backup", "Mail/note.txt"],
    ],
)
def test_a_backup_zipped_again_for_mail_is_restored(names, folder, tmp_path):
    old = fill(folder, 2)
    file = zipped(tmp_path / "mail.zip", dict.fromkeys(names, backed_up(folder)))
    assert games_in(file, tmp_path) == old


@pytest.mark.parametrize(
    ("names", "packing"),
    [
        (["May.mextrain-backup", "June.mextrain-backup"], zipfile.ZIP_DEFLATED),
        (["June.mextrain-backup"], zipfile.ZIP_BZIP2),
    ],
)
def test_a_zip_that_is_not_plain_is_to_be_unzipped(names, packing, folder, tmp_path, capsys):
    fill(folder, 1)
    file = zipped(tmp_path / "mail.zip", dict.fromkeys(names, backed_up(folder)), packing)
    assert main(["restore", str(file)]) == 1
    assert "unzip it first" in capsys.readouterr().err


def restore_apart(file, prelude):
    code = f"{prelude}\nimport sys\nfrom mextrain.cli import main\nsys.exit(main(sys.argv[1:]))"
    command = [sys.executable, "-c", code, "restore", str(file)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)


def test_a_restore_killed_just_after_its_commit_has_restored_the_settings(old_laptop, home):
    die = "import os, mextrain.store as s\ns.Store.has_unsaved = property(lambda _: os._exit(9))"
    assert restore_apart(backed_up(old_laptop), die).returncode == 9
    assert len(holdings(home)[0]) == len(AS_READ["matches"])
    assert (home / "settings.ini").read_bytes() == (old_laptop / "settings.ini").read_bytes()


def test_a_relative_data_folder_serves(old_laptop, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MEXTRAIN_HOME", "relative")
    assert main(["restore", os.path.relpath(old_laptop / FILE_NAME)]) == 0
    assert main(["backup", "again"]) == 0
    assert copies.newest_sound(tmp_path / "relative")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to this limit")
@pytest.mark.parametrize(("name", "megabytes"), [(FILE_NAME, 251), ("settings.ini", 6)])
def test_a_backup_that_unpacks_to_too_much_is_refused(name, megabytes, home, tmp_path):
    with zipfile.ZipFile(tmp_path / "big", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for each in {FILE_NAME, name}:
            with archive.open(each, "w") as file:
                for _ in range(megabytes):
                    file.write(bytes(1_000_000))
    cap = "import resource\nresource.setrlimit(resource.RLIMIT_AS, (300_000_000,) * 2)"
    done = restore_apart(tmp_path / "big", cap)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "too large" in line and not home.exists()
