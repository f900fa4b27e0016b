"""A whole match behind a proxy: a window hosts two phones, a second window and a computer."""

import json

from mextrain import Match
from mextrain.gui.app.trial_run import wait_until
from tests.gui.pages.together import driving
from tests.gui.pages.together.conftest import other_computer  # noqa: F401
from tests.gui.pages.together.driving import COMPUTER, GUEST, HOST
from tests.page.phones import on_plain_host
from tests.server.tables.proxy import behind_caddy


def play_round(windows, phones):
    """One phone taps, and the other drags."""

    def step():
        is_over = driving.step(windows)
        for phone, by_drag in zip(phones, (False, True), strict=True):
            if phone(".yours").count():
                phone.step(by_drag)
        return is_over

    wait_until(step, "the end of the round")


def test_a_whole_match(robot, other_computer, phone, settings, tmp_path, unhurried, deal):  # noqa: F811
    deal("short 87")  # its rounds are short
    driving.open_lobby(robot, HOST, GUEST, GUEST, GUEST, COMPUTER)
    with behind_caddy(driving.client(robot).hosting.listener.port, tmp_path) as address:
        settings.public_address = address
        assert "/a-long-private-word/t/" in driving.link(robot)
        link = on_plain_host(driving.link(robot))
        phones = [
            phone(link, "Rose", size=(320, 568)),
            phone(link, "Walt", size=(844, 340), locale="es"),
        ]
        guest = other_computer("Al")
        driving.join(guest, driving.link(robot))
        windows = [robot, guest]
        driving.start(*windows)
        play_round(windows, phones)
        for each in windows:
            driving.go_on(each)
        for each in phones:
            each.press("ready")
        wait_until(lambda: {*map(driving.round_number, windows)} == {2}, "the second round")
        play_round(windows, phones)

        match = Match.from_json(json.dumps(phones[0].state()["record"]))
        assert match.is_over
        assert match.sheet().names == ("Jo", "Rose", "Walt", "Al", "Casey")
        for seat, each in enumerate(phones, start=1):
            each(".verdict .token").first.wait_for()
            assert sorted(map(int, each("td.sum").all_inner_texts())) == sorted(match.totals())
            own_row = each(f"tbody tr:has-text('{match.seats[seat].name}') td").all_inner_texts()
            assert own_row[1:] == [str(r.scores[seat]) for r in reversed(match.sheet().rounds)]
            made = [s for round_ in match.rounds for s in round_.history if s.seat == seat]
            sent = [post["do"] for post in each.posts()[1:] if post["do"] != "ready"]
            assert sent == [str(step.move) for step in made]
            assert any(step.move.tile for step in made)
            assert all(request.url.startswith(link) for request in each.requests)
        for each in windows:
            (game,) = each.window.context.store.games()
            assert (game.is_over, game.seed) == (True, match.seed)
