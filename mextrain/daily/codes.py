"""Result codes: writing one, and finding them in a pasted message. See docs/formats.md."""

import base64
import datetime
import heapq
import html
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from mextrain.daily import results
from mextrain.daily.days import VERSION
from mextrain.daily.results import DailyResult, ResultCause, ResultRefused, board_name

MAX_MESSAGE_LENGTH = 200_000
MAX_CODES = 50

# Crockford's base 32 has no I, L, O or U, so a code can be read aloud or retyped in any case.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_TO_CROCKFORD = str.maketrans(_STANDARD, _ALPHABET, "=")
_TO_STANDARD = str.maketrans(_ALPHABET, _STANDARD)
_LOOK_ALIKES = str.maketrans("OIL", "011")
_GROUP = 5
_CHECK_BYTES = 4
_HEADER_BYTES = 5  # the length, three for the day, and the name's length

_BREAK = r"[\s>|]{0,12}"
_START = re.compile(
    rf"M{_BREAK}X{_BREAK}T{_BREAK}([0-9]{{1,3}})(?=[^0-9A-Z]|$)", re.IGNORECASE | re.ASCII
)
_WORD = re.compile(r"[0-9A-Za-z-]+")
_TIME_OR_DATE = re.compile(r"(?<![\w-])[0-9]{1,4}(?:[:./][0-9]{1,4})+(?: ?[AP]M\b)?")
_MAIL_ENCODING = re.compile(r"=\r?\n|(?:=[0-9A-F]{2})+|</?[A-Za-z][^<>]{0,300}>")
_LONGEST_STRETCH = 3000  # characters after a code's start in which the rest must be found
_SEARCH_STEPS = 2000


class FoundCodes(NamedTuple):
    """What a message held: checked results, and a refusal for each code that failed."""

    results: list[DailyResult]
    refusals: list[ResultRefused]


