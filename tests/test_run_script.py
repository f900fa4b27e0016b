import os
import shutil
import subprocess
import sys

import pytest

import run

KERNEL = "mextrain/bots/kernel"


@pytest.fixture
def environment(tmp_path):
    """A checkout whose .venv is on record as installed with the dev extra."""
    (tmp_path / "pyproject.toml").write_text("[project]")
    (tmp_path / KERNEL).mkdir(parents=True)
    environment = run.Environment(tmp_path)
    environment.python.parent.mkdir(parents=True)
    environment.python.touch()
    environment.record({"dev"})
    return environment


def test_a_current_installation_is_left_alone(environment, capfd):
    (environment.root / "mextrain" / "window.py").write_text("edited = True")
    environment.prepare({"dev"})
    environment.prepare(set())
    assert capfd.readouterr() == ("", "")
    assert environment.installed_extras() == {"dev"}


@pytest.mark.parametrize("name", ["pyproject.toml", f"{KERNEL}/a.py", f"{KERNEL}/a.pxd"])
def test_a_change_that_needs_a_build_makes_it_out_of_date(environment, name):
    (environment.root / name).write_text("# edited")
    assert environment.installed_extras() is None


def test_a_copied_checkout_is_out_of_date(environment, tmp_path_factory):
    copy = shutil.copytree(environment.root, tmp_path_factory.mktemp("elsewhere") / "copy")
    assert run.Environment(copy).installed_extras() is None


def test_a_vanished_python_is_out_of_date(environment):
    environment.python.unlink()
    assert environment.installed_extras() is None


def test_a_python_without_venv_gets_the_line_that_installs_it(tmp_path):
    # What Debian's venv module says when python3-venv is not installed.
    (tmp_path / "venv.py").write_text("raise SystemExit('ensurepip is not available')")
    script = shutil.copy(run.__file__, tmp_path)
    result = subprocess.run(
        [sys.executable, script],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert result.stderr.endswith(f"sudo apt install python3.{sys.version_info.minor}-venv\n")
