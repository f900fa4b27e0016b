"""What this program is, and what it is made with."""

import platform

import PySide6
from PySide6.QtCore import qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from mextrain import __version__, bots
from mextrain.gui import theme
from mextrain.gui.dialogs.about_form import Ui_AboutForm
from mextrain.gui.widgets.layouts import fit_to_screen
from mextrain.paths import resource


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_AboutForm()
        ui.setupUi(self)
        icon = QIcon(str(resource("icons", "mextrain-512.png")))
        ui.icon.setPixmap(icon.pixmap(theme.px(96)))
        ui.version.setText(self.tr("Version {version}").format(version=__version__))
        ui.kernel.setText(
            self.tr(
                "Expert’s search is not compiled here, so it searches less. Installing the game "
                "again on a computer with a C compiler gives it its full strength."
            )
        )
        ui.kernel.setHidden(bots.kernel_is_compiled())
        made_with = self.tr(
            "Made with Python {python}, Qt {qt} and PySide6 {pyside}. Qt and PySide6 are used "
            "under the GNU Lesser General Public License, version 3."
        )
        ui.made_with.setText(
            made_with.format(
                python=platform.python_version(), qt=qVersion(), pyside=PySide6.__version__
            )
        )
        ui.about_qt.clicked.connect(QApplication.aboutQt)
        ui.close.clicked.connect(self.accept)
        fit_to_screen(self, 560, 400)
