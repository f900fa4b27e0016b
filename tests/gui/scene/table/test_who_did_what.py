"""The plates, the marks on new tiles, the score card and the end of a match."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from mextrain import Tile
from mextrain.engine import MEXICAN
from mextrain.engine.rules import most_players
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog
from mextrain.gui.pages.play.round_end import Parade
from mextrain.gui.scene.table.scene import TableScene
from mextrain.gui.scene.table.tile_item import Halo
from mextrain.gui.theme.signs import sign_path
from tests.gui.positions import assert_scene_agrees, dealt, moves, nearly_over, press, seeded, sit
from tests.gui.robot import Robot

T = Tile.parse


def plates(game):
    return {train: item.plate.content for train, item in game.table.felt.trains.items()}


def after(robot, match, *made):
    for move in made:
        match.round.play(move)
    return sit(robot, match)


def test_each_seat_keeps_a_line_and_its_marks_until_its_next_turn(robot):
    match = dealt("12-5 5-3 1-0", "2-2 4-4", "6-6 7-7 8-8", front="12-1 9-8")
    game = after(robot, match, "12-5@0", "draw", "12-1@M", "draw", "pass")
    shown = plates(game)
    lines = ["", "drew, laid 12-1 on the Mexican train", "drew, passed"]
    assert [shown[seat].line for seat in range(3)] == lines
    assert shown[1].brief_line == "drew, 12-1 on Mexican"
    assert [shown[seat].tiles for seat in range(3)] == [2, 2, 4]
    assert [shown[seat].is_to_move for seat in range(3)] == [True, False, False]
    assert game.table.felt.trains[0].lamp.isVisible()
    assert game.table.felt.trains[MEXICAN].tiles[T("12-1")].layer == 1
    robot.step()
    assert plates(game)[1].line == "" and plates(game)[0].line.startswith("laid ")
    assert game.table.felt.trains[MEXICAN].tiles[T("12-1")].layer is None


def test_the_marker_heads_its_train_and_hides_no_pips(robot):
    match = dealt("12-5 1-0 2-0", "12-1 1-3 4-4", front="9-8")
    felt = after(robot, match, "12-5@0", "12-1@1", "draw", "pass", "1-3@1").table.felt
    train = felt.trains[0]
    engine = train.marker.sceneBoundingRect()
    assert engine.intersects(train.tiles[T("12-5")].scene_body), "the margin around it touches"
    margin = 0.2 * train.unit + 2
    engine.adjust(margin, margin, -margin, -margin)
    assert not engine.intersects(train.tiles[T("12-5")].scene_body)
    assert not engine.intersects(felt.engine.scene_body)


@pytest.mark.parametrize(
    ("size", "players", "said"),
    [
        (100, 4, ["drew, laid 12-12 and 12-11 on the Mexican train"]),
        (200, 4, ["drew, 12-12, 12-11 on Mexican"]),
        (125, 10, ["drew, 12-12, 12-11 on Mexican"]),
    ],
)
def test_a_long_line_is_said_briefly_before_it_is_cut(robot, settings, size, players, said):
    settings.size = size
    felt = sit(robot, seeded("family", players=players)).table.felt
    plate, sizes = felt.trains[1].plate, felt.layout.sizes
    content = plate.content._replace(
        line="drew, laid 12-12 and 12-11 on the Mexican train",
        brief_line="drew, 12-12, 12-11 on Mexican",
    )
    if sizes.side_plates:
        plate.show_beside(content, sizes.text, sizes.beside, 3 * sizes.text)
    else:
        plate.show_above(content, sizes.text, felt.layout.lanes[1].length, 1)
    assert plate.said == said


@pytest.mark.parametrize("room", [330, 450, 600])
def test_a_trains_state_outranks_the_news(robot, room):
    plate = sit(robot, seeded("family")).table.felt.trains[1].plate
    content = plate.content._replace(state="open to all", line="drew, laid 12-11 on Mexican " * 2)
    plate.show_above(content, 15, room, 1)
    shown = plate.pixmap().toImage()
    plate.show_above(content._replace(state=""), 15, room, 1)
    assert shown != plate.pixmap().toImage()


def test_one_key_shows_the_moves_since_your_turn_again(robot, settings):
    game = after(robot, dealt("12-5 5-3 1-0", "12-1 2-2 4-4"), "12-5@0", "12-1@M")
    settings.pace = "normal"
    press(Qt.Key.Key_R)
    assert game.controls.status.text() == "Bo laid 12-1 on the Mexican train."
    tile = game.table.felt.trains[MEXICAN].tiles[T("12-1")]
    assert tile.opacity() == 0, "it is in the air"
    game.table.motion.finish()
    assert tile.opacity() == 1


def test_one_press_draws_a_whole_run_and_marks_what_it_brought(robot):
    match = dealt("1-0 2-0", "2-2 4-4", front="9-8 7-6 12-3", draws="until_fit")
    game = sit(robot, match)
    robot.click(game.controls.draw)
    assert moves(match) == ["draw"] * 3 and plates(game)[0].line == "drew 3 tiles"
    assert set(game.table.rack.new_tags) == {T("9-8"), T("7-6"), T("12-3")}
    robot.step()
    assert set(game.table.rack.new_tags) == {T("9-8"), T("7-6")}


def test_a_closed_mexican_train_says_so_until_it_opens(robot):
    game = sit(robot, dealt("12-5 12-3 1-0", "12-1 2-2 4-4", mexican="second_turn"))
    assert (plates(game)[MEXICAN].state, plates(game)[MEXICAN].line) == (
        "closed",
        "until everyone has had a turn",
    )
    assert "closed" in game.table_widget.keyboard.trains[MEXICAN].accessibleName()
    robot.step()
    robot.wait_for_people()
    assert plates(game)[MEXICAN].state == plates(game)[MEXICAN].line == ""


def test_the_score_card_follows_the_rounds_and_opens_the_sheet(robot):
    game = sit(robot, dealt("12-5", "2-2 4-4", rounds=3))
    card = game.table.felt.card
    assert [column.name for column in card.content.columns] == ["Ann", "Bo"]
    robot.click(card.mapRectToScene(card.box).center())
    sheet = next(w for w in QApplication.topLevelWidgets() if isinstance(w, ScoreSheetDialog))
    assert sheet.isVisible()
    sheet.close()
    robot.step()
    assert [cell.pips for cell in card.content.lines[0].cells] == ["0", "12"]
    assert [column.total for column in card.content.columns] == [0, 12]


@pytest.mark.parametrize(
    ("hands", "is_won", "places"),
    [
        (("12-5", "0-0 2-2", "4-4"), True, ["Ann", "Cy", "Bo"]),
        (("12-5 0-0", "12-1", "4-4"), False, ["Bo", "Cy", "Ann"]),
    ],
)
def test_a_matchs_end_gives_every_place_and_keeps_confetti_for_people(robot, hands, is_won, places):
    game = sit(robot, dealt(*hands, rounds=1, double_blank=50))
    robot.play_round()
    end = game.round_end
    assert [row.name for row in end.places.rows] == places and end.places.isVisible()
    assert end.findChild(Parade).has_confetti == is_won
    assert "0-0 counts 50" in [row[3].text() for row in end.hands.rows]


def test_a_match_to_a_target_says_whose_total_ended_it(robot):
    game = sit(robot, dealt("12-5", "11-10 9-8", "4-4", target=38))
    robot.play_round()
    assert game.round_end.subtitle.text().endswith("The limit of 38 was reached by Bo.")


def test_in_large_print_all_ten_places_show(robot, settings):
    settings.size = 200
    match = nearly_over(seeded("family", players=10, rounds=1))
    game = sit(robot, match)
    robot.play_round()
    end = game.round_end
    assert len(end.places.rows) == 10
    wait_until(lambda: end.places.visibleRegion().boundingRect() == end.places.rect(), "all places")


def test_in_the_smallest_window_the_places_are_as_large_as_the_text(context, open_window):
    context.settings.size = 200
    robot = Robot(open_window(context, (850, 440)))
    game = sit(robot, nearly_over(seeded("family", players=5, rounds=1)))
    robot.play_round()
    places = game.round_end.places
    wait_until(lambda: places.visibleRegion().boundingRect() == places.rect(), "all places")
    assert places.height() / max(4, places.rows_deep) > 2 * places.font().pixelSize()


def test_only_the_first_hint_says_that_it_marks_the_match(robot):
    game = sit(robot, dealt("12-5 12-3 1-0", "2-2 4-4"))
    for is_first in (True, False):
        robot.click(game.top_bar.hint)
        wait_until(lambda: game.hint.hint, "the hint")
        assert ("with help" in game.controls.status.text()) == is_first
        robot.click(game.hint.close_button)


@pytest.mark.parametrize(
    ("preset", "changes"),
    [
        ("junior", {"players": 5, "hunt": "fetch", "engine": "found", "blank_half": 5}),
        ("junior", {"players": 2, "opening": "chain", "late_opening": True, "target": 25}),
        ("traditional", {"players": 10, "hunt": "together", "mexican": "all_started"}),
    ],
)
def test_the_table_plays_other_families_rules(robot, preset, changes):
    game = sit(robot, seeded(preset, **changes))
    while robot.step():
        assert_scene_agrees(game)
    wait_until(lambda: game.round_end, "the round's end")


def test_every_seat_has_a_sign_of_its_own():
    outlines = [sign_path(seat) for seat in range(most_players(18))]
    assert len(outlines) == 10 and all(outlines.count(each) == 1 for each in outlines)


def test_trains_that_followed_play_and_undo_look_as_if_drawn_afresh(robot):
    def looks(scene):
        return {
            (number, tile): (item.pos(), item.zValue(), item.face, item.halo, item.layer)
            for number, train in scene.felt.trains.items()
            for tile, item in train.tiles.items()
        }

    game, halos = sit(robot, seeded("family-quick", highest=9)), set()
    for turn in range(16):
        robot.commands.undo.trigger() if turn % 5 == 4 else robot.step()
        robot.wait_for_people()
        if turn == 8:
            robot.commands.close_up.trigger()
        fresh = TableScene(game.table.picture, game)
        fresh.set_room(game.table.room)
        assert looks(game.table) == looks(fresh)
        halos |= {halo for *_, halo, _ in looks(fresh).values()}
    assert Halo.OPEN_DOUBLE in halos


def test_a_short_name_does_not_trade_its_face_for_more_backs(robot):
    plate = sit(robot, seeded()).table.felt.trains[1].plate
    content = plate.content._replace(name="Rivet", tiles=15, line="", is_character=True)
    for room in range(190, 330, 10):
        widths = []
        for is_character in (True, False):
            plate.show_above(content._replace(is_character=is_character), 20, room, 1)
            widths.append(plate.box.width())
        assert room < 230 or widths[0] != widths[1], room
