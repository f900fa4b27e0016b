"""The words for each option, which the questions, How to play and the rule card all use."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple
from unicodedata import normalize

from mextrain.engine import OPTIONS, Rules, Tile, books, tile_set
from mextrain.words.phrases import Phrases


class Section(Enum):
    """Where an option stands in How to play and on the rule card."""

    TABLE = auto()
    START = auto()
    OPENING = auto()
    TURN = auto()
    DOUBLES = auto()
    SCORING = auto()
    END = auto()


class Answer(NamedTuple):
    """One value of an option. `sentence` states the rule whole, with no need of the question.

    `sketch` is a small picture, with " / " between its lines. A line starts with its place: `you`,
    `partner`, `others` or `mexican` for a train, and `hand`, `theirs`, `boneyard`, `station`,
    `rounds` or `set` for loose tiles. Then come tiles such as `6-4`, or `?` for one face down, with
    `+` before those that matter; `=text` for a tag; and the signs `yes`, `no` and `marker`.
    """

    value: object
    label: str
    sentence: str
    sketch: str = ""


class Question(NamedTuple):
    """An option in a player's words. Of a range of numbers, `answers` holds just one."""

    section: Section
    title: str
    text: str
    answers: list[Answer]

    def mentions(self, words: str) -> bool:
        """Whether each of these words is somewhere in it, whatever its case, accents and ending."""
        said = (text for answer in self.answers for text in (answer.label, answer.sentence))
        whole = _plain(" ".join((self.title, self.text, *said)))
        return all(word[: max(4, len(word) - 2)] in whole for word in _plain(words).split())


def _plain(text: str) -> str:
    return normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()


_USUAL_TARGET = 200


