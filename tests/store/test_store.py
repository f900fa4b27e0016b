import datetime

import pytest

from mextrain.daily import match_for
from mextrain.engine import Match, Rules, Seat
from mextrain.store import MatchDamaged, MatchInUse, MatchNotFound, NameClash, summaries
from tests.store.playing import AWKWARD_NAMES, finished, new_match, played, step


def test_every_position_of_a_match_is_read_back_exactly(store, open_store):
    reader = open_store()
    saved = store.create(new_match(hand_size=5), {"racks": {"0": ["9-1"]}})
    while not saved.match.is_over:
        step(saved.match)
        assert store.save(saved)
        loaded = reader.load(saved.id)
        assert loaded.match.round.revealed() == saved.match.round.revealed()
    assert loaded.notes == {"racks": {"0": ["9-1"]}}
    assert store.notices == []


def test_a_daily_keeps_its_date_and_rank(store):
    day = datetime.date(2026, 12, 25)
    saved = store.create(match_for(day), daily=day, ranked=True)
    loaded, (summary,) = store.load(saved.id), store.games(is_over=False)
    assert (loaded.daily, loaded.ranked) == (summary.daily, summary.ranked) == (day, True)


def test_unfinished_matches_are_listed_by_their_last_move(store):
    first, second = store.create(new_match("a")), store.create(new_match("b"))
    store.create(finished())
    assert [summary.id for summary in store.games(is_over=False)] == [second.id, first.id]
    first.notes["rack"] = []
    store.save(first)
    assert store.games(is_over=False)[0].id == second.id
    step(first.match)
    store.save(first)
    assert store.games(is_over=False)[0].id == first.id


def test_a_summary_agrees_with_its_match_and_can_be_rebuilt(store):
    match = finished(names=AWKWARD_NAMES, highest=12)
    store.create(match)
    (summary,) = store.matches()
    assert (summary.seats, summary.rules) == (match.seats, match.rules)
    assert (summary.totals, summary.winners) == (match.totals(), match.winners())
    assert sum(summary.went_out) == sum(len(round_.went_out) for round_ in match.rounds)
    store.write(lambda db: db.execute("DELETE FROM summaries"))
    store.write(summaries.rebuild)
    assert store.matches() == [summary]


def test_one_copy_owns_a_match_until_it_lets_go(store, open_store):
    other = open_store()
    saved = store.create(new_match())
    with pytest.raises(MatchInUse):
        other.claim(saved.id)
    with pytest.raises(MatchInUse):
        other.delete([saved.id])
    with pytest.raises(MatchInUse):
        other.rename_person("Ann", "Anna")
    store.release(saved.id)
    theirs = other.claim(saved.id)
    other.save(theirs)
    played(saved.match, 3)
    assert not store.save(saved)
    assert store.load(saved.id).match.to_json() == theirs.match.to_json()


def test_a_missing_or_damaged_match_is_an_error_that_leaves_no_claim(store, open_store):
    with pytest.raises(MatchNotFound):
        store.claim(7)
    match_id = store.import_match(new_match())
    store.write(lambda db: db.execute("UPDATE matches SET record = substr(record, 1, 50)"))
    for copy in (store, open_store()):
        with pytest.raises(MatchDamaged, match="cut short"):
            copy.claim(match_id)


def test_damaged_notes_do_not_cost_the_match(store):
    saved = store.create(new_match(), {"a": 1})
    store.write(lambda db: db.execute("UPDATE matches SET notes = '{'"))
    assert store.load(saved.id).notes == {}


def test_opening_a_file_again_makes_no_duplicate(store):
    text = played(new_match(), 5).to_json()
    match_id = store.import_match(Match.from_json(text))
    assert store.import_match(Match.from_json(text)) == match_id
    saved = store.claim(match_id)
    played(saved.match, 5)
    store.save(saved)
    assert store.import_match(Match.from_json(text)) == match_id
    assert store.import_match(Match.from_json(saved.match.to_json())) == match_id
    assert len(store.matches()) == 1


def test_deleting_removes_only_those_matches(store, folder):
    kept, gone = store.create(new_match("a")), store.create(new_match("b"))
    store.delete([gone.id])
    assert [summary.id for summary in store.matches()] == [kept.id]
    assert [path.stem for path in (folder / "locks").iterdir()] == [str(kept.id)]
    with pytest.raises(MatchNotFound):
        store.load(gone.id)


def test_people_are_the_persons_most_recent_first(store):
    store.create(new_match(names=("Ann", "Bob")))
    match = new_match(names=("Cy", "Ann"))
    match.set_seat(0, Seat("Cy", "hard", away=True))
    store.create(match)
    assert store.people() == ["Cy", "Ann", "Bob"]


def test_renaming_reaches_records_summaries_and_the_open_match_but_no_computer(store):
    old = store.import_match(finished(names=("Robot 1", "Bob")))
    live = store.create(new_match(names=("Robot 1",)))
    store.rename_person("Robot 1", "O'Neil; --")
    assert [seat.name for seat in store.load(old).match.seats] == ["O'Neil; --", "Bob", "Robot 1"]
    store.save(live)
    assert store.people() == ["O'Neil; --", "Bob"]


def test_renaming_merges_people_unless_they_have_met(store):
    store.create(new_match(names=("Ann", "Bob")))
    store.create(new_match(names=("ann",)))
    with pytest.raises(NameClash):
        store.rename_person("Ann", "Bob")
    with pytest.raises(ValueError, match="longer than 24"):
        store.rename_person("Ann", "A" * 25)
    store.rename_person("ann", "Ann")
    assert store.people() == ["Ann", "Bob"]


def test_house_rules_are_kept_by_name(store, open_store):
    store.save_house_rules("b'); DROP TABLE matches", Rules(rounds=1))
    store.save_house_rules("Cabin", Rules(rounds=2))
    store.save_house_rules("Cabin", Rules(rounds=3))
    assert list(open_store().house_rules().values()) == [Rules(rounds=1), Rules(rounds=3)]
    store.delete_house_rules("Cabin")
    assert list(store.house_rules()) == ["b'); DROP TABLE matches"]
    with pytest.raises(ValueError, match="name"):
        store.save_house_rules(" ", Rules())


def test_a_file_exported_before_a_rename_is_still_the_same_match(store):
    saved = store.create(finished())
    store.rename_person("Ann", "Annie")
    assert store.import_match(finished()) == saved.id
    assert store.people() == ["Annie", "Bob"]


def test_pinned_rules_stay_pinned_when_they_are_changed(store):
    for name in ("Cabin", "Club"):
        store.save_house_rules(name, Rules())
    store.pin_house_rules("Club")
    store.save_house_rules("Club", Rules(rounds=3))
    assert store.pinned_house_rules() == ["Club"]
    store.pin_house_rules("Club", False)
    assert store.pinned_house_rules() == []
