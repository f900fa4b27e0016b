"""A data folder with ten years of matches in it, as the first release would have left it."""

from __future__ import annotations

import json
import random
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from mextrain import Match, Rules, Seat, bots
from mextrain.store import schema

_PRESETS = ("classic-easy", "classic-medium", "classic-hard", "family", "family-quick")
_LEVELS = ("easy", "normal", "hard", "expert")
_FIRST_NAMES = ("Rose", "Walter", "José", "李", "Ann", "Bob", "Søren", "Mia", "Noor", "Theo")
PEOPLE = [f"{name} {initial}." for name in _FIRST_NAMES for initial in "ABCDE"]


def play(match: Match, after_each_move: Callable[[], object] = lambda: None) -> Match:
    player = bots.create("normal")
    while not match.is_over:
        if match.round.turn is None:
            match.next_round()
        else:
            match.round.play(player.choose(match.round.view(match.round.turn)))
        after_each_move()
    return match


def fill(folder: str | Path, count: int, originals: int = 50) -> Path:
    """Real matches, copied with other times and seats among 50 people until there are `count`."""
    chance = random.Random(0)
    matches = [
        play(Match(Rules.preset(_PRESETS[number % len(_PRESETS)]), str(number)))
        for number in range(originals)
    ]
    played = [(match, json.loads(match.to_json()), _standing(match)) for match in matches]
    Path(folder).mkdir(exist_ok=True)
    with closing(sqlite3.connect(Path(folder, schema.FILE_NAME), isolation_level=None)) as db, db:
        db.execute("PRAGMA journal_mode = WAL")
        schema.migrate(db, 1)
        db.execute("BEGIN")
        for match_id in chance.sample(range(1, 2**31), count):
            match, record, standing = chance.choice(played)
            when = time.time() - chance.uniform(0, 10 * 365 * 86400)
            levels = [None, *chance.choices((None, *_LEVELS), (4, 1, 1, 1, 1), k=3)]
            seats = list(map(Seat, chance.sample(PEOPLE, 4), levels))
            text = json.dumps({**record, "seats": [seat.to_dict() for seat in seats]})
            db.execute(
                "INSERT INTO matches VALUES (?, ?, ?, NULL, 0, NULL, '{}', ?)",
                (match_id, when, when, text),
            )
            rounds, rules = len(match.rounds), json.dumps(record["rules"])
            seated = json.dumps([[seat.name, seat.level, False] for seat in seats])
            db.execute(
                "INSERT INTO summaries VALUES (?, ?, ?, NULL, 0, 1, 0, ?, ?, ?, ?, ?, ?)",
                (match_id, when, when, rounds, rounds, match.seed, rules, seated, standing),
            )
    return Path(folder)


def _standing(match: Match) -> str:
    went_out = [sum(seat in round_.went_out for round_ in match.rounds) for seat in range(4)]
    return json.dumps([match.totals(), match.winners(), went_out])
