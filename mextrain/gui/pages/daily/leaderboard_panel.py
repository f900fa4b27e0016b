"""A day's leaderboard: the scores that this computer holds, and the ways to add to them."""

import datetime

from PySide6.QtCore import QDate, QItemSelectionModel, QLocale, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QTabBar

from mextrain.daily import leaderboard, rivals
from mextrain.daily.days import PLAYER_SEAT, RULES
from mextrain.daily.leaderboard import (
    Entry,
    MonthRow,
    RankedEntry,
    Source,
    days_of_month,
    month_table,
)
from mextrain.engine import Match, Seat
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.core.jobs import Worker
from mextrain.gui.pages.daily.board_link import BoardLink, board_status, needs_the_player
from mextrain.gui.pages.daily.dialogs import (
    BoardDialog,
    Pasted,
    PasteDialog,
    add_friends,
    message_for,
)
from mextrain.gui.text import isolated, score_words
from mextrain.gui.widgets.figures import FiguresTable, Listing
from mextrain.store import Store
from mextrain.store.daily import AttemptState, DailyRecords
from mextrain.store.daily_board import BoardRecords
from mextrain.words import rule_words

_PREVIEW_HEIGHT = 400
RANK, NAME, TOTAL, FIRST_ROUND = range(4)


def ranked_entries(store: Store, day: datetime.date) -> list[Entry]:
    """The ranked games that were played here, and friends' results."""
    records, sent = DailyRecords(store), BoardRecords(store).sent(day)
    sent_as = {person: each.board_name for person, each in sent.items()}
    here = [
        Entry(each.person, each.rounds, Source.HERE, sent_as.get(each.person))
        for each in records.attempts_on(day)
        if each.state is AttemptState.DONE
    ]
    return here + [Entry(each.name, each.rounds, Source.FRIEND) for each in records.friends(day)]


def unranked_entries(store: Store, day: datetime.date) -> list[Entry]:
    """Each person's best unranked game."""
    worst_first = sorted(DailyRecords(store).practice(day), key=lambda each: -sum(each.rounds))
    best = {each.person: each.rounds for each in worst_first if each.state is AttemptState.DONE}
    return [Entry(person, rounds, Source.PRACTICE) for person, rounds in best.items()]


class RivalScores(QObject):
    """Works out the computers' scores in the player's seat, off the GUI thread, and keeps them."""

    changed = Signal()

    def __init__(self, records: DailyRecords, parent: QObject) -> None:
        super().__init__(parent)
        self._records = records
        self._day = datetime.date.min
        self._levels: list[str] = []  # still to be worked out; the first is under way
        self._worker = Worker(self)
        self._worker.answered.connect(self._keep)
        self._worker.failed.connect(self.changed)

    @property
    def is_working(self) -> bool:
        return self._worker.is_busy

    def known(self, day: datetime.date) -> dict[str, tuple[int, ...]]:
        return self._records.rivals(day, rivals.edition())

    def want(self, day: datetime.date) -> None:
        if self.is_working and self._day == day:
            return
        self.stop()
        known = self.known(day)
        self._day, self._levels = day, [level for level in rivals.LEVELS if level not in known]
        self._work_on()

    def stop(self) -> None:
        self._worker.cancel()

    def _work_on(self) -> None:
        if self._levels:
            level, day = self._levels[0], self._day
            self._worker.start(lambda job: rivals.rounds_of(level, day, job.cancel))

    def _keep(self, rounds: tuple[int, ...]) -> None:
        self._records.keep_rival(self._day, self._levels.pop(0), rivals.edition(), rounds)
        self._work_on()
        self.changed.emit()


class DayTable(FiguresTable):
    def __init__(self) -> None:
        super().__init__(self.tr("Leaderboard"))
        self.entries: list[Entry] = []

    def show_rows(self, rows: list[RankedEntry], person: str) -> None:
        """Keeps the selection, and brings the person's own row into view when it has moved."""
        entries, rounds = [row.entry for row in rows], range(1, RULES.rounds + 1)
        own = [n for n, e in enumerate(entries) if e.source is Source.HERE and e.name == person]
        listing = Listing(
            [self.tr("Place"), self.tr("Name"), self.tr("Total"), *map(str, rounds)],
            [[*map(str, (rank or "–", e.name, e.total, *e.rounds))] for rank, e in rows],
            [NAME],
            [self.tr("You") if n in own else self._origin(e) for n, e in enumerate(entries)],
            own,
        )
        if listing == self.listing:
            return
        selected, has_moved = self.selected(), own != self.listing.own
        self.show_table(listing, TOTAL)
        self.entries = entries
        for column, number in enumerate(rounds, FIRST_ROUND):
            title = self.tr("Round {number}").format(number=number)
            for role in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
                self.model().setHeaderData(column, Qt.Orientation.Horizontal, title, role)
        if selected in entries:
            self.selectRow(entries.index(selected))
        elif own:  # the keyboard starts there
            self.setAutoScroll(False)
            self.setCurrentCell(own[0], RANK, QItemSelectionModel.SelectionFlag.NoUpdate)
            self.setAutoScroll(True)
        if own and has_moved:
            self.scrollTo(self.model().index(own[0], RANK))

    def selected(self) -> Entry | None:
        indexes = self.selectionModel().selectedRows()
        return self.entries[indexes[0].row()] if indexes else None

    def _origin(self, entry: Entry) -> str:
        return {
            Source.HERE: self.tr("Played here"),
            Source.FRIEND: self.tr("Friend"),
            Source.BOARD: self.tr("Shared board"),
            Source.COMPUTER: self.tr("Computer"),
            Source.PRACTICE: self.tr("Unranked"),
        }[entry.source]


