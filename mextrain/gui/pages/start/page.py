"""The first screen: a few large ways in, in the order in which people want them."""

import math
from collections.abc import Callable
from functools import partial
from itertools import islice

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QWidget

from mextrain.engine import PRESET_LEVELS, Match, Rules, Seat
from mextrain.engine.seats import computers_at
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context, Midnight, PageName
from mextrain.gui.pages.daily import people
from mextrain.gui.pages.setup import known_people
from mextrain.gui.pages.setup.starting import new_seed, start_or_continue
from mextrain.gui.pages.start import emblems
from mextrain.gui.pages.start.banner import Banner
from mextrain.gui.pages.start.emblems import Choice
from mextrain.gui.text import daily_words
from mextrain.gui.text.progress_words import ProgressWords
from mextrain.gui.theme import style
from mextrain.gui.theme.art import paint_felt
from mextrain.gui.widgets.layouts import chain_tabs
from mextrain.gui.widgets.names import NameEdit
from mextrain.store import tournaments
from mextrain.store.daily import DailyRecords
from mextrain.store.mistakes import MistakeRecords
from mextrain.store.puzzles import PuzzleRecords, PuzzleState
from mextrain.words.rule_words import RuleWords

# The layout is made for this much room. In a larger window the words grow too, in steps.
_MADE_FOR = QSize(1240, 720)
_GROWTH_STEPS, _LEAST, _MOST = 10, 0.7, 2.2
_WIDEST, _GAP = 1300, 10
_MOST_IN_MENU = 12  # History lists every match
_ROOM_FOR_150 = 1500


def _in_steps(scale: float) -> float:
    return math.floor(scale * _GROWTH_STEPS) / _GROWTH_STEPS


