"""A pad as it is stored: a history of edits, merged without a clock. See docs/formats.md."""

from __future__ import annotations

import dataclasses
import datetime
import json
import os
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from itertools import takewhile
from typing import Any, NamedTuple

from mextrain.engine import Rules, ScoreSheet
from mextrain.engine.record import BadFile, Fault
from mextrain.pad.pad import Cell, Pad, PadRound, Score, Share, Sitting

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


FORMAT = "mextrain-pad"
VERSION = 2

# A field of `Pad` that has a default and holds JSON is stored and merged with no further code.
_OPTIONAL = {f.name: f.default for f in dataclasses.fields(Pad) if f.default != dataclasses.MISSING}
_KINDS = {"rules", "day", "seats", "away", "engine", "cell", "checked", *_OPTIONAL}


@dataclass
class SavedPad:
    """A stored score pad. Give `pad` a new value, and save it.

    In `history` each person is known by a key that outlasts renames and changes of seat. `keys`
    has them by name.
    """

    id: int
    pad: Pad
    rules_name: str | None = None
    history: EditHistory = field(default_factory=EditHistory, compare=False)
    keys: dict[str, str] = field(default_factory=dict, compare=False)

    @property
    def sheet(self) -> ScoreSheet:
        """The whole rounds."""
        return self.pad.sheet

    @property
    def day(self) -> datetime.date:
        return self.pad.day

    @property
    def seat_keys(self) -> list[str]:
        """Each seat's key, as last saved."""
        return list(self.history.values["seats"])

    def rename(self, names: Sequence[str]) -> None:
        """Call the same people by other names."""
        self.keys.update(zip(_distinct(names), self._keys_now(), strict=True))
        self.pad = replace(self.pad, names=tuple(names))

    def note_edit(self) -> None:
        """Add to `history` whatever has changed in `pad`."""
        self.history = self.history.changed_to(_values(self.pad, self._keys_now()))

    def to_json(self) -> str:
        head = {"format": FORMAT, "version": VERSION, "names": self.pad.names}
        return json.dumps({**head, "heads": self.history.heads, "edits": self.history.edits})

    @classmethod
    def from_json(cls, pad_id: int, text: str) -> SavedPad:
        """The inverse of `to_json`. Raises ValueError."""
        try:
            record = json.loads(text)
            if record["version"] > VERSION:
                raise _newer()
            edits = {id_: Edit(*edit) for id_, edit in record["edits"].items()}
            history = EditHistory(edits).up_to(record["heads"])
            pad = replace(pad_from(history.values), names=tuple(record["names"]))
            keys = dict(zip(_distinct(pad.names), history.values["seats"], strict=True))
            saved = cls(pad_id, pad, None, history, keys)
            saved.sheet.to_dict()  # which checks the names and the numbers
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"not a score pad: {error!r:.80}") from None
        return saved

    def _keys_now(self) -> list[str]:
        """A newcomer's key is their name."""
        names = _distinct(self.pad.names)
        newcomers = [name for name in names if name not in self.keys]
        self.keys.update(zip(newcomers, _distinct(newcomers, set(self.keys.values())), strict=True))
        return _distinct(self.keys[name] for name in names)


def pad_from(values: Values) -> Pad:
    """The inverse of `_values`, with keys for names. Raises `Conflict` if they make no pad."""
    if not {name.split("/")[0] for name in values} <= _KINDS:
        raise _newer()
    keys = values["seats"]
    away = tuple((share := values.get(f"away/{key}")) and Share(share) for key in keys)
    lines: list[PadRound] = []
    while not lines or (None not in lines[-1].cells and lines[-1].scores()):
        number = len(lines) + 1
        names = [f"cell/{number}/{key}" for key in keys]
        # Two copies may have filled a round between them, and then neither has begun the next.
        cells = away if values.keys().isdisjoint(names) else [_cell(values, n) for n in names]
        lines.append(PadRound(tuple(cells), values.get(f"engine/{number}")))
    entered = sum(name.startswith("cell/") and type(v) is int for name, v in values.items())
    if entered != sum(len(line.scores()) for line in lines) or None not in lines[-1].cells:
        raise Conflict("a round has a gap, or a score belongs to nobody")
    optional = {name: _frozen(values[name]) for name in _OPTIONAL.keys() & values}
    if "sitting" in optional:
        optional["sitting"] = Sitting(*optional["sitting"])
    rules, day = Rules.from_dict(values["rules"]), datetime.date.fromisoformat(values["day"])
    return Pad(rules, tuple(keys), day, tuple(lines), away, **optional)


def _values(pad: Pad, keys: Sequence[str]) -> Values:
    values: Values = {"rules": pad.rules.to_dict(), "day": pad.day.isoformat(), "seats": keys}
    values |= {f"away/{key}": away and away.value for key, away in zip(keys, pad.away, strict=True)}
    for number, line in enumerate(pad.lines, start=1):
        values[f"engine/{number}"] = line.engine
        for key, cell, away in zip(keys, line.cells, pad.away, strict=True):
            name = f"cell/{number}/{key}"
            if isinstance(cell, Score):
                values[name] = cell.pips
                values[f"checked/{name}"] = cell.pips if cell.is_checked else None
            elif cell or away:
                values[name] = cell.value if cell else ""
    for name, default in _OPTIONAL.items():
        if getattr(pad, name) != default:
            values[name] = json.loads(json.dumps(getattr(pad, name)))
    return values


def _cell(values: Values, name: str) -> Cell:
    if type(value := values.get(name)) is int:
        return Score(value, values.get(f"checked/{name}") == value)
    return Share(value) if value else None


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _distinct(names: Iterable[str], taken: Container[str] = ()) -> list[str]:
    """The names, with line breaks after any that repeats. No name holds one."""
    found: list[str] = []
    for name in names:
        while name in found or name in taken:
            name += "\n"
        found.append(name)
    return found


def _newer() -> BadFile:
    return BadFile("the score pad needs a newer Mexican Train", Fault.NEWER)
