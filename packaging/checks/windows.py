"""Install, use, upgrade and remove the setup in dist/, on Windows or in Wine.

Run it with the Python that built the setup, as a user who does not have the game.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
import winreg
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pefile
from commands import ROOT, Installed, expect, sample_match

from mextrain import __version__
from mextrain.store import Store

SETUP = ROOT / "dist" / f"mextrain-{__version__}-windows-x64-setup.exe"
FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs", "Mexican Train")
GAME = FOLDER / "Mexican Train.exe"
CONSOLE = FOLDER / "mextrain.exe"
DATA = Path(os.environ["LOCALAPPDATA"], "mextrain")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Mexican Train.lnk")
UNINSTALL_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\mextrain"
FILE_TYPE_KEY = r"Software\Classes\.mextrain"
GAME_IS_OPEN = 3

# Wine, and any machine with developer tools, has these. A player's Windows may not.
NOT_PART_OF_WINDOWS = ("concrt", "lib", "msvcp1", "python", "qt6", "sqlite", "vcruntime", "zlib")


def registry(key: str, name: str = "") -> object:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as handle:
            return winreg.QueryValueEx(handle, name)[0]
    except FileNotFoundError:
        return None


def soon(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + 120
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.5)
    return bool(condition())


def check_program(file: Path, subsystem: str) -> None:
    with closing(pefile.PE(data=file.read_bytes())) as program:
        kinds = {pefile.RESOURCE_TYPE[kind.id] for kind in program.DIRECTORY_ENTRY_RESOURCE.entries}
        strings = program.FileInfo[0][0].StringTable[0].entries
        found = pefile.SUBSYSTEM_TYPE[program.OPTIONAL_HEADER.Subsystem]
    expect(found.endswith(subsystem), f"{file.name} is a {subsystem} program", found)
    expect("RT_GROUP_ICON" in kinds, "it has an icon")
    expect(strings[b"ProductVersion"].decode() == __version__, "it has the version", strings)
    expect(b'level="asInvoker"' in file.read_bytes(), "it asks for no administrator")


def check_libraries() -> None:
    binaries = [file for file in FOLDER.rglob("*") if file.suffix.lower() in (".dll", ".pyd")]
    needed = set()
    for file in binaries:
        with closing(pefile.PE(data=file.read_bytes(), fast_load=True)) as binary:
            imports = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
            binary.parse_data_directories([imports], import_dllnames_only=True)
            entries = getattr(binary, "DIRECTORY_ENTRY_IMPORT", [])
            needed |= {entry.dll.decode().lower() for entry in entries}
    system = Path(os.environ["SYSTEMROOT"], "System32")
    missing = [
        name
        for name in needed - {file.name.lower() for file in binaries}
        if name.startswith(NOT_PART_OF_WINDOWS)
        or not (name.startswith("api-ms-win-") or (system / name).exists())
    ]
    expect(not missing, "it brings every library that Windows lacks", missing)


def has_a_match() -> bool:
    try:
        address = f"{(DATA / 'mextrain.sqlite3').as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True)) as database:
            return bool(database.execute("SELECT 1 FROM matches").fetchone())
    except sqlite3.Error:
        return False


def saved_totals() -> list[list[int]]:
    with closing(Store.open(DATA)) as store:
        return [store.load(summary.id).match.totals() for summary in store.matches()]


def open_match_as_explorer_would(scratch: Path) -> "subprocess.Popen[bytes]":
    file = scratch / "family match.mextrain"
    file.write_text(sample_match().to_json(), encoding="utf-8")
    command = registry(rf"Software\Classes\{registry(FILE_TYPE_KEY)}\shell\open\command")
    expect(command == f'"{GAME}" "%1"', ".mextrain files open in the game", command)
    return subprocess.Popen(str(command).replace("%1", str(file)))


def main(scratch: Path) -> None:
    if DATA.exists() or registry(UNINSTALL_KEY, "DisplayName"):
        sys.exit(f"This user has the game, or its data in {DATA}, which the check would disturb.")
    # The installed copy must not borrow libraries from the Python that built it.
    os.environ["PATH"] = str(Path(os.environ["SYSTEMROOT"], "System32"))
    os.environ.pop("MEXTRAIN_HOME", None)

    expect(subprocess.call([SETUP, "/S"]) == 0 and GAME.exists(), "it installs silently")
    expect(SHORTCUT.exists(), "it is in the Start menu")
    for file, subsystem in ((SETUP, "GUI"), (GAME, "GUI"), (CONSOLE, "CUI")):
        check_program(file, subsystem)
    check_libraries()
    Installed([CONSOLE], scratch).check()
    expect(subprocess.call([GAME, "selftest"]) == 0, "selftest passes with no console too")

    game = open_match_as_explorer_would(scratch)
    try:
        expect(soon(has_a_match), "the game saves the match that it was given")
        expect(subprocess.call([SETUP, "/S"]) == GAME_IS_OPEN, "setup leaves an open game alone")
    finally:
        game.kill()
        game.wait()

    # Stand in for an older release.
    (leftover := FOLDER / "_internal" / "older.dll").touch()
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, UNINSTALL_KEY) as key:
        winreg.SetValueEx(key, "DisplayVersion", 0, winreg.REG_SZ, "0.1")
    expect(subprocess.call([SETUP, "/S"]) == 0, "it upgrades in place")
    expect(
        registry(UNINSTALL_KEY, "DisplayVersion") == __version__, "Windows lists the new version"
    )
    expect(not leftover.exists(), "nothing of the older release is left")
    expect(saved_totals() == [sample_match().totals()], "the upgrade keeps the saved match")
    expect(subprocess.call([GAME, "selftest"]) == 0, "the upgraded game passes selftest")

    # The uninstaller goes on in a copy of itself.
    subprocess.run(str(registry(UNINSTALL_KEY, "QuietUninstallString")), check=True)
    expect(soon(lambda: not FOLDER.exists()), "it uninstalls", list(FOLDER.glob("*")))
    traces = [SHORTCUT.exists(), registry(FILE_TYPE_KEY), registry(UNINSTALL_KEY, "DisplayName")]
    expect(not any(traces), "the shortcut, file type and listing are gone", traces)
    expect(saved_totals() == [sample_match().totals()], "the saved match is still there")
    shutil.rmtree(DATA)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
