import threading
from pathlib import Path

import pytest

from mextrain import Match, Move, Round, Rules, Tile, bots
from mextrain.bots.coach.adviser import Adviser, levels_of
from mextrain.bots.coach.costs import Cost, Grade
from mextrain.bots.coach.faults import Flaw, MoveFault, fault_of
from mextrain.bots.coach.hint import hint
from mextrain.bots.coach.lessons import HABITS, Habit, main_lesson
from mextrain.bots.coach.outcome import outcome, view_before_cover
from mextrain.bots.coach.reasons import MoveReason, Why
from mextrain.bots.coach.review import Decision, Feats, Review, judge, played_by, review
from mextrain.bots.openings import rated_openings
from mextrain.bots.search import Estimate
from mextrain.engine import DONE, DRAW, View
from tests.engine.tables import play, positions, random_game, staged

needs_kernel = pytest.mark.skipif(not bots.kernel_is_compiled(), reason="too few playouts")
CASES = Path(__file__).parents[1] / "cases"
RIVAL = "12-4 4-1 2-1 6-1 7-1 8-1 9-1 10-1 11-1"


def line(moves):
    return tuple(map(Move.parse, moves.split()))


def reasons(round_, moves):
    return Adviser().reasons(round_.view(round_.turn), line(moves))


def judged(view, moves, levels=()):
    return judge(Decision(view, moves), Adviser(levels))


def fault(round_, moves, better):
    return fault_of(round_.view(round_.turn), line(moves), line(better))


def with_a_train_in_hand():
    return play(staged("12-2 3-2 5-3 9-5 12-9 12-11", RIVAL), "12-2@0 12-4@1")


def finished(rules, seed, level="easy"):
    round_ = Match(rules, seed).round
    while not round_.is_over:
        round_.play(bots.create(level).choose(round_.view(round_.turn)))
    return round_


def test_reasons_count_the_pips_and_the_train():
    round_ = play(staged("12-2 3-2 5-3 9-5 12-11 11-0", RIVAL), "12-2@0 12-4@1")
    assert reasons(round_, "12-11@M") == [
        MoveReason(Why.KEEPS_CHAIN, tiles=3),
        MoveReason(Why.HEAVIEST, pips=23),
        MoveReason(Why.OWN_TRAIN_WAITS),
    ]
    assert reasons(round_, "3-2@0") == [
        MoveReason(Why.EXTENDS_CHAIN, tiles=2),
        MoveReason(Why.SHEDS, 5),
    ]
    round_ = play(staged("12-2 12-11 12-3 11-0", RIVAL), "12-2@0 12-4@1")
    assert MoveReason(Why.FOLLOW_UP, tile=Tile(11, 0)) in reasons(round_, "12-11@M")


def test_reasons_use_what_a_rival_has_shown():
    round_ = staged("12-2 12-7 2-0 6-5 1-0", "12-4 3-1", draws="9-8 9-6")
    play(round_, "12-2@0 12-4@1 2-0@0 draw pass")
    assert MoveReason(Why.RIVAL_NEARLY_OUT, tiles=2, seat=1) in reasons(round_, "12-7@M")
    round_ = staged("12-2 2-0 12-4 0-0 6-5 11-0", "12-7 7-4 3-1 1-1", draws="9-8")
    play(round_, "12-2@0 12-7@1 2-0@0 7-4@1 0-0@0 11-0@0 draw pass")
    assert MoveReason(Why.RIVAL_LACKS, number=12, seat=1) in reasons(round_, "12-4@1")


def test_reasons_for_doubles_and_markers():
    round_ = play(staged("12-9 5-5 5-2 9-9", "12-1 1-1 3-1 12-5"), "12-9@0 12-5@M")
    assert MoveReason(Why.DOUBLE_HAS_COVER, tile=Tile(5, 2)) in reasons(round_, "5-5@M")
    assert MoveReason(Why.DOUBLE_BLOCKS, number=9) in reasons(round_, "9-9@0")
    round_ = play(staged("5-2 5-3 1-0", "12-5 6-6 7-6 8-6", draws="9-8"), "draw pass 12-5@0")
    assert MoveReason(Why.MARKER_OFF) in reasons(round_, "5-2@0")


