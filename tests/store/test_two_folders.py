"""Two computers that play apart, and restore each other's backups."""

import os
import random
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress
from datetime import date, datetime

import pytest

from mextrain.engine import Aid, Rules, name_key
from mextrain.pad import Pad, PadSpot, Scorer, Share
from mextrain.store import GameKind, MatchDamaged, NameClash, Store, backup, copies, standings
from mextrain.store.schema import FILE_NAME
from tests.store.playing import finished, new_match, played, position
from tests.store.test_backup import backed_up, restore
from tests.store.test_pads import sheet
from tests.store.test_record import FIXTURES

EVE = date(2024, 12, 31)
NAMES = ("Ann", "Bob", "Cy")
YEAR = 365 * 86400


@pytest.fixture
def here(tmp_path):
    return tmp_path / "here"


@pytest.fixture
def there(tmp_path):
    return tmp_path / "there"


def opened(folder):
    return closing(Store.open(folder))


def send(source, target):
    return restore(backed_up(source), target)


def new_pad(folder, *scores):
    with opened(folder) as store:
        scorer = Scorer(store, Scorer.create(store, Rules(players=3), NAMES, EVE, ""))
        for pips in scores:
            scorer.enter(pips)
        return scorer.id


def change_pad(folder, pad_id, *changes):
    """Each change is (round, seat, pips), a function of the pad, or "undo"."""
    with opened(folder) as store:
        saved, earlier = store.claim_pad(pad_id), []
        for change in changes:
            if change == "undo":
                saved.pad = earlier.pop()
            else:
                earlier.append(pad := saved.pad)
                is_score = isinstance(change, tuple)
                saved.pad = (
                    pad.entered(PadSpot(*change[:2]), change[2]) if is_score else change(pad)
                )
            store.save(saved)


def pad_totals(folder):
    with opened(folder) as store:
        return sorted(store.load_pad(game.id).pad.so_far.totals for game in store.games())


