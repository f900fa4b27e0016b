import pytest

from mextrain.daily import leaderboard, results
from mextrain.daily.leaderboard import Board, Entry, Source
from mextrain.daily.results import ResultCause, ResultRefused
from mextrain.engine import name_key
from tests.daily.games import DAY, played, result


def refusal(check, *arguments):
    with pytest.raises(ResultRefused) as caught:
        check(*arguments)
    return caught.value


@pytest.mark.parametrize("seed", range(5))
def test_choices_give_the_same_game_back(seed):
    match, number = played(seed=seed), result(seed=seed).choices
    assert [r.moves for r in results.replay(DAY, number).rounds] == [r.moves for r in match.rounds]
    assert result(seed=seed).total == match.totals()[0]


@pytest.mark.parametrize(
    ("spoil", "cause", "words"),
    [
        (
            lambda moves: moves[0].insert(0, "pass"),
            ResultCause.ILLEGAL,
            "round 1, the player's move 1",
        ),
        (lambda moves: moves[2].insert(1, "hello"), ResultCause.ILLEGAL, "not a move"),
        (lambda moves: moves[1].append("draw"), ResultCause.ILLEGAL, "after round 2"),
        (lambda moves: moves[6].append("draw"), ResultCause.ILLEGAL, "after round 7"),
        (lambda moves: moves.append([]), ResultCause.ILLEGAL, "7 rounds"),
        (lambda moves: moves[6].pop(), ResultCause.UNFINISHED, "round 7"),
        (lambda moves: moves.pop(), ResultCause.UNFINISHED, "round 7"),
        (lambda moves: moves.clear(), ResultCause.UNFINISHED, "round 1"),
    ],
)
def test_bad_moves_are_refused_with_their_place(spoil, cause, words):
    moves = results.own_moves(played())
    spoil(moves)
    refused = refusal(results.from_moves, DAY, "Jo", moves)
    assert refused.cause is cause
    assert words in str(refused)


def test_choices_that_stop_early_or_run_on_are_refused():
    assert refusal(results.replay, DAY, 0).cause is ResultCause.UNFINISHED
    assert refusal(results.replay, DAY, 12345).cause is ResultCause.UNFINISHED
    assert refusal(results.replay, DAY, 1 << 900).cause is ResultCause.ILLEGAL


def test_an_assisted_match_or_another_days_has_no_result():
    match = played()
    assert "not the daily" in str(refusal(results.from_match, DAY.replace(day=1), match))
    match.assisted = True
    assert "hints or undo" in str(refusal(results.from_match, DAY, match))


@pytest.mark.parametrize("name", ["JO ANN", " jo  ann", "Ｊｏ Ann", "Jo\u200b Ann\ufe0f"])
def test_names_that_look_the_same_are_the_same(name):
    assert name_key(name) == name_key("Jo Ann") != name_key("Joann")


def entry(name, total, source, board_name=None):
    return Entry(name, (total, 0, 0, 0, 0, 0, 0), source, board_name)


def summary(rows):
    return [(row.rank, row.entry.name) for row in rows]


def test_ties_share_a_rank_and_practice_and_computers_have_none():
    entries = [
        entry("Hard", 50, Source.COMPUTER),
        entry("Jo", 90, Source.HERE),
        entry("Jo", 10, Source.PRACTICE),
        entry("Al", 50, Source.FRIEND),
        entry("Bo", 20, Source.HERE),
        entry("Cy", 50, Source.FRIEND),
        entry("Expert", 15, Source.COMPUTER),
    ]
    expected = [(None, "Jo"), (None, "Expert"), (1, "Bo"), (2, "Al"), (2, "Cy"), (None, "Hard")]
    expected.append((4, "Jo"))
    assert summary(leaderboard.table(entries)) == expected


def test_a_game_that_came_two_ways_counts_once_and_unlisted_players_count_too():
    board = Board(
        (entry("al", 20, Source.BOARD), entry("Jo B", 90, Source.BOARD)),
        ((20, 1), (40, 500), (90, 1)),
    )
    entries = [
        entry("Jo", 90, Source.HERE, "Jo B"),
        entry("Al", 20, Source.FRIEND),
        entry("Hard", 60, Source.COMPUTER),
    ]
    assert summary(leaderboard.table(entries, board)) == [(1, "Al"), (None, "Hard"), (502, "Jo")]
