from datetime import date

from mextrain.daily.leaderboard import Board, Entry, Source, days_of_month, month_table


def entry(name, total, source=Source.FRIEND):
    return Entry(name, (total, 0, 0, 0, 0, 0, 0), source)


def test_a_month_runs_as_far_as_today():
    assert len(days_of_month(date(2024, 2, 10), date(2024, 6, 1))) == 29
    assert days_of_month(date(2024, 2, 1), date(2024, 2, 2)) == [date(2024, 2, 1), date(2024, 2, 2)]


def test_a_game_earns_a_point_and_one_for_each_person_beaten():
    on_board = Board((entry("al", 40, Source.BOARD),), ((40, 1), (300, 2)))
    days = [
        ([entry("Jo", 50, Source.HERE), entry("Al", 90), entry("Hard", 99, Source.COMPUTER)], None),
        ([entry("Jo", 70, Source.HERE), entry("Jo", 1, Source.PRACTICE)], on_board),
        ([entry("Jo", 30)], None),
    ]
    assert month_table(days) == [
        (1, "Jo", True, 2 + 3, 2, 1, 60, 50),
        (1, "al", False, 1 + 4, 2, 1, 65, 40),
        (3, "Jo", False, 1, 1, 0, 30, 30),
    ]
