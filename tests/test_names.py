"""A name has one meaning in the package."""

import re
from collections import Counter
from pathlib import Path

import mextrain


def test_no_class_name_is_used_twice():
    sources = (file.read_text("utf-8") for file in Path(mextrain.__file__).parent.rglob("*.py"))
    names = Counter(
        name for text in sources for name in re.findall(r"(?m)^ *class _?(\w+)[(:]", text)
    )
    assert "MainWindow" in names and "Table" in names
    assert [name for name, count in names.items() if count > 1] == []
