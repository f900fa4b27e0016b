"""The sentences that a table sends with a state."""

import pytest

from mextrain.host import SeatState
from mextrain.words.languages import NAMES
from mextrain.words.narration import Narration
from tests.server.tables.clients import SMALL, Guest, open_table


def told(guest, language):
    return guest.request("GET", "state", params={"language": language})


@pytest.mark.parametrize("language", NAMES)
def test_a_reader_who_followed_every_move_is_told_the_same_as_a_newcomer(club, deal, language):
    deal("words")
    rules = {**SMALL, "players": 2, "draws": "until_fit", "opening": "chain"}
    link = open_table(club.address, [None, None], rules).link
    guests = [Guest(link), Guest(link)]
    for guest, name in zip(guests, ["{0} Ann", "Bo {name}"], strict=True):
        guest.join(name)
        guest.act("ready")
    while (state := told(guests[0], language))["phase"] != "over":
        assert state["words"] == Narration(language).words(state, SeatState.from_dict(state))
        assert len(state["words"]["log"]) == len(state["log"])
        assert "%n" not in str(state["words"])
        if state["phase"] == "scores":
            for guest in guests:
                guest.act("ready")
        else:
            mover = guests[state["view"]["turn"]]
            if len(state["log"]) == 3:
                mover.act("say:nice")
            mover.act(mover.state()["view"]["legal"][0])


def test_each_guest_is_told_in_their_own_language_and_only_if_they_ask(club):
    ann = Guest(open_table(club.address, [None, None], {**SMALL, "players": 2}).link)
    assert "words" not in ann.join("Ann")
    assert told(ann, "en")["words"]["awaited"] == "Waiting for 1 more player."
    assert told(ann, "de-AT")["words"]["language"] == "de"
    assert told(ann, "../xx")["words"]["language"] == "en"
