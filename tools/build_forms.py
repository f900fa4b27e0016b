"""Compile ui/PATH.ui to mextrain/gui/PATH_form.py: python tools/build_forms.py [NAME ...]

Only forms that have changed are compiled, unless they are named. A module records the digest of its
form, so whether it is fresh does not depend on which PySide6 is installed.
"""

from __future__ import annotations

import ast
import hashlib
import sys
from pathlib import Path

if not __package__:
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools import qt_programs

SOURCES = qt_programs.ROOT / "ui"
MODULES = qt_programs.ROOT / "mextrain" / "gui"


def module_of(form: Path) -> Path:
    """Where a form's code goes: beside the page or dialog that uses it."""
    return (MODULES / form.relative_to(SOURCES)).with_name(f"{form.stem}_form.py")


def stamp(form: Path, code: str) -> str:
    """A module's first line. It covers the code too, so an edit by hand makes it stale."""
    digest = hashlib.sha256((form.read_text(encoding="utf-8") + code).encode()).hexdigest()
    return f"# Compiled from {form.name} by tools/build_forms.py: do not edit. {digest[:16]}"


def is_fresh(form: Path, module: Path) -> bool:
    if not module.exists():
        return False
    first_line, _, code = module.read_text(encoding="utf-8").partition("\n")
    return first_line == stamp(form, code)


def compiled(form: Path) -> str:
    """uic's code without its version banner and unused imports, which an older Qt may lack."""
    tree = ast.parse(qt_programs.run("uic", form))
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            node.names = [alias for alias in node.names if alias.name in used]
        elif isinstance(node, ast.Constant):
            node.kind = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = ast.Constant(None)  # so that mypy lets typed code call it
    tree.body = [node for node in tree.body if not isinstance(node, ast.ImportFrom) or node.names]
    code = f"# mypy: ignore-errors\n{ast.unparse(tree)}\n"
    return f"{stamp(form, code)}\n{code}"


def main(names: list[str]) -> None:
    named = {Path(name).stem for name in names}
    for form in sorted(SOURCES.rglob("*.ui")):
        module = module_of(form)
        if form.stem in named or not is_fresh(form, module):
            module.write_text(compiled(form), encoding="utf-8", newline="\n")
            print(f"compiled {form.name}")


if __name__ == "__main__":
    main(sys.argv[1:])
