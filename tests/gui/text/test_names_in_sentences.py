"""Every name that is put into a sentence is isolated there, or a Hebrew one would turn it round."""

import ast
from pathlib import Path

import mextrain.gui

# Fields that take what people have typed. Give any other field another word.
NAME_FIELDS = {"name", "names", "person", "owner", "host", "old", "new"}
ISOLATING = ("isolated", "listed", "self.listed", "score_words.names", "names")


def slips(source):
    """The lines where `.format` fills a name's field with what no isolating function made."""
    tree = ast.parse(source)
    made = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            for target in node.targets:
                for name in getattr(target, "elts", [target]):
                    made.setdefault(ast.unparse(name), []).append(node.value)
        elif isinstance(node, ast.FunctionDef):
            made.setdefault(node.name, []).extend(
                each.value for each in ast.walk(node) if isinstance(each, ast.Return) and each.value
            )

    def is_isolated(value, depth=0):
        calls = [ast.unparse(part.func) for part in ast.walk(value) if isinstance(part, ast.Call)]
        while isinstance(value, ast.Subscript | ast.Call):
            value = value.func if isinstance(value, ast.Call) else value.value
        sources = made.get(ast.unparse(value)) or made.get(getattr(value, "attr", ""), [])
        return any(call in ISOLATING for call in calls) or (
            depth < 3 and any(is_isolated(each, depth + 1) for each in sources)
        )

    return [
        field.lineno
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "format"
        for field in node.keywords
        if field.arg in NAME_FIELDS and not is_isolated(field.value)
    ]


def test_a_slip_is_seen():
    source = "a.format(name=isolated(x))\nb.format(name=x)\ny = listed(z)\nc.format(names=y)"
    assert slips(source) == [2]


def test_no_sentence_takes_a_bare_name():
    root = Path(mextrain.gui.__file__).parent
    found = [
        f"{file.relative_to(root)}:{line}"
        for file in sorted(root.rglob("*.py"))
        if file.name not in ("phrases.py", "spreadsheet.py")  # a CSV holds names as they are
        for line in slips(file.read_text(encoding="utf-8"))
    ]
    assert not found, f"put the name through text.isolated at {' '.join(found)}"
