"""The history of a set of named values, by which copies of it are merged without a clock."""

from __future__ import annotations

import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from itertools import takewhile
from typing import Any, NamedTuple

Values = dict[str, Any]  # JSON by name. A name that is absent has the value None.


class Conflict(ValueError):
    """Two copies have made changes that cannot both stand."""


class Edit(NamedTuple):
    """The values that one save changed, and the ids of the edits that it followed.

    The first edit of a pad that database version 2 stored has `marks`: a hash of each state that
    it had been in.
    """

    after: Sequence[str]
    changes: Values
    marks: Sequence[str] = ()


@dataclass(frozen=True)
class EditHistory:
    """Edits by their ids. `heads` are the latest: one, or after a merge one from each copy."""

    edits: Mapping[str, Edit] = field(default_factory=dict)
    heads: tuple[str, ...] = ()

    @cached_property
    def values(self) -> Values:
        """Raises `Conflict`."""
        writers: dict[str, set[str]] = defaultdict(set)
        for id_, edit in self.edits.items():
            for name in edit.changes:
                writers[name].add(id_)
        found = ((name, self._value(name, ids)) for name, ids in writers.items())
        return {name: value for name, value in found if value is not None}

    def changed_to(self, values: Values) -> EditHistory:
        names = sorted({*self.values, *values})
        changes = {n: values.get(n) for n in names if values.get(n) != self.values.get(n)}
        if not changes:
            return self
        # Copies that began alike share their first edit, as when two computers import one sheet.
        source = os.urandom(5) if self.heads else json.dumps(changes).encode()
        id_ = sha256(source).hexdigest()[:10]
        return EditHistory({**self.edits, id_: Edit(self.heads, changes)}, (id_,))

    def up_to(self, heads: Sequence[str]) -> EditHistory:
        wanted = self._before(heads).union(heads)
        return EditHistory({id_: self.edits[id_] for id_ in sorted(wanted)}, tuple(heads))

    def _before(self, ids: Iterable[str]) -> set[str]:
        """Every edit that one of these follows, however distantly."""
        found, waiting = set[str](), list(ids)
        while waiting:
            earlier = set(self.edits[waiting.pop()].after) - found
            found |= earlier
            waiting += earlier
        return found

    def _value(self, name: str, writers: set[str]) -> Any:
        """A copy that has gone back to the value that all had in common yields to the others."""
        latest = writers - self._before(writers) if len(writers) > 1 else writers
        values = {json.dumps(self.edits[id_].changes[name], sort_keys=True) for id_ in latest}
        if len(values) > 1:
            common = writers.intersection(*(self._before([id_]) for id_ in latest))
            values.discard(json.dumps(self._value(name, common), sort_keys=True))
        if len(values) > 1:
            raise Conflict(f"the copies disagree about {name}")
        return json.loads(values.pop()) if values else None


def merged(copies: Sequence[EditHistory], check: Callable[[Values], object]) -> list[EditHistory]:
    """One history if the copies agree, else one for each way that they have gone.

    `check` raises `Conflict` for values that make no sense together. The result depends only on
    the edits, and not on the order of the copies or on which of them were merged before.
    """

    def can_stand(history: EditHistory) -> bool:
        try:
            check(history.values)
        except Conflict:
            return False
        return True

    edits = {id_: edit for copy in copies for id_, edit in copy.edits.items()}
    heads = sorted({head for copy in copies for head in copy.heads})
    whole = EditHistory(_linked_by_marks(edits))
    if not all(can_stand(whole.up_to([head])) for head in heads):
        whole = EditHistory(edits)
    ways: list[list[str]] = []
    for head in sorted(set(heads) - whole._before(heads)):
        if way := next((way for way in ways if can_stand(whole.up_to([*way, head]))), None):
            way.append(head)
        else:
            ways.append([head])
    return [whole.up_to(way) for way in ways]


def _linked_by_marks(edits: Mapping[str, Edit]) -> dict[str, Edit]:
    """The edits, with each first one placed after those that its marks show to be earlier."""
    firsts = {id_: edit for id_, edit in sorted(edits.items()) if edit.marks}

    def is_earlier(one: Sequence[str], other: Sequence[str]) -> bool:
        shared = [a for a, _ in takewhile(lambda p: p[0] == p[1], zip(one, other, strict=False))]
        if len(shared) in (len(one), len(other)):
            return len(one) < len(other)
        return shared[-1:] == [one[-1]] != [other[-1]]

    linked = {
        id_: edit._replace(after=[e for e in firsts if is_earlier(firsts[e].marks, edit.marks)])
        for id_, edit in firsts.items()
    }
    return {**edits, **linked}
