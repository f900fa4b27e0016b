from PySide6.QtWidgets import QWidget

from tools import build_forms

FORM = """<ui version="4.0"><class>Sample</class><widget class="QWidget" name="Sample">
<widget class="QLabel" name="greeting"><property name="text"><string>Olé</string></property>
</widget></widget></ui>"""


def test_every_committed_form_is_fresh():
    forms = sorted(build_forms.SOURCES.rglob("*.ui"))
    stale = [
        form.name for form in forms if not build_forms.is_fresh(form, build_forms.module_of(form))
    ]
    assert not stale, "run python tools/build_forms.py"
    assert set(build_forms.MODULES.rglob("*_form.py")) == set(map(build_forms.module_of, forms))


def test_a_compiled_form_runs_and_goes_stale_when_either_side_is_edited(qtbot, tmp_path):
    form, module = tmp_path / "sample.ui", tmp_path / "sample.py"
    form.write_text(FORM, encoding="utf-8")
    code = build_forms.compiled(form)
    module.write_text(code, encoding="utf-8")
    assert build_forms.is_fresh(form, module)
    assert "QConicalGradient" not in code

    names = {}
    exec(code, names)
    widget, ui = QWidget(), names["Ui_Sample"]()
    qtbot.addWidget(widget)
    ui.setupUi(widget)
    assert ui.greeting.text() == "Olé"

    module.write_text(code + "x = 1\n", encoding="utf-8")
    assert not build_forms.is_fresh(form, module)
    module.write_text(code, encoding="utf-8")
    form.write_text(FORM.replace("Olé", "Hi"), encoding="utf-8")
    assert not build_forms.is_fresh(form, module)
