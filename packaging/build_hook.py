"""Compiles the computers' kernel, as a hatchling hook or in place: python packaging/build_hook.py

The kernel's modules are joined into one, so that the C compiler can inline across them. Where
there is no compiler the install goes on without it, unless MEXTRAIN_REQUIRE_KERNEL is set.
"""

from __future__ import annotations

import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

KERNEL = Path("mextrain", "bots", "kernel")
EXTENSION = f"_compiled{sysconfig.get_config_var('EXT_SUFFIX')}"

_HEADER = """\
# cython: language_level=3, annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, cpow=True, binding=False
from cython import nogil
"""
_OWN_IMPORT = re.compile(r"^from \S+ import (\([^)]*\)|.*)$", re.MULTILINE)
_CONSTANT = re.compile(r"^(\w+): Final = (-?\d+).*$", re.MULTILINE)
_ZEROS = re.compile(r"self\.\w+ = \[+0(\.0)?\] \* .*$", re.MULTILINE)

# Fused multiply-adds round differently, and a bot must choose alike on every machine.
_SETUP = """\
from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

class Build(build_ext):
    def build_extension(self, extension):
        msvc = self.compiler.compiler_type == "msvc"
        flags = ["/O2", "/fp:precise"] if msvc else ["-O3", "-g0", "-ffp-contract=off"]
        extension.extra_compile_args = flags
        super().build_extension(extension)

modules = cythonize([Extension("_compiled", ["_compiled.py"])], quiet=True)
setup(name="kernel", py_modules=[], ext_modules=modules, cmdclass={"build_ext": Build})
"""


class KernelError(Exception):
    """The kernel could not be compiled."""


def write_sources(root: Path, folder: Path, extra: Sequence[Path] = ()) -> None:
    """Join the modules into _compiled.py and their types into _compiled.pxd."""
    kernel = root / KERNEL
    sources = runpy.run_path(str(kernel / "sources.py"))
    modules = [*(kernel / f"{name}.py" for name in sources["MODULES"]), *extra]
    code = "\n".join(path.read_text(encoding="utf-8") for path in modules)
    # Whole-number constants become C constants, which array sizes and GIL-free code can use.
    constants = "".join(f"    {name} = {value}\n" for name, value in _CONSTANT.findall(code))
    code = _CONSTANT.sub("", _OWN_IMPORT.sub("", code))
    code = _ZEROS.sub("pass", code)  # C arrays start as zeros
    code = f"{_HEADER}SOURCE_DIGEST = {sources['digest'](kernel)!r}\n{code}"
    types = [
        path.with_suffix(".pxd").read_text(encoding="utf-8")
        for path in (kernel / "native.py", *modules)
    ]
    types.insert(1, f"cdef enum:\n{constants}")
    (folder / "_compiled.py").write_text(code, encoding="utf-8")
    (folder / "_compiled.pxd").write_text("\n".join(types), encoding="utf-8")


def compile_kernel(root: Path, destination: Path, extra: Sequence[Path] = ()) -> Path:
    """Build the extension and put it into the folder `destination` in one step."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_sources(root, folder, extra)
        (folder / "setup.py").write_text(_SETUP, encoding="utf-8")
        command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
        result = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, errors="replace", check=False
        )
        if result.returncode:
            raise KernelError((result.stdout + result.stderr).strip())
        # A running game has the old file mapped, so it is replaced and never overwritten.
        incoming = destination / f"{EXTENSION}.{os.getpid()}.tmp"
        try:
            shutil.copy(folder / EXTENSION, incoming)
            return incoming.replace(destination / EXTENSION)
        except OSError as error:
            incoming.unlink(missing_ok=True)
            raise KernelError(str(error)) from error


class KernelHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name != "wheel":
            return
        root = Path(self.root)
        self._scratch = tempfile.TemporaryDirectory()
        editable = version == "editable"
        try:
            built = compile_kernel(root, root / KERNEL if editable else Path(self._scratch.name))
        except KernelError as error:
            if os.environ.get("MEXTRAIN_REQUIRE_KERNEL"):
                raise
            cause = str(error).rpartition("\n")[2]
            self.app.display_warning(f"Expert's kernel is not compiled: it searches less. {cause}")
            return
        if not editable:
            build_data["force_include"][str(built)] = (KERNEL / EXTENSION).as_posix()
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.target_name == "wheel":
            self._scratch.cleanup()


if __name__ == "__main__":
    project = Path(__file__).resolve().parent.parent
    try:
        print(compile_kernel(project, project / KERNEL))
    except KernelError as failure:
        sys.exit(str(failure))
