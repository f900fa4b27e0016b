"""The computer players. Each is given a View and nothing else."""

from mextrain.bots.base import Bot, Cancel, Cancelled
from mextrain.bots.expert import Expert
from mextrain.bots.kernel.loader import IS_COMPILED
from mextrain.bots.levels import Easy, Hard, Normal, Sharp, Steady
from mextrain.bots.trains import best_train
from mextrain.engine import LADDER, LEVELS

__all__ = ["LADDER", "LEVELS", "best_train", "create", "kernel_is_compiled"]

_BOTS: dict[str, type[Bot]] = {
    bot.level: bot for bot in (Easy, Normal, Steady, Sharp, Hard, Expert)
}


def create(level: str, seed: int | str = 0) -> Bot:
    """A computer player. Its moves depend only on `level`, `seed` and the view it is shown."""
    if not isinstance(level, str) or level not in _BOTS:
        raise ValueError(f"unknown level {level!r:.40}: choose from {', '.join(LADDER)}")
    return _BOTS[level](seed)


def kernel_is_compiled() -> bool:
    """Whether Expert has its fast search. Without it, Expert searches less."""
    return IS_COMPILED
