import threading
from collections import Counter

import pytest

from mextrain import Match, Move, Round, Rules, Tile, bots
from mextrain.bots.coach.adviser import Adviser, Hint, Review, Verdict, moments, played_by, review
from mextrain.bots.coach.facts import Fact, Why, facts_for, reason_for, tiles_of
from mextrain.bots.openings import rated_openings
from mextrain.engine import DONE, MEXICAN, PASS, View
from mextrain.words.coach_words import CoachWords
from tests.engine.tables import play, positions, random_game, staged

needs_kernel = pytest.mark.skipif(not bots.kernel_is_compiled(), reason="too few playouts")
RIVAL = "12-4 4-1 2-1 6-1 7-1 8-1 9-1 10-1 11-1"


def line(moves):
    return tuple(map(Move.parse, moves.split()))


def reason(round_, better, played):
    return reason_for(round_.view(round_.turn), line(better), [line(played)])


def with_a_train_in_hand():
    return play(staged("12-2 3-2 5-3 9-5 12-9 12-11", RIVAL), "12-2@0 12-4@1")


def finished(rules, seed, level="easy"):
    round_ = Match(rules, seed).round
    while not round_.is_over:
        round_.play(bots.create(level).choose(round_.view(round_.turn)))
    return round_


@pytest.mark.parametrize(
    ("hand", "better", "played", "expected"),
    [
        ("4-2 2-0 6-0 6-5", "2-0@0", "4-2@0", Fact(Why.CHAIN, 2)),
        ("2-2 3-2 9-8", "2-2@0", "3-2@0", Fact(Why.LAYS_AGAIN)),
        ("2-2 3-2", "2-2@0", "3-2@0", Fact(Why.GOES_OUT)),
        ("2-2 2-0", "2-0@0", "2-2@0", Fact(Why.STAYS_IN)),
        ("3-2 5-3 12-11", "12-11@M", "3-2@0", Fact(Why.SPARE, tile=Tile(12, 11))),
        ("12-0 12-11 5-3", "12-11@M", "12-0@M", Fact(Why.HEAVIEST, 23)),
        ("12-5 12-11 5-3", "12-5@M", "12-11@M", Fact(Why.FOLLOW_UP, tile=Tile(5, 3))),
        ("12-5 12-6 9-3", "12-6@M", "12-5@M", None),
    ],
)
def test_the_reason_is_what_sets_the_better_move_apart(hand, better, played, expected):
    round_ = play(staged(f"12-2 {hand}", RIVAL), "12-2@0 12-4@1")
    assert reason(round_, better, played) == expected


def test_a_reason_says_what_a_rival_has_passed_on():
    round_ = staged("12-2 12-7 12-3 2-0 1-0 6-5", "12-9 9-7 4-1 4-4 8-1", draws="8-6 8-5")
    play(round_, "12-2@0 12-9@1 2-0@0 9-7@1 1-0@0 draw pass")
    fact = reason(round_, "12-7@M", "12-3@M")
    assert CoachWords(["Ann", "Casey"], "en").fact(fact) == (
        "Casey has passed on 7s, so cannot follow it there."
    )


def longest(tiles, end):
    fitting = (tile for tile in tiles if end in tile)
    return max((1 + longest(tiles - {tile}, tile.other(end)) for tile in fitting), default=0)


def after(round_, *moves):
    trial = round_.at(len(round_.history))
    for move in moves:
        trial.play(move)
    return trial


def can_go_out(round_, seat):
    view = round_.view(seat)
    lays = (move for move in view.legal if move.tile)
    return not view.hand or any(can_go_out(after(round_, move), seat) for move in lays)


