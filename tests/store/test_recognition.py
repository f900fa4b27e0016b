"""A match that comes back in a file."""

import datetime
import json
from contextlib import closing
from pathlib import Path

import pytest

from mextrain.engine import Aid, Label, Match, Rules, Seat
from mextrain.store import GameKind, MatchIsSecret, Store, read_match_file
from mextrain.store.daily import DailyRecords
from mextrain.store.recognition import covers
from tests.daily.games import DAY
from tests.store.playing import finished, new_match, played, position


def copy_of(match):
    return Match.from_json(match.to_json())


def keep(store, match, **more):
    saved = store.create(match, **more)
    store.release(saved.id)
    return saved.id


def turned_off(match):
    """The match, played on by a move that `played` would not have made."""
    while len(match.round.legal_moves()) < 2:
        played(match, 1)
    usual = played(copy_of(match), 1).round.moves[-1]
    match.round.play(next(move for move in match.round.legal_moves() if move != usual))
    return match


def test_a_file_carries_its_identity_date_and_rules_name_to_another_computer(store, tmp_path):
    match = finished(double_blank=50)
    store.save_house_rules("Cabin", match.rules)
    exported = copy_of(store.export(keep(store, match)))
    assert exported.label.date.date() == datetime.date.today()
    exported.label = Label(exported.label.id, datetime.datetime(2020, 5, 17, 20), "Cabin")
    assert store.export(store.games()[0].id).label.rules_name == "Cabin"
    with closing(Store.open(tmp_path / "other")) as other:
        game = other.game(other.import_match(exported))
        assert (game.kind, game.updated, game.rules_name) == (
            GameKind.OPENED,
            exported.label.date,
            "Cabin",
        )
        other.rename_person("Ann", "Aunt Ann")
        assert store.import_match(other.export(game.id)) == store.games()[0].id
    assert (store.game_count(), store.people()) == (1, ["Ann", "Bob"])


def test_a_presets_name_is_in_the_file_but_is_not_kept_as_the_players_own(store):
    exported = store.export(keep(store, Match(Rules.preset("family"), "seed")))
    assert exported.label.rules_name == "family"
    store.delete([store.games()[0].id])
    assert store.game(store.import_match(exported)).rules_name is None


@pytest.mark.parametrize("has_identity", [True, False])
def test_after_a_rename_a_copy_is_known_advances_or_diverges(has_identity, store):
    match_id = keep(
        store,
        played(new_match(), 6),
        notes={"redo": [["done"]]},
        layout={"open_hands": True, "racks": {}},
    )
    early = store.export(match_id) if has_identity else store.load(match_id).match
    store.rename_person("Ann", "Annie")
    saved = store.claim(match_id)
    saved.match.note_aid(0, Aid.HINT)
    store.save(saved)
    store.release(match_id)

    assert store.import_match(early) == match_id
    assert store.load(match_id).kind is GameKind.LOCAL
    assert store.import_match(played(copy_of(early), 30)) == match_id
    assert store.import_match(early) == match_id
    saved = store.load(match_id)
    assert (position(saved.match), saved.kind) == (36, GameKind.OPENED)
    assert (saved.notes, saved.layout, saved.match.was_assisted(0)) == (
        {},
        {"open_hands": True},
        True,
    )

    other_way = turned_off(copy_of(early))
    assert store.import_match(other_way) == store.import_match(other_way) != match_id
    assert (store.game_count(), store.people()) == (2, ["Annie", "Bob"])


def test_the_same_deal_among_other_people_is_another_match(store):
    keep(store, finished())
    store.import_match(new_match(names=("Cy", "Di")))
    assert store.game_count() == 2


def test_no_file_advances_a_ranked_daily_a_hosted_match_or_one_in_use(store, open_store):
    ranked = DailyRecords(store).match_to_play(DAY, "Jo", DAY)
    hosted = keep(store, new_match("hosted"), kind=GameKind.HOSTED)
    in_use = open_store().create(new_match("in use")).id
    for match_id in (ranked, hosted, in_use):
        assert store.import_match(played(store.load(match_id).match, 5)) == match_id
        assert position(store.load(match_id).match) == 0


