"""For a page or a dialog that is tested with no window round it."""

import inspect
from collections import defaultdict

from mextrain.gui.core.context import Navigator


class Asked:
    """Takes the navigator's place, and notes where it was asked to go."""

    def __init__(self):
        self._requests = defaultdict(list)

    def __getattr__(self, name):
        signature = inspect.signature(getattr(Navigator, name))

        def note(*arguments, **named):
            call = signature.bind(self, *arguments, **named)
            call.apply_defaults()
            self._requests[name].append(tuple(each for each in call.args[1:] if each is not ...))

        return note

    def of(self, name):
        """The arguments of each call of one method, as a list that goes on growing."""
        return self._requests[name]
