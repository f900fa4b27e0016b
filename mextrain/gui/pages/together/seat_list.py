"""The seats of a shared table, with what the host can do about each."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QHBoxLayout, QMenu, QVBoxLayout, QWidget

from mextrain.engine import LADDER
from mextrain.gui import theme, widgets
from mextrain.gui.pages.together.client import TableClient, is_computer, is_missing
from mextrain.gui.pages.together.help import TableDialog
from mextrain.gui.pages.together.invitation import Invitation
from mextrain.gui.text import isolated
from mextrain.gui.theme.signs import paint_token
from mextrain.gui.widgets.button_row import ButtonRow
from mextrain.gui.widgets.controls import steady_button
from mextrain.host.state import Json
from mextrain.host.wire import WireSeat
from mextrain.words.rule_words import level_name

AIDS_KEY = "together/aids"


class _Token(QWidget):
    def __init__(self, seat: int) -> None:
        super().__init__()
        self._seat = seat
        self.is_faint = False
        self.setFixedSize(theme.px(36), theme.px(36))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(0.3 if self.is_faint else 1)
            paint_token(painter, self._seat, QRectF(self.rect()).adjusted(2, 2, -2, -2))


class TableSeatRow(QWidget):
    """It stays while its seat does, so that news does not take the focus away."""

    def __init__(self, client: TableClient, seat: int) -> None:
        super().__init__()
        self._client, self._seat = client, seat
        self._token = _Token(seat)
        self.name = widgets.label(wrap=True)
        self.status = widgets.label(role="muted", wrap=True)
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._fill_menu)
        self.button = widgets.button(self.tr("Change") + "  ")
        self.button.setMenu(self.menu)
        lines = QVBoxLayout()
        lines.setSpacing(0)
        lines.addWidget(self.name)
        lines.addWidget(self.status)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(theme.px(10))
        layout.addWidget(self._token)
        layout.addLayout(lines, 1)
        layout.addWidget(self.button)
        self.setMinimumHeight(theme.px(46))

    def show_place(self, place: WireSeat) -> None:
        client, name = self._client, isolated(place["name"] or "")
        phase = client.state["phase"]
        self._token.is_faint = place["empty"] or is_missing(place)
        self._token.update()
        awaited = self.tr("Waiting for {name}…").format(name=isolated(place["expected"] or ""))
        empty = awaited if place["expected"] else self.tr("Waiting for a guest…")
        self.name.setText(name or empty)
        widgets.set_role(self.name, "strong" if place["name"] else "muted")
        is_own = self._seat in client.seats
        self.status.setText(self.tr("At this computer") if is_own and not place["away"] else "")
        self.status.setText(
            self.status.text() or client.words.seat_status(client.state, self._seat)
        )
        self.status.setVisible(bool(self.status.text()))
        widgets.set_role(self.status, "danger" if place["name"] and is_missing(place) else "muted")
        is_open = phase == "lobby" or (phase != "over" and not is_computer(place))
        self.button.setVisible(bool(client.hosting) and is_open)
        text = self.tr("Change seat {number}: {name}")
        self.button.setAccessibleName(text.format(number=self._seat + 1, name=name))

    def _fill_menu(self) -> None:
        state, seat, menu = self._client.state, self._seat, self.menu
        place, is_lobby = state["seats"][seat], state["phase"] == "lobby"
        order = partial(self._client.order, who=place["who"])
        menu.clear()
        if is_lobby and is_computer(place):
            menu.addAction(
                self.tr("Free the seat for a guest"), partial(order, f"stand_in:{seat}:")
            )
        if place["away"]:
            menu.addAction(self.tr("Hand the seat back"), partial(order, f"stand_in:{seat}:"))
        if place["empty"] or is_computer(place) or not is_lobby:
            text = self.tr("Seat a computer: {level}") if is_lobby else self.tr("Stand-in: {level}")
            for level in LADDER:
                do = partial(order, f"stand_in:{seat}:{level}")
                menu.addAction(text.format(level=level_name(level)), do)
        menu.addSeparator()
        if is_lobby:
            for text, step in ((self.tr("Move up"), -1), (self.tr("Move down"), 1)):
                other = (seat + step) % len(state["seats"])
                menu.addAction(text, partial(order, f"swap:{seat}:{other}"))
        if place["name"] and not is_computer(place):
            menu.addAction(self.tr("Move to another phone…"), partial(self._ask_to_reseat, place))
        if seat in self._client.guests:
            menu.addAction(self.tr("Remove from the table…"), partial(self._ask_to_remove, place))

    def _ask_to_remove(self, place: WireSeat) -> None:
        text = self.tr("Remove {name}? The table is then locked, so that nobody new can join.")
        remove = partial(self._client.order, f"remove:{self._seat}", who=place["who"])
        widgets.ask(
            self.window(),
            text.format(name=isolated(place["name"] or "")),
            self.tr("Remove"),
            remove,
        )

    def _ask_to_reseat(self, place: WireSeat) -> None:
        text = self.tr(
            "You get a code that gives the seat of {name}, with its tiles, to the first phone that "
            "scans it. The device that has the seat now loses it."
        )
        # This row may be gone by then: a seat of this computer takes its page with it.
        show = partial(SeatCodeDialog.offer, self._client, self.window())
        reseat = partial(self._client.order, f"reseat:{self._seat}", show, who=place["who"])
        if place["empty"]:
            reseat()
        else:
            text = text.format(name=isolated(place["name"] or ""))
            widgets.ask(self.window(), text, self.tr("Show the code"), reseat)


class SeatCodeDialog(TableDialog):
    """The link that gives a seat away. It closes once the seat is taken."""

    def __init__(self, client: TableClient, parent: QWidget, answer: Json) -> None:
        super().__init__(parent, 560, 560)
        assert client.hosting
        self._client, self._seat = client, answer["told"][-1][1]
        name = answer["seats"][self._seat]["name"]
        self.setWindowTitle(self.tr("For {name} only").format(name=isolated(name)))
        path = client.hosting.path + answer["link"]
        self.invitation = Invitation(client.hosting.listener, path, self.windowTitle())
        self.column.addWidget(self.invitation)
        client.changed.connect(self._follow)
        client.destroyed.connect(self.reject)

    @classmethod
    def offer(cls, client: TableClient, parent: QWidget, answer: Json) -> None:
        cls(client, parent, answer).open()

    def _follow(self) -> None:
        if not any(seat["empty"] for seat in self._client.state["seats"][self._seat :][:1]):
            self.accept()


class SeatList(QFrame):
    """Everyone at the table, those who wait to be let in, and the table's terms."""

    def __init__(self, client: TableClient) -> None:
        super().__init__()
        self._client = client
        self.setProperty("role", "card")
        self.rows: list[TableSeatRow] = []
        self.game = widgets.label(role="strong", wrap=True)
        self.terms = widgets.label(role="muted", wrap=True)
        self.knock = QFrame()
        self.knock.setProperty("role", "warning")
        self.knock_text = widgets.label(wrap=True)
        self.admit_button = steady_button(self.tr("Let in"), partial(self._answer, "admit"))
        self.refuse_button = steady_button(self.tr("Turn away"), partial(self._answer, "refuse"))
        self._knocker: int | None = None
        self.aids = {aid: QCheckBox(name) for aid, name in client.words.aid_names().items()}
        self.lock = QCheckBox(self.tr("Lock the table"))
        self.lock.clicked.connect(lambda is_on: client.order("lock" if is_on else "unlock"))
        self._lay_out()
        client.changed.connect(self._follow)
        self._follow()

    def _lay_out(self) -> None:
        knock = QHBoxLayout(self.knock)
        knock.addWidget(self.knock_text, 1)
        knock.addWidget(self.admit_button)
        knock.addWidget(self.refuse_button)
        self._lines = QVBoxLayout()
        self._lines.setSpacing(theme.margin(8))
        boxes = ButtonRow()
        widgets.label(self.tr("Allow:")).setParent(boxes)
        for box in self.aids.values():
            box.setParent(boxes)
            box.setAccessibleName(self.tr("Allow: {aid}").format(aid=box.text()))
            box.clicked.connect(self._set_aids)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(*[theme.margin(14)] * 4)
        layout.setSpacing(theme.margin(8))
        layout.addWidget(self.knock)
        layout.addLayout(self._lines)
        layout.addStretch()
        for widget in (self.game, self.terms, boxes, self.lock):
            layout.addWidget(widget)
        self.knock.hide()
        for widget in (boxes, self.lock):
            widget.setVisible(bool(self._client.hosting))

    def _follow(self) -> None:
        state = self._client.state
        while len(self.rows) < len(state["seats"]):
            self.rows.append(TableSeatRow(self._client, len(self.rows)))
            self._lines.addWidget(self.rows[-1])
        for seat, row in enumerate(self.rows):
            row.setVisible(seat < len(state["seats"]))
        for row, place in zip(self.rows, state["seats"], strict=False):
            row.show_place(place)
        terms = [self._client.words.aids(state)]
        if state["locked"]:
            terms.append(self.tr("Nobody new can join."))
        if state["watchers"]:
            terms.append(self.tr("%n watching.", "", state["watchers"]))
        self.game.setText(" · ".join(self._client.words.game(state)))
        self.terms.setText(" ".join(terms))
        self.lock.setChecked(state["locked"])
        for aid, box in self.aids.items():
            box.setChecked(aid in state["offers"])
        self._show_knock()

    def _show_knock(self) -> None:
        knocks = {each["number"]: each["name"] for each in self._client.state["waiting"]}
        number = next(iter(knocks), None)
        self.knock.setVisible(number is not None)
        if number is not None and number != self._knocker:
            text = self.tr("{name} asks to join from another computer.")
            self.knock_text.setText(text.format(name=isolated(knocks[number])))
            widgets.announce(self, self.knock_text.text())
            self.admit_button.renew()
            self.refuse_button.renew()
        self._knocker = number

    def _answer(self, word: str) -> None:
        self._client.order(f"{word}:{self._knocker}")

    def _set_aids(self) -> None:
        aids = [aid for aid, box in self.aids.items() if box.isChecked()]
        self._client.context.settings.remember(AIDS_KEY, aids)
        self._client.order("set_up", aids=aids)
