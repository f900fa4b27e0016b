"""The committed icons and sounds are what their scripts make."""

import array
import wave

import pytest
from PySide6.QtGui import QImage

from tools import make_icons, make_sounds


@pytest.mark.parametrize("size", make_icons.SIZES)
def test_icons(qapp, size):
    committed = QImage(str(make_icons.FOLDER / f"mextrain-{size}.png"))
    fresh = make_icons.render(size)
    assert committed.size() == fresh.size()
    spots = range(0, size, size // 16)
    gaps = [
        abs(committed.pixelColor(x, y).green() - fresh.pixelColor(x, y).green())
        for x in spots
        for y in spots
    ]
    # Antialiasing differs a little between versions of Qt.
    assert sum(gaps) / len(gaps) < 2


@pytest.mark.parametrize("name", make_sounds.SOUNDS)
def test_sounds(name):
    with wave.open(str(make_sounds.FOLDER / f"{name}.wav")) as file:
        committed = array.array("h", file.readframes(file.getnframes()))
    fresh = array.array("h", make_sounds.pcm(name))
    assert max(abs(one - other) for one, other in zip(committed, fresh, strict=True)) <= 1
