"""What the library offers, as data.

Run on a release, it prints that release's fixture. Only the lines that its manual shows are kept.
"""

import dataclasses
import enum
import importlib
import inspect
import json

PACKAGES = ("engine", "bots", "host", "daily", "store")
MODULES = ["mextrain", *(f"mextrain.{name}" for name in PACKAGES)]


def arguments(function):
    """Each argument as text: its kind, its name, and its default if it has one."""
    return [
        f"{each.kind.name} {each.name}" + ("" if each.default is each.empty else "=")
        for each in inspect.signature(function).parameters.values()
    ]


def members(cls):
    if issubclass(cls, enum.Enum):
        return dict.fromkeys(cls.__members__)
    own = [base for base in cls.__mro__ if base.__module__.startswith("mextrain")]
    names = {name for base in own for name in vars(base) if not name.startswith("_")}
    found = {name: getattr(cls, name) for name in sorted(names)}
    offered = {name: arguments(each) if callable(each) else None for name, each in found.items()}
    if dataclasses.is_dataclass(cls):
        offered.update(dict.fromkeys(field.name for field in dataclasses.fields(cls)))
    if hasattr(cls, "_fields"):
        offered["_fields"] = list(cls._fields)
    elif inspect.isfunction(cls.__init__):
        offered["__init__"] = arguments(cls.__init__)
    return offered


def surface():
    """By dotted name: a function's arguments, a tuple's fields, or None for anything else."""
    offered = {}
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            offered[path] = arguments(value) if inspect.isroutine(value) else None
            if inspect.isclass(value) and module.__name__ != "mextrain":
                offered.update({f"{path}.{member}": it for member, it in members(value).items()})
    return offered


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(each)}" for name, each in surface().items())
    print("{\n" + ",\n".join(lines) + "\n}")
