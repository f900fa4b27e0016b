import io
import sys

import pytest

from mextrain.cli import main
from mextrain.store import write_match_file
from tests.store.playing import finished, new_match
from tests.store.test_record import FIXTURES

FIXTURE = FIXTURES / "match-1.mextrain"
SHEET = """\
Mexican Train: custom, double-9, 3 players, assisted
Moves checked: 147, all legal. Running totals are in brackets.

Round  Engine  O'Neil & Søn       李    Casey  Went out
    1     9-9         0 (0)  15 (15)  21 (21)  O'Neil & Søn
    2     8-8       55 (55)  30 (45)   0 (21)  Casey
Total                    55       45       21

Unfinished: 2 of 3 rounds played. In the lead: Casey
"""


def test_the_score_sheet_of_an_unfinished_match(capsys):
    assert main(["replay", str(FIXTURE)]) == 0
    assert capsys.readouterr() == (SHEET, "")


def test_a_match_just_dealt_and_a_finished_one(tmp_path, capsys):
    over = finished()
    winner = over.seats[over.winners()[0]].name
    for match, end in ((new_match(), "0 of 2 rounds played."), (over, f"Winner: {winner}")):
        write_match_file(match, tmp_path / "m")
        assert main(["replay", str(tmp_path / "m")]) == 0
        assert capsys.readouterr().out.endswith(f"{end}\n")


def test_a_console_that_lacks_a_character_still_gets_the_sheet(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(["replay", str(FIXTURE)]) == 0
    sys.stdout.seek(0)
    assert sys.stdout.read() == SHEET.replace("李", "?")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"9-8@1"', '"9-8@0"', "round 1, move 2"), ("\n  ]\n}", "", "cut short"), ("{", "<", "not a")],
)
def test_a_bad_file_gets_one_line(old, new, cause, tmp_path, capsys):
    (tmp_path / "bad").write_text(FIXTURE.read_text().replace(old, new))
    assert main(["replay", str(tmp_path / "bad")]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_a_match_to_a_target_has_no_number_of_rounds(tmp_path, capsys):
    write_match_file(new_match(target=150), tmp_path / "m")
    assert main(["replay", str(tmp_path / "m")]) == 0
    assert capsys.readouterr().out.endswith("Unfinished: round 1 of a match to 150.\n")