@pytest.mark.parametrize("rule", ["anywhere", "free"])
def test_no_cover_is_promised_where_the_double_may_be_left_open(rule):
    round_ = play(staged("12-8 8-8 8-7 12-3 1-0", RIVAL, after_double=rule), "12-8@0 12-4@1")
    assert reasons(round_, "8-8@0")[0] == MoveReason(Why.DOUBLE_EARNS_TILE)
    round_.play("8-8@0")
    binds = rule == "anywhere"
    assert (MoveReason(Why.LEAVES_DOUBLE, number=8, seat=1) in reasons(round_, "12-3@M")) == binds
    assert (fault(round_, "8-7@0", "12-3@M") == MoveFault(Flaw.LIFTS_DOUBLE)) == binds


def test_a_double_that_only_this_hand_can_cover_holds_the_others_up():
    blanks = "9-0 0-0 8-0 7-0 6-0 5-0 4-0 3-0 2-0 1-0 9-3"
    round_ = staged(blanks, "9-4 4-1", highest=9, engine_number=9, after_double="anywhere")
    play(round_, "9-0@0 9-4@1 0-0@0")
    assert reasons(round_, "9-3@M")[0] == MoveReason(Why.LOCKS_DOUBLE, number=0)


@pytest.mark.parametrize(
    ("hand", "played", "better", "expected"),
    [
        ("4-2 2-0 6-0 6-5", "4-2@0", "2-0@0", MoveFault(Flaw.DEAD_END, 0, 2)),
        ("4-2 4-3 2-0 6-0 6-5 7-5", "4-2@0", "2-0@0", MoveFault(Flaw.SHORTER_CHAIN, 1, 3)),
        (
            "3-2 9-3 12-9 12-5",
            "12-9@M",
            "3-2@0",
            MoveFault(Flaw.USES_CHAIN_TILE, tile=Tile(12, 9)),
        ),
        ("2-2 3-2 9-8", "3-2@0", "2-2@0", MoveFault(Flaw.ONE_TILE_ONLY)),
        ("2-2 3-2", "3-2@0", "2-2@0", MoveFault(Flaw.MISSES_GOING_OUT)),
        ("2-2 12-5 9-8", "2-2@0", "12-5@M", MoveFault(Flaw.STUCK_ON_DOUBLE)),
        ("3-2 5-3 12-11", "3-2@0", "12-11@M", MoveFault(Flaw.OWN_TRAIN_COULD_WAIT)),
        ("12-0 12-11 5-3", "12-0@M", "12-11@M", MoveFault(Flaw.MORE_PIPS, 11)),
        ("12-5 12-11 5-3", "12-11@M", "12-5@M", MoveFault(Flaw.NOTHING_NEXT)),
    ],
)
def test_what_is_wrong_with_a_move(hand, played, better, expected):
    round_ = play(staged(f"12-2 {hand}", RIVAL), "12-2@0 12-4@1")
    assert fault(round_, played, better) == expected


def test_what_is_wrong_with_a_move_while_the_marker_is_on():
    round_ = staged("5-2 1-1", "12-5 7-6", "12-7 4-3", draws="8-7")
    play(round_, "draw pass 12-5@0 12-7@M")
    assert fault(round_, "5-2@0", "8-7@M") == MoveFault(Flaw.SHUTS_DEAD_TRAIN)
    assert fault(round_, "8-7@M", "5-2@0") == MoveFault(Flaw.KEEPS_MARKER)


def test_what_is_wrong_with_an_opening():
    round_ = staged("12-2 3-2 5-3 9-8", RIVAL, opening="chain")
    short, whole = "12-2@0 3-2@0 done", "12-2@0 3-2@0 5-3@0 done"
    assert fault(round_, short, whole) == MoveFault(Flaw.MORE_TILES, 1)
    assert fault(round_, whole, short) == MoveFault(Flaw.DEAD_END, 0, 1)


