"""The licence notices of all that a bundle contains."""

import importlib.metadata
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Mapping
from pathlib import Path

from installers import product

_LICENCES = product.PACKAGING / "licences"
_IN_THE_PREFACE = re.compile(r"mextrain|pyside6|shiboken6", re.IGNORECASE)
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def write(target: Path, modules: Iterable[str], others: Mapping[str, Path]) -> Path:
    """Gather the notices for these Python modules, then add the others, given by title."""
    preface = _read(_LICENCES / "preface.txt").format(
        qt_version=importlib.metadata.version("PySide6-Essentials"),
        python_version=platform.python_version(),
    )
    sections = {
        "GNU Lesser General Public License": _read(_LICENCES / "LGPL-3.txt"),
        "GNU General Public License, which the Lesser builds on": _read(_LICENCES / "GPL-3.txt"),
        "Apache License": _read(_LICENCES / "Apache-2.0.txt"),
        "Python": _python_licence(),
    }
    owners = importlib.metadata.packages_distributions()
    packages = {module.partition(".")[0] for module in modules}
    names = {name for package in packages for name in owners.get(package, ())} | {"pyinstaller"}
    for name in sorted(names, key=str.casefold):
        if not _IN_THE_PREFACE.match(name):
            sections[f"{name} {importlib.metadata.version(name)}"] = licence_of(name)
    sections |= {title: _read(file) for title, file in others.items()}
    rule = "=" * 79
    body = "".join(f"\n\n{rule}\n{title}\n{rule}\n\n{text}" for title, text in sections.items())
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(preface + body, encoding="utf-8")
    return target


def licence_of(distribution: str) -> str:
    texts = [
        _read(Path(str(file.locate())))
        for file in importlib.metadata.files(distribution) or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(str(file))
    ]
    if not texts:
        raise product.BuildError(f"{distribution} would be shipped, but has no licence file")
    return "\n".join(texts)


def _python_licence() -> str:
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        if (file := Path(folder, "LICENSE.txt")).is_file():
            return _read(file)
    raise product.BuildError(f"the Python in {sys.base_prefix} has no LICENSE.txt to ship")


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
