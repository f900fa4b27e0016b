"""A program written against a release keeps working, and bad arguments are named."""

import ast
import datetime
import importlib
import inspect
import json
from pathlib import Path

import pytest

from mextrain import Match, Move, Round, Rules, Seat, Tile, best_train, bots, daily, host
from mextrain.engine import name_key
from mextrain.store import GameKind, Store, StoreError, read_match_file, write_match_file
from tests.released.surface import surface

DAY = datetime.date(2026, 1, 1)
WRONG = (None, 7.5, "text", b"bytes", object(), [object()], {"a": 1})


@pytest.mark.parametrize(
    "fixture", sorted(Path(__file__).parent.glob("surface-*.json")), ids=lambda p: p.stem
)
def test_every_released_name_still_takes_its_arguments(fixture):
    today = surface()
    for name, released in json.loads(fixture.read_bytes()).items():
        assert name in today
        if name.endswith("_fields"):  # programs unpack these tuples
            assert today[name] == released, name
        elif released is not None:
            kept, added = today[name][: len(released)], today[name][len(released) :]
            assert all(
                now in (then, f"{then}=") for now, then in zip(kept, released, strict=True)
            ), name
            assert all(each.endswith("=") or each.startswith("VAR_") for each in added), name


@pytest.mark.parametrize("package", ["engine", "bots", "host", "daily", "store"])
def test_every_public_class_and_function_says_what_it_is(package):
    module = importlib.import_module(f"mextrain.{package}")
    offered = [getattr(module, name) for name in module.__all__]
    ours = [each for each in offered if inspect.isclass(each) or inspect.isfunction(each)]
    trees = [ast.parse(inspect.getsource(each)).body[0] for each in ours]
    assert trees and [tree.name for tree in trees if not ast.get_docstring(tree)] == []


def calls(store, folder):
    """The functions on offer, each with arguments that work."""
    rules = Rules.preset("classic-easy")
    match = Match(rules, "seed")
    round_, deal = match.round, match.round.deal
    view = round_.view(0)
    saved = store.create(Match(rules, "stored"))
    pad = store.create_pad(match.sheet(), DAY)
    write_match_file(match, folder / "read")
    return [
        (Match, rules, "seed", ["A", "B", "C", "D"]),
        (Match.from_json, match.to_json()),
        (match.rewind, 0),
        (match.set_seat, 0, Seat("Jo")),
        (Seat, "Jo", "easy", False),
        (Rules.preset, "family"),
        (Rules.from_dict, rules.to_dict()),
        (rules.score, view.hand),
        (Round, rules, deal),
        (Round.from_deal, rules, *deal),
        (round_.view, 0),
        (round_.at, 0),
        (round_.play, view.legal[0]),
        (Tile.parse, "1-2"),
        (Move.parse, "draw"),
        (best_train, view.hand, 9, "pips"),
        (bots.create, "easy", 0),
        *((bots.create(level).choose, view) for level in bots.LEVELS),
        (daily.opponent().choose, view),
        (daily.match_for, DAY, "Jo"),
        (read_match_file, folder / "read"),
        (write_match_file, match, folder / "written"),
        (name_key, "Jo"),
        (view.can_be_covered, Tile(3, 3)),
        (host.TableHost, match, host.CASUAL, {}),
        (host.LocalLink, host.TableHost(match), [0]),
        (host.HotSeat, [0, 1], False),
        (store.create, match, {}, None, False, GameKind.LOCAL),
        (store.import_match, match, GameKind.OPENED),
        (store.matches, 3),
        (store.games, 3),
        (store.game, saved.id),
        (store.export, saved.id),
        (store.create_pad, pad.sheet, DAY, "Ours"),
        (store.load_pad, pad.id),
        (store.claim_pad, pad.id),
        (store.person_named, "Jo"),
        (store.pin_house_rules, "Ours", True),
        (store.save, saved),
        (store.load, saved.id),
        (store.claim, saved.id),
        (store.release, saved.id),
        (store.rename_person, "Player 1", "Jo"),
        (store.save_house_rules, "Ours", rules),
        (store.delete_house_rules, "Ours"),
        (store.delete, [saved.id]),
    ]


def test_an_argument_of_the_wrong_type_is_a_value_error(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    store = Store.open(tmp_path)
    surprises = []
    for function, *good in calls(store, tmp_path):
        for place in range(len(good)):
            for wrong in WRONG:
                try:
                    function(*good[:place], wrong, *good[place + 1 :])
                except (ValueError, StoreError):
                    pass
                except Exception as error:
                    surprises.append(f"{function.__qualname__}, argument {place}: {error!r}")
        function(*good)
    store.close()
    assert not surprises, "\n".join(surprises)
