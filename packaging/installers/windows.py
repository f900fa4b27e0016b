"""The setup program. `python -m installers.windows` packs a bundle that was frozen under Wine."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

from installers import product

BUNDLE = product.FROZEN / product.COMMAND
ICON = product.BUILD / "mextrain.ico"
BANNER = product.BUILD / "banner.bmp"
SIZE_LIMIT = 60


def numeric_version(version: str = product.VERSION) -> tuple[int, ...]:
    """The four numbers that Windows wants: 1.2.0rc1 gives 1, 2, 0, 0."""
    release = re.split(r"\.?[^\d.]", version)[0]
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def version_information(name: str, description: str) -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    strings = {
        "FileDescription": description,
        "FileVersion": product.VERSION,
        "InternalName": name,
        "OriginalFilename": f"{name}.exe",
        "ProductName": product.NAME,
        "ProductVersion": product.VERSION,
    }
    english, unicode = 0x0409, 0x04B0
    entries = [info.StringStruct(*entry) for entry in strings.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numeric_version(), prodvers=numeric_version()),
        kids=[
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", entries)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


def pack() -> dict[Path, int]:
    target = product.DIST / f"{product.COMMAND}-{product.VERSION}-windows-x64-setup.exe"
    definitions: dict[str, object] = {
        "BANNER": BANNER,
        "BUNDLE": BUNDLE,
        "ICON": ICON,
        "KILOBYTES": sum(file.stat().st_size for file in BUNDLE.rglob("*")) // 1024,
        "NUMERIC_VERSION": ".".join(map(str, numeric_version())),
        "OUTPUT": target,
        # NSIS for Windows makes only 32-bit setups, and a 64-bit Wine runs only 64-bit ones.
        "TARGET": "x86-unicode" if os.name == "nt" else "amd64-unicode",
        "VERSION": product.VERSION,
    }
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    options += [f"-D{name}={value}" for name, value in definitions.items()]
    script = product.PACKAGING / "windows" / "setup.nsi"
    subprocess.run([_makensis(), *options, script], check=True)
    return {target: SIZE_LIMIT}


def _makensis() -> str:
    usual_folder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual_folder)
    if found is None:
        raise product.BuildError("NSIS is needed to make the setup: winget install NSIS.NSIS")
    return found


if __name__ == "__main__":
    product.DIST.mkdir(exist_ok=True)
    product.announce(pack())
