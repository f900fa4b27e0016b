"""Sentences about a shared table and the people at it, for the window and the phone."""

from collections.abc import Iterable, Mapping

from mextrain.engine import MAX_NAME_LENGTH, Rules, ScoreSheet
from mextrain.host.wire import TableState, WireBubble, WireKnock, WireSeat
from mextrain.words.book_words import BookWords
from mextrain.words.move_words import MoveWords
from mextrain.words.phrases import isolated


class TableWords(BookWords):
    def phrases(self) -> dict[str, str]:
        """What can be said at a table, by the protocol's keys."""
        return {
            "hello": self.tr("Hello, everyone!"),
            "nice": self.tr("Nice move!"),
            "thanks": self.tr("Thank you!"),
            "oops": self.tr("Oops!"),
            "your_turn": self.tr("Your turn!"),
            "moment": self.tr("One moment, please."),
            "again": self.tr("Shall we play again?"),
            "good_game": self.tr("Good game!"),
        }

    def game(self, table: TableState) -> tuple[str, str]:
        """Such as "Family" and "Double-12 · 15 tiles each · 7 rounds"."""
        rules = Rules.from_dict(table["rules"])
        own_name = str(table["rules_name"] or "")[:80]
        title, sizes = self.rules_title(rules, own_name), self.sizes(rules)
        if title != own_name:  # the sizes give the length
            title = title.replace(", " + self.tr("%n round(s)", "", rules.rounds), "")
        set_name, _, rest = sizes.partition(" · ")
        return title, rest if set_name.lower() in title.lower() else sizes

    def aid_names(self) -> dict[str, str]:
        return {
            "hint": self.tr("Hint"),
            "arrange": self.tr("Build my train"),
            "undo": self.tr("Undo"),
        }

    def aids(self, table: TableState) -> str:
        allowed = [name for aid, name in self.aid_names().items() if aid in table["offers"]]
        if not allowed:
            return self.tr("Everyone plays without help.")
        return self.tr("Allowed for everyone: {aids}.").format(aids=", ".join(allowed))

    def messages(self, table: TableState) -> list[WireBubble]:
        """What people have lately said, and the host has done, oldest first."""
        phrases = self.phrases() if table["said"] else {}
        rows = [
            *((n, seat, f"{{name}}: {phrases[k]}") for n, seat, k in table["said"] if k in phrases),
            *((n, seat, self._deed(table, seat, key)) for n, seat, key in table["told"]),
        ]
        names: dict[int | None, str] = dict(enumerate(map(_name, table["seats"])))
        return [
            {"number": int(number), "seat": seat, "text": text.format(name=names.get(seat))}
            for number, seat, text in sorted(rows, key=lambda row: row[0])
            if text and (names.get(seat) or "{name}" not in text)
        ]

    def _deed(self, table: TableState, seat: int | None, key: str) -> str:
        match key:
            case "set_up":
                changed = self.tr("The host has changed the table’s settings.")
                return f"{changed} {self.aids(table)}"
            case "lock":
                return self.tr("The host has locked the table.")
            case "unlock":
                return self.tr("The host has unlocked the table.")
            case "finish":
                return self.tr("The host has ended the match early.")
            case _ if table["view"] is None:  # a lobby's list of seats shows who comes and goes
                return ""
            case "stand_in" if any(each["away"] for each in table["seats"][seat:][:1]):
                return self.tr("A stand-in is playing for {name}.")
            case "hand_back" | "return":
                return self.tr("{name} is back.")
            case "leave":
                return self.tr("{name} has left the table.")
            case "remove":
                return self.tr("The host has removed {name}.")
            case "take_seat" | "admit":
                return self.tr("{name} has joined.")
            case "drop_out":
                return f"{{name}}: {self.tr('Dropped out')}"
            case "extend":
                return self.tr("The host has added rounds.")
        return ""

    def question(self, asker: WireKnock) -> str:
        """What the host is to say yes or no to."""
        if asker.get("seat") is None:
            text = self.tr("{name} asks to play.")
        else:
            text = self.tr("{name} asks for their seat back, on another device.")
        return text.format(name=isolated(asker["name"]))

    def place(self, table: TableState) -> str:
        """Where someone stands who has asked for a seat, or who waits for their first deal."""
        you, view = table["you"], table["view"]
        if view and you in view["absent"] and table["phase"] in ("play", "scores"):
            return self.seat_note(table, you or 0) + "."
        return {
            "waiting": self.tr("You are in as soon as the host says yes."),
            "later": self.tr("There is no room now. You get a seat when there is."),
            "refused": self.tr("The host said no, so you are watching."),
        }.get(table.get("asked") or "", "")

    def evening(self, table: TableState) -> str:
        """In the lobby the last match's winners, and after a second match everyone's wins."""
        parts, tally = [], table.get("tally", [])
        if last := table.get("last"):
            sheet = ScoreSheet.from_dict(dict(last))
            scores = ", ".join(
                f"{self.listed(sheet.names[seat] for seat in side)} {sheet.totals[side[0]]}"
                for side in sorted(sheet.sides, key=lambda side: sheet.places[side[0]])
            )
            parts.append(self.tr("Last match: {scores}.").format(scores=scores))
        if any(row["played"] > 1 for row in tally):
            wins = ", ".join(f"{isolated(r['name'])} {r['wins']}" for r in tally if r["wins"])
            parts.append(self.tr("Wins this evening: {wins}.").format(wins=wins))
        return " ".join(parts)

    def seat_note(self, table: TableState, number: int) -> str:
        """A few words for under a seat's name. Nothing for a person who is there."""
        seat, view = table["seats"][number], table["view"]
        if number in table.get("dropped", ()):
            return self.tr("Dropped out")
        if view and number in view["absent"] and not seat["away"] and not table["record"]:
            return self.tr("In from the next round")
        if seat["away"]:
            return self.tr("A stand-in is playing")
        if level := seat["level"]:
            return self.tr("Computer, {level}").format(level=self.level_name(level))
        if expected := seat.get("expected"):
            return self.tr("Meant for {name}").format(name=isolated(expected))
        if seat["empty"]:
            return self.tr("Has left the table") if seat["name"] else ""
        return "" if seat["here"] else self.tr("Not connected")

    def seat_status(self, table: TableState, number: int) -> str:
        """The note, or else how a person is there."""
        seat = table["seats"][number]
        if not seat["name"]:
            return ""
        if note := self.seat_note(table, number):
            return note
        if seat["local"]:
            return self.tr("At the host's computer")
        return self.tr("Ready") if seat["ready"] else ""

    def watching(self, status: str) -> str:
        return self.tr("You are watching.") + " " + status

    def held_up(self, table: TableState, seats: Iterable[int]) -> str:
        """Why play would wait in vain for any of these seats, or nothing."""
        people = [each for each in table["seats"] if each["away"] or not each["level"]]
        if people and all(each["away"] for each in people) and table["phase"] in ("play", "scores"):
            return self.tr("Everyone has a stand-in, so play waits until someone is back.")
        awaited = [table["seats"][seat] for seat in seats if not table["seats"][seat]["level"]]
        if empty := [_name(each) for each in awaited if each["empty"]]:
            return self.tr("Nobody holds the seat of {name}.").format(name=empty[0])
        if missing := [_name(each) for each in awaited if not each["here"]]:
            return self.tr("Not connected: {names}.").format(names=self.joined(missing))
        return ""

    def awaited(self, table: TableState) -> str:
        """What happens next, between deals."""
        seats = table["seats"]
        if table["phase"] == "closed":
            return self.refusal("closed")
        if table["phase"] == "over" and not table["host"]:
            return self.tr("Stay here: the host may add rounds, or start another match.")
        if free := sum(not each["name"] for each in seats):
            return self.tr("Waiting for %n more player(s).", "", free)
        is_shut_out = table["you"] is None and not (table["host"] or table.get("grows"))
        if table["phase"] == "lobby" and is_shut_out:
            return self.tr("Every seat is taken, so you are watching. Ask the host to make room.")
        if table["phase"] not in ("lobby", "scores"):
            return ""
        if stopped := self.held_up(table, ()):
            return stopped
        late = [_name(each) for each in seats if not (each["level"] or each["ready"])]
        if late and not (table["phase"] == "lobby" and table.get("waits_for_start")):
            return self.tr("Waiting for {names} to be ready.").format(names=self.joined(late))
        return self.tr("Waiting for the host.")

    def waiting(self, table: TableState, is_ready_here: bool) -> str:
        """Who holds a match up, or nothing."""
        held_up = self.held_up(table, range(len(table["seats"])))
        return held_up or (self.awaited(table) if is_ready_here else "")

    def trouble(self, cause: str, phase: str) -> str:
        """Why a table that was last seen in `phase` is not answering, or nothing."""
        if cause == "unknown_token":
            return self.refusal(cause)
        if phase == "closed" or (cause == "no_table" and phase != "over"):
            return self.refusal("put_away")
        if not cause or phase == "over":
            return ""
        return self.refusal("retrying" if cause in ("unreachable", "unavailable") else cause)

    def refusal(self, cause: str, refused: Mapping[str, object] | None = None) -> str:
        """Why a request was refused. `refused` is the table's answer, if it gave one."""
        texts = self._refusals()
        detail = refused and (refused.get("reason") or refused.get("fault"))
        return texts.get(str(detail)) or texts.get(cause, texts["not_allowed"])

    def refusals(self) -> dict[str, str]:
        """Every refusal by its reason, fault or cause. A move's may lack {tile} and {number}."""
        moves = MoveWords(language=self.language).refusals()
        return {reason.name.lower(): text for reason, text in moves.items()} | self._refusals()

    def _refusals(self) -> dict[str, str]:
        return {
            "locked": self.tr("The host has locked this table. Ask them to let you in."),
            "full": self.tr("This table has no room for anyone else."),
            "used": self.tr("That link works only once. Ask the host for a new one."),
            "key": self.tr("That is not this club’s key."),
            "closed": self.tr("The host has closed the table."),
            "put_away": self.tr("The host has closed the table. It comes back here if they go on."),
            "retrying": self.tr("The table is out of reach. Trying again… Your seat is kept."),
            "empty_seat": self.tr("A seat is still empty."),
            "gone": self.tr("That person has no seat any more."),
            "empty": self.tr("Please type a name."),
            "too_long": self.tr("A name can have up to %n character(s).", "", MAX_NAME_LENGTH),
            "bad_name": self.tr(
                "This name holds a hidden character. Type it instead of pasting it."
            ),
            "name_taken": self.tr(
                "Someone at this table has that name. If that is you, ask the host for your seat "
                "back."
            ),
            "illegal": self.tr("That move is not possible now."),
            "stale": self.tr("The table has moved on. Please look again."),
            "not_allowed": self.tr("That is not allowed at this table now."),
            "unknown_token": self.tr("You no longer have a place at this table."),
            "no_table": self.tr("There is no table at this link. Ask the host for a new one."),
            "unknown_version": self.tr("This table needs another version of Mexican Train."),
            "too_many": self.tr("The table is busy. Please wait a moment and try again."),
            "unavailable": self.tr("The table cannot save just now. Please try again."),
            "unreachable": self.tr(
                "The table cannot be reached. Is it open, and is the host on the same network?"
            ),
            "insecure": self.tr("A secure connection could not be made."),
            "nonsense": self.tr("That address does not answer like a Mexican Train table."),
        }


def _name(seat: WireSeat) -> str:
    return isolated(seat["name"] or "")
