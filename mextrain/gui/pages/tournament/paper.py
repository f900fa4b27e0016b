"""A tournament on paper: the seating, each table's score card, and the results."""

from __future__ import annotations

from collections.abc import Callable

import segno

from mextrain.gui.dialogs import printing
from mextrain.gui.dialogs.printing import Printout
from mextrain.gui.dialogs.scores.paper import blank_parts
from mextrain.gui.text import isolated, score_words
from mextrain.gui.text.tournament_words import TournamentWords
from mextrain.gui.widgets.figures import Listing
from mextrain.pad import Pad
from mextrain.tournament.tournament import Tournament, sitting_of
from mextrain.words.phrases import tr

_CARD_ROWS, _CODE_SIDE = 430, 100  # in points


def standings(tournament: Tournament) -> Listing:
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


def seating(tournament: Tournament) -> Printout:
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


def score_cards(tournament: Tournament, link_of: Callable[[Pad], str]) -> Printout:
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


def results(tournament: Tournament) -> Printout:
    listing = standings(tournament)
    shares = [1, 3, *[1.2] * (len(listing.headings) - 2)]
    table = printing.table([listing.headings, *listing.rows], shares, left=[1])
    note = TournamentWords().ranking(tournament.plan.format)
    return _page(tournament, [table, printing.paragraph(note)], 11)


def _page(tournament: Tournament, parts: list[str], points: int) -> Printout:
    title = f"{TournamentWords().title()} · {score_words.day_text(tournament.last.day)}"
    return printing.page(title, parts, points)
