import json

import pytest

from mextrain.daily import protocol
from tests.daily.games import DAY, result


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" Board.Example.org/ ", "https://board.example.org"),
        ("https://example.org/train/?date=2025-01-01", "https://example.org/train"),
        ("attic-pc:8612", "http://attic-pc:8612"),
        ("attic-pc", "http://attic-pc:8612"),
        ("http://attic-pc", "http://attic-pc"),
        ("attic-pc.fritz.box:8612", "http://attic-pc.fritz.box:8612"),
        ("attic-pc.fritz.box", "http://attic-pc.fritz.box:8612"),
        ("example.org:8612", "http://example.org:8612"),
        ("192.168.1.20:8612", "http://192.168.1.20:8612"),
        ("example.org:8443", "https://example.org:8443"),
        ("HTTP://[::1]:8612", "http://[::1]:8612"),
    ],
)
def test_addresses_are_tidied(typed, address):
    assert protocol.board_address(typed) == address


@pytest.mark.parametrize("typed", ["http//attic-pc", "https:/a.org", "htp//a.org", "http:a", "a:"])
def test_a_mistyped_scheme_is_no_computers_name(typed):
    with pytest.raises(ValueError):
        protocol.board_address(typed)


@pytest.mark.parametrize(
    "typed", ["", "our board", "file:///a", "ftp://a", "http://", "a:99999", "jo:pw@a", "<b>", "["]
)
def test_what_is_no_address(typed):
    with pytest.raises(ValueError):
        protocol.board_address(typed)


def answer(**changes):
    row = {"name": "Jo", "rounds": [1] * 7, **changes.pop("row", {})}
    tallies = [{"total": 7, "players": 3}]
    fields = {"date": str(DAY), "top": [row], "asked": [row], "tallies": tallies, **changes}
    return json.dumps(fields).encode()


def test_a_good_board_is_read():
    board = protocol.read_board(answer(), DAY)
    assert (board.players, [entry.total for entry in board.entries]) == (3, [7])


NONSENSE = {
    "a page": b"<html>Sign in to this network</html>",
    "not text": b"\xff\xfe\x00",
    "deep": b"[" * 100_000,
    "a list": b"[]",
    "another day": answer(date="2020-01-01"),
    "no list": answer(top=None),
    "no objects": answer(top=[1]),
    "uncounted": answer(tallies=[]),
    "a negative count": answer(tallies=[{"total": 7, "players": -1}]),
    "few rounds": answer(row={"rounds": [7]}),
    "text for pips": answer(row={"rounds": ["1"] * 7}),
    "a number for a name": answer(row={"name": 5}),
    "half a character": answer(row={"name": "\ud800"}),
}


@pytest.mark.parametrize("kind", NONSENSE)
def test_nonsense_is_neither_a_board_nor_a_receipt(kind):
    with pytest.raises(protocol.Nonsense):
        protocol.read_board(NONSENSE[kind], DAY)
    for status in (200, 422):
        with pytest.raises(protocol.Nonsense):
            protocol.read_receipt(status, NONSENSE[kind], result())
