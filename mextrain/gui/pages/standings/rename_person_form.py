# Compiled from rename_person.ui by tools/build_forms.py: do not edit. 627c4b985078c366
# mypy: ignore-errors
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QLineEdit, QVBoxLayout

class Ui_RenameForm(object):

    def setupUi(self, RenameForm) -> None:
        if not RenameForm.objectName():
            RenameForm.setObjectName('RenameForm')
        self.layout = QVBoxLayout(RenameForm)
        self.layout.setSpacing(10)
        self.layout.setObjectName('layout')
        self.layout.setContentsMargins(16, 16, 16, 16)
        self.prompt = QLabel(RenameForm)
        self.prompt.setObjectName('prompt')
        self.prompt.setWordWrap(True)
        self.prompt.setTextFormat(Qt.PlainText)
        self.layout.addWidget(self.prompt)
        self.name = QLineEdit(RenameForm)
        self.name.setObjectName('name')
        self.layout.addWidget(self.name)
        self.note = QLabel(RenameForm)
        self.note.setObjectName('note')
        self.note.setWordWrap(True)
        self.note.setTextFormat(Qt.PlainText)
        self.layout.addWidget(self.note)
        self.buttons = QDialogButtonBox(RenameForm)
        self.buttons.setObjectName('buttons')
        self.buttons.setStandardButtons(QDialogButtonBox.Cancel | QDialogButtonBox.Ok)
        self.layout.addWidget(self.buttons)
        self.retranslateUi(RenameForm)
        QMetaObject.connectSlotsByName(RenameForm)

    def retranslateUi(self, RenameForm) -> None:
        RenameForm.setWindowTitle(QCoreApplication.translate('RenameForm', 'Rename a person', None))
        self.name.setAccessibleName(QCoreApplication.translate('RenameForm', 'New name', None))
