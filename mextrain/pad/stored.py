"""A pad as it is stored: one record of all its edits. docs/formats.md describes it."""

from __future__ import annotations

import dataclasses
import datetime
import json
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from mextrain.engine import Rules, ScoreSheet
from mextrain.engine.record import BadFile, Fault
from mextrain.pad.edits import Conflict, Edit, EditHistory, Values
from mextrain.pad.pad import Cell, Pad, PadRound, Score, Share, Sitting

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
