"""Giving a person another name, in every match."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from mextrain.engine import name_key
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup import known_people
from mextrain.gui.pages.standings.rename_person_form import Ui_RenameForm
from mextrain.gui.text import isolated
from mextrain.gui.widgets.names import name_problem
from mextrain.store import MatchInUse, NameClash


class RenameDialog(QDialog):
    renamed = Signal(str)

    def __init__(self, context: Context, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._context = context
        self._old = name
        self.form = form = Ui_RenameForm()
        form.setupUi(self)
        self.ok_button = form.buttons.button(QDialogButtonBox.StandardButton.Ok)
        form.prompt.setText(self.tr("A new name for {name}:").format(name=isolated(name)))
        form.name.setText(name)
        form.name.selectAll()
        form.name.textChanged.connect(self._check)
        form.buttons.accepted.connect(self._rename)
        form.buttons.rejected.connect(self.reject)
        self.setMinimumWidth(theme.px(420))
        self._check()

    def _new(self) -> str:
        return " ".join(self.form.name.text().split())

    def _namesake(self) -> str | None:
        """Whoever else has the new name. A new spelling of one's own name is nobody else's."""
        other = self._context.store.person_named(self._new())
        is_respelt = name_key(self._new()) == name_key(self._old) and other != self._new()
        return None if other == self._old or is_respelt else other

    def _check(self) -> None:
        new, other = self._new(), self._namesake()
        self.ok_button.setText(self.tr("Merge") if other else self.tr("Rename"))
        if not other and (problem := name_problem(new)):
            self._say(problem, is_refusal=True)
        elif other:
            text = self.tr(
                "{new} plays here already. The matches of {old} become theirs, "
                "and that cannot be undone."
            )
            self._say(text.format(old=isolated(self._old), new=isolated(other)))
        else:
            self._say(self.tr("The name changes in every match, past and present."))

    def _say(self, text: str, is_refusal: bool = False) -> None:
        self.form.note.setText(text)
        widgets.set_role(self.form.note, "danger" if is_refusal else "muted")
        self.ok_button.setEnabled(not is_refusal)
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def _rename(self) -> None:
        new = self._namesake() or self._new()
        try:
            known_people.rename(self._context, self._old, new)
        except NameClash:
            text = self.tr("{old} and {new} have played each other, so they cannot be one person.")
            self._say(text.format(old=isolated(self._old), new=isolated(new)), is_refusal=True)
        except MatchInUse:
            text = self.tr("{old} is playing in another Mexican Train window. Close that first.")
            self._say(text.format(old=isolated(self._old)), is_refusal=True)
            self.ok_button.setEnabled(True)
        else:
            self.renamed.emit(new)
            self.accept()