def garble(folder, game_id, *places, byte=b"\xfe"):
    """Overwrite bytes of a game's record, as a failing disk does."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        query = "SELECT CAST(record AS BLOB) FROM matches WHERE id = ?"
        record = bytearray(db.execute(query, (game_id,)).fetchone()[0])
        for place in places:
            record[place % len(record)] = byte[0]
        db.execute("UPDATE matches SET record = CAST(? AS TEXT) WHERE id = ?", (record, game_id))


def test_a_half_entered_round_is_restored_and_never_overwritten(here, there):
    pad_id = new_pad(here, 0, 5, 9)
    send(here, there)
    change_pad(there, pad_id, (2, 0, 7), (2, 1, 8))
    assert not send(here, there) and pad_totals(there) == [(7, 13, 9)]
    assert send(there, here).advanced == 1 and pad_totals(here) == [(7, 13, 9)]


def test_two_laptops_fill_one_round_between_them(here, there):
    pad_id = new_pad(here, 0, 5, 9)
    send(here, there)
    change_pad(here, pad_id, (2, 0, 7))
    change_pad(there, pad_id, (2, 1, 8), (2, 2, 0))
    send(there, here)
    with opened(here) as store:
        assert [(game.rounds_ended, game.totals) for game in store.games()] == [(2, [7, 13, 9])]


def test_a_mistake_undone_on_one_laptop_and_a_correction_on_the_other_are_one_pad(here, there):
    pad_id = new_pad(here, 0, 5, 9)
    send(here, there)
    change_pad(here, pad_id, (1, 1, 55), "undo")
    change_pad(there, pad_id, (1, 1, 6))
    send(there, here), send(here, there)
    assert pad_totals(here) == pad_totals(there) == [(0, 6, 9)]


def test_pads_that_disagree_are_both_kept_until_one_is_corrected(here, there):
    pad_id = new_pad(here, 0, 5, 9)
    send(here, there)
    change_pad(here, pad_id, (1, 1, 15))
    change_pad(there, pad_id, (1, 1, 6))
    assert send(there, here).pads == 1 and not send(there, here)
    assert pad_totals(here) == [(0, 6, 9), (0, 15, 9)]
    change_pad(there, pad_id, (1, 1, 15))
    send(there, here)
    assert pad_totals(here) == [(0, 15, 9)]


def test_a_latecomer_on_one_laptop_and_a_correction_on_the_other_are_one_pad(here, there):
    pad_id = new_pad(here, 0, 5, 9)
    send(here, there)
    change_pad(here, pad_id, lambda pad: pad.joined("Di", Share.HIGHEST, 0))
    change_pad(there, pad_id, (1, 2, 19))
    with opened(there) as store:
        store.rename_person("Bob", "Robert")
    send(there, here)
    with opened(here) as store:
        (game,) = store.games()
    totals = {seat.name: total for seat, total in zip(game.seats, game.totals, strict=True)}
    assert totals == {"Ann": 0, "Bob": 5, "Cy": 19, "Di": 19}


def test_a_pad_of_the_second_release_goes_on_apart_and_is_one_again(here, there):
    for folder in (here, there):
        shutil.copytree(FIXTURES / "release-2" / "home", folder)
    with opened(there) as store:
        count = len(store.games())
        pads = [store.load_pad(game.id) for game in store.games() if game.kind is GameKind.PAD]
    first = next(each for each in pads if each.pad.lines[0].scores())
    seat = max(first.pad.lines[0].scores())
    change_pad(there, first.id, (1, seat, 77))
    assert send(there, here).advanced == 1
    with opened(here) as store:
        assert store.load_pad(first.id).pad.lines[0].scores()[seat] == 77
        assert len(store.games()) == count


@pytest.mark.parametrize("byte", [b"\xfe", b"3", b"\0", b'"'])
def test_any_one_wrong_byte_of_a_record_is_put_right(byte, here):
    with opened(here) as store:
        saved = store.create(finished())
    record = saved.match.to_json()
    for place in range(0, len(record), 97):
        garble(here, saved.id, place, byte=byte)
        with opened(here) as store:
            assert store.load(saved.id).match.to_json() == record


@pytest.mark.parametrize("source", ["backup", "own copy"])
def test_a_match_with_several_wrong_bytes_is_repaired_and_not_added_again(source, here):
    with opened(here) as store:
        saved = store.create(finished())
    good = backed_up(here)
    garble(here, saved.id, -40, -90)
    with opened(here) as store, pytest.raises(MatchDamaged):
        store.load(saved.id)
    if source == "backup":
        added = restore(good, here)
        assert (added.matches, added.advanced) == (0, 1)
    else:
        restore(good, here)
        assert copies.keep(here / FILE_NAME)
        garble(here, saved.id, -40, -90)
    with opened(here) as store:
        assert store.load(saved.id).match.to_json() == saved.match.to_json()
        assert len(store.games()) == 1


def test_a_match_stays_assisted_when_a_restore_brings_back_the_move_undone(here):
    with opened(here) as store:
        saved = store.create(played(new_match(), 6))
        backup.back_up(store, file := here.with_suffix(".backup"))
        saved.match = played(new_match(), 5)
        saved.match.note_aid(0, Aid.UNDO)
        store.save(saved)
    restore(file, here)
    with opened(here) as store:
        (game,) = store.games()
        assert (position(store.load(game.id).match), game.assisted_seats) == (6, [0])


def test_two_people_who_were_merged_here_stay_two_where_they_played_each_other(here, there):
    with opened(here) as store:
        for name in ("Bill", "William"):
            store.create(finished(name, (name,)))
    send(here, there)
    with opened(here) as store:
        store.rename_person("Bill", "William")
    with opened(there) as store:
        both = store.create(finished("both", ("Bill", "William")))
    assert send(there, here).people == ["Bill"] and not send(there, here)
    with opened(here) as store:
        assert [name for _, name in store.game(both.id).people] == ["Bill", "William"]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set")
def test_a_game_counts_for_the_day_on_which_it_was_played_wherever_it_is_read(here, monkeypatch):
    with monkeypatch.context() as travel:
        travel.setenv("TZ", "PST8")
        time.tzset()
        late = datetime(2024, 12, 31, 22).timestamp()
        travel.setattr(time, "time", lambda: late)
        with opened(here) as store:
            store.create_pad(sheet(NAMES, (0, 5, 9)), EVE)
            store.create_pad(sheet(NAMES, (0, 5, 9)), date(2024, 12, 30))
            store.create(finished())
        travel.setenv("TZ", "AEDT-11")
        time.tzset()
        with opened(here) as store:
            days = [game.updated.day for game in store.games()]
            counted = standings.within(store.results(), standings.Scope(last=EVE))
    time.tzset()
    assert (days, len(counted)) == ([31, 31, 30], 3)


def test_a_name_is_one_person_on_any_keyboard(store):
    for name in ("D'Arcy", "D’Arcy", "d´arcy"):
        store.create(new_match(names=(name,)))
    assert store.people() == ["D'Arcy"]
    assert name_key("Mary–Jo") == name_key("mary-jo") != name_key("Mary Jo")


def test_two_spellings_that_were_stored_as_two_people_stay_two_until_merged(here):
    shutil.copytree(FIXTURES / "release-2" / "home", here)
    with opened(here) as store:
        assert [store.person_named(name) for name in ("D'Arcy", "D’Arcy")] == ["D'Arcy", "D’Arcy"]
        store.rename_person("D’Arcy", "D'Arcy")
        assert [name for name in store.people() if "Arcy" in name] == ["D'Arcy"]


class Computer:
    """Someone who does things at random. Every score that they type is a number of its own."""

    def __init__(self, folder, chance, numbers):
        self.folder, self.chance, self.numbers = folder, chance, numbers
        self.backups = []
        Store.open(folder).close()

    def act(self):
        act = self.chance.choice(
            [self.begin, self.rename, self.damage, self.back_up, *[self.go_on] * 6]
        )
        with opened(self.folder) as store:
            games = sorted(store.games(), key=lambda game: game.id)
            act(store, self.chance.choice(games)) if games else self.begin(store)

    def begin(self, store, game=None):
        number = next(self.numbers)
        names = self.chance.sample(["Ann", "Bob", "Cy", "D'Arcy", "Eve"], 3)
        if number % 2:
            store.create(played(new_match(str(number), names[:2]), 4))
        else:
            day = date.fromordinal(EVE.toordinal() - number)  # by which the test knows it
            store.create_pad(Pad.blank(Rules(players=3), names, day).sheet, day)

    def go_on(self, store, game):
        (self.score if game.kind is GameKind.PAD else self.play)(store, game)

    def play(self, store, game):
        saved, dice = store.claim(game.id), self.chance.random()
        match = saved.match
        if dice < 0.25 and match.round.history and not match.is_over:
            match.rewind(len(match.round.history) - 1)
            match.note_aid(0, Aid.UNDO)
        elif dice < 0.5 and not match.round.is_over:
            match.round.play(self.chance.choice(match.round.legal_moves()))
        else:
            played(match, 3)
        store.save(saved)

    def score(self, store, game):
        scorer = Scorer(store, game.id)
        for _ in range(self.chance.randint(1, 3)):
            dice = self.chance.random()
            if dice < 0.4:  # a correction, or a score out of turn
                scorer.spot = PadSpot(
                    self.chance.randint(1, scorer.pad.round_number), self.chance.randrange(3)
                )
            scorer.enter(next(self.numbers))
            if dice < 0.15 or dice > 0.9:
                scorer.undo()

    def rename(self, store, game):
        old, other = (self.chance.choice(sorted(store.people())) for _ in range(2))
        with suppress(NameClash):
            store.rename_person(old, self.chance.choice([other, f"Name {next(self.numbers)}"]))

    def damage(self, store, game):
        if game.kind is GameKind.PAD:  # Opening a game mends it, so no second byte joins a first.
            store.load_pad(game.id)
        else:
            store.load(game.id)
        garble(self.folder, game.id, self.chance.randrange(10**6), byte=self.chance.randbytes(1))

    def back_up(self, store, game=None):
        file = self.folder.with_suffix(f".{len(self.backups)}")
        backup.back_up(store, file)
        self.backups.append(file)


def contents(folder):
    """For each game, its copies: a match's moves and who had help, or a pad's scores by cell."""
    found, seen = {}, folder.with_name("seen")
    shutil.rmtree(seen, ignore_errors=True)
    shutil.copytree(folder, seen)  # as reading the folder itself would mend it
    with opened(seen) as store:
        for game in store.games():
            names = [name for _, name in game.people]
            assert len(set(names)) == len(names), "someone plays against themselves"
            if game.kind is GameKind.PAD:
                pad = store.load_pad(game.id).pad
                lines = enumerate(pad.lines)
                cells = {(n, *cell) for n, line in lines for cell in line.scores().items()}
                assert list(pad.sheet.totals) == game.totals
                found.setdefault(pad.day, []).append((sorted(cells), []))
            else:
                rounds = store.load(game.id).match.rounds
                moves = [(n, str(move)) for n, each in enumerate(rounds) for move in each.moves]
                found.setdefault(game.seed, []).append((moves, game.assisted_seats))
        assert store.notices == []
    return {game: sorted(each) for game, each in found.items()}


def assert_merged(ours, theirs, merged, written_over):
    assert merged.keys() == ours.keys() | theirs.keys()
    for game, kept in merged.items():
        had = ours.get(game, []) + theirs.get(game, [])
        assert len(kept) <= len(had)
        if isinstance(game, date):
            cells = {cell for play, _ in kept for cell in play}
            entered = {cell for play, _ in had for cell in play}
            assert entered - written_over <= cells, "a score was lost"
        else:
            for play, helped in had:
                assert any(p[: len(play)] == play and {*helped} <= {*h} for p, h in kept)
        were_here = Counter(str(play) for play, _ in ours.get(game, []))
        for number, (one, _) in enumerate(kept):
            for other, _ in kept[:number]:
                if Counter(map(str, (one, other))) <= were_here:
                    continue  # Copies that differed may have been made alike by hand.
                if isinstance(game, date):
                    assert one != other, "a pad counts twice"
                else:
                    assert any(a != b for a, b in zip(one, other, strict=False))


def scores_in(found):
    pads = (kept for game, kept in found.items() if isinstance(game, date))
    return {cell for kept in pads for play, _ in kept for cell in play}


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 8))))
def test_whatever_two_computers_do_nothing_is_lost_or_counts_twice(seed, tmp_path, monkeypatch):
    chance, numbers, clock = random.Random(seed), iter(range(1, 1000)), [time.time()]
    monkeypatch.setattr(time, "time", lambda: clock[0])
    monkeypatch.setattr(os, "urandom", random.Random(seed).randbytes)
    pair = [Computer(tmp_path / name, chance, numbers) for name in ("here", "there")]
    corrected = set()  # the scores that someone has typed over
    holds = {each: contents(each.folder) for each in pair}
    for _ in range(50):
        clock[0] += chance.choice([60, 60, 60, YEAR, -YEAR])
        one, other = chance.sample(pair, 2)
        before = holds[one]
        if chance.random() < 0.75:
            one.act()
            holds[one] = contents(one.folder)
            corrected |= scores_in(before) - scores_in(holds[one])
        else:
            send(other.folder, one.folder)
            holds = {each: contents(each.folder) for each in pair}
            assert_merged(before, holds[other], holds[one], corrected)

    files = [*pair[0].backups, *pair[1].backups, *(backed_up(each.folder) for each in pair)]
    ends = []
    for name in ("in one order", "in another"):
        chance.shuffle(files)
        for file in files:
            restore(file, tmp_path / name)
        assert not any(restore(file, tmp_path / name) for file in files)
        ends.append(contents(tmp_path / name))
    assert ends[0] == ends[1]
