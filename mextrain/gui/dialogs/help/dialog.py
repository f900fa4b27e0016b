"""The How to play window, with its pages on controls and fair play. It never holds a match up."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontMetrics, QKeySequence
from PySide6.QtWidgets import QDialog, QWidget

from mextrain.engine import Rules
from mextrain.gui import theme
from mextrain.gui.core.actions import Actions
from mextrain.gui.dialogs import printing
from mextrain.gui.dialogs.help.help_form import Ui_HelpForm
from mextrain.gui.dialogs.rules.card import RuleCard
from mextrain.gui.widgets.layouts import fit_to_screen
from mextrain.words.how_to_play import Block, Heading, HowToPlay, Terms, Topic
from mextrain.words.phrases import tr
from mextrain.words.rule_words import rules_title


def _written(key: str) -> str:
    """As this system writes it, so that a Mac shows its Command key."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def game_topics(actions: Actions) -> list[Topic]:
    return [
        Topic(tr("Mouse and touch"), _pointer()),
        Topic(tr("Keyboard"), _keyboard(actions)),
        Topic(tr("Fair play"), _fair_play()),
    ]


def _pointer() -> list[Block]:
    zoom = tr("Pinch, or hold {key} and turn the wheel.")
    modifier = _written("Ctrl+A").removesuffix("A").removesuffix("+")
    return [
        tr("Tiles that you can lay are raised, and the trains that take them light up."),
        Terms(
            (
                (
                    tr("Lay a tile"),
                    tr(
                        "Drag it to a lit train, or click it. If it fits several trains, click "
                        "the one you want."
                    ),
                ),
                (
                    tr("Plan ahead"),
                    tr(
                        "Drag tiles within and between the Plan and Spare rows of your rack, "
                        "also while others play. Or press Plan, and click them."
                    ),
                ),
                (tr("See what fits"), tr("Click the number at a lit train’s end.")),
                (tr("Turn round"), tr("Right-click a tile, or hold a finger on it.")),
                (tr("See a whole train"), tr("Click its tunnel, such as +7.")),
                (
                    tr("Move things"),
                    tr(
                        "Drag the station, or drag a train by its name plate onto another to "
                        "swap them. Tidy table puts it all back."
                    ),
                ),
                (tr("Zoom"), zoom.format(key=modifier)),
                (tr("Look around"), tr("Drag the felt, or turn the wheel.")),
                (tr("Hurry up"), tr("Click while something is moving.")),
            )
        ),
    ]


def _keyboard(actions: Actions) -> list[Block]:
    """The table's own keys, and then those of each menu."""
    at_table = (
        (tr("Arrow keys"), tr("Choose a tile, and then one of the lit trains")),
        (tr("Enter or Space"), tr("Lay a tile")),
        ("N", tr("Go to the next tile that can be laid")),
        ("T", tr("Go to the trains")),
        (_written("Tab"), tr("Go to the buttons")),
        (_written("Esc"), tr("Cancel")),
        (tr("Shift and arrow keys"), tr("Move a tile or a train")),
        ("F", tr("Turn round")),
    )
    blocks: list[Block] = [Terms(at_table)]
    for menu, keys in actions.keys_by_menu().items():
        blocks += [Heading(menu), Terms(keys)]
    return blocks


def _fair_play() -> list[Block]:
    return [
        Heading(tr("The computers cannot see your tiles")),
        tr(
            "A computer knows just what a person in its seat would: its own tiles, the table, "
            "how many tiles everyone holds, and the moves so far."
        ),
        tr(
            "The stronger ones simply think harder. Expert notices which numbers made you "
            "draw, imagines many ways the hidden tiles might lie, and tries its moves on each. "
            "Hints work the same way, from what you can see."
        ),
        Heading(tr("Nobody steers the deal")),
        tr(
            "The order of every tile in every round follows from the match’s deal code, which "
            "is fixed before the first move. Neither the score nor the level changes it."
        ),
        tr(
            "Open the replay of a round: every hand and the boneyard lie face up, and each draw "
            "takes the tile at the front."
        ),
    ]


class HelpDialog(QDialog):
    def __init__(self, actions: Actions, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._actions = actions
        self.rules, self._name = Rules(), ""
        self._topics: list[Topic] = []
        self.ui = ui = Ui_HelpForm()
        ui.setupUi(self)
        ui.topics.currentRowChanged.connect(self._show_topic)
        ui.next.clicked.connect(self._show_next)
        ui.print_card.clicked.connect(self._print_card)
        ui.close.clicked.connect(self.accept)
        self._rewrite()
        fit_to_screen(self, 900, 600)

    def set_rules(self, rules: Rules, name: str = "") -> None:
        """`name` is the one that the rules were saved under, if any."""
        if (rules, name) != (self.rules, self._name):
            self.rules, self._name = rules, name
            self._rewrite()

    def _rewrite(self) -> None:
        topics = self.ui.topics
        row = max(0, topics.currentRow())
        self._topics = [*HowToPlay(self.rules).topics(), *game_topics(self._actions)]
        title = rules_title(self.rules, self._name)
        self.ui.rules.setText(self.tr("Rules: {title}").format(title=title))
        topics.clear()
        topics.addItems([topic.title for topic in self._topics])
        topics.ensurePolished()
        for index in range(topics.count()):
            topics.item(index).setSizeHint(QSize(0, theme.px(36)))
        widest = max(QFontMetrics(theme.font()).horizontalAdvance(t.title) for t in self._topics)
        topics.setFixedWidth(widest + theme.px(24) + 20)
        topics.setCurrentRow(row)

    def _show_topic(self, row: int) -> None:
        if row >= 0:
            self.ui.page.show_topic(self._topics[row], theme.uses_numerals(self.rules.highest))

    def _print_card(self) -> None:
        printing.send(RuleCard(self.rules, self._name).printout(), self)

    def _show_next(self) -> None:
        self.ui.topics.setCurrentRow((self.ui.topics.currentRow() + 1) % len(self._topics))
