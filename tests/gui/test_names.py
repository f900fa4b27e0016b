"""A name in the window's code has one meaning."""

import re
from collections import Counter
from pathlib import Path

from mextrain import gui


def test_no_two_public_classes_of_the_window_share_a_name():
    sources = (file.read_text("utf-8") for file in Path(gui.__file__).parent.rglob("*.py"))
    names = Counter(name for text in sources for name in re.findall(r"(?m)^class ([A-Z]\w*)", text))
    assert "MainWindow" in names
    assert [name for name, count in names.items() if count > 1] == []
