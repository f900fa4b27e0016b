import pytest

from mextrain import Seat
from mextrain.engine import BadName, NameFault, check_new_name, name_key


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("\u200b", NameFault.INVISIBLE),
        ("\u3164\u2800", NameFault.INVISIBLE),
        ("\u0301 \u0301", NameFault.INVISIBLE),
        ("Jo\u202e", NameFault.DIRECTION_OVERRIDE),
        ("\u2067Jo", NameFault.DIRECTION_OVERRIDE),
    ],
)
def test_a_name_that_is_no_longer_given_still_opens(name, fault):
    with pytest.raises(BadName) as refused:
        check_new_name(name)
    assert refused.value.fault is fault
    assert Seat(name).name == name


@pytest.mark.parametrize("name", ["שרה", "علي", "李", "👩‍👧", "?", "می‌خواهم", "Zoë"])
def test_any_name_that_can_be_seen_is_given(name):
    assert check_new_name(name) == name


def test_the_same_name():
    assert len({name_key(name) for name in ("Bill", "bill ", "ＢＩＬＬ", "Bi\u200bll")}) == 1
    assert name_key("Zoe\u0308") == name_key("Zoë") != name_key("Zoe")
