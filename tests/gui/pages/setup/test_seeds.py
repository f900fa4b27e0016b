import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from mextrain.daily.days import seed_for
from mextrain.gui.pages.setup.page import SetupPage
from mextrain.gui.pages.setup.starting import new_seed, tidy_seed
from mextrain.host import referee
from mextrain.store.daily import DailyRecords


@pytest.fixture(autouse=True)
def same_deals(settings):
    settings.remember("setup/same_deals", True)


def test_the_code_is_under_more_and_is_not_for_guests(show, click, started):
    screen = show(SetupPage)
    code = screen.deals.edit.text()
    click(screen.deals.close_button)
    click(screen.start_button)
    assert not screen.deals.isVisible() and started[0][0].seed != code
    screen.rules_panel.menu.actions()[-1].trigger()
    click(screen.people.guest_button)
    assert screen.deals.isVisible() and not screen.start_button.isEnabled()
    assert "Same deals as a friend" in screen.message.text()


def test_a_copied_seed_is_the_one_played_and_is_not_offered_again(show, click, started):
    screen = show(SetupPage)
    click(screen.deals.copy)
    screen = show(SetupPage)  # as a change of theme rebuilds it
    click(screen.start_button)
    assert started[0][0].seed == QApplication.clipboard().text() != ""
    screen.refresh()
    assert screen.deals.edit.text() not in ("", started[0][0].seed)


@pytest.mark.parametrize(
    ("typed", "played"),
    [
        ("  GrandMa ", "grandma"),
        ("daily/2030-05-09", "daily/2030-05-09"),
        ("daily/2030-05-10", None),
        (" Daily / 2030–05–10\u200b", None),
        ("ｄａｉｌｙ/2031-01-01", None),
    ],
)
def test_typed_seeds(show, click, context, started, typed, played):
    context.today = lambda: datetime.date(2030, 5, 10)
    screen = show(SetupPage)
    screen.deals.edit.setText(typed)
    click(screen.start_button)
    assert [match.seed for match, _ in started] == ([played] if played else [])
    assert ("daily match" in screen.message.text()) == (played is None)


@pytest.mark.parametrize(
    "pasted",
    [
        "k7mq-2xhd-9tpe.",
        "“K7MQ–2XHD–9TPE”",
        "**k7mq-2xhd-9tpe**",
        "_k7mq-2xhd-9tpe_",
        "Deal code: k7mq-2xhd-9tpe",
        "Mischcode: k7mq 2xhd 9tpe!",
        "We played this one on Sunday. " * 9 + "\nk7mq-2xhd-9tpe\nLove, Jo",
    ],
)
def test_a_pasted_seed_is_found_and_shown_as_understood(qtbot, show, click, started, pasted):
    screen = show(SetupPage)
    QApplication.clipboard().setText(pasted)
    screen.deals.edit.setFocus()
    screen.deals.edit.selectAll()
    screen.deals.edit.paste()
    assert screen.deals.note.text() == "Understood as k7mq-2xhd-9tpe"
    qtbot.keyClick(screen.deals.edit, Qt.Key.Key_Tab)
    assert screen.deals.edit.text() == "k7mq-2xhd-9tpe"
    click(screen.start_button)
    assert started[0][0].seed == "k7mq-2xhd-9tpe"


@pytest.mark.parametrize(
    "text", ["{}.", "“{}”", "*{}*", "Seed: {}", "Deal code: {}", "Try {} tonight!"]
)
def test_every_kind_of_seed_that_a_score_sheet_gives_is_found_in_text(text):
    for seed in (new_seed(), seed_for(datetime.date(2026, 1, 9)), referee.new_seed()):
        for dash in ("-", "-\n", "\N{ZERO WIDTH SPACE}-", " \N{EN DASH} "):
            assert tidy_seed(text.format(seed.replace("-", dash))) == seed


@pytest.mark.parametrize("seed", ["grandma.", "game:7", "k7mq-2xhd-9tpe-2", "xk7mq-2xhd-9tpe"])
def test_other_seeds_deal_as_they_always_did(seed):
    assert tidy_seed(seed) == seed


def test_past_midnight_an_unfinished_ranked_deal_is_still_refused(show, context):
    day = datetime.date(2030, 5, 9)
    DailyRecords(context.store).match_to_play(day, "Jo", today=day)
    context.today = lambda: datetime.date(2030, 5, 10)
    screen = show(SetupPage)
    screen.deals.edit.setText("daily/2030-05-09")
    assert not screen.start_button.isEnabled() and "daily match" in screen.message.text()


def test_fresh_seeds_differ_and_survive_dictation():
    seeds = {new_seed() for _ in range(500)}
    assert len(seeds) == 500
    assert not set("".join(seeds)) & set("0o1il")
    for seed in seeds:
        assert tidy_seed(seed) == tidy_seed(seed.upper().replace("-", " ")) == seed
