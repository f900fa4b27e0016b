"""Spreadsheets as clubs keep them."""

import datetime

import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from mextrain.pad.importing import read_games
from mextrain.pad.workbooks import BadSheet

DAY, MARCH_14 = datetime.date(2025, 6, 1), datetime.date(2025, 3, 14)
DOWN = "Round,Ann,José,Ronda\n1,12,0,30\n2,0,7,5\n3,28,30,0\n"
ROUNDS = [(12, 0, 30), (0, 7, 5), (28, 30, 0)]


@pytest.fixture
def read(tmp_path):
    def read(content, day=DAY):
        path = tmp_path / "scores"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_games(path, day)

    return read


def rounds(game):
    return [tuple(each.scores().values()) for each in game.rounds]


def totals(games):
    return [(str(game.day), dict(zip(game.names, game.totals, strict=True))) for game in games]


def labelled(*labels):
    lines = DOWN.splitlines()
    return "\n".join([lines[0], *(a + b[1:] for a, b in zip(labels, lines[1:], strict=True))])


@pytest.mark.parametrize(
    "content",
    [
        DOWN,
        DOWN.encode("cp1252"),
        DOWN.encode("utf-8-sig"),
        DOWN.replace(",", "\t").encode("utf-16"),
        "sep=;\r\n" + DOWN.replace(",", ";").replace("\n", "\r\n").replace("12", "12,0"),
        DOWN.replace("\n", "\r").replace(",", " , "),
        "Tuesday club, hall 2,,\nSeason,2025\n\n" + DOWN.replace("\n", "\n,,,\n"),
        "Printed on 5 January 2026\n" + DOWN + "\nKept by Ann\n",
        DOWN + "4,,,\n5,-,-,-\n6,0,0,0\nTotal,40,37,35\nPlace,3,2,1\nAverage,13.3,12.3,11.7\n",
        DOWN + ",40,37,35\n",
        DOWN.replace(",0", ",") + "TOTAL:,40,37,35\n",
        DOWN.replace("3,28", "Subtotal,12,7,35\nRound,Ann,José,Ronda\n3,20+8"),
        DOWN.replace("Round", ""),
        DOWN.replace("Round", "Ronda"),
        "Ann,José,Ronda\n12,0,30\n0,7,5\n28,30,0\n40,37,35",
        DOWN.replace("Ronda", "Ronda,Di,Notes").replace("0,30", "0,30,,cake"),
        labelled("Round 1", "Rd. 2", "3rd"),
        labelled("R1", "R2", "R3"),
        "Name,1,2,3,Total\nAnn,12,0,28,40\nJosé,0,7,30,37\nRonda,30,5,0,35\n",
        "Our club\n\nPlace,Player,R1,R2,R3,R4\n3,Ann,12,0,28\n2,José,0,7,30\n1,Ronda,30,5,0\n",
        "Total,1,2,3,Name\n40,12,0,28,Ann\n37,0,7,30,José\n35,30,5,0,Ronda\n",
        "Ann,12,0,28\nJosé,0,7,30\nRonda,30,5,0\n",
        "Round,Ann,José,Ronda\n1,12,out,30\n2,-,7,5\n3,28,30,\n",
        "Round,Ann,José,Ronda\n1,12,0,30\n2,12,7,35\n3,40,37,35\nTotal,40,37,35",
        "Member #,Name,Handicap,1,2,3\n7,Ann,5,12,0,28\n9,José,0,0,7,30\n4,Ronda,5,30,5,0\n",
        ",Ann,,José,,Ronda\nRound,Score,Total,Score,Total,Score,Total\n"
        "1,12,12,0,0,30,30\n2,0,12,7,7,5,35\n3,28,40,30,37,0,35\n",
        labelled("Game 1", "Game 2", "Game 3"),
    ],
)
def test_a_game_is_the_same_however_it_was_saved(read, content):
    (game,) = read(content)
    assert (game.day, game.names, rounds(game)) == (DAY, ("Ann", "José", "Ronda"), ROUNDS)
    assert game.pad().is_over and game.pad().sheet.totals == (40, 37, 35)


