"""Builds a wheel of the kernel alone, with a C compiler that does not work."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from mextrain.bots.kernel.sources import digest

ROOT = Path(__file__).parents[2]
KERNEL = Path("mextrain", "bots", "kernel")
PROJECT = """
[project]
name = "mextrain"
version = "1"
[tool.hatch.build.targets.wheel.hooks.custom]
path = "build_hook.py"
"""


@pytest.fixture
def project(tmp_path):
    built = shutil.ignore_patterns("_compiled*", "__pycache__")
    shutil.copytree(ROOT / KERNEL, tmp_path / KERNEL, ignore=built)
    (tmp_path / "mextrain" / "__init__.py").touch()
    shutil.copy(ROOT / "packaging" / "build_hook.py", tmp_path)
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    return tmp_path


def build_without_a_compiler(project, required):
    environment = {**os.environ, "CC": "no-such-compiler", "MEXTRAIN_REQUIRE_KERNEL": required}
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
    return subprocess.run(
        command, cwd=project, env=environment, capture_output=True, text=True, check=False
    )


@pytest.mark.skipif(sys.platform == "win32", reason="CC does not choose the compiler there")
@pytest.mark.parametrize("required", ["", "1"])
def test_without_a_compiler_the_wheel_is_plain_unless_the_kernel_is_required(project, required):
    pytest.importorskip("hatchling")
    with (project / KERNEL / "sources.py").open("a") as sources:
        sources.write("MODULES = MODULES[:1]\n")  # Cython takes long over them all
    result = build_without_a_compiler(project, required)
    assert "no-such-compiler" in result.stdout + result.stderr
    assert bool(result.returncode) == bool(required)
    if not required:
        (wheel,) = (project / "dist").glob("*-none-any.whl")
        with zipfile.ZipFile(wheel) as archive:
            assert "mextrain/bots/kernel/table.py" in archive.namelist()


def test_the_fingerprint_follows_the_source_but_not_its_line_endings(project):
    table = project / KERNEL / "table.py"
    table.write_bytes(table.read_text(encoding="utf-8").replace("\n", "\r\n").encode())
    assert digest(project / KERNEL) == digest(ROOT / KERNEL)
    table.write_bytes(table.read_bytes() + b"# changed")
    assert digest(project / KERNEL) != digest(ROOT / KERNEL)
