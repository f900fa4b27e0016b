"""Which of Qt's files the game uses, judged by their paths in a bundle for any system."""

import re
from pathlib import PurePosixPath

from installers import product

QT_MODULES = {"Core", "Gui", "Multimedia", "Network", "PrintSupport", "Svg", "Test", "Widgets"}
_QT_LIBRARIES = QT_MODULES | {"Concurrent", "DBus", "WaylandClient", "XcbQpa"}

# Plain samples need no FFmpeg, and HTTPS on Windows and macOS uses the system's own TLS.
_PLUGINS = {
    "iconengines": {"qsvgicon"},
    "imageformats": {"qico", "qjpeg", "qsvg"},
    "multimedia": {"darwinmediaplugin", "windowsmediaplugin"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "platforms": {"qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"},
    "platformthemes": {"qgtk3", "qxdgdesktopportal"},
    "printsupport": {"cupsprintersupport"},
    "styles": {"qmacstyle", "qmodernwindowsstyle"},
    "tls": {"qschannelbackend", "qsecuretransportbackend"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
}
_LINUX_TLS = "libqopensslbackend.so"

_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z3]\w*)(?:\.(?:abi3|dll|framework|pyd|so)|$)")
_UNUSED = re.compile(
    r"(lib)?(avcodec|avformat|avutil|swresample|swscale|Qt6FFmpegStub|opengl32sw|pyside6qml)\b"
)


def is_used(bundle_path: str) -> bool:
    path = PurePosixPath(bundle_path.replace("\\", "/"))
    if _UNUSED.match(path.name):
        return False
    if "PySide6" in path.parts and "plugins" in path.parts:
        plugin = path.stem.removeprefix("lib")
        return plugin in _PLUGINS.get(path.parent.name, ()) or path.name == _LINUX_TLS
    if "PySide6" in path.parts and "translations" in path.parts:
        catalogue, _, language = path.stem.partition("_")
        return catalogue == "qtbase" and language in product.LANGUAGES
    library = _QT_LIBRARY.search(str(path))
    return library is None or library[1] in _QT_LIBRARIES
