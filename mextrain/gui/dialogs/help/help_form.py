# Compiled from help.ui by tools/build_forms.py: do not edit. 4c796354eef8d42d
# mypy: ignore-errors
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QListWidget, QPushButton, QVBoxLayout
from mextrain.gui.dialogs.help.page import HelpPage

class Ui_HelpForm(object):

    def setupUi(self, HelpForm) -> None:
        if not HelpForm.objectName():
            HelpForm.setObjectName('HelpForm')
        self.outer = QVBoxLayout(HelpForm)
        self.outer.setSpacing(10)
        self.outer.setObjectName('outer')
        self.outer.setContentsMargins(14, 14, 14, 14)
        self.columns = QHBoxLayout()
        self.columns.setSpacing(10)
        self.columns.setObjectName('columns')
        self.columns.setContentsMargins(0, 0, 0, 0)
        self.topics = QListWidget(HelpForm)
        self.topics.setObjectName('topics')
        self.topics.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.columns.addWidget(self.topics)
        self.page = HelpPage(HelpForm)
        self.page.setObjectName('page')
        self.columns.addWidget(self.page)
        self.columns.setStretch(1, 1)
        self.outer.addLayout(self.columns)
        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.setObjectName('buttons')
        self.buttons.setContentsMargins(0, 0, 0, 0)
        self.rules = QLabel(HelpForm)
        self.rules.setObjectName('rules')
        self.rules.setTextFormat(Qt.TextFormat.PlainText)
        self.rules.setWordWrap(True)
        self.rules.setProperty('role', 'muted')
        self.buttons.addWidget(self.rules)
        self.print_card = QPushButton(HelpForm)
        self.print_card.setObjectName('print_card')
        self.print_card.setAutoDefault(False)
        self.buttons.addWidget(self.print_card)
        self.next = QPushButton(HelpForm)
        self.next.setObjectName('next')
        self.next.setAutoDefault(False)
        self.buttons.addWidget(self.next)
        self.close = QPushButton(HelpForm)
        self.close.setObjectName('close')
        self.close.setAutoDefault(False)
        self.close.setProperty('role', 'primary')
        self.buttons.addWidget(self.close)
        self.buttons.setStretch(0, 1)
        self.outer.addLayout(self.buttons)
        self.retranslateUi(HelpForm)
        self.close.setDefault(True)
        QMetaObject.connectSlotsByName(HelpForm)

    def retranslateUi(self, HelpForm) -> None:
        HelpForm.setWindowTitle(QCoreApplication.translate('HelpForm', 'How to play', None))
        self.topics.setAccessibleName(QCoreApplication.translate('HelpForm', 'Topics', None))
        self.print_card.setText(QCoreApplication.translate('HelpForm', 'Print…', None))
        self.print_card.setAccessibleName(QCoreApplication.translate('HelpForm', 'Print the rule card…', None))
        self.next.setText(QCoreApplication.translate('HelpForm', 'Next topic', None))
        self.close.setText(QCoreApplication.translate('HelpForm', 'Close', None))
