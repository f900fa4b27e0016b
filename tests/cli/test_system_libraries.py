import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mextrain.cli.system_libraries import debian_package, install_line, qt_platforms

ROOT = Path(__file__).parents[2]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the check is for Linux")


def run_check(**variables):
    display = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in display}
    return subprocess.run(
        [sys.executable, "-m", "mextrain.cli.system_libraries"],
        cwd=ROOT,
        env=environment | variables,
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize(
    ("environment", "platforms"),
    [
        ({}, []),
        ({"DISPLAY": ":0"}, ["xcb"]),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, ["wayland", "xcb"]),
        ({"DISPLAY": ":0", "QT_QPA_PLATFORM": "offscreen:configfile=a"}, ["offscreen"]),
        ({"QT_QPA_PLATFORM": "wayland;xcb"}, ["wayland", "xcb"]),
    ],
)
def test_platforms_are_those_that_qt_would_try(environment, platforms):
    assert qt_platforms(environment) == platforms


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libgssapi_krb5.so.2", "libgssapi-krb5-2"),
        ("libgthread-2.0.so.0", "libglib2.0-0"),
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ],
)
def test_debian_package_names(library, package):
    assert debian_package(library) == package


@pytest.mark.parametrize(
    ("distributions", "line"),
    [
        (["linuxmint", "ubuntu"], "sudo apt install libegl1 libgl1"),
        (["fedora"], "sudo dnf install 'libEGL.so.1()(64bit)' 'libGL.so.1()(64bit)'"),
        (
            ["opensuse-leap", "suse"],
            "sudo zypper install 'libEGL.so.1()(64bit)' 'libGL.so.1()(64bit)'",
        ),
        (["manjaro", "arch"], "sudo pacman -S --needed libglvnd"),
        (["gentoo"], None),
    ],
)
def test_install_line_fits_the_distribution(distributions, line):
    assert install_line(["libEGL.so.1", "libGL.so.1"], distributions) == line


@on_linux
def test_a_healthy_system_passes_in_silence():
    result = run_check(QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, result.stderr) == (0, "")


@on_linux
def test_no_display_is_one_line():
    result = run_check()
    assert result.returncode == 1
    assert "no display" in result.stderr
    assert result.stderr.count("\n") == 1


@on_linux
@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_every_missing_library_is_named(tmp_path):
    def link(output, *options):
        command = ["cc", "-shared", "-o", output, "-xc", os.devnull, "-xnone", *options]
        subprocess.run(command, check=True)

    absent = [tmp_path / "libabsent-one.so.1", tmp_path / "libabsent-two.so.2"]
    for library in absent:
        link(library, f"-Wl,-soname,{library.name}")
    plugins = tmp_path / "PySide6" / "Qt" / "plugins" / "platforms"
    plugins.mkdir(parents=True)
    (tmp_path / "PySide6" / "__init__.py").touch()
    link(plugins / "libqxcb.so", "-Wl,--no-as-needed", *absent)

    result = run_check(QT_QPA_PLATFORM="xcb", PYTHONPATH=str(tmp_path))

    assert result.returncode == 1
    assert "Qt needs libabsent-one.so.1, libabsent-two.so.2." in result.stderr
    assert result.stderr.count("\n") == 1