def is_true(fact, round_, moves):
    """By the engine, with every hand face up."""
    why, n, number, other, tile = fact
    seat, then = round_.turn, after(round_, *moves)
    old, new, faces = round_.view(seat), then.view(seat), then.revealed()
    laid, score, hand = tiles_of(moves), old.rules.score, frozenset(new.hand)
    end, own_end = new.trains[moves[0].train].end, new.trains[seat].end
    hidden = [each for pile in (*faces.hands, faces.boneyard) for each in pile if each not in hand]
    matches = sum(number in each for each in hidden)
    binding = None if new.must_cover is None else new.trains[new.must_cover].end
    lighter = [score([each]) < score(laid) for each in tiles_of(old.legal) if each not in laid]
    match why:
        case Why.GOES_OUT:
            return can_go_out(then, seat)
        case Why.STAYS_IN:
            return faces.boneyard and can_go_out(round_, seat) and not can_go_out(then, seat)
        case Why.WINS_BY | Why.LOSES_BY:  # test_exact.py holds the margin to a plain minimax
            return not old.boneyard_count and old.rules.players == 2
        case Why.OPENING:
            return score(hand) == n
        case Why.KEEPS_BACK:
            before_done = after(round_, *moves[:-1]).view(seat)
            return longest(hand, own_end) == n > 0 and bool(tiles_of(before_done.legal))
        case Why.ENDS_ON_DOUBLE:
            is_owed = new.must_cover == seat and not tiles_of(new.legal)
            return is_owed and tile == laid[-1] and old.rules.after_double != "free"
        case Why.OPENS_LATE:
            return new.turn == seat and new.in_opening and longest(hand, own_end) == n
        case Why.LAYS_AGAIN:
            return laid[0].is_double and bool(tiles_of(new.legal))
        case Why.LOCKS_DOUBLE:
            return binding == number and not matches and any(number in each for each in hand)
        case Why.LEAVES_DOUBLE:
            return (new.turn, new.targets, binding) == (other, (new.must_cover,), number)
        case Why.CHAIN:
            return longest(hand, own_end) == n > 0
        case Why.MARKER_OFF:
            return old.trains[seat].marked and not new.trains[seat].marked
        case Why.OWNS_NUMBER:
            return end == number and not matches and any(number in each for each in hand)
        case Why.RIVAL_LACKS:
            passed = any(step[:2] == (other, PASS) and number in step.ends for step in old.history)
            is_open = moves[0].train == MEXICAN or new.trains[moves[0].train].marked
            lacks = not any(number in each for each in faces.hands[other])
            return is_open and lacks and other in old.rivals and end == number and passed
        case Why.RIVAL_NEARLY_OUT:
            is_near = other in old.rivals and len(faces.hands[other]) == n
            return is_near and laid == [tile] and all(lighter)
        case Why.SPARE:
            return laid == [tile] and longest(hand, own_end) == longest(hand | {tile}, own_end)
        case Why.FOLLOW_UP:
            return tile in hand and end in tile
        case Why.SCARCE_END:
            return (end, matches) == (number, n)
        case Why.HEAVIEST:
            return score(laid) == n and all(lighter)


def test_every_fact_is_true_of_its_position_under_mixed_rules():
    checked, stated, game = 0, Counter(), 0
    while checked < 1200:
        round_, chance = random_game(game := game + 1)
        for view in positions(round_, chance):
            if len(view.legal) == 1 or len(view.hand) > 12 or len(view.history) > 110:
                continue
            known, lines = view.without_other_openings(), [(move,) for move in view.legal]
            if view.in_opening:
                lines = [moves for moves, _ in rated_openings(known)]
            if len(lines) > 1:
                checked += 1
                pair = chance.sample(lines, 2)
                for better, worse in (pair, pair[::-1]):
                    for fact in facts_for(known, better, worse):
                        assert is_true(fact, round_, better), (game, view, better, fact)
                        stated[fact.why] += 1
    assert set(Why) - set(stated) <= {Why.ONLY_MOVE, Why.WINS_BY, Why.LOSES_BY}


