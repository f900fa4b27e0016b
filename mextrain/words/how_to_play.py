"""The rules in a player's words. Only what holds for the given rules is said.

What an option decides is told in option_words.py. This is the frame that all rules share.
"""

from dataclasses import dataclass

from mextrain.engine import Rules, Tile, tile_set
from mextrain.words.option_words import OptionWords, Section
from mextrain.words.phrases import Phrases


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Steps:
    texts: tuple[str, ...]


@dataclass(frozen=True)
class Terms:
    rows: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Illustration:
    """A train, and beside it tiles in a hand. Each pair of numbers lies left, then right."""

    caption: str
    engine: int | None = None
    train: tuple[tuple[int, int], ...] = ()
    hand: tuple[tuple[int, int], ...] = ()
    marked: bool = False


Block = str | Heading | Steps | Terms | Illustration


@dataclass(frozen=True)
class Topic:
    title: str
    blocks: list[Block]


class HowToPlay(Phrases):
    def __init__(self, rules: Rules, language: str | None = None) -> None:
        super().__init__(language)
        self.rules = rules
        self._in_force = OptionWords(rules, language).in_force()

    def topics(self) -> list[Topic]:
        return [
            Topic(self.tr("The idea"), self._idea()),
            Topic(self.tr("Starting a round"), [*self._said(Section.START), *self._opening()]),
            Topic(self.tr("Your turn"), self._turn()),
            Topic(self.tr("Doubles"), self._doubles()),
            Topic(self.tr("Scoring"), self._scoring()),
            Topic(self.tr("What if…?"), self._corner_cases()),
        ]

    def card(self) -> list[tuple[str, list[str]]]:
        """The whole rules with no pictures, as sentences under headings."""
        turn = [self._where(), *self._steps(), self._marking(), *self._said(Section.TURN)]
        doubles = [self._open_doubles(), *self._said(Section.DOUBLES), self._dead_doubles()]
        return [
            (self.tr("The idea"), [self._aim(), *self._said(Section.TABLE)]),
            (self.tr("Starting a round"), self._said(Section.START)),
            (self.tr("Your first turn"), self._said(Section.OPENING)),
            (self.tr("Your turn"), turn),
            (self.tr("Doubles"), doubles),
            (self.tr("Scoring"), [*self._said(Section.SCORING), self._blocked()]),
            (self.tr("Who wins"), self._said(Section.END)),
        ]

    def _said(self, section: Section) -> list[str]:
        told = self._in_force.values()
        return [answer.sentence for question, answer in told if question.section is section]

    def _aim(self) -> str:
        return self.tr(
            "Be the first to lay all your tiles. The pips left in your hand count against you, "
            "and the lowest total wins."
        )

    def _idea(self) -> list[Block]:
        top = self.rules.highest
        length = "target" if self.rules.target else "rounds"
        facts = [self._in_force[name] for name in ("highest", "players", "hand_size", length)]
        rows = [(question.title, answer.label) for question, answer in facts]
        rows.insert(1, (self.tr("Tiles in all"), str(len(tile_set(top)))))
        return [
            self._aim(),
            self.tr(
                "A double called the engine stands in the station. From it runs a train for each "
                "player, and one more that belongs to everybody: the Mexican train."
            ),
            Illustration(
                self.tr("Touching numbers always match. This train needs a 3 next."),
                engine=top,
                train=((top, 5), (5, 4), (4, 1), (1, 3)),
            ),
            Heading(self.tr("At this table")),
            Terms(tuple(rows)),
        ]

    def _opening(self) -> list[Block]:
        top = self.rules.highest
        blocks: list[Block] = [Heading(self.tr("Your first turn")), *self._said(Section.OPENING)]
        if not self.rules.has_opening:
            caption = self.tr("Either of these tiles can begin a train.")
            return [*blocks, Illustration(caption, engine=top, hand=((top, 4), (top, 1)))]
        return [
            *blocks,
            Illustration(
                self.tr("An opening of five tiles."),
                engine=top,
                train=((top, 5), (5, 2), (2, 2), (2, 3), (3, 4)),
            ),
            self.tr(
                "Begin with the engine’s number, and press Done when you want to stop. You can "
                "take opening tiles back until you press Done or draw."
            ),
        ]

    def _where(self) -> str:
        return self.tr("You may lay on your train, the Mexican train, and any train with a marker.")

    def _steps(self) -> tuple[str, ...]:
        return (
            self.tr("If a tile fits one of those trains, you must lay one. Any will do."),
            self.tr("If none fits, draw. If you draw a tile that fits, you must lay it."),
            self.tr("If you still cannot lay, pass."),
        )

    def _marking(self) -> str:
        return self.tr("When you pass, your marker goes on your train and opens it to all.")

    def _turn(self) -> list[Block]:
        return [
            self._where(),
            Steps(self._steps()),
            self._marking(),
            Illustration(
                self.tr("A marked train: anybody may lay a 4 here."),
                train=((2, 5), (5, 6), (6, 4)),
                marked=True,
            ),
            Heading(self.tr("At this table")),
            *self._said(Section.TURN),
        ]

    def _open_doubles(self) -> str:
        return self.tr("A double lies crosswise. It is open until someone covers it with a tile.")

    def _doubles(self) -> list[Block]:
        blocks: list[Block] = [
            self._open_doubles(),
            Illustration(
                self.tr("The 6-6 is open, and the 6-1 would cover it."),
                train=((2, 4), (4, 6), (6, 6)),
                hand=((6, 1),),
            ),
            *self._said(Section.DOUBLES),
            self._in_force["draws"][1].sentence,
        ]
        if self.rules.after_double != "free":
            blocks.append(
                self.tr(
                    "A double that is left open stops the whole table. Each player in turn must "
                    "cover it, on whoever’s train it lies, or else draw and then cover it or pass. "
                    "Of several open doubles, the oldest comes first."
                )
            )
        return blocks

    def _blocked(self) -> str:
        return self.tr(
            "A round also ends when it is blocked: the boneyard is empty, every player’s train is "
            "marked, and nobody can lay a tile."
        )

    def _scoring(self) -> list[Block]:
        hand = ((6, 4), (3, 0), (0, 0))
        pips = self.rules.score(Tile(*pair) for pair in hand)
        going_out, *counting = self._said(Section.SCORING)
        return [
            going_out,
            self._blocked(),
            Heading(self.tr("Counting up")),
            *counting,
            Illustration(self.tr("This hand scores {pips}.").format(pips=pips), hand=hand),
            Heading(self.tr("Who wins")),
            *self._said(Section.END),
        ]

    def _dead_doubles(self) -> str:
        return self.tr(
            "Once every other tile with its number is on the table, a double is an ordinary "
            "tile. It earns no extra tile and holds nobody up, even if it was open before."
        )

    def _corner_cases(self) -> list[Block]:
        return [
            Heading(self.tr("…a double can never be covered?")),
            self._dead_doubles(),
            Heading(self.tr("…I cannot cover a double?")),
            self.tr(
                "If you have to pass, your marker goes on your own train, wherever the double "
                "lies. It stays there when someone else covers the double."
            ),
            *(self._opening_corner_cases() if self.rules.has_opening else ()),
            Heading(self.tr("…I would rather keep my tile?")),
            self.tr("You cannot. Draw and Pass are only for when nothing fits."),
            Heading(self.tr("…a train ends in a blank?")),
            self.tr("A blank is a number like any other, not a joker. Only a blank fits it."),
            Heading(self.tr("…a marked train is still empty?")),
            self.tr("It is open like any marked train, and begins with the engine’s number."),
        ]

    def _opening_corner_cases(self) -> list[Block]:
        blocks: list[Block] = [
            Heading(self.tr("…someone goes out in the opening?")),
            self.tr("Those who have not opened yet still do, and then the round ends."),
        ]
        if self.rules.has_late_opening:
            blocks.append(self.tr("After a whole train on a later turn, the round ends at once."))
        if self.rules.after_double != "free":
            blocks += [
                Heading(self.tr("…an opening ends on an open double?")),
                self.tr("The others open as usual, and only then does the double stop the table."),
            ]
        return blocks