def test_what_the_coach_says_will_follow_a_move_is_what_the_engine_does():
    bound = again = 0
    for game in range(25):
        round_, chance = random_game(game)
        for view in positions(round_, chance):
            move = chance.choice(view.legal)
            if not move.tile or len(view.legal) == 1 or len(view.hand) > 15:
                continue
            said, trial = outcome(view, (move,)), round_.at(len(view.history))
            trial.play(move)
            after = trial.view(view.seat)
            assert (said.left, said.end) == (after.hand, after.trains[move.train].end)
            must_cover = bool(after.legal and after.legal[0].tile and after.must_cover is not None)
            assert view_before_cover(view, (move,)) == (after if must_cover else None)
            assert said.opens_double == (bool(after.legal) and move.train in after.open_doubles)
            if said.opens_double:
                assert said.lays_again == bool(after.legal[0].tile)
                again += said.lays_again
            elif not (view.in_opening or after.is_over):
                double = None if after.must_cover is None else after.trains[after.must_cover].end
                assert said.binding == double
                bound += double is not None
    assert bound and again


@pytest.mark.parametrize(
    ("pips", "standing", "grade"),
    [
        ((0.3, 0.4), (0.2, 0.5), Grade.AS_GOOD),
        ((-3, 0.4), (0.2, 0.5), Grade.AS_GOOD),
        ((0.3, 2), (0.2, 2), Grade.UNSURE),
        ((1.5, 0.7), (1.5, 0.7), Grade.UNSURE),
        ((3, 2), (3, 0.3), Grade.UNSURE),
        ((2.4, 0.3), (0.2, 0.5), Grade.TRADE),
        ((0.1, 0.3), (3, 0.3), Grade.HELPS_RIVALS),
        ((1, 0.2), (1, 0.2), Grade.COSTLY),
    ],
)
def test_what_can_fairly_be_said_of_a_cost(pips, standing, grade):
    assert Cost(Estimate(*pips), Estimate(*standing)).grade is grade


@needs_kernel
@pytest.mark.parametrize("level", [None, "normal"])
def test_a_move_has_one_cost_in_a_hint_and_in_a_review(level):
    levels = (None, *[level] * 3)
    round_ = finished(Rules(), "one cost", "normal")
    compared = 0
    for view, _ in played_by(round_, 0).decisions[:3]:
        for other in hint(view, levels=levels).runners_up:
            verdict = judged(view, other.line, levels)
            assert (verdict.cost, verdict.pips_lost) == (other.cost, other.cost.pips.mean)
            compared += 1
    assert compared > 3


@needs_kernel
@pytest.mark.parametrize("first", ["12-2", "12-2 12-11"])
def test_an_opening_has_one_cost_at_every_tile_of_it(first):
    round_ = staged(f"{first} 3-2 5-3 9-5 9-7 9-8 8-6 10-10", RIVAL, opening="chain")
    start, hinted = round_.view(0), {}
    for move in hint(start).line[:3]:
        laid = tuple(round_.moves)
        for other in hint(round_.view(0)).runners_up:
            hinted.setdefault((*laid, *other.line), []).append(other.cost)
        round_.play(move)
    assert max(map(len, hinted.values())) == 3
    for whole, costs in hinted.items():
        assert set(costs) == {judged(start, whole).cost}


def test_a_reviewed_opening_is_whole_though_its_first_tiles_were_forced():
    opening = "12-2@0 2-2@0 3-2@0 5-3@0 done"
    round_ = play(staged("12-2 2-2 3-2 5-3 10-10", RIVAL, opening="chain"), opening)
    while not round_.is_over:
        round_.play(round_.legal_moves()[0])
    assert played_by(round_, 0).decisions[0] == (round_.at(0).view(0), line(opening))


def test_the_chain_after_a_drawn_first_tile_is_advised_once_that_tile_is_down():
    rules = Rules.preset("classic-medium")
    rounds = (Match(rules, f"drawn {n}").round for n in range(5000))
    for round_ in (play(each, "draw") for each in rounds if each.legal_moves() == [DRAW]):
        view = round_.view(0)
        if (
            view.legal
            and view.legal[0].tile
            and len(play(round_, str(view.legal[0])).legal_moves()) > 1
        ):
            break
    assert hint(view) == (view.legal, [MoveReason(Why.ONLY_MOVE)], [], ())
    assert len(hint(round_.view(0)).line) > 1