def encode(result: DailyResult) -> str:
    name = result.name.encode()
    choices = result.choices.to_bytes((result.choices.bit_length() + 7) // 8, "big")
    length = _HEADER_BYTES + len(name) + len(choices) + _CHECK_BYTES
    day = result.day.toordinal().to_bytes(3, "big")
    body = bytes([length]) + day + bytes([len(name)]) + name + choices
    digits = _digits(body + _check(body))
    groups = [digits[start : start + _GROUP] for start in range(0, len(digits), _GROUP)]
    return "-".join([f"MXT{VERSION}", *groups])


def decode(text: str, today: datetime.date) -> DailyResult:
    """The first good result in `text`, or `ResultRefused`."""
    found = find(text, today)
    if not found.results:
        raise found.refusals[0]
    return found.results[0]


def find(message: str, today: datetime.date) -> FoundCodes:
    """Replay each code in a message. One with no code at all gets a refusal too."""
    if len(message) > MAX_MESSAGE_LENGTH:
        return FoundCodes([], [ResultRefused(ResultCause.TOO_LARGE, "the message is too long")])
    text = _plain(message)
    starts = list(_START.finditer(text))
    if not starts:
        return FoundCodes(
            [], [ResultRefused(ResultCause.NO_CODE, "the message holds no result code")]
        )
    if len(starts) > MAX_CODES:
        return FoundCodes(
            [], [ResultRefused(ResultCause.TOO_LARGE, f"the message holds over {MAX_CODES} codes")]
        )
    found = FoundCodes([], [])
    for start in starts:
        try:
            stretch = text[start.end() : start.end() + _LONGEST_STRETCH]
            result = _read(int(start[1]), _words(stretch, start[0].isupper()), today)
        except ResultRefused as refusal:
            found.refusals.append(refusal)
        else:
            if result not in found.results:
                found.results.append(result)
    return found


def _plain(message: str) -> str:
    """Undo what mail and chat programs do to text: markup, encodings and typographic dashes."""
    text = _MAIL_ENCODING.sub(lambda found: "" if found[0][-1] == "\n" else " ", message)
    text = html.unescape(text)
    replacements: dict[int, str] = {}
    # Each character alone, as normalising a whole run of accents takes quadratic time.
    for character in set(text):
        category = unicodedata.category(character)
        if category == "Cf":
            replacements[ord(character)] = ""
        elif category == "Pd" or character == "\N{MINUS SIGN}":
            replacements[ord(character)] = "-"
        else:
            replacements[ord(character)] = unicodedata.normalize("NFKC", character)
    return text.translate(replacements)


def _read(version: int, words: list[str], today: datetime.date) -> DailyResult:
    if version != VERSION:
        raise ResultRefused(
            ResultCause.UNKNOWN_VERSION,
            f"the code has version {version}, and this Mexican Train knows version {VERSION}",
        )
    body = next(filter(None, map(_checked_body, _candidates(words))), None)
    if body is None:
        raise _damaged()
    name_end = _HEADER_BYTES + body[4]
    try:
        day = datetime.date.fromordinal(int.from_bytes(body[1:4], "big"))
        name = body[_HEADER_BYTES:name_end].decode()
    except ValueError:
        raise _damaged() from None
    results.check_day(day, today)
    name, choices = board_name(name), int.from_bytes(body[name_end:], "big")
    return DailyResult(day, name, results.player_rounds(results.replay(day, choices)), choices)


def _words(text: str, in_capitals: bool) -> list[str]:
    """The words that could be pieces of a code, as digits and hyphens."""
    words = _WORD.findall(_TIME_OR_DATE.sub(" ", text))
    if in_capitals:
        words = [word for word in words if "-" in word or word == word.upper()]
    words = [word.upper().translate(_LOOK_ALIKES) for word in words]
    return [word for word in words if word.strip("-") and "U" not in word.split("-")[0]]


def _candidates(words: list[str]) -> Iterator[str]:
    """Ways to read the words as a code, the likeliest first. The checksum picks the right one."""
    # What comes back on line after line, such as a sender's name, is clutter.
    counts = Counter(words)
    unrepeated = [word for word in words if counts[word] == 1 or "-" in word]
    for reading in (words, unrepeated):
        digits = "".join(reading).replace("-", "")
        yield digits[: _stated_length(digits)]
    yield from _search(words)
    if unrepeated != words:
        yield from _search(unrepeated)


def _search(words: list[str]) -> Iterator[str]:
    """Leave words out until the rest have the length that the code's first digits state."""
    queue = [(0, 0, "")]  # how unlikely, the next word, the digits so far
    for _ in range(_SEARCH_STEPS):
        if not queue:
            return
        cost, place, digits = heapq.heappop(queue)
        wanted = _stated_length(digits)
        if wanted is not None and len(digits) >= wanted:
            yield digits[:wanted]
        elif place < len(words):
            word = words[place]
            fits = _fits(word, len(digits), wanted)
            is_likely = "-" in word or (len(word) == _GROUP and len(digits) % _GROUP == 0)
            if fits:
                joined = digits + word.replace("-", "")
                heapq.heappush(queue, (cost + (not is_likely), place + 1, joined))
            if not _is_surely_code(word):
                heapq.heappush(queue, (cost + 2 * (fits and is_likely), place + 1, digits))


def _is_surely_code(word: str) -> bool:
    return any(len(group) == _GROUP for group in word.split("-")[1:-1])


def _fits(word: str, offset: int, wanted: int | None) -> bool:
    """Whether the word's hyphens fall between groups when it is put after `offset` digits."""
    for group in word.split("-")[:-1]:
        offset += len(group)
        if wanted is not None and offset >= wanted:
            return True
        if offset % _GROUP:
            return False
    return True


def _stated_length(digits: str) -> int | None:
    if len(digits) < 2:
        return None
    length = (_ALPHABET.find(digits[0]) << 5 | _ALPHABET.find(digits[1])) >> 2
    return max(0, (length * 8 + 4) // 5)


def _checked_body(digits: str) -> bytes | None:
    try:
        data = base64.b32decode(digits.translate(_TO_STANDARD) + "=" * (-len(digits) % 8))
    except ValueError:
        return None
    body = data[:-_CHECK_BYTES]
    is_whole = len(body) > _HEADER_BYTES and _digits(body + _check(body)) == digits
    return body if is_whole else None


def _digits(data: bytes) -> str:
    return base64.b32encode(data).decode().translate(_TO_CROCKFORD)


def _check(body: bytes) -> bytes:
    return sha256(f"MXT{VERSION}".encode() + body).digest()[:_CHECK_BYTES]


def _damaged() -> ResultRefused:
    return ResultRefused(ResultCause.DAMAGED, "the code is damaged or cut short")
