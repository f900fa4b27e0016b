"""Two couples, at the table and on the pad."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mextrain.engine import Match, Rules, Seat
from mextrain.gui import theme
from mextrain.gui.dialogs.scores import paper
from mextrain.gui.text import score_words
from mextrain.gui.text.pad_words import PadWords
from mextrain.pad import Pad, Scorer
from mextrain.store import feats, standings
from tests.gui.pages.pad.keys import enter
from tests.gui.pages.pad.test_page import cells
from tests.gui.positions import sit
from tests.pad.test_sides import filled

NAMES = ("Ann", "Bob", "Cy", "Di")


def test_the_score_card_gives_a_pair_the_room_of_two(robot):
    def card_width(partners):
        match = Match(Rules(partners=partners), "pairs", [Seat(name) for name in NAMES])
        return sit(robot, match).table.felt.card.box.width()

    robot.window.resize(1920, 1080)
    assert card_width(True) == card_width(False) > 0


def test_a_pad_has_a_column_a_pair_and_their_win_counts_for_both(robot):
    context, rules = robot.window.context, Rules(partners=True, out_bonus=10, rounds=2)
    robot.navigator.resume(Scorer.create(context.store, rules, NAMES, context.today(), ""))
    page = robot.page
    enter(0, 7, 0)
    assert cells(page, 1) == ["-10 (0 + 0)", "7 (7 + …)"] and not page.question.doubt
    enter(5, 4)
    grid = page.grid
    for seat in (1, 3, 1):
        middle = grid.visualRect(grid.model().index(0, 1)).center()
        QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=middle)
        assert page.scorer.spot == (1, seat)
    enter(8, 3, 2, 1)
    sheet = page.scorer.pad.sheet
    assert [(row.name, row.total) for row in page.board.rows] == [
        ("Ann and Cy", -4),
        ("Bob and Di", 17),
    ]
    assert [line.name for line in page.chart.plot.lines] == ["Ann and Cy", "Bob and Di"]
    assert score_words.headline(sheet) == "Winners: Ann and Cy, with -4 pips"
    assert paper.csv_bytes(sheet).rstrip().endswith(b'"Total","",-4,17,"",-4,17')
    games = context.store.results()
    assert [line.wins for line in standings.table(games)] == [1, 1, 0, 0]
    assert [line.pips_a_round for line in standings.table(games)] == [-1, -1, 4.25, 4.25]
    assert not context.store.game(page.scorer.id).can_be_rated
    assert standings.head_to_head(games, "Cy") == [("Bob", 1, 0, 0), ("Di", 1, 0, 0)]
    clearest = feats.bests(games)[feats.Feat.WIDEST_WIN]
    assert (clearest.value, clearest.holders) == (21, ["Ann", "Cy"])
    assert Pad.from_sheet(sheet, context.today()).sheet.totals == (-4, 17, -4, 17)


def test_partners_share_a_colour_only_while_their_game_is_shown(robot):
    seats = [Seat("Ann"), *(Seat(name, "easy") for name in NAMES[1:])]
    game = sit(robot, Match(Rules(partners=True), "pairs", seats))
    fill = theme.colours().fill
    assert fill(0) == fill(2) != fill(1) == fill(3)
    assert "partner" in game.table_widget.keyboard.trains[2].accessibleName()
    robot.show_page("start")
    assert len(set(map(theme.colours().fill, range(4)))) == 4


def test_the_pad_says_who_leads_under_each_rule(robot):
    def said(**options):
        return PadWords(filled(Rules(**options))).instructions().partition("each. ")[2]

    after = "The player after the one who places the engine goes first."
    assert said(engine="found", hunt="fetch", starter="next") == (
        f"Whoever holds the engine places it. If nobody does, A fetches it. {after}"
    )
    assert "not yet used" in said(engine="highest")
    assert "not yet used" not in said(engine="highest", engine_repeats=True)
    assert said(engine="highest", starter="next").endswith(f"is passed over. {after}")
