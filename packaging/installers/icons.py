"""Each system's icon file, made from the game's PNGs."""

from pathlib import Path

from installers import product


def pngs() -> dict[int, Path]:
    """The icon by its size in pixels, smallest first."""
    files = product.ICONS.glob("mextrain-[0-9]*.png")
    return dict(sorted((int(file.stem.rpartition("-")[2]), file) for file in files))


def write(target: Path) -> Path:
    """Write an .ico or an .icns, keeping the drawn image for each size that has one."""
    from PIL import Image

    *smaller, largest = (Image.open(file).convert("RGBA") for file in pngs().values())
    target.parent.mkdir(parents=True, exist_ok=True)
    largest.save(target, append_images=smaller)
    return target


def write_banner(target: Path) -> Path:
    """The picture beside the Windows setup's first and last page, at twice NSIS's size."""
    from PIL import Image

    felt = "#143a2b"
    banner = Image.new("RGB", (328, 628), felt)
    icon = Image.open(pngs()[256]).convert("RGBA")
    banner.paste(icon, ((banner.width - icon.width) // 2, 72), icon)
    banner.save(target)
    return target
