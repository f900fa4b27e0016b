"""Sentences about a shared table and the people at it."""

from __future__ import annotations

from PySide6.QtCore import QObject

from mextrain.gui.net.client import Reply
from mextrain.gui.pages.together.roster import Message, Roster, RosterSeat
from mextrain.gui.text import isolated, listed
from mextrain.host import Action
from mextrain.words.rule_words import level_name, rules_title, set_name


class TogetherWords(QObject):
    def phrases(self) -> dict[str, str]:
        """What can be said at a table, by the protocol's keys."""
        return {
            "hello": self.tr("Hello!"),
            "nice": self.tr("Nice one!"),
            "thanks": self.tr("Thank you!"),
            "oops": self.tr("Oops!"),
            "your_turn": self.tr("Your turn!"),
            "moment": self.tr("One moment…"),
            "again": self.tr("Another round?"),
            "good_game": self.tr("Good game!"),
        }

    def phrase(self, roster: Roster, message: Message) -> str:
        text = self.phrases().get(message.key)
        if not text or message.seat is None:
            return ""
        return f"{isolated(roster.places[message.seat].name)}: {text}"

    def deed(self, roster: Roster, message: Message) -> str:
        name = "" if message.seat is None else roster.places[message.seat].name
        place = roster.places[message.seat or 0]
        about_seats = {
            "stand_in": self.tr("A computer is playing for {name}.") * place.is_away,
            "hand_back": self.tr("{name} is back."),
            "return": self.tr("{name} is back."),
            "leave": self.tr("{name} has left the table."),
            "remove": self.tr("The host has removed {name}."),
            "take_seat": self.tr("{name} is taking over a computer’s seat."),
            "reseat": self.tr("{name} is moving to another device."),
        }
        if name and message.key in about_seats:
            return about_seats[message.key].format(name=isolated(name))
        changed = self.tr("The host has changed the table’s settings.")
        return {
            "lock": self.tr("The host has locked the table."),
            "unlock": self.tr("The host has unlocked the table."),
            "finish": self.tr("The host has ended the match."),
            "set_up": f"{changed} {self.aids(roster)}",
        }.get(message.key, "")

    def aid_names(self) -> dict[Action, str]:
        return {
            Action.HINT: self.tr("Hints"),
            Action.ARRANGE: self.tr("Arrange"),
            Action.UNDO: self.tr("Undo"),
        }

    def aids(self, roster: Roster) -> str:
        allowed = [name for aid, name in self.aid_names().items() if aid in roster.offers]
        if not allowed:
            return self.tr("No hints, Arrange or undo.")
        return self.tr("Allowed for everyone: {aids}.").format(aids=", ".join(allowed))

    def game(self, roster: Roster) -> str:
        title = isolated(roster.rules_name) or rules_title(roster.rules)
        size = set_name(roster.rules.highest)
        return title if size.casefold() in title.casefold() else f"{title} · {size}"

    def status(self, place: RosterSeat, roster: Roster) -> str:
        """A few words under a seat's name."""
        level = level_name(place.level)
        if place.is_away:
            return self.tr("Away: a computer plays ({level})").format(level=level)
        if place.is_computer:
            return self.tr("Computer ({level})").format(level=level)
        if place.is_empty:
            return self.tr("Nobody holds this seat") if place.name else ""
        if place.is_local:
            return self.tr("At the host's computer")
        if not place.is_here:
            return self.tr("Not connected")
        is_ready = place.is_ready and roster.phase in ("lobby", "scores")
        return self.tr("Ready") if is_ready else self.tr("Connected")

    def waiting(self, roster: Roster, is_ready_here: bool) -> str:
        """Who holds play up, or nothing."""
        if empty := [place.name for place in roster.places if place.is_empty and not place.is_away]:
            text = self.tr("Nobody holds the seat of {name}. The host can seat a stand-in.")
            return text.format(name=isolated(empty[0]))
        if missing := [place.name for place in roster.places if place.is_missing]:
            return self.tr("Not connected: {names}.").format(names=listed(missing))
        late = [p.name for p in roster.places if p.level is None and not p.is_ready]
        if roster.phase == "scores" and late and is_ready_here:
            return self.tr("Waiting for {names} to be ready.").format(names=listed(late))
        return ""

    def trouble(self, cause: str, roster: Roster | None) -> str:
        """Why the table is not answering, or nothing."""
        phase = roster.phase if roster else ""
        if cause == "unknown_token":
            return self.tr("You no longer have a place at this table. Ask the host for a new link.")
        if phase == "closed" or (cause == "no_table" and phase != "over"):
            return self.tr("The host has closed the table. It comes back here if they go on.")
        if not cause or phase == "over":
            return ""
        if cause in ("unreachable", "unavailable"):
            return self.tr("The table is out of reach. Trying again… Your seat is kept.")
        return self.refusal(Reply(cause, {}))

    def refusal(self, answer: Reply) -> str:
        reasons = {
            "locked": self.tr("The host has locked this table. Ask them to unlock it."),
            "full": self.tr("No more people can watch this table."),
            "used": self.tr("That link to a seat works only once. Ask the host for a new one."),
            "closed": self.tr("The host has closed this table."),
            "empty_seat": self.tr("A seat is still empty."),
        }
        causes = {
            "unreachable": self.tr(
                "The table cannot be reached. Is the host's game open, and on the same network?"
            ),
            "insecure": self.tr("A secure connection to the table could not be made."),
            "nonsense": self.tr("That address does not answer like a Mexican Train table."),
            "no_table": self.tr("There is no table at this link just now."),
            "name_taken": self.tr("Someone at this table has that name. Please choose another."),
            "bad_name": self.tr("Please type a name."),
            "unknown_version": self.tr("This table needs another version of Mexican Train."),
            "too_many": self.tr("That was too much at once. Try again in a moment."),
            "unavailable": self.tr("The host's computer cannot save the match just now."),
        }
        other = self.tr("The table did not allow that.")
        return reasons.get(str(answer.body.get("reason"))) or causes.get(answer.cause, other)