class StartPage(QWidget):
    """`buttons` has the large ways in by page or preset, and `links` the quiet ones."""

    def __init__(self, context: Context, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._context = context
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._scale = theme.scale()
        self._latest = 0  # the id of the match that Continue opens
        self.buttons: dict[str, Choice] = {}
        self.welcome: FirstLaunch | None = None

        # Built from the outside in, as Qt restyles a whole subtree each time it gets a parent.
        content, self._banner = QWidget(), Banner()
        widgets.column(widgets.scrolling(content), on=self, margins=0)
        self._card, self._margins = widgets.card(content), widgets.column()
        self._margins.addWidget(self._card)
        parts = (self._banner, 1), (self._margins, 4)
        self._page = widgets.column(*parts, on=content, margins=0)
        self._rows = widgets.column(on=self._card, margins=theme.margin(14), spacing=_GAP)
        self.buttons["continue"] = resume = Choice(self._card, emblems.locomotives)
        resume.clicked.connect(lambda: context.navigator.resume(self._latest))
        self._rows.addWidget(resume, 2)
        self._rows.addLayout(self._new_matches(), 5)
        self._rows.addLayout(self._other_ways(), 2)
        self._rows.addLayout(self._quiet_ways())
        self.midnight = Midnight(context, self)
        self.midnight.passed.connect(self._show_player)
        context.settings.changed.connect(self._on_setting)

    def refresh(self) -> None:
        self._show_player()
        self._show_unfinished()
        is_newcomer = not self._context.settings.tutorial_offered and not self._latest
        if is_newcomer and not self.welcome:
            self.welcome = FirstLaunch(self._context, self._card)
            self._rows.insertWidget(0, self.welcome)
        if self.welcome:
            self.welcome.setVisible(is_newcomer)
        first, *others = self.buttons.values()
        welcome = self.welcome.fields if self.welcome else []
        chain_tabs([*welcome, first, self.name_edit, *others, *self.links.values()])
        if self.isVisible():
            self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), theme.colours())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """So that nothing scrolls, the pictures give way first, and then the words get smaller."""
        room = min(self.width() / _MADE_FOR.width(), self.height() / _MADE_FOR.height())
        # A small window holds larger print here than it does at the table.
        chosen = self._context.settings.size / 100
        needed = max(theme.scale(), min(chosen, _in_steps(_MOST * room)) if chosen > 1 else 0)
        scale = max(needed, _in_steps(room))
        while not self._fits(scale, has_pictures=True):
            is_bare = scale <= needed and self._fits(scale, has_pictures=False)
            if is_bare or scale <= _LEAST:
                return
            scale = round(scale - 1 / _GROWTH_STEPS, 2)

    def _fits(self, scale: float, has_pictures: bool) -> bool:
        """Lay the page out so, and say whether the window has room for it."""
        if scale != self._scale:
            self._scale = scale
            self._card.setStyleSheet(style.sheet(theme.colours(), scale))
        self.name_edit.setFixedWidth(round(170 * scale))
        least = min(24, 24 * scale) * has_pictures
        margin = round(max(least, (self.width() - _WIDEST * scale) / 2))
        self._banner.margin = margin
        self._margins.setContentsMargins(margin, 0, margin, self.height() // 50 * has_pictures)
        for picture in (self._banner, *(way.emblem for way in self.buttons.values())):
            picture.setHidden(not has_pictures)
        for part in (*self.buttons.values(), self.welcome, self._card):
            if part and (layout := part.layout()):
                layout.activate()
        self._page.activate()
        is_narrow = self._page.minimumSize().width() > self.width()
        return not is_narrow and self._page.heightForWidth(self.width()) <= self.height()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A focus proxy would do this too, but would upset the tab order.
        if self.welcome and not self.welcome.isHidden():
            self.welcome.accept_button.setFocus()
        else:
            self.buttons["continue" if self._latest else "classic-easy"].setFocus()

    def _way(self, page: PageName, emblem: emblems.Drawing, title: str, detail: str = "") -> Choice:
        self.buttons[page] = way = Choice(self._card, emblem, stacked=page == "setup")
        way.set_words(title, detail)
        way.clicked.connect(lambda: self._context.navigator.show_page(page))
        return way

    def _new_matches(self) -> QBoxLayout:
        self.name_edit = name = NameEdit(self._card)
        name.setPlaceholderText(self.tr("Your name"))
        name.setAccessibleName(name.placeholderText())
        name.textEdited.connect(lambda: setattr(self._context.settings, "player_name", name.name()))
        words, classics = RuleWords(), widgets.row(spacing=_GAP)
        for preset in PRESET_LEVELS:
            rules = Rules.preset(preset)
            faces = emblems.faces(partial(self._rivals, preset))
            self.buttons[preset] = classic = Choice(self._card, faces, stacked=True)
            rounds, comma, engines = words.length(rules).partition(", ")
            length = rounds + comma + engines.replace(" ", "\N{NO-BREAK SPACE}")
            classic.set_words(words.preset_title(preset), length)
            classic.clicked.connect(partial(self._start_classic, preset))
            classics.addWidget(classic, 1)
        pitch = widgets.label(self.tr("You against three computers"), "strong", wrap=True)
        alone = widgets.column(widgets.row((pitch, 1), name), (classics, 1), spacing=6)
        detail = self.tr("Family or your own rules, here or on phones")
        new_game = self._way("setup", emblems.phones, self.tr("New game"), detail)
        return widgets.row((alone, 3), (new_game, 1), spacing=_GAP)

    def _other_ways(self) -> QBoxLayout:
        daily = self._way("daily", emblems.tiles, self.tr("Daily match"))
        puzzle = self._way("puzzle", emblems.puzzle, self.tr("Daily puzzle"))
        pad = self._way("pad", emblems.pad, self.tr("Score pad"), self.tr("For real tiles"))
        nearby = self.tr("Nearby or by link")
        join = self._way("join", emblems.joining, self.tr("Join a table"), nearby)
        return widgets.row(*((way, 1) for way in (daily, puzzle, pad, join)), spacing=_GAP)

    def _quiet_ways(self) -> QBoxLayout:
        navigator = self._context.navigator
        past: dict[str, Callable[[], object]] = {
            self.tr("History"): partial(navigator.show_page, "history"),
            self.tr("Standings"): partial(navigator.show_page, "standings"),
        }
        learning = {
            self.tr("Learn to play"): navigator.start_tutorial,
            self.tr("How to play"): lambda: navigator.show_help(),
            self.tr("Preferences"): navigator.show_preferences,
        }
        self.links = {
            "history": widgets.menu_button(self.tr("History and standings"), past, "quiet"),
            "help": widgets.menu_button(self.tr("Learning and preferences"), learning, "quiet"),
        }
        row = widgets.row(*self.links.values(), spacing=_GAP)
        row.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        return row

    def _show_unfinished(self) -> None:
        """Continue opens the latest match, and the others are listed under History."""
        context, menu = self._context, self.links["history"].menu()
        games = tournaments.to_continue(context.store)
        self._latest = games[0].id if games else 0
        self.buttons["continue"].setVisible(bool(games))
        for old in menu.actions()[2:]:
            menu.removeAction(old)
            old.deleteLater()
        menu.addSeparator()
        for game in games[:_MOST_IN_MENU]:
            words = ProgressWords(game, context.today())
            title = self.tr("Continue: {match}").format(match=words.title())
            if game is games[0]:
                more = self.tr("{count} more in History").format(count=len(games) - 1)
                detail = f"{words.progress()} · {more}" if games[1:] else words.progress()
                self.buttons["continue"].set_words(title, detail)
            else:
                text = widgets.without_mnemonics(f"{title} · {words.progress()}")
                text = menu.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, 800)
                menu.addAction(text, partial(context.navigator.resume, game.id))

    def _on_setting(self, name: str) -> None:
        if name == "player_name":
            self._show_player()
        elif name == "tutorial_offered":
            self.refresh()
            self.setFocus()

    def _show_player(self) -> None:
        """Their name, and how they stand with today's match and puzzle."""
        name = self._context.settings.player_name
        if self.name_edit.name() != name:
            self.name_edit.setText(name)
        for key, (state, streak) in (("daily", self._daily()), ("puzzle", self._puzzle())):
            detail = f"{state} · {daily_words.streak(streak)}" if streak else state
            self.buttons[key].set_words(self.buttons[key].title.text(), detail)
        self.update()

    def _daily(self) -> tuple[str, int]:
        records, today = DailyRecords(self._context.store), self._context.today()
        person = people.current(self._context)
        attempt = records.attempt(records.day_in_hand(person, today), person)
        if attempt is None:
            state = self.tr("The same deal for everyone")
        elif attempt.day < today:
            state = self.tr("Yesterday's is unfinished")
        else:
            state = daily_words.progress(attempt)
        return state, records.streak(person, today)

    def _puzzle(self) -> tuple[str, int]:
        context, today = self._context, self._context.today()
        person = known_people.host(context.settings)
        records = PuzzleRecords(context.store, person)
        tried, state = records.on(today), self.tr("Two minutes, one hand")
        if tried.outcome is PuzzleState.SOLVED:
            state = self.tr("Solved with %n check(s)", "", tried.checks)
        if count := MistakeRecords(context.store, person).due_count(today):
            state += " · " + self.tr("Your mistakes ({count})").format(count=count)
        return state, records.streak(today)

    def _rivals(self, preset: str) -> list[Seat]:
        person = known_people.host(self._context.settings)
        return list(islice(computers_at(PRESET_LEVELS[preset], [person]), 3))

    def _start_classic(self, preset: str, _checked: bool = False) -> None:
        seats = [Seat(known_people.host(self._context.settings)), *self._rivals(preset)]
        match = Match(Rules.preset(preset), new_seed(), seats)
        start = partial(self._context.navigator.start_match, match)
        start_or_continue(self._context, self, match.rules, seats, start)


