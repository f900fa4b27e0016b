from datetime import timedelta

import pytest

from mextrain.daily import days
from mextrain.daily.results import ResultCause, ResultRefused
from mextrain.store import Store
from mextrain.store.daily import AttemptState, DailyRecords
from mextrain.store.daily_board import BoardRecords
from tests.daily.games import DAY, finish, played, result

NEXT_DAY = DAY + timedelta(days=1)
BOARD, OTHER = "https://a.example", "https://b.example"


@pytest.fixture
def store(home):
    opened = Store.open(home)
    yield opened
    opened.close()


@pytest.fixture
def records(store):
    return DailyRecords(store)


def play(store, person="Jo", day=DAY, today=None, seed=0):
    return finish(store, DailyRecords(store).match_to_play(day, person, today or day), seed)


def test_only_a_first_try_on_the_day_is_ranked(store, records):
    assert play(store).ranked
    assert not play(store, seed=1).ranked
    assert play(store, "Al").ranked
    assert not play(store, "Bo", today=NEXT_DAY).ranked
    assert records.attempt(DAY, "Jo").result == result()
    assert sorted(each.person for each in records.practice(DAY)) == ["Bo", "Jo"]
    with pytest.raises(ValueError, match="still to come"):
        records.match_to_play(NEXT_DAY, "Jo", DAY)


def test_an_attempt_resumes_past_midnight_and_keeps_the_streak(store, records):
    match_id = records.match_to_play(DAY, "Jo", DAY)
    assert records.match_to_play(DAY, "Jo", NEXT_DAY) == match_id
    assert records.streak("Jo", NEXT_DAY) == 0
    finish(store, match_id)
    play(store, day=NEXT_DAY)
    assert records.streak("Jo", NEXT_DAY) == 2


def test_deleting_earns_no_second_try_and_loses_no_result(store, records):
    store.delete([records.match_to_play(DAY, "Al", DAY), play(store).id])
    assert records.attempt(DAY, "Al").state is AttemptState.GIVEN_UP
    assert not play(store, "Al").ranked
    assert records.attempt(DAY, "Jo").result == result()
    assert set(records.people()) == {"Al", "Jo"}


def test_of_two_copies_that_both_begin_one_is_ranked(store, records):
    first, second = (store.create(days.match_for(DAY, "Jo"), None, DAY, True) for _ in range(2))
    finish(store, second.id, seed=1)
    finish(store, first.id)
    assert records.attempt(DAY, "Jo").result == result()
    assert [each.match_id for each in records.practice(DAY)] == [second.id]


def test_an_assisted_attempt_is_not_ranked(store, records):
    match = played()
    match.assisted = True
    store.create(match, daily=DAY, ranked=True)
    assert records.attempt(DAY, "Jo").result is None
    assert records.practice(DAY)[0].rounds == result().rounds


def test_merging_people_keeps_the_earlier_attempt(store, records):
    play(store, "Joe")
    later = play(store, "Jo", seed=1)
    play(store, "Joe", NEXT_DAY)
    store.rename_person("Joe", "Jo")
    assert records.attempt(DAY, "Jo").result == result()
    assert [each.match_id for each in records.practice_by("Jo")] == [later.id]
    assert (records.streak("Jo", NEXT_DAY), records.people()) == (2, ["Jo"])


def test_a_friend_has_one_result_a_day(store, records):
    play(store)
    assert not records.add_friend(result())
    assert records.add_friend(result(name="Al"))
    assert not records.add_friend(result(name="AL"))
    with pytest.raises(ResultRefused, match="already has"):
        records.add_friend(result(name="Al", seed=1))
    assert records.friends(DAY) == [result(name="Al")]


def test_the_queue_holds_members_ranked_results_since_joining(store):
    board = BoardRecords(store)
    play(store)
    play(store, day=NEXT_DAY)
    assert board.waiting() == []
    board.join(BOARD, "Jo", "Jo B", NEXT_DAY)
    play(store, "Al", NEXT_DAY)
    play(store, day=NEXT_DAY, seed=1)
    (waiting,) = board.waiting()
    assert waiting.result == result(NEXT_DAY, "Jo B")
    board.settle(waiting, ResultCause.ALREADY_PLAYED)
    store.rename_person("Jo", "Joanna")
    assert board.waiting() == []
    assert board.sent(NEXT_DAY) == {"Joanna": ("Jo B", "already_played")}


def test_each_board_has_its_own_token_unless_it_has_only_moved(store):
    board = BoardRecords(store)
    play(store)

    def token_at(address):
        board.join(address, "Jo", "Jo", DAY)
        (waiting,) = board.waiting()
        assert waiting.address == board.address() == address
        return waiting.token

    first = token_at(BOARD)
    assert token_at(OTHER) != first
    board.leave("Jo")
    assert (board.address(), board.waiting()) == (None, [])
    assert token_at(BOARD) == first
    board.move(BOARD, "https://c.example")
    assert token_at("https://c.example") == first


@pytest.mark.parametrize(
    "garbled", ["2025-0x-14 [", "[1, 2]", '[1, 2, 3, 4, 5, 6, "7"]', "7", b"\0"]
)
@pytest.mark.parametrize("column", ["rounds", "day"])
def test_a_damaged_row_is_passed_over(store, records, column, garbled):
    board = BoardRecords(store)
    board.join(BOARD, "Jo", "Jo", DAY)
    play(store)
    records.add_friend(result(name="Al"))
    records.keep_rival(DAY, "hard", "1", result().rounds)
    for table in ("daily_attempts", "daily_friends", "daily_rivals"):
        statement = f"UPDATE {table} SET {column} = ?"
        store.write(lambda db, statement=statement: db.execute(statement, (garbled,)))
    play(store, day=NEXT_DAY)
    assert records.streak("Jo", NEXT_DAY) == 1
    assert (records.friends(DAY), records.rivals(DAY, "1")) == ([], {})
    assert [each.result.day for each in board.waiting()] == [NEXT_DAY]
    assert records.add_friend(result(name="Al"))
    assert records.friends(DAY) == [result(name="Al")]
