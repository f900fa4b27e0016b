import pytest

from mextrain import Rules
from mextrain.engine import PRESETS, tile_set


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("classic-easy", (9, 4, 9, 5, "placed", "chain")),
        ("classic-medium", (12, 4, 15, 7, "placed", "chain")),
        ("classic-hard", (12, 4, 15, 13, "placed", "chain")),
        ("family", (12, 4, 13, 7, "found", "single")),
        ("family-quick", (12, 4, 13, 1, "found", "single")),
    ],
)
def test_presets(name, wanted):
    assert Rules.preset(name) == Rules(*wanted, "cover", True, False, 0, "shared")
    assert Rules.preset(name).preset_name == name


@pytest.mark.parametrize(
    ("name", "highest", "sizes"),
    [
        ("family", 12, [15, 13, 13, 12, 12, 10, 10]),
        ("classic-medium", 12, [15, 15, 15, 12, 12, 10, 10]),
        ("family", 9, [9, 9, 9, 7, 7, 7, 6]),
        ("classic-easy", 15, [15] * 7),
        ("family", 18, [15] * 7),
    ],
)
def test_hands_suit_the_set_and_the_seats(name, highest, sizes):
    assert [Rules.preset(name, highest=highest, players=n).hand_size for n in range(2, 9)] == sizes


def test_rounds_are_cut_to_the_set_and_given_fields_win():
    assert Rules.preset("classic-hard", highest=9).rounds == 10
    assert Rules.preset("family", players=6, hand_size=8).hand_size == 8
    assert Rules.preset("family", ties="zero_rounds").preset_name is None


def test_set_sizes():
    assert [len(tile_set(highest)) for highest in (9, 12, 15, 18)] == [55, 91, 136, 190]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("highest", 10),
        ("highest", "12"),
        ("players", 1),
        ("players", 11),
        ("hand_size", 4),
        ("hand_size", 23),
        ("hand_size", 7.0),
        ("rounds", 0),
        ("rounds", 14),
        ("rounds", True),
        ("engine", "lowest"),
        ("opening", None),
        ("after_double", ["cover"]),
        ("out_on_double", 1),
        ("own_train_first", "no"),
        ("double_blank", 10),
        ("double_blank", False),
        ("ties", "coin"),
        ("target", 24),
        ("target", 1001),
        ("target", True),
        ("hunt", "never"),
        ("blank_half", 10),
        ("colour", "red"),
    ],
)
def test_a_bad_field_is_named(field, value):
    with pytest.raises(ValueError, match=field):
        Rules.preset("classic-medium", **{field: value})


def test_a_hand_size_must_leave_one_tile_besides_the_engine():
    assert Rules(players=2, hand_size=44).hand_size == 44
    with pytest.raises(ValueError, match="no boneyard"):
        Rules(players=2, hand_size=45)


def test_an_unknown_preset_lists_the_known_ones():
    with pytest.raises(ValueError, match=", ".join(PRESETS)):
        Rules.preset("classic")
