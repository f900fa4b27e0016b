"""A copy of the game without its window: python -m tests.store.player FOLDER SEED [MOVES]

It continues its unfinished match or starts the next, and prints each position once it is saved.
After MOVES moves it keeps its match until its standard input ends.
"""

import itertools
import sys

from mextrain.store import Store
from tests.store.playing import new_match, position, step


def main(folder, seed, moves=None):
    store = Store.open(folder)
    own = [match for match in store.matches() if match.seed.startswith(f"{seed}/")]
    saved = store.claim(own[0].id) if own else store.create(new_match(f"{seed}/0"))
    numbers = itertools.count(len(own) or 1)
    for _ in itertools.islice(itertools.count(), moves and int(moves)):
        if saved.match.is_over:
            store.release(saved.id)
            saved = store.create(new_match(f"{seed}/{next(numbers)}"))
        else:
            step(saved.match)
            saved.notes["position"] = position(saved.match)
            store.save(saved)
        print(saved.id, position(saved.match), store.is_saving, flush=True)
    sys.stdin.read()
    store.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
