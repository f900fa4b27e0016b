// The whole page, drawn from the model.

import { showsNumerals, tileFace, token } from "./art.js";
import { followSheets, keepAwake } from "./browser.js";
import { h, show } from "./dom.js";
import { asking } from "./hosting.js";
import { placeFocus } from "./keys.js";
import { door, lobby, readiness } from "./lobby.js";
import { model, openSheet } from "./model.js";
import { isYourTurn } from "./news.js";
import { iconButton, masthead } from "./parts.js";
import { rack } from "./rack.js";
import { measured, showTiles } from "./room.js";
import { reveal, scoreCard } from "./scores.js";
import { sheet } from "./sheets.js";
import { felt } from "./trains.js";
import { playing, turns } from "./wire.js";
import { refused, t, tn } from "./words.js";

/** @import {Playing, State} from "./wire.js" */

const PASSES = 5;

export function draw() {
  const focused = document.activeElement;
  document.documentElement.classList.toggle("watching", model.state?.you === null);
  // The hand's size depends on the room, the trains' on the hand's, and the names on the trains.
  for (let pass = 1; pass <= PASSES; pass++) {
    const over = sheet();
    if (!over) model.sheets = [];
    const props = {
      "aria-hidden": over ? true : null,
      "data-at": model.state?.at,
      is: { busy: model.isBusy },
    };
    show(h("main", props, ...screen()), over, bubbles());
    const room = measured();
    if (!room || JSON.stringify(room) === JSON.stringify(model.room)) break;
    if (pass < PASSES) model.room = room;
  }
  showTiles();
  followSheets();
  keepAwake();
  placeFocus(focused);
  const game = t("Mexican Train");
  document.title =
    isYourTurn(model.state) && !model.trouble ? `▶ ${t("Your turn!")} · ${game}` : game;
}

function screen() {
  const { state } = model;
  if (!state) return [door()];
  const dealt = playing(state);
  const top = [topBar(state), warning(state), asking(state)];
  if (state.phase === "closed" && !dealt?.sheet.is_over) {
    const notice = h("p.card.notice", { role: "status" }, refused({ cause: "put_away" }));
    const scores = dealt?.sheet.rounds.length ? scoreCard(dealt) : masthead();
    return [top, h("div.page.door", notice, scores), state.host && readiness(state, "")];
  }
  if (!dealt) return [top, lobby(state)];
  if (dealt.view.turn === null && !model.isLookingBack) return [top, reveal(dealt)];
  const table = h("div.table", felt(dealt), !model.room.isShort && latest(dealt));
  return [top, h("div.play", table, rack(dealt))];
}

/** @param {State} state */
function warning(state) {
  const { trouble } = model;
  if (!trouble || state.phase === "closed") return null;
  const words = refused(trouble.cause === "no_table" ? trouble : { cause: "retrying" });
  return h("p.warning", { role: "alert" }, words);
}

/** @param {State} state */
function topBar(state) {
  const dealt = playing(state);
  return h(
    "header.top",
    dealt ? roundFacts(dealt) : h("span.round"),
    dealt && iconButton("scores", t("Scores"), () => openSheet("scores")),
    state.you !== null &&
      state.phase !== "closed" &&
      iconButton("say", t("Say something"), () => openSheet("say")),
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
    h("span.round", h("b", state.words.title), h("small", tn("%n in the boneyard", count))),
  ];
}

/** What has just happened, as a way into the round's whole story. @param {Playing} state */
function latest(state) {
  const last = turns(state).pop();
  const words = state.words.latest;
  const props = {
    "data-do": "log",
    "aria-label": `${t("Move log")}: ${words}`,
    onclick: () => openSheet("log"),
  };
  return h("button.latest", props, last && token(last.seat), h("span", words));
}

function bubbles() {
  const shown = model.bubbles.map(({ number, seat, text }) =>
    h("p", { key: number }, seat !== null && token(seat), text),
  );
  return h("div.bubbles", { "aria-hidden": true }, shown);
}
