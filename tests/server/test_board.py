import json
import sqlite3
from contextlib import closing
from datetime import timedelta
from html import escape
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from mextrain.daily import protocol, results
from mextrain.daily.results import DailyResult
from mextrain.server.leaderboard import database as database_module
from mextrain.server.leaderboard.app import DayBoard, create_app
from mextrain.server.leaderboard.database import BoardDatabase
from mextrain.server.limits import Allowance
from mextrain.server.sqlite import UnusableDatabase
from mextrain.words.languages import NAMES
from tests.daily.games import DAY, played, result

TOKEN = "t" * 43
MOVES = results.own_moves(played())
JSON = {"Content-Type": "application/json"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "board.sqlite3"


@pytest.fixture
def database(path):
    with closing(BoardDatabase(path)) as opened:
        yield opened


@pytest.fixture
def client(database):
    with TestClient(create_app(database, 1000, lambda: DAY)) as made:
        yield made


def body(**changes):
    fields = {"version": 1, "date": str(DAY), "name": "Jo", "token": TOKEN, "moves": MOVES}
    return json.dumps({**fields, **changes}).encode()


def send(client, content):
    return client.post(protocol.RESULTS_PATH, content=content, headers=JSON)


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return "\n".join(connection.iterdump())


def test_the_board_works_out_the_score_itself(client, path):
    answer = send(client, body(total=0, rounds=[0] * 7))
    assert answer.status_code == 201
    assert protocol.read_receipt(201, answer.content, result()) is None
    assert answer.json()["rounds"] == list(result().rounds)
    assert TOKEN not in dump(path)


def test_one_result_a_name_a_day_and_only_from_its_owner(client, path):
    send(client, body())
    before = dump(path)
    assert send(client, body(name="JO ")).status_code == 200
    other = send(client, body(moves=results.own_moves(played(seed=1))))
    assert (other.status_code, other.json()["cause"]) == (409, "already_played")
    earlier = result(DAY - timedelta(days=1), "j\u200bo")
    stranger = send(client, protocol.submission(earlier, "s" * 43))
    assert (stranger.status_code, stranger.json()["cause"]) == (403, "name_taken")
    assert dump(path) == before
    assert send(client, protocol.submission(earlier, TOKEN)).status_code == 201


REFUSED = {
    "illegal": (body(moves=[["pass"], *MOVES[1:]]), 422, "illegal"),
    "half a character": (body(moves=[["\ud800"]]), 422, "illegal"),
    "unfinished": (body(moves=MOVES[:3]), 422, "unfinished"),
    "future": (body(date=str(DAY + timedelta(days=1))), 422, "future_date"),
    "no date": (body(date="14 March"), 422, "malformed"),
    "version": (body(version=2), 422, "unknown_version"),
    "version with other fields": (b'{"version": 2}', 422, "unknown_version"),
    "long name": (body(name="x" * 25), 422, "bad_name"),
    "blank name": (body(name="\u3164"), 422, "bad_name"),
    "weak token": (body(token="1234"), 422, "malformed"),
    "wrong types": (body(moves="all"), 422, "malformed"),
    "cut short": (body()[:200], 422, "malformed"),
    "empty": (b"", 422, "malformed"),
    "not text": (b"\xff\xff\xff", 422, "malformed"),
    "deep": (b"[" * 60_000, 422, "malformed"),
    "large": (body(padding="x" * 65_536), 413, "too_large"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause_and_stores_nothing(client, path, kind):
    content, status, cause = REFUSED[kind]
    before = dump(path)
    answer = send(client, content)
    assert answer.json()["cause"] == cause
    assert answer.status_code == status
    assert answer.json()["message"]
    assert TOKEN not in answer.text
    assert dump(path) == before


def test_a_flood_is_turned_away_and_reading_goes_on(database):
    with TestClient(create_app(database, 1, lambda: DAY)) as client:
        answers = [send(client, body(name=f"Jo {number}")) for number in range(4)]
        assert [answer.status_code for answer in answers] == [201, 429, 429, 429]
        assert answers[-1].json()["cause"] == "too_many"
        assert 0 < int(answers[-1].headers["Retry-After"]) <= 60
        assert client.get(protocol.day_path(DAY)).json()["players"] == 1


def test_an_allowance_refills_and_is_each_households_own():
    now = [0.0]
    allowance = Allowance(2, lambda: now[0])
    assert [allowance.spend(f"2001:db8::{number}") for number in (1, 2, 3)] == [0, 0, 30]
    assert allowance.spend("192.0.2.1") == 0
    now[0] = 31
    assert [allowance.spend("2001:db8::1") > 0 for _ in range(2)] == [False, True]


def test_the_top_and_a_rank_far_below_it(client, database):
    crowd = (DailyResult(DAY, f"P{n}", (n // 2, 0, 0, 0, 0, 0, 0), 1) for n in range(300))
    database.add_all((each, TOKEN) for each in crowd)
    answer = client.get(protocol.day_path(DAY, ["p251", "nobody"]))
    day = answer.json()
    assert DayBoard(**day).model_dump(mode="json") == day
    assert (day["players"], len(day["top"])) == (300, 100)
    assert [row["rank"] for row in day["top"][:5]] == [1, 1, 3, 3, 5]
    assert [(row["name"], row["rank"]) for row in day["asked"]] == [("P251", 251)]
    assert len(protocol.read_board(answer.content, DAY).entries) == 101


@pytest.mark.parametrize("name", ["<b>Jo</b>", "'; DROP TABLE names; --", "O'Neil & Søn"])
def test_names_stay_text(client, name):
    send(client, body(name=name))
    page = client.get("/")
    assert f"<bdi>{escape(name)}</bdi>" in page.text
    assert name not in page.text
    assert client.get(protocol.day_path(DAY, [name])).json()["asked"][0]["name"] == name


def test_the_page_speaks_the_browsers_language(client):
    def page(languages, date="2024-12-01"):
        return client.get("/", params={"date": date}, headers={"Accept-Language": languages})

    german = page("ja, de-AT;q=0.9, en;q=0.8")
    assert '<html lang="de">' in german.text
    assert "Sonntag, 1. Dezember 2024" in german.text
    assert german.headers["Vary"] == "Accept-Language"
    assert "Sunday, 1 December 2024" in page("*").text
    assert "todavía no" in page("es", "2999-01-01").text
    assert len({page(code).text for code in NAMES}) == len(NAMES)


def test_the_pages(client):
    assert "Nobody has sent" in client.get("/?date=0001-01-01").text
    assert client.get("/api/v1/days/2999-01-01").json()["cause"] == "future_date"
    for date, reason in (("2999-01-01", "still to come"), ("<b>", "cannot be read")):
        refused = client.get("/", params={"date": date})
        assert (refused.status_code, refused.text[:15]) == (422, "<!doctype html>")
        assert reason in refused.text
    assert client.get("/nowhere").status_code == 404
    assert protocol.RESULTS_PATH in client.get("/openapi.json").json()["paths"]
    page = client.get("/docs").text
    assert f"POST {protocol.RESULTS_PATH}" in page
    assert "<script" not in page


def test_a_failing_database_is_a_refusal(client, database):
    database.close()
    answer = send(client, body())
    assert (answer.status_code, answer.json()["cause"]) == (503, "unavailable")


def test_a_version_1_board_opens_and_is_migrated(path, monkeypatch):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(Path(__file__).with_name("board-v1.sql").read_text("utf-8"))
    steps = (*database_module.MIGRATIONS, ("CREATE TABLE added (name)",))
    monkeypatch.setattr(database_module, "MIGRATIONS", steps)
    with closing(BoardDatabase(path)) as database:
        assert [(row.name, row.total) for row in database.day(DAY).top] == [("Jo", 316)]
        assert database.add(result(DAY - timedelta(days=1)), TOKEN)
    assert "added" in dump(path)
    monkeypatch.undo()
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match="needs a newer"):
        BoardDatabase(path)
    assert path.read_bytes() == before