class OptionWords(Phrases):
    """Each option has a method of its name, and they are asked and told in this order."""

    def __init__(self, rules: Rules, language: str | None = None) -> None:
        super().__init__(language)
        self.rules = rules

    def questions(self) -> dict[str, Question]:
        return {name: getattr(self, name)() for name in vars(OptionWords) if name in OPTIONS}

    def in_force(self) -> dict[str, tuple[Question, Answer]]:
        """The options that have an effect, each with the answer that these rules give."""
        return {
            name: (question, answer)
            for name, question in self.questions().items()
            for answer in question.answers
            if answer.value == getattr(self.rules, name) and books.has_effect(self.rules, name)
        }

    def highest(self) -> Question:
        label = self.tr("Double-{highest}")
        sentence = self.tr("The set has {tiles} tiles, with numbers from blank to {highest}.")
        answers = [
            Answer(
                top,
                label.format(highest=top),
                sentence.format(tiles=len(tile_set(top)), highest=top),
                f"set {top}-{top}",
            )
            for top in sorted(OPTIONS["highest"].values)
        ]
        return Question(Section.TABLE, self.tr("Set"), self.tr("Which set do you use?"), answers)

    def players(self) -> Question:
        count = self.rules.players
        answer = Answer(
            count, str(count), self.tr("There are {count} players.").format(count=count)
        )
        return Question(Section.TABLE, self.tr("Players"), self.tr("Who is playing?"), [answer])

    def partners(self) -> Question:
        alone = self.tr("Everyone plays for themselves.")
        paired = self.tr(
            "Players who sit opposite are partners, and keep their hands hidden from each other. "
            "Outside an opening you may lay on your partner’s train. You both score the pips in "
            "your two hands, or nothing if either of you goes out."
        )
        answers = [
            Answer(False, self.tr("No"), alone, "you yes / others 6-2 no"),
            Answer(True, self.tr("Yes"), paired, "you yes / partner 6-2 yes"),
        ]
        question = self.tr("Do you play with partners?")
        return Question(Section.TURN, self.tr("Partners"), question, answers)

    def hand_size(self) -> Question:
        tiles = self.rules.hand_size
        sentence = self.tr(
            "Everyone is dealt {tiles} tiles. The rest, face down, are the boneyard."
        )
        return Question(
            Section.START,
            self.tr("Tiles each"),
            self.tr("How many tiles does each player take?"),
            [Answer(tiles, str(tiles), sentence.format(tiles=tiles), "set ? ? ?")],
        )

    def engine(self) -> Question:
        highest = self.tr("The engine is the highest double dealt, and its holder places it.")
        placed = self.tr("The engine is set out in the station before the tiles are dealt.")
        found = self.tr("Whoever holds the engine places it.")
        answers = [
            Answer(
                "placed", self.tr("Already in the station"), placed, "station +6-6 / hand 2-5 1-3"
            ),
            Answer("found", self.tr("In somebody’s hand"), found, "hand 2-5 +6-6 / theirs 4-4 1-3"),
            Answer(
                "highest",
                self.tr("Highest double dealt"),
                highest,
                "hand 2-2 +5-5 / theirs 4-4 1-3",
            ),
        ]
        question = self.tr("Where does the engine, the double in the middle, come from?")
        return Question(Section.START, self.tr("Engine"), question, answers)

    def engine_repeats(self) -> Question:
        once = self.tr("A double that has already been the engine is passed over.")
        if self.rules.target:
            once += " " + self.tr("Once every double has had its round, they all count again.")
        again = self.tr("The same double may be the engine in several rounds.")
        answers = [
            Answer(False, self.tr("No"), once, "rounds 6-6 +5-5"),
            Answer(True, self.tr("Yes"), again, "rounds 6-6 +6-6"),
        ]
        question = self.tr("May the same double be the engine again?")
        return Question(Section.START, self.tr("Repeated engines"), question, answers)

    def starter(self) -> Question:
        holder = self.tr("Whoever places the engine then goes first.")
        after = self.tr("The player after the one who places the engine goes first.")
        answers = [
            Answer("holder", self.tr("Whoever placed it"), holder, "hand +6-6 yes / theirs 4-1"),
            Answer("next", self.tr("The next player"), after, "hand +6-6 / theirs 4-1 yes"),
        ]
        question = self.tr("Who goes first once the engine is placed?")
        return Question(Section.START, self.tr("After the engine"), question, answers)

    def hunt(self) -> Question:
        in_turn = self.tr(
            "If nobody was dealt the engine, you take turns to draw until it turns up, "
            "and keep what you drew."
        )
        together = self.tr(
            "If nobody was dealt the engine, you all draw one tile each, again and again "
            "until someone has it, and keep what you drew."
        )
        fetch = self.tr("If nobody was dealt the engine, it is taken out of the boneyard.")
        answers = [
            Answer("in_turn", self.tr("Draw until it turns up"), in_turn, "hand ? +6-6 / theirs ?"),
            Answer("together", self.tr("All draw alike"), together, "hand ? +6-6 / theirs ? ?"),
            Answer(
                "fetch",
                self.tr("Fetch it from the boneyard"),
                fetch,
                "boneyard ? +6-6 / hand 2-5 1-3",
            ),
        ]
        title = self.tr("If nobody has the engine")
        return Question(Section.START, title, title, answers)

    def engines(self) -> Question:
        def sentence(order: str, endless: str, counted: str) -> str:
            rules = replace(self.rules, engine="placed", engines=order, target=0)
            if self.rules.target and endless:
                text = endless
            else:
                text = (
                    self.tr("The engine is the {first}-{first}.") if rules.rounds == 1 else counted
                )
            return text.format(first=rules.engine_of(1), last=rules.engine_of(rules.rounds))

        down = self.tr(
            "The first round’s engine is the {first}-{first}. Each round takes the next double "
            "down, as far as the {last}-{last}."
        )
        up = self.tr(
            "The first round’s engine is the {first}-{first}. Each round takes the next double "
            "up, as far as the {last}-{last}."
        )
        ever_down = self.tr(
            "The first round’s engine is the {first}-{first}. Each round takes the next double "
            "down, and after the 0-0 they begin again."
        )
        ever_up = self.tr(
            "The first round’s engine is the {first}-{first}. Each round takes the next double "
            "up, and after the highest they begin again."
        )
        answers = [
            Answer(
                "down",
                self.tr("Down from the highest"),
                sentence("down", ever_down, down),
                "rounds +6-6 5-5 4-4",
            ),
            Answer(
                "up",
                self.tr("Up from the blank"),
                sentence("up", ever_up, up),
                "rounds +0-0 1-1 2-2",
            ),
            Answer(
                "to_zero",
                self.tr("Down to the blank"),
                sentence("to_zero", "", down),
                "rounds 2-2 1-1 +0-0",
            ),
        ]
        question = self.tr("In which order do the engines come?")
        return Question(Section.START, self.tr("Order of engines"), question, answers)

    def next_lead(self) -> Question:
        rotate = self.tr("The first seat goes first in round 1, and then each seat in turn.")
        winner = self.tr("The first seat goes first in round 1, and then the last round’s winner.")
        if books.has_effect(self.rules, "hunt") and self.rules.hunt != "fetch":
            rotate = self.tr(
                "In drawing for the engine, the first seat draws first in the first round, and "
                "that moves on by one seat each round."
            )
            winner = self.tr(
                "In drawing for the engine, the first seat draws first in the first round. After "
                "that, it is whoever scored least in the round before."
            )
        elif self.rules.engine != "placed":
            note = " " + self.tr("This only decides who places an engine that nobody was dealt.")
            rotate, winner = rotate + note, winner + note
        answers = [
            Answer("rotate", self.tr("The next seat"), rotate, "hand =0 / theirs 5-4 =9 yes"),
            Answer("winner", self.tr("The last winner"), winner, "hand =0 yes / theirs 5-4 =9"),
        ]
        question = self.tr("Who goes first in the next round?")
        return Question(Section.START, self.tr("Who goes first"), question, answers)

    def opening(self) -> Question:
        chain = self.tr(
            "Your first turn, the opening, is on your own train alone, and you may lay as "
            "many tiles as you like."
        )
        together = self.tr(
            "Everyone lays an opening at the same time, on their own train and as long as "
            "they like. Nobody draws, and you may stop on a double. With no tile for the "
            "engine, you pass."
        )
        single = self.tr("Your first turn is like any other.")
        answers = [
            Answer("chain", self.tr("As many tiles as you like"), chain, "you +6-4 +4-1 +1-5"),
            Answer(
                "together",
                self.tr("As many as you like, all at once"),
                together,
                "you +6-4 +4-1 +1-5 / others +6-2 +2-3",
            ),
            Answer("single", self.tr("One tile"), single, "you +6-4"),
        ]
        question = self.tr("How many tiles may you lay on your first turn?")
        return Question(Section.OPENING, self.tr("Your first turn"), question, answers)

    def opening_draw(self) -> Question:
        draws = self.tr("If you cannot begin your opening, you draw, and pass if nothing fits.")
        passes = self.tr("If you cannot begin your opening, you pass without drawing.")
        answers = [
            Answer(True, self.tr("Draw"), draws, "you / hand 2-5 1-3 +?"),
            Answer(False, self.tr("Pass without drawing"), passes, "you marker / hand 2-5 1-3"),
        ]
        question = self.tr("What if you have no tile to begin your train with?")
        return Question(Section.OPENING, self.tr("With no first tile"), question, answers)

    def bare_double(self) -> Question:
        covered = self.tr(
            "A double in your opening must be covered before you stop. If you cannot "
            "cover it, even after drawing, you pass."
        )
        left_open = self.tr(
            "You may end your opening on an open double, and you do not draw for it."
        )
        answers = [
            Answer(False, self.tr("Must be covered"), covered, "you 6-4 4-4 +4-2"),
            Answer(True, self.tr("May stay open"), left_open, "you 6-4 +4-4 yes"),
        ]
        question = self.tr("May your opening end on a double?")
        return Question(Section.OPENING, self.tr("A double in the opening"), question, answers)

    def late_opening(self) -> Question:
        single = self.tr("If you begin your train only on a later turn, you lay just one tile.")
        chain = self.tr(
            "If the first tile of a later turn begins your train, you may add as many as "
            "you like, as in an opening."
        )
        answers = [
            Answer(False, self.tr("One tile"), single, "others 6-2 2-5 5-1 / you +6-4"),
            Answer(
                True,
                self.tr("As many tiles as you like"),
                chain,
                "others 6-2 2-5 5-1 / you +6-4 +4-1 +1-3",
            ),
        ]
        question = self.tr("If you begin your train late, how much may you lay?")
        return Question(Section.OPENING, self.tr("A late start"), question, answers)

    def draws(self) -> Question:
        one = self.tr(
            "With nothing to lay, you draw one tile. If you lay a double and cannot follow "
            "it, you draw one more."
        )
        until_fit = self.tr("With nothing to lay, you draw until a tile fits or none is left.")
        one_a_turn = self.tr(
            "With nothing to lay, you draw one tile. You do not draw again in that turn, "
            "even after a double, unless your hand is empty."
        )
        answers = [
            Answer("one", self.tr("One tile"), one, "you 6-4 / boneyard +? ? ?"),
            Answer(
                "until_fit", self.tr("Until one fits"), until_fit, "you 6-4 / boneyard +? +? +4-1"
            ),
            Answer(
                "one_a_turn",
                self.tr("Never twice in a turn"),
                one_a_turn,
                "you 6-4 +4-4 / boneyard ? ? no",
            ),
        ]
        question = self.tr("When nothing fits, how many tiles do you draw?")
        return Question(Section.TURN, self.tr("Drawing"), question, answers)

    def mexican(self) -> Question:
        at_once = self.tr("Anybody may begin the Mexican train, with the engine’s number.")
        second_turn = self.tr("The Mexican train is closed until everyone has had a turn.")
        all_started = self.tr("The Mexican train is closed until everyone has started a train.")
        answers = [
            Answer("open", self.tr("From the start"), at_once, "you / others / mexican yes"),
            Answer(
                "second_turn",
                self.tr("After everyone’s first turn"),
                second_turn,
                "you 6-4 / others marker / mexican yes",
            ),
            Answer(
                "all_started",
                self.tr("Once all trains are begun"),
                all_started,
                "you 6-4 / others 6-2 / mexican yes",
            ),
        ]
        question = self.tr("When does the Mexican train open?")
        return Question(Section.TURN, self.tr("Mexican train"), question, answers)

    def own_train_first(self) -> Question:
        free = self.tr("You may lay on other trains while your own is still empty.")
        first = self.tr(
            "While your train is empty, you may lay on another only to cover an open "
            "double. This stops applying once every tile with the engine’s number is laid."
        )
        answers = [
            Answer(False, self.tr("Whenever you like"), free, "you yes / mexican 6-2 yes"),
            Answer(True, self.tr("Before any other"), first, "you yes / mexican 6-2 no"),
        ]
        question = self.tr("Must you begin your own train before you lay on another?")
        return Question(Section.TURN, self.tr("Start your train"), question, answers)

    def marker_off(self) -> Question:
        own = self.tr("Your marker comes off only when you yourself lay a tile on your train.")
        anywhere = self.tr("Your marker comes off as soon as you lay a tile on any train.")
        answers = [
            Answer(
                "own", self.tr("By laying on your train"), own, "you 6-4 marker / mexican 6-2 +2-5"
            ),
            Answer("any", self.tr("By laying anywhere"), anywhere, "you 6-4 / mexican 6-2 +2-5"),
        ]
        question = self.tr("How do you get your marker off your train?")
        return Question(Section.TURN, self.tr("Marker off"), question, answers)

    def after_double(self) -> Question:
        anywhere = self.tr(
            "After laying a double you must lay one more tile, on the double or on any other "
            "train open to you. A second double earns yet another tile."
        )
        cover = self.tr("After laying a double you must lay one more tile, on that double.")
        binds = self.tr("If the double is still open, the next player must cover it.")
        frees = self.tr("A double that is left open holds nobody up.")
        answers = [
            Answer(
                "cover",
                self.tr("On the double"),
                f"{cover} {binds}",
                "you 6-4 4-4 +4-1 / mexican 6-2 no",
            ),
            Answer(
                "anywhere",
                self.tr("Anywhere, but the next player must cover"),
                f"{anywhere} {binds}",
                "you 6-4 4-4 =! / mexican 6-2 +2-5",
            ),
            Answer(
                "free",
                self.tr("Anywhere, and nobody has to cover"),
                f"{anywhere} {frees}",
                "you 6-4 4-4 / mexican 6-2 +2-5",
            ),
        ]
        question = self.tr("After a double, where does your next tile go?")
        return Question(Section.DOUBLES, self.tr("After a double"), question, answers)

    def out_on_double(self) -> Question:
        out = self.tr("Domino! The round ends when someone lays their last tile, even a double.")
        draws = self.tr(
            "Domino! The round ends when someone lays their last tile, unless it is an "
            "open double. Then they must draw and play on. If the boneyard is empty, they "
            "are out all the same."
        )
        answers = [
            Answer(True, self.tr("Takes you out"), out, "you 6-4 +4-4 / hand yes"),
            Answer(False, self.tr("Makes you draw"), draws, "you 6-4 4-4 / hand +?"),
        ]
        question = self.tr("What if your last tile is a double?")
        return Question(Section.SCORING, self.tr("A last double"), question, answers)

    def blank_half(self) -> Question:
        nothing = self.tr("Everyone adds up the pips left in their hand. A blank counts nothing.")
        penalty = self.tr("Everyone adds up the pips in their hand. A blank half counts {pips}.")
        answers = [
            Answer(
                pips,
                self.tr("Counts {pips}").format(pips=pips),
                penalty.format(pips=pips) if pips else nothing,
                f"hand 3-0 ={3 + pips}",
            )
            for pips in OPTIONS["blank_half"].values
        ]
        question = self.tr("What does a blank half count?")
        return Question(Section.SCORING, self.tr("A blank half"), question, answers)

    def double_blank(self) -> Question:
        nothing = self.tr("The 0-0 tile costs nothing when it is left in your hand.")
        penalty = self.tr("The 0-0 tile costs {pips} pips when it is left in your hand.")
        answers = []
        for value in OPTIONS["double_blank"].values:
            pips = replace(self.rules, double_blank=value).score([Tile(0, 0)])
            label = (
                self.tr("Counts {pips}") if pips == value else self.tr("Its halves count {pips}")
            )
            sentence = penalty.format(pips=pips) if pips else nothing
            answers.append(Answer(value, label.format(pips=pips), sentence, f"hand 0-0 ={pips}"))
        question = self.tr("What does the double blank count, if you are left with it?")
        return Question(Section.SCORING, self.tr("Double blank"), question, answers)

    def out_bonus(self) -> Question:
        nothing = self.tr("Whoever goes out scores 0.")
        bonus = self.tr("Whoever goes out has {pips} taken off their total.")
        if self.rules.partners:
            bonus = self.tr("The side that goes out has {pips} taken off its total.")
        answers = [
            Answer(
                pips,
                self.tr("{pips} off").format(pips=pips) if pips else self.tr("No bonus"),
                bonus.format(pips=pips) if pips else nothing,
                f"hand yes ={-pips}",
            )
            for pips in OPTIONS["out_bonus"].values
        ]
        question = self.tr("Is there a bonus for going out?")
        return Question(Section.SCORING, self.tr("Going out"), question, answers)

    def target(self) -> Question:
        total = self.rules.target or _USUAL_TARGET
        reached = self.tr(
            "The match ends after the round in which somebody’s total reaches {total}, and the "
            "lowest total wins."
        )
        counted = self.tr("After the last round, the lowest total wins the match.")
        answers = [
            Answer(0, self.tr("After so many rounds"), counted, "rounds 6-6 5-5 4-4"),
            Answer(
                total,
                self.tr("When somebody reaches {total}").format(total=total),
                reached.format(total=total),
                f"theirs 6-5 4-3 ={total}",
            ),
        ]
        return Question(
            Section.END, self.tr("The end"), self.tr("When is the match over?"), answers
        )

    def rounds(self) -> Question:
        count = self.rules.rounds
        sentence = self.tr("A match has %n round(s).", "", count)
        answer = Answer(count, str(count), sentence, "set 6-6 5-5 4-4")
        return Question(Section.END, self.tr("Rounds"), self.tr("How many rounds?"), [answer])

    def ties(self) -> Question:
        bonus = (" " + self.tr("Going out counts as a round of 0.")) * bool(self.rules.out_bonus)
        answers = [
            Answer(
                "shared",
                self.tr("Share the win"),
                self.tr("Everyone with the lowest total wins."),
                "hand =0+0+40 yes / theirs =10+10+20 yes",
            ),
            Answer(
                "zero_rounds",
                self.tr("Most rounds of zero"),
                self.tr(
                    "Between players who are tied, the one with most rounds of 0 wins, and then "
                    "the one with the lowest round above 0. If they are still tied, they share "
                    "the win."
                )
                + bonus,
                "hand =0+0+40 yes / theirs =10+10+20",
            ),
        ]
        question = self.tr("What if two players tie?")
        return Question(Section.END, self.tr("Ties"), question, answers)
