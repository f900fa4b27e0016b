"""The seats of a shared table, with what the host can do about each."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QHBoxLayout, QMenu, QVBoxLayout, QWidget

from mextrain.engine import LADDER
from mextrain.gui import theme, widgets
from mextrain.gui.pages.together.help import TableDialog
from mextrain.gui.pages.together.invitation import Invitation
from mextrain.gui.pages.together.party import Party
from mextrain.gui.pages.together.roster import Roster, RosterSeat
from mextrain.gui.text import isolated
from mextrain.gui.theme.signs import paint_token
from mextrain.gui.widgets.button_row import ButtonRow
from mextrain.gui.widgets.controls import steady_button
from mextrain.host import Action, TakeSeat
from mextrain.host.state import Json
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


class RosterRow(QWidget):
    """It stays while its seat does, so that news does not take the focus away."""

    def __init__(self, party: Party, seat: int) -> None:
        super().__init__()
        self._party, self._seat = party, seat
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

    def show_place(self, place: RosterSeat, roster: Roster) -> None:
        party = self._party
        self._token.is_faint = place.is_empty or place.is_missing
        self._token.update()
        awaited = self.tr("Waiting for {name}…").format(name=isolated(place.expected))
        empty = awaited if place.expected else self.tr("Waiting for a guest…")
        self.name.setText(isolated(place.name) or empty)
        widgets.set_role(self.name, "strong" if place.name else "muted")
        is_own = self._seat in party.client.seats
        self.status.setText(self.tr("At this computer") if is_own and not place.is_away else "")
        self.status.setText(self.status.text() or party.words.seat_status(roster.state, self._seat))
        self.status.setVisible(bool(self.status.text()))
        widgets.set_role(self.status, "danger" if place.name and place.is_missing else "muted")
        is_open = roster.phase == "lobby" or (roster.phase != "over" and not place.is_computer)
        self.button.setVisible(bool(party.hosting) and is_open)
        text = self.tr("Change seat {number}: {name}")
        self.button.setAccessibleName(text.format(number=self._seat + 1, name=isolated(place.name)))

    def _fill_menu(self) -> None:
        roster, seat, menu = self._party.roster, self._seat, self.menu
        assert roster
        place, is_lobby = roster.places[seat], roster.phase == "lobby"
        command = partial(self._party.command, who=place.who)
        menu.clear()
        if is_lobby and place.is_computer:
            menu.addAction(
                self.tr("Free the seat for a guest"), partial(command, f"stand_in:{seat}:")
            )
        if place.is_away:
            menu.addAction(self.tr("Hand the seat back"), partial(command, f"stand_in:{seat}:"))
        if place.is_empty or place.is_computer or not is_lobby:
            text = self.tr("Seat a computer: {level}") if is_lobby else self.tr("Stand-in: {level}")
            for level in LADDER:
                do = partial(command, f"stand_in:{seat}:{level}")
                menu.addAction(text.format(level=level_name(level)), do)
        menu.addSeparator()
        if is_lobby:
            for text, step in ((self.tr("Move up"), -1), (self.tr("Move down"), 1)):
                other = (seat + step) % len(roster.places)
                menu.addAction(text, partial(command, f"swap:{seat}:{other}"))
        if place.name and not place.is_computer:
            menu.addAction(self.tr("Move to another phone…"), partial(self._ask_to_reseat, place))
        if seat in roster.guests:
            menu.addAction(self.tr("Remove from the table…"), partial(self._ask_to_remove, place))

    def _ask_to_remove(self, place: RosterSeat) -> None:
        text = self.tr("Remove {name}? The table is then locked, so that nobody new can join.")
        remove = partial(self._party.command, f"remove:{self._seat}", who=place.who)
        widgets.ask(
            self.window(), text.format(name=isolated(place.name)), self.tr("Remove"), remove
        )

    def _ask_to_reseat(self, place: RosterSeat) -> None:
        text = self.tr(
            "You get a code that gives the seat of {name}, with its tiles, to the first phone that "
            "scans it. The device that has the seat now loses it."
        )
        # This row may be gone by then: a seat of this computer takes its page with it.
        show = partial(_show_seat_code, self._party, self.window(), place.name)
        reseat = partial(self._party.command, f"reseat:{self._seat}", show, who=place.who)
        if place.is_empty:
            reseat()
        else:
            text = text.format(name=isolated(place.name))
            widgets.ask(self.window(), text, self.tr("Show the code"), reseat)


class SeatCodeDialog(TableDialog):
    """Closes once the seat is taken."""

    def __init__(self, party: Party, parent: QWidget, name: str, answer: Json) -> None:
        super().__init__(parent, 560, 560)
        assert party.hosting
        self._party = party
        # A state from before the order still shows the former holder.
        self._given_at, self._seat, _ = answer["told"][-1]
        self.setWindowTitle(self.tr("For {name} only").format(name=isolated(name)))
        self.invitation = Invitation(party.hosting, self.windowTitle(), answer["link"])
        self.column.addWidget(self.invitation)
        party.changed.connect(self._follow)
        party.destroyed.connect(self.reject)

    def _follow(self) -> None:
        roster = self._party.roster
        is_since = roster and any(told[0] >= self._given_at for told in roster.state["told"])
        if is_since and roster and not any(p.is_empty for p in roster.places[self._seat :][:1]):
            self.accept()


def seat_latecomer(party: Party, window: QWidget, seat: int, name: str) -> None:
    """Give a computer's seat away, and show the code that leads to it."""
    party.command(str(TakeSeat(seat, name)), partial(_show_seat_code, party, window, name))


