from dataclasses import replace
from pathlib import Path
from zlib import crc32

import pytest

from mextrain.engine import OPTIONS, Rules, UnknownRule, books, rule_text
from mextrain.engine.books import BOOKS, OddMix
from mextrain.engine.rules import most_players

OURS = Rules.preset("traditional", players=6, target=150, draws="until_fit", blank_half=5)


@pytest.mark.parametrize("book", BOOKS)
def test_a_book_is_its_own_nearest_and_not_odd_at_up_to_nine_seats(book):
    for players in range(2, min(9, most_players(Rules.preset(book).highest)) + 1):
        rules = Rules.preset(book, players=players)
        assert books.nearest_book(rules) == book
        assert books.differences(rules, book) == books.oddities(rules) == []


def test_differences_leave_out_what_has_no_effect_or_only_suits_the_set():
    rules = Rules.preset("boxed", highest=9, hunt="fetch", bare_double=True, marker_off="any")
    assert books.nearest_book(rules) == "boxed"
    assert books.differences(rules, "boxed") == ["highest", "marker_off"]


def test_the_books_hand_and_length_follow_the_set_and_others_are_kept():
    hard = Rules.preset("classic-hard")
    small = books.adjusted(hard, "classic-hard", highest=9, players=5)
    assert small == Rules(9, 5, 7, 10)
    assert books.adjusted(small, "classic-hard", highest=12, players=4) == hard
    ours = Rules(hand_size=14, rounds=11)
    assert books.adjusted(ours, "classic-hard", players=5) == Rules(12, 5, 14, 11)
    assert books.adjusted(ours, "classic-hard", highest=9) == Rules(9, 4, 13, 10)


def test_a_target_and_engines_down_to_zero_put_each_other_out():
    assert books.adjusted(Rules(engines="to_zero"), BOOKS[1], target=100) == Rules(target=100)
    assert books.adjusted(Rules(target=100), BOOKS[1], engines="to_zero").target == 0


@pytest.mark.parametrize(
    ("rules", "oddity"),
    [
        (Rules(9, 10, 5, mexican="all_started"), OddMix.MEXICAN_NEVER_OPENS),
        (Rules(9, 10, 5), OddMix.TOO_FEW_FIRST_TILES),
        (Rules(hand_size=22), OddMix.TINY_BONEYARD),
        (Rules(target=25), OddMix.LOW_TARGET),
        (Rules.preset("junior", target=1000), OddMix.HIGH_TARGET),
    ],
)
def test_absurd_mixes_are_noticed(rules, oddity):
    assert books.oddities(rules) == [oddity]


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_every_value_comes_back_from_text(option):
    for value in (*option.values, *option.numbers[:1]):
        rules = replace(Rules(hand_size=5), **{option.name: value})
        assert rule_text.from_text(rule_text.to_text(rules, "Jo’s [a=b]")) == (rules, "Jo’s [a=b]")


@pytest.mark.parametrize(
    "send",
    [
        lambda text: f"Hello! Here they are [I hope]:\n\n{text}\nLove, Jo",
        lambda text: text.replace("\n", "\r\n> "),
        lambda text: text.replace("\n", " "),
        lambda text: text.replace(" ", "\xa0"),
    ],
)
def test_the_text_survives_being_sent(send):
    assert rule_text.from_text(send(rule_text.to_text(OURS, "Gran"))) == (OURS, "Gran")


@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
@pytest.mark.parametrize("wrap", ["\n", "\r\n> > ", "-\n", "\u200b"])
def test_the_text_survives_capitals_and_breaks_inside_words(case, wrap):
    heading, body = case(rule_text.to_text(OURS, "Gran")).split("\n", 1)
    for width in range(1, 80):
        lines = [body[start : start + width] for start in range(0, len(body), width)]
        assert rule_text.from_text(f"{heading}\n{wrap.join(lines)}") == (OURS, case("Gran"))


def test_a_newer_option_is_named_though_it_is_broken():
    pairs = "highest=12 wild_tiles=two"
    text = f"[{pairs} check={crc32(pairs.encode()):08x}]".replace("wild_ti", "Wi\nld_ti\n")
    with pytest.raises(UnknownRule, match="wild_tiles=two"):
        rule_text.from_text(text)


def test_text_is_read_up_to_the_limit():
    text = rule_text.to_text(OURS)
    text = "[".ljust(rule_text.MAX_TEXT_LENGTH - len(text), "a") + text
    assert rule_text.from_text(text)[0] == OURS
    with pytest.raises(rule_text.RulesTooLong):
        rule_text.from_text(f"{text} ")


def test_no_lost_character_gives_other_rules():
    text = rule_text.to_text(OURS)
    for place in range(text.index("["), text.index("]") + 1):
        with pytest.raises(rule_text.DamagedRules):
            rule_text.from_text(text[:place] + text[place + 1 :])


@pytest.mark.parametrize("pair", ["branching=true", "draws=two", "highest=21"])
def test_a_newer_rule_or_value_is_named(pair):
    with pytest.raises(UnknownRule) as refusal:
        rule_text.from_text(f"[{pair} check={crc32(pair.encode()):08x}]")
    assert refusal.value.name == pair


def test_the_example_in_the_docs_can_be_pasted():
    page = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    rules = Rules.preset("family", double_blank=50, hunt="fetch")
    assert rule_text.from_text(page) == (rules, "Gran’s")
