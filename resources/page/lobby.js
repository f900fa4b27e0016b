// Before the first deal: giving a name, and waiting for the others.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { act, direct, join } from "./intents.js";
import { model, openSheet } from "./model.js";
import { button, field, linkField, masthead, person, typed } from "./parts.js";
import { preferences } from "./preferences.js";
import { refused, t } from "./words.js";

/**
 * @import {Child} from "./dom.js"
 * @import {State} from "./wire.js"
 */

/** @param {State} state */
const canSit = (state) => state.you === null && state.seats.some((seat) => !seat.name);

/** The screen of someone who is not at the table. */
export function door() {
  const { trouble } = model;
  const words = trouble ? refused(trouble) : t("Finding the table…");
  const card =
    trouble?.cause === "unknown_token" ? nameForm() : h("p.card.notice", { role: "status" }, words);
  return h(
    "div.page.door",
    {},
    masthead(),
    card,
    button("settings", t("Language and look"), () => openSheet("settings")),
  );
}

/** @param {string} [label] */
function nameForm(label = t("Join the table")) {
  const name = () => typed("name").trim();
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    join(name(), false);
  };
  const input = {
    name: "name",
    value: preferences.name,
    maxlength: 24,
    autocomplete: "given-name",
    autocapitalize: "words",
    enterkeyhint: "go",
    dir: "auto",
  };
  return h(
    "form.card",
    { onsubmit },
    field(t("Your name"), h("input", input)),
    model.remark && h("p.problem", {}, model.remark),
    h("button.main", { "data-do": "join" }, label),
    !model.state && button("watch", t("Just watch"), () => join(name() || t("Guest"), true)),
  );
}

/** The table's link, to scan or to copy. */
export function invitation() {
  const link = location.origin + location.pathname;
  const code = new URL(`qr?link=${encodeURIComponent(link)}`, import.meta.url);
  return [
    h("img.qr", { src: code.href, alt: t("The link as a QR code") }),
    linkField(t("Link to this table"), link),
  ];
}

/** @param {State} state */
export function lobby(state) {
  const seat = (/** @type {State["seats"][0]} */ each, /** @type {number} */ number) =>
    h(
      "li",
      { key: number },
      person(state, number, state.words.notes[number]),
      each.ready && !each.level && h("span.ready", {}, icon("ready"), t("Ready")),
    );
  return [
    h(
      "div.page.lobby",
      {},
      masthead(),
      h(
        "div.cards",
        {},
        canSit(state) && nameForm(t("Take a seat")),
        h(
          "section.card",
          { key: "seats" },
          h("h2", {}, t("At this table")),
          h("ul.people", {}, state.seats.map(seat)),
        ),
        state.host &&
          h("section.card", { key: "link" }, h("h2", {}, t("Invite the players")), invitation()),
        h(
          "section.card",
          { key: "rules" },
          h("h2", {}, state.words.title),
          h("p", {}, state.words.sizes),
          h("p", {}, state.words.aids),
          button("help", t("How to play"), () => openSheet("help")),
        ),
      ),
    ),
    readiness(state, t("I am ready")),
  ];
}

/** The foot of a screen on which people wait for each other. @param {State} state @param {string} label @param {Child} [other] */
export function readiness(state, label, other) {
  const isWaiting = state.phase === "lobby" || state.phase === "scores";
  const own = state.you === null ? null : state.seats[state.you];
  const isAsked = isWaiting && own !== null && !own.ready && !own.away;
  const remark = canSit(state) ? "" : model.remark;
  return h(
    "footer.foot",
    {},
    (remark || (isWaiting && !isAsked)) &&
      h("p", { role: "status" }, remark || state.words.awaited),
    h(
      "div.actions",
      {},
      other,
      isAsked && button("ready", label, () => act("ready"), true),
      state.host &&
        !isAsked &&
        isWaiting &&
        button("host", t("Run the table"), () => openSheet("host")),
      state.host &&
        state.phase === "over" &&
        button("again", t("Play again"), () => direct("again"), true),
    ),
  );
}
