"""The tutorial: an ordinary round on a fixed deal, with a strip of advice above the table."""

from collections.abc import Sequence

from mextrain.engine import Event, Match, Move, Rules, Seat, Tile, View
from mextrain.gui import widgets
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.play.controller import GameController, Phase
from mextrain.gui.pages.play.page import PlayPage
from mextrain.gui.widgets.controls import CoachStrip
from mextrain.host import Policy
from mextrain.words.phrases import tr

RULES = Rules(highest=9, players=2, hand_size=8, rounds=1)
# Against the Normal computer this deal brings up each thing that the lessons teach, in order.
SEED = "first journey 69581"
SCRIPT = tuple(
    Move.parse(text)
    for text in (
        *("9-7@0", "8-7@0", "8-6@0", "done", "9-2@M", "draw", "pass"),
        *("5-4@M", "5-3@0", "4-4@M", "4-2@M", "5-2@0"),
    )
)
TUTORIAL_POLICY = Policy.tutorial(SCRIPT)
LEARNER = 0


def tutorial_match(player_name: str) -> Match:
    """The guided round. It is never saved."""
    name = player_name.strip() or tr("You")
    return Match(RULES, SEED, [Seat(name), Seat("Rivet", "normal")])


def lesson(view: View) -> int:
    """How many of the script's moves have been made."""
    return sum(step.seat == LEARNER for step in view.history)


class TutorialPage(PlayPage):
    def __init__(self, controller: GameController, settings: Settings, actions: Actions) -> None:
        super().__init__(controller, settings, actions)
        strip = CoachStrip(lines=3)
        self.advice, self.step = strip.text, widgets.label(role="strong")
        strip.row.insertWidget(0, self.step)
        self.skip_button = strip.add_button(self.tr("Skip"), self.left.emit)
        self.column.insertWidget(1, strip)
        controller.strayed.connect(self._nudge)
        self.table_widget.chooser.tile_refused.connect(self._nudge_if_it_fits)

    def refresh(self, events: Sequence[Event] = ()) -> None:
        super().refresh(events)
        advice = self._advice()
        if advice != self.advice.text():
            self.advice.setText(advice)
            self.narrator.say(advice)
        self.step.setText(f"{min(lesson(self.controller.view()) + 1, len(SCRIPT))}/{len(SCRIPT)}")
        self.top_bar.undo.hide()

    def onward_text(self) -> str:
        return self.tr("Start screen")

    def _advice(self) -> str:
        phase = self.controller.phase
        if phase is Phase.OTHERS and any(each.hidden for each in self.table.felt.trains.values()):
            return self.tr(
                "Now Rivet plays. A long train’s oldest tiles roll into a tunnel. Click it to "
                "see them all."
            )
        if phase is Phase.OTHERS:
            return self.tr("Now Rivet plays. The light falls on whoever has the turn.")
        if phase is Phase.ROUND_OVER:
            return self.tr(
                "You went out! Everyone scores the pips left in their hand, and after all the "
                "rounds the lowest total wins. The card on the table keeps the scores."
            )
        if phase is Phase.PERSON:
            step = lesson(self.controller.view())
            return f"{self._lessons()[step]} {self._asides().get(step, '')}".strip()
        return self.tr("Welcome aboard! The aim is to be the first to lay all your tiles.")

    def _lessons(self) -> list[str]:
        """One for each move of the script."""
        return [
            self.tr(
                "The aim is to lay all your tiles. Every train starts from the engine in the "
                "middle, here a 9. Drag the raised 9-7 to the lit 9, where your train begins."
            ),
            self.tr(
                "Your train now ends in 7. In this first turn, the opening, you may lay as many "
                "tiles as you can join. A click works too: click the 8-7."
            ),
            self.tr("Tiles turn the right way round by themselves. Add the 8-6."),
            self.tr("You hold no other 6, so press Done. From now on you lay one tile a turn."),
            self.tr(
                "The Mexican train belongs to everyone, and is the place for tiles that do not "
                "suit your own. Start it with your 9-2."
            ),
            self.tr("Nothing in your hand fits a train that is open to you. So press Draw."),
            self.tr(
                "The new tile does not fit either, so press Pass. That puts your marker, a little "
                "locomotive, on your train."
            ),
            self.tr(
                "While it is marked, your train is open to everyone. You can still play "
                "elsewhere: lay the 5-4 on the Mexican train."
            ),
            self.tr(
                "Rivet has used your open train. Only a tile of your own takes the marker off: "
                "lay the 5-3 on your train."
            ),
            self.tr("A double lies crosswise, and you must then play again. Lay the 4-4."),
            self.tr("Nobody may lay elsewhere until this double is covered. Lay the 4-2 on it."),
            self.tr("Your last tile! Lay the 5-2 on your train to go out."),
        ]

    def _asides(self) -> dict[int, str]:
        """What else is on the screen, by the lesson in which it first matters."""
        return {
            2: self.tr(
                "The rack’s upper row is for planning: drag tiles there to line up a train before "
                "you lay it. Lay my plan then lays it all at once."
            ),
            3: self.tr(
                "In a real match, “Build my train” finds your longest train, and Sort orders the "
                "rest."
            ),
            4: self.tr("On the name plate you see Rivet’s tiles face down, and the last move."),
            5: self.tr("That takes a tile from the boneyard, the pile below the station."),
            6: self.tr("A tile that you have just drawn is labelled “new”."),
            8: self.tr("A newly laid tile has the colour and sign of whoever laid it."),
            9: self.tr("If the tiles are too small for you, press Close-up."),
            11: self.tr("When someone has a single tile left, their name plate warns everyone."),
        }

    def _nudge(self) -> None:
        self.narrator.remark(
            self.tr("That would be allowed, but follow the advice above for now."), is_alert=True
        )

    def _nudge_if_it_fits(self, tile: Tile) -> None:
        view = self.controller.view()
        fits = any(view.trains[train].end in tile for train in view.targets)
        if view.legal and fits and view.legal[0].tile != tile:
            self._nudge()