def test_a_hosted_match_is_exported_only_once_it_is_over(store):
    saved = store.create(new_match(), kind=GameKind.HOSTED)
    with pytest.raises(MatchIsSecret):
        store.export(saved.id)
    played(saved.match)
    store.save(saved)
    assert store.export(saved.id).seed == "seed"


def test_a_match_is_counted_once_however_often_its_last_move_is_played(store):
    for _ in range(3):
        file = read_match_file(Path(__file__).parents[1] / "cases" / "last-move.mextrain")
        assert not file.is_over
        saved = store.claim(store.import_match(file))
        played(saved.match)
        store.save(saved)
        store.release(saved.id)
    assert [game.is_over for game in store.games()] == [True]


def test_a_match_that_ended_early_is_known_from_the_round_that_it_dropped(store):
    saved = store.create(new_match())
    while len(saved.match.rounds) < 2 or not saved.match.round.moves:
        played(saved.match, 1)
    store.save(saved)
    file = store.export(saved.id)
    saved.match.finish_now()
    store.save(saved)
    assert store.import_match(file) == saved.id
    assert [(game.is_over, game.ended_early) for game in store.games()] == [(True, True)]


def test_renaming_rewrites_no_match_and_opening_one_keeps_its_day(store):
    def tables(db):
        return [db.execute(f"SELECT * FROM {name}").fetchall() for name in ("matches", "summaries")]

    match_id = keep(store, finished())
    keep(store, finished(names=("Anna",)))
    before, day = store.read(tables), store.game(match_id).updated
    store.rename_person("Ann", "Annie")
    store.rename_person("Anna", "annie")
    assert store.read(tables) == before
    assert [game.seats[0].name for game in store.games()] == ["Annie", "Annie"]
    store.save(store.claim(match_id))
    assert store.game(match_id).updated == day


def test_a_name_in_another_spelling_is_the_same_person_until_they_are_deleted(store):
    first = keep(store, Match(Rules(players=2), "a", ["José", "Bob"]))
    second = keep(store, Match(Rules(players=2), "b", [" JOSE\u0301", "Bob"]))
    assert store.people() == ["José", "Bob"]
    store.rename_person("Bob", "BOB")
    assert store.people() == ["José", "BOB"]
    store.delete([first, second])
    assert store.person_named("José") is None


def joined(match):
    played(match, 5).join(Seat("Cy"))


def extended(match):
    played(match).extend(1)


def reopened(match):
    while not match.round.is_over:
        played(match, 1)
    match.finish_now()
    match.extend(2)


@pytest.mark.parametrize("steps", [0, 100_000])
@pytest.mark.parametrize("change", [joined, extended, reopened])
def test_a_copy_from_before_a_join_or_added_rounds_is_an_earlier_state(store, change, steps):
    match = copy_of(store.export(game_id := keep(store, played(new_match(), 3))))
    copies = [copy_of(match)]
    change(match)
    if change is not joined:  # as it was when it had ended
        ended = json.loads(match.to_json()) | {"extended_to": 0, "ended_early": change is reopened}
        copies.append(Match.from_json(json.dumps(ended)))
    for copy in (*copies, played(match, steps), *copies):
        assert store.import_match(copy) == game_id
    assert store.game_count() == 1 and store.load(game_id).match.sheet() == match.sheet()


def test_the_same_moves_from_another_deal_are_not_an_earlier_state():
    one, other = new_match(), new_match()
    one.join(Seat("Cy"))
    for match in (one, other):
        while len(match.rounds) < 2:
            played(match, 1)
    assert not covers(one.to_json(), other.to_json())


def test_a_drop_out_counts_before_any_further_move():
    match = played(new_match(), 3)
    before = match.to_json()
    match.drop_out(1)
    assert covers(match.to_json(), before) and not covers(before, match.to_json())
