"""The real window at a table that it reaches only through JSON text."""

import json
import re
from pathlib import Path

from PySide6.QtCore import QTimer

import mextrain.gui
from mextrain import Tile
from mextrain.gui.app.session import Session
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.pages.play.controller import QtScheduler
from mextrain.gui.pages.play.kept_layout import KeptLayout
from mextrain.host import ComputerSeats, Policy, Refused, SeatState, TableHost
from mextrain.host.commands import parse_command
from tests.host.tables import dealt, moves, seeded, tiles_in

SEED = "a seed that must stay secret"


class Wire:
    """The host's end. It checks each text against the true round before it lets it through."""

    def __init__(self, host, seats):
        self.host, self.seats, self.sent, self.leaks = host, seats, 0, []
        host.subscribe(self.tell)

    def tell(self):
        match = self.host.match
        for seat in (*self.seats, None):
            text = json.dumps(self.host.state_for(seat).to_dict())
            if not match.round.is_over:
                self.leaks += tiles_in(text).intersection(match.round.view(seat).unseen())
            if SEED in text and not match.is_over:
                self.leaks.append(SEED)
            self.post(text)

    def post(self, text):
        self.sent += 1
        QTimer.singleShot(0, lambda: self.client.receive(text))

    def receive(self, text):
        asked = json.loads(text)
        try:
            self.host.submit(asked["seat"], parse_command(asked["do"]), asked["at"])
        except Refused as refused:
            self.post(json.dumps(refused.to_dict()))


class JsonLink:
    def __init__(self, wire):
        self.seats, self.states, self.post = wire.seats, {}, wire.receive
        self.changed = self.refused = lambda *_: None
        wire.client = self
        wire.tell()
        wait_until(lambda: None in self.states, "the first state")

    def state(self, seat):
        return self.states[seat]

    def send(self, seat, command):
        self.post(json.dumps({"seat": seat, "do": str(command), "at": self.states[None].version}))

    def listen(self, changed, refused):
        self.changed, self.refused = changed, refused

    def close(self):
        self.listen(lambda: None, lambda refused: None)

    def receive(self, text):
        data = json.loads(text)
        if "cause" in data:
            self.refused(Refused.from_dict(data))
            return
        self.states[data["you"]] = SeatState.from_dict(data)
        if data["you"] is None:
            self.changed()


def join(robot, match, seats):
    host = TableHost(match, Policy.shared())
    wire = Wire(host, seats)
    session = Session(robot.navigator)
    session.sit(JsonLink(wire), KeptLayout())
    robot.navigator.begin(lambda: session)
    ComputerSeats(host, QtScheduler(robot.window.context.settings, robot.window)).resume()
    return wire


def test_a_whole_match_is_played_and_nothing_hidden_crosses_the_link(robot):
    match = seeded("family", people=2, seed=SEED, players=3, rounds=2, highest=6)
    wire, commands = join(robot, match, (0, 1)), robot.commands
    robot.play_round()
    assert robot.navigator.session.match is None and not commands.export.isEnabled()
    assert not robot.game.round_end.replay_button.isEnabled()
    commands.scores.trigger()
    robot.play_match()
    assert match.is_over and wire.sent > 100 and wire.leaks == []
    assert robot.match.to_json() == match.to_json() and commands.export.isEnabled()


def test_the_hosts_refusal_is_put_into_words(robot):
    match = dealt("12-5 1-0", "2-2")
    join(robot, match, (0,))
    robot.wait_for_people()
    robot.drag(robot.tile_point(Tile(1, 0)), robot.end_point(0))
    wait_until(lambda: "does not fit" in robot.game.controls.status.text(), "the refusal")
    assert moves(match) == [] and not robot.game.top_bar.hint.isVisible()


def test_nothing_in_the_play_page_or_the_scene_names_the_match():
    gui = Path(mextrain.gui.__file__).parent
    files = [*gui.glob("pages/play/*.py"), *gui.glob("scene/**/*.py")]
    naming = [file.name for file in files if re.search(r"\bMatch\b", file.read_text("utf-8"))]
    assert len(files) > 20 and naming == []
