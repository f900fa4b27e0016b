// The wooden rack: what to do, the plan and the spare tiles, and the buttons that apply just now.

import { showsNumerals, tileFace } from "./art.js";
import { find, h } from "./dom.js";
import { fitHand } from "./fit.js";
import { rescue } from "./hosting.js";
import { seatButtons } from "./lobby.js";
import {
  act,
  arrange,
  flip,
  hint,
  lay,
  move,
  pick,
  pickedNote,
  plannedOpening,
  sort,
} from "./intents.js";
import { model, openSheet, ownEnd, shownRack, update } from "./model.js";
import { isYourTurn } from "./news.js";
import { button } from "./parts.js";
import { joins, placeOf, tilesIn } from "./plan.js";
import { preferences } from "./preferences.js";
import { markHiddenTiles } from "./room.js";
import { tileOf, trainsFor } from "./wire.js";
import { t, tn } from "./words.js";

/**
 * @import {Row} from "./plan.js"
 * @import {Lying, Playing, Tile} from "./wire.js"
 * @typedef {{name: string, label: string, run: () => unknown}} Action
 */

/** @param {Playing} state */
export function rack(state) {
  const { view } = state;
  const held = model.drag?.tile ?? model.picked;
  const hasHand = state.you !== null && view.turn !== null && !view.absent.includes(state.you);
  const { unit, height } = fitHand(model.room, view.hand.length, preferences.large);
  const wells = { is: { scrolls: model.room.scrolls }, onscroll: markHiddenTiles };
  const words = model.remark || (held ? pickedNote(view, held) : state.words.status);
  const lookAhead = () => update({ isLookingBack: false });
  const back = button("scores", t("‹ Back"), lookAhead, true);
  return h(
    "section.rack",
    {
      "aria-label": t("Your hand"),
      is: {
        yours: isYourTurn(state),
        bare: !hasHand,
        narrow: model.room.wellWidth < 21 * model.room.rem,
      },
      vars: { unit: `${unit}px`, wells: `${height}px`, width: `${model.room.wellWidth}px` },
    },
    h("p.status", { tabindex: -1 }, h("span", words)),
    hasHand && h("div.wells", wells, well(state, "plan"), well(state, "spare")),
    hasHand && !state.seats[state.you ?? 0].away
      ? buttons(state)
      : h("div.actions", view.turn === null ? back : [seatButtons(state), rescue(state)]),
  );
}

/** @param {Playing} state @param {Row} row */
function well(state, row) {
  const shown = shownRack();
  const start = ownEnd();
  const joined = row === "plan" ? joins(shown.plan, start) : [];
  const aim = model.drag?.aim;
  const gap = aim && "row" in aim && aim.row === row ? aim.index : -1;
  const others = shown[row].map(tileOf).filter((name) => name !== model.drag?.tile);
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (model.picked && !(event.target instanceof Element && event.target.closest(".tile")))
      move(model.picked, row);
  };
  const label = row === "plan" ? t("Plan from {number}", { number: start }) : t("Spare");
  return h(
    "div.well",
    {
      key: row,
      role: "group",
      "data-row": row,
      "aria-label": label,
      is: { aimed: gap >= 0 },
      onclick,
    },
    h(
      "span.label",
      { "aria-hidden": true },
      row === "plan" ? h("b", start) : h("span", t("Spare")),
    ),
    shown[row].map((lying, index) =>
      tile(state, lying, {
        broken: joined[index] === false,
        before: tileOf(lying) === others[gap],
        after: gap === others.length && tileOf(lying) === others[gap - 1],
      }),
    ),
    row === "plan" &&
      !shown.plan.length &&
      h("span.empty", t("Drag tiles here to plan your train.")),
  );
}

