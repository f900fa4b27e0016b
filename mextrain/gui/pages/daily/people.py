"""Who on this computer can play the daily, and whom a face-up deal would spoil it for."""

from mextrain.daily.days import date_of
from mextrain.daily.spoilers import spoiled_for
from mextrain.engine import Match
from mextrain.gui.core.context import Context
from mextrain.gui.core.spoilers import under_way
from mextrain.gui.text import listed
from mextrain.gui.widgets.names import name_problem
from mextrain.store.daily import DailyRecords
from mextrain.words.phrases import tr

_NAMES_LISTED = 4


def current(context: Context) -> str:
    """Empty until a name has been given that a leaderboard can show."""
    name = context.settings.player_name
    return DailyRecords(context.store).known_as(name) if not name_problem(name) else ""


def everyone(context: Context) -> list[str]:
    """Without the stand-in name that Classic gives a player who has typed none."""
    nameless = {"You", tr("You")}
    people = DailyRecords(context.store).people()
    return [name for name in people if name not in nameless and not name_problem(name)]


def spoiler_warning(context: Context, match: Match) -> str | None:
    """Words to show before a match is seen face up, if someone here can still play its deal."""
    day = date_of(match.seed)
    if day is None:
        return None
    records = DailyRecords(context.store)
    begun = {attempt.person for attempt in records.attempts_on(day)}
    people = everyone(context) if day >= context.today() else []
    # Someone who has only ever been on a score pad does not play at this computer.
    players = {seat.name for game in context.store.matches() for seat in game.seats}
    not_begun = [p for p in people if p not in begun and (p in players or records.attempts_by(p))]
    waiting = spoiled_for(match, under_way(context, day), not_begun)
    if not waiting:
        return None
    names = waiting[:_NAMES_LISTED]
    if others := len(waiting) - len(names):
        names.append(tr("%n other(s)", "", others))
    return tr(
        "This shows the daily match's tiles face up, which spoils the deal for anyone watching. "
        "Still to play it on this computer: {names}."
    ).format(names=listed(names))
