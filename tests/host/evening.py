"""A match of people and computers through the host alone. It runs as a program of its own."""

import json
import random
import sys
from collections import Counter

from mextrain import Match
from mextrain.host import (
    Action,
    ComputerSeats,
    HandSeen,
    HotSeat,
    LocalLink,
    NextRound,
    Play,
    Redo,
    StandIn,
    StepScheduler,
    TableHost,
    TakeBack,
    Undo,
)
from tests.host.tables import seeded


def sit_down(saved):
    """A table on what was last saved, as after a restart."""
    match, notes = Match.from_json(saved["match"]), json.loads(saved["notes"])

    def save():
        saved.update(match=match.to_json(), notes=json.dumps(notes))

    host, scheduler = TableHost(match, notes=notes, save=save), StepScheduler()
    ComputerSeats(host, scheduler).resume()
    link = LocalLink(host)
    return link, HotSeat(link.seats), scheduler


def main():
    chance, done = random.Random(1), Counter()
    saved = {"match": seeded("family", 3, opening="chain", rounds=3).to_json(), "notes": "{}"}
    link, screen, computers = sit_down(saved)

    def send(seat, command):
        link.send(seat, command)
        done[type(command).__name__] += 1

    while not (table := link.state(None)).is_over:
        screen.follow(table)
        undoers = [seat for seat in link.seats if Action.UNDO in link.state(seat).allowed]
        if undoers and chance.random() < 0.1:
            before = table.view
            send(undoers[0], Undo())
            link, screen, computers = sit_down(saved)
            send(undoers[0], Redo())
            assert link.state(None).view == before
        elif chance.random() < 0.02:
            send(None, StandIn(1, None if table.seats[1].away else "normal"))
        elif table.view.is_over:
            send(None, NextRound())
        elif screen.awaited is not None:
            assert screen.shown is None
            screen.show()
            send(screen.shown, HandSeen())
        elif not computers.step():
            state = link.state(screen.shown)
            if state.returnable and chance.random() < 0.4:
                send(screen.shown, TakeBack())
            else:
                send(screen.shown, Play.of(chance.choice(state.view.legal)))
    assert table.record == saved["match"]
    aids = [sorted(aid.value for aid in aids) for aids in table.aids]
    print(json.dumps({"done": done, "aids": aids, "qt": "PySide6" in sys.modules}))


if __name__ == "__main__":
    main()