class FirstLaunch(QWidget):
    """Each tick is in force at once, and the sample shows tiles as the table will."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, settings = context, context.settings
        self.accept_button = widgets.button(self.tr("Learn to play"), self._learn, "primary")
        self.decline_button = widgets.button(self.tr("Skip"), self._withdraw)
        self.large_print = QCheckBox(self.tr("Large print"))
        self.large_print.setChecked(settings.size > 100)
        self.large_print.toggled.connect(self._choose_size)
        self.numerals = QCheckBox(self.tr("Numerals"))
        self.numerals.setChecked(settings.faces == "numerals")
        self.numerals.toggled.connect(self._choose_faces)
        answers = [self.accept_button, self.decline_button]
        self.fields: list[QWidget] = [*answers, self.large_print, self.numerals]
        sample = widgets.TileStrip(12, 34)
        sample.set_tiles([(12, 9)])
        sample.setFixedSize(sample.sizeHint())
        pitch = self.tr("A guided round teaches you to play in a few minutes.")
        words = widgets.column(
            widgets.label(self.tr("New to Mexican Train?"), "heading", wrap=True),
            widgets.label(pitch, wrap=True),
            spacing=0,
        )
        ticks = widgets.column(self.large_print, self.numerals, spacing=0)
        widgets.row((words, 1), *answers, sample, ticks, on=self, margins=0, spacing=_GAP)

    def _choose_size(self, is_large: bool) -> None:
        large = 150 if self.window().width() >= _ROOM_FOR_150 else 125
        self._context.settings.size = large if is_large else 100

    def _choose_faces(self, has_numerals: bool) -> None:
        self._context.settings.faces = "numerals" if has_numerals else "auto"

    def _withdraw(self) -> None:
        self._context.settings.tutorial_offered = True

    def _learn(self) -> None:
        self._withdraw()
        self._context.navigator.start_tutorial()