def _show_seat_code(party: Party, window: QWidget, name: str, answer: Json) -> None:
    SeatCodeDialog(party, window, name, answer).open()


class SeatList(QFrame):
    """Everyone at the table, those who wait to be let in, and the table's terms."""

    def __init__(self, party: Party) -> None:
        super().__init__()
        self._party = party
        self.setProperty("role", "card")
        self.rows: list[RosterRow] = []
        self.game = widgets.label(role="strong", wrap=True)
        self.terms = widgets.label(role="muted", wrap=True)
        self.knock = QFrame()
        self.knock.setProperty("role", "warning")
        self.knock_text = widgets.label(wrap=True)
        self.admit_button = steady_button(self.tr("Let in"), partial(self._answer, "admit"))
        self.refuse_button = steady_button(self.tr("Turn away"), partial(self._answer, "refuse"))
        self._knocker: int | None = None
        self.aids = {Action(aid): QCheckBox(name) for aid, name in party.words.aid_names().items()}
        self.lock = QCheckBox(self.tr("Lock the table"))
        self.lock.clicked.connect(lambda is_on: party.command("lock" if is_on else "unlock"))
        self._lay_out()
        party.changed.connect(self._follow)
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
            widget.setVisible(bool(self._party.hosting))

    def _follow(self) -> None:
        if not (roster := self._party.roster):
            return
        while len(self.rows) < len(roster.places):
            self.rows.append(RosterRow(self._party, len(self.rows)))
            self._lines.addWidget(self.rows[-1])
        for seat, row in enumerate(self.rows):
            row.setVisible(seat < len(roster.places))
        for row, place in zip(self.rows, roster.places, strict=False):
            row.show_place(place, roster)
        terms = [self._party.words.aids(roster.state)]
        if roster.is_locked:
            terms.append(self.tr("Nobody new can join."))
        if roster.watchers:
            terms.append(self.tr("%n watching.", "", roster.watchers))
        self.game.setText(" · ".join(self._party.words.game(roster.state)))
        self.terms.setText(" ".join(terms))
        self.lock.setChecked(roster.is_locked)
        for aid, box in self.aids.items():
            box.setChecked(aid in roster.offers)
        self._show_knock(roster)

    def _show_knock(self, roster: Roster) -> None:
        number = next(iter(roster.knocks), None)
        self.knock.setVisible(number is not None)
        if number is not None and number != self._knocker:
            text = self.tr("{name} asks to join from another computer.")
            self.knock_text.setText(text.format(name=isolated(roster.knocks[number])))
            widgets.announce(self, self.knock_text.text())
            self.admit_button.renew()
            self.refuse_button.renew()
        self._knocker = number

    def _answer(self, word: str) -> None:
        self._party.command(f"{word}:{self._knocker}")

    def _set_aids(self) -> None:
        aids = [aid.value for aid, box in self.aids.items() if box.isChecked()]
        self._party.context.settings.remember(AIDS_KEY, aids)
        self._party.command("set_up", aids=aids)