@pytest.mark.parametrize(
    "content",
    [
        labelled("12", "11", "10"),
        labelled("12-12", "11/11", "10|10"),
        labelled("Double 12", "Double-eleven", "10s"),
        labelled("12-Dec", "Nov-11", "2025-10-10"),
        labelled("Round 1 (12-12)", "2: double 11", "D10"),
        "Player,12-12,11-11,10-10,9-9\nAnn,12,0,28\nJosé,0,7,30\nRonda,30,5,0\n",
        ",12,11,10\nAnn,12,0,28\nJosé,0,7,30\nRonda,30,5,0\n",
    ],
)
def test_rounds_may_be_labelled_by_their_double(read, content):
    (game,) = read(content)
    assert rounds(game) == ROUNDS and [each.engine for each in game.rounds] == [12, 11, 10]


@pytest.mark.parametrize(
    "dates",
    [
        ("2025-03-04", "2025-03-14 19:30:00"),
        ("04/03/2025", "14/03/2025"),
        ("3/4/25", "3/14/25"),
        ("4.3.2025", "14.3.2025"),
        ("4-Mar-25", "Friday March 14th 2025"),
        ("4 de marzo de 2025", "14. März 2025"),
        ("45720", "20250314"),
    ],
)
def test_a_season_has_a_game_for_each_date(read, dates):
    rows = "Week,Date,Host,Ann,Bo,Cy\n1,{},Ann,140,,95\n2,{},Bo,−6,1200,-\n3,1 May 2025\n"
    games = read(rows.format(*dates) + ",Total,,134,1200,95")
    assert all(game.totals_only for game in games) and totals(games) == [
        ("2025-03-04", {"Ann": 140, "Cy": 95}),
        ("2025-03-14", {"Ann": -6, "Bo": 1200}),
    ]


@pytest.mark.parametrize(
    "content",
    [
        "Week,Ann,Bo,Pot,Low score\n1,140,95,10,95\n2,80,120,10,80\n",
        "Name,Game 1,Game 2,Total\nAnn,140,80,220\nBo,95,120,215\nLowest,95,80\n",
        "Date,Game,Ann,Bo\n{0},1,140,95\n,2,80,120\n",
        "Name,{0},,2025-06-08\n,Game 1,Game 2\nAnn,140,80\nBo,95,120\n",
        "Date,Table,Player,Score,Place\n{0},1,Ann,140,2\n,,Bo,95,1\n{0},2,Ann,80,1\n,,Bo,120,2",
        "Name,R1,R2\nTable 1\nAnn,140,0\nBo,0,95\nTable 2\nAnn,80,0\nBo,0,120\n",
        "Round,Ann,Bo,,Round,Ann,Bo\n1,140,0,,1,80,0\n2,0,95,,2,0,120\n",
    ],
)
def test_weeks_games_and_tables_are_not_added_together(read, content):
    assert totals(read(content.format(DAY))) == [
        (str(DAY), {"Ann": 140, "Bo": 95}),
        (str(DAY), {"Ann": 80, "Bo": 120}),
    ]


def test_running_totals_and_names_that_pass_for_headings(read):
    (game,) = read("Round,A,D,Sue Day\n12,12,0,9\n11,12,7,30\n10,40,37,30\n9,40,50,61\n")
    assert totals([game]) == [(str(DAY), {"A": 40, "D": 50, "Sue Day": 61})]


def test_surnames_tell_people_apart(read):
    (game,) = read("Last name,First name,R1,R2\nLee,Ann,0,2\nRay,Ann,3,0\n,Bo,4,4\n")
    assert game.names == ("Ann Lee", "Ann Ray", "Bo")


