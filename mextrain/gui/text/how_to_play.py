"""The rules in a player's words. Only what holds for the given rules is said."""

from __future__ import annotations

from mextrain.engine import Rules, Tile, tile_set
from mextrain.gui.text.blocks import Block, Heading, Picture, Steps, Table, Topic
from mextrain.gui.text.phrases import Phrases
from mextrain.gui.text.rule_words import set_name


class HowToPlay(Phrases):
    def __init__(self, rules: Rules, language: str | None = None) -> None:
        super().__init__(language)
        self.rules = rules

    def topics(self) -> list[Topic]:
        return [
            Topic(self.tr("The idea"), self._idea()),
            Topic(self.tr("Starting a round"), self._start() + self._opening()),
            Topic(self.tr("Your turn"), self._turn()),
            Topic(self.tr("Doubles"), self._doubles()),
            Topic(self.tr("Scoring"), self._end() + self._scoring()),
            Topic(self.tr("What if…?"), self._corner_cases()),
        ]

    def _idea(self) -> list[Block]:
        rules, top = self.rules, self.rules.highest
        return [
            self.tr(
                "Be the first to lay all your tiles. The pips left in your hand count against you, "
                "and the lowest total wins."
            ),
            self.tr(
                "A double called the engine stands in the station. From it runs a train for each "
                "player, and one more that belongs to everybody: the Mexican train."
            ),
            Picture(
                self.tr("Touching numbers always match. This train needs a 3 next."),
                engine=top,
                train=((top, 5), (5, 8), (8, 1), (1, 3)),
            ),
            Heading(self.tr("At this table")),
            Table(
                (
                    (self.tr("Set"), set_name(top)),
                    (self.tr("Tiles in all"), str(len(tile_set(top)))),
                    (self.tr("Players"), str(rules.players)),
                    (self.tr("Tiles each"), str(rules.hand_size)),
                    (self.tr("Rounds"), str(rules.rounds)),
                )
            ),
        ]

    def _start(self) -> list[Block]:
        rules = self.rules
        deal = self.tr(
            "Everyone is dealt {tiles} tiles. The rest lie face down in the boneyard, to be drawn."
        )
        if rules.engine == "highest":
            which = self.tr(
                "The engine is the highest double dealt that has not yet been an engine in this "
                "match. If there is none, it is the first such double to be drawn."
            )
        elif rules.rounds == 1:
            which = self.tr("The engine is the {first}-{first}.")
        else:
            which = self.tr(
                "The first round’s engine is the {first}-{first}. Each round takes the next double "
                "down, as far as the {last}-{last}."
            )
        if rules.engine == "placed":
            who = self.tr(
                "The engine is already in the station. The first seat starts the first round, and "
                "the start moves on by one seat each round."
            )
        else:
            who = self.tr(
                "Whoever holds the engine places it and then takes the first turn. If nobody has "
                "it, you all draw one tile at a time until it turns up, and keep what you drew."
            )
        last = rules.highest - rules.rounds + 1
        return [
            deal.format(tiles=rules.hand_size),
            which.format(first=rules.highest, last=last),
            who,
        ]

    def _opening(self) -> list[Block]:
        top = self.rules.highest
        if self.rules.opening == "single":
            return [
                Heading(self.tr("Your first turn")),
                self.tr("It is like any other turn. Every train begins with the engine’s number."),
                Picture(
                    self.tr("Either of these tiles can begin a train."),
                    engine=top,
                    hand=((top, 4), (top, 7)),
                ),
            ]
        return [
            Heading(self.tr("Your first turn: the opening")),
            self.tr(
                "Your first turn is on your own train alone, and you may lay as long a chain as "
                "you like. Begin with the engine’s number, and press Done when you want to stop."
            ),
            Picture(
                self.tr("An opening of five tiles. A double must be covered before you stop."),
                engine=top,
                train=((top, 6), (6, 2), (2, 2), (2, 7), (7, 4)),
            ),
            self.tr(
                "If you cannot begin, draw a tile, and pass if that does not fit either. You can "
                "take opening tiles back until you press Done or draw."
            ),
        ]

    def _turn(self) -> list[Block]:
        blocks: list[Block] = [
            self.tr(
                "You may lay on your own train, on the Mexican train, and on any train that "
                "carries a marker."
            ),
            Steps(
                (
                    self.tr("If a tile fits one of those trains, you must lay one. Any will do."),
                    self.tr("If none fits, draw one tile. If that fits, you must lay it."),
                    self.tr("If it does not fit, or the boneyard is empty, pass."),
                )
            ),
            Heading(self.tr("Markers")),
            self.tr(
                "When you pass, your marker, a little locomotive, goes on your train and opens it "
                "to all. It comes off only when you yourself lay a tile there."
            ),
            Picture(
                self.tr("A marked train: anybody may lay a 4 here."),
                train=((2, 7), (7, 6), (6, 4)),
                marked=True,
            ),
        ]
        if self.rules.own_train_first:
            blocks += [
                Heading(self.tr("Your own train comes first")),
                self.tr(
                    "While your train is empty, you may lay on another only to cover an open "
                    "double. This stops applying once every tile with the engine’s number is laid."
                ),
            ]
        return blocks

    def _doubles(self) -> list[Block]:
        if self.rules.after_double == "cover":
            extra = self.tr("After laying a double you must lay one more tile, on that double.")
        else:
            extra = self.tr(
                "After laying a double you must lay one more tile, on the double or on any other "
                "train open to you. A second double earns yet another tile."
            )
        if self.rules.after_double == "free":
            later = self.tr(
                "At this table a double that is left open holds nobody up. It is simply the end of "
                "its train."
            )
        else:
            later = self.tr(
                "A double that is left open stops the whole table. Each player in turn must cover "
                "it, on whoever’s train it lies, or else draw and then cover it or pass. Of "
                "several open doubles, the oldest comes first."
            )
        return [
            self.tr(
                "A double lies crosswise. It is open until someone covers it by laying a tile "
                "against it."
            ),
            Picture(
                self.tr("The 6-6 is open, and the 6-1 would cover it."),
                train=((2, 8), (8, 6), (6, 6)),
                hand=((6, 1),),
            ),
            extra,
            self.tr(
                "If you have no such tile, draw one, even if you have already drawn this turn. Lay "
                "it if it fits, and otherwise pass."
            ),
            later,
        ]

    def _end(self) -> list[Block]:
        if self.rules.out_on_double:
            out = self.tr(
                "Domino! The round ends when someone lays their last tile, even if it is a double."
            )
        else:
            out = self.tr(
                "Domino! The round ends when someone lays their last tile, unless it is an open "
                "double. Then they must draw, and lay that tile or pass. If the boneyard is empty, "
                "they are out all the same."
            )
        blocked = self.tr(
            "A round also ends when it is blocked: the boneyard is empty, every player’s train is "
            "marked, and nobody can lay a tile."
        )
        return [out, blocked]

    def _scoring(self) -> list[Block]:
        rules, hand = self.rules, ((9, 4), (3, 0), (0, 0))
        blank = self.tr("Everyone adds up the pips left in their hand. A blank counts nothing.")
        if rules.double_blank:
            blank = self.tr(
                "Everyone adds up the pips left in their hand. A blank counts nothing, but the "
                "0-0 counts {pips}."
            ).format(pips=rules.double_blank)
        if rules.ties == "shared":
            ties = self.tr("Players who are level on it share the win.")
        else:
            ties = self.tr(
                "Between players who are level, the one with most rounds of 0 wins, and then the "
                "one with the lowest round above 0. If they are still level, they share the win."
            )
        caption = self.tr("This hand scores {pips}.")
        return [
            Heading(self.tr("Counting up")),
            blank,
            Picture(caption.format(pips=rules.score(Tile(*pair) for pair in hand)), hand=hand),
            self.tr("After the last round, the lowest total wins the match."),
            ties,
        ]

    def _corner_cases(self) -> list[Block]:
        blocks: list[Block] = [
            Heading(self.tr("…a double can never be covered?")),
            self.tr(
                "Once every other tile with its number is on the table, a double is an ordinary "
                "tile. It earns no extra tile and holds nobody up, even if it was open before."
            ),
            Heading(self.tr("…I cannot cover a double?")),
            self.tr(
                "If you have to pass, your marker goes on your own train, wherever the double "
                "lies. It stays there when someone else covers the double, until you lay on your "
                "train."
            ),
        ]
        if self.rules.opening == "chain":
            blocks += self._opening_corner_cases()
        return [
            *blocks,
            Heading(self.tr("…I would rather keep my tile?")),
            self.tr("You cannot. Draw and Pass are only for when nothing fits."),
            Heading(self.tr("…a train ends in a blank?")),
            self.tr("A blank is a number like any other, not a joker. Only a blank fits it."),
            Heading(self.tr("…a marked train is still empty?")),
            self.tr("It is open like any marked train, and begins with the engine’s number."),
        ]

    def _opening_corner_cases(self) -> list[Block]:
        blocks: list[Block] = [
            Heading(self.tr("…I lay a double in the opening?")),
            self.tr(
                "Cover it, drawing once if you need to, and then go on if you like. If you cannot "
                "cover it, you pass and your train is marked."
            ),
        ]
        if self.rules.after_double != "free":
            blocks.append(
                self.tr(
                    "The others open as usual. The double stops the table only once everyone has "
                    "had their opening."
                )
            )
        return [
            *blocks,
            Heading(self.tr("…someone goes out in the opening?")),
            self.tr("Those who have not opened yet still do, and then the round ends."),
        ]
