"""The seats of a shared table, with what the host can do about each."""

from functools import partial
from itertools import count

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QFrame, QWidget

from mextrain.engine import MAX_NAME_LENGTH, name_key
from mextrain.gui import theme, widgets
from mextrain.gui.pages.play.seat_dialogs import seat_choices, take_over_text
from mextrain.gui.pages.together.client import TableClient, is_computer, is_missing
from mextrain.gui.text import isolated
from mextrain.gui.theme.signs import paint_token
from mextrain.gui.widgets.button_row import button_row
from mextrain.gui.widgets.controls import steady_button
from mextrain.host import StandIn
from mextrain.host.wire import WireKnock, WireSeat

AIDS_KEY = "together/aids"


class TableSeatRow(QWidget):
    """It stays while its seat does, so that news does not take the focus away."""

    def __init__(self, client: TableClient, seat: int) -> None:
        super().__init__()
        self._client, self._seat = client, seat
        self._token, self._is_faint = QWidget(), False
        self._token.setFixedSize(theme.px(32), theme.px(32))
        self.name = widgets.label(wrap=True)
        self.status = widgets.label(role="muted", wrap=True)
        self.button = widgets.menu_button(self.tr("Change"))
        self.menu = self.button.menu()
        self.menu.aboutToShow.connect(self._fill_menu)
        lines = widgets.column(self.name, self.status, spacing=0)
        widgets.row(self._token, (lines, 1), self.button, on=self, margins=0, spacing=theme.px(10))
        self.setMinimumHeight(theme.px(46))

    def show_place(self, place: WireSeat) -> None:
        client, name = self._client, isolated(place["name"] or "")
        phase = client.state["phase"]
        self._is_faint = place["empty"] or is_missing(place)
        self.update()
        awaited = self.tr("Meant for {name}").format(name=isolated(place["expected"] or ""))
        empty = awaited if place["expected"] else self.tr("Free seat")
        self.name.setText(name or empty)
        widgets.set_role(self.name, "strong" if place["name"] else "muted")
        is_own = self._seat in client.seats
        status = client.words.seat_status(client.state, self._seat)
        if self._is_known(place):
            status = " · ".join(filter(None, [status, self.tr("Has played here before")]))
        self.status.setText(self.tr("At this computer") if is_own and not place["away"] else status)
        self.status.setVisible(bool(self.status.text()))
        widgets.set_role(self.status, "danger" if place["name"] and is_missing(place) else "muted")
        is_playing = phase in ("play", "scores") and not is_computer(place)
        is_open = is_playing or phase == "lobby" if client.hosting else is_playing and is_own
        self.button.setVisible(is_open)
        text = self.tr("Change seat {number}: {name}")
        self.button.setAccessibleName(text.format(number=self._seat + 1, name=name))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(0.3 if self._is_faint else 1)
            paint_token(painter, self._seat, QRectF(self._token.geometry()))

    def _fill_menu(self) -> None:
        state, seat, menu = self._client.state, self._seat, self.menu
        place, is_lobby = state["seats"][seat], state["phase"] == "lobby"
        order = partial(self._client.order, who=place["who"])
        menu.clear()
        match_state = self._client.states.get(None)
        for text, command in seat_choices(match_state, seat).items() if match_state else ():
            if not self._client.hosting:
                do = "return" if isinstance(command, StandIn) else str(command).partition(":")[0]
                menu.addAction(text, partial(self._client.act, seat, do))
            elif not (isinstance(command, StandIn) and place["empty"]):
                menu.addAction(text, partial(order, str(command)))
        if is_lobby:
            up, down = self.tr("Move seat {number} up"), self.tr("Move seat {number} down")
            for text, step in ((up, -1), (down, 1)):
                other = (seat + step) % len(state["seats"])
                menu.addAction(text.format(number=seat + 1), partial(order, f"swap:{seat}:{other}"))
        if self._is_known(place):
            name = self._unused_name(place["name"] or "")
            text = self.tr("Somebody else: call them {name}").format(name=isolated(name))
            rename = partial(order, f"rename:{seat}:{name}")
            menu.addAction(widgets.without_mnemonics(text), rename)
        if self._client.hosting and seat in self._client.guests:
            menu.addAction(self.tr("Remove") + "…", partial(self._ask_to_remove, place))

    def _is_known(self, place: WireSeat) -> bool:
        """Whether a guest who is new this evening has the name of someone in the host's History."""
        client = self._client
        is_guest = client.hosting and not client.states and self._seat in client.guests
        is_new = all(row["name"] != place["name"] for row in client.state.get("tally", ()))
        return bool(is_guest and is_new and client.context.store.person_named(place["name"] or ""))

    def _unused_name(self, name: str) -> str:
        """Such as "Jo 2"."""
        seated = (each["name"] or "" for each in self._client.state["seats"])
        keys = set(map(name_key, [*self._client.context.store.people(), *seated]))
        names = (f"{name[: MAX_NAME_LENGTH - len(str(n)) - 1]} {n}" for n in count(2))
        return next(each for each in names if name_key(each) not in keys)

    def _ask_to_remove(self, place: WireSeat) -> None:
        text = self.tr("Remove {name}? The table is then locked, so that nobody new can join.")
        remove = partial(self._client.order, f"remove:{self._seat}", who=place["who"])
        name = isolated(place["name"] or "")
        widgets.ask(self.window(), text.format(name=name), self.tr("Remove"), remove)


