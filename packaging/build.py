#!/usr/bin/env python3
"""Build the installer for this system into dist/. Needs Python and a C compiler."""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from installers import linux, macos, product, windows

# The newest Python that the PySide6 pinned in requirements.txt has wheels for.
NEWEST_PYTHON = (3, 13) if sys.platform == "darwin" else (3, 14)


def install_game() -> Path:
    """Install the game as a player would get it, with the build tools. Returns its Python."""
    if not (3, 10) <= sys.version_info[:2] <= NEWEST_PYTHON:
        raise product.BuildError(
            "the installers' Qt needs Python 3.10 to {}.{}, and this is {}.{}".format(
                *NEWEST_PYTHON, *sys.version_info[:2]
            )
        )
    folder = product.BUILD / "venv"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True, clear=True, symlinks=os.name != "nt")
    requirements = product.PACKAGING / "requirements.txt"
    pip = [str(python), "-m", "pip", "install", "--quiet", "--no-compile"]
    subprocess.run([*pip, "--requirement", requirements, str(product.ROOT)], check=True)
    return python


def freeze(python: Path, system: str) -> None:
    shutil.rmtree(product.FROZEN, ignore_errors=True)
    command = [str(python), "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"]
    folders = [f"--workpath={product.BUILD / 'work'}", f"--distpath={product.FROZEN}"]
    spec = product.PACKAGING / system / "mextrain.spec"
    # Not from the checkout's root, where `mextrain` would be the uncompiled source.
    subprocess.run([*command, *folders, spec], cwd=product.PACKAGING, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bundle-only", action="store_true", help="stop at build/frozen")
    parser.add_argument(
        "--installed", action="store_true", help="this Python has the game and the tools already"
    )
    arguments = parser.parse_args()
    systems = {
        "linux": ("linux", linux.pack),
        "win32": ("windows", windows.pack),
        "darwin": ("macos", macos.pack),
    }
    if sys.platform not in systems:
        raise product.BuildError(f"there is no installer for {sys.platform}")
    system, pack = systems[sys.platform]
    if system == "macos":
        os.environ["MACOSX_DEPLOYMENT_TARGET"] = macos.OLDEST_MACOS
    freeze(Path(sys.executable) if arguments.installed else install_game(), system)
    if not arguments.bundle_only:
        product.DIST.mkdir(exist_ok=True)
        product.announce(pack())


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        # Not the whole command, which may hold a password.
        sys.exit(f"build.py: {Path(error.cmd[0]).name} failed, for the reason above")
    except FileNotFoundError as error:
        sys.exit(f"build.py: {error.filename or error} is needed and was not found")
