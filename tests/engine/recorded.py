"""The recorded games and move-tree counts in seeds/.

`python -m tests.engine.recorded` rewrites them, which only a new rules version should need.
"""

import json
import random
from pathlib import Path

from mextrain import Match, Rules, bots
from mextrain.engine import PRESETS
from tests.engine.tables import random_rules

SEEDS = Path(__file__).parents[2] / "seeds"
TRANSCRIPTS = SEEDS / "transcripts.json"
MOVE_TREES = SEEDS / "move-trees.json"


def tables():
    chance = random.Random(2)
    presets = [Rules.preset(name, rounds=2) for name in PRESETS[:2] + PRESETS[3:4]]
    return presets + [random_rules(chance, version=1) for _ in range(13)]


def transcript(rules, seed):
    """A match between Normal computers."""
    match, normal, rounds = Match(rules, seed), bots.create("normal"), []
    while not match.is_over:
        round_ = match.next_round() if rounds else match.round
        while not round_.is_over:
            round_.play(normal.choose(round_.view(round_.turn)))
        moves = " ".join(map(str, round_.moves))
        rounds.append({"engine": round_.engine, "moves": moves, "scores": round_.scores()})
    return {"rules": rules.to_dict(), "seed": seed, "rounds": rounds, "winners": match.winners()}


def move_tree(rules, seed, most=400):
    """How many ways there are to play one move, two moves and so on, until over `most`."""
    level, counts = [Match(rules, seed).round], []
    while len(counts) < 16:
        counts.append(sum(len(round_.legal_moves()) for round_ in level))
        if counts[-1] > most:
            break
        level = [_after(round_, move) for round_ in level for move in round_.legal_moves()]
    return {"rules": rules.to_dict(), "seed": seed, "counts": counts}


def _after(round_, move):
    child = round_.at(len(round_.history))
    child.play(move)
    return child


if __name__ == "__main__":
    for path, record in ((TRANSCRIPTS, transcript), (MOVE_TREES, move_tree)):
        lines = [json.dumps(record(rules, f"seed {n}")) for n, rules in enumerate(tables())]
        path.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")
