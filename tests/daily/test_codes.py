import datetime
import quopri
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mextrain.daily import codes
from mextrain.daily.results import ResultCause
from tests.daily.games import DAY, result


def wrapped(code, width, joint="\n"):
    return joint.join(code[start : start + width] for start in range(0, len(code), width))


def causes(text, today=DAY):
    found = codes.find(text, today)
    assert not found.results
    return [refusal.cause for refusal in found.refusals]


CLUTTER = {
    "chat": lambda code: f"[12:01, 14/03/2025] Jo: beat this 😀 {code} 12:01 PM ✓✓\nAl: OK 2 GO",
    "lower case": str.lower,
    "retyped": lambda code: code.replace("-", " ").replace("0", "O").lower(),
    "glued": lambda code: f"Here{code}Sent from my phone",
    "quoted twice": lambda code: "On Friday, Jo wrote:\r\n> > " + wrapped(code, 17, "\r\n> > "),
    "quoted with initials": lambda code: "JB> " + wrapped(code, 23, "\nJB> "),
    "a sender on each line": lambda code: wrapped(code, 20, "\n[3/14/25, 9:41 AM] Jo BAKER: "),
    "a notice between lines": lambda code: wrapped(code, 30, "\nRead 09:41\nJo is typing…\n"),
    "html": lambda code: f"<p>{wrapped(code, 13, '<br>&gt;&nbsp;')}</p>",
    "quoted-printable": lambda code: quopri.encodestring(f"é{'x ' * 25}{code}".encode()).decode(),
    "dashes": lambda code: code.replace("-", "\N{EN DASH}"),
    "invisible breaks": lambda code: wrapped(code, 3, "\u200b\u00ad"),
    "bold": lambda code: f"**`{code}`**",
    "quoted in a reply": lambda code: f"{code}\n\n> {code}",
}


@pytest.mark.parametrize("name", ["Jo", "🚂" * 24], ids=["short", "longest"])
@pytest.mark.parametrize("clutter", CLUTTER)
def test_a_code_is_found_in_clutter(clutter, name):
    sent = result(name=name)
    assert codes.find(CLUTTER[clutter](codes.encode(sent)), DAY) == ([sent], [])


@pytest.mark.parametrize("width", [1, 2, 4, 5, 6, 7, 11, 12, 29, 40, 63])
def test_a_code_survives_any_wrap(width):
    text = wrapped("Mine is " + codes.encode(result()), width, "\n> ") + "\nSee you at 7"
    assert codes.decode(text, DAY) == result()


def test_a_whole_conversation_gives_every_result_and_every_fault():
    jo, al = codes.encode(result()), codes.encode(result(name="Al", seed=1))
    found = codes.find(f"Jo: {jo}\nBo: {al[:30]}\nAl: {al}", DAY)
    assert [each.name for each in found.results] == ["Jo", "Al"]
    assert [refusal.cause for refusal in found.refusals] == [ResultCause.DAMAGED]


def test_any_changed_or_missing_digit_is_damage():
    code = codes.encode(result())
    for place in range(5, len(code)):
        if code[place] != "-":
            other = "X" if code[place] != "X" else "Y"
            assert causes(code[:place] + other + code[place + 1 :]) == [ResultCause.DAMAGED]
            assert causes(code[:place]) == [ResultCause.DAMAGED]


def test_a_claimed_score_is_not_in_the_code():
    assert codes.decode(codes.encode(result()._replace(rounds=(0,) * 7)), DAY) == result()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"day": DAY + datetime.timedelta(days=1)}, ResultCause.FUTURE_DATE),
        ({"choices": 99}, ResultCause.UNFINISHED),
        ({"choices": 1 << 900}, ResultCause.ILLEGAL),
        ({"name": "a\nb"}, ResultCause.BAD_NAME),
        ({"name": "\u200b"}, ResultCause.BAD_NAME),
        ({"name": "x" * 25}, ResultCause.BAD_NAME),
    ],
)
def test_a_whole_code_can_still_be_refused(change, cause):
    assert causes(codes.encode(result()._replace(**change))) == [cause]


def test_other_refusals():
    code = codes.encode(result())
    assert causes(code.replace("MXT1", "MXT2")) == [ResultCause.UNKNOWN_VERSION]
    assert causes("I scored 12!") == [ResultCause.NO_CODE]
    assert causes("x" * 300_000 + code) == [ResultCause.TOO_LARGE]
    assert causes("MXT1 " * 1000) == [ResultCause.TOO_LARGE]
    dice = random.Random(0)
    assert causes("MXT1 " + " ".join(dice.choices("ABC123", k=5000))) == [ResultCause.DAMAGED]


@settings(max_examples=40)
@given(st.text(st.characters()), st.text("0123456789ABUZ-> \n=&#;"))
def test_no_text_raises(before, after):
    assert causes(f"{before} MXT1-{after}")
