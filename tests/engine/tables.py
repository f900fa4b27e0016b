"""Ways to set up rounds for tests."""

import random

from hypothesis import strategies as st

from mextrain import Match, Round, Rules, Tile
from mextrain.engine import Share, tile_set
from mextrain.engine.deal import Dealing, seeded_deal
from mextrain.engine.rules import CHOICES, OPTIONS, can_pair, largest_hand_size, most_players


def staged(*hands, draws="", engine_number=12, lead=0, rest_to=None, drawing="one", **options):
    """A round with these hands. The other tiles follow `draws`, or go to the seat `rest_to`.

    `drawing` is the option that `Rules` calls `draws`.
    """
    options = {"opening": "single", "players": len(hands), "hand_size": 5, **options}
    rules = Rules(draws=drawing, **options)
    held = [[Tile.parse(tile) for tile in hand.split()] for hand in hands]
    boneyard = [Tile.parse(tile) for tile in draws.split()]
    taken = {*boneyard, *(tile for hand in held for tile in hand)}
    if rules.engine == "placed":
        taken.add(Tile(engine_number, engine_number))
    rest = [tile for tile in tile_set(rules.highest) if tile not in taken]
    (boneyard if rest_to is None else held[rest_to]).extend(rest)
    return Round.from_deal(rules, engine_number, held, boneyard, lead)


def play(round_, moves):
    for move in moves.split():
        round_.play(move)
    return round_


def legal(round_):
    return " ".join(map(str, round_.legal_moves()))


def table(round_):
    return round_.view(None)


def random_rules(chance, version=3):
    """Every option of that rules version, mixed."""
    options = {
        name: chance.choice([each for each in values if OPTIONS[name].version_for(each) <= version])
        for name, values in CHOICES.items()
        if OPTIONS[name].since <= version
    }
    highest = chance.choice((9, 9, 9, 9, 12, 12, 15, 18) + (6, 6) * (version > 1))
    if options["players"] > most_players(highest):
        options["players"] = chance.randint(2, most_players(highest))
    if options.get("partners") and not can_pair(options["players"]):
        options["players"] = 4
    largest = largest_hand_size(highest, options["players"])
    size = chance.choice((5, chance.randint(5, min(largest, 15)), min(largest, 27)))
    options.update(highest=highest, hand_size=size, rounds=chance.randint(1, 3))
    if version > 1 and options["engines"] != "to_zero":
        options["target"] = chance.choice((0, 0, 25, 100))
    return Rules(**options)


def random_game(number, version=3):
    """A round under mixed options, and the source of its random moves."""
    chance = random.Random(number)
    match = Match(random_rules(chance, version), f"game {number}")
    if version < 3 or match.rules.partners or chance.random() < 0.7:
        return match.round, chance
    players = match.rules.players
    seated = chance.sample(range(players), chance.randint(2, players))
    missed = tuple(None if seat in seated else Share.HIGHEST for seat in range(players))
    dealing = Dealing(match.seed, match.rules.hand_size, missed)
    return Round(match.rules, seeded_deal(match.rules, dealing, 1, [], seated[0])), chance


def positions(round_, chance):
    """Plays the round at random, and pauses before each move."""
    while not round_.is_over:
        yield round_.view(round_.turn)
        round_.play(chance.choice(round_.legal_moves()))


games = st.integers(0, 10**9)
