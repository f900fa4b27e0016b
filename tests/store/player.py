"""A copy of the game without its window, in a process of its own."""

import itertools
from contextlib import suppress

from mextrain.store import Store
from tests.forking import PROCESSES
from tests.store.playing import new_match, position, step


class Player:
    """It continues its unfinished match or starts the next, and tells each position once saved.

    After `moves` moves it keeps its match until `stop`.
    """

    def __init__(self, folder, seed, moves=None):
        self._line, far_end = PROCESSES.Pipe()
        self.process = PROCESSES.Process(
            target=play, args=(far_end, folder, seed, moves), daemon=True
        )
        self.process.start()
        far_end.close()

    def shown(self):
        """The match's id, its position, and whether the store is saving."""
        return self._line.recv()

    def stop(self):
        self._line.send(None)
        return self._rest()

    def kill(self):
        self.process.kill()
        return self._rest()

    def _rest(self):
        """What it went on to show before it ended."""
        rest = []
        with self._line, suppress(EOFError, ConnectionError):
            while True:
                rest.append(self.shown())
        self.process.join()
        return rest


def play(line, folder, seed, moves):
    store = Store.open(folder)
    own = [match for match in store.matches() if match.seed.startswith(f"{seed}/")]
    saved = store.claim(own[0].id) if own else store.create(new_match(f"{seed}/0"))
    numbers = itertools.count(len(own) or 1)
    for _ in itertools.islice(itertools.count(), moves):
        if saved.match.is_over:
            store.release(saved.id)
            saved = store.create(new_match(f"{seed}/{next(numbers)}"))
        else:
            step(saved.match)
            saved.notes["position"] = position(saved.match)
            store.save(saved)
        line.send((saved.id, position(saved.match), store.is_saving))
    line.recv()
    store.close()