class AskBar(QFrame):
    """The host's Yes and No for whoever has waited longest. It hides when nobody asks."""

    def __init__(self, client: TableClient) -> None:
        super().__init__()
        self._client = client
        self._asker: WireKnock | None = None
        self.setProperty("role", "warning")
        self.text = widgets.label(wrap=True)
        self.yes_button = steady_button(self.tr("Yes"), partial(self._answer, "admit"), "primary")
        self.now_button = steady_button("", partial(self._answer, "admit", at_once=True))
        self.no_button = steady_button(self.tr("No"), partial(self._answer, "refuse"))
        widgets.row((self.text, 1), self.yes_button, self.now_button, self.no_button, on=self)
        self.hide()
        client.changed.connect(self._follow)
        QTimer.singleShot(0, self, self._follow)  # once it has a parent to be shown in

    def _follow(self) -> None:
        client = self._client
        asker = next(iter(client.state["waiting"]), None)
        if asker and asker != self._asker:
            self.text.setText(client.words.question(asker))
            self.now_button.setVisible(asker["computer"] is not None and asker["new_seat"])
            if asker["computer"] is not None:
                computer = client.states[None].seats[asker["computer"]]
                self.now_button.setText(widgets.without_mnemonics(take_over_text(computer)))
            for button in (self.yes_button, self.now_button, self.no_button):
                button.renew()
            widgets.announce(self, self.text.text())
            QApplication.alert(self.window())
        self._asker = asker
        self.setVisible(asker is not None)

    def _answer(self, word: str, at_once: bool = False) -> None:
        if asker := self._asker:
            self._client.order(f"{word}:{asker['number']}" + f":{asker['computer']}" * at_once)


class SeatList(QFrame):
    """Everyone at the table, those who wait to be let in, and the table's terms."""

    def __init__(self, client: TableClient) -> None:
        super().__init__()
        self._client = client
        self.setProperty("role", "card")
        self.rows: list[TableSeatRow] = []
        self.game = widgets.label(role="strong", wrap=True)
        self.terms = widgets.label(role="muted", wrap=True)
        self.evening = widgets.label(wrap=True)
        self.asks = AskBar(client)
        self.aids = {aid: QCheckBox(name) for aid, name in client.words.aid_names().items()}
        self.lock = QCheckBox(self.tr("Lock the table"))
        self.lock.clicked.connect(lambda is_on: client.order("lock" if is_on else "unlock"))
        for box in self.aids.values():
            box.setAccessibleName(self.tr("Allow: {aid}").format(aid=box.text()))
            box.clicked.connect(self._set_aids)
        boxes = button_row(widgets.label(self.tr("Allow:")), *self.aids.values())
        self._lines = widgets.column(spacing=theme.margin(8))
        parts = self.asks, self._lines, self.evening, self.game, self.terms, boxes, self.lock
        layout = widgets.column(*parts, on=self, margins=theme.margin(14), spacing=theme.margin(8))
        layout.insertStretch(2)
        for widget in (boxes, self.lock):
            widget.setVisible(bool(client.hosting))
        client.changed.connect(self._follow)
        self._follow()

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
            terms.append(self.tr("The table is locked: nobody new can join or watch."))
        if state["watchers"]:
            terms.append(self.tr("%n watching.", "", state["watchers"]))
        self.game.setText(" · ".join(self._client.words.game(state)))
        self.terms.setText(" ".join(terms))
        self.lock.setChecked(state["locked"])
        for aid, box in self.aids.items():
            box.setChecked(aid in state["offers"])
        self.evening.setText(self._client.words.evening(state))

    def _set_aids(self) -> None:
        aids = [aid for aid, box in self.aids.items() if box.isChecked()]
        self._client.context.settings.remember(AIDS_KEY, aids)
        self._client.order("set_up", aids=aids)
