"""The organiser's page and its printouts: every table, the standings, and the next game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import segno
from PySide6.QtWidgets import QWidget

from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import match_files, printing
from mextrain.gui.dialogs.printing import Printout
from mextrain.gui.dialogs.scores.paper import blank_parts
from mextrain.gui.pages.together.invitation import Invitation
from mextrain.gui.pages.tournament.desk import Desk
from mextrain.gui.pages.tournament.setup import DrawDialog
from mextrain.gui.text import isolated, score_words
from mextrain.gui.text.pad_words import PadWords
from mextrain.gui.text.store_words import error_text
from mextrain.gui.text.tournament_words import TournamentWords
from mextrain.gui.widgets.button_row import button_row
from mextrain.gui.widgets.controls import steady_button
from mextrain.gui.widgets.figures import FiguresTable, Listing
from mextrain.gui.widgets.form_dialog import FormDialog
from mextrain.gui.widgets.item_views import on_open
from mextrain.gui.widgets.layouts import Reflow
from mextrain.pad import Pad
from mextrain.store import StoreError, tournaments
from mextrain.tournament.tournament import Tournament, sitting_of, with_sitting
from mextrain.words.phrases import tr

_CARD_ROWS, _CODE_SIDE = 430, 100  # in points


def standings_table(tournament: Tournament) -> Listing:
    games = range(1, tournament.plan.game + 1)
    by_game = map(TournamentWords().game_heading, games)
    headings = [tr("Place"), tr("Name"), tr("Points"), *by_game, tr("Pips a round")]
    rows = [
        [
            str(rank.place) if rank.points else "",
            isolated(rank.name),
            str(rank.total),
            *(str(rank.points.get(game, "–")) for game in games),
            score_words.decimal(float(rank.pips)) if rank.points else "–",
        ]
        for rank in tournament.ranking
    ]
    return Listing(headings, rows, words=(1,))


def printed_seating(tournament: Tournament) -> Printout:
    """By name, as each person looks for their own, and with their place in the playing order."""
    words = TournamentWords()
    rows = [
        [isolated(name), words.table(sitting_of(pad)), str(seat)]
        for pad in tournament.tables.values()
        for seat, name in enumerate(pad.names, start=1)
    ]
    head = [tr("Name"), "", tr("Seat")]
    rows.sort(key=lambda row: row[0].casefold())
    table = printing.table([head, *rows], [3, 2, 1], left=[0])
    return _page(tournament, [printing.heading(words.game(tournament.plan)), table], 14)


def printed_score_cards(tournament: Tournament, link_of: Callable[[Pad], str]) -> Printout:
    """A page for each table, with a QR code if it has a link."""
    parts = []
    for index, pad in enumerate(tournament.tables.values()):
        title = TournamentWords().sitting(sitting_of(pad))
        parts.append(printing.heading(title, 16, starts_page=index > 0))
        parts += blank_parts(pad.rules, pad.names, _CARD_ROWS)
        if link := link_of(pad):
            picture, side = segno.make_qr(link).png_data_uri(scale=8), printing.pixels(_CODE_SIDE)
            parts += [f'<p><img src="{picture}" width="{side}"></p>', printing.paragraph(link)]
    return _page(tournament, parts, 10)


def printed_results(tournament: Tournament) -> Printout:
    listing = standings_table(tournament)
    shares = [1, 3, *[1.2] * (len(listing.headings) - 2)]
    table = printing.table([listing.headings, *listing.rows], shares, left=[1])
    note = TournamentWords().ranking(tournament.plan.format)
    return _page(tournament, [table, printing.paragraph(note)], 11)


def _page(tournament: Tournament, parts: list[str], points: int) -> Printout:
    title = f"{TournamentWords().title()} · {score_words.day_text(tournament.last.day)}"
    return printing.page(title, parts, points)


class TournamentPage(widgets.Page):
    def __init__(self, context: Context, desk: Desk) -> None:
        super().__init__("", self._leave)
        self._context, self.desk, self._words = context, desk, TournamentWords()
        self._ids: list[int] = []  # of the pads in `tables`
        self.more_button = widgets.menu_button(self.tr("More"))
        self.more_button.menu().aboutToShow.connect(self._fill_menu)
        self.header.addWidget(self.more_button)
        self.title.setMinimumWidth(1)
        self.notes = widgets.label(role="warning", wrap=True)
        self.tables = FiguresTable(self.tr("Tables"))
        self.standings = FiguresTable(self.tr("Standings"))
        self.scores_button = widgets.button(self.tr("Enter or correct scores"), self._open_pad)
        self.phone_button = widgets.button(self.tr("Code for a phone…"), self._show_code)
        self.tv_button = widgets.button(self.tr("Show on a TV"), desk.show_tv)
        self.clock = widgets.label(role="heading", wrap=True)
        self.next_button = steady_button("", partial(self._try, self._go_on), "primary")
        buttons = button_row(self.scores_button, self.phone_button, self.tv_button)
        ranking = widgets.label(self._words.ranking(desk.tournament.plan.format), "muted", True)
        left = widgets.column((self.tables, 1), buttons)
        columns = widgets.row((left, 1), (widgets.column((self.standings, 1), ranking), 1))
        Reflow(self).add(columns, 1000)
        widgets.column(self.notes, (columns, 1), on=(content := QWidget()), margins=0)
        self.body.addWidget(widgets.scrolling(content), 1)
        self.body.addLayout(widgets.row((self.clock, 1), self.next_button))
        self.setFocusProxy(self.tables)
        on_open(self.tables, self._open_pad)
        desk.changed.connect(self._show)
        desk.ticked.connect(self.clock.setText)
        self._show()

    def _show(self) -> None:
        tournament, words = self.desk.tournament, self._words
        self.title.setText(f"{words.title()} · {words.game(tournament.plan)}")
        self.clock.setText(words.clock(self.desk.seconds))
        doubled = map(words.doubled, tournaments.doubled(self._context.store, self.desk.seed))
        self.notes.setText("\n".join([*doubled, *map(words.correction, tournament.corrections)]))
        self.notes.setVisible(bool(self.notes.text()))
        pads, before = tournament.pads, self._ids
        self._ids = sorted(pads, key=lambda id_: -sitting_of(pads[id_]).game)
        row = self.tables.currentRow() if before == self._ids else 0
        listed = [pads[id_] for id_ in self._ids]
        rows = [[words.sitting(sitting_of(pad)), PadWords(pad).headline()] for pad in listed]
        names = [", ".join(map(isolated, pad.names)) for pad in listed]
        self.tables.show_table(Listing([self.tr("Tables"), ""], rows, (0, 1), names))
        self.tables.setCurrentCell(max(row, 0), 0)
        self.standings.show_table(standings_table(tournament), strong_column=2)
        if tournament.is_over:
            text = self.tr("Print the results…")
        elif self._waits_for_clock():
            text = self.tr("Start the clock")
        else:
            text = self.tr("Finish now") if tournament.is_last_game else self.tr("Next match…")
        self.next_button.setText(text)

    def _fill_menu(self) -> None:
        desk, menu, tournament = self.desk, self.more_button.menu(), self.desk.tournament

        def add(text: str, act: Callable[[], object], is_on: object) -> None:
            menu.addAction(text, lambda: self._try(act)).setVisible(bool(is_on))

        menu.clear()
        for title, make in (
            (self.tr("The seating"), printed_seating),
            (self.tr("The score cards"), partial(printed_score_cards, link_of=self.link_of)),
            (self.tr("The results"), printed_results),
        ):
            match_files.add_paper_menu(menu, title, partial(make, tournament), self)
        menu.addSeparator()
        is_timed = tournament.plan.ends_at and desk.seconds is not None
        can_add = tournament.is_over and tournament.plan.format != "final"
        can_end = not tournament.is_over and any(rank.points for rank in tournament.ranking)
        can_change = not tournament.has_scores
        add(self.tr("Change who is playing…"), partial(self._ask_who, True), can_change)
        add(self.tr("Five more minutes"), partial(desk.run_clock, 300), is_timed)
        add(self.tr("One more match"), partial(self._ask_who, False), can_add)
        add(self.tr("End the tournament now…"), self._ask_to_end, can_end)
        add(self.tr("Stop scoring by phone"), desk.stop_phones, desk.phones)

    def _try(self, act: Callable[[], object]) -> None:
        try:
            self.desk.reload()  # as a restore or another window may have changed a pad
            act()
        except StoreError as error:
            widgets.tell(self, error_text(error))

    def _leave(self) -> None:
        if self.desk.tournament.is_over:
            self.desk.stop_phones()
        self._context.navigator.show_page("start")

    # A table

    def _chosen(self) -> int:
        return self._ids[max(self.tables.currentRow(), 0)]

    def _open_pad(self) -> None:
        self._context.navigator.show_pad(self._chosen())

    def link_of(self, pad: Pad) -> str:
        phones = self.desk.phones
        return phones.listener.link(phones.path(pad)) if phones else ""

    def _show_code(self) -> None:
        try:
            phones, pad = self.desk.serve_phones(), self.desk.tournament.pads[self._chosen()]
        except OSError as error:
            widgets.tell(self, self.tr("The table could not be opened."), str(error))
            return
        dialog = FormDialog(self, 520, 600, title=(title := self._words.table(sitting_of(pad))))
        dialog.column.addWidget(Invitation(phones.listener, phones.path(pad), title), 1)
        note = self.tr("From now on, each printed score card has its table's code.")
        dialog.column.addWidget(widgets.label(note, "muted", wrap=True))
        dialog.open()

    # Between games

    def _waits_for_clock(self) -> bool:
        return self.desk.seconds is not None and not self.desk.tournament.plan.ends_at

    def _go_on(self) -> None:
        tournament = self.desk.tournament
        if tournament.is_over:
            printing.send(printed_results(tournament), self)
        elif self._waits_for_clock():
            self.desk.run_clock(60 * tournament.plan.minutes)
        else:
            self._end_games(lambda: None if tournament.is_last_game else self._ask_who(False))

    def _end_games(self, then: Callable[[], object]) -> None:
        """End those still playing after their last whole round, if the organiser agrees."""

        def named(is_meant: Callable[[Pad], bool]) -> str:
            pads = filter(is_meant, self.desk.tournament.tables.values())
            return self._words.joined([self._words.table(sitting_of(pad)) for pad in pads])

        def end() -> None:
            tables = self.desk.tournament.tables
            self.desk.save({id_: pad.finished() for id_, pad in tables.items() if pad.can_finish()})
            then()

        if empty := named(lambda pad: not pad.sheet.rounds):
            text = self.tr("No whole round has been entered yet: {tables}.")
            widgets.tell(self, text.format(tables=empty))
        elif playing := named(Pad.can_finish):
            text = self.tr("Still playing: {tables}. Finish each after its last whole round?")
            self._confirm(text.format(tables=playing), end)
        else:
            then()

    def _ask_who(self, is_again: bool) -> None:
        tournament = self.desk.tournament
        before = tournament.earlier if is_again else tournament
        is_closed = tournament.plan.format == "final" and bool(before.pads)
        dialog = DrawDialog(before.going_on if is_closed else list, self)
        entrants = dialog.entrants
        if is_closed:  # Only winners go on, so nobody can join.
            entrants.show_people(
                [n for p in before.tables.values() for n in p.names], before.playing
            )
            entrants.edit.hide()
            entrants.add_button.hide()
        else:
            entrants.show_people(self._context.store.people(), tournament.playing)
        dialog.accepted.connect(lambda: self._try(partial(self._draw, entrants.names, is_again)))
        dialog.open()

    def _draw(self, people: list[str], is_again: bool) -> None:
        tournament = self.desk.tournament
        if not is_again:
            self.desk.save(*tournament.next_draw(people))
        elif tournament.has_scores:  # from a phone, while the question was open
            widgets.tell(self, self.tr("The match has begun, so the tables stay as they are."))
        else:
            self.desk.save(*tournament.redraw(people), dropped=tournament.tables)

    def _ask_to_end(self) -> None:
        def end() -> None:
            tournament = self.desk.tournament
            played = tournament if tournament.has_scores else tournament.earlier
            last = {i: with_sitting(p, games=played.plan.game) for i, p in played.tables.items()}
            self.desk.save(last, dropped=tournament.pads.keys() - played.pads.keys())

        text = self.tr("End the tournament with the matches played so far?")
        self._confirm(
            text, lambda: self._end_games(end) if self.desk.tournament.has_scores else end()
        )

    def _confirm(self, question: str, finish: Callable[[], object]) -> None:
        widgets.ask(self, question, self.tr("Finish now"), partial(self._try, finish))
