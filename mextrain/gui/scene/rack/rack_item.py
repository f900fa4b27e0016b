"""The rack in the scene: a wooden rail with a well for the plan and one for the spares."""

import random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem

from mextrain.engine import Tile
from mextrain.gui import theme
from mextrain.gui.scene.rack.arrangement import ROWS, Arrangement, Row, own_end, tile_of
from mextrain.gui.scene.rack.geometry import PITCH_ACROSS, PITCH_DOWN, RackLayout
from mextrain.gui.scene.table.geometry import clamp
from mextrain.gui.scene.table.motion import GLIDE_MS, Motion
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.scene.table.sprites import Group, Sprite, Stage, centred, padded
from mextrain.gui.scene.table.tile_item import Halo, TileItem
from mextrain.gui.scene.table.track_art import paint_tag, tag_box
from mextrain.gui.theme.art import round_pen
from mextrain.gui.theme.tile_art import BACK, Face, paint_tile
from mextrain.words.phrases import tr

LIFT = 0.11  # how far a playable tile is raised, in units


class RackItem(Group):
    """Its position is its top left corner."""

    def __init__(self, motion: Motion, highest: int, layout: RackLayout) -> None:
        super().__init__()
        self.setZValue(10)
        self.stage = stage = Stage(motion, numerals=theme.uses_numerals(highest))
        self.layout = layout
        self.arrangement = Arrangement()
        self.scrolled = 0.0
        self.clicks_plan = False
        self.tiles: dict[Tile, TileItem] = {}
        self.breaks: list[Sprite] = []
        self.new_tags: dict[Tile, Sprite] = {}
        self._wood = Sprite(stage, self)
        self._window = Group(self)
        self._window.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        self._content = Group(self._window)
        self._wells = Sprite(stage, self._content)
        self._backs = Sprite(stage, self)
        self._caret = Sprite(stage, self._content, z=5)
        self._caret.hide()

    @property
    def wells_area(self) -> QRectF:
        return self._window.mapRectToScene(self._window.rect())

    @property
    def plan_end(self) -> QPointF:
        """A point of the scene at which a tile would go to the end of the plan."""
        count, unit = len(self.arrangement.plan), self.layout.unit
        last = self._slot_centre("plan", max(0, count - 1))
        step = PITCH_ACROSS * unit * (1 if count % self.layout.per_line else 0.5)
        return self._content.mapToScene(last + QPointF(step if count else 0, 0))

    @property
    def most_scroll(self) -> float:
        return self.layout.content_height(*self._counts) - self.layout.wells_height

    @property
    def _counts(self) -> tuple[int, int]:
        return len(self.arrangement.plan), len(self.arrangement.spare)

    def show_hand(
        self,
        picture: Picture,
        layout: RackLayout,
        width: float,
        chosen: Tile | None,
        asked: int | None,
        glide: bool,
    ) -> None:
        ms = GLIDE_MS if glide else 0
        self.layout, self.arrangement = layout, picture.arrangement
        whole = QRectF(0, 0, width, layout.height)
        self._wood.draw("wood", whole, lambda painter: _paint_wood(painter, whole))
        self._window.setPos(self.stage.snapped(layout.frame.left, layout.frame.top))
        self._window.setRect(padded(QRectF(0, 0, layout.wells_width, layout.wells_height), 3))
        self._window.setVisible(picture.view.seat is not None)
        self._show_backs(picture, whole)
        self._show_wells("" if picture.view.is_over else self._invitation(own_end(picture.view)))
        self._show_tiles(picture.tiles_for(asked), chosen, ms)
        self._show_new_tags(picture.newly_drawn)
        self._show_breaks(own_end(picture.view))
        self.scroll_to(self.scrolled)

    def scroll_to(self, scroll: float) -> None:
        self.scrolled = clamp(scroll, 0, self.most_scroll)
        self._content.setPos(self.stage.snapped(0, -self.scrolled))

    def scroll_toward(self, point: QPointF) -> None:
        """Creep along while a dragged tile is at the top or bottom edge."""
        area, edge = self.wells_area, 0.4 * self.layout.unit
        beyond = point.y() - clamp(point.y(), area.top() + edge, area.bottom() - edge)
        self.scroll_to(self.scrolled + clamp(beyond, -6, 6))

    def reveal(self, tile: Tile) -> None:
        y, half = self._centre(tile).y(), (PITCH_DOWN / 2 + 0.1) * self.layout.unit
        self.scroll_to(clamp(self.scrolled, y + half - self.layout.wells_height, y - half))

    def slot_box(self, tile: Tile) -> QRectF:
        """The tile's share of the rack, in the scene. The slots of neighbours touch."""
        unit = self.layout.unit
        box = centred(PITCH_ACROSS * unit, PITCH_DOWN * unit).translated(self._centre(tile))
        return self._content.mapRectToScene(box.translated(0, -0.04 * unit))

    def tile_at(self, point: QPointF) -> Tile | None:
        if not self.wells_area.contains(point):
            return None
        # What shows under the pointer comes first, for a tile may still be gliding to its slot.
        for box_of in (lambda tile: self.tiles[tile].scene_body, self.slot_box):
            for tile in self.tiles:
                if box_of(tile).contains(point):
                    return tile
        return None

    def slot_at(self, point: QPointF) -> tuple[Row, int]:
        local = self._content.mapFromScene(point)
        return self.layout.slot_at(local.x(), local.y(), *self._counts)

    def show_caret(self, point: QPointF | None) -> None:
        """Mark the gap that a tile let go at `point` would take."""
        self._caret.setVisible(point is not None)
        if point is None:
            return
        row, index = self.slot_at(point)
        unit = self.layout.unit
        before = self._slot_centre(row, index) - QPointF(PITCH_ACROSS * unit / 2, 0)
        if index and index % self.layout.per_line == 0:
            # The same gap is both the end of one line and the start of the next.
            after = self._slot_centre(row, index - 1) + QPointF(PITCH_ACROSS * unit / 2, 0)
            y = self._content.mapFromScene(point).y()
            if abs(after.y() - y) < abs(before.y() - y) or index == len(self.arrangement.row(row)):
                before = after
        bar = centred(0.13 * unit, 1.2 * unit)
        self._caret.setPos(before)
        self._caret.draw(unit, bar, lambda p: p.fillRect(bar, QColor(theme.colours().lit)))

    def _slot_centre(self, row: Row, index: int) -> QPointF:
        return QPointF(*self.layout.centre(row, index, len(self.arrangement.plan)))

    def _centre(self, tile: Tile) -> QPointF:
        return self._slot_centre(*self.arrangement.place_of(tile))

    def _show_tiles(self, playable: set[Tile], chosen: Tile | None, ms: float) -> None:
        unit, held = self.layout.unit, set(self.arrangement.tiles())
        for tile in [tile for tile in self.tiles if tile not in held]:
            self.new_tags.pop(tile, None)  # it goes with its tile
            self.stage.delete(self.tiles.pop(tile))
        for row in ROWS:
            for index, lying in enumerate(self.arrangement.row(row)):
                tile, face = tile_of(lying), Face(*lying, numerals=self.stage.numerals)
                lift = LIFT if tile in playable else 0
                halo = Halo.PLAYABLE if tile in playable and chosen not in playable else Halo.NONE
                halo = Halo.CHOSEN if tile == chosen and tile in playable else halo
                centre = self._slot_centre(row, index)
                place = self.stage.snapped(centre.x(), centre.y() - lift * unit)
                if tile not in self.tiles:
                    self.tiles[tile] = TileItem(self.stage, self._content, face, unit)
                    self.tiles[tile].setPos(place)
                item = self.tiles[tile]
                item.turn_to(face, unit, ms)
                item.show_halo(halo)
                item.setZValue(3 if halo is Halo.CHOSEN else 1 if halo is Halo.PLAYABLE else 2)
                self.stage.motion.glide(item, place, ms)

    def _show_new_tags(self, drawn: tuple[Tile, ...]) -> None:
        for tile in [tile for tile in self.new_tags if tile not in drawn]:
            self.stage.delete(self.new_tags.pop(tile))
        colours, unit = theme.colours(), self.layout.unit
        text, height = tr("new"), max(10, 0.24 * unit)
        state = (text, height, colours.ring, colours.on_lit)
        for tile in self.tiles.keys() & drawn:
            if tile not in self.new_tags:
                self.new_tags[tile] = Sprite(self.stage, self.tiles[tile])
            tag = self.new_tags[tile]
            tag.draw(state, padded(tag_box(text, height), 1), lambda p: paint_tag(p, *state))
            tag.setPos(self.stage.snapped(0, 0.52 * unit))

    def _show_backs(self, picture: Picture, whole: QRectF) -> None:
        """While no hand may show, a computer that is playing holds its tiles face down here."""
        view, area = picture.view, whole.adjusted(20, self.layout.frame.top, -20, -12)
        is_shown = view.seat is None and view.turn is not None and area.height() > 40
        self._backs.setVisible(is_shown and picture.seats[view.turn or 0].is_computer)
        if self._backs.isVisible():
            count = view.hand_counts[view.turn or 0]
            unit = min(self.layout.unit, area.height() / 2.4)
            self._backs.draw((count, unit), area, lambda p: _paint_backs(p, area, count, unit))

    def _show_breaks(self, start: int) -> None:
        unit, breaks = self.layout.unit, self.arrangement.breaks(start)
        while len(self.breaks) > len(breaks):
            self.stage.delete(self.breaks.pop())
        while len(self.breaks) < len(breaks):
            self.breaks.append(Sprite(self.stage, self._content, z=4))
        for mark, index in zip(self.breaks, breaks, strict=True):
            centre = self._slot_centre("plan", index)
            x = max(0.17 * unit, centre.x() - PITCH_ACROSS * unit / 2)
            mark.setPos(self.stage.snapped(x, centre.y()))
            mark.draw(unit, centred(0.5 * unit, 1.3 * unit), lambda p: _paint_break(p, unit))

    def _invitation(self, start: int) -> str:
        """What an empty plan row says."""
        if self.arrangement.plan or not self.arrangement.spare:
            return ""
        if self.clicks_plan:
            text = tr("Click tiles, or drag them here, to line up a train from {number}.")
        else:
            text = tr("Plan your train from {number}: drag tiles up, or press Plan and click them.")
        return text.format(number=start)

    def _show_wells(self, invitation: str) -> None:
        layout, (plan_count, spare_count) = self.layout, self._counts
        plan = QRectF(0, 0, layout.wells_width, layout.well_height(plan_count))
        spare = QRectF(0, layout.well_top("spare", plan_count), layout.wells_width, 0)
        spare.setBottom(layout.content_height(plan_count, spare_count))

        def paint(painter: QPainter) -> None:
            colours = theme.colours()
            painter.setBrush(QColor(colours.well))
            if colours.name == "contrast":
                painter.setPen(QColor(colours.border))
            for well in (plan, spare):
                painter.drawRoundedRect(padded(well, -0.5), 9, 9)
            painter.setPen(QColor(colours.on_well))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            box = plan.adjusted(8, 0, -8, 0)
            for size in range(max(theme.px(15), round(0.3 * layout.unit)), 10, -1):
                painter.setFont(theme.font(size, scaled=False))
                if box.contains(painter.boundingRect(box, flags, invitation)):
                    break
            painter.drawText(box, flags, invitation)

        self._wells.draw((plan.height(), invitation), plan.united(spare), paint)