class MonthTable(FiguresTable):
    def __init__(self) -> None:
        super().__init__(self.tr("The month"))

    def show_rows(self, rows: list[MonthRow], person: str) -> None:
        titles = [self.tr("Place"), self.tr("Name"), self.tr("Points"), self.tr("Matches")]
        titles += [self.tr("Wins"), self.tr("Average"), self.tr("Best")]
        figures = (
            (r.rank, r.name, r.points, r.days, r.wins, score_words.decimal(r.average), r.best)
            for r in rows
        )
        own = [number for number, row in enumerate(rows) if row.is_here and row.name == person]
        listing = Listing(titles, [[*map(str, each)] for each in figures], [NAME], own=own)
        if listing != self.listing:
            self.show_table(listing)


class LeaderboardPanel(QFrame):
    """Computes and fetches only between `show_day` and `rest`."""

    day_requested = Signal(object)
    said = Signal()  # there is something new to read in `news`

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._records = DailyRecords(context.store)
        self._board = BoardRecords(context.store)
        self._day = context.today()
        self._person = ""
        self._is_resting = True
        self.link = BoardLink.of(context)
        self.link.changed.connect(self._update)
        self.link.answered.connect(self._fetch)
        self.rivals = RivalScores(self._records, self)
        self.rivals.changed.connect(self._update)
        self._expert = Worker(self)
        self._expert.answered.connect(self._show_expert)
        self._build()

    def _build(self) -> None:
        self.setProperty("role", "card")
        self.remove = widgets.button(self.tr("Remove"), self._remove_friend)
        self.watch = widgets.button(self.tr("Watch Expert play your tiles"), self._watch)
        self.reload = widgets.button(self.tr("Refresh"), self._contact_board)
        self.explanation = widgets.label(role="muted", wrap=True)
        self.spans = QTabBar(expanding=False, drawBase=False)
        self.spans.addTab(self.tr("The day"))
        self.spans.addTab(self.tr("The month"))
        self.spans.currentChanged.connect(self._update)
        self.table, self.month = DayTable(), MonthTable()
        self.table.selectionModel().selectionChanged.connect(self._offer_removal)
        self.news = widgets.label(wrap=True)
        self.board_status = widgets.label(role="muted", wrap=True)
        self.share = widgets.button(self.tr("Share"), self._share)
        self.paste = widgets.button(self.tr("Add a friend's result") + "…", self._ask_for_message)
        self.join = widgets.button(self.tr("Shared board") + "…")
        head = widgets.row((widgets.label(self.tr("Leaderboard"), "heading"), 1), self.reload)
        self.buttons = widgets.row(self.share, self.paste, self.join)
        top = (head, self.spans, self.explanation, (self.table, 1), (self.month, 1))
        foot = (self.watch, self.remove, self.news, self.board_status, self.buttons)
        margins = map(theme.margin, (16, 12, 16, 12))
        layout = widgets.column(*top, *foot, on=self, margins=margins, spacing=8)
        for button in (self.watch, self.remove):
            layout.setAlignment(button, Qt.AlignmentFlag.AlignLeft)
        self._say("")

    def show_day(self, day: datetime.date, person: str) -> None:
        if (day, person) != (self._day, self._person):
            self._expert.cancel()
            self._say("")
        self._day, self._person, self._is_resting = day, person, False
        self.rivals.want(day)
        self._fetch()
        self._update()

    def rest(self) -> None:
        self._is_resting = True
        self.rivals.stop()
        self._expert.cancel()
        self._say("")
        self.spans.setCurrentIndex(0)

    def ask_for_board(self) -> None:
        dialog = BoardDialog(self, self._context, self._person)
        dialog.accepted.connect(self._contact_board)
        dialog.open()

    def paste_clipboard(self) -> None:
        text = QGuiApplication.clipboard().text()
        self._show_pasted(add_friends(self._records, text, self._context.today()))

    def _entries(self) -> list[Entry]:
        day, store = self._day, self._context.store
        entries = [*ranked_entries(store, day), *unranked_entries(store, day)]
        return entries + [
            Entry(rule_words.level_name(level), rounds, Source.COMPUTER)
            for level, rounds in self.rivals.known(day).items()
        ]

    def _update(self) -> None:
        if self._is_resting:
            return
        entries, shows_month = self._entries(), self.spans.currentIndex() == 1
        rows = leaderboard.table(entries, self.link.board(self._day))
        self.table.show_rows(rows, self._person)
        self._offer_removal()
        key = self.tr("The lowest total wins. Each computer plays the same tiles in your seat.")
        self.explanation.setText(key)
        self.table.setVisible(not shows_month)
        self.month.setVisible(shows_month)
        if shows_month:
            self._show_month()
        attempt = self._records.attempt(self._day, self._person)
        can_share = attempt is not None and attempt.result is not None
        here = (Source.HERE, Source.PRACTICE)
        has_played = any(each.name == self._person and each.source in here for each in entries)
        self.watch.setVisible(has_played and not shows_month)
        reason = "" if can_share else self.tr("Finish a ranked match to share it.")
        widgets.grey_out(self.share, reason)
        widgets.set_role(self.share, "primary" if can_share else "")
        status = board_status(self._board, self.link, self._day, self._person)
        self.board_status.setText(status)
        self.board_status.setVisible(bool(status))
        is_stuck = needs_the_player(self._board, self.link)
        widgets.set_role(self.board_status, "warning" if is_stuck else "muted")
        self.reload.setVisible(bool(status))

    def _show_month(self) -> None:
        days, store = days_of_month(self._day, self._context.today()), self._context.store
        rows = month_table((ranked_entries(store, day), self.link.board(day)) for day in days)
        self.month.show_rows(rows, self._person)
        text = self.tr(
            "{month}: a ranked match earns a point, and one more for each person you beat that day."
        )
        month = QLocale().toString(QDate(self._day.year, self._day.month, 1), "MMMM yyyy")
        self.explanation.setText(text.format(month=month))
        # A day at a time, as each answer leads back here, and no further once the board fails.
        missing = [day for day in days if self.link.board(day) is None]
        if missing and not self.link.is_busy and self.link.trouble is None:
            self.link.fetch(missing[0])

    def _say(self, text: str, is_problem: bool = False) -> None:
        self.news.setText(text)
        self.news.setVisible(bool(text))
        widgets.set_role(self.news, "warning" if is_problem else "")
        if text:
            widgets.announce(self, text)
            self.said.emit()

    def _fetch(self) -> None:
        if not self._is_resting:
            self.link.fetch(self._day)

    def _contact_board(self) -> None:
        self._fetch()
        self.link.send_waiting()

    def _watch(self) -> None:
        day = self._day
        self._expert.start(lambda job: rivals.played_by("expert", day, job.cancel))
        self._say(self.tr("Thinking…"))

    def _show_expert(self, played: Match) -> None:
        seats = list(played.seats)
        seats[PLAYER_SEAT] = Seat(rule_words.level_name("expert"), "expert")
        match = Match(played.rules, played.seed, seats)
        match.rounds = played.rounds
        self._say("")
        self._context.navigator.show_replay(match, 1)

    def _share(self) -> None:
        attempt = self._records.attempt(self._day, self._person)
        if attempt is None or attempt.result is None:
            return
        text = message_for(attempt.result, self._records.streak(self._person, self._day))
        QGuiApplication.clipboard().setText(text)
        copied = self.tr("Copied. Paste it into a message.")
        has_room = self.screen().availableGeometry().height() >= theme.px(_PREVIEW_HEIGHT)
        widgets.tell(self, f"{copied}\n\n{text}" if has_room else copied)

    def _ask_for_message(self) -> None:
        dialog = PasteDialog(self, self._records, self._context.today())
        dialog.pasted.connect(self._show_pasted)
        dialog.open()

    def _show_pasted(self, pasted: Pasted) -> None:
        if pasted.day is not None:
            self.day_requested.emit(pasted.day)
        self._say(" ".join(pasted.lines), pasted.has_problems)

    def _offer_removal(self) -> None:
        entry = None if self.spans.currentIndex() else self.table.selected()
        self.remove.setVisible(entry is not None and entry.source is Source.FRIEND)

    def _remove_friend(self) -> None:
        if (entry := self.table.selected()) is not None:
            self._records.remove_friend(self._day, entry.name)
            self._say(self.tr("The result of {name} is removed.").format(name=isolated(entry.name)))
            self.table.setFocus()
            self._update()