@needs_kernel
def test_the_cover_that_a_hint_names_is_the_next_hint():
    named = 0
    for game in range(60):
        round_ = Match(Rules.preset("classic-easy", opening="single"), f"cover {game}").round
        while not round_.is_over and named < 8:
            view = round_.view(round_.turn)
            later = [view_before_cover(view, (move,)) for move in view.legal]
            if any(each and len(each.legal) > 1 for each in later):
                advice = hint(view)
                round_.play(advice.move)
                for reason in advice.reasons:
                    if reason.why is Why.DOUBLE_HAS_COVER:
                        assert hint(round_.view(view.seat)).move.tile == reason.tile
                        named += 1
            else:
                round_.play(bots.create("normal").choose(view))
    assert named == 8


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
def test_a_review_finds_the_finest_choice_and_the_habit_that_cost_most():
    opening = staged("12-11 12-2 3-2 3-3 5-3 9-5 10-9", RIVAL, opening="chain").view(0)
    blunder = judged(opening, line("12-11@0 done"))
    good = judged(opening, blunder.best)
    assert good.pips_saved == blunder.pips_lost
    assert Review([blunder, good], 0, 0, 0, 0).finest == good
    assert main_lesson([good]) is None
    three = Estimate(3, 0.1)
    slip = blunder._replace(cost=Cost(three, three), fault=MoveFault(Flaw.STUCK_ON_DOUBLE))
    assert main_lesson([slip, blunder]) == (Habit.PLAN_THE_OPENING, [blunder])
    assert main_lesson([blunder, *[slip] * 30]).habit is Habit.HOLD_A_COVER
    assert set(HABITS) == set(Flaw)


def test_reasons_for_an_opening_and_for_going_out():
    round_ = staged("12-2 3-2 12-11", RIVAL, opening="chain")
    assert reasons(round_, "12-2@0 3-2@0 done") == [MoveReason(Why.OPENING, pips=19, tiles=1)]
    round_ = staged("12-2 2-2 12-11", RIVAL, opening="chain")
    assert reasons(round_, "12-2@0 2-2@0")[-1] == MoveReason(Why.DOUBLE_BLOCKS, number=2)
    assert reasons(staged("12-2", RIVAL), "12-2@M") == [MoveReason(Why.GOES_OUT)]


def test_reasons_say_so_when_a_line_holds_back():
    round_ = staged("12-2 3-2 5-3 9-8", RIVAL, opening="chain")
    assert MoveReason(Why.KEEPS_BACK, tile=Tile(5, 3)) in reasons(round_, "12-2@0 3-2@0 done")
    round_ = staged("12-2 3-2 5-3", RIVAL, opening="chain")
    assert MoveReason(Why.STAYS_IN) in reasons(round_, "12-2@0 done")
    assert reasons(play(round_, "12-2@0"), "done") == [MoveReason(Why.STAYS_IN)]
    round_ = play(staged("12-2 2-2 2-0", RIVAL), "12-2@0 12-4@1")
    assert MoveReason(Why.STAYS_IN) in reasons(round_, "2-0@0")
    assert reasons(round_, "2-2@0") == [MoveReason(Why.GOES_OUT_AFTER_DOUBLE)]


@needs_kernel
def test_a_hint_is_experts_move_with_the_cost_of_the_others():
    view = play(staged("12-2 3-2 5-3 9-5 12-11 2-0", RIVAL), "12-2@0 12-4@1").view(0)
    found = hint(view)
    assert found.move == bots.create("expert").choose(view)
    assert {found.move, *(other.line[0] for other in found.runners_up)} == set(view.legal)
    worst = found.runners_up[-1]
    assert (worst.line, worst.fault.flaw) == (line("2-0@0"), Flaw.DEAD_END)
    assert worst.cost.pips.mean > 0


