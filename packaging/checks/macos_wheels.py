"""On any system: check that the Qt which a Mac build keeps is whole, and runs on the oldest macOS.

uv run --no-project --with macholib --with pip packaging/checks/macos_wheels.py
"""

import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from macholib import mach_o
from macholib.MachO import MachO

sys.path.append(str(Path(__file__).resolve().parents[1]))

from commands import expect
from installers import macos, product, pruning

MACH_O = (b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe")


def unpack_used_binaries(folder: Path) -> list[Path]:
    platform = f"macosx_{macos.OLDEST_MACOS.replace('.', '_')}_universal2"
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:"]
    lines = (product.PACKAGING / "requirements.txt").read_text(encoding="utf-8").splitlines()
    pins = [line.partition(";")[0] for line in lines if line.endswith('== "darwin"')]
    subprocess.run([*pip, f"--platform={platform}", f"--dest={folder}", *pins], check=True)
    files = []
    for wheel in folder.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            files += [
                Path(archive.extract(name, folder)) for name in filter(_is_kept, archive.namelist())
            ]
    return [file for file in files if file.is_file() and file.read_bytes().startswith(MACH_O)]


def _is_kept(name: str) -> bool:
    is_library = name.endswith((".so", ".dylib")) or ".framework/" in name
    return is_library and "/qml/" not in name and ".app/" not in name and pruning.is_used(name)


def main(folder: Path) -> None:
    binaries = unpack_used_binaries(folder)
    names = {file.name for file in binaries}
    expect({"QtCore", "libqcocoa.dylib"} <= names, f"{len(names)} of Qt's binaries are kept", names)
    missing, too_new, one_processor = set(), set(), set()
    oldest = int(macos.OLDEST_MACOS.partition(".")[0])
    for file in binaries:
        slices = MachO(str(file)).headers
        if len(slices) != 2:
            one_processor.add(file.name)
        for header in slices:
            needed = [path for _, _, path in header.walkRelocatables() if path.startswith("@")]
            missing |= {Path(path).name for path in needed} - names
            for _, command, _ in header.commands:
                if (
                    isinstance(command, mach_o.build_version_command)
                    and command.minos >> 16 > oldest
                ):
                    too_new.add(f"{file.name} asks for {command.minos >> 16}")
    expect(not missing, "they need nothing that is pruned", missing)
    expect(not one_processor, "each is for Apple silicon and Intel", one_processor)
    expect(not too_new, f"each runs on macOS {macos.OLDEST_MACOS}", too_new)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
