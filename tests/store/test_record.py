"""The match file: every match survives it, and nothing else gets through it."""

import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mextrain.engine import LEVELS, Aid, Label, Match, Seat, record
from mextrain.store import read_match_file, write_match_file
from tests.engine.tables import games, random_rules
from tests.store.playing import AWKWARD_NAMES, new_match, played

FIXTURES = Path(__file__).parent / "fixtures"
KNOWN_SCORES = [[0, 15, 21], [55, 30, 0]]
SAMPLE = played(new_match(names=AWKWARD_NAMES[1:4], hand_size=5), 70).to_json()

signs = st.characters(exclude_categories=["Cs"])
names = st.text(st.characters(exclude_categories=("Cc", "Cs", "Zl", "Zp")), max_size=24).filter(
    str.strip
)
seats = st.one_of(
    st.builds(Seat, names), st.builds(Seat, names, st.sampled_from(LEVELS), st.booleans())
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(signs, max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(signs, max_size=5), inner, max_size=3)
    ),
    max_leaves=5,
)


@st.composite
def matches(draw):
    rules = random_rules(random.Random(draw(games)))
    table = draw(st.lists(seats, min_size=rules.players, max_size=rules.players))
    match = Match(rules, draw(st.text(signs, max_size=12)), table)
    match.assisted = draw(st.booleans())
    for seat, aid in draw(st.lists(st.tuples(st.integers(0, 1), st.sampled_from(Aid)), max_size=3)):
        if aid is not Aid.UNKNOWN:
            match.note_aid(seat, aid)
    match.label = draw(
        st.builds(Label, st.none() | names, st.none() | st.datetimes(), st.none() | names)
    )
    played(match, draw(st.integers(0, 20) | st.integers(20, 400)))
    if match.ended_rounds() and draw(st.booleans()):
        match.finish_now()
    return match


def state(match):
    rounds = [round_.revealed() for round_ in match.rounds]
    aids = [match.aids(seat) for seat in range(match.rules.players)]
    return match.sheet(), match.seed, match.label, aids, rounds, match.round.legal_moves()


def loads_or_refuses(source):
    try:
        match = Match.from_json(source)
    except ValueError as error:
        message = str(error)
        assert message.isprintable() and 0 < len(message) < 300
    else:
        assert state(Match.from_json(match.to_json())) == state(match)


@given(matches())
@settings(max_examples=60)
def test_any_match_comes_back_the_same_at_any_move(match):
    assert state(Match.from_json(match.to_json())) == state(match)


def test_a_file_with_any_bytes_changed_loads_or_raises_value_error():
    chance = random.Random(0)
    for _ in range(1500):
        content = bytearray(SAMPLE.encode(chance.choice(["utf-8"] * 5 + ["utf-16"])))
        for _ in range(chance.randint(1, 3)):
            start = chance.randrange(len(content) + 1)
            likely = bytes(chance.choices(b'0123456789-@M"[]{},:\\ ', k=chance.randint(0, 2)))
            cut = chance.choice((0, 1, 1, 1, 9, 9999))
            content[start : start + cut] = chance.choice((likely, chance.randbytes(1)))
        loads_or_refuses(bytes(content))


@given(st.randoms(use_true_random=False), json_values, st.booleans())
@settings(max_examples=300)
def test_a_file_with_any_value_changed_loads_or_raises_value_error(chance, value, removes):
    document = holder = json.loads(SAMPLE)
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not isinstance(holder[key], dict | list) or chance.random() < 0.3:
            break
        holder = holder[key]
    holder[key] = value
    if removes:
        del holder[key]
    loads_or_refuses(json.dumps(document))


PRETTY = json.dumps(json.loads(SAMPLE), indent="\t", sort_keys=True, ensure_ascii=False)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_that_an_editor_has_touched_opens_the_same(encoding, line_end, tmp_path):
    path = tmp_path / "touched.mextrain"
    path.write_bytes(f"\n{PRETTY}\n\n".replace("\n", line_end).encode(encoding))
    assert read_match_file(path).to_json() == SAMPLE


def test_a_file_that_mail_has_rewrapped_or_padded_opens_the_same():
    assert Match.from_json(PRETTY.replace("\t", "\N{NO-BREAK SPACE}")).to_json() == SAMPLE
    assert Match.from_json(f"\ufeff{SAMPLE}").to_json() == SAMPLE


def test_whole_numbers_written_with_a_point_open_the_same():
    assert Match.from_json(json.dumps(json.loads(SAMPLE, parse_int=float))).to_json() == SAMPLE


