import array
import os
import subprocess
import sys
import wave

import pytest

from mextrain.gui.core.sounds import NAMES, Sounds
from mextrain.gui.core.speaker import RATE, mixed
from mextrain.paths import resource

PLAY = """
import pathlib, sys
from PySide6.QtCore import QCoreApplication
from mextrain.gui.core.settings import Settings
from mextrain.gui.core.sounds import NAMES, Sounds
application = QCoreApplication([])
settings = Settings(pathlib.Path(sys.argv[1]))
sounds = Sounds(settings)
settings.muted = True
sounds.play("lay")
assert "PySide6.QtMultimedia" not in sys.modules
if sys.argv[2] == "no libraries":
    sys.modules["PySide6.QtMultimedia"] = None
settings.muted, settings.volume = False, 1
for name in NAMES:
    sounds.play(name)
    application.processEvents()
"""


@pytest.mark.parametrize("name", NAMES)
def test_each_sound_is_short_audible_unclipped_and_ends_without_a_click(name):
    with wave.open(str(resource("sounds", f"{name}.wav"))) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        assert file.getnframes() / file.getframerate() < 2.5
        levels = array.array("h", file.readframes(file.getnframes()))
    assert 0.25 < max(map(abs, levels)) / 2**15 < 0.8
    assert levels[0] == levels[-1] == 0


@pytest.mark.parametrize("trouble", ["no libraries", "no device"])
def test_without_audio_it_says_nothing(tmp_path, trouble):
    nowhere = {"PULSE_SERVER": f"unix:{tmp_path / 'none'}", "PIPEWIRE_RUNTIME_DIR": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", PLAY, str(tmp_path), trouble],
        env={**os.environ, **nowhere},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_sounds_that_overlap_add_up_without_wrapping_round():
    long, short = array.array("h", [1, 30_000, -30_000, 7]), array.array("h", [2, 9000, -9000])
    assert mixed(long, short) == mixed(short, long) == array.array("h", [3, 32_767, -32_767, 7])


def test_loudness_follows_volume_and_mute(settings):
    sounds = Sounds(settings)
    settings.muted, settings.volume = False, 50
    assert sounds.loudness() == 0.25
    settings.muted = True
    assert sounds.loudness() == 0


def test_a_misspelt_sound_is_an_error_even_when_muted(settings):
    with pytest.raises(ValueError, match="no sound 'clack'"):
        Sounds(settings).play("clack")