def test_games_may_follow_each_other_under_their_dates(read):
    across = "Name,1,2\nAnn,1,2\nBo,3,4\n"
    content = f"Date:,2025-03-14\n{DOWN}\n21 March 2025\nRound,Di,Ed\n1,5,0\n1,0,9\n"
    assert totals(read(content)) == [
        ("2025-03-14", {"Ann": 40, "José": 37, "Ronda": 35}),
        ("2025-03-21", {"Di": 5, "Ed": 0}),
        ("2025-03-21", {"Di": 0, "Ed": 9}),
    ]
    games = read(f"Night of 2025-03-14\n{across}\nNight of 2025-03-21\n{across}", day=None)
    assert totals(games) == [(f"2025-03-{day}", {"Ann": 3, "Bo": 7}) for day in (14, 21)]
    (game,) = read("Name,Total\nAnn,140\nBo,95\n")
    assert game.totals_only and game.totals == [140, 95]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (DOWN + "Total,40,38,35", "Cell C5 holds “38”. The scores before that total add up to 37."),
        ("Name,1,2,Total\nAnn,1,2,3\nBo,3,4,8\n", "Cell D3 holds “8”"),
        (DOWN + ",40,38,35", "Cell C5 holds “38”"),
        (
            "Date,Ann,Bo\n03/04/2025,1,2\n",
            "Cell A2 holds “03/04/2025”. That could be 2025-04-03 or",
        ),
        ("Date,Ann,Bo\n13/04/25,1,2\n04/13/25,1,2\n3/4/25,1,2", "Cell A4 holds “3/4/25”"),
        ("Date,Ann,Bo\n14 March,1,2\n", "Cell A2 holds “14 March”"),
        ("Name,Jan 7,Jan 14\nAnn,1,2\nBo,3,4\n", "Cell B1 holds “Jan 7”"),
        ("Date,Ann,Bo,Cy\n2025-03-14,140,0,90\n2025-03-21,0,80,75\n", "Cell C2 holds “0”"),
        ("Date,Name,Score\n2025-03-14,Ann,9\n,Bo,8\n2025-03-21,Ann,7\n", "Cell C4 holds “7”"),
        ("Date,Ann,Bo\n2025-02-30,1,2\n", "Cell A2 holds “2025-02-30”"),
        ("Date,Ann,Bo\n2025-03-14,1,2\n2025-03-15,1,\n", "Cell B3 holds “1”. Nobody else"),
        (DOWN.replace("7", "7.5"), "Cell C3 holds “7.5”. A score is a whole number."),
        (DOWN.replace("12", "l2"), "Cell B2 holds “l2”"),
        (DOWN.replace("\n2,", "\n,"), "Cell B3 holds “0”. No round"),
        ("Date,Ann,Bo,Cy\n2025-03-14,NaN,,9\n2025-03-15,1,2,3", "Cell B2 holds “NaN”"),
        (DOWN.replace("7", ""), "Cell C3 is empty."),
        (DOWN + "4,ten,five,nil", "Cell B5 holds “ten”"),
        (DOWN + "Penalty,5,0,0", "Cell A5 holds “Penalty”"),
        (DOWN.replace("José", "ann"), "Cell C1 holds “ann”. That name is there twice."),
        (DOWN.replace("José", ""), "Cell C2 holds “0”. No name"),
        (DOWN.replace("José", "J" * 25), "Cell C1 holds"),
        ("", "no row or column of names"),
        (bytes(range(256)), "no row or column of names"),
        (b"PK\3\4 cut short", "It is not a spreadsheet"),
        (b"1," * 5_000_001, "the limit is 10 MB"),
        ("Ann,Bo\n" + "1,2\n" * 100, "The limit is 50000 matches"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_what_could_be_misread_is_refused_by_its_cell(read, content, message):
    with pytest.raises(BadSheet) as refused:
        read(content)
    assert message in str(refused.value)


def test_each_sheet_of_a_workbook_is_read(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "club.xlsx"
    book.active.append(["Bring cake"])
    season, evening = book.create_sheet("Season"), book.create_sheet("21 March 2025")
    for row in ([], [None, "Date", "Ann", "Bo"], [None, MARCH_14, 40, 37.0]):
        season.append(row)
    for row in (["Round", "Ann", "Bo"], [1, 5, 0], ["Total", "=SUM(B2)", 0]):
        evening.append(row)
    book.save(path)
    assert totals(read_games(path)) == [
        ("2025-03-14", {"Ann": 40, "Bo": 37}),
        ("2025-03-21", {"Ann": 5, "Bo": 0}),
    ]
    for cell, message in (("D3", "Cell Season!D3 holds “ill”"), ("XFD1048576", "too large")):
        season[cell] = "ill"
        book.save(path)
        with pytest.raises(BadSheet, match=message):
            read_games(path)


def test_an_open_document_spreadsheet_is_read(tmp_path):
    book, table = OpenDocumentSpreadsheet(), Table(name="Scores")
    for line in DOWN.splitlines():
        table.addElement(row := TableRow())
        for text in line.split(","):
            value = {"valuetype": "float", "value": text} if text.isdigit() else {}
            row.addElement(cell := TableCell(**value or {"valuetype": "string"}))
            cell.addElement(P(text=text))
    table.addElement(filler := TableRow(numberrowsrepeated=1_048_000))
    filler.addElement(TableCell(numbercolumnsrepeated=1024))
    book.spreadsheet.addElement(table)
    book.save(str(tmp_path / "club.ods"))
    assert rounds(*read_games(tmp_path / "club.ods")) == ROUNDS
