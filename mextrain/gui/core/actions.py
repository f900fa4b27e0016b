"""Every action, with its shortcut and its place in the menus."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QMenu, QStyleFactory

from mextrain.gui.core.settings import Settings
from mextrain.words.phrases import tr

Standard = QKeySequence.StandardKey
Name = Callable[[], str]  # asked again when the language changes
Keys = str | QKeySequence.StandardKey
Entries = list[tuple[QAction, Name] | None]
Reasons = Mapping[QAction, Callable[[], str]]  # why each is greyed out, or "" to leave it out


class Actions(QObject):
    """Screens connect to the actions they answer, and enable them."""

    def __init__(self, window: QMainWindow, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._settings = settings
        self._switches: dict[str, QAction] = {}
        self._letters: dict[QAction, str] = {}
        self._menus: dict[QMenu, tuple[Name, Entries]] = {}
        self._reasons: Reasons = {}
        self._at_table: list[QAction] = []
        new, at_table, switch = self._action, self._table_action, self._switch

        def menu(title: Name) -> None:
            made = window.menuBar().addMenu("")
            self._entries: Entries = []
            self._menus[made] = title, self._entries
            made.aboutToShow.connect(partial(self._fill, made))

        def gap() -> None:
            self._entries.append(None)

        menu(lambda: tr("&Game"))
        self.home = new(lambda: tr("Start screen"), Standard.New)
        self.daily = new(lambda: tr("Daily match"))
        self.history = new(lambda: tr("History"), "Ctrl+Shift+H")
        self.standings = new(lambda: tr("Standings"))
        gap()
        self.open = new(lambda: tr("Open a match file…"), Standard.Open)
        self.export = at_table(lambda: tr("Export this match…"), Standard.Save)
        self.back_up = new(lambda: tr("Back up everything") + "…")
        self.restore = new(lambda: tr("Restore a backup") + "…")
        gap()
        self.scores = at_table(lambda: tr("Score sheet"), "F2")
        self.seats = at_table(lambda: tr("Leave or return to a seat") + "…")
        self.latecomer = at_table(lambda: tr("Someone arrives") + "…")
        self.finish = at_table(lambda: tr("Finish now") + "…")
        gap()
        self.preferences = new(lambda: tr("Preferences") + "…", Standard.Preferences, "Ctrl+,")
        self.quit = new(lambda: tr("Quit"), Standard.Quit, "Ctrl+Q")

        menu(lambda: tr("&Play"))
        self.undo = at_table(lambda: tr("Undo"), Standard.Undo)
        self.redo = at_table(lambda: tr("Redo"), Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        gap()
        self.draw = at_table(lambda: tr("Draw"), "D")
        self.pass_ = at_table(lambda: tr("Pass"), "P")
        self.done = at_table(lambda: tr("Done"), "E")
        gap()
        self.recap = at_table(lambda: tr("Show the last moves again"), "R")
        self.hint = at_table(lambda: tr("Hint"), "H")
        self.pause = at_table(lambda: tr("Pause or continue"), "W", "Pause")

        menu(lambda: tr("&Rack"))
        self.plan = at_table(lambda: tr("Plan by clicking"), "B")
        self.arrange = at_table(lambda: tr("Build my train"), "A")
        self.arrange_longest = at_table(lambda: tr("Plan the longest train"))
        self.arrange_heaviest = at_table(lambda: tr("Plan the heaviest train"))
        self.sort = at_table(lambda: tr("Sort"), "S")
        gap()
        self.lay_plan = at_table(lambda: tr("Lay my plan"), "L")
        self.hide_hand = at_table(lambda: tr("Hide my tiles"), "X")

        menu(lambda: tr("&View"))
        self.close_up = switch(lambda: tr("Close-up"), "close_up", "C")
        self.zoom_in = at_table(lambda: tr("Zoom in"), Standard.ZoomIn, "Ctrl+=")
        self.zoom_out = at_table(lambda: tr("Zoom out"), Standard.ZoomOut)
        self.tidy = at_table(lambda: tr("Tidy table"), "Ctrl+0")
        self.lock = switch(lambda: tr("Lock the trains in place"), "lock_layout")
        gap()
        self.log = switch(lambda: tr("Move log"), "show_log", "Ctrl+L")
        self.tracker = switch(lambda: tr("Unseen tiles"), "show_tracker", "Ctrl+T")
        gap()
        self.mute = switch(lambda: tr("Mute"), "muted")
        self.full_screen = new(lambda: tr("Full screen"), Standard.FullScreen, "F11")

        menu(lambda: tr("&Help"))
        self.help = new(lambda: tr("How to play"), "F1", "?", Standard.HelpContents)
        self.tutorial = new(lambda: tr("Learn to play"))
        gap()
        self.about = new(lambda: tr("About Mexican Train"))

        self._at_table += [self.close_up, self.lock, self.log, self.tracker]
        self.plan.setCheckable(True)
        self.full_screen.setCheckable(True)
        self.help.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self.preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        for action in (self.zoom_in, self.zoom_out):
            action.setAutoRepeat(True)
        changed = QTimer(self, singleShot=True, interval=0)
        changed.timeout.connect(self._refill_open_menu)
        for action in self._at_table:
            action.enabledChanged.connect(lambda: changed.start())
        settings.changed.connect(self._follow_setting)
        self.name_menus()

    def leave_table(self) -> None:
        """Turn off all that needs a table on the screen."""
        for action in self._at_table:
            action.setEnabled(False)
        self._reasons = {}

    def name_menus(self) -> None:
        """Name the menus and their actions in the language in force."""
        for menu, (title, entries) in self._menus.items():
            menu.setTitle(title())
            for action, name in filter(None, entries):
                self._name(action, name())

    def suit_page(self, reasons: Reasons) -> None:
        """Show only the menus that have something for a new page."""
        self._reasons = reasons
        for menu in self._menus:
            self._fill(menu)
            menu.menuAction().setVisible(any(each.text() for each in menu.actions()))

    def explain_grey(self, menu: QMenu) -> None:
        """Put the reason beside each grey entry, and take out those that have none."""
        for action in menu.actions():
            if not action.isEnabled():
                if reason := self._reasons.get(action, str)():
                    told = QAction(self._beside(action.iconText(), reason.replace("&", "&&")), menu)
                    told.setIconText(action.iconText())
                    told.setEnabled(False)
                    menu.insertAction(action, told)
                menu.removeAction(action)
        # Unlike Fusion, this style lets the keys, and so a screen reader, stop on a grey entry.
        if self._reasons and not menu.testAttribute(Qt.WidgetAttribute.WA_SetStyle):
            menu.setStyle(style := QStyleFactory.create("Windows"))
            style.setParent(menu)

    def keys_by_menu(self) -> dict[str, tuple[tuple[str, str], ...]]:
        """Each menu's title, with the key and the name of each entry that has a key."""
        return {
            title().replace("&", ""): tuple(
                (key, name()) for each, name in filter(None, entries) if (key := self._key(each))
            )
            for title, entries in self._menus.values()
        }

    def _fill(self, menu: QMenu) -> None:
        menu.clear()
        for entry in self._menus[menu][1]:
            if entry:
                menu.addAction(entry[0])
            else:
                menu.addSeparator()
        self.explain_grey(menu)

    def _refill_open_menu(self) -> None:
        """The match goes on under an open menu. The keyboard stays on its entry."""
        for menu in filter(QMenu.isVisible, self._menus):
            active = menu.activeAction()
            name = active and active.iconText()
            self._fill(menu)
            for action in menu.actions():
                if action.iconText() == name:
                    menu.setActiveAction(action)

    def _key(self, action: QAction) -> str:
        native = QKeySequence.SequenceFormat.NativeText
        return self._letters.get(action) or action.shortcut().toString(native)

    def _action(self, name: Name, *keys: Keys) -> QAction:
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
        self._entries.append((action, name))
        return action

    def _table_action(self, name: Name, *keys: Keys) -> QAction:
        self._at_table.append(action := self._action(name, *keys))
        return action

    def _name(self, action: QAction, name: str) -> None:
        """A button takes the action's `iconText` and `toolTip`, and the menu its `text`."""
        key = self._key(action)
        action.setIconText(name)
        action.setToolTip(f"{name} ({key})" if key else name)
        action.setText(self._beside(name, key) if action in self._letters else name)

    def _beside(self, name: str, note: str) -> str:
        is_native = self._window.menuBar().isNativeMenuBar()
        return f"{name} ({note})" if is_native else f"{name}  \t{note}"

    def _switch(self, name: Name, setting: str, *keys: Keys) -> QAction:
        action = self._switches[setting] = self._action(name, *keys)
        action.setCheckable(True)
        action.setChecked(getattr(self._settings, setting))
        action.toggled.connect(lambda is_on: setattr(self._settings, setting, is_on))
        return action

    def _follow_setting(self, name: str) -> None:
        if name in self._switches:
            self._switches[name].setChecked(getattr(self._settings, name))
