"""Sound through a real sound server."""

import os
import subprocess
import sys
import time

import pytest
from checks import sound_server

from tests.needs import need

PLAY_WHAT_IS_TYPED = """
import pathlib, sys
from PySide6.QtCore import QCoreApplication, QSocketNotifier
from mextrain.gui.core import speaker
from mextrain.gui.core.settings import Settings
from mextrain.gui.core.sounds import Sounds
speaker.RELEASE_AFTER_MS = 1200
application = QCoreApplication([])
sounds = Sounds(Settings(pathlib.Path(sys.argv[1])))
def play():
    names = sys.stdin.readline().split()
    for name in names:
        sounds.play(name)
    if not names:
        application.quit()
notifier = QSocketNotifier(0, QSocketNotifier.Type.Read)
notifier.activated.connect(play)
application.exec()
"""


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.skipif(sys.platform != "linux", reason="Qt plays through PulseAudio only on Linux")
def test_it_is_heard_follows_the_default_device_and_lets_go_when_quiet(tmp_path):
    need(sound_server.is_installed(), "PulseAudio")
    with (
        sound_server.SoundServer() as server,
        subprocess.Popen(
            [sys.executable, "-c", PLAY_WHAT_IS_TYPED, tmp_path],
            env={**os.environ, **server.environment, "QT_LOGGING_RULES": "*.symbolsresolver=false"},
            stdin=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        ) as game,
    ):
        print("lay", file=game.stdin, flush=True)
        wait_for(lambda: server.seconds_heard("speakers") > 0)
        assert server.seconds_heard("headphones") == 0
        server.control("set-default-sink", "headphones")
        time.sleep(0.3)
        print("win lay", file=game.stdin, flush=True)
        wait_for(lambda: server.seconds_heard("headphones") > 0.3)
        wait_for(lambda: server.streams() == 0)
        assert server.seconds_heard("speakers") < 0.3
        assert game.communicate("\n")[1] == "" and game.returncode == 0