@needs_kernel
def test_hints_can_be_played_under_mixed_options():
    for game in range(6):
        round_, chance = random_game(game)
        for view in positions(round_, chance):
            if len(view.history) in (0, 1, 14, 25):
                found, trial = hint(view), round_.at(len(view.history))
                assert found.reasons
                for move in found.line:
                    trial.play(move)


@needs_kernel
def test_a_blunder_is_flagged_and_an_equal_move_is_not():
    view = staged("12-11 12-2 3-2 3-3 5-3 9-5 10-9", RIVAL, opening="chain").view(0)
    blunder = judged(view, line("12-11@0 done"))
    assert blunder.is_flagged and blunder.cost.pips.mean > 5
    assert judged(view, blunder.best).cost is None
    last_tile = staged("12-2", RIVAL).view(0)
    assert not any(judged(last_tile, (move,)).is_flagged for move in last_tile.legal)


def test_the_review_is_shown_one_seats_views_and_an_opening_is_one_decision():
    round_ = finished(Rules(), "review", "normal")
    played = played_by(round_, 2)
    assert not any(isinstance(part, Round) for part in played)
    for view, moves in played.decisions:
        assert isinstance(view, View) and view == round_.at(len(view.history)).view(2)
        assert list(moves) == round_.moves[len(view.history) :][: len(moves)]
    opening, *later = played.decisions
    assert len(opening.played) > 2 and opening.played[-1] == DONE
    assert later and not any(decision.view.in_opening for decision in later)


def test_a_review_reports_progress_and_accounts_for_the_score():
    round_ = finished(Rules.preset("classic-easy"), "review")
    steps = []
    found = review([played_by(round_, 0)], lambda done, total: steps.append((done, total)))
    total = len(found.verdicts) + 1
    assert steps == [(done, total) for done in range(1, total + 1)]
    assert found.score == round_.scores()[0]
    assert found.play == pytest.approx(sum(verdict.pips_lost for verdict in found.verdicts))
    assert 3 < found.average < 40


@needs_kernel
def test_the_parts_of_a_score_are_possible_ones_after_a_solved_endgame():
    match = Match.from_json((CASES / "exact-endgame.mextrain").read_text())
    round_ = play(match.round, "8-8@1")
    while not round_.is_over:
        round_.play(bots.create("expert").choose(round_.view(round_.turn)))
    found = review([played_by(round_, 0, levels_of(match.seats))])
    lesson = main_lesson(found.verdicts)
    assert (lesson.habit, lesson.pips, found.score) == (Habit.WORK_OUT_THE_END, 43, 24)
    assert found.play == pytest.approx(sum(each.pips_lost for each in found.verdicts) - 19)
    assert found.average > 0


def test_a_hand_that_goes_out_at_once_is_a_good_deal():
    round_ = staged("12-2 3-2 5-3 9-5 10-9", RIVAL, opening="chain")
    play(round_, "12-2@0 3-2@0 5-3@0 9-5@0 10-9@0 12-4@1 done")
    found = review([played_by(round_, 0)])
    assert found.deal == pytest.approx(-found.average)
    assert (found.play, found.luck) == (0, pytest.approx(0))
    assert found.feats == Feats(rounds=1, went_out=1, scored_least=1, tiles_laid=5, pips_laid=60)


@needs_kernel
def test_weaker_opponents_lower_the_average_and_the_cost_of_mistakes():
    round_ = finished(Rules.preset("family-quick"), "review")
    weak, strong = (
        review([played_by(round_, 0, [None, *[level] * 3])]) for level in ("normal", "hard")
    )
    assert weak.average < 12 and 20 < strong.average < 30
    assert 0 < weak.play < strong.play


def test_cancelling_and_unfinished_rounds():
    cancel = threading.Event()
    played = played_by(finished(Rules.preset("classic-easy"), "review"), 0)
    with pytest.raises(bots.Cancelled):
        review([played], lambda *_: cancel.set(), cancel)
    with pytest.raises(bots.Cancelled):
        hint(with_a_train_in_hand().view(0), cancel)
    with pytest.raises(ValueError, match="not over yet"):
        played_by(with_a_train_in_hand(), 0)
