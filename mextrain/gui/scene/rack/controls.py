"""The status line, pip count and buttons that lie over the rack."""

from PySide6.QtCore import QObject, QRect, QSize, Qt
from PySide6.QtWidgets import QWidget

from mextrain.gui import theme
from mextrain.gui.core.actions import Actions
from mextrain.gui.scene.rack.geometry import PAD, RackFrame
from mextrain.gui.scene.table.scene import TableScene
from mextrain.gui.widgets import set_role
from mextrain.gui.widgets.controls import ActionButton, FittedLabel, StatusLine
from mextrain.words.move_words import MoveWords

MARGIN = 12


class RackControls(QObject):
    def __init__(self, scene: TableScene, actions: Actions, widget: QWidget) -> None:
        super().__init__(widget)
        self._scene = scene
        self._growth = 1.0
        ink = theme.colours().on_wood
        self.status = StatusLine(widget, 17, ink, bold=True)
        self.pips = FittedLabel(widget, 14, ink)
        self.plan = ActionButton(actions.plan, widget, self.tr("Plan"))
        self.plan.setCheckable(True)
        actions.plan.toggled.connect(self.plan.setChecked)
        self.draw = ActionButton(actions.draw, widget)
        self.pass_ = ActionButton(actions.pass_, widget)
        self.done = ActionButton(actions.done, widget)
        self.lay_plan = ActionButton(actions.lay_plan, widget)
        self._lay_now = self.lay_plan.text()
        self.arrange = ActionButton(actions.arrange, widget)
        self.sort = ActionButton(actions.sort, widget)
        self._tools = [self.plan, self.arrange, self.sort]
        self._moves = [self.draw, self.pass_]
        if scene.picture.view.rules.has_opening:
            self._moves.append(self.done)
        self.done.hide()
        for button in (self.draw, self.pass_, self.done):
            set_role(button, "move")
        for button in (self.lay_plan, *self._tools):
            set_role(button, "rack")
        self.pips.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.frame = self._measure()
        scene.laid_out.connect(self._follow_scene)

    def suit(self, window: QSize) -> None:
        """In a large window the words grow as the tiles do, unless the size setting has done so."""
        is_large = window.width() >= 1600 and window.height() >= 880
        growth = max(1, 1.3 / theme.scale()) if is_large else 1
        if growth == self._growth:
            return
        self._growth = growth
        for label in (self.status, self.pips):
            label.growth = growth
        for buttons, size in ((self._moves, 16), ((self.lay_plan, *self._tools), 14)):
            for button in buttons:
                button.setStyleSheet(f"QPushButton {{ font-size: {self._px(size)}px; }}")
        self.frame = self._measure()

    def _px(self, length: float) -> int:
        return theme.px(length * self._growth)

    def _measure(self) -> RackFrame:
        def widest(*buttons: QWidget) -> int:
            return max(self._px(92), *(button.sizeHint().width() for button in buttons))

        return RackFrame(
            top=self._px(26) + 14,
            left=MARGIN + widest(*self._tools) + PAD,
            right=MARGIN + widest(*self._moves) + PAD,
            buttons=3 * (self.draw.sizeHint().height() + 3),
        )

    def _follow_scene(self) -> None:
        scene, frame = self._scene, self.frame
        view, area = scene.picture.view, scene.rack_area.toRect()
        has_hand = view.seat is not None
        left, top = int(frame.left - MARGIN - PAD), area.top() + int(frame.top)
        right = int(frame.right - MARGIN - PAD)
        height = int(scene.rack.layout.wells_height)

        pips = self.tr("%n pip(s) in hand", "", view.rules.score(view.hand))
        blanks = MoveWords().blanks_count(view.rules, view.hand)
        self.pips.setText(f"{pips} ({blanks})" if blanks else pips)
        self.lay_plan.setVisible(view.seat is not None and not view.opened[view.seat])
        is_early = view.rules.opening == "chain" and not view.legal
        text = self.tr("Lay on my turn") if is_early else self._lay_now
        self.lay_plan.setText("✓ " * scene.picture.is_plan_waiting + text)
        self.pips.setVisible(has_hand)

        line = QRect(MARGIN + 2, area.top() + 4, area.width() - 2 * MARGIN - 2, int(frame.top) - 6)
        for widget in (self.pips, self.lay_plan):
            if not widget.isHidden():
                width = min(widget.sizeHint().width(), area.width() // 4)
                widget.setGeometry(line.right() - width, line.top() + 1, width, line.height() - 3)
                line.setRight(widget.x() - MARGIN)
        self.status.setGeometry(line)

        columns = ((self._tools, MARGIN, left), (self._moves, area.right() - MARGIN - right, right))
        for buttons, x, width in columns:
            pitch = (height + 4) / len(buttons)
            for index, button in enumerate(buttons):
                button.setVisible(has_hand)
                button.setGeometry(x, top + round(index * pitch), width, int(pitch) - 4)
