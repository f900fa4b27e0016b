"""How many of the laid tiles are in view at the end of a round, and how large.

The room comes from the real window at the size of a whole screen. The tiles are then laid by the
same pure geometry that the window draws.
"""

from __future__ import annotations

import argparse
import os
import tempfile
from pathlib import Path

from mextrain import Match, Rules, Seat, View, bots
from mextrain.gui.app import application
from mextrain.gui.app.trial_run import Robot, wait_until
from mextrain.gui.scene.table.geometry import TableLayout
from mextrain.gui.scene.table.track import lay_track

SCREENS = ((1366, 768), (1920, 1080))
SEATS = (2, 3, 4, 6, 8, 10)


def family_match(players: int, seed: str) -> Match:
    seats = [Seat("You"), *(Seat(f"Computer {n}", "normal") for n in range(1, players))]
    return Match(Rules.preset("family", players=players), seed, seats)


def ended_round(players: int, seed: str) -> View:
    round_, player = family_match(players, seed).round, bots.create("normal")
    while not round_.is_over:
        round_.play(player.choose(round_.view(round_.turn)))
    return round_.view(None)


def layout_on(robot: Robot, screen: tuple[int, int], players: int) -> TableLayout:
    robot.window.resize(*screen)
    robot.navigator.start_match(family_match(players, "layout"))
    wait_until(lambda: robot.game.table.room.width == screen[0], "the window's size")
    robot.wait_for_people()
    return robot.game.table.felt.layout


def share_in_view(layout: TableLayout, rounds: list[View]) -> float:
    tracks = [
        lay_track(view.trains[train].tiles, lane, layout.sizes)
        for view in rounds
        for train, lane in layout.lanes.items()
    ]
    shown = sum(len(track.places) for track in tracks)
    return shown / (shown + sum(track.hidden for track in tracks))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    count = parser.parse_args().rounds
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    qt = application.Application()
    with tempfile.TemporaryDirectory() as home:
        window = application.open_window(Path(home))
        window.context.settings.pace, window.context.settings.muted = "instant", True
        qt.processEvents()
        print("| seats | " + " | ".join(f"{width}×{height}" for width, height in SCREENS) + " |")
        for players in SEATS:
            rounds = [ended_round(players, f"layout {number}") for number in range(count)]
            layouts = [layout_on(Robot(window), screen, players) for screen in SCREENS]
            cells = [f"{share_in_view(each, rounds):.1%} at {each.unit} px" for each in layouts]
            print(f"| {players} | " + " | ".join(cells) + " |")
        window.close()
        window.context.store.close()


if __name__ == "__main__":
    main()
