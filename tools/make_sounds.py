"""Synthesise resources/sounds/*.wav: python tools/make_sounds.py

Anything struck is a few decaying sine waves, and steam or sliding is filtered noise.
"""

from __future__ import annotations

import math
import random
import struct
import wave
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
RATE = 44_100

Samples = list[float]


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def mix(parts: Iterable[tuple[float, float, Samples]]) -> Samples:
    """The sum of `(start in seconds, gain, samples)`."""
    mixed: Samples = []
    for start, gain, samples in parts:
        offset = round(start * RATE)
        mixed += [0.0] * (offset + len(samples) - len(mixed))
        for index, sample in enumerate(samples, start=offset):
            mixed[index] += gain * sample
    return mixed


def struck(seconds: float, modes: list[tuple[float, float, float]]) -> Samples:
    """Modes are `(hertz, gain, seconds to fall to a third)`."""
    return [
        min(1.0, t / 0.0004)
        * sum(
            gain * math.exp(-t / decay) * math.sin(math.tau * hz * t) for hz, gain, decay in modes
        )
        for t in times(seconds)
    ]


def hiss(seconds: float, hertz: float, damping: float, seed: int) -> Samples:
    """Noise in a band around `hertz` that swells and fades, with a peak of 1."""
    noise, step = random.Random(seed), 2 * math.sin(math.pi * hertz / RATE)
    low = band = soft = 0.0
    samples = []
    for t in times(seconds):
        low += step * band
        band += step * (noise.random() * 2 - 1 - low - damping * band)
        soft += 0.35 * (band - soft)
        samples.append(soft * math.sin(math.pi * t / seconds) ** 2)
    return scaled(samples, 1)


def scaled(samples: Samples, peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return [sample * gain for sample in samples]


def clack(pitch: float) -> Samples:
    modes = [(1180, 0.7, 0.011), (1930, 1.0, 0.009), (2870, 0.6, 0.006), (4350, 0.25, 0.004)]
    return struck(0.09, [(hz * pitch, gain, decay) for hz, gain, decay in modes])


def lay() -> Samples:
    """Down on the cloth, and then against its neighbour."""
    thud = struck(0.16, [(165, 1.0, 0.026), (310, 0.6, 0.018), (560, 0.4, 0.012)])
    return mix([(0, 0.8, thud), (0, 0.8, clack(0.9)), (0.036, 0.4, clack(1.12))])


def draw() -> Samples:
    """A slide over felt, and a light tap on the rack."""
    return mix([(0, 0.7, hiss(0.2, 1300, 0.9, 1)), (0.17, 0.45, clack(0.68))])


def toot(seconds: float) -> Samples:
    """A three-chime steam whistle, which rises to its pitch as the pressure builds."""

    def sample(t: float) -> float:
        turns = t - 0.002 * (1 - math.exp(-t / 0.035))
        swell = math.sin(math.pi / 2 * min(1.0, t / 0.035, (seconds - t) / 0.08)) ** 2
        return swell * sum(
            gain * math.sin(math.tau * hz * overtone * turns)
            for hz in (523.25, 659.26, 783.99)
            for overtone, gain in ((1, 1.0), (2, 0.1), (3, 0.12))
        )

    return mix([(0, 1, list(map(sample, times(seconds)))), (0, 0.6, hiss(seconds, 1900, 0.5, 2))])


def marker() -> Samples:
    return mix([(0, 0.85, toot(0.15)), (0.19, 1, toot(0.34))])


def domino() -> Samples:
    """An engine gathers speed, and whistles as it pulls in."""
    beats = (0, 0.2, 0.37, 0.52, 0.65, 0.77)
    chuffs = [scaled(hiss(0.11, 700 + 250 * (n % 2), 0.9, 5 + n), 1) for n in range(len(beats))]
    run = [(at, 0.8, chuff) for at, chuff in zip(beats, chuffs, strict=True)]
    return mix([*run, (0.85, 1, scaled(toot(0.7), 1))])


def win() -> Samples:
    """A marimba runs up a major chord and lands on it."""

    def bar(semitones: int, ring: float) -> Samples:
        hz = 523.25 * 2 ** (semitones / 12)
        return struck(ring * 6, [(hz, 1, ring), (hz * 2, 0.12, ring / 2), (hz * 4, 0.2, 0.03)])

    run = [(0.11 * beat, 0.8, bar(note, 0.12)) for beat, note in enumerate((-5, 0, 4, 7, 4, 7))]
    chord = [(0.7 + 0.012 * n, 0.55, bar(note, 0.22)) for n, note in enumerate((-12, 4, 7, 12))]
    return mix(run + chord)


def shuffle() -> Samples:
    """Many tiles stirred face down."""
    chance = random.Random(3).random
    moments = [0.85 * (index + chance()) / 34 for index in range(34)]
    knocks = [
        (at, (0.2 + 0.6 * chance()) * math.sin(0.3 + 3 * at), clack(0.62 + 0.5 * chance()))
        for at in moments
    ]
    return mix([(0, 0.3, hiss(0.9, 800, 1.0, 4)), *knocks])


# For each seat, as semitones from the C above middle C. They differ in shape, not only in pitch.
CHIMES = [
    *((0, 7), (7, 0), (4, 4), (0, 4, 7), (7, 4, 0)),
    *((-5, 7), (9, 2, 9), (2, 9, 2), (12, 12, 12), (12, -3)),
]


def chime(notes: tuple[int, ...]) -> Samples:
    """A station's bell."""
    pitches = [523.25 * 2 ** (note / 12) for note in notes]
    bells = [struck(0.5, [(hz, 1, 0.11), (hz * 3, 0.15, 0.04)]) for hz in pitches]
    return mix((0.14 * beat, 1, bell) for beat, bell in enumerate(bells))


# Each sound and its peak. Held notes seem louder than clacks, so they get less.
SOUNDS: dict[str, tuple[Callable[[], Samples], float]] = {
    "lay": (lay, 0.75),
    "draw": (draw, 0.45),
    "marker": (marker, 0.3),
    "domino": (domino, 0.4),
    "win": (win, 0.55),
    "shuffle": (shuffle, 0.5),
    **{f"turn{seat}": (partial(chime, notes), 0.4) for seat, notes in enumerate(CHIMES)},
}


def pcm(name: str) -> bytes:
    synthesise, peak = SOUNDS[name]
    samples = scaled(synthesise(), peak)
    fade = RATE // 100
    levels = [
        round(32767 * s * min(1, (len(samples) - 1 - i) / fade)) for i, s in enumerate(samples)
    ]
    return struct.pack(f"<{len(levels)}h", *levels)


def main() -> None:
    for name in SOUNDS:
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(pcm(name))


if __name__ == "__main__":
    main()
