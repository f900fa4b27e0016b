// The whole page, drawn from the model.

import { showsNumerals, tileFace, token } from "./art.js";
import { find, findAll, h, render } from "./dom.js";
import { measured } from "./fit.js";
import { placeFocus } from "./keys.js";
import { door, lobby } from "./lobby.js";
import { model, openSheet } from "./model.js";
import { isYourTurn } from "./news.js";
import { iconButton, masthead } from "./parts.js";
import { rack } from "./rack.js";
import { reveal } from "./scores.js";
import { sheet } from "./sheets.js";
import { felt } from "./trains.js";
import { playing, turns } from "./wire.js";
import { refused, t, tn } from "./words.js";

/** @import {Playing, State} from "./wire.js" */

let lastLit = "";

export function draw() {
  const focused = document.activeElement;
  // The hand's size depends on the room, and the trains' room on the hand's size.
  for (let pass = 0; pass < 3; pass++) {
    const over = sheet();
    if (!over) model.sheets = [];
    const props = {
      "aria-hidden": over ? true : null,
      "data-at": model.state?.at,
      is: { busy: model.isBusy },
    };
    render(
      /** @type {HTMLElement} */ (find("#page")),
      h("main", props, ...screen()),
      over,
      bubbles(),
    );
    const room = measured();
    if (!room || JSON.stringify(room) === JSON.stringify(model.room)) break;
    if (pass < 2) model.room = room;
  }
  showLitTrains();
  placeFocus(focused);
  const game = t("Mexican Train");
  document.title =
    isYourTurn(model.state) && !model.trouble ? `▶ ${t("Your turn!")} · ${game}` : game;
}

/** Where the trains have to scroll, bring one that has just been lit into view. */
function showLitTrains() {
  const lit = findAll(".train.lit");
  const names = [model.room.feltHeight, ...lit.map((train) => train.dataset.train)].join();
  if (names !== lastLit) lit.pop()?.scrollIntoView({ block: "nearest" });
  lastLit = names;
}

function screen() {
  const { state } = model;
  if (!state) return [door()];
  const dealt = playing(state);
  if (state.phase === "closed" && !dealt?.sheet.is_over) {
    const words = refused({ cause: "put_away" });
    return [h("div.page.door", {}, masthead(), h("p.card.notice", { role: "status" }, words))];
  }
  const top = [topBar(state), warning(state)];
  if (!dealt) return [top, lobby(state)];
  if (dealt.view.turn === null && !model.isLookingBack) return [top, reveal(dealt)];
  return [top, h("div.play", {}, h("div.table", {}, felt(dealt), latest(dealt)), rack(dealt))];
}

/** @param {State} state */
function warning(state) {
  const { trouble } = model;
  if (!trouble || playing(state)?.sheet.is_over) return null;
  const words = refused(trouble.cause === "no_table" ? trouble : { cause: "retrying" });
  return h("p.warning", { role: "alert" }, words);
}

/** @param {State} state */
function topBar(state) {
  const dealt = playing(state);
  return h(
    "header.top",
    {},
    dealt ? roundFacts(dealt) : h("span.round"),
    dealt && iconButton("scores", t("Scores"), () => openSheet("scores")),
    state.you !== null && iconButton("say", t("Say something"), () => openSheet("say")),
    iconButton("menu", t("Menu"), () => openSheet("menu")),
  );
}

/** @param {Playing} state */
function roundFacts(state) {
  const { engine, boneyard_count: count } = state.view;
  const face = tileFace([engine, engine], { numerals: showsNumerals(state) });
  return [
    h(
      "span.engine",
      { role: "img", "aria-label": t("The engine is the {first}-{first}.", { first: engine }) },
      face,
    ),
    h(
      "span.round",
      {},
      h("b", {}, state.words.title),
      h("small", {}, tn("%n in the boneyard", count)),
    ),
  ];
}

/** What has just happened, as a way into the round's whole story. @param {Playing} state */
function latest(state) {
  const last = turns(state).pop();
  const words = state.words.latest;
  const props = {
    "data-do": "log",
    "aria-label": `${t("What happened")}: ${words}`,
    onclick: () => openSheet("log"),
  };
  return h("button.latest", props, last && token(last.seat), h("span", {}, words));
}

function bubbles() {
  const shown = model.bubbles.map(({ number, seat, text }) =>
    h("p", { key: number }, seat !== null && token(seat), text),
  );
  return h("div.bubbles", { "aria-hidden": true }, shown);
}
