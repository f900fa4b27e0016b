"""Plays sound files through one audio stream, mixed where they overlap.

QSoundEffect is not used: Qt 6.11 and 6.12 can destroy a finished one on the audio thread,
which freezes the window for good.
"""

from __future__ import annotations

import wave
from array import array
from functools import cache
from pathlib import Path

from PySide6.QtCore import QIODevice, QObject, QTimer
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink, QMediaDevices

RATE = 44_100  # every file is 16-bit mono at this rate
RELEASE_AFTER_MS = 5000
# Long enough to outlast a slow frame, and short enough for a second sound to come in time.
_BUFFER_SAMPLES = RATE * 150 // 1000
_FEED_EVERY_MS = 20
_LOUDEST = 2**15 - 1


class Speaker(QObject):
    """The system's default output, held only while there is something to play."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._devices = QMediaDevices(self)
        self._device = self._devices.defaultAudioOutput()
        self._sink: QAudioSink | None = None
        self._stream: QIODevice | None = None
        self._waiting = array("h")
        self._volume = 1.0
        self._feeder = QTimer(self, interval=_FEED_EVERY_MS)
        self._feeder.timeout.connect(self._feed)
        self._quiet = QTimer(self, singleShot=True, interval=RELEASE_AFTER_MS)
        self._quiet.timeout.connect(self.release)

    def play(self, file: Path) -> None:
        device = self._devices.defaultAudioOutput()
        if device != self._device or not self._is_open():
            self.release()
            self._open(device)
        if self._is_open():
            # A sound server starts only on a full buffer, which a short sound would not make.
            self._waiting = mixed(self._waiting, _samples(file))
            self._waiting.extend([0] * (_BUFFER_SAMPLES - len(self._waiting)))
            self._feeder.start()
            self._quiet.start()
            self._feed()

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        if self._sink:
            self._sink.setVolume(volume)

    def release(self) -> None:
        self._feeder.stop()
        self._waiting = array("h")
        sink, self._sink, self._stream = self._sink, None, None
        if sink:
            sink.reset()
            sink.deleteLater()

    def _open(self, device: QAudioDevice) -> None:
        self._device = device
        if device.isNull():
            return
        samples = QAudioFormat()
        samples.setSampleRate(RATE)
        samples.setChannelCount(1)
        samples.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        self._sink = QAudioSink(device, samples, self)
        self._sink.setBufferSize(_BUFFER_SAMPLES * self._waiting.itemsize)
        self._sink.setVolume(self._volume)
        self._stream = self._sink.start()

    def _is_open(self) -> bool:
        # By name, as the states' enum is QAudio's or QtAudio's, depending on Qt's version.
        return bool(self._sink and self._stream and self._sink.state().name != "StoppedState")

    def _feed(self) -> None:
        if not (self._sink and self._stream and self._waiting and self._is_open()):
            self._feeder.stop()
            return
        size = self._waiting.itemsize
        written = self._stream.write(self._waiting[: self._sink.bytesFree() // size].tobytes())
        del self._waiting[: max(0, written) // size]


def mixed(one: array[int], other: array[int]) -> array[int]:
    """Both sounds at once, as long as the longer."""
    sums = (max(-_LOUDEST, min(_LOUDEST, a + b)) for a, b in zip(one, other, strict=False))
    both = array("h", sums)
    return both + one[len(both) :] + other[len(both) :]


@cache
def _samples(file: Path) -> array[int]:
    with wave.open(str(file)) as sound:
        return array("h", sound.readframes(sound.getnframes()))
