import datetime
from dataclasses import fields, replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QInputDialog, QMessageBox

from mextrain import Rules
from mextrain.engine.rules import CHOICES
from mextrain.gui.pages.setup.custom import CustomPage
from mextrain.gui.pages.setup.seeds import new_seed, tidy_seed
from mextrain.store.daily import DailyRecords

OURS = Rules(15, 6, 11, 3, "highest", "single", "free", False, True, 50, "zero_rounds")


def pick(picker, text):
    """As choosing from the list does."""
    index = picker.findText(text)
    assert index >= 0
    picker.setCurrentIndex(index)
    picker.activated.emit(index)


def newest(screen, kind):
    return [dialog for dialog in screen.findChildren(kind) if dialog.isVisible()][-1]


def save_as(screen, click, name):
    click(screen.ui.save_rules)
    dialog = newest(screen, QInputDialog)
    dialog.setTextValue(name)
    dialog.accept()


def agree(screen, click, verb):
    click(next(b for b in newest(screen, QMessageBox).buttons() if b.text() == verb))


def test_every_value_of_every_option_starts_and_has_its_own_sentence(qtbot, show, click, started):
    screen = show(CustomPage)
    by_number = {"players", "hand_size", "rounds"}
    assert screen.pickers.keys() | by_number == {field.name for field in fields(Rules)}
    for field, picker in screen.pickers.items():
        sentences = {}
        qtbot.keyClick(picker, Qt.Key.Key_Home)
        for _ in CHOICES[field]:
            click(screen.start_button)
            value = getattr(started.pop()[0].rules, field)
            sentences[value] = getattr(screen.ui, f"{field}_note").text()
            qtbot.keyClick(picker, Qt.Key.Key_Down)
        assert sentences.keys() == set(CHOICES[field])
        assert len(set(sentences.values())) == len(sentences)


def test_too_few_tiles_is_explained_and_cannot_start(show, click, started):
    screen = show(CustomPage)
    screen.ui.hand_size.setValue(14)
    pick(screen.ui.highest, "Double-9")
    click(screen.start_button)
    assert not started
    assert screen.message.text().endswith("a set of 55 can deal 4 players at most 13 each.")
    assert not screen.ui.save_rules.isEnabled()
    screen.ui.hand_size.setValue(13)
    click(screen.start_button)
    assert started[0][0].rules == Rules(highest=9, hand_size=13)


def test_the_usual_hand_and_the_rounds_follow_the_set_and_the_seats(show, click):
    screen = show(CustomPage)
    pick(screen.ui.named, "Classic Hard")
    pick(screen.ui.highest, "Double-9")
    assert screen.rules() == Rules(highest=9, hand_size=9, rounds=10)
    click(screen.seats.add_button)
    assert screen.rules() == Rules(highest=9, players=5, hand_size=7, rounds=10)


def test_the_last_rules_are_remembered(show):
    show(CustomPage).set_rules(OURS)
    assert show(CustomPage).rules() == OURS


def test_house_rules_are_saved_chosen_replaced_and_deleted(show, click, context):
    screen = show(CustomPage)
    screen.set_rules(OURS)
    assert screen.ui.named.currentIndex() == -1
    save_as(screen, click, " <i>Gran</i> & co ")
    assert context.store.house_rules() == {"<i>Gran</i> & co": OURS}
    screen.set_rules(Rules())
    assert screen.ui.named.currentText() == "Classic Medium"
    assert not screen.ui.delete_rules.isEnabled()
    pick(screen.ui.named, "<i>Gran</i> & co")
    assert screen.rules() == OURS

    screen.ui.rounds.setValue(2)
    save_as(screen, click, "<i>GRAN</i> & co")
    assert context.store.house_rules() == {"<i>Gran</i> & co": OURS}
    agree(screen, click, "Replace")
    assert context.store.house_rules() == {"<i>Gran</i> & co": replace(OURS, rounds=2)}
    click(screen.ui.delete_rules)
    agree(screen, click, "Delete")
    assert context.store.house_rules() == {}