def test_every_fact_has_words():
    words = CoachWords(["Ann", "{Bo}"], "en")
    sentences = {words.fact(Fact(why, 2, 5, 0, Tile(5, 1))) for why in Why}
    assert len(sentences) == len(Why)
    assert not any("{" in sentence or "(s)" in sentence for sentence in sentences)
    assert words.fact(Fact(Why.RIVAL_NEARLY_OUT, 1, 0, 1, Tile(5, 1))).startswith("{Bo} has only")


def test_a_reviewed_opening_is_whole_though_its_first_tiles_were_forced():
    opening = "12-2@0 2-2@0 3-2@0 5-3@0 done"
    round_ = play(staged("12-2 2-2 3-2 5-3 10-10", RIVAL, opening="chain"), opening)
    while not round_.is_over:
        round_.play(round_.legal_moves()[0])
    assert played_by(round_, 0).choices[0] == (round_.at(0).view(0), line(opening))


def test_a_forced_move_is_hinted_alone():
    view = staged("12-2 3-2 5-3 9-8", RIVAL, opening="chain").view(0)
    assert Adviser().hint(view) == Hint(line("12-2@0"), Fact(Why.ONLY_MOVE))


def test_no_opening_is_offered_that_the_rules_would_not_let_stop():
    offered = 0
    for game in range(60):
        round_ = random_game(game)[0]
        view = round_.view(round_.turn)
        for moves, _ in rated_openings(view) if view.in_opening and view.legal[0].tile else ():
            trial = round_.at(0)
            for move in moves:
                trial.play(move)
            assert not any(move.tile or move == DONE for move in trial.view(view.seat).legal)
            offered += 1
    assert offered > 100


@needs_kernel
def test_a_hint_is_experts_move_and_one_reason():
    view = play(staged("12-2 3-2 5-3 9-5 12-11 2-0", RIVAL), "12-2@0 12-4@1").view(0)
    found = Adviser().hint(view)
    assert found.line == (bots.create("expert").choose(view),)
    assert CoachWords(["Ann", "Bo"], "en").hint(view, found).count(".") == 2


@needs_kernel
def test_a_hint_that_stops_an_opening_short_says_why_at_every_step():
    reasons, adviser = Counter(), Adviser([None, "normal", "normal", "normal"])
    for number in (1, 6, 9, 10, 11, 30, 42, 55):
        round_ = Match(Rules.preset("classic-medium"), f"t{number}").round
        hints = []
        while tiles_of(legal := round_.view(0).legal):
            hints += [found := adviser.hint(round_.view(0))] * (len(legal) > 1)
            round_.play(found.line[0])
        if hints and (hints[-1].line == (DONE,) or round_.view(0).must_cover == 0):
            assert len({each.reason for each in hints}) == 1
            reasons[hints[0].reason.why] += 1
    assert set(reasons) == {Why.KEEPS_BACK, Why.ENDS_ON_DOUBLE}


@pytest.mark.parametrize(
    ("score", "luck"),
    [(51, " Luck saved you about 7 pips."), (58, ""), (70, " Bad luck cost you about 12 pips.")],
)
def test_luck_is_what_the_choices_do_not_explain(score, luck):
    costly = Verdict(with_a_train_in_hand().view(0), (), (), pips=37)
    assert CoachWords([], "en").summary([Review([costly], score, 21.0)]).endswith(f"tiles.{luck}")


def test_a_pairs_score_is_not_called_yours_nor_a_partners_play_luck():
    assert CoachWords([], "en").summary([Review([], 97, 33.0)], has_partner=True) == (
        "None of your choices clearly cost pips. Your side scored 97 where good play averages 33."
    )


@needs_kernel
def test_hints_can_be_played_under_mixed_options():
    for game in range(6):
        round_, chance = random_game(game)
        for view in positions(round_, chance):
            if len(view.history) in (0, 1, 14, 25):
                trial = after(round_, *Adviser().hint(view).line)
                assert len(trial.history) > len(view.history)


