"""The card that shows the computer characters, and seats them."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QWidget

from mextrain.engine import LADDER, Seat, name_key
from mextrain.engine.rules import most_players
from mextrain.engine.seats import CAST, computers_at
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.core.jobs import Worker
from mextrain.gui.pages.setup import known_people
from mextrain.gui.pages.setup.people_panel import PeoplePanel
from mextrain.gui.pages.setup.rules_panel import RulesPanel
from mextrain.gui.text import isolated, listed
from mextrain.gui.text.cast_words import CastWords, rating_sentence
from mextrain.gui.widgets.button_row import reveal
from mextrain.gui.widgets.controls import OptionCard, Portrait
from mextrain.gui.widgets.layouts import ARROWS
from mextrain.rating.ratings import Rating, chance_to_win, likely_rounds, rivals_for
from mextrain.store.standings import Rivalry, against_computers
from mextrain.store.statistics import ratings_from
from mextrain.words.rule_words import level_name


class CharacterCard(OptionCard):
    noticed = Signal()  # by the pointer or the keyboard
    arrowed = Signal(int, int)

    def __init__(self, character: Seat) -> None:
        super().__init__(is_exclusive=False)
        self.character = character
        self.setAccessibleName(character.name)
        self.body.setContentsMargins(*map(theme.px, (2, 4, 2, 2)))
        self.body.setSpacing(0)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.body.addWidget(Portrait(character.name, 42))
        self.body.addWidget(widgets.label(character.name), 0, Qt.AlignmentFlag.AlignCenter)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.noticed.emit()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt's arrows follow the tab order, in which Down would go along a row.
        if event.key() in ARROWS:
            self.arrowed.emit(*ARROWS[Qt.Key(event.key())])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)


class CastPanel(QFrame):
    """A row of faces for each level. A ticked one has a seat among the `people`."""

    def __init__(self, context: Context, people: PeoplePanel, rules: RulesPanel) -> None:
        super().__init__()
        self._context, self._people, self._rules = context, people, rules
        self._rater = Worker(self)
        self._rater.answered.connect(self._match)
        self.cards = {character.name: CharacterCard(character) for character in CAST}
        self._rows = [
            [card for card in self.cards.values() if card.character.level == level]
            for level in LADDER
        ]
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for row, level in enumerate(LADDER):
            grid.addWidget(widgets.label(level_name(level), "muted"), row, 0)
            for column, card in enumerate(self._rows[row]):
                grid.addWidget(card, row, column + 1)
                grid.setColumnStretch(column + 1, 1)
                card.toggled.connect(partial(self._toggle, card))
                card.noticed.connect(partial(self._introduce, card))
                card.arrowed.connect(partial(self._step, row, column))
        self.about = widgets.label(wrap=True)
        self.about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.about.setMinimumSize(1, theme.px(60))  # so that nothing jumps as the pointer passes
        self.match_me = widgets.button(self.tr("Match me"), self._rate)
        self.fields: list[QWidget] = [self.match_me, *self.cards.values()]
        self.setProperty("role", "card")
        heading = widgets.row((widgets.label(self.tr("Computers"), "heading"), 1), self.match_me)
        widgets.column(heading, grid, self.about, on=self, margins=theme.px(12))
        people.changed.connect(self._follow)
        rules.partners.clicked.connect(self._pair_people)

    def refresh(self) -> None:
        records = against_computers(self._context.store.games(is_over=True), self._person())
        words = CastWords()
        for name, card in self.cards.items():
            record = words.record(records.get(card.character, Rivalry(name)))
            card.setAccessibleDescription(
                f"{level_name(card.character.level)}. {words.about(card.character)} {record}"
            )
        self.about.setText(
            self.tr("Choose by face, or let Match me find opponents of your strength.")
        )

    def _person(self) -> str:
        """The one whose record is shown, and who is matched."""
        people = (seat.name for seat in self._people.seats() if seat.is_person)
        return next(people, known_people.host(self._context.settings))

    def _follow(self) -> None:
        seats = self._people.seats()
        for card in self.cards.values():
            card.setChecked(card.character in seats)

    def _toggle(self, card: CharacterCard, is_wanted: bool) -> None:
        if is_wanted == (card.character in self._people.seats()):
            return
        if not is_wanted:
            self._people.unseat(card.character)
        elif not self._people.seat(card.character):
            card.setChecked(False)
            self._say(self.tr("The table is full."))
        self._pair_people()

    def _pair_people(self) -> None:
        if self._rules.partners.isChecked():
            self._people.pair_people()

    def _step(self, row: int, column: int, down: int, across: int) -> None:
        cards = self._rows[max(0, min(row + down, len(self._rows) - 1))]
        reveal(cards[max(0, min(column + across, len(cards) - 1))])

    def _introduce(self, card: CharacterCard) -> None:
        self.about.setText(f"{card.character.name} · {card.accessibleDescription()}")

    def _say(self, text: str) -> None:
        self.about.setText(text)
        widgets.announce(self, text)
        reveal(self.focusWidget() or self.match_me, self.about)

    def _rate(self) -> None:
        games = self._context.store.games(is_over=True)
        self._rater.start(lambda _: ratings_from(games))

    def _match(self, ratings: dict[str, Rating]) -> None:
        """Seat the computers that suit the first person, and say why."""
        person, rules, seats = self._person(), self._rules.shown(), self._people.seats()
        rating = {name_key(name): each for name, each in ratings.items()}.get(name_key(person))
        points, rounds = (rating or Rating()).points, likely_rounds(rules)
        taken = [seat.name for seat in seats if seat.is_person] or [person]
        levels = rivals_for(points, rounds)
        if self._rules.partners.isChecked():  # as few as complete the pairs
            levels = (levels * 2)[: max(4 - len(taken), 2 - len(taken) % 2)]
        levels = levels[: max(0, most_players(rules.highest) - len(taken))]
        if not levels:
            self._say(self.tr("The table is full."))
            return
        rivals: list[Seat] = []
        for level in levels:
            free = computers_at(level, [*taken, *(seat.name for seat in rivals)])
            # A face that was not at the table comes first.
            rivals.append(min(free, key=lambda seat: (seat not in CAST, seat in seats)))
        self._people.replace_computers(rivals)
        self._pair_people()
        reason = self.tr(
            "Alone against {rivals}, {name} should win about 1 match in {count}."
        ).format(
            rivals=listed([seat.name for seat in rivals]),
            name=isolated(person),
            count=max(2, round(1 / chance_to_win(points, levels, rounds))),
        )
        is_shown = self._context.settings.show_rating
        self._say(f"{rating_sentence(rating)} {reason}" if is_shown else reason)
