import pytest

from mextrain.gui.widgets.names import NameEdit, name_problem


@pytest.mark.parametrize(
    ("pasted", "name"),
    [("Jo\u202enna", "Jonna"), ("\u200b\u3164", ""), ("\u0301", ""), (" שרה ", "שרה")],
)
def test_a_field_gives_only_a_name_that_can_be_taken(qtbot, pasted, name):
    field = NameEdit()
    qtbot.addWidget(field)
    field.insert(pasted)
    assert field.name() == name


@pytest.mark.parametrize(
    ("name", "words"), [("\u200b", "type a name"), ("a\u202eb", "hidden"), ("a" * 25, "up to 24")]
)
def test_a_refusal_names_its_cause(settings, name, words):
    assert words in name_problem(name)
