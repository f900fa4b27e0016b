"""People's names: which can be stored, which can be newly given, and when two are the same."""

import unicodedata
from enum import Enum, auto

from mextrain.engine.checks import check_type

MAX_NAME_LENGTH = 24

# Control characters, lone surrogates and line breaks cannot be shown on one line.
_UNSHOWABLE = {"Cc", "Cs", "Zl", "Zp"}
# Letters, marks and symbols that fonts draw as nothing.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")
# Embeddings, overrides and isolates, which can turn the text around a name.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# What one keyboard types where another has the plain sign: a phone curls quotes and joins dashes,
# and an accent key often serves as an apostrophe. The letters differ between national layouts.
_LOOK_ALIKES = {
    "'": "\u2018\u2019\u201a\u201b\u02b9\u02bb\u02bc\u2032\u05f3\u00b4`",
    '"': "\u201c\u201d\u201e\u201f\u00ab\u00bb\u05f4",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212",
    "\u015f": "\u0219",  # Romanian s and t, with a cedilla or a comma below
    "\u0163": "\u021b",
    "\u064a": "\u06cc",  # yeh and kaf, on Arabic and Persian keyboards
    "\u0643": "\u06a9",
}
_PLAIN_SIGNS = {ord(sign): plain for plain, signs in _LOOK_ALIKES.items() for sign in signs}


class NameFault(Enum):
    """The reason why a name was refused."""

    EMPTY = auto()
    TOO_LONG = auto()
    CONTROL_CHARACTER = auto()
    INVISIBLE = auto()
    DIRECTION_OVERRIDE = auto()


class BadName(ValueError):
    """A name that was refused. `fault` holds the reason as data that can be translated."""

    def __init__(self, message: str, fault: NameFault = NameFault.EMPTY) -> None:
        super().__init__(message)
        self.fault = fault


def check_name(name: object, longest: int = MAX_NAME_LENGTH) -> str:
    """`name` itself if it can be stored, else `BadName`. No release may refuse more than this."""
    if not isinstance(name, str) or not name.strip():
        raise BadName(f"a name must be some text, not {name!r:.40}", NameFault.EMPTY)
    if len(name) > longest:
        raise BadName(
            f"the name {name!r:.40} is longer than {longest} characters", NameFault.TOO_LONG
        )
    if any(unicodedata.category(character) in _UNSHOWABLE for character in name):
        raise BadName(
            f"the name {name!r:.100} holds a control character", NameFault.CONTROL_CHARACTER
        )
    return name


def check_new_name(name: object, longest: int = MAX_NAME_LENGTH) -> str:
    """`name` itself if someone may take it now, else `BadName`."""
    text = check_name(name, longest)
    if not _DIRECTION_CONTROLS.isdisjoint(text):
        raise BadName(
            "a name may not change the direction of the text", NameFault.DIRECTION_OVERRIDE
        )
    # An accent with no letter under it shows nothing either.
    if all(unicodedata.category(character)[0] in "MZ" for character in name_key(text)):
        raise BadName("a name needs a character that can be seen", NameFault.INVISIBLE)
    return text


def name_key(name: str) -> str:
    """Text that is equal for names that differ only as keyboards do: D'Arcy and d\u2019arcy."""
    check_type("name", name, str)
    # Once before, as normalising takes an accent key's sign apart, and once after case is gone.
    key = spelling_key(name.translate(_PLAIN_SIGNS)).translate(_PLAIN_SIGNS)
    return key.replace("--", "-").replace("i\u0307", "i")  # a Turkish keyboard's capital of i


def spelling_key(name: str) -> str:
    """Text that is equal for names that differ only in case, spacing, width or invisible signs."""
    visible = "".join(character for character in name if not _is_invisible(character))
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def _is_invisible(character: str) -> bool:
    return not character.isascii() and (
        character in _BLANKS
        or unicodedata.category(character) == "Cf"
        or "VARIATION SELECTOR" in unicodedata.name(character, "")
    )
