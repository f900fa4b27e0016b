"""The part that the three PyInstaller specs share. It runs where the game is installed."""

import importlib.metadata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PyInstaller.building.api import EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from installers import notices, product, pruning

# Reached only by optional imports of the standard library and the server's packages.
_EXCLUDED = [
    "_bz2",
    "_curses",
    "_lzma",
    "PIL",
    "pkg_resources",
    "pydantic.mypy",
    "pydantic.v1.mypy",
    "readline",
    "setuptools",
    "tkinter",
]
# These import by name or from compiled code, where no analysis can follow.
_TAKEN_WHOLE = ("mextrain", "openskill", "wakepy", "zeroconf")


def analyse() -> Any:
    """Everything that the game and its commands need, less the Qt that they do not use."""
    from mextrain import bots

    if not bots.kernel_is_compiled():
        raise product.BuildError("the kernel did not compile: an installer needs a C compiler")
    analysis = Analysis(
        [str(product.PACKAGING / "launch.py")],
        hiddenimports=[
            *(module for name in _TAKEN_WHOLE for module in _modules_of(name)),
            *collect_submodules("uvicorn"),
        ],
        datas=collect_data_files("mextrain", subdir="_data"),
        excludes=_EXCLUDED,
        module_collection_mode={"zeroconf": "py"},  # LGPL, so a player must be able to replace it
    )
    analysis.binaries = [entry for entry in analysis.binaries if pruning.is_used(entry[0])]
    analysis.datas = [entry for entry in analysis.datas if pruning.is_used(entry[0])]
    _check_that_nothing_needed_was_pruned(analysis)
    return analysis


def executable(analysis: Any, name: str, **options: Any) -> Any:
    # UTF-8 mode, so that a player's name survives redirected output on Windows.
    scripts = [*analysis.scripts, ("X utf8", None, "OPTION")]
    return EXE(PYZ(analysis.pure), scripts, exclude_binaries=True, name=name, upx=False, **options)


def add_notices(analysis: Any, others: Mapping[str, Path] | None = None) -> None:
    modules = [*(entry[0] for entry in analysis.pure), *_TAKEN_WHOLE]
    file = notices.write(product.BUILD / product.NOTICES, modules, others or {})
    analysis.datas.append((file.name, str(file), "DATA"))


def _modules_of(distribution: str) -> list[str]:
    """By file, as a walk of the packages would skip in silence any that fails to import."""
    files = importlib.metadata.files(distribution) or []
    code = [file for file in files if file.suffix in (".py", ".pyd", ".so")]
    names = [".".join([*file.parent.parts, file.name.partition(".")[0]]) for file in code]
    return [name.removesuffix(".__init__") for name in names]


def _check_that_nothing_needed_was_pruned(analysis: Any) -> None:
    for name, source, kind in analysis.binaries:
        if kind != "SYMLINK" and "PySide6" in name:
            for library, _ in get_imports(source):
                if not pruning.is_used(library):
                    raise product.BuildError(f"{name} needs {library}, which pruning.py leaves out")