def test_a_written_file_is_ascii_in_short_lines_so_that_no_editor_or_mail_can_harm_it(tmp_path):
    match = played(new_match(names=AWKWARD_NAMES, highest=18))
    write_match_file(match, tmp_path / "m")
    assert max(map(len, (tmp_path / "m").read_text("ascii").splitlines())) <= 72
    assert state(read_match_file(tmp_path / "m")) == state(match)


def changed(**fields):
    return json.dumps({**json.loads(SAMPLE), **fields})


def with_move(place, move):
    rounds = json.loads(SAMPLE)["rounds"]
    rounds[0][place - 1] = move
    return changed(rounds=rounds)


REFUSALS = {
    "the file is empty": " \r\n",
    r"cut short or damaged at line \d\d+, column": PRETTY[:900],
    "cut short or damaged at line 1, column": SAMPLE.encode("utf-16")[:300],
    "byte 300 is not utf-16": SAMPLE.encode("utf-16")[:301],
    "not valid JSON at line 1": SAMPLE + SAMPLE,
    "does not begin with a JSON object": "Dear Jo,",
    "byte 0 is not utf-8": b"\x89PNG\r\n\x1a\n",
    'its "format" is not': '{"name": "left-pad"}',
    r"round 1, move 3 \('pass'\): ": with_move(3, "pass"),
    r"round 1, move 2 \(\[7\]\): .* not a move": with_move(2, [7]),
    "round 2 cannot begin: round 1 is not over": changed(rounds=[[], []]),
    "round 1 must be a list": changed(rounds=["draw"]),
    '"rounds" is empty': changed(rounds=[]),
    '"seed" must be text': changed(seed=7),
    "highest must be one of 6, 9, 12, 15, 18, not nan": SAMPLE.replace(": 9,", ": NaN,", 1),
    '"version" must be a whole number': changed(version=1.5),
    '"seed" is given twice': SAMPLE.replace('"seed":', '"seed": "other", "seed":'),
    "seats lists 1": changed(seats=["Ann"]),
    "not 'master', which needs a newer": changed(seats=["A", ("B", "master"), "C", "D"]),
    "is not valid JSON at line 2": SAMPLE + "\nSee you on Sunday",
    "seat 1: level must be": changed(seats=["A", {"name": "B", "level": "x"}, "C", "D"]),
    "format version 2, which needs a newer": changed(version=2),
    "no format version 0": changed(version=0),
    "rules version 4, which needs a newer": changed(rules_version=4),
    "unknown rule 'branches', which needs a newer": SAMPLE.replace(
        '"ties"', '"branches": 2, "ties"'
    ),
    'a seat in "undo" must be': changed(aids={"undo": [4]}),
    '"date" must be a date': changed(label={"date": "Friday"}),
    "rules_name: a name must be some text": changed(label={"rules_name": 7}),
    "the last round is not over": changed(rounds=[[]], ended_early=True),
    "no rules version 0": changed(rules_version=0),
    "over 5 MB": SAMPLE + " " * 5_000_000,
    "nested too deeply": '{"a":' + "[" * 1_000_000,
    "hand_size must be .*, not inf": SAMPLE.replace(
        '"hand_size": 5', '"hand_size": ' + "9" * 10**6
    ),
}


@pytest.mark.parametrize("message", REFUSALS)
def test_a_refusal_names_its_cause_and_place(message):
    with pytest.raises(ValueError, match=message):
        Match.from_json(REFUSALS[message])


def test_brackets_in_a_name_are_no_nesting():
    match = new_match(names=("[" * 24, '"\\' * 12))
    assert Match.from_json(match.to_json()).seats == match.seats


@pytest.mark.parametrize("version", range(1, record.FORMAT_VERSION + 1))
def test_the_fixture_of_each_version_replays_to_its_known_result(version):
    match = read_match_file(FIXTURES / f"match-{version}.mextrain")
    assert match.seats == (Seat("O'Neil & Søn"), Seat("李", "hard", True), Seat("Casey", "easy"))
    assert (match.seed, match.assisted, match.is_over) == ("fixture", True, False)
    assert match.round_scores() == KNOWN_SCORES


def test_a_path_that_is_no_file_is_refused(tmp_path):
    with pytest.raises(ValueError, match="no such file"):
        read_match_file(tmp_path / "missing")
    with pytest.raises(ValueError, match="folder"):
        read_match_file(tmp_path)


def test_a_failed_export_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(OSError):
        write_match_file(new_match(), tmp_path / "taken")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_the_manuals_example_is_a_match():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    example = manual.partition("```json")[2].partition("```")[0]
    assert len(Match.from_json(example).round.moves) == 2
