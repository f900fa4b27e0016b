"""Every action, with its shortcut and its place in the menus."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QMenu

from mextrain.gui.core.settings import Settings

Standard = QKeySequence.StandardKey
Keys = str | QKeySequence.StandardKey


class Actions(QObject):
    """Screens connect to the actions they answer, and enable them."""

    def __init__(self, window: QMainWindow, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._settings = settings
        self._switches: dict[str, QAction] = {}
        self._letters: dict[QAction, str] = {}
        self._shown_menus: list[QMenu] = []
        new = self._action

        self.home = new(Standard.New)
        self.daily = new()
        self.history = new("Ctrl+Shift+H")
        self.standings = new()
        self.back_up = new()
        self.restore = new()
        self.open = new(Standard.Open)
        self.export = new(Standard.Save)
        self.scores = new("F2")
        self.seats = new()
        self.latecomer = new()
        self.finish = new()
        self.preferences = new(Standard.Preferences, "Ctrl+,")
        self.quit = new(Standard.Quit, "Ctrl+Q")
        self.undo = new(Standard.Undo)
        self.redo = new(Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self.draw = new("D")
        self.pass_ = new("P")
        self.done = new("E")
        self.pause = new("W", "Pause")
        self.hint = new("H")
        self.recap = new("R")
        self.plan = new("B")
        self.arrange = new("A")
        self.arrange_longest = new()
        self.arrange_heaviest = new()
        self.sort = new("S")
        self.lay_plan = new("L")
        self.hide_hand = new("X")
        self.zoom_in = new(Standard.ZoomIn, "Ctrl+=")
        self.zoom_out = new(Standard.ZoomOut)
        self.close_up = self._switch("close_up", "C")
        self.tidy = new("Ctrl+0")
        self.lock = self._switch("lock_layout")
        self.log = self._switch("show_log", "Ctrl+L")
        self.tracker = self._switch("show_tracker", "Ctrl+T")
        self.mute = self._switch("muted")
        self.full_screen = new(Standard.FullScreen, "F11")
        self.help = new("F1", "?", Standard.HelpContents)
        self.tutorial = new()
        self.about = new()

        self.plan.setCheckable(True)
        self.full_screen.setCheckable(True)
        self.help.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self.preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        for action in (self.zoom_in, self.zoom_out):
            action.setAutoRepeat(True)
        settings.changed.connect(self._follow_setting)
        self.fill_menus()
        self.leave_table()

    def leave_table(self) -> None:
        """Turn off all that needs a table on the screen."""
        for action in (
            *(self.export, self.scores, self.seats, self.undo, self.redo, self.hint, self.pause),
            *(self.latecomer, self.finish),
            *(self.draw, self.pass_, self.done, self.sort, self.lay_plan, self.hide_hand),
            *(self.arrange, self.arrange_longest, self.arrange_heaviest),
            *(self.zoom_in, self.zoom_out, self.tidy, self.close_up, self.recap, self.plan),
        ):
            action.setEnabled(False)

    def fill_menus(self) -> None:
        """Build the menu bar in the language in force."""
        bar = self._window.menuBar()
        bar.clear()
        while self._shown_menus:
            self._shown_menus.pop().deleteLater()
        for title, entries in self._menus().items():
            menu = bar.addMenu(title)
            self._shown_menus.append(menu)
            for entry in entries:
                if entry is None:
                    menu.addSeparator()
                else:
                    self._name(*entry)
                    menu.addAction(entry[0])

    def _menus(self) -> dict[str, list[tuple[QAction, str] | None]]:
        return {
            self.tr("&Game"): [
                (self.home, self.tr("Start screen")),
                (self.daily, self.tr("Daily match")),
                (self.history, self.tr("History")),
                (self.standings, self.tr("Standings")),
                None,
                (self.open, self.tr("Open a match file…")),
                (self.export, self.tr("Export this match…")),
                (self.back_up, self.tr("Back up everything") + "…"),
                (self.restore, self.tr("Restore a backup") + "…"),
                None,
                (self.scores, self.tr("Score sheet")),
                (self.seats, self.tr("Leave or return to a seat") + "…"),
                (self.latecomer, self.tr("Someone arrives") + "…"),
                (self.finish, self.tr("Finish now") + "…"),
                None,
                (self.preferences, self.tr("Preferences") + "…"),
                (self.quit, self.tr("Quit")),
            ],
            self.tr("&Play"): [
                (self.undo, self.tr("Undo")),
                (self.redo, self.tr("Redo")),
                None,
                (self.draw, self.tr("Draw")),
                (self.pass_, self.tr("Pass")),
                (self.done, self.tr("Done")),
                None,
                (self.recap, self.tr("Show the last moves again")),
                (self.hint, self.tr("Hint")),
                (self.pause, self.tr("Pause or continue")),
            ],
            self.tr("&Rack"): [
                (self.plan, self.tr("Plan by clicking")),
                (self.arrange, self.tr("Build my train")),
                (self.arrange_longest, self.tr("Plan the longest train")),
                (self.arrange_heaviest, self.tr("Plan the heaviest train")),
                (self.sort, self.tr("Sort")),
                None,
                (self.lay_plan, self.tr("Lay my plan")),
                (self.hide_hand, self.tr("Hide my tiles")),
            ],
            self.tr("&View"): [
                (self.close_up, self.tr("Close-up")),
                (self.zoom_in, self.tr("Zoom in")),
                (self.zoom_out, self.tr("Zoom out")),
                (self.tidy, self.tr("Tidy table")),
                (self.lock, self.tr("Lock the trains in place")),
                None,
                (self.log, self.tr("Move log")),
                (self.tracker, self.tr("Unseen tiles")),
                None,
                (self.mute, self.tr("Mute")),
                (self.full_screen, self.tr("Full screen")),
            ],
            self.tr("&Help"): [
                (self.help, self.tr("How to play")),
                (self.tutorial, self.tr("Learn to play")),
                None,
                (self.about, self.tr("About Mexican Train")),
            ],
        }

    def _action(self, *keys: Keys) -> QAction:
        action = QAction(self)
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.setAutoRepeat(False)
        sequences = [
            sequence
            for key in keys
            for sequence in (
                [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
        ]
        # A key listed twice would be ambiguous, and so do nothing.
        sequences = list({each.toString(): each for each in sequences}.values())
        if keys and isinstance(keys[0], str) and len(keys[0]) == 1:
            # A Mac's menu bar would answer a bare letter from every window, and repeat it.
            self._letters[action] = keys[0]
            shortcut = QShortcut(self._window)
            shortcut.setKeys(sequences)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(action.trigger)
            action.enabledChanged.connect(shortcut.setEnabled)
        else:
            action.setShortcuts(sequences)
        self._window.addAction(action)
        return action

    def _name(self, action: QAction, name: str) -> None:
        """A button takes the action's `iconText` and `toolTip`, and the menu its `text`."""
        letter = self._letters.get(action)
        key = letter or action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setIconText(name)
        action.setToolTip(f"{name} ({key})" if key else name)
        if not letter:
            action.setText(name)
        elif self._window.menuBar().isNativeMenuBar():
            action.setText(action.toolTip())
        else:
            action.setText(f"{name}\t{letter}")

    def _switch(self, setting: str, *keys: Keys) -> QAction:
        action = self._switches[setting] = self._action(*keys)
        action.setCheckable(True)
        action.setChecked(getattr(self._settings, setting))
        action.toggled.connect(lambda is_on: setattr(self._settings, setting, is_on))
        return action

    def _follow_setting(self, name: str) -> None:
        if name in self._switches:
            self._switches[name].setChecked(getattr(self._settings, name))
