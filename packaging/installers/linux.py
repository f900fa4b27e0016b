"""The .deb and the portable .tar.gz."""

import gzip
import os
import platform
import shutil
import subprocess
import tarfile
import tempfile
import time
from pathlib import Path
from string import Template
from typing import Any
from xml.sax.saxutils import escape

from installers import icons, product

FILES = product.PACKAGING / "linux"
BUNDLE = product.FROZEN / product.COMMAND
SIZE_LIMIT = 70

# Small libraries that many desktops lack. The .tar.gz brings them, and the .deb depends on them.
_PORTABLE = tuple(
    f"libxcb-{name}.so" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")
)
# Qt does without this plugin where the desktop has no GTK.
_OPTIONAL = "libqgtk3.so"


def is_bundled(entry: tuple[str, str, str]) -> bool:
    """The system's own libraries stay out: they must match its drivers, fonts and updates."""
    name, source, _ = entry
    from_system = source.startswith(("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/"))
    return not from_system or "/" in name or name.startswith(("libpython", *_PORTABLE))


def library_notices(analysis: Any) -> dict[str, Path]:
    notices = {}
    for name, source, _ in analysis.binaries:
        if Path(name).name.startswith("libicu"):  # Qt's wheels bring it, without its notice
            notices["ICU"] = product.PACKAGING / "licences" / "ICU.txt"
        elif name.startswith(_PORTABLE):
            package = _output("dpkg", "--search", f"*/{Path(source).name}").partition(":")[0]
            notices[package] = Path("/usr/share/doc", package, "copyright")
    return notices


def pack() -> dict[Path, int]:
    # A Python built from source carries its debugging symbols.
    ours = ("libpython*", "python3*/**/*.so", "mextrain/**/*.so")
    internal = BUNDLE / "_internal"
    _output("strip", "--strip-unneeded", *(file for glob in ours for file in internal.glob(glob)))
    return {_deb(): SIZE_LIMIT, _tarball(): SIZE_LIMIT}


def write_desktop_files(share: Path) -> None:
    """The menu entry, icons, AppStream data and file type, as they lie under /usr/share."""
    app = product.APP_ID
    _copy(FILES / f"{app}.desktop", share / "applications" / f"{app}.desktop")
    _copy(FILES / f"{app}.mime.xml", share / "mime" / "packages" / f"{app}.xml")
    theme = share / "icons" / "hicolor"
    _copy(product.ICONS / "mextrain.svg", theme / "scalable" / "apps" / f"{app}.svg")
    for size, file in icons.pngs().items():
        if size <= 512:
            _copy(file, theme / f"{size}x{size}" / "apps" / f"{app}.png")
    built = time.gmtime(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())))
    metainfo = f"{app}.metainfo.xml"
    homepage = escape(os.environ.get("MEXTRAIN_HOMEPAGE", ""))
    _fill(
        metainfo,
        share / "metainfo" / metainfo,
        date=time.strftime("%Y-%m-%d", built),
        homepage=homepage and f'<url type="homepage">{homepage}</url>',
    )


def _deb() -> Path:
    architecture = _output("dpkg", "--print-architecture")
    target = product.DIST / f"{product.COMMAND}_{product.VERSION}_{architecture}.deb"
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "debian", product.COMMAND)
        usr = root / "usr"
        game = usr / "lib" / product.COMMAND
        portable = shutil.ignore_patterns(*(f"{name}*" for name in _PORTABLE))
        shutil.copytree(BUNDLE, game, symlinks=True, ignore=portable)
        (usr / "bin").mkdir()
        (usr / "bin" / product.COMMAND).symlink_to(f"../lib/{product.COMMAND}/{product.COMMAND}")
        write_desktop_files(usr / "share")
        _copy(game / "_internal" / product.NOTICES, usr / "share/doc/mextrain/copyright")
        _copy(FILES / "mextrain.6", manual := usr / "share/man/man6/mextrain.6.gz")
        manual.write_bytes(gzip.compress(manual.read_bytes(), mtime=0))
        size = sum(file.lstat().st_size for file in usr.rglob("*"))
        control = root / "DEBIAN" / "control"
        control.parent.mkdir()
        _fill(
            "control",
            control,
            architecture=architecture,
            maintainer=os.environ.get("MEXTRAIN_MAINTAINER") or "The Mexican Train project",
            kilobytes=str(size // 1024),
            libraries=_dependencies(game, Path(scratch)),
        )
        for path in (root, *root.rglob("*")):
            if not path.is_symlink():
                path.chmod(0o755 if path.is_dir() or path == game / product.COMMAND else 0o644)
        _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, target)
    return target


def _dependencies(game: Path, source_tree: Path) -> str:
    """The packages that the bundle's binaries link to, as dpkg works them out."""
    (source_tree / "debian" / "control").write_text(f"Source: {product.COMMAND}\n")
    # For these, dpkg would ask for the builder's very version and so shut out Ubuntu 22.04.
    any_version = "libX11-xcb 1 libx11-xcb1\nlibzstd 1 libzstd1\n"
    (source_tree / "debian" / "shlibs.local").write_text(any_version)
    libraries = [file for file in game.rglob("*.so*") if not file.is_symlink()]
    binaries = [game / product.COMMAND, *(file for file in libraries if file.name != _OPTIONAL)]
    folders = {f"-l{file.parent}" for file in libraries}
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", *sorted(folders)]
    return _output(*command, *binaries, cwd=source_tree).removeprefix("shlibs:Depends=")


def _tarball() -> Path:
    folder = f"{product.COMMAND}-{product.VERSION}"
    target = product.DIST / f"{folder}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(target, "w:gz", compresslevel=6) as archive:
        archive.add(BUNDLE, folder, filter=_anonymous)
        for file in (BUNDLE / "_internal" / product.NOTICES, FILES / "README.txt"):
            archive.add(file, f"{folder}/{file.name}", filter=_anonymous)
    return target


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _fill(template: str, target: Path, **fields: str) -> None:
    text = Template((FILES / template).read_text(encoding="utf-8"))
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text.substitute(fields, version=product.VERSION), encoding="utf-8")


def _output(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.check_output(command, cwd=cwd, text=True).strip()
