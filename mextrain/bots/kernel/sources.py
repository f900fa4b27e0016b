"""Which files make the compiled kernel. The build hook reads this too, so it imports no more."""

from hashlib import sha256
from pathlib import Path

_SAMPLING = ("table", "plans", "network", "judge", "playout", "habits", "dealer", "forecast")
MODULES = (*_SAMPLING, "trial", "solver", "endgame")


def digest(folder: Path) -> str:
    """A fingerprint of the kernel's source, by which a build that is out of date is noticed."""
    files = [f"{name}{suffix}" for name in ("native", *MODULES) for suffix in (".py", ".pxd")]
    text = "".join((folder / file).read_text(encoding="utf-8") for file in files)
    return sha256(text.encode()).hexdigest()
