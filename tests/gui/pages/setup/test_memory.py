"""What the set-ups of both releases remembered still starts."""

import pytest

from mextrain import Rules, Seat
from mextrain.gui.pages.pad.setup import PadSetupPage
from mextrain.gui.pages.setup.page import SetupPage

ODD = Rules(15, 2, 11, 3, "highest", "single", "free", False, True, 50, "zero_rounds")
FAMILY = Rules.preset("family").to_dict()


@pytest.mark.parametrize(
    ("kept", "rules", "seats", "open_hands"),
    [
        (
            {"family/seats": [["Ann", None], ["", "hard"]], "family/quick": True},
            Rules.preset("family-quick", players=2),
            [Seat("Ann"), Seat("Dynamo", "hard")],
            False,
        ),
        (
            {"custom/seats": [["Hal", "easy"], ["Eve", "easy"]], "custom/rules": ODD.to_dict()},
            ODD,
            [Seat("Hal", "easy"), Seat("Eve", "easy")],
            False,
        ),
        (
            {
                "setup/seats": [["Ann", None, False], ["Bo", None, True]],
                "family/rules": FAMILY,
                "family/length": 5,
                "family/fetch": True,
                "family/open_hands": True,
                "custom/rules": Rules().to_dict(),
                "custom/seed": "never-played",
            },
            Rules.preset("family", players=2, rounds=5, hunt="fetch"),
            [Seat("Ann"), Seat("Bo")],
            True,
        ),
        (
            {"rivals/chosen": ["Pepita", "Meridian"], "rivals/rules": Rules().to_dict()},
            Rules(players=3),
            [Seat("You"), Seat("Pepita", "easy"), Seat("Meridian", "expert")],
            False,
        ),
    ],
)
def test_an_old_set_up_starts_as_it_was_left(
    show, click, settings, started, kept, rules, seats, open_hands
):
    for key, value in kept.items():
        settings.remember(key, value)
    click(show(SetupPage).start_button)
    [(match, is_open)] = started
    assert (match.rules, list(match.seats), is_open) == (rules, seats, open_hands)
    assert match.seed != "never-played"


def test_a_host_keeps_the_guests_and_the_named_rules(show, click, context, settings):
    context.store.save_house_rules("Club", ODD)
    settings.together_port = 8613
    settings.remember("setup/seats", [["Ann", None, False], ["Bo", None, True]])
    settings.remember("family/length", 3)
    settings.remember("together/rules_name", "Club")
    click(show(SetupPage).start_button)
    assert context.navigator.of("host_table") == [
        (ODD, [Seat("Ann"), Seat("Bo")], {1: "Bo"}, "Club")
    ]


def test_the_pad_keeps_its_rules(show, settings):
    for key, value in (("rules", FAMILY), ("length", 5), ("fetch", True)):
        settings.remember(f"pad/{key}", value)
    rules = show(PadSetupPage).rules_panel.rules()
    assert rules == Rules.preset("family", players=2, rounds=5, hunt="fetch")
