"""Rules as a few lines of text, to send in a message. docs/formats.md describes them."""

from __future__ import annotations

import re
import textwrap
import zlib
from collections.abc import Mapping

from mextrain.engine.options import UnknownRule, UnknownValue
from mextrain.engine.rules import OPTIONS, Rules

_HEADING = "Mexican Train rules"
_BODY = re.compile(r"\[([^\[\]]*)\bcheck=([0-9a-f]{8})[^\[\]]*\]")
_NAME = re.compile(rf"{_HEADING}:(.*)")
_PAIR = re.compile(r"(\w+)=(\w+)", re.ASCII)
_TRUTHS = {"true": True, "false": False}


class NoRules(ValueError):
    """Text that holds no rules at all."""


class DamagedRules(ValueError):
    """Rules whose text was cut short or altered."""


def to_text(rules: Rules, name: str = "") -> str:
    pairs = {option: str(value).lower() for option, value in rules.to_dict().items()}
    body = textwrap.fill(f"[{_joined(pairs)} check={_check(pairs)}]", width=64)
    return f"{_HEADING}: {name}".rstrip() + f"\n{body}\n"


def from_text(text: str) -> tuple[Rules, str]:
    """The rules found anywhere in `text`, and their name or "".

    Raises `NoRules`, `DamagedRules`, or `UnknownRule` with the option that needs a newer version.
    """
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # as some mail programs write a space
    body = _BODY.search(text)
    if body is None:
        if _HEADING in text or "hand_size=" in text or "check=" in text:
            raise DamagedRules("the rules are cut short")
        raise NoRules("the text holds no rules")
    pairs = dict(_PAIR.findall(body[1]))
    if _check(pairs) != body[2]:
        raise DamagedRules("the rules do not match their check")
    values = {option: _value(option, word) for option, word in pairs.items()}
    try:
        rules = Rules.from_dict(values)
    except ValueError as error:
        raise DamagedRules(str(error)) from None
    names = _NAME.findall(text[: body.start()])
    return rules, names[-1].strip() if names else ""


def _value(option: str, word: str) -> object:
    value = int(word) if word.isdigit() and len(word) < 10 else _TRUTHS.get(word, word)
    try:
        OPTIONS[option].check(value)
    except (KeyError, UnknownValue):
        raise UnknownRule(f"{option}={word} needs a newer version", f"{option}={word}") from None
    except ValueError as error:
        raise DamagedRules(str(error)) from None
    return value


def _joined(pairs: Mapping[str, str]) -> str:
    return " ".join(f"{option}={word}" for option, word in pairs.items())


def _check(pairs: Mapping[str, str]) -> str:
    return f"{zlib.crc32(_joined(pairs).encode()):08x}"
