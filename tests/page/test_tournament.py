"""A club's afternoon, with the game in a process of its own and phones in a browser."""

import json
import os
import subprocess
import sys
from contextlib import closing
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from mextrain.store import Store, backup, tournaments
from mextrain.tournament.tournament import Tournament
from tests.gui.pages.tournament import organiser
from tests.page.phones import on_plain_host

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou", "Max"]
NAMES += ["Ned", "Oda", "Pat", "Quin", "Rose", "Sam", "Tess", "Uma", "Walt"]


class Game:
    def __init__(self):
        self.process = subprocess.Popen(
            [sys.executable, "-m", organiser.__name__],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __call__(self, *order):
        print(json.dumps(order), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        assert "error" not in answer, answer
        return answer["value"]

    def kill(self):
        with self.process:
            self.process.kill()


@pytest.fixture
def launch(settings):
    settings.sync()
    games = []
    yield lambda: games.append(Game()) or games[-1]
    for game in games:
        game.kill()


def type_in(phone, names, scores):
    for name, pips in zip(names, scores, strict=False):
        phone(f"[name={name}]").fill(str(pips))
    phone(f"[name={names[0]}]").press("Enter")


def plain_ranking(games):
    """From each table's names and rounds, by the manual's words."""
    points, pips = dict.fromkeys(NAMES, 0), {name: [] for name in NAMES}
    for names, rounds in games:
        totals = [sum(column) for column in zip(*rounds, strict=True)]
        for seat, name in enumerate(names):
            others = totals[:seat] + totals[seat + 1 :]
            beaten = sum(1 if t > totals[seat] else 0.5 if t == totals[seat] else 0 for t in others)
            points[name] += int(100 * beaten / len(others) + 0.5)
            pips[name] += [line[seat] for line in rounds]
    keys = {name: (-points[name], Fraction(sum(pips[name]), len(pips[name]))) for name in NAMES}
    return sorted((1 + sum(k < keys[n] for k in keys.values()), n, points[n]) for n in NAMES)


def test_an_afternoon_of_22_at_five_tables(launch, phone, home, tmp_path):
    rng, played, game = Random(22), [], launch()
    tables = game("set_up", NAMES, "move")
    assert sorted(map(len, tables)) == [4, 4, 4, 5, 5]
    phones = [phone(on_plain_host(game("link", row))) for row in range(3)]

    def play(number, *numbers):
        """The first three tables have phones, and the organiser types in the others' cards."""
        if 1 in numbers:
            played.extend((names, []) for names in tables)
        for row, (names, rounds) in enumerate(played[-5:]):
            for round_ in numbers:
                scores = [0, *rng.sample(range(1, 60), len(names) - 1)]
                rounds.append(rng.sample(scores, len(names)))
                if row < 3:
                    phones[row].sees(f"Match {number} · Table {row + 1}")
                    type_in(phones[row], names, rounds[-1])
                    expect(phones[row]("thead th")).to_have_count(2 + round_)
            if row >= 3:
                game("score", row, [pips for line in rounds[-len(numbers) :] for pips in line])

    play(1, 1, 2, 3)
    tables = game("next_game", ["Walt"])
    assert sorted(name for table in tables for name in table) == NAMES[:-1]
    play(2, 1)

    # The winner of table 4 had 200 more in the first game's last round.
    names, rounds = played[3]
    best = min(
        (n for n in names if n != "Walt"), key=lambda n: sum(r[names.index(n)] for r in rounds)
    )
    rounds[-1][names.index(best)] += 200
    game("correct", 5 + 3, names.index(best), rounds[-1][names.index(best)])
    assert f"{best} would not have gone on. Nobody is moved." in game("notes")
    assert game("seating") == tables

    game.kill()
    phones[0].sees("cannot be reached")
    with closing(Store.open(home)) as store:
        backup.back_up(store, tmp_path / "tea.zip")
    game = launch()
    assert game("carry_on") == "Tournament · Match 2 of 3"
    assert game("seating") == tables
    play(2, 2, 3)
    tables = game("next_game")
    play(3, 1, 2, 3)

    expected = plain_ranking(played)
    assert [
        (int(place), name, int(total)) for place, name, total, *_ in game("standings")
    ] == expected
    game.kill()
    with closing(Store.open(home)) as store:
        backup.back_up(store, tmp_path / "evening.zip")
        whole = Tournament(tournaments.load(store, store.games()[0].sitting.seed))
    for name in ("tea.zip", "evening.zip", "tea.zip"):
        with backup.read(tmp_path / name, tmp_path / "new") as found:
            found.restore(tmp_path / "new")
    with closing(Store.open(tmp_path / "new")) as store:
        restored = Tournament(tournaments.load(store, whole.plan.seed))
        assert (restored, restored.is_over, len(store.results())) == (whole, True, 15)
        assert [(rank.place, rank.name, rank.total) for rank in restored.ranking] == expected


def test_two_phones_at_one_table_never_overwrite_each_other_silently(launch, phone):
    game = launch()
    names = game("set_up", NAMES[:6])[0]
    link = on_plain_host(game("link", 0))
    one, other = phone(link), phone(link, locale="de")
    other(f"[name={names[0]}]").fill("7")
    type_in(one, names, ["3,4"])
    one.sees("is not a whole number")
    type_in(one, names, ["12+5", 0, 9])
    expect(one("td.sum")).to_have_text(["0", "9", "17"])
    expect(other("td.sum")).to_have_text(["0", "9", "17"])
    other.press("save")
    other.sees(f"{names[0]} 17.", "[role=alert]")
    expect(one("td.sum")).to_have_text(["0", "9", "17"])
    other(f"[name={names[0]}]").press("Enter")
    expect(other("td.sum")).to_have_text(["0", "7", "9"])
