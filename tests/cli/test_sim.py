import json
import subprocess
import sys

import pytest

from mextrain.cli import main

SERIES = ["sim", "--rules", "classic-easy", "--bots", "hard,easy,normal", "--matches", "9"]


def results(output):
    return [{**bot, "ms_per_move": 0} for bot in json.loads(output)["bots"]]


def test_several_processes_give_the_same_figures_as_one(capsys):
    assert main([*SERIES, "--json", "--jobs", "1"]) == 0
    alone = results(capsys.readouterr().out)
    command = [sys.executable, "-m", "mextrain", *SERIES, "--json", "--jobs", "2"]
    assert results(subprocess.check_output(command)) == alone
    assert [bot["level"] for bot in alone] == ["hard", "easy", "normal"]
    assert sum(bot["win_share"] for bot in alone) == pytest.approx(1)
    assert all(bot["interval"][0] <= bot["win_share"] <= bot["interval"][1] for bot in alone)
    main([*SERIES, "--json", "--jobs", "1", "--seed", "other"])
    assert results(capsys.readouterr().out) != alone


def test_equal_players_share_alike_as_each_deal_is_played_from_every_seat(capsys):
    main(["sim", "--bots", "normal,normal,normal,normal", "--matches", "4", "--jobs", "1"])
    output = capsys.readouterr()
    rows = [row.split()[:6] for row in output.out.splitlines()[2:]]
    assert rows == [rows[0]] * 4 and rows[0][1] == "25.0%"
    assert output.err == ""


def test_a_terminal_gets_a_progress_bar_apart_from_the_result(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main([*SERIES, "--json", "--jobs", "1"])
    output = capsys.readouterr()
    assert "] 1/9" in output.err
    assert json.loads(output.out)["matches"] == 9


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--bots", "hard,master"], "unknown level 'master'"),
        (["--bots", "hard"], "2 to 10 levels, not 1"),
        (["--bots", "hard,hard", "--rules", "poker"], "unknown preset 'poker'"),
        (["--bots", "hard,hard", "--matches", "0"], "--matches: must be a whole number"),
        (["--bots", "hard,hard", "--seed", "\udc80"], "not valid Unicode"),
        ([], "--bots"),
    ],
)
def test_bad_input_gets_one_line(capsys, words, cause):
    try:
        status = main(["sim", *words])
    except SystemExit as stop:
        status = stop.code
    error = capsys.readouterr().err
    assert status and cause in error and error.count("\n") == 1
