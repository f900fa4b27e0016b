"""Forecasts of a round's end, against the ends themselves."""

from itertools import islice
from statistics import fmean

import pytest

from mextrain import Match, Rules, bots
from mextrain.bots.search import Playouts
from tests.bots.test_kernel import run

pytestmark = pytest.mark.skipif(not bots.kernel_is_compiled(), reason="only it forecasts")


def choices(rules):
    """The second choice of seat 0 after its opening, in one round after another."""
    hard = bots.create("hard")
    for game in range(1000):
        round_, seen = Match(rules, f"forecast {game}").round, 0
        while not round_.is_over and seen < 2:
            view = round_.view(round_.turn)
            seen += view.seat == 0 and len(view.legal) > 1 and not view.in_opening
            round_.play(hard.choose(view))
        if seen == 2:
            yield view


def advantage(view, deals, seed, quick):
    playouts = Playouts(view, [(move,) for move in view.legal[:2]], seed, quick=quick)
    playouts.run([0, 1], deals)
    return playouts.advantage(0, 1).mean


@pytest.mark.parametrize("preset", ["family", "classic-medium"])
def test_a_few_forecasts_come_nearer_to_many_playouts_than_as_few_playouts_do(preset):
    misses = {True: [], False: []}
    for view in islice(choices(Rules.preset(preset)), 12):
        truth = advantage(view, 2000, 123456789, quick=False)
        for quick, found in misses.items():
            found += [(advantage(view, 40, 7**n, quick) - truth) ** 2 for n in range(6, 11)]
    assert fmean(misses[True]) < 0.6 * fmean(misses[False])


@pytest.mark.parametrize(
    ("options", "is_forecast"),
    [({}, True), ({"partners": True}, False), ({"draws": "until_fit"}, False)],
)
def test_nothing_is_forecast_under_rules_that_the_network_does_not_know(options, is_forecast):
    view = next(choices(Rules.preset("family", **options)))
    assert (advantage(view, 20, 1, True) != advantage(view, 20, 1, False)) == is_forecast


def test_forecasts_are_alike_in_both_forms_and_keep_within_their_inputs():
    """The plain form raises where the compiled one would read past an array."""
    code = """
from itertools import islice
from mextrain.bots.effort import LIGHT
from mextrain.bots.fitted import network_weights, new_judge
from mextrain.bots.kernel.loader import Forecast, Trial
from mextrain.bots.search import dealer_for
from tests.engine.tables import positions, random_game
for game in range(40):
    for view in islice(positions(*random_game(game)), 0, 80, 20):
        trial = Trial(dealer_for(view, 1, (), LIGHT), new_judge(False), [], 1.0, 1.0)
        trial.use(Forecast(network_weights("forecast")), 1.0)
        trial.add_line([], 100)
        trial.run(1, 1, True)
        print(trial.surprise.total(0))
"""
    compiled, plain = ([float(line) for line in run(code, form)] for form in ("", "1"))
    assert plain == pytest.approx(compiled, abs=0.01)
    assert sum(map(bool, compiled)) > 60
