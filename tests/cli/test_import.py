import json
from contextlib import closing

from mextrain.cli import main
from mextrain.pad import PadSpot
from mextrain.pad.importing import read_games
from mextrain.store import Store, backup, imports

SEASON = "Date,Ann,Bo\n2025-03-21,40,37\n2025-03-14,5,9\n2025-03-14,5,9\n"


def run(capsys, path, content, *options):
    path.write_text(content)
    status = main(["import", str(path), *options])
    printed = capsys.readouterr()
    return status, printed.out or printed.err


def test_games_are_added_once_through_renames_and_restores(capsys, tmp_path, home, monkeypatch):
    path = tmp_path / "club.csv"
    status, printed = run(capsys, path, SEASON, "--json")
    assert status == 0 and json.loads(printed) == [
        {"date": "2025-03-21", "totals": {"Ann": 40, "Bo": 37}},
        *[{"date": "2025-03-14", "totals": {"Ann": 5, "Bo": 9}}] * 2,
    ]
    with closing(Store.open(home)) as store:
        store.rename_person("Bo", "Robert")
        backup.back_up(store, tmp_path / "backup")
    longer = SEASON + "2025-03-28,1,2\n"
    assert run(capsys, path, longer) == (0, "Games added: 1. In History already: 3.\n")

    monkeypatch.setenv("MEXTRAIN_HOME", str(other := tmp_path / "other"))
    run(capsys, path, SEASON)
    assert main(["restore", str(tmp_path / "backup")]) == 0
    with closing(Store.open(other)) as store:
        assert store.game_count() == 3


def test_a_sheet_imported_on_two_computers_and_corrected_on_one_counts_once(capsys, tmp_path, home):
    run(capsys, path := tmp_path / "club.csv", SEASON)
    with closing(Store.open(tmp_path / "other")) as other:
        recorded = imports.Recorded.of(other)
        imports.add(other, imports.new_games(recorded, read_games(path), {"Bo": "Robert"}))
        saved = other.claim_pad(other.games()[0].id)
        saved.pad = saved.pad.entered(PadSpot(1, 0), 41)
        other.save(saved)
        backup.back_up(other, tmp_path / "backup")
    assert main(["restore", str(tmp_path / "backup")]) == 0
    with closing(Store.open(home)) as store:
        assert [game.totals for game in store.games()] == [[41, 37], [5, 9], [5, 9]]
        assert store.people() == ["Ann", "Bo"]


def test_a_fault_is_one_line_and_adds_nothing(capsys, tmp_path, home):
    path = tmp_path / "club.csv"
    status, printed = run(capsys, path, SEASON + "2025-04-04,3,x7\n", "--json")
    assert status == 1 and printed.count("\n") == 1 and "Cell C5 holds “x7”" in printed
    status, printed = run(capsys, path, "Round,Ann,Bo\n1,0,5\n")
    assert status == 1 and "--date" in printed and not home.exists()
    status, printed = run(capsys, path, "Round,Ann,Bo\n1,0,5\n", "--date", "2025-03-14", "--json")
    assert json.loads(printed) == [{"date": "2025-03-14", "totals": {"Ann": 0, "Bo": 5}}]
