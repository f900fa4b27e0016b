"""Runs all the animations of a scene from one clock."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, QPointF
from PySide6.QtWidgets import QGraphicsItem

GLIDE_MS = 220
_EASE = QEasingCurve(QEasingCurve.Type.InOutSine)


class _Tween(NamedTuple):
    start: int
    duration: float
    step: Callable[[float], None]
    done: Callable[[], None] | None


class Motion(QAbstractAnimation):
    """Drives every running animation, and stops when there is none.

    Animations only move pictures toward a state that already holds, so any can be cut short.
    `slowness` stretches them all; at 0 they snap.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.slowness = 1.0
        self._tweens: dict[tuple[object, str], _Tween] = {}

    @property
    def is_moving(self) -> bool:
        return bool(self._tweens)

    def run(
        self,
        owner: object,
        name: str,
        ms: float,
        step: Callable[[float], None],
        done: Callable[[], None] | None = None,
        delay: float = 0,
    ) -> None:
        """Call `step` from 0 to 1, replacing `owner`'s running animation of that name."""
        self._tweens.pop((owner, name), None)
        if not ms * self.slowness:
            self._end(_Tween(0, 0, step, done))
            return
        if self.state() != QAbstractAnimation.State.Running:
            self.start()
        start = self.currentTime() + round(delay * self.slowness)
        self._tweens[owner, name] = _Tween(start, ms * self.slowness, step, done)
        if not delay:
            step(0)

    def glide(self, item: QGraphicsItem, to: QPointF, ms: float = GLIDE_MS) -> None:
        origin = item.pos()
        if origin == to:
            self._tweens.pop((item, "glide"), None)
        else:
            self.run(item, "glide", ms, lambda t: item.setPos(origin + (to - origin) * t), None)

    def forget(self, owner: object) -> None:
        """Drop `owner`'s animations where they are, as it is about to be deleted."""
        for key in [key for key in self._tweens if key[0] is owner]:
            del self._tweens[key]

    def finish(self) -> None:
        while self._tweens:
            self._end(self._tweens.pop(next(iter(self._tweens))))
        self.stop()

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, now: int) -> None:
        for key, tween in list(self._tweens.items()):
            if self._tweens.get(key) is not tween or now < tween.start:
                continue
            if now >= tween.start + tween.duration:
                self._end(self._tweens.pop(key))
            else:
                tween.step(_EASE.valueForProgress((now - tween.start) / tween.duration))
        if now and not self._tweens:
            self.stop()

    @staticmethod
    def _end(tween: _Tween) -> None:
        tween.step(1)
        if tween.done:
            tween.done()