/** @param {Playing} state @param {Lying} lying @param {Record<string, boolean>} marks */
function tile(state, lying, marks) {
  const name = tileOf(lying);
  const raised = isYourTurn(state) && trainsFor(state.view, name).length > 0;
  const fresh = model.drawn.includes(name);
  const label = [
    lying.join("-"),
    raised && t("can be laid"),
    fresh && t("just drawn"),
    marks.broken && t("does not join"),
  ];
  return h(
    "button.tile",
    {
      key: name,
      "data-tile": name,
      "aria-label": label.filter(Boolean).join(", "),
      "aria-pressed": model.picked === name,
      tabindex: name === tabStop(state) ? 0 : -1,
      is: { ...marks, raised, fresh, lifted: model.drag?.tile === name },
      onclick: (/** @type {MouseEvent} */ event) => choose(name, event.detail === 0),
    },
    tileFace(lying, { numerals: showsNumerals(state) }),
  );
}

/** @param {Playing} state */
function tabStop({ view }) {
  const tiles = tilesIn(shownRack());
  if (model.cursor && tiles.includes(model.cursor)) return model.cursor;
  return tiles.find((each) => trainsFor(view, each).length) ?? tiles[0];
}

/** @param {Tile} name @param {boolean} byKey */
function choose(name, byKey) {
  pick(model.picked === name ? null : name);
  if (byKey) find(".train.offered")?.focus();
}

/** @param {unknown} applies @param {string} name @param {string} label @param {() => unknown} run @returns {Action[]} */
const when = (applies, name, label, run) => (applies ? [{ name, label, run }] : []);

/** What helps with a hand, but is no move. @param {Playing} state */
export function tools({ allowed }) {
  return [
    ...when(true, "sort", t("Sort"), sort),
    ...when(allowed.includes("arrange"), "arrange", t("Build my train"), arrange),
    ...when(allowed.includes("hint"), "hint", t("Hint"), hint),
    ...when(allowed.includes("undo"), "undo", t("Undo"), () => act("undo")),
  ];
}

/** @param {Playing} state */
function buttons(state) {
  const legal = isYourTurn(state) ? state.view.legal : [];
  const moves = [
    ...when(legal.includes("draw"), "draw", t("Draw"), () => act("draw")),
    ...when(legal.includes("pass"), "pass", t("Pass"), () => act("pass")),
  ];
  let lesser;
  if (model.picked) {
    const name = model.picked;
    const trains = legal.length ? trainsFor(state.view, name) : [];
    const isPlanned = placeOf(shownRack(), name).row === "plan";
    lesser = [
      ...when(!isPlanned, "plan", t("To plan"), () => move(name, "plan")),
      ...when(isPlanned, "spare", t("To spares"), () => move(name, "spare")),
      ...when(true, "flip", t("Turn round"), () => flip(name)),
    ];
    moves.push(...when(trains.length === 1, "lay", t("Lay it"), () => lay(name, trains[0])));
  } else {
    const opening = plannedOpening();
    const { laysPlan } = model;
    const back = when(state.allowed.includes("back"), "back", t("Take back"), () => act("back"));
    moves.push(
      ...when(opening.length && legal.length, "lay-plan", t("Lay my plan"), () =>
        act(opening.join(" ")),
      ),
      ...when(
        (opening.length || laysPlan) && !legal.length,
        "lay-later",
        `${laysPlan ? "✓ " : ""}${t("Lay on my turn")}`,
        () => update({ laysPlan: !laysPlan }),
      ),
      ...when(legal.includes("done"), "done", t("Done"), () => act("done")),
    );
    const room =
      model.room.wellWidth / (5.6 * model.room.rem) -
      moves.length -
      back.length -
      (rescue(state) || (opening.length && !legal.length) ? 2 : 0);
    const more = when(true, "more", t("More"), () => openSheet("tools"));
    lesser = [...(tools(state).length > Math.max(1, room) ? more : tools(state)), ...back];
  }
  const worth = h("span.worth", tn("%n pip(s) in hand", state.worth));
  return h(
    "div.actions",
    lesser.map(({ name, label, run }) => button(name, label, run)),
    !moves.length && (rescue(state) || (lesser.length < 3 && worth)),
    moves.map(({ name, label, run }) => button(name, label, run, true)),
  );
}
