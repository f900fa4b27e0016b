"""Rules as a few lines of text, to send in a message. docs/formats.md describes them."""

import re
import textwrap
import zlib
from collections.abc import Iterator, Mapping
from itertools import chain, islice, pairwise, product

from mextrain.engine.options import UnknownRule, UnknownValue
from mextrain.engine.rules import OPTIONS, Rules

MAX_TEXT_LENGTH = 200_000

_HEADING = "Mexican Train rules"
_BRACKETS = re.compile(r"\[([^\[\]]{1,4000})\]")
_CHECK = re.compile(r"\b" + r"\W*".join("check") + r"[^\w=]*=((?:\W*[0-9a-f]){8})", re.ASCII)
_NAME = re.compile(rf"{_HEADING}:(.*)", re.IGNORECASE)
_WORD = re.compile(r"\w+", re.ASCII)
_MOST_READINGS = 200
_MOST_PIECES = 20  # of one option's name
_TRUTHS = {"true": True, "false": False}


class NoRules(ValueError):
    """Text that holds no rules at all."""


class RulesTooLong(ValueError):
    """Text of over `MAX_TEXT_LENGTH` characters."""


class DamagedRules(ValueError):
    """Rules whose text was cut short or altered."""


def to_text(rules: Rules, name: str = "") -> str:
    pairs = {option: str(value).lower() for option, value in rules.to_dict().items()}
    body = textwrap.fill(f"[{_joined(pairs)} check={_check(pairs)}]", width=64)
    return f"{_HEADING}: {name}".rstrip() + f"\n{body}\n"


def from_text(text: str) -> tuple[Rules, str]:
    """The rules found anywhere in `text`, and their name or "".

    Raises `NoRules`, `RulesTooLong`, `DamagedRules`, or `UnknownRule` with the option that needs
    a newer version.
    """
    if len(text) > MAX_TEXT_LENGTH:
        raise RulesTooLong(f"the text has over {MAX_TEXT_LENGTH:,} characters")
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # as some mail programs write a space
    for body in _BRACKETS.finditer(text):
        if check := _CHECK.search(body[1].lower()):
            break
    else:
        if any(sign in text.lower() for sign in (_HEADING.lower(), "hand_size=", "check=")):
            raise DamagedRules("the rules are cut short")
        raise NoRules("the text holds no rules")
    wanted = "".join(_WORD.findall(check[1]))
    readings = _readings(check.string[: check.start()])
    pairs = next((pairs for pairs in readings if _check(pairs) == wanted), None)
    if pairs is None:
        raise DamagedRules("the rules do not match their check")
    values = {option: _value(option, word) for option, word in pairs.items()}
    try:
        rules = Rules.from_dict(values)
    except ValueError as error:
        raise DamagedRules(str(error)) from None
    names = _NAME.findall(text[: body.start()])
    return rules, names[-1].strip() if names else ""


def _readings(body: str) -> Iterator[dict[str, str]]:
    """Ways to read the pairs, as a line may break inside a word. The check picks one."""
    stretches = [_WORD.findall(stretch) for stretch in body.split("=")]
    if len(stretches) < 2 or not all(stretches):
        return
    first, *middle, last = stretches
    # Any other word is clutter, such as a sender's initials before each line.
    yield {before[-1]: after[0] for before, after in pairwise(stretches)}
    for cuts in islice(product(*map(_cuts, middle)), _MOST_READINGS):
        words = ["".join(first), *chain.from_iterable(cuts), "".join(last)]
        yield dict(zip(words[::2], words[1::2], strict=True))


def _cuts(pieces: list[str]) -> list[tuple[str, str]]:
    """Ways to join what stands between two equals signs into a value and the next option."""
    places = range(max(1, len(pieces) - _MOST_PIECES), len(pieces))
    cuts = [("".join(pieces[:place]), "".join(pieces[place:])) for place in places]
    return [cut for cut in cuts if cut[1] in OPTIONS] or cuts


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
