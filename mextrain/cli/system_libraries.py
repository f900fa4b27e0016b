"""On Linux, says what Qt lacks and how to install it, where Qt would abort and blame another."""

import ctypes
import importlib.util
import os
import re
import sys
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

from mextrain.cli import CommandError

_QT_LIBRARIES = ("libQt6Widgets.so.6", "libQt6Network.so.6")
_FONTS = "libfontconfig.so.1"

# Debian names a package after its library, but for these.
_DEBIAN_EXCEPTIONS = {
    "libbrotlicommon": "libbrotli1",
    "libbrotlidec": "libbrotli1",
    "libglib-2.0": "libglib2.0-0",
    "libgthread-2.0": "libglib2.0-0",
    "libz": "zlib1g",
}

# The first prefix that fits names the package.
_ARCH_PACKAGES = {
    "libEGL": "libglvnd",
    "libGL": "libglvnd",
    "libX11": "libx11",
    "libbrotli": "brotli",
    "libdbus": "dbus",
    "libfontconfig": "fontconfig",
    "libfreetype": "freetype2",
    "libglib": "glib2",
    "libgssapi": "krb5",
    "libgthread": "glib2",
    "libwayland": "wayland",
    "libxcb-cursor": "xcb-util-cursor",
    "libxcb-icccm": "xcb-util-wm",
    "libxcb-image": "xcb-util-image",
    "libxcb-keysyms": "xcb-util-keysyms",
    "libxcb-render-util": "xcb-util-renderutil",
    "libxcb-util": "xcb-util",
    "libxcb": "libxcb",
    "libxkbcommon-x11": "libxkbcommon-x11",
    "libxkbcommon": "libxkbcommon",
    "libzstd": "zstd",
}


def check() -> None:
    """Raise CommandError if Qt could not open a window here. Call it before importing Qt."""
    if sys.platform != "linux":
        return
    platforms = qt_platforms(os.environ)
    if not platforms:
        raise CommandError(
            "there is no display to open a window on (neither DISPLAY nor WAYLAND_DISPLAY is "
            "set). Start the game from a desktop, or under xvfb-run."
        )
    # Qt takes the first platform that works, so one is enough.
    problems = []
    for platform in platforms:
        problem = _library_problem(platform) or _display_problem(platform)
        if problem is None:
            return
        problems.append(problem)
    raise CommandError(problems[0])


def load_ahead() -> None:
    """Load Qt's libraries and list the fonts on another core, while Python reads the game."""

    def load() -> None:
        dlopen = ctypes.CDLL(None).dlopen  # which lets go of the GIL, as CDLL(file) does not
        dlopen.restype = ctypes.c_void_p
        if all(dlopen(os.fsencode(file), os.RTLD_NOW) for file in (*files, Path(_FONTS))):
            ctypes.CDLL(_FONTS).FcInit()

    files = [file for platform in qt_platforms(os.environ)[:1] for file in _qt_files(platform)]
    if files:
        threading.Thread(target=load).start()


def qt_platforms(environment: Mapping[str, str]) -> list[str]:
    """The platform plugins that Qt would try."""
    if chosen := environment.get("QT_QPA_PLATFORM"):
        return [entry.partition(":")[0] for entry in chosen.split(";")]
    wayland = environment.get("WAYLAND_DISPLAY") or environment.get("XDG_SESSION_TYPE") == "wayland"
    return ["wayland"] * bool(wayland) + ["xcb"] * bool(environment.get("DISPLAY"))


def install_line(libraries: Sequence[str], distributions: Sequence[str]) -> str | None:
    """The command that installs these libraries, given os-release's ID and ID_LIKE."""
    # RPM systems can be asked for a library by its own name.
    provides = [f"'{library}()(64bit)'" for library in libraries]
    arch = [_arch_package(library) for library in libraries]
    for distribution in distributions:
        if distribution in ("debian", "ubuntu"):
            words = ["apt install", *map(debian_package, libraries)]
        elif distribution in ("fedora", "rhel"):
            words = ["dnf install", *provides]
        elif distribution in ("suse", "opensuse"):
            words = ["zypper install", *provides]
        elif distribution == "arch" and all(arch):
            words = ["pacman -S --needed", *arch]
        else:
            continue
        return " ".join(["sudo", *dict.fromkeys(words)])
    return None


def debian_package(library: str) -> str:
    stem, _, version = library.partition(".so.")
    dash = "-" if stem[-1].isdigit() else ""
    return _DEBIAN_EXCEPTIONS.get(stem, f"{stem}{dash}{version}".lower().replace("_", "-"))


def missing_libraries(files: Sequence[Path]) -> list[str]:
    """What these shared objects need and cannot find. The loader alone names only the first."""
    import subprocess

    try:
        listing = subprocess.run(["ldd", *files], capture_output=True, text=True).stdout
    except OSError:
        return []
    # A bundle brings libraries that this process finds and ldd does not.
    unresolved = set(re.findall(r"(\S+) => not found", listing))
    return sorted(library for library in unresolved if _load_error(library))


def _arch_package(library: str) -> str:
    return next((name for prefix, name in _ARCH_PACKAGES.items() if library.startswith(prefix)), "")


def _library_problem(platform: str) -> str | None:
    # Qt is about to load these very files, so on a healthy system this costs little.
    files = _qt_files(platform)
    error = next(filter(None, map(_load_error, files)), None)
    if error is None:
        return None
    missing = missing_libraries(files)
    if not missing:
        return f"Qt cannot be loaded: {error}"
    line = install_line(missing, _distributions())
    advice = f"run: {line}" if line else "use this system's package manager."
    return f"Qt needs {', '.join(missing)}. To install what is missing, {advice}"


def _qt_files(platform: str) -> list[Path]:
    """Empty for a distribution's own PySide6, whose package brings all it needs."""
    spec = importlib.util.find_spec("PySide6")
    if spec is None or not spec.submodule_search_locations:
        return []
    qt = Path(spec.submodule_search_locations[0], "Qt")
    plugins = qt / "plugins" / "platforms"
    files = [qt / "lib" / name for name in _QT_LIBRARIES]
    files += [plugins / f"libq{platform}.so", plugins / f"libq{platform}-generic.so"]
    return [file for file in files if file.exists()]


def _load_error(library: Path | str) -> str | None:
    try:
        ctypes.CDLL(str(library))
    except OSError as error:
        return str(error)
    return None


def _display_problem(platform: str) -> str | None:
    if platform != "xcb":
        return None
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return None
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server resets when its last client goes, and could then turn Qt away.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    if not xcb.xcb_connection_has_error(connection):
        return None
    return (
        f"the display {os.environ.get('DISPLAY', '')!r} cannot be opened. "
        "Start the game from a desktop, or under xvfb-run."
    )


def _distributions() -> list[str]:
    import platform

    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return []
    return [release["ID"], *release.get("ID_LIKE", "").split()]


if __name__ == "__main__":
    try:
        check()
    except CommandError as error:
        sys.exit(f"mextrain: {error}")
