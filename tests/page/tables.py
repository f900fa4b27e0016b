"""Tables for phones to join, and players at them that need no browser."""

from mextrain.engine import Rules
from tests.page.phones import on_plain_host
from tests.server.tables.clients import Guest, open_table


class Host(Guest):
    """The host of a new table: by default double-9, with one round and single openings."""

    def __init__(self, club, seats=(None, None), aids=(), grows=False, **rules):
        usual = {"highest": 9, "hand_size": 7, "rounds": 1, "opening": "single"}
        rules = Rules(**{**usual, "players": len(seats), **rules}).to_dict()
        opener = open_table(club.address, seats, rules, aids=aids, grows=grows)
        super().__init__(opener.link, opener.token)
        self.page_link = on_plain_host(self.link)

    def guest(self, name, ready=True):
        guest = Guest(self.link)
        guest.join(name)
        if ready:
            guest.act("ready")
        return guest

    def player(self, phone):
        """A client with a phone's token."""
        return Guest(self.link, phone.token())

    def on(self, phone):
        """Give a phone this token."""
        keep = 'token => localStorage[`mextrain token ${location.pathname}`] = `"${token}"`'
        phone.page.evaluate(keep, self.token)
        phone.page.reload()
        return phone


def finish_turn(guest):
    guest.state()
    while legal := guest.last["view"]["legal"]:
        guest.act(legal[0], guest.last["at"])


def play_out(guest):
    """Play the guest's turns, at a table of computers, until the round has ended."""
    while guest.wait_for(lambda s: s["phase"] != "play" or s["view"]["legal"])["phase"] == "play":
        finish_turn(guest)