def test_a_long_name_for_rules_is_kept_whole_and_offered_again(show, click, context):
    name = "Grandma’s rules for Thanksgiving weekend"
    screen = show(CustomPage)
    screen.set_rules(OURS)
    save_as(screen, click, name)
    assert list(context.store.house_rules()) == [name]
    screen.ui.rounds.setValue(2)
    click(screen.ui.save_rules)
    (dialog,) = [child for child in screen.findChildren(QInputDialog) if child.isVisible()]
    assert dialog.textValue() == name


def test_a_warning_does_not_touch_the_edge_of_its_box(show):
    screen = show(CustomPage)
    screen.ui.hand_size.setValue(40)
    assert screen.message.contentsRect().left() >= 8
    screen.ui.hand_size.setValue(10)
    assert screen.message.contentsRect().left() == 0


def test_trying_rules_for_fewer_seats_loses_no_names(show, context):
    context.store.save_house_rules("For two", Rules(players=2))
    context.store.save_house_rules("For six", OURS)
    screen = show(CustomPage)
    screen.seats.set_entries([(name, None) for name in "ABCDE"])
    pick(screen.ui.named, "For two")
    pick(screen.ui.named, "For six")
    assert [seat.name for seat in screen.seats.seats()] == [*"ABCDE", "Casey"]


def test_a_copied_seed_is_the_one_played_and_is_not_offered_again(show, click, started):
    screen = show(CustomPage)
    click(screen.ui.copy_seed)
    screen = show(CustomPage)  # as a change of theme rebuilds it
    click(screen.start_button)
    assert started[0][0].seed == QApplication.clipboard().text() != ""
    screen.refresh()
    assert screen.ui.seed.text() not in ("", started[0][0].seed)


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
    screen = show(CustomPage)
    screen.ui.seed.setText(typed)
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
        "Seed: k7mq-2xhd-9tpe",
        "Mischcode: k7mq 2xhd 9tpe!",
        "We played this one on Sunday. " * 9 + "\nk7mq-2xhd-9tpe\nLove, Jo",
    ],
)
def test_a_pasted_seed_is_found_and_shown_as_understood(qtbot, show, click, started, pasted):
    screen = show(CustomPage)
    QApplication.clipboard().setText(pasted)
    screen.ui.seed.setFocus()
    screen.ui.seed.selectAll()
    screen.ui.seed.paste()
    assert screen.ui.seed_note.text() == "Understood as the seed k7mq-2xhd-9tpe"
    qtbot.keyClick(screen.ui.seed, Qt.Key.Key_Tab)
    assert screen.ui.seed.text() == "k7mq-2xhd-9tpe"
    click(screen.start_button)
    assert started[0][0].seed == "k7mq-2xhd-9tpe"


@pytest.mark.parametrize("seed", ["grandma.", "game:7", "k7mq-2xhd-9tpe-2", "xk7mq-2xhd-9tpe"])
def test_other_seeds_deal_as_they_always_did(seed):
    assert tidy_seed(seed) == seed


def test_past_midnight_an_unfinished_ranked_deal_is_still_refused(show, context):
    day = datetime.date(2030, 5, 9)
    DailyRecords(context.store).match_to_play(day, "Jo", today=day)
    context.today = lambda: datetime.date(2030, 5, 10)
    screen = show(CustomPage)
    screen.ui.seed.setText("daily/2030-05-09")
    assert not screen.start_button.isEnabled() and "daily match" in screen.message.text()


def test_fresh_seeds_differ_and_survive_dictation():
    seeds = {new_seed() for _ in range(500)}
    assert len(seeds) == 500
    assert not set("".join(seeds)) & set("0o1il")
    for seed in seeds:
        assert tidy_seed(seed) == tidy_seed(seed.upper().replace("-", " ")) == seed


def test_scrolling_past_an_option_leaves_it_alone(show):
    screen = show(CustomPage)
    for field in (screen.ui.highest, screen.ui.rounds, screen.seats.rows[0].level):
        keys = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
        turn = (QPoint(), QPoint(0, -120), *keys, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(field, QWheelEvent(QPointF(5, 5), QPointF(5, 5), *turn))
    assert screen.rules() == Rules()
    assert screen.seats.seats()[0].is_person
