import re

import pytest
from installers import linux, product, pruning


@pytest.mark.parametrize(
    "path",
    [
        "PySide6/Qt/lib/libQt6Widgets.so.6",
        "PySide6/Qt/lib/libicudata.so.73",
        "PySide6/Qt/plugins/tls/libqopensslbackend.so",
        "PySide6/Qt/plugins/platforms/libqwayland.so",
        "PySide6/Qt/translations/qtbase_de.qm",
        r"PySide6\Qt6Multimedia.dll",
        r"PySide6\plugins\tls\qschannelbackend.dll",
        r"PySide6\translations\qtbase_es.qm",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "mextrain/_data/resources/translations/mextrain_de.qm",
    ],
)
def test_what_the_game_uses_is_kept(path):
    assert pruning.is_used(path)


@pytest.mark.parametrize(
    "path",
    [
        "PySide6/Qt/lib/libQt6Quick.so.6",
        "PySide6/Qt/lib/libavcodec.so.61",
        "PySide6/Qt/plugins/platforms/libqvnc.so",
        "PySide6/Qt/translations/qtbase_ja.qm",
        "PySide6/QtQml.abi3.so",
        "libQt6Pdf.so.6",
        r"PySide6\opengl32sw.dll",
        r"PySide6\plugins\multimedia\ffmpegmediaplugin.dll",
        "PySide6/Qt/lib/QtQml.framework/Resources/Info.plist",
        "QtVirtualKeyboard",
    ],
)
def test_the_rest_of_qt_is_left_out(path):
    assert not pruning.is_used(path)


def test_every_qt_module_that_the_game_imports_is_kept():
    source = "".join(file.read_text("utf-8") for file in product.ROOT.glob("mextrain/**/*.py"))
    imported = set(re.findall(r"PySide6(?:\.| import )Qt(\w+)", source))
    assert "Widgets" in imported
    assert imported <= pruning.QT_MODULES


@pytest.mark.parametrize(
    ("name", "source", "bundled"),
    [
        ("libstdc++.so.6", "/lib/x86_64-linux-gnu/libstdc++.so.6", False),
        ("libssl.so.3", "/usr/lib64/libssl.so.3", False),
        ("libxcb-cursor.so.0", "/lib/x86_64-linux-gnu/libxcb-cursor.so.0", True),
        ("libpython3.11.so.1.0", "/usr/lib/libpython3.11.so.1.0", True),
        ("python3.11/lib-dynload/_ssl.so", "/usr/lib/python3.11/lib-dynload/_ssl.so", True),
    ],
)
def test_linux_uses_the_systems_own_libraries(name, source, bundled):
    assert linux.is_bundled((name, source, "BINARY")) == bundled
