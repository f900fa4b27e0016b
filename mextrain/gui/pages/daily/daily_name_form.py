# Compiled from daily_name.ui by tools/build_forms.py: do not edit. 91dee1efd4456af0
# mypy: ignore-errors
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout

class Ui_DailyName(object):

    def setupUi(self, DailyName) -> None:
        if not DailyName.objectName():
            DailyName.setObjectName('DailyName')
        self.column = QVBoxLayout(DailyName)
        self.column.setSpacing(8)
        self.column.setObjectName('column')
        self.column.setContentsMargins(18, 18, 18, 18)
        self.prompt = QLabel(DailyName)
        self.prompt.setObjectName('prompt')
        self.prompt.setTextFormat(Qt.TextFormat.PlainText)
        self.prompt.setWordWrap(True)
        self.column.addWidget(self.prompt)
        self.name = QLineEdit(DailyName)
        self.name.setObjectName('name')
        self.column.addWidget(self.name)
        self.problem = QLabel(DailyName)
        self.problem.setObjectName('problem')
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)
        self.problem.setProperty('role', 'danger')
        self.column.addWidget(self.problem)
        self.buttons = QHBoxLayout()
        self.buttons.setObjectName('buttons')
        self.gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)
        self.buttons.addItem(self.gap)
        self.cancel = QPushButton(DailyName)
        self.cancel.setObjectName('cancel')
        self.cancel.setAutoDefault(False)
        self.buttons.addWidget(self.cancel)
        self.ok = QPushButton(DailyName)
        self.ok.setObjectName('ok')
        self.ok.setProperty('role', 'primary')
        self.buttons.addWidget(self.ok)
        self.column.addLayout(self.buttons)
        self.prompt.setBuddy(self.name)
        self.retranslateUi(DailyName)
        self.ok.clicked.connect(DailyName.accept)
        self.cancel.clicked.connect(DailyName.reject)
        self.ok.setDefault(True)
        QMetaObject.connectSlotsByName(DailyName)

    def retranslateUi(self, DailyName) -> None:
        DailyName.setWindowTitle(QCoreApplication.translate('DailyName', 'Who is playing?', None))
        self.prompt.setText(QCoreApplication.translate('DailyName', 'Your name, as the leaderboard will show it:', None))
        self.name.setAccessibleName(QCoreApplication.translate('DailyName', 'Your name', None))
        self.cancel.setText(QCoreApplication.translate('DailyName', 'Cancel', None))
        self.ok.setText(QCoreApplication.translate('DailyName', 'OK', None))