@needs_kernel
def test_a_blunder_costs_and_the_playouts_say_how():
    view = staged("12-11 12-2 3-2 3-3 5-3 9-5 10-9", RIVAL, opening="chain").view(0)
    blunder = Adviser().judge(view, line("12-11@0 done"))
    assert blunder.pips > 5 and blunder.passes[0] > blunder.passes[1]
    assert blunder.outs[0] < blunder.outs[1]
    verdict = CoachWords(["Ann", "Bo"], "en").verdict(blunder)
    assert "Your train ends up open in 9 of 10 rounds" in verdict
    assert not Adviser().judge(view, blunder.best).pips
    last_tile = staged("12-2", RIVAL).view(0)
    assert not any(Adviser().judge(last_tile, (move,)).pips for move in last_tile.legal)


@needs_kernel
def test_with_partners_the_sides_pips_are_counted():
    rules = Rules.preset("classic-medium", partners=True)
    round_, alone = finished(rules, "sides", "normal"), Match(Rules(), "sides").round
    played = played_by(round_, 0)
    assert played.score == played_by(round_, 2).score
    assert Adviser().expected_pips(played.dealt) > Adviser().expected_pips(alone.view(0))
    verdict = Verdict(played.dealt, *[played.choices[0][1]] * 2, pips=3)
    assert "costs your side about 3 pips" in CoachWords("ABCD", "en").verdict(verdict)


def test_the_moments_are_the_three_costliest_in_the_order_of_play():
    view = with_a_train_in_hand().view(0)
    costs = enumerate((4, 0, 2, 9, 1.2, 5))
    verdicts = [Verdict(view, (), line(f"12-{n}@M"), pips) for n, pips in costs]
    verdicts.append(verdicts[3]._replace(pips=8))  # the same chance, missed again
    assert [each.pips for each in moments([Review(verdicts, 0, 0)])] == [4, 9, 5]
    assert not moments([Review(verdicts[4:5], 0, 0)])


def test_the_review_is_shown_one_seats_views_and_an_opening_is_one_decision():
    round_ = finished(Rules(), "review", "normal")
    played = played_by(round_, 2)
    assert not any(isinstance(part, Round) for part in played)
    for view, moves in played.choices:
        assert isinstance(view, View) and view == round_.at(len(view.history)).view(2)
        assert list(moves) == round_.moves[len(view.history) :][: len(moves)]
    opening, *later = played.choices
    assert len(opening[1]) > 2 and opening[1][-1] == DONE
    assert later and not any(view.in_opening for view, _ in later)


def test_a_hand_that_goes_out_at_once_is_expected_to_score_nothing():
    round_ = staged("12-2 3-2 5-3 9-5 10-9", RIVAL, opening="chain")
    play(round_, "12-2@0 3-2@0 5-3@0 9-5@0 10-9@0 12-4@1 done")
    found = review(played_by(round_, 0), Adviser())
    assert (found.score, found.expected, found.given_away) == (0, 0, 0)


@needs_kernel
def test_weaker_opponents_lower_what_is_expected_and_the_cost_of_the_same_slip():
    weak, strong = (Adviser([None, *[each] * 3]) for each in ("normal", "hard"))
    costs = []
    for number in range(3):
        view = Match(Rules.preset("classic-medium"), f"review{number}").round.view(0)
        slip = (view.legal[0], DONE)
        assert weak.expected_pips(view) < strong.expected_pips(view)
        costs.append(weak.judge(view, slip).pips)
        assert costs[-1] < strong.judge(view, slip).pips
    assert sum(costs) > 0  # one alone may be too small to be sure of


def test_cancelling_and_unfinished_rounds():
    cancel = threading.Event()
    cancel.set()
    played = played_by(finished(Rules.preset("classic-easy"), "review"), 0)
    with pytest.raises(bots.Cancelled):
        review(played, Adviser(cancel=cancel))
    with pytest.raises(bots.Cancelled):
        Adviser(cancel=cancel).hint(with_a_train_in_hand().view(0))
    with pytest.raises(ValueError, match="not over yet"):
        played_by(with_a_train_in_hand(), 0)