def _paint_backs(painter: QPainter, area: QRectF, count: int, unit: float) -> None:
    pitch = min(1.15 * unit, (area.width() - 1.3 * unit) / max(1, count))
    painter.translate(area.center() - QPointF(pitch * (count - 1) / 2, 0))
    for _ in range(count):
        paint_tile(painter, BACK._replace(upright=True), unit, theme.colours())
        painter.translate(pitch, 0)


def _paint_break(painter: QPainter, unit: float) -> None:
    """A jagged crack between two tiles that do not join."""
    crack = QPainterPath(QPointF(0.05, -0.52) * unit)
    for step in range(1, 5):
        crack.lineTo(QPointF(0.06 * (-1) ** step, -0.52 + 0.26 * step) * unit)
    painter.strokePath(crack, round_pen(theme.colours().on_alert, 0.17 * unit))
    painter.strokePath(crack, round_pen(theme.colours().alert, 0.1 * unit))


def _paint_wood(painter: QPainter, area: QRectF) -> None:
    colours = theme.colours()
    shade = QLinearGradient(area.topLeft(), area.bottomLeft())
    shade.setColorAt(0, QColor(colours.wood))
    shade.setColorAt(1, QColor(colours.wood_edge))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(area, shade)
    if colours.wood != colours.wood_edge:
        grain = random.Random(1)
        for _ in range(int(area.height())):
            x, y = grain.uniform(-0.3, 1) * area.width(), grain.uniform(0, area.height())
            painter.setPen(QPen(QColor(0, 0, 0, grain.randint(4, 13)), 1))
            painter.drawLine(QPointF(x, y), QPointF(x + grain.uniform(0.1, 0.6) * area.width(), y))
    painter.fillRect(QRectF(0, 0, area.width(), 2), QColor(colours.brass))
