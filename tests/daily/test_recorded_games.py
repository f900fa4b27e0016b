"""If one of these fails, old days have changed. Mend the code, never the recording."""

import datetime
import json
from pathlib import Path

import pytest

from mextrain import daily
from mextrain.daily import codes, results

SEEDS = Path(__file__).parents[2] / "seeds" / "daily-games.json"
GAMES = json.loads(SEEDS.read_text(encoding="utf-8"))["games"]
each_game = pytest.mark.parametrize("game", GAMES, ids=[game["code"][:16] for game in GAMES])


def scores(game):
    return [list(map(int, row.split())) for row in game["scores"]]


@each_game
def test_the_computers_make_the_recorded_moves(game):
    match = daily.match_for(datetime.date.fromisoformat(game["date"]), game["name"])
    for moves in game["rounds"]:
        round_ = match.next_round() if match.round.is_over else match.round
        for move in moves.split():
            if round_.turn != 0:
                assert str(daily.opponent().choose(round_.view(round_.turn))) == move
            round_.play(move)
    assert match.is_over
    assert match.round_scores() == scores(game)
    day = datetime.date.fromisoformat(game["date"])
    assert codes.encode(results.from_match(day, match)) == game["code"]


@each_game
def test_a_recorded_code_still_gives_its_game(game):
    result = codes.decode(game["code"], datetime.date.max)
    assert (result.day.isoformat(), result.name) == (game["date"], game["name"])
    assert list(result.rounds) == [row[0] for row in scores(game)]
    match = results.replay(result.day, result.choices)
    assert [" ".join(map(str, round_.moves)) for round_ in match.rounds] == game["rounds"]
