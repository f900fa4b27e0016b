"""The way to everything in a window, so that tests need not know where it is kept."""

from PySide6.QtWidgets import QMessageBox

from mextrain.gui.app import trial_run
from mextrain.gui.app.session import LocalSession
from mextrain.gui.app.trial_run import RobotError, wait_until


class Robot(trial_run.Robot):
    @property
    def replay(self):
        return self.navigator.replay_page

    @property
    def warning_bar(self):
        return self.window.warning_bar

    def dialogs(self, kind):
        """Those of a kind that are showing."""
        return [each for each in self.window.findChildren(kind) if each.isVisible()]

    def dialog(self, kind):
        """The newest of a kind, once one is showing."""
        wait_until(lambda: self.dialogs(kind), f"a {kind.__name__}")
        return self.dialogs(kind)[-1]

    def message(self):
        return self.dialog(QMessageBox).text()

    @property
    def match(self):
        """The match that the window hosts, with all its tiles."""
        if not (session := self.navigator.session) or (match := session.match) is None:
            raise RobotError("the window holds no match")
        return match

    @property
    def saved(self):
        if not isinstance(self.navigator.session, LocalSession):
            raise RobotError("the window holds no saved match")
        return self.navigator.session.saved
