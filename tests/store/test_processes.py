"""Real processes, playing real matches into one file."""

import random
import shutil
import sys
import time
from contextlib import closing

import pytest

from mextrain.store import MatchInUse, Store
from tests.store.player import Player
from tests.store.playing import new_match, played, position


def assert_sound(store):
    assert store.notices == []
    assert store.read(lambda db: db.execute("PRAGMA integrity_check").fetchall()) == [("ok",)]


def assert_as_if_undisturbed(store, summary):
    saved = store.load(summary.id)
    reached = position(saved.match)
    assert saved.match.to_json() == played(new_match(summary.seed), reached).to_json()
    assert saved.notes.get("position", 0) == reached
    assert summary.totals == saved.match.totals()


def claim_after_death(store, match_id):
    """Windows may take a moment to end a dead process and free its locks."""
    deadline = time.monotonic() + (10 if sys.platform == "win32" else 0)
    while True:
        try:
            return store.claim(match_id)
        except MatchInUse:
            if time.monotonic() >= deadline:
                raise
            time.sleep(0.05)


def test_killed_50_times_at_random_moments_it_loses_no_move_that_was_shown(folder):
    chance = random.Random(3)
    for kill in range(50):
        player = Player(folder, "kill")
        seen = [player.shown() for _ in range(chance.randint(1, 8))]
        time.sleep(chance.uniform(0, 0.004))
        match_id, shown, is_saving = [*seen, *player.kill()][-1]
        assert is_saving
        if kill % 2:
            # Every other time the next player must recover the log itself, so look at a copy.
            looked_at = shutil.copytree(folder, folder.with_name(f"copy {kill}"))
        else:
            looked_at = folder
        with closing(Store.open(looked_at)) as store:
            resumed = claim_after_death(store, match_id)
            assert position(resumed.match) - shown in (0, 1)
            assert_as_if_undisturbed(store, store.matches()[0])
            assert_sound(store)
    with closing(Store.open(folder)) as store:
        assert len(store.games(is_over=False)) <= 1 < len(store.matches())
        for summary in store.matches():
            assert_as_if_undisturbed(store, summary)


def test_copies_that_start_and_play_at_once_keep_all_their_moves(folder, open_store):
    players = [Player(folder, seed, 300) for seed in ("left", "right")]
    ends = [player.stop()[-1] for player in players]
    assert [player.process.exitcode for player in players] == [0, 0]
    store = open_store()
    for match_id, shown, _ in ends:
        assert position(store.load(match_id).match) == shown
    for summary in store.matches():
        assert_as_if_undisturbed(store, summary)
    assert {summary.seed for summary in store.matches()} >= {"left/1", "right/1"}
    assert_sound(store)


def test_another_process_owns_its_match_until_it_dies(folder, store):
    player = Player(folder, "owner", 1)
    match_id, *_ = player.shown()
    with pytest.raises(MatchInUse):
        store.claim(match_id)
    player.kill()
    assert position(claim_after_death(store, match_id).match) == 1
