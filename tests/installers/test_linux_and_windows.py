import configparser
import shutil
import subprocess
import sys
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from installers import icons, linux, notices, product, windows
from PIL import Image

import mextrain

DESKTOP_ENTRY = f"applications/{product.APP_ID}.desktop"
METAINFO = f"metainfo/{product.APP_ID}.metainfo.xml"


@pytest.fixture
def share(tmp_path, monkeypatch):
    monkeypatch.setenv("MEXTRAIN_HOMEPAGE", "https://example.org/?game&dominoes")
    linux.write_desktop_files(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("validator", "file"),
    [
        (["desktop-file-validate"], DESKTOP_ENTRY),
        (["appstreamcli", "validate", "--no-net"], METAINFO),
    ],
)
def test_desktop_files_are_valid(share, validator, file):
    if not shutil.which(validator[0]):
        pytest.skip(f"needs {validator[0]}")
    subprocess.run([*validator, share / file], check=True)


def test_desktop_files_agree(share):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(share / DESKTOP_ENTRY, encoding="utf-8")
    entry = parser["Desktop Entry"]
    file_type = ElementTree.parse(share / f"mime/packages/{product.APP_ID}.xml").getroot()[0]
    metainfo = ElementTree.parse(share / METAINFO)

    assert entry["MimeType"] == f"{file_type.get('type')};" == f"{product.MIME_TYPE};"
    assert file_type.find("{*}glob").get("pattern") == "*.mextrain"
    assert (share / f"icons/hicolor/48x48/apps/{entry['Icon']}.png").is_file()
    assert (share / "applications" / metainfo.findtext("launchable")).is_file()
    assert metainfo.find("releases/release").get("version") == mextrain.__version__


def test_the_windows_icon_has_the_sizes_that_explorer_shows(tmp_path):
    with Image.open(icons.write(tmp_path / "game.ico")) as icon:
        assert {(size, size) for size in (16, 32, 48, 256)} <= icon.info["sizes"]


@pytest.mark.parametrize(
    ("version", "numbers"),
    [
        ("1.0.0", (1, 0, 0, 0)),
        ("2.10", (2, 10, 0, 0)),
        ("1.2.3rc4", (1, 2, 3, 0)),
        ("1.2.dev5", (1, 2, 0, 0)),
    ],
)
def test_windows_gets_four_numbers_for_a_version(version, numbers):
    assert windows.numeric_version(version) == numbers


def test_a_shipped_package_brings_its_own_licence():
    assert "Permission is hereby granted" in notices.licence_of("platformdirs")


def test_the_icu_that_comes_with_qt_brings_its_notice():
    bundle = SimpleNamespace(binaries=[("PySide6/Qt/lib/libicuuc.so.73", "", "BINARY")])
    assert "Unicode, Inc." in linux.library_notices(bundle)["ICU"].read_text(encoding="utf-8")


def test_a_python_too_new_for_the_pinned_qt_gets_one_line():
    code = (
        "import runpy, sys; sys.version_info = (3, 99); runpy.run_path('build.py', {}, '__main__')"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=product.PACKAGING, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1 and "this is 3.99" in done.stderr
